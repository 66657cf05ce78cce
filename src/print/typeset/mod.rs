//! Text as glyphs, in fonts that have them.
//!
//! - [`face`]: what is read from one font
//! - [`fonts`]: which fonts a document uses
//! - [`shape`]: one line of text as glyphs
//! - [`wrap`]: longer text as lines
//!
//! Lengths here are in ems, so that a line is shaped once and used at any size.

mod face;
mod fonts;
mod shape;
mod wrap;

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use compact_str::CompactString;
use face::Face;
#[cfg(feature = "pdf")]
pub use face::REGULAR_WEIGHT;
pub use fonts::{Font, FontSources, Fonts};
pub use shape::{ShapedGlyph, ShapedLine};
pub use wrap::words_of;

use crate::words::Flow;

/// In bytes. No paper has room for a line of so much text, so no more is ever shaped at once.
const LONGEST_LINE: usize = 16_384;

/// The lines that a typesetter remembers have about this many bytes of text in all.
const REMEMBERED: usize = 500_000;
/// What a line costs besides its glyphs, counted in the same way.
const LINE_OVERHEAD: usize = 6;

type Shaped = (Rc<ShapedLine>, Rc<[ShapedGlyph]>);

/// Which way a paragraph is read.
pub fn flow_of(text: &str) -> Flow {
    match unicode_bidi::get_base_direction(text) {
        unicode_bidi::Direction::Rtl => Flow::RightToLeft,
        _ => Flow::LeftToRight,
    }
}

/// Shapes text, and remembers recent results, since a book repeats the same letters and words.
pub struct Typesetter<'f> {
    #[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only a PDF holds font files"))]
    pub fonts: &'f Fonts,
    pub faces: Vec<Face<'f>>,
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
        let with = |bold| {
            let (lines, remembered, widths, missing) = Default::default();
            Self { fonts, faces: fonts.faces(), bold, lines, remembered, widths, missing }
        };
        with(Some(Box::new(with(None))))
    }

    pub fn bold(&self) -> &Self {
        self.bold.as_deref().unwrap_or(self)
    }

    /// Whether one of the fonts for regular text has all of it.
    pub fn can_draw(&self, text: &str) -> bool {
        self.faces.iter().any(|face| !face.is_bold && face.can_draw(text))
    }

    /// `text` as one line.
    pub fn line(&self, text: &str) -> Rc<ShapedLine> {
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
    pub fn line_flowing(&self, text: &str, flow: Flow) -> Rc<ShapedLine> {
        self.shaped(text, flow).0
    }

    /// From left to right, whichever way the line is read.
    pub fn glyphs(&self, line: &ShapedLine) -> Rc<[ShapedGlyph]> {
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
        let is_bold = self.bold.is_none();
        let mut line = ShapedLine { text: text.to_owned(), flow, is_bold, ..ShapedLine::default() };
        let glyphs = shape::measure(&mut line, &self.faces, &mut self.missing.borrow_mut());
        let shaped = (Rc::new(line), Rc::from(glyphs));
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
