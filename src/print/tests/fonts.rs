//! Which font a letter is taken from, and what happens if none has it.

use std::cell::RefCell;

use super::*;
use crate::puzzle::testing;

/// A letter that the bundled font lacks, and that the serif one has.
const SERIF_ONLY: char = '𝐴';

fn attempt(puzzle: Puzzle, fonts: FontSources, medium: Medium) -> Result<Files, PrintError> {
    unwatched(&[puzzle], &with_solution(), fonts, medium)
}

/// The serif font, with `value` written at `offset` in one of its tables.
fn altered(tag: &[u8; 4], offset: usize, value: u16) -> Vec<u8> {
    let mut font = dejavu::serif::regular().to_vec();
    let tables = skrifa::FontRef::new(&font).unwrap().table_directory.table_records();
    let start = tables.iter().find(|table| table.tag() == *tag).unwrap().offset() as usize;
    font[start + offset..][..2].copy_from_slice(&value.to_be_bytes());
    font
}

/// The family of each glyph of the title.
fn title_fonts(title: &str, sources: FontSources) -> Vec<String> {
    let puzzle = samples::tiny().titled(title);
    let (document, fonts) = compose(&[puzzle], &with_solution(), sources).unwrap();
    let Mark::Text(title) = &document.pages[0][0] else { panic!("the title comes first") };
    let glyphs = Typesetter::new(&fonts).glyphs(&title.line);
    glyphs.iter().map(|glyph| fonts.0[glyph.font].family.clone()).collect()
}

#[test]
fn a_missing_letter_is_an_error_that_names_it() {
    for &medium in MEDIA {
        let error =
            attempt(testing::puzzle("ねこ AB", "ねこ"), bundled_font(), medium).unwrap_err();
        assert_eq!(
            error.to_string(),
            "no font at hand has the letter こ (U+3053); leave it out, or name a font with --font FILE"
        );
    }
}

#[test]
fn a_system_font_without_the_letter_is_of_no_help() {
    for file in [dejavu::serif::regular(), b"not a font"] {
        let fonts = FontSources { user: None, system: &|_, _| Some((file.to_vec(), 0)) };
        let error = attempt(samples::tiny().titled("ね"), fonts, Medium::Svg).unwrap_err();
        assert_eq!(error, PrintError::MissingLetter("ね".into()));
    }
}

#[test]
fn the_system_is_asked_only_for_missing_letters_that_get_printed() {
    let asked = RefCell::new(Vec::new());
    let system = &|chars: &[char], _: &Language| {
        asked.borrow_mut().push(chars.to_vec());
        Some((dejavu::serif::regular().to_vec(), 0))
    };
    let mut unprinted_clue = samples::category("el-zoa", &crate::Options::default());
    unprinted_clue.words[0].entry = unprinted_clue.words[0].entry.clone().with_clue("ね");
    attempt(unprinted_clue, FontSources { user: None, system }, Medium::Svg).unwrap();
    assert!(asked.borrow().is_empty());

    let fonts = title_fonts(&format!("a {SERIF_ONLY}"), FontSources { user: None, system });
    assert_eq!(fonts, ["DejaVu Sans", "DejaVu Sans", "DejaVu Serif"]);
    assert_eq!(asked.into_inner(), [[SERIF_ONLY]]);
}

#[test]
fn the_users_font_comes_first_and_the_bundled_one_fills_in() {
    let serif = || FontSources { user: Some(dejavu::serif::regular().to_vec()), ..bundled_font() };
    assert_eq!(title_fonts("a א", serif()), ["DejaVu Serif", "DejaVu Serif", "DejaVu Sans"]);
}

#[test]
fn bold_is_a_bold_font_where_there_is_one_and_lower_case_has_a_font_of_its_own() {
    let first_glyphs = |options: SheetOptions, user: Option<&[u8]>| {
        let sources = FontSources { user: user.map(Vec::from), ..bundled_font() };
        let (document, fonts) = compose(&[samples::tiny()], &options, sources).unwrap();
        [0, 1].map(|mark| {
            let glyph = &Typesetter::new(&fonts).glyphs(document.pages[0][mark].lines()[0].0)[0];
            let font = &fonts.0[glyph.font];
            format!("{} {} {}", font.family, font.is_bold, glyph.is_thickened)
        })
    };
    let small = presented(|it| it.lower_case = true);
    assert_eq!(first_glyphs(small, None), ["Primer true false", "Primer false false"]);
    assert_eq!(first_glyphs(with_solution(), None)[0], "DejaVu Sans true false");
    let serif = Some(dejavu::serif::regular());
    assert_eq!(first_glyphs(with_solution(), serif)[0], "DejaVu Serif false true");
}

#[test]
fn a_file_that_is_no_whole_font_is_refused() {
    let font = dejavu::serif::regular();
    let no_units_per_em = altered(b"head", 18, 0);
    for file in [b"", &b"%PDF-1.7"[..], &font[..100], &font[..font.len() / 2], &no_units_per_em] {
        let fonts = FontSources { user: Some(file.to_vec()), ..bundled_font() };
        assert_eq!(attempt(samples::tiny(), fonts, Medium::Svg).unwrap_err(), PrintError::NotAFont);
    }
}

#[cfg(feature = "pdf")]
#[test]
fn a_font_that_forbids_embedding_gets_a_note() {
    let notes = |rights: u16| {
        let fonts = FontSources { user: Some(altered(b"OS/2", 8, rights)), ..bundled_font() };
        crate::notes::concat(&attempt(samples::tiny(), fonts, Medium::Pdf).unwrap().notes)
    };
    assert!(notes(2).starts_with("the font DejaVu Serif forbids embedding"));
    assert_eq!([0, 4, 8].map(notes), ["", "", ""]);
}
