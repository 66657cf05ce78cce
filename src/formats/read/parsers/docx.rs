//! Word's documents. Page headers, footnotes and comments are in other parts, and are not read.

use super::archive::Archive;
use super::builder::{Builder, TextRole, Unseen};
use super::styles::{Hidden, Styles, TextFormat};
use super::xml::{self, Attributes, Node};
use super::{Document, Fault, Notes};
use crate::formats::read::document::HeadingLevel;

/// Former properties, the codes of fields, readings above a word, tab stops, and second copies of
/// text boxes.
const SKIPPED: [&str; 7] =
    ["pPrChange", "rPrChange", "trPrChange", "instrText", "rt", "tabs", "Fallback"];

#[derive(Default)]
struct DocxReader {
    builder: Builder,
    styles: Styles,
    /// The format of a paragraph that names no style.
    usual: TextFormat,
    /// That of each open paragraph, of the open run, and of the table's first row while it lasts.
    paragraphs: Vec<TextFormat>,
    run: Option<TextFormat>,
    first_row: TextFormat,
    hidden: Option<Hidden>,
    span: usize,
    is_text: bool,
    is_empty: bool,
    in_row_properties: bool,
}

pub fn parse(archive: &mut Archive, notes: &mut Notes) -> Result<Document, Fault> {
    let mut reader = DocxReader::default();
    reader.read_styles(&archive.read("word/styles.xml")?)?;
    xml::walk(&archive.read("word/document")?, &SKIPPED, &mut |node| {
        match (reader.hidden, node) {
            (Some(part), node) => reader.hidden = part.after(&node, &mut reader.builder),
            (None, Node::Open(name, it)) if let Some(part) = reader.hidden_part(name, &it) => {
                (reader.hidden, reader.is_empty, reader.in_row_properties) =
                    (Some(part), false, false);
            }
            (None, Node::Open(name, attributes)) => reader.open(name, &attributes)?,
            (None, Node::Close(name)) => reader.close(name)?,
            (None, Node::Text(text)) if reader.is_text => reader.text(text)?,
            (None, Node::Text(_)) => {}
        }
        Ok(())
    })?;
    reader.builder.finish(notes)
}

impl DocxReader {
    /// A style's id is in the user's language, but its name is always in English.
    fn read_styles(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let (mut id, mut part, mut usual) = (String::new(), String::new(), None);
        xml::walk(bytes, &["latentStyles", "rPrChange", "pPrChange"], &mut |node| {
            match node {
                Node::Open("style", it) => {
                    id = it.get("styleId").filter(|id| id.len() < 250).unwrap_or_default();
                    usual =
                        usual.take().or((it.is_true("default") && it.is("type", "paragraph"))
                            .then(|| id.clone()));
                    part.clear();
                }
                Node::Open("tblStylePr", it) => {
                    part = if it.is("type", "firstRow") { " first" } else { " other" }.into()
                }
                Node::Open("basedOn", it) => self.styles.set_parent(&id, it.get("val")),
                Node::Open("name", it) => {
                    self.styles.define(&id).role =
                        it.get("val").and_then(|name| named(&name.to_lowercase()))
                }
                Node::Open(name, it) => {
                    change(self.styles.define(&format!("{id}{part}")), name, &it)
                }
                _ => {}
            }
            Ok(())
        })?;
        // The defaults of the document come before any style.
        self.usual = self.styles.get(usual).over(self.styles.get(Some(String::new())));
        Ok(())
    }

    fn format(&self) -> TextFormat {
        let paragraph = self.paragraphs.last().copied().unwrap_or_default();
        self.run
            .unwrap_or_default()
            .over(paragraph)
            .over(self.first_row)
            .over(TextFormat { points: self.usual.points, ..TextFormat::default() })
    }

    /// Some of these stand among the properties of what they hide, and so end only when that does.
    fn hidden_part(&self, name: &str, it: &Attributes) -> Option<Hidden> {
        Some(match name {
            "hidden" if self.in_row_properties && it.is_on() => Hidden(Unseen::Rows, 3),
            "del" if self.in_row_properties => Hidden(Unseen::Deleted, 3),
            "del" | "moveFrom" => Hidden(Unseen::Deleted, 1),
            "docPr" if it.is_true("hidden") => Hidden(Unseen::Text, 2),
            "docPartGallery" if it.is("val", "Table of Contents") => Hidden(Unseen::Contents, 4),
            "br" | "cr" | "ruby" | "drawing" | "pict" | "object" | "AlternateContent"
                if self.run.is_some() && self.format().hides() =>
            {
                Hidden(Unseen::Text, 1)
            }
            _ => return None,
        })
    }

