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
fn csv_holds_no_formula_wherever_a_spreadsheet_splits_it() {
    for text in
        ["ox;=1+1", "ox; +1;-2;@A1", "ox;\"=1+1", "ox\t=1+1", "ox\r\n=1+1", "=ox;=1", "ox;'=1"]
    {
        let entry = Entry::new(text).unwrap().with_clue(text);
        let puzzle = Puzzle::new(picnic().grid, [entry.clone()]).titled(text);
        let csv = written(|out| write_csv(&puzzle, out));
        for cell in csv.split([',', ';', '\t', '\r', '\n']) {
            assert!(
                !cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']),
                "{csv}"
            );
        }
        let read = load(&csv).unwrap().value;
        assert_eq!((read.title(), read.words[0].entry()), (puzzle.title(), &entry));
    }
}

#[test]
fn a_stored_puzzle_keeps_a_clue_that_is_too_long_for_a_new_one() {
    let (mut puzzle, clue) = (picnic(), "é".repeat(5000));
    puzzle.words[0].entry = puzzle.words[0].entry.clone().with_clue(&clue);
    let (json, csv) =
        (written(|out| write_json(&puzzle, out)), written(|out| write_csv(&puzzle, out)));
    for stored in [json, csv, to_code(&puzzle)] {
        assert_eq!(load(&stored).unwrap().value.words[0].entry.clue(), Some(&*clue));
    }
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
    let note = r#"file, line 12: 2 entries left out, as each is a clue in place of its word: "[?] Cold, with lemon (3,3)", "[?] =coffee (4)""#;
    assert_eq!(load(&text).unwrap().notes, [note]);
    insta::assert_snapshot!(text);
}
