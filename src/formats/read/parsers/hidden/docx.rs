//! Word hides a run of text by itself, by its style, or by its paragraph's.

use super::{Builder, Hidden, Node, Styles, Unseen};
use crate::formats::read::parsers::{Fault, xml};

/// What a run may show.
#[rustfmt::skip]
const CONTENTS: [&str; 10] =
    ["t", "tab", "br", "cr", "noBreakHyphen", "ruby", "drawing", "pict", "object", "AlternateContent"];

#[derive(Default)]
pub struct DocxFilter {
    styles: Styles,
    /// Whether the style of a paragraph that names none hides it.
    usually_hides: bool,
    /// Whether the style of each open paragraph hides, and whether the open run is hidden.
    paragraphs: Vec<bool>,
    run: Option<bool>,
    in_row_properties: bool,
    part: Option<Hidden>,
}

impl DocxFilter {
    pub fn new(styles: &[u8]) -> Result<Self, Fault> {
        let (mut filter, mut usual_style) = (Self::default(), String::new());
        xml::walk(styles, &["rPrChange"], &mut |node| {
            match node {
                Node::Open("style", it) => {
                    filter.styles.define(it.get("styleId"));
                    if it.is_true("default") && it.is("type", "paragraph") {
                        usual_style = it.get("styleId").unwrap_or_default();
                    }
                }
                Node::Open("basedOn", it) => filter.styles.set_parent(it.get("val")),
                Node::Open("vanish", it) => filter.styles.set_hides(it.is_on()),
                _ => {}
            }
            Ok(())
        })?;
        Ok(Self { usually_hides: filter.styles.hides(&usual_style) == Some(true), ..filter })
    }

    /// Takes every node of the document in turn.
    pub fn hides(&mut self, node: &Node, builder: &mut Builder) -> bool {
        if let Some(part) = self.part {
            self.part = part.after(node, builder);
            return true;
        }
        match node {
            Node::Open(name, attributes) => self.part = self.open(name, attributes, builder),
            Node::Close("p") => _ = self.paragraphs.pop(),
            Node::Close("r") => self.run = None,
            Node::Close("trPr") => self.in_row_properties = false,
            _ => {}
        }
        self.part.is_some()
    }

    fn open(&mut self, name: &str, it: &xml::Attributes, builder: &mut Builder) -> Option<Hidden> {
        let names_hiding_style =
            || it.get("val").and_then(|id| self.styles.hides(&id)) == Some(true);
        match (name, &mut self.run) {
            ("p", _) => self.paragraphs.push(self.usually_hides),
            ("pStyle", _) => *self.paragraphs.last_mut()? = names_hiding_style(),
            ("r", run) => *run = Some(self.paragraphs.last() == Some(&true)),
            ("rStyle", Some(run)) => *run |= names_hiding_style(),
            ("vanish", Some(run)) => *run = it.is_on(),
            ("commentReference", _) => builder.leave_out(Unseen::Comments),
            ("trPr", _) => self.in_row_properties = true,
            // These stand in the properties of a row, and first in a drawing, and hide all of it.
            ("hidden" | "del", _) if self.in_row_properties && it.is_on() => {
                self.in_row_properties = false;
                return Some(Hidden(if name == "del" { Unseen::Deleted } else { Unseen::Rows }, 3));
            }
            ("docPr", _) if it.is_true("hidden") => return Some(Hidden(Unseen::Text, 2)),
            ("del" | "moveFrom", _) => return Some(Hidden(Unseen::Deleted, 1)),
            (_, Some(true)) if CONTENTS.contains(&name) => {
                return Some(Hidden(Unseen::Text, 1));
            }
            _ => {}
        }
        None
    }
}
