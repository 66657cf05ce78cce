//! How an office file shows its text. What it does not show is not read, since it would end up
//! before pupils.

use std::collections::HashMap;

use super::builder::{Builder, TextRole, Unseen};
use super::xml::Node;
use crate::formats::read::document::Look;

/// What a style, a paragraph or a run says. What it does not say is inherited.
#[derive(Clone, Copy, Default)]
pub struct TextFormat {
    pub role: Option<TextRole>,
    pub is_bold: Option<bool>,
    pub is_underlined: Option<bool>,
    pub is_hidden: Option<bool>,
    pub is_struck: Option<bool>,
    pub points: Option<f32>,
}

impl TextFormat {
    pub fn over(self, under: Self) -> Self {
        Self {
            role: self.role.or(under.role),
            is_bold: self.is_bold.or(under.is_bold),
            is_underlined: self.is_underlined.or(under.is_underlined),
            is_hidden: self.is_hidden.or(under.is_hidden),
            is_struck: self.is_struck.or(under.is_struck),
            points: self.points.or(under.points),
        }
    }

    pub fn hides(self) -> bool {
        self.is_hidden == Some(true)
    }

    /// Hands text to the builder, as it looks in this format.
    pub fn show(self, text: &str, builder: &mut Builder) -> Result<(), super::Fault> {
        let is_strong = [self.is_bold, self.is_underlined].contains(&Some(true));
        builder.look = Look { is_strong, size: self.points.unwrap_or(11.0) as u8 };
        match self.is_struck {
            _ if self.hides() => builder.leave_out_text(Unseen::Text, text),
            Some(true) => builder.leave_out_text(Unseen::Struck, text),
            _ => builder.text(text)?,
        }
        Ok(())
    }
}

/// Each style's own format, and its parent.
#[derive(Default)]
pub struct Styles(HashMap<String, (TextFormat, Option<String>)>);

impl Styles {
    /// Parents may form a circle, and names be very long.
    const MOST_PARENTS: usize = 12;
    const LONGEST_NAME: usize = 100;

    pub fn define(&mut self, name: &str) -> &mut TextFormat {
        &mut self.0.entry(name.to_owned()).or_default().0
    }

    pub fn set_parent(&mut self, name: &str, parent: Option<String>) {
        let parent = parent.filter(|parent| parent.len() <= Self::LONGEST_NAME);
        self.0.entry(name.to_owned()).or_default().1 = parent;
    }

    pub fn get(&self, name: Option<String>) -> TextFormat {
        let own = name.and_then(|name| self.0.get(&name));
        let line = std::iter::successors(own, |(_, parent)| self.0.get(parent.as_ref()?));
        line.take(Self::MOST_PARENTS).fold(TextFormat::default(), |format, it| format.over(it.0))
    }
}

/// Whether a size such as `0.0cm` leaves nothing to see.
pub fn is_zero(size: &str) -> bool {
    let number = size.trim_end_matches(|c: char| c.is_alphabetic() || c == '%');
    number.parse().is_ok_and(|number: f64| (0.0..0.01).contains(&number))
}

/// A hidden part of some XML, and how many elements must close before it ends.
#[derive(Clone, Copy)]
pub struct Hidden(pub Unseen, pub usize);

impl Hidden {
    /// What is left of it after this node.
    pub fn after(self, node: &Node, builder: &mut Builder) -> Option<Self> {
        let Self(what, open) = self;
        match node {
            Node::Open(..) => return Some(Self(what, open + 1)),
            Node::Close(_) => return (open > 1).then(|| Self(what, open - 1)),
            Node::Text(text) => builder.leave_out_text(what, text),
        }
        Some(self)
    }
}
