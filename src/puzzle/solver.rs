//! Gives each word of a straight puzzle its places.

use std::convert::Infallible;

use super::scan::{self, PlacesFound};
use super::{Grid, Place, Word, retry};
use crate::limits::PLACES_LISTED_IN_ALL;
use crate::words::Spelling;

/// Gives each word all of its places, after any true place that it came with.
pub fn solve(grid: &Grid, words: &mut [&mut Word], spelling: &Spelling) {
    let stated: Vec<Option<Place>> = words.iter().map(|word| word.place()).collect();
    let mut room = PLACES_LISTED_IN_ALL;
    let Ok(()) = retry::with_and_without_accents(grid, words, spelling, |grid, words, patterns| {
        let found = scan::readings(grid, patterns, room);
        for (word, PlacesFound { places, more }) in words.iter_mut().zip(found) {
            room = room.saturating_sub(places.len());
            (word.places, word.more_places) = (places.into(), more);
        }
        Ok::<(), Infallible>(())
    });
    for (word, stated) in words.iter_mut().zip(stated) {
        let Some(stated) = stated else { continue };
        let is_stated = |place: &Place| place.forward() == stated.forward();
        if let Some(index) = word.places.iter().position(is_stated) {
            word.places[..=index].rotate_right(1);
            if word.entry.is_palindrome() {
                word.places[0] = stated;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::puzzle::oracle;
    use crate::puzzle::testing::{seeded, solved};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_solver_finds_what_brute_force_finds(
            rows in (1..7_usize).prop_flat_map(|width| prop::collection::vec(prop::string::string_regex(&format!("A[AB.C]{{{}}}", width - 1)).unwrap(), 1..7)),
            words in prop::collection::btree_set("[ABC]{2,4}", 1..8),
        ) {
            let puzzle = solved(&rows.join(" "), &words.into_iter().collect::<Vec<_>>().join(" "));
            for word in puzzle.words() {
                let places = word.places().iter().map(|place| place.positions().collect::<oracle::Positions>());
                let readings = oracle::readings(puzzle.grid(), word.entry().letters());
                prop_assert_eq!(word.places().len(), readings.len());
                prop_assert_eq!(places.collect::<std::collections::BTreeSet<_>>(), readings);
            }
        }
    }

    fn places(rows: &str, words: &str) -> Vec<String> {
        let puzzle = solved(rows, words);
        let list = |places: &[_]| places.iter().map(ToString::to_string).collect::<Vec<_>>();
        puzzle.words().iter().map(|word| list(word.places()).join(", ")).collect()
    }

    #[test]
    fn every_place_is_listed_and_an_absent_word_has_none() {
        assert_eq!(places("CAT AAX TXT", "CAT DOG"), ["R0 C0 D6, R0 C0 D2, R0 C0 D3", ""]);
    }

    #[test]
    fn a_word_neither_wraps_round_an_edge_nor_crosses_a_gap() {
        assert_eq!(places("XCA TC. ..T", "CAT CT"), ["", "R1 C1 D3, R1 C1 D4, R0 C1 D1"]);
        assert_eq!(places("A", "AA"), [""]);
    }

    #[test]
    fn a_palindrome_has_one_place() {
        assert_eq!(places("ABBA", "ABBA"), ["R0 C0 D6"]);
    }

    #[test]
    fn only_an_absent_word_is_tried_without_accents() {
        assert_eq!(places("CAFE XXXX ÉTÉX XXXX ETEX", "café été"), ["R0 C0 D6", "R2 C0 D6"]);
        assert_eq!(places("GRÖßE", "grosse größe"), ["", "R0 C0 D6"]);
        assert_eq!(places("İZMİR", "izmir"), ["R0 C0 D6"]);
    }

    #[test]
    fn a_word_found_without_accents_has_one_spelling_and_merges_with_its_twin() {
        assert_eq!(places("ÉTÉ XXX ÈTÈ", "ete"), ["R0 C0 D6"]);
        assert_eq!(places("CAFÉ", "cafe café"), ["R0 C0 D6"]);
    }

    #[test]
    fn an_alphabet_of_thousands_works() {
        let row: String = ('一'..).take(5000).collect();
        let word: String = row.chars().skip(4094).take(3).collect();
        assert_eq!(places(&row, &word), ["R0 C4094 D6"]);
    }

    #[test]
    fn places_past_the_limit_are_counted() {
        let puzzle = solved(&"AB".repeat(6000), "AB");
        assert_eq!((puzzle.words[0].places.len(), puzzle.words[0].more_places), (10_000, 1999));
    }

    #[test]
    fn words_that_end_in_the_same_cells_are_each_counted() {
        let mut puzzle = solved(&vec!["A".repeat(100); 100].join(" "), "AA AAA AAAA");
        puzzle.solve();
        for (word, len) in puzzle.words().iter().zip(2..) {
            let starts = 101 - len;
            assert_eq!(word.place_count(), 2 * 100 * starts + 2 * starts * starts);
            assert_eq!(word.places().len(), 10_000);
        }
    }

    #[test]
    fn a_words_places_in_one_direction_are_in_reading_order() {
        let found = places("XCAT ZZZZ CATZ ZZZZ XCAT", "CAT XCAT");
        assert_eq!(found[0], "R0 C1 D6, R2 C0 D6, R4 C1 D6");
    }

    #[test]
    fn a_list_that_is_searched_in_parts_loses_no_word() {
        // An alphabet this wide takes three bytes a letter, and these words need two automata.
        let row: Vec<char> = ('一'..).take(2500).collect();
        let words: Vec<_> = row.windows(250).map(String::from_iter).collect();
        let due = (0..words.len()).map(|col| format!("R0 C{col} D6"));
        assert_eq!(
            places(&row.iter().collect::<String>(), &words.join(" ")),
            due.collect::<Vec<_>>()
        );
    }

    #[test]
    fn a_list_long_enough_to_be_sieved_loses_no_word() {
        // Every word of eight letters from A, B and C.
        let spell = |number: usize| -> String {
            (0..8).map(|digit| ["A", "B", "C"][number / 3_usize.pow(digit) % 3]).collect()
        };
        let rows: Vec<_> = (0..8).map(|row| spell(1234 * row + 77)).collect();
        let puzzle = solved(&rows.join(" "), &(0..6561).map(spell).collect::<Vec<_>>().join(" "));
        for word in puzzle.words() {
            let readings = oracle::readings(puzzle.grid(), word.entry().letters());
            assert_eq!(word.places().len(), readings.len(), "{}", word.entry());
        }
        assert!(puzzle.words().iter().filter(|word| word.place().is_some()).count() > 30);
    }
}
