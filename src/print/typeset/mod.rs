//! Text as glyphs, in fonts that have them.
//!
//! - [`fonts`]: which fonts a document uses
//! - [`shape`]: one line of text as glyphs
//! - [`wrap`]: longer text as lines
//! - [`outlines`]: glyphs as paths
//!
//! Lengths here are in ems, so that a line is shaped once and used at any size.

mod fonts;
mod outlines;
mod shape;
mod wrap;

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeSet, HashMap},
    ops::Range,
    rc::Rc,
};

use compact_str::CompactString;
pub use fonts::{Font, FontSources, Fonts};
pub use outlines::Outlines;
use shape::Typeface;

use crate::words::Flow;

/// A line of text that has been measured. Its glyphs would take forty times the room of its text,
/// so they are [made again](Typesetter::glyphs) when it is drawn.
#[derive(Debug, Default)]
pub struct Line {
    pub text: String,
    pub flow: Flow,
    pub is_bold: bool,
    pub width: f32,
    /// How far the ink reaches above the baseline.
    pub ascent: f32,
    /// How far the ink reaches below the baseline.
    pub descent: f32,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    /// The font's position among the document's [`Fonts`].
    pub font: usize,
    pub id: u16,
    pub advance: f32,
    /// How far the glyph is moved to the right, and up.
    pub offset: (f32, f32),
    /// The bytes of the line's text that it stands for.
    #[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only a PDF maps glyphs to text"))]
    pub cluster: Range<usize>,
    /// Whether it is to be bold in a font that is not, and so is thickened with a pen.
    pub is_traced: bool,
}

impl Glyph {
    /// The width of that pen.
    pub const TRACING: f32 = 0.035;
}

/// In bytes. No paper has room for a line of so much text, so no more is ever shaped at once.
const LONGEST_LINE: usize = 16_384;

/// The lines that a typesetter remembers have about this many bytes of text in all.
const REMEMBERED: usize = 500_000;
/// What a line costs besides its glyphs, counted in the same way.
const LINE_OVERHEAD: usize = 6;

type Shaped = (Rc<Line>, Rc<[Glyph]>);

/// Which way a paragraph is read.
pub fn flow_of(text: &str) -> Flow {
    match unicode_bidi::get_base_direction(text) {
        unicode_bidi::Direction::Rtl => Flow::RightToLeft,
        _ => Flow::LeftToRight,
    }
}

/// Shapes text, and remembers recent results, since a book repeats the same letters and words.
pub struct Typesetter<'f> {
    pub fonts: &'f Fonts,
    faces: Vec<Typeface<'f>>,
    /// The same for bold text, unless this is that one.
    bold: Option<Box<Self>>,
    /// One store for each [`Flow`].
    lines: [RefCell<HashMap<String, Shaped>>; 2],
    remembered: Cell<usize>,
    /// These are small, and are asked for at every size that is tried, so all are kept.
    widths: RefCell<HashMap<CompactString, f32>>,
    missing: RefCell<BTreeSet<String>>,
}

impl<'f> Typesetter<'f> {
    pub fn new(fonts: &'f Fonts) -> Self {
        let bold = Some(Box::new(Self::of_weight(fonts, true)));
        Self { bold, ..Self::of_weight(fonts, false) }
    }

    fn of_weight(fonts: &'f Fonts, is_bold: bool) -> Self {
        let all = fonts.0.iter().zip(fonts.faces()).enumerate();
        let faces = all
            .filter(|(_, (it, _))| is_bold || !it.is_bold)
            .map(|(font, (it, face))| Typeface::new(font, face, is_bold && !it.is_bold))
            .collect();
        let (lines, remembered, widths, missing) = Default::default();
        Self { fonts, faces, bold: None, lines, remembered, widths, missing }
    }

    pub fn bold(&self) -> &Self {
        self.bold.as_deref().unwrap_or(self)
    }

    /// `text` as one line.
    pub fn line(&self, text: &str) -> Rc<Line> {
        self.line_flowing(text, flow_of(text))
    }

    /// How wide `text` would be as one line.
    pub fn width(&self, text: &str) -> f32 {
        if text.len() > LONGEST_LINE {
            return f32::INFINITY;
        }
        let mut widths = self.widths.borrow_mut();
        match widths.get(text) {
            Some(&width) => width,
            None => *widths.entry(text.into()).or_insert(self.line(text).width),
        }
    }

    /// One line of a paragraph, which is read the way of the whole, whatever its own first word is.
    pub fn line_flowing(&self, text: &str, flow: Flow) -> Rc<Line> {
        self.shaped(text, flow).0
    }

    /// From left to right, whichever way the line is read.
    pub fn glyphs(&self, line: &Line) -> Rc<[Glyph]> {
        if line.is_bold { self.bold() } else { self }.shaped(&line.text, line.flow).1
    }

    fn shaped(&self, text: &str, flow: Flow) -> Shaped {
        let text = &text[..text.floor_char_boundary(LONGEST_LINE)];
        let lines = &self.lines[flow as usize];
        if let Some(shaped) = lines.borrow().get(text) {
            return shaped.clone();
        }
        if self.remembered.get() > REMEMBERED {
            self.remembered.set(0);
            self.lines.iter().for_each(|lines| lines.borrow_mut().clear());
        }
        self.remembered.update(|bytes| bytes + text.len() + LINE_OVERHEAD);
        let (line, glyphs) = shape::line(text, flow, &self.faces, &mut self.missing.borrow_mut());
        let shaped = (Rc::new(Line { is_bold: self.bold.is_none(), ..line }), Rc::from(glyphs));
        lines.borrow_mut().insert(text.to_owned(), shaped.clone());
        shaped
    }

    /// The letters that were left out of their lines because no font has them, sorted.
    pub fn into_missing(self) -> Vec<String> {
        let mut missing = self.missing.into_inner();
        missing.extend(self.bold.into_iter().flat_map(|bold| bold.into_missing()));
        missing.into_iter().collect()
    }
}
