//! Web pages. The tokens are a browser's; what they mean is settled here, since only blocks and
//! cells matter and no tree is needed.

use html5gum::{DefaultEmitter, StartTag, State, Token, Tokenizer};

use super::builder::{Builder, TextRole, Unseen};
use super::elements::{Element, unseen};
use super::{Document, Fault, Notes};
use crate::formats::read::document::{HeadingLevel, Row, RowKind};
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
const SKIPPED_LABELS: [&str; 14] = [
    "nav", "navbar", "navigation", "navbox", "menu", "footer", "contentinfo", "sidebar", "breadcrumb",
    "breadcrumbs", "toc", "reference", "references", "mw-editsection",
];

/// Elements that stand on lines of their own, besides those with a meaning.
#[rustfmt::skip]
const BLOCKS: [&str; 10] =
    ["p", "div", "section", "article", "header", "blockquote", "form", "center", "summary", "address"];

#[derive(Default)]
pub struct HtmlReader {
    hidden: Option<(Element, Unseen)>,
    /// The open element that is no part of what the page says.
    skipped: Option<Element>,
    title: Option<String>,
    in_title: bool,
    is_verbatim: bool,
    depth: usize,
    lists: usize,
    bold: usize,
    /// The width of the open cell.
    span: Option<usize>,
    /// How many columns the table has declared.
    columns: usize,
    /// For each column, how many more rows a cell from above takes up.
    covered: Vec<usize>,
}

pub fn parse(page: &str, notes: &mut Notes) -> Result<Document, Fault> {
    MARKUP_BYTES.check(page.len())?;
    // Where a page marks its main part, the rest is menus.
    let main = page.find("<main>").or_else(|| page.find("<main ")).zip(page.rfind("</main>"));
    let (start, end) = main.filter(|(start, end)| start < end).unwrap_or((0, page.len()));
    let (mut builder, mut reader) = (Builder::default(), HtmlReader::default());
    reader.read(&page[start..end], text::line_at(page, start), &mut builder)?;
    let mut document = builder.finish(notes)?;
    let is_title = |row: &Row| row.kind == RowKind::Heading(HeadingLevel::Section(1));
    // What comes before the page's own heading is the site's.
    let start = document.rows.iter().position(is_title);
    if let Some(start) = start
        && document.rows[start..].iter().any(|row| row.in_table || row.indent.is_some())
    {
        document.rows.drain(..start);
    }
    if let (Some(title), None) = (reader.title, start) {
        document.rows.insert(0, Row::new(1, RowKind::Heading(HeadingLevel::Sheet), &title));
    }
    Ok(document)
}

