//! Markdown, with tables, and with any HTML in it.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::builder::{Builder, TextRole, Unseen};
use super::{Document, Fault, Notes, html};
use crate::formats::read::document::HeadingLevel;
use crate::limits::documents::NESTING;

/// The parser keeps a node for every mark. A longer file is a dictionary, and is read as text.
const LONGEST_BYTES: usize = 2 << 20;

pub fn parse(text: &str, notes: &mut Notes) -> Result<Option<Document>, Fault> {
    if text.len() > LONGEST_BYTES {
        return Ok(None);
    }
    let mut options =
        Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_STRIKETHROUGH;
    // A list may have rules above and below it too, but only front matter starts with a key.
    let has_front_matter = text.lines().nth(1).is_some_and(|line| line.contains(':'));
    options.set(
        Options::ENABLE_YAML_STYLE_METADATA_BLOCKS,
        text.starts_with("---") && has_front_matter,
    );

    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let (mut builder, mut html) = (Builder::default(), html::HtmlReader::default());
    let (mut depth, mut lists, mut is_unread, mut markup) = (0, 0_usize, false, String::new());
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        let line = breaks.partition_point(|&at| at < range.start) + 1;
        builder.origin = Some(line);
        depth += usize::from(matches!(event, Event::Start(_)));
        depth -= usize::from(matches!(event, Event::End(_)));
        NESTING.check(depth)?;
        if matches!(&event, Event::Html(tags) | Event::InlineHtml(tags) if tags.contains("<!--")) {
            builder.leave_out(Unseen::Comments);
        }
        match event {
            // A rule typed below some words makes them all one heading, which was not meant.
            Event::Start(Tag::Heading { level, .. }) if text[range].lines().count() <= 2 => {
                builder.start(TextRole::Heading(HeadingLevel::Section(level as u8)))?;
            }
            Event::End(TagEnd::Heading(_) | TagEnd::Paragraph) if lists == 0 => {
                builder.start(TextRole::Paragraph)?;
                builder.gap();
            }
            Event::End(TagEnd::Heading(_)) => builder.start(TextRole::Paragraph)?,
            Event::Start(Tag::List(_)) => lists += 1,
            Event::End(TagEnd::List(_)) => {
                lists -= 1;
                builder.start(TextRole::Paragraph)?;
            }
            Event::Start(Tag::Item) => builder.start(TextRole::Item(lists.saturating_sub(1)))?,
            Event::Start(Tag::Strong) => builder.look.is_strong = true,
            Event::End(TagEnd::Strong) => builder.look.is_strong = false,
            Event::Start(Tag::Strikethrough) => {
                builder.leave_out(Unseen::Struck);
                is_unread = true;
            }
            Event::Start(Tag::MetadataBlock(_) | Tag::Image { .. }) => is_unread = true,
            Event::End(TagEnd::MetadataBlock(_) | TagEnd::Image | TagEnd::Strikethrough) => {
                is_unread = false
            }

            Event::Start(Tag::Table(_) | Tag::CodeBlock(_))
            | Event::End(TagEnd::Table | TagEnd::CodeBlock) => builder.close()?,
            Event::Start(Tag::TableHead) => builder.row()?.is_header = true,
            Event::Start(Tag::TableCell) => _ = builder.row()?,
            Event::End(TagEnd::TableCell) => builder.row()?.advance(1),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => builder.end_row(1)?,

            Event::Text(text) | Event::Code(text)
                if !is_unread && !html.hides(&text, &mut builder) =>
            {
                builder.verbatim(&text, line)?
            }
            // Text that touches the last item of a list is no more of that item.
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => {
                builder.end_line()?
            }
            Event::Rule => builder.gap(),
            Event::Html(piece) => markup.push_str(&piece),
            Event::End(TagEnd::HtmlBlock) => {
                html.read(&std::mem::take(&mut markup), line, &mut builder)?;
                builder.end_line()?;
            }
            Event::InlineHtml(tag) => html.read(&tag, line, &mut builder)?,
            _ => {}
        }
    }
    builder.finish(notes).map(Some)
}
