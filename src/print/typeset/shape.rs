//! One line of text as glyphs: split by direction, font and script, and then shaped.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustybuzz::ttf_parser::{GlyphId, Rect, Tag};
use rustybuzz::{Direction, Face, Feature, GlyphBuffer, Script, ShapePlan, UnicodeBuffer, script};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::ScriptExtension;
use unicode_segmentation::UnicodeSegmentation;

use super::{Flow, Glyph, Line, fonts::can_draw};

/// A font as a typesetter uses it, with what is slow to find out about it.
pub struct Typeface<'f> {
    font: usize,
    face: Face<'f>,
    is_traced: bool,
    /// By script, and by whether it is set from the right.
    plans: RefCell<BTreeMap<(Script, bool), ShapePlan>>,
    inks: RefCell<BTreeMap<GlyphId, Option<Rect>>>,
}

impl<'f> Typeface<'f> {
    pub fn new(font: usize, face: Face<'f>, is_traced: bool) -> Self {
        Self { font, face, is_traced, plans: RefCell::default(), inks: RefCell::default() }
    }

    fn ink(&self, glyph: GlyphId) -> Option<Rect> {
        *self.inks.borrow_mut().entry(glyph).or_insert_with(|| self.face.glyph_bounding_box(glyph))
    }

    fn shape(&self, text: &str, is_rtl: bool) -> GlyphBuffer {
        let direction = if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let (script, mut plans) = (buffer.script(), self.plans.borrow_mut());
        let plan = plans.entry((script, is_rtl)).or_insert_with(|| {
            // A child who looks for F and I should see both in the list. Arabic needs its ligatures.
            let ligatures = Feature::new(Tag::from_bytes(b"liga"), is_rtl.into(), ..);
            let script = (script != script::UNKNOWN).then_some(script);
            ShapePlan::new(&self.face, direction, script, None, &[ligatures])
        });
        rustybuzz::shape_with_plan(&self.face, plan, buffer)
    }
}

/// A stretch of a line that is in one font and one script.
struct Run {
    bytes: Range<usize>,
    font: usize,
    scripts: ScriptExtension,
}

/// Shapes `text`. Letters that none of the faces has are left out, and added to `missing`.
pub fn line(
    text: &str,
    flow: Flow,
    faces: &[Typeface],
    missing: &mut BTreeSet<String>,
) -> (Line, Vec<Glyph>) {
    let mut line = Line { text: text.to_owned(), flow, ..Line::default() };
    let mut glyphs = Vec::new();
    if text.is_empty() {
        return (line, glyphs);
    }
    let base = if flow == Flow::RightToLeft { Level::rtl() } else { Level::ltr() };
    let (levels, stretches) = ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
    for stretch in stretches {
        let is_rtl = levels[stretch.start].is_rtl();
        let mut runs = runs(text, stretch, faces, missing);
        if is_rtl {
            runs.reverse();
        }
        for run in runs {
            append(&mut line, &mut glyphs, &run, &faces[run.font], is_rtl);
        }
    }
    (line, glyphs)
}

/// Splits part of `text` into runs, in reading order. A word stays in one font if any has all of
/// it, so that its letters match and join. Otherwise each letter takes the first font that has it.
fn runs(
    text: &str,
    bytes: Range<usize>,
    faces: &[Typeface],
    missing: &mut BTreeSet<String>,
) -> Vec<Run> {
    let font_for = |text| faces.iter().position(|it| can_draw(&it.face, text, |id| it.ink(id)));
    let mut runs: Vec<Run> = Vec::new();
    let mut end = bytes.start;
    for word in text[bytes].split_word_bounds() {
        let word_font = font_for(word);
        for letter in word.graphemes(true) {
            let start = end;
            end += letter.len();
            let Some(font) = word_font.or_else(|| font_for(letter)) else {
                missing.insert(letter.to_owned());
                continue;
            };
            let scripts = ScriptExtension::for_str(letter);
            let goes_on = |run: &&mut Run| {
                (run.font, run.bytes.end) == (font, start)
                    && !run.scripts.intersection(scripts).is_empty()
            };
            match runs.last_mut().filter(goes_on) {
                Some(run) => {
                    run.bytes.end = end;
                    run.scripts.intersect_with(scripts);
                }
                None => runs.push(Run { bytes: start..end, font, scripts }),
            }
        }
    }
    runs
}

/// Shapes a run, and adds it to the right of the line.
fn append(line: &mut Line, glyphs: &mut Vec<Glyph>, run: &Run, typeface: &Typeface, is_rtl: bool) {
    let face = &typeface.face;
    let shaped = typeface.shape(&line.text[run.bytes.clone()], is_rtl);

    let start_of = |info: &rustybuzz::GlyphInfo| run.bytes.start + info.cluster as usize;
    let starts: BTreeSet<usize> = shaped.glyph_infos().iter().map(start_of).collect();
    let ems = |units: i32| units as f32 / face.units_per_em() as f32;
    for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        let start = start_of(info);
        let glyph = Glyph {
            font: typeface.font,
            is_traced: typeface.is_traced,
            id: info.glyph_id as u16,
            advance: ems(position.x_advance),
            offset: (ems(position.x_offset), ems(position.y_offset)),
            cluster: start..starts.range(start + 1..).next().map_or(run.bytes.end, |&next| next),
        };
        if let Some(ink) = typeface.ink(GlyphId(glyph.id)) {
            line.ascent = line.ascent.max(ems(ink.y_max.into()) + glyph.offset.1);
            line.descent = line.descent.max(-ems(ink.y_min.into()) - glyph.offset.1);
        }
        line.width += glyph.advance;
        glyphs.push(glyph);
    }
}

#[cfg(test)]
mod tests {
    use crate::print::typeset::{Fonts, Typesetter};

    /// The text of each glyph, from left to right.
    fn as_seen(text: &str) -> String {
        let fonts = Fonts::new(None, false).unwrap();
        let typesetter = Typesetter::new(&fonts);
        let glyphs = typesetter.glyphs(&typesetter.line(text));
        let clusters: Vec<_> = glyphs.iter().map(|it| &text[it.cluster.clone()]).collect();
        clusters.join("|")
    }

    #[test]
    fn right_to_left_words_are_turned_and_numbers_are_not() {
        assert_eq!(as_seen("אב 12"), "1|2| |ב|א");
        assert_eq!(as_seen("a אב b"), "a| |ב|א| |b");
    }

    #[test]
    fn latin_letters_stay_apart_and_arabic_ones_join() {
        assert_eq!(as_seen("fig"), "f|i|g");
        assert_eq!(as_seen("لا"), "لا");
    }

    #[test]
    fn a_mark_stays_with_its_letter() {
        assert_eq!(as_seen("q\u{301}a"), "q\u{301}|q\u{301}|a");
    }
}
