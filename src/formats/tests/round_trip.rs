//! Whatever is written reads back the same.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::content::{Listing, Presentation};
use crate::words::{Wording, merge_duplicates};

const ALPHABETS: [&str; 6] =
    ["A B C D E X", "A B . .", "0 1 2 3 9", "É Ж Σ İ ẞ A .", "さ く ら が .", "न म स्ते"];

/// Texts that could be taken for something else.
#[rustfmt::skip]
const AWKWARD: [&str; 24] = [
    "Washington, D.C.", "1. Mai", "A B", "12", "5x5", "Answer key", "Words to find:", "Word", "#tag",
    "=SUM(A1)", "'=AB", "-ism", "cat - dog", "say \"hi\"", "a;b", "<b>bold</b>", "[ ] box", "Title: x",
    "Find the words.", "{\"ab\"}", "WS1-abc", "Solution", "xy;=1+1", "xy; '-ing",
];

fn text(letters: Vec<&'static str>) -> impl Strategy<Value = String> {
    let word = vec(select(letters), 2..6).prop_map(|letters| letters.concat());
    prop_oneof![word, select(&AWKWARD[..]).prop_map(String::from)]
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let parts = (select(&ALPHABETS[..]), 1..7usize, 1..7usize).prop_flat_map(
        |(alphabet, width, height)| {
            let letters: Vec<&str> = alphabet.split(' ').collect();
            let maybe = || prop_oneof![Just(String::new()), text(letters.clone())];
            let rows =
                vec(vec(select(letters.clone()), width).prop_map(|row| row.concat()), height);
            (maybe(), rows, vec((text(letters.clone()), maybe()), 1..6))
        },
    );
    parts.prop_filter_map("a puzzle has letters and words", |(title, rows, words)| {
        let entries =
            words.iter().flat_map(|(text, clue)| Entry::new(text).map(|it| it.with_clue(clue)));
        let entries = merge_duplicates(&entries.collect::<Vec<_>>());
        let rows = Some(rows.join(" "))
            .filter(|rows| rows.contains(char::is_alphanumeric) && !entries.is_empty())?;
        let mut puzzle = Puzzle::new(testing::unsolved(&rows, "").grid, entries).titled(&title);
        let unsolved = puzzle.words.clone();
        puzzle.solve();
        // Solving may respell a word, which text and CSV would not keep.
        let is_as_written = puzzle.words.iter().zip(unsolved).all(|(a, b)| a.entry == b.entry);
        // A file keeps a word's own place or trail, and solving finds the others again.
        for word in &mut puzzle.words {
            word.places.truncate(1);
            word.trails.truncate(1);
        }
        is_as_written.then_some(puzzle)
    })
}

fn summary_of(puzzle: Puzzle) -> String {
    summary(Ok(Noted { value: puzzle, notes: Vec::new() }))
}

#[test]
fn a_word_that_is_one_of_our_labels_is_still_a_word() {
    let list = read_words("file", b"Haus: house\nAufgabe: task\nKuh: cow\n");
    assert_eq!(list.unwrap().value[1].text(), "Aufgabe");
}

#[test]
fn every_instruction_in_every_language_reads_back_without_a_note() {
    let straight = crate::Options {
        secret: Some("Cupid".into()),
        message: Some("Bravo".into()),
        ..crate::Options::default().count(6)
    };
    for options in [straight, crate::Options::default().trails(true)] {
        let generator = crate::Generator::for_category("fruits", &options).unwrap();
        let mut puzzle = generator.generate(1).unwrap();
        let words = |puzzle: &Puzzle| {
            puzzle.words.iter().map(|word| word.entry.text().to_owned()).collect::<Vec<_>>()
        };
        for (tag, _) in Wording::all() {
            puzzle.language = tag.parse().unwrap();
            let presentation = Presentation { own_order: true, ..Presentation::default() };
            let options = TextOptions { solution: Solution::Outline, presentation };
            let read = load(&written(|out| write_text(&puzzle, &options, out))).unwrap();
            assert_eq!((words(&read.value), read.notes), (words(&puzzle), vec![]), "{tag}");
        }
    }
}

proptest! {
    #![proptest_config(crate::puzzle::testing::seeded(3000))]

    #[test]
    fn codes_and_json_keep_everything(puzzle in puzzles()) {
        prop_assert_eq!(&from_code(&to_code(&puzzle))?, &puzzle);
        prop_assert_eq!(&load(&written(|out| write_json(&puzzle, out)))?.value, &puzzle);
    }
}

proptest! {
    #![proptest_config(crate::puzzle::testing::seeded(500))]

    #[test]
    fn csv_keeps_the_title_grid_words_and_clues(puzzle in puzzles()) {
        let csv = written(|out| write_csv(&puzzle, out));
        prop_assert_eq!(summary(load(&csv)), summary_of(puzzle), "\n{}", csv);
    }

    #[test]
    fn text_in_any_language_keeps_the_title_grid_and_words(
        mut puzzle in puzzles(),
        solution in select(&[Solution::None, Solution::Outline, Solution::Letters][..]),
        language in select(Wording::all().map(|(tag, _)| tag).collect::<Vec<_>>()),
        instructions in proptest::option::of(select(&AWKWARD[..]).prop_map(String::from)),
        has_pairs: bool,
    ) {
        puzzle.language = language.parse().unwrap();
        let listing = if has_pairs { Listing::Pairs } else { Listing::Words };
        let presentation =
            Presentation { listing, own_order: true, instructions, ..Presentation::default() };
        let options = TextOptions { solution, presentation };
        let text = written(|out| write_text(&puzzle, &options, out));
        puzzle.words.iter_mut().for_each(|word| word.entry = word.entry.clone().with_clue(""));
        prop_assert_eq!(summary(load(&text)), summary_of(puzzle), "\n{}", text);
    }
}
