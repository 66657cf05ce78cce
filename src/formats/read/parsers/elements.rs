//! Which elements of a page are hidden, and where one ends, as its end tag may be left out.

use std::collections::HashMap;

use super::{builder::Unseen, styles::is_zero};

#[rustfmt::skip]
const EMPTY: [&str; 13] =
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"];

/// What an element is, if it is hidden. Style sheets are not looked at.
pub fn unseen<'a>(name: &str, attribute: impl Fn(&str) -> Option<&'a str>) -> Option<Unseen> {
    let style = attribute("style").unwrap_or_default().to_ascii_lowercase();
    let hides = |(property, value): (&str, &str)| {
        match (property.trim(), value.split('!').next().unwrap_or_default().trim()) {
            ("display", "none") | ("mso-hide", "all") => true,
            ("visibility" | "content-visibility", "hidden" | "collapse") => true,
            ("opacity", size) => is_zero(size),
            // On a block, this is a way to close the gaps between its parts.
            ("font-size", size) => is_zero(size) && rank(name) == Rank::Inline,
            _ => false,
        }
    };
    let is_hidden = attribute("hidden").is_some()
        || style.split(';').filter_map(|rule| rule.split_once(':')).any(hides);
    match name {
        "del" => Some(Unseen::Deleted),
        _ if ["s", "strike"].contains(&name) || style.contains("line-through") => {
            Some(Unseen::Struck)
        }
        "dialog" | "datalist" if attribute("open").is_none() => Some(Unseen::Text),
        // A whole page is hidden only until it has loaded.
        "html" | "body" => None,
        _ => is_hidden.then_some(Unseen::Text),
    }
}

/// An element that is being passed over.
pub struct Element {
    name: String,
    /// How many of each name have been opened and not closed, itself included.
    open: HashMap<String, usize>,
}

impl Element {
    /// None if it can have nothing in it.
    pub fn new(name: &str, closes_itself: bool) -> Option<Self> {
        let element = || Self { name: name.into(), open: [(name.into(), 1)].into() };
        (!closes_itself && !EMPTY.contains(&name)).then(element)
    }

    /// Takes a start tag, and says whether it is within the element.
    pub fn opens(&mut self, name: &str, closes_itself: bool) -> bool {
        let has_open = |names: &[&str]| names.iter().any(|&name| self.count(name) > 0);
        let is_ended = match (rank(&self.name), rank(name)) {
            (Rank::Paragraph, next) => next >= Rank::Paragraph,
            (Rank::Item, Rank::Item) => !has_open(&["ul", "ol", "menu", "dl", "table"]),
            (own, next @ (Rank::Cell | Rank::Row | Rank::Rows)) => {
                next >= own && !has_open(&["table"])
            }
            _ => false,
        };
        if !closes_itself {
            *self.open.entry(name.into()).or_default() += 1;
        }
        !is_ended
    }

    /// Takes an end tag, and says whether it is the element's own or within it.
    pub fn closes(&mut self, name: &str) -> bool {
        match self.open.get_mut(name) {
            Some(open @ 1..) => *open -= 1,
            // It ends something round the element, unless it matches no start tag.
            _ => return rank(name) <= rank(&self.name),
        }
        true
    }

    pub fn is_open(&self) -> bool {
        self.count(&self.name) > 0
    }

    fn count(&self, name: &str) -> usize {
        self.open.get(name).copied().unwrap_or(0)
    }
}

/// The end of an element is also that of any lower one that is open in it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// The pronunciation that stands above a word.
    Ruby,
    Inline,
    Paragraph,
    Item,
    Block,
    Cell,
    Row,
    Rows,
    Table,
}

fn rank(name: &str) -> Rank {
    match name {
        "rt" | "rp" => Rank::Ruby,
        "p" => Rank::Paragraph,
        "li" | "dt" | "dd" => Rank::Item,
        "div" | "ul" | "ol" | "dl" | "menu" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "hr"
        | "pre" | "main" | "section" | "article" | "aside" | "nav" | "header" | "footer"
        | "blockquote" | "form" | "fieldset" | "figure" | "details" | "dialog" | "center"
        | "address" | "template" | "noscript" => Rank::Block,
        "td" | "th" | "caption" => Rank::Cell,
        "tr" => Rank::Row,
        "thead" | "tbody" | "tfoot" => Rank::Rows,
        "table" => Rank::Table,
        _ => Rank::Inline,
    }
}
