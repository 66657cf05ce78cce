//! Web pages. The tokens are a browser's; what they mean is settled here, since only blocks and
//! cells matter and no tree is needed.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::builder::{Builder, Role};
use super::{Document, Fault};
use crate::formats::read::document::{Block, Level, Line};
use crate::limits::documents::{MARKUP_BYTES, NESTING};
use crate::words::text;

/// Elements that are no part of what a page says. `rt` and `rp` hold readings above a word.
#[rustfmt::skip]
const SKIPPED: [&str; 15] = [
    "script", "style", "template", "noscript", "svg", "iframe", "nav", "footer", "aside", "select",
    "button", "textarea", "rt", "rp", "figcaption",
];

/// The classes, ids and roles by which other elements say the same.
#[rustfmt::skip]
const FURNITURE: [&str; 14] = [
    "nav", "navbar", "navigation", "navbox", "menu", "footer", "contentinfo", "sidebar", "breadcrumb",
    "breadcrumbs", "toc", "reference", "references", "mw-editsection",
];

/// Elements that stand on lines of their own, besides those with a meaning.
#[rustfmt::skip]
const BLOCKS: [&str; 10] =
    ["p", "div", "section", "article", "header", "blockquote", "form", "center", "summary", "address"];

#[derive(Default)]
pub struct Reader {
    /// The element that is being skipped, and how many of its name are open.
    skipped: Option<(String, usize)>,
    title: Option<String>,
    in_title: bool,
    is_verbatim: bool,
    depth: usize,
    lists: usize,
    bold: usize,
    /// The width of the open cell.
    span: Option<usize>,
    /// For each column, how many more rows a cell from above takes up.
    covered: Vec<usize>,
}

pub fn parse(page: &str) -> Result<Document, Fault> {
    MARKUP_BYTES.check(page.len())?;
    // Where a page marks its main part, the rest is menus.
    let main = page.find("<main>").or_else(|| page.find("<main ")).zip(page.rfind("</main>"));
    let (start, end) = main.filter(|(start, end)| start < end).unwrap_or((0, page.len()));
    let (mut builder, mut reader) = (Builder::default(), Reader::default());
    reader.read(&page[start..end], text::line_at(page, start), &mut builder)?;
    let mut document = builder.finish()?;
    let has_title = |block: &Block| matches!(block, Block::Heading(Level::Section(1), _));
    // What comes before the page's own heading is the site's.
    let start = document.blocks.iter().position(has_title).unwrap_or(0);
    if document.blocks[start..].iter().any(|it| matches!(it, Block::List(_) | Block::Table(_))) {
        document.blocks.drain(..start);
    }
    if let Some(title) = reader.title
        && !document.blocks.iter().any(has_title)
    {
        document.blocks.insert(0, Block::Heading(Level::Sheet, Line::new(1, &title)));
    }
    Ok(document)
}

/// What an entity such as `&eacute;` stands for.
pub fn entity(entity: &str) -> Option<String> {
    match tokens(entity).next()? {
        Token::String(text) if *text.value != entity.as_bytes() => {
            String::from_utf8(text.value.0).ok()
        }
        _ => None,
    }
}

