//! One line of text as glyphs: split by direction, font and script, and then shaped.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::ScriptExtension;
use unicode_segmentation::UnicodeSegmentation;

use super::face::Face;
use crate::words::Flow;

/// A line of text that has been measured. Its glyphs would take forty times the room of its text,
/// so they are made again when it is drawn.
#[derive(Debug, Default)]
pub struct ShapedLine {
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
pub struct ShapedGlyph {
    /// The font's position among the document's fonts.
    pub font: usize,
    pub id: u16,
    pub advance: f32,
    /// How far the glyph is moved to the right, and up.
    pub offset: (f32, f32),
    /// The bytes of the line's text that it stands for.
    #[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only a PDF maps glyphs to text"))]
    pub cluster: Range<usize>,
    /// Whether it is to be bold in a font that is not, and so is thickened with a pen.
    pub is_thickened: bool,
}

impl ShapedGlyph {
    /// The width of that pen.
    pub const THICKENING: f32 = 0.035;
}

/// A stretch of a line that is in one font and one script.
struct Segment {
    bytes: Range<usize>,
    font: usize,
    scripts: ScriptExtension,
}

/// Shapes a line, and fills in its size. Letters that none of the faces has are left out, and
/// added to `missing`.
pub fn measure(
    line: &mut ShapedLine,
    faces: &[Face],
    missing: &mut BTreeSet<String>,
) -> Vec<ShapedGlyph> {
    let (text, mut glyphs) = (&line.text, Vec::new());
    if text.is_empty() {
        return glyphs;
    }
    let base = if line.flow == Flow::RightToLeft { Level::rtl() } else { Level::ltr() };
    let (levels, stretches) = ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
    for stretch in stretches {
        let is_rtl = levels[stretch.start].is_rtl();
        let mut segments = segments(line, stretch, faces, missing);
        if is_rtl {
            segments.reverse();
        }
        for segment in segments {
            append(line, &mut glyphs, &segment, &faces[segment.font], is_rtl);
        }
    }
    glyphs
}

/// Splits part of a line into segments, in reading order. A word stays in one font if any has all of
/// it, so that its letters match and join. Otherwise each letter takes the first font that has it.
fn segments(
    line: &ShapedLine,
    bytes: Range<usize>,
    faces: &[Face],
    missing: &mut BTreeSet<String>,
) -> Vec<Segment> {
    let font_for =
        |text| faces.iter().position(|it| (line.is_bold || !it.is_bold) && it.can_draw(text));
    let mut segments: Vec<Segment> = Vec::new();
    let mut end = bytes.start;
    for word in line.text[bytes].split_word_bounds() {
        let word_font = font_for(word);
        for letter in word.graphemes(true) {
            let start = end;
            end += letter.len();
            let Some(font) = word_font.or_else(|| font_for(letter)) else {
                missing.insert(letter.to_owned());
                continue;
            };
            let scripts = ScriptExtension::for_str(letter);
            let goes_on = |segment: &&mut Segment| {
                (segment.font, segment.bytes.end) == (font, start)
                    && !segment.scripts.intersection(scripts).is_empty()
            };
            match segments.last_mut().filter(goes_on) {
                Some(segment) => {
                    segment.bytes.end = end;
                    segment.scripts.intersect_with(scripts);
                }
                None => segments.push(Segment { bytes: start..end, font, scripts }),
            }
        }
    }
    segments
}

/// Shapes a segment, and adds it to the right of the line.
fn append(
    line: &mut ShapedLine,
    glyphs: &mut Vec<ShapedGlyph>,
    segment: &Segment,
    face: &Face,
    is_rtl: bool,
) {
    let shaped = face.shape(&line.text[segment.bytes.clone()], is_rtl);

    let start_of = |info: &harfrust::GlyphInfo| segment.bytes.start + info.cluster as usize;
    let starts: BTreeSet<usize> = shaped.glyph_infos().iter().map(start_of).collect();
    let ems = |units: i32| units as f32 / face.units_per_em;
    for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        let start = start_of(info);
        let glyph = ShapedGlyph {
            font: segment.font,
            is_thickened: line.is_bold && !face.is_bold,
            id: info.glyph_id as u16,
            advance: ems(position.x_advance),
            offset: (ems(position.x_offset), ems(position.y_offset)),
            cluster: start
                ..starts.range(start + 1..).next().map_or(segment.bytes.end, |&next| next),
        };
        if let Some(bounds) = face.bounds(glyph.id.into()) {
            line.ascent = line.ascent.max(bounds.y_max / face.units_per_em + glyph.offset.1);
            line.descent = line.descent.max(-bounds.y_min / face.units_per_em - glyph.offset.1);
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
