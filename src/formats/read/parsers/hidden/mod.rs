//! What a file holds and does not show. It is not read, since it would end up before pupils.
//!
//! - [`docx`], [`html`], [`odf`]: how each kind of file says that something is hidden

pub mod docx;
pub mod html;
pub mod odf;

use std::collections::HashMap;

use super::Notes;
use super::builder::{Builder, Unseen};
use super::xml::Node;
use crate::formats::read::report::quoted;

pub fn note_sheet(name: &str, notes: &mut Notes) {
    notes.has_hidden = true;
    notes.about_file(format_args!("the sheet {} is hidden, and was not read", quoted(name)));
}

/// Whether a size such as `0.0cm` leaves nothing to see.
pub fn is_zero(size: &str) -> bool {
    let number = size.trim_end_matches(|c: char| c.is_alphabetic() || c == '%');
    number.parse().is_ok_and(|number: f64| (0.0..0.01).contains(&number))
}

/// Which styles hide what they are given to. One that does not say takes after its parent.
#[derive(Default)]
struct Styles {
    numbers: HashMap<String, usize>,
    parents: HashMap<usize, usize>,
    hides: HashMap<usize, bool>,
    /// The one that is being defined.
    open: Option<usize>,
}

impl Styles {
    /// Parents may form a circle.
    const MOST_PARENTS: usize = 20;

    fn number(&mut self, name: Option<String>) -> Option<usize> {
        let next = self.numbers.len();
        Some(*self.numbers.entry(name?).or_insert(next))
    }

    fn define(&mut self, name: Option<String>) {
        self.open = self.number(name);
    }

    fn set_parent(&mut self, name: Option<String>) {
        let parent = self.number(name);
        self.parents.extend(self.open.zip(parent));
    }

    fn set_hides(&mut self, hides: bool) {
        self.hides.extend(self.open.zip(Some(hides)));
    }

    fn hides(&self, name: &str) -> Option<bool> {
        let line = std::iter::successors(self.numbers.get(name), |style| self.parents.get(style));
        line.take(Self::MOST_PARENTS).find_map(|style| self.hides.get(style).copied())
    }
}

/// A hidden part of some XML, and how many elements must close before it ends.
#[derive(Clone, Copy)]
struct Hidden(Unseen, usize);

impl Hidden {
    /// What is left of it after this node.
    fn after(self, node: &Node, builder: &mut Builder) -> Option<Self> {
        let Self(what, open) = self;
        match node {
            Node::Open(..) => return Some(Self(what, open + 1)),
            Node::Close(_) => return (open > 1).then(|| Self(what, open - 1)),
            Node::Text(text) => builder.leave_out_text(what, text),
        }
        Some(self)
    }
}