/// The tokenizer is large and generic. All that use it come through here, so it is compiled once.
fn tokens(html: &str) -> impl Iterator<Item = Token<usize>> {
    let mut emitter = DefaultEmitter::new_with_span();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

impl Reader {
    /// Reads a page, or one piece of it, that starts on line `line`.
    pub fn read(
        &mut self,
        html: &str,
        mut line: usize,
        builder: &mut Builder,
    ) -> Result<(), Fault> {
        let mut passed = 0;
        for token in tokens(html) {
            match token {
                Token::StartTag(tag) => self.open(&tag, builder)?,
                Token::EndTag(tag) => self.close(&String::from_utf8_lossy(&tag.name), builder)?,
                Token::String(text) if self.skipped.is_none() => {
                    let start = text.span.start.clamp(passed, html.len());
                    line +=
                        html.as_bytes()[passed..start].iter().filter(|&&it| it == b'\n').count();
                    passed = start;
                    self.text(&String::from_utf8_lossy(&text.value), line, builder)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn text(&mut self, text: &str, line: usize, builder: &mut Builder) -> Result<(), Fault> {
        if self.in_title {
            self.title.get_or_insert_default().push_str(text);
            return Ok(());
        }
        builder.is_bold = self.bold > 0;
        if self.is_verbatim {
            return builder.verbatim(text, line);
        }
        for (number, piece) in (line..).zip(text.split_inclusive('\n')) {
            builder.origin = Some(number);
            for word in piece.split_inclusive(|c: char| c.is_ascii_whitespace()) {
                builder.text(word.trim_ascii_end())?;
                if word.ends_with(|c: char| c.is_ascii_whitespace()) && !builder.is_at_space() {
                    builder.text(" ")?;
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, tag: &StartTag<usize>, builder: &mut Builder) -> Result<(), Fault> {
        let name = &*String::from_utf8_lossy(&tag.name);
        if let Some((skipped, open)) = &mut self.skipped {
            *open += usize::from(skipped == name);
            return Ok(());
        }
        if is_skipped(name, tag) {
            self.skipped = (!tag.self_closing).then(|| (name.to_owned(), 1));
            return Ok(());
        }
        self.depth += usize::from(nests(name));
        NESTING.check(self.depth)?;
        match name {
            "title" => self.in_title = true,
            "b" | "strong" => self.bold += 1,
            "br" => builder.line_break()?,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                builder.start(Role::Heading(Level::Section(name.as_bytes()[1] - b'0')))?;
            }
            "caption" => builder.start(Role::Heading(Level::Caption))?,
            "ul" | "ol" => self.lists += 1,
            "li" => builder.start(Role::Item(self.lists.saturating_sub(1)))?,
            "pre" | "hr" | "table" | "dl" => self.divide(name == "pre", builder)?,
            "tr" => self.end_row(builder)?,
            "dt" => {
                self.end_row(builder)?;
                builder.row()?;
            }
            "dd" => builder.row()?.advance(1),
            "td" | "th" => self.start_cell(tag, builder)?,
            _ if BLOCKS.contains(&name) => builder.end_line()?,
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, builder: &mut Builder) -> Result<(), Fault> {
        if let Some((skipped, open)) = &mut self.skipped {
            // The end tag of a reading may be left out.
            *open -= usize::from(skipped == name || name == "ruby" && skipped.len() == 2);
            self.skipped.take_if(|(_, open)| *open == 0);
            return Ok(());
        }
        self.depth = self.depth.saturating_sub(nests(name).into());
        match name {
            "title" => self.in_title = false,
            "b" | "strong" => self.bold = self.bold.saturating_sub(1),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "caption" => {
                builder.start(Role::Paragraph)?
            }
            "ul" | "ol" => {
                self.lists = self.lists.saturating_sub(1);
                builder.start(Role::Paragraph)?;
            }
            "pre" | "table" | "dl" => self.divide(false, builder)?,
            "tr" => self.end_row(builder)?,
            _ if BLOCKS.contains(&name) => builder.end_line()?,
            _ => {}
        }
        Ok(())
    }

    fn divide(&mut self, is_verbatim: bool, builder: &mut Builder) -> Result<(), Fault> {
        (self.is_verbatim, self.span) = (is_verbatim, None);
        self.covered.clear();
        builder.close()
    }

    fn start_cell(&mut self, tag: &StartTag<usize>, builder: &mut Builder) -> Result<(), Fault> {
        let span = |name| attribute(tag, name).parse().unwrap_or(1_usize).clamp(1, 1000);
        let (row, is_first) = (builder.row()?, self.span.is_none());
        row.is_header = tag.name.as_slice() == b"th" && (is_first || row.is_header);
        row.advance(self.span.replace(span("colspan")).unwrap_or(0));
        row.advance(self.covered.iter().skip(row.column()).take_while(|&&rows| rows > 0).count());
        if span("rowspan") > 1 && row.column() < 1000 {
            self.covered.resize(self.covered.len().max(row.column() + 1), 0);
            self.covered[row.column()] = span("rowspan");
        }
        Ok(())
    }

    fn end_row(&mut self, builder: &mut Builder) -> Result<(), Fault> {
        if self.span.take().is_some() {
            self.covered.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1));
        }
        builder.end_row(1)
    }
}

/// Whether an element must be closed, and so counts towards the depth.
fn nests(name: &str) -> bool {
    matches!(name, "div" | "table" | "ul" | "ol" | "dl" | "section" | "blockquote")
}

fn attribute<'a>(tag: &'a StartTag<usize>, name: &str) -> &'a str {
    let value = tag.attributes.get(name.as_bytes());
    value.and_then(|value| str::from_utf8(&value.value).ok()).unwrap_or_default()
}

fn is_skipped(name: &str, tag: &StartTag<usize>) -> bool {
    let is_furniture = || {
        let mut labels =
            ["class", "id", "role"].into_iter().flat_map(|it| attribute(tag, it).split(' '));
        labels.any(|label| FURNITURE.contains(&label))
            || tag.attributes.contains_key(b"hidden".as_slice())
            || attribute(tag, "style").replace(' ', "").contains("display:none")
    };
    SKIPPED.contains(&name) || (nests(name) || matches!(name, "span" | "sup")) && is_furniture()
}
