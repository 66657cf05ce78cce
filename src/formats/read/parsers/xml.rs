//! A walk through the XML of an office file. Names come without their prefixes.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::Fault;
use super::faults::damaged;
use crate::limits::documents::NESTING;

pub enum Node<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub fn get(&self, name: &str) -> Option<String> {
        let mut all = self.0.attributes();
        let found =
            all.with_checks(false).flatten().find(|it| it.key.local_name().into_inner() == name)?;
        Some(found.normalized_value(XmlVersion::default()).ok()?.into_owned())
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|it| it == value)
    }

    pub fn is_true(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true" | "on"))
    }

    /// Word's switches are on unless they say otherwise.
    pub fn is_on(&self) -> bool {
        !matches!(self.get("val").as_deref(), Some("0" | "false" | "off" | "none"))
    }
}

/// Visits every node, apart from the `skipped` elements and all that is in them.
pub fn walk(
    bytes: &[u8],
    skipped: &[&str],
    visit: &mut dyn FnMut(Node) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut reader = Reader::from_reader(bytes);
    reader.config_mut().expand_empty_elements = true;
    let (mut depth, mut skips_from) = (0, None);
    loop {
        let event = reader.read_event().map_err(damaged)?;
        let is_seen = skips_from.is_none();
        match &event {
            Event::Start(element) => {
                depth += 1;
                NESTING.check(depth)?;
                match element.local_name().into_inner() {
                    name if is_seen && skipped.contains(&name) => skips_from = Some(depth),
                    name if is_seen => visit(Node::Open(name, Attributes(element)))?,
                    _ => {}
                }
            }
            Event::End(element) => {
                if is_seen {
                    visit(Node::Close(element.local_name().into_inner()))?;
                }
                skips_from.take_if(|from| *from == depth);
                depth = depth.saturating_sub(1);
            }
            Event::Text(text) if is_seen => visit(Node::Text(text))?,
            Event::CData(text) if is_seen => visit(Node::Text(text))?,
            Event::GeneralRef(name) if is_seen => {
                let reference = format!("&{};", &**name);
                visit(Node::Text(&escape::unescape(&reference).map_err(damaged)?))?;
            }
            Event::Eof if depth > 0 => return Err(damaged("it is cut short")),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
