//! What the writers write, and that the files of the first release are still read.

use super::*;
use crate::content::{Listing, Presentation};

macro_rules! frozen {
    ($extension:literal) => {
        include_str!(concat!("../../../tests/fixtures/frozen/puzzle-v1.", $extension))
    };
}

#[test]
fn files_of_version_1_are_read_for_ever() {
    assert_eq!(from_code(frozen!("code")), Ok(picnic()));
    assert_eq!(load(frozen!("json")).unwrap().value, picnic());
    let start = "Picnic, \"al fresco\" | .CAFÉ. ICETEA YUMMYN PIEXQT .BUNZ. | ";
    let clued = "Iced, ice tea=Cold, with lemon, café==coffee, PIE, Bun";
    assert_eq!(summary(load(frozen!("csv"))), format!("{start}{clued}"));
    assert_eq!(summary(load(frozen!("txt"))), format!("{start}Bun, café, Iced, ice tea, PIE"));
}

#[test]
fn json_has_only_the_promised_fields_unless_there_is_more_to_say() {
    let mut puzzle = testing::puzzle("OHIO XKE.", "Ohio").titled("States");
    insta::assert_snapshot!(written(|out| write_json(&puzzle, out)));
    puzzle.words[0].more_places = 7;
    assert!(written(|out| write_json(&puzzle, out)).ends_with("}],\"more_places\":7}]}\n"));
}

#[test]
fn csv_is_rectangular_and_holds_no_formula() {
    insta::assert_snapshot!(written(|out| write_csv(&picnic(), out)));
}

#[test]
fn text_lists_the_words_in_order_and_outlines_the_answers() {
    let options = TextOptions { solution: Solution::Outline, ..TextOptions::default() };
    insta::assert_snapshot!(written(|out| write_text(&picnic(), &options, out)));
}

#[test]
fn text_can_have_clues_lower_case_its_own_order_and_only_the_answers() {
    let options = TextOptions {
        solution: Solution::Letters,
        presentation: Presentation {
            listing: Listing::Clues,
            lower_case: true,
            own_order: true,
            ..Presentation::default()
        },
    };
    let text = written(|out| write_text(&picnic(), &options, out));
    let note = "file, line 12: clues stand in place of their words, which cannot be read";
    assert_eq!(load(&text).unwrap().notes, [note]);
    insta::assert_snapshot!(text);
}
