//! Finds an installed font for letters that the bundled one lacks.

use std::{cmp::Reverse, sync::LazyLock};

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use skrifa::prelude::{FontRef, LocationRef, MetadataProvider, Size};

use crate::words::Language;

/// Scanning the font folders takes a while, so it is done once and only if it is needed.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// Parts of the names of plain families without serifs, on Linux, macOS and Windows.
const SANS: [&str; 10] = [
    "Sans",
    "Gothic",
    "Hei",
    "PingFang",
    "Meiryo",
    "Nirmala",
    "Leelawadee",
    "Kohinoor",
    "Segoe",
    "Arial",
];

/// Words in the names of families that draw Chinese characters as each region writes them.
const JAPANESE: &[&str] = &["JP", "Hiragino", "Yu", "Meiryo"];
const KOREAN: &[&str] = &["KR", "Malgun", "Neo"];
const CHINESE: &[&str] = &["SC", "CN", "YaHei"];
const CANTONESE: &[&str] = &["HK", "TC", "JhengHei"];

/// The installed face that has the most of `chars`, as the bytes of its file and its index there.
/// The choice does not depend on the order in which the system lists its fonts.
pub fn system_font(chars: &[char], language: &Language) -> Option<(Vec<u8>, u32)> {
    best_in(&INSTALLED, chars, language)
}

fn best_in(fonts: &Database, chars: &[char], language: &Language) -> Option<(Vec<u8>, u32)> {
    let region = region(chars, language);
    let mut faces: Vec<&FaceInfo> = fonts.faces().filter(|face| !is_placeholder(face)).collect();
    faces.sort_by_cached_key(|&face| rank(face, region));

    let mut best = None;
    let mut most = 0;
    for face in faces {
        let count = fonts.with_face_data(face.id, |data, index| coverage(data, index, chars));
        if let Some(count) = count.filter(|&count| count > most) {
            (best, most) = (Some(face.id), count);
        }
        if most == chars.len() {
            break;
        }
    }
    fonts.with_face_data(best?, |data, index| (data.to_vec(), index))
}

/// Orders faces from the one that suits a worksheet best.
fn rank<'a>(face: &'a FaceInfo, region: &[&str]) -> impl Ord + use<'a> {
    let names = || face.families.iter().map(|(name, _)| name.as_str());
    let is_plain = face.style == Style::Normal && face.stretch == Stretch::Normal;
    let is_regional = names().flat_map(str::split_whitespace).any(|word| region.contains(&word));
    let is_sans = names().any(|name| SANS.iter().any(|part| name.contains(part)));
    (
        Reverse((is_plain, is_regional, is_sans, !face.monospaced)),
        face.weight.0.abs_diff(Weight::NORMAL.0),
        // A longer name is mostly that of a variant, for user interfaces or for display.
        (face.post_script_name.len(), &face.post_script_name, face.index),
    )
}

/// Goes by the language, or if that does not tell, by the script.
fn region(chars: &[char], language: &Language) -> &'static [&'static str] {
    let has = |first: char, last: char| chars.iter().any(|c| (first..=last).contains(c));
    match language.tag() {
        "ja" | "jpn" => JAPANESE,
        "ko" | "kor" => KOREAN,
        "zh" | "zho" => CHINESE,
        "yue" => CANTONESE,
        _ if has('ぁ', 'ヿ') => JAPANESE,
        _ if has('가', '힣') => KOREAN,
        _ if has('一', '鿿') => CHINESE,
        _ => &[],
    }
}

/// The font of last resort has a box for every character.
fn is_placeholder(face: &FaceInfo) -> bool {
    face.post_script_name.contains("LastResort")
}

/// How many of `chars` the face has as outlines. The bitmaps of an emoji font cannot be printed.
fn coverage(data: &[u8], index: u32, chars: &[char]) -> usize {
    let Ok(font) = FontRef::from_index(data, index) else { return 0 };
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    let is_drawn = |glyph| metrics.bounds(glyph).is_some_and(|it| it.y_min < it.y_max);
    let charmap = font.charmap();
    let glyphs = chars.iter().filter_map(|&c| Some((c, charmap.map(c)?)));
    glyphs.filter(|&(c, glyph)| c.is_whitespace() || is_drawn(glyph)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(files: &[&'static [u8]], text: &str) -> Option<usize> {
        let mut fonts = Database::new();
        files.iter().for_each(|file| fonts.load_font_data(file.to_vec()));
        let chars: Vec<char> = text.chars().collect();
        let (chosen, _) = best_in(&fonts, &chars, &Language::default())?;
        files.iter().position(|file| *file == chosen)
    }

    #[test]
    fn a_regular_sans_face_is_preferred_in_any_order() {
        use dejavu::{sans, sans_mono, serif};
        let mut files = [
            sans::regular(),
            sans::bold(),
            sans::oblique(),
            sans_mono::regular(),
            serif::regular(),
        ];
        assert_eq!(choice(&files, "abc"), Some(0));
        files.reverse();
        assert_eq!(choice(&files, "abc"), Some(4));
    }

    #[test]
    fn the_face_with_the_most_letters_wins_and_one_with_none_never_does() {
        let files = [dejavu::sans_mono::regular(), dejavu::sans::bold()];
        assert_eq!(choice(&files, "aאあ"), Some(1));
        assert_eq!(choice(&files, "あ"), None);
    }

    #[test]
    fn the_language_picks_the_region_before_the_script_does() {
        let region = |chars, tag: &str| region(chars, &tag.parse().unwrap());
        assert_eq!(region(&['直'], "ja"), JAPANESE);
        assert_eq!(region(&['直'], "und"), CHINESE);
        assert_eq!(region(&['直', 'す'], "und"), JAPANESE);
    }
}