impl HtmlReader {
    /// Reads a page, or one piece of it, that starts on line `line`.
    pub fn read(
        &mut self,
        html: &str,
        mut line: usize,
        builder: &mut Builder,
    ) -> Result<(), Fault> {
        let (mut passed, mut emitter) = (0, DefaultEmitter::new_with_span());
        emitter.naively_switch_states(true);
        let mut tokens = Tokenizer::new_with_emitter(html, emitter);
        while let Some(Ok(token)) = tokens.next() {
            match token {
                Token::StartTag(tag) => {
                    // A picture's `<title/>` would be taken to run to the end of the page.
                    if tag.self_closing {
                        tokens.set_state(State::Data);
                    }
                    self.open(&tag, builder)?;
                }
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

    /// Whether a text that comes next is in a hidden element, and so is left out.
    pub fn hides(&self, text: &str, builder: &mut Builder) -> bool {
        self.hidden.as_ref().inspect(|(_, what)| builder.leave_out_text(*what, text)).is_some()
    }

    fn text(&mut self, text: &str, line: usize, builder: &mut Builder) -> Result<(), Fault> {
        if self.hides(text, builder) {
            return Ok(());
        }
        if self.in_title {
            self.title.get_or_insert_default().push_str(text);
            return Ok(());
        }
        builder.look.is_strong = self.bold > 0;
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
        self.hidden.take_if(|(element, _)| !element.opens(name, tag.self_closing));
        self.skipped.take_if(|element| !element.opens(name, tag.self_closing));
        let is_skipped = self.skipped.is_some() || is_skipped(name, tag);
        if is_skipped && self.skipped.is_none() {
            self.skipped = Element::new(name, tag.self_closing);
        }
        if self.hidden.is_some() {
            return Ok(());
        }
        let what = unseen(name, |key| attribute(tag, key));
        self.hidden = what.and_then(|what| Some((Element::new(name, tag.self_closing)?, what)));
        // A cell that is only invisible keeps its place.
        let keeps_place = || {
            let style = attribute(tag, "style").unwrap_or_default().to_ascii_lowercase();
            name == "col"
                || matches!(name, "td" | "th")
                    && !style.contains("display")
                    && attribute(tag, "hidden").is_none()
        };
        if is_skipped || what.is_some() && !keeps_place() {
            return Ok(());
        }
        self.depth += usize::from(nests(name));
        NESTING.check(self.depth)?;
        match name {
            "title" => self.in_title = true,
            "b" | "strong" | "u" => self.bold += 1,
            "br" => builder.line_break()?,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                builder
                    .start(TextRole::Heading(HeadingLevel::Section(name.as_bytes()[1] - b'0')))?;
            }
            "caption" => builder.start(TextRole::Heading(HeadingLevel::Caption))?,
            "ul" | "ol" => self.lists += 1,
            "li" => builder.start(TextRole::Item(self.lists.saturating_sub(1)))?,
            "pre" | "hr" | "table" | "dl" => self.divide(name == "pre", builder)?,
            "col" => {
                let first = self.columns;
                self.columns += span(tag, "span");
                if what.is_some() {
                    builder.hidden_columns.hide(first..self.columns);
                }
            }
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
        self.hidden.take_if(|(element, _)| !element.closes(name));
        self.skipped.take_if(|element| !element.closes(name));
        if self.hidden.is_some() || self.skipped.is_some() {
            self.hidden.take_if(|(element, _)| !element.is_open());
            self.skipped.take_if(|element| !element.is_open());
            return Ok(());
        }
        self.depth = self.depth.saturating_sub(nests(name).into());
        match name {
            "title" => self.in_title = false,
            "b" | "strong" | "u" => self.bold = self.bold.saturating_sub(1),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "caption" => {
                builder.start(TextRole::Paragraph)?
            }
            "ul" | "ol" => {
                self.lists = self.lists.saturating_sub(1);
                builder.start(TextRole::Paragraph)?;
            }
            "pre" | "table" | "dl" => self.divide(false, builder)?,
            "tr" => self.end_row(builder)?,
            _ if BLOCKS.contains(&name) => builder.end_line()?,
            _ => {}
        }
        Ok(())
    }

    fn divide(&mut self, is_verbatim: bool, builder: &mut Builder) -> Result<(), Fault> {
        (self.is_verbatim, self.span, self.columns) = (is_verbatim, None, 0);
        self.covered.clear();
        builder.close()
    }

    fn start_cell(&mut self, tag: &StartTag<usize>, builder: &mut Builder) -> Result<(), Fault> {
        let span = |name| span(tag, name);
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

fn attribute<'a>(tag: &'a StartTag<usize>, name: &str) -> Option<&'a str> {
    str::from_utf8(&tag.attributes.get(name.as_bytes())?.value).ok()
}

fn span(tag: &StartTag<usize>, name: &str) -> usize {
    attribute(tag, name).and_then(|it| it.parse().ok()).unwrap_or(1).clamp(1, 1000)
}

fn is_skipped(name: &str, tag: &StartTag<usize>) -> bool {
    let has_skipped_label = || {
        let labels = ["class", "id", "role"].into_iter().filter_map(|it| attribute(tag, it));
        labels.flat_map(|it| it.split(' ')).any(|label| SKIPPED_LABELS.contains(&label))
    };
    SKIPPED.contains(&name)
        || (nests(name) || matches!(name, "span" | "sup")) && has_skipped_label()
}
