//! Word's documents. Page headers, footnotes and comments are in other parts, and are not read.

use std::collections::HashMap;

use super::archive::Archive;
use super::builder::{Builder, Role};
use super::xml::{self, Attributes, Node};
use super::{Document, Fault, Notes, hidden};
use crate::formats::read::document::Tier;

/// Former properties, the codes of fields, readings above a word, tab stops, and second copies of
/// text boxes.
const SKIPPED: [&str; 7] =
    ["pPrChange", "rPrChange", "trPrChange", "instrText", "rt", "tabs", "Fallback"];

pub fn parse(archive: &mut Archive, notes: &mut Notes) -> Result<Document, Fault> {
    let definitions = archive.read("word/styles.xml")?;
    let (styles, mut filter) =
        (styles(&definitions)?, hidden::docx::DocxFilter::new(&definitions)?);
    let mut builder = Builder::default();
    let (mut role, mut span) = (Role::Paragraph, 1);
    let (mut is_text, mut is_empty) = (false, true);
    xml::walk(&archive.read("word/document")?, &SKIPPED, &mut |node| {
        match node {
            _ if filter.hides(&node, &mut builder) => is_empty = false,
            Node::Open("p", _) => {
                (role, is_empty) = (Role::Paragraph, true);
                builder.start(role)?;
            }
            Node::Open("pStyle", it) => {
                role = it.get("val").and_then(|id| styles.get(&id).copied()).unwrap_or_default();
            }
            Node::Open(name @ ("numId" | "ilvl" | "outlineLvl"), it) => {
                role = changed(role, name, &it)
            }
            Node::Close("pPr") => builder.start(role)?,
            Node::Close("p") if is_empty => builder.line_break()?,
            Node::Close("p") => builder.start(Role::Paragraph)?,

            Node::Open("r", _) => builder.is_bold = false,
            Node::Open("b", it) => builder.is_bold = it.is_on(),
            Node::Open("vanish", it) => is_empty &= !it.is_on(),
            Node::Open("t", _) => (is_text, is_empty) = (true, false),
            Node::Close("t") => is_text = false,
            Node::Text(text) if is_text => builder.text(text)?,
            Node::Open("tab", _) => builder.text("\t")?,
            Node::Open("noBreakHyphen", _) => builder.text("-")?,
            Node::Open("br" | "cr", _) => builder.line_break()?,

            Node::Open("tbl", _) | Node::Close("tbl") => builder.close()?,
            Node::Open("tblHeader", it) => builder.row()?.is_header = it.is_on(),
            Node::Open("gridBefore", it) => builder.row()?.advance(it.number("val").unwrap_or(0)),
            Node::Open("tc", _) => _ = builder.row()?,
            Node::Open("gridSpan", it) => span = it.number("val").unwrap_or(1),
            Node::Close("tc") => builder.row()?.advance(std::mem::replace(&mut span, 1)),
            Node::Close("tr") => builder.end_row(1)?,
            _ => {}
        }
        Ok(())
    })?;
    builder.finish(notes)
}

/// The role of each style. Its id is in the user's language, but its name is always in English.
fn styles(bytes: &[u8]) -> Result<HashMap<String, Role>, Fault> {
    let (mut styles, mut id, mut role) = (HashMap::new(), None, Role::Paragraph);
    xml::walk(bytes, &["latentStyles"], &mut |node| {
        match node {
            Node::Open("style", it) => (id, role) = (it.get("styleId"), Role::Paragraph),
            Node::Open("name", it) => {
                role = named(&it.get("val").unwrap_or_default().to_lowercase())
            }
            Node::Open("numId", it) => role = changed(role, "numId", &it),
            Node::Open("outlineLvl", it) => role = changed(role, "outlineLvl", &it),
            Node::Close("style") => styles.extend(id.take().map(|id| (id, role))),
            _ => {}
        }
        Ok(())
    })?;
    Ok(styles)
}

fn named(style: &str) -> Role {
    let number = style.rsplit(' ').next().and_then(|last| last.parse::<u8>().ok());
    match style.split(' ').next() {
        Some("title") => Role::Heading(Tier::Title),
        Some("subtitle") => Role::Heading(Tier::Caption),
        Some("heading") => {
            number.map_or(Role::Paragraph, |level| Role::Heading(Tier::Section(level)))
        }
        Some("list") if style != "list paragraph" => {
            Role::Item(number.unwrap_or(1).saturating_sub(1).into())
        }
        _ => Role::Paragraph,
    }
}

/// The role of a paragraph that has one more property. A numbered heading is a heading.
fn changed(role: Role, property: &str, attributes: &Attributes) -> Role {
    match (role, property, attributes.number("val")) {
        (Role::Heading(_), ..) => role,
        (_, "outlineLvl", Some(level @ 0..9)) => Role::Heading(Tier::Section(level as u8 + 1)),
        (_, "numId", Some(0)) => Role::Paragraph,
        (Role::Paragraph, "numId", _) => Role::Item(0),
        (_, "ilvl", Some(depth)) => Role::Item(depth),
        _ => role,
    }
}
