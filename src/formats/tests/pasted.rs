//! Puzzles as they come when a web page is copied.

use super::layouts::{PLAIN, ROWS};
use super::{read_page as read, *};

/// The rows with `between` among their letters, each followed by its own `beside`.
fn rows(between: &str, gap: &str, beside: &[&str]) -> String {
    let row = |(index, row): (usize, &&str)| {
        let cells = row.chars().map(String::from).collect::<Vec<_>>().join(between);
        format!("{cells}{gap}{}\n", beside.get(index).unwrap_or(&""))
    };
    ROWS.iter().enumerate().map(row).collect()
}

#[test]
fn words_may_stand_beside_the_grid() {
    let words = ["TRICK", "OR", "TREAT"];
    let texts = [
        rows(" ", "    ", &words),
        rows(" ", "    ", &["Words:", "1. TRICK", "2. OR", "3. TREAT"]),
        rows(" ", "    ", &["TRICK", "OR"]) + "\nTREAT",
        rows("\t", "\t\t", &words),
        rows("\t", "\t", &words),
        rows(",", ",,", &words),
        rows("", "   ", &words),
    ];
    check(&texts.each_ref().map(|text| (text.as_str(), PLAIN)), read);
}

#[test]
fn words_beside_the_grid_do_not_hide_a_ragged_row() {
    let text = rows(" ", "    ", &["TRICK", "OR", "TREAT"]).replace("Z C", "Z");
    assert!(read(&text).starts_with("file, line 2: the row has 4 cells"), "{}", read(&text));
}

#[test]
fn one_letter_a_line_is_folded_to_hold_the_words() {
    let (column, words) = (rows("\n", "", &[]), "TRICK\nOR\nTREAT");
    let loaded = load(&format!("{column}{words}"));
    let note = "file: the letters are one a line; read as 5 rows of 5";
    assert_eq!(loaded.as_ref().unwrap().notes, [note]);
    assert_eq!(summary(loaded), PLAIN);
    assert_eq!(summary(read_puzzle(file(&column), Some(file(words)), &Default::default())), PLAIN);
}

#[test]
fn a_column_that_folds_in_two_ways_is_refused() {
    let column: String = "ABCDEFGHIJKL".chars().flat_map(|letter| [letter, '\n']).collect();
    assert!(read(&format!("{column}\nAE")).contains("several widths (3, 4)"));
}

#[test]
fn the_menu_and_the_foot_of_a_page_are_neither_title_nor_words() {
    let grid = rows(" ", "", &[]);
    let foot = "Play more of these at https://example.org/1\nwww.example.org\n© 2020 Example";
    let page = format!("Start | Games | Help\n\nSpook\n\n{grid}\nTRICK\nOR\nTREAT\n\n{foot}");
    assert_eq!(read(&page), format!("Spook {PLAIN}"));
}

#[test]
fn the_grid_tells_labelled_words_from_clues() {
    let grid = rows(" ", "", &[]);
    assert_eq!(read(&format!("{grid}\nSpooky: TRICK, OR and TREAT.")), PLAIN);
    assert_eq!(read(&format!("Find these words: TRICK, OR and TREAT.\n\n{grid}")), PLAIN);
}

#[test]
fn a_bottom_row_that_may_be_an_absent_word_is_pointed_out() {
    let notes = load(&format!("{}GHOST\nOR\nTRICK\n", rows("", "", &[]))).unwrap().notes;
    assert_eq!(notes, ["file, line 6: read as a row; if it is a word, put a blank line above it"]);
}

#[test]
fn a_row_that_text_parts_from_the_grid_is_pointed_out() {
    let page = format!("Spook\nQ W E R T\nPage 2\n\n{}\nTRICK", rows(" ", "", &[]));
    let note = "file, line 2: not read as a row; if it is one, move it next to the others";
    assert_eq!(load(&page).unwrap().notes, [note]);
}

#[test]
fn flash_cards_keep_their_settings_in_a_code_fence() {
    let cards = "```\n#separator:tab\n#guid column:1\nx7\tcat\tpet\n```";
    assert_eq!(super::titles::read(cards), "| cat=pet |");
}