    fn open(&mut self, name: &str, it: &Attributes) -> Result<(), Fault> {
        match (name, &mut self.run, self.paragraphs.last_mut()) {
            ("p", ..) => {
                (self.run, self.is_empty) = (None, true);
                self.paragraphs.push(self.usual);
                self.builder.start(TextRole::Paragraph)?;
            }
            ("pStyle", _, Some(paragraph)) => *paragraph = self.styles.get(it.get("val")),
            ("numId" | "ilvl" | "outlineLvl", _, Some(paragraph)) => change(paragraph, name, it),
            ("r", run, _) => *run = Some(TextFormat::default()),
            ("rStyle", Some(run), _) => *run = self.styles.get(it.get("val")),
            ("t", ..) => (self.is_text, self.is_empty) = (true, false),
            ("tab", ..) => self.text("\t")?,
            ("noBreakHyphen", ..) => self.text("-")?,
            ("br" | "cr", ..) => self.builder.line_break()?,
            ("txbxContent", ..) => self.builder.open_box(),
            ("commentReference", ..) => self.builder.leave_out(Unseen::Comments),

            ("tbl", ..) => self.builder.close()?,
            ("tblStyle", ..) => {
                self.first_row = self.styles.get(it.get("val").map(|id| id + " first"))
            }
            ("tblLook", ..) if it.is("firstRow", "0") => self.first_row = TextFormat::default(),
            ("trPr", ..) => self.in_row_properties = true,
            ("tblHeader", ..) => self.builder.row()?.is_header = it.is_on(),
            ("gridBefore", ..) => self.builder.row()?.advance(it.number("val").unwrap_or(0)),
            ("tc", ..) => (_, self.span) = (self.builder.row()?, 1),
            ("gridSpan", ..) => self.span = it.number("val").unwrap_or(1),
            (_, Some(run), _) => change(run, name, it),
            _ => self.is_empty &= name != "vanish" || !it.is_on(),
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Fault> {
        match name {
            "pPr" => self.builder.start(self.format().role.unwrap_or_default())?,
            "p" => {
                self.paragraphs.pop();
                if std::mem::take(&mut self.is_empty) {
                    self.builder.line_break()?;
                }
                self.builder.start(TextRole::Paragraph)?;
            }
            "r" => self.run = None,
            "t" => self.is_text = false,
            "txbxContent" => self.builder.close_box()?,
            "trPr" => self.in_row_properties = false,
            "tc" => self.builder.row()?.advance(self.span),
            "tr" => (_, self.first_row) = (self.builder.end_row(1)?, TextFormat::default()),
            "tbl" => self.builder.close()?,
            _ => {}
        }
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<(), Fault> {
        self.format().show(text, &mut self.builder)
    }
}

fn named(style: &str) -> Option<TextRole> {
    let number = style.rsplit(' ').next().and_then(|last| last.parse::<u8>().ok());
    Some(match style.split(' ').next()? {
        "title" => TextRole::Heading(HeadingLevel::Title),
        "subtitle" => TextRole::Heading(HeadingLevel::Caption),
        "heading" => TextRole::Heading(HeadingLevel::Section(number?)),
        "toc" => TextRole::Contents,
        "list" if style != "list paragraph" => {
            TextRole::Item(number.unwrap_or(1).saturating_sub(1).into())
        }
        _ => return None,
    })
}

/// Gives a format one more property. A numbered heading is a heading.
fn change(format: &mut TextFormat, property: &str, it: &Attributes) {
    match (property, format.role.unwrap_or_default()) {
        ("b", _) => format.is_bold = Some(it.is_on()),
        ("u", _) => format.is_underlined = Some(it.is_on()),
        ("vanish", _) => format.is_hidden = Some(it.is_on()),
        ("strike", _) => format.is_struck = Some(it.is_on()),
        ("dstrike", _) if it.is_on() => format.is_struck = Some(true),
        ("sz", _) => format.points = it.number("val").map(|halves| halves as f32 / 2.0),
        (_, TextRole::Heading(_) | TextRole::Contents) => {}
        ("outlineLvl", _) if let Some(level @ 0..9) = it.number("val") => {
            format.role = Some(TextRole::Heading(HeadingLevel::Section(level as u8 + 1)));
        }
        ("numId", _) if it.is("val", "0") => format.role = Some(TextRole::Paragraph),
        ("numId", TextRole::Paragraph) => format.role = Some(TextRole::Item(0)),
        ("ilvl", _) => format.role = it.number("val").map(TextRole::Item),
        _ => {}
    }
}
