//! The bundled fonts, for the game to draw its letters with.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};

use super::outlines::outline;
use super::page::{Point, placed};
use super::png::path_of;
use super::typeset::{Fonts, Typesetter};

/// Those for early readers come first, as their I is no mere stroke and their letters are round.
static FONTS: LazyLock<Fonts> =
    LazyLock::new(|| Fonts::new(None, true).unwrap_or(Fonts(Vec::new())));

pub struct Letters(Typesetter<'static>);

impl Letters {
    pub fn new() -> Self {
        Self(Typesetter::new(&FONTS))
    }

    pub fn has(&self, letter: &str) -> bool {
        self.0.can_draw(letter)
    }

    /// A capital is 1 high, and stands on 0, with y running down.
    pub fn path(&self, text: &str, is_bold: bool) -> Option<Path> {
        let typesetter = if is_bold { self.0.bold() } else { &self.0 };
        let size = 1.0 / typesetter.line("H").ascent;
        let (glyphs, mut whole) = (typesetter.glyphs(&typesetter.line(text)), PathBuilder::new());
        for (glyph, Point { x, y }) in placed(&glyphs, Point::new(0.0, 0.0), size) {
            let place = Transform::from_translate(x, y).pre_scale(size, size);
            if let Some(path) = path_of(&outline(glyph, typesetter)) {
                whole.push_path(&path.transform(place)?);
            }
        }
        whole.finish()
    }
}
