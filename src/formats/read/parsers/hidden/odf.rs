//! LibreOffice hides a thing by an attribute, by its style, or by a field in a paragraph.

use std::collections::HashSet;

use super::{Builder, Hidden, Node, Notes, Styles, Unseen, is_zero, note_sheet};
use crate::formats::read::parsers::{Fault, xml};

#[derive(Default)]
pub struct OdfFilter {
    styles: Styles,
    /// The paragraphs that a field hides, counted from 1, and how many have been opened.
    hidden_paragraphs: HashSet<usize>,
    paragraphs: usize,
    /// Whether each open paragraph or span is hidden. One within it may still be shown.
    spans: Vec<bool>,
    is_spreadsheet: bool,
    column: usize,
    part: Option<Hidden>,
}

impl OdfFilter {
    /// The `skipped` elements are those that [`Self::hides`] will not be given.
    pub fn new(styles: &[u8], content: &[u8], skipped: &[&str]) -> Result<Self, Fault> {
        let (mut filter, mut open, mut count) = (Self::default(), Vec::new(), 0);
        let mut visit = |node: Node| {
            match node {
                Node::Open("style", it) => {
                    filter.styles.define(it.get("name"));
                    filter.styles.set_parent(it.get("parent-style-name"));
                }
                Node::Close("style") => filter.styles.define(None),
                Node::Open("text-properties" | "table-properties", it)
                    if let Some(display) = it.get("display") =>
                {
                    filter.styles.set_hides(display != "true");
                }
                Node::Open("table-row-properties" | "table-column-properties", it)
                    if let Some(size) = it.get("row-height").or(it.get("column-width")) =>
                {
                    filter
                        .styles
                        .set_hides(is_zero(&size) && !it.is_true("use-optimal-row-height"));
                }
                Node::Open("p" | "h", _) => {
                    count += 1;
                    open.push(count);
                }
                Node::Close("p" | "h") => _ = open.pop(),
                Node::Open("hidden-paragraph", it) if it.is_true("is-hidden") => {
                    filter.hidden_paragraphs.extend(open.last());
                }
                _ => {}
            }
            Ok(())
        };
        // These two are for page headers.
        xml::walk(styles, &["automatic-styles", "master-styles"], &mut visit)?;
        xml::walk(content, skipped, &mut visit)?;
        Ok(filter)
    }

    /// Takes every node of the document in turn.
    pub fn hides(&mut self, node: &Node, builder: &mut Builder, notes: &mut Notes) -> bool {
        let outer = self.part;
        self.paragraphs += usize::from(matches!(node, Node::Open("p" | "h", _)));
        self.part = match (outer, node) {
            (Some(part), _) => part.after(node, builder),
            (None, Node::Open(name, it)) => self.open(name, it, notes).map(|what| Hidden(what, 1)),
            (None, Node::Close("p" | "h" | "span")) => self.spans.pop().and(None),
            (None, Node::Text(text)) if self.spans.last() == Some(&true) => {
                builder.leave_out_text(Unseen::Text, text);
                return true;
            }
            (None, _) => None,
        };
        if let Node::Open("table-column", it) = node {
            let first = self.column;
            self.column = first.saturating_add(it.number("number-columns-repeated").unwrap_or(1));
            if let Some(Hidden(Unseen::Columns, _)) = self.part {
                builder.hidden_columns.hide(first..self.column);
            }
        }
        outer.or(self.part).is_some()
    }

    /// What an element is, if all of it is hidden.
    fn open(&mut self, name: &str, it: &xml::Attributes, notes: &mut Notes) -> Option<Unseen> {
        let by_style = || self.styles.hides(&it.get("style-name")?);
        let in_hidden_span = self.spans.last() == Some(&true);
        let is_hidden = || {
            by_style() == Some(true)
                || it.is_true("is-hidden")
                || matches!(it.get("display").as_deref(), Some("none" | "false"))
                || matches!(it.get("visibility").as_deref(), Some("collapse" | "filter"))
        };
        match name {
            "p" | "h" if self.hidden_paragraphs.contains(&self.paragraphs) => {
                return Some(Unseen::Text);
            }
            "p" | "h" | "span" => self.spans.push(by_style().unwrap_or(in_hidden_span)),
            "s" | "tab" | "line-break" if in_hidden_span => return Some(Unseen::Text),
            "annotation" => return Some(Unseen::Comments),
            "deletion" => return Some(Unseen::Deleted),
            "spreadsheet" => self.is_spreadsheet = true,
            "table" if !is_hidden() => self.column = 0,
            "table" if self.is_spreadsheet => {
                note_sheet(&it.get("name").unwrap_or_default(), notes);
                return Some(Unseen::Sheet);
            }
            "table-cell" | "covered-table-cell" => {}
            _ if !is_hidden() => {}
            "table-row" | "table-row-group" => return Some(Unseen::Rows),
            "table-column" | "table-column-group" => return Some(Unseen::Columns),
            _ => return Some(Unseen::Text),
        }
        None
    }
}
