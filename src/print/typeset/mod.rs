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
    cell::RefCell,
    collections::{BTreeSet, HashMap},
    ops::Range,
    rc::Rc,
};

pub use fonts::{Font, FontSources, Fonts};
pub use outlines::Outlines;
use rustybuzz::Face;

use crate::words::Flow;

/// A line of text, ready to draw.
#[derive(Debug, Default)]
pub struct Line {
    pub text: String,
    pub flow: Flow,
    /// From left to right, whichever way the text is read.
    pub glyphs: Vec<Glyph>,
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

/// A font as a typesetter uses it.
struct Typeface<'f> {
    font: usize,
    face: Face<'f>,
    is_traced: bool,
}

/// Which way a paragraph is read.
fn flow_of(text: &str) -> Flow {
    match unicode_bidi::get_base_direction(text) {
        unicode_bidi::Direction::Rtl => Flow::RightToLeft,
        _ => Flow::LeftToRight,
    }
}

/// Shapes text, and remembers the result, since a book repeats the same letters and words.
pub struct Typesetter<'f> {
    faces: Vec<Typeface<'f>>,
    /// The same for bold text, unless this is that one.
    bold: Option<Box<Self>>,
    /// One store for each [`Flow`].
    lines: [RefCell<HashMap<String, Rc<Line>>>; 2],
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
            .map(|(font, (it, face))| Typeface { font, face, is_traced: is_bold && !it.is_bold })
            .collect();
        Self { faces, bold: None, lines: Default::default(), missing: RefCell::default() }
    }

    pub fn bold(&self) -> &Self {
        self.bold.as_deref().unwrap_or(self)
    }

    /// `text` as one line, however long.
    pub fn line(&self, text: &str) -> Rc<Line> {
        self.line_flowing(text, flow_of(text))
    }

    fn line_flowing(&self, text: &str, flow: Flow) -> Rc<Line> {
        let mut lines = self.lines[flow as usize].borrow_mut();
        if let Some(line) = lines.get(text) {
            return Rc::clone(line);
        }
        let line = Rc::new(shape::line(text, flow, &self.faces, &mut self.missing.borrow_mut()));
        lines.insert(text.to_owned(), Rc::clone(&line));
        line
    }

    /// The letters that were left out of their lines because no font has them, sorted.
    pub fn into_missing(self) -> Vec<String> {
        let mut missing = self.missing.into_inner();
        missing.extend(self.bold.into_iter().flat_map(|bold| bold.into_missing()));
        missing.into_iter().collect()
    }
}
