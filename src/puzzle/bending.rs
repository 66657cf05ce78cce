//! Solves a puzzle whose words bend, and settles which of a word's trails is its own.

use std::collections::HashSet;

use super::tracer::{self, Traced};
use super::{Grid, Position, Trail, Word, retry};
use crate::limits::{OverLimit, TRAILS_LISTED};
use crate::words::Spelling;

/// How many trails are tried in the search for a set that shares no cell.
const TILING_STEPS: usize = 200_000;
/// That search recurses for each word with several trails, so it takes no more than this many.
const WORDS_TILED: usize = 100;

/// Gives each word its trails, after any true one that it came with.
pub fn solve(grid: &Grid, words: &mut [&mut Word], spelling: &Spelling) -> Result<(), OverLimit> {
    let stated: Vec<Option<Trail>> = words.iter().map(|word| word.trail().cloned()).collect();
    let outcome =
        retry::with_and_without_accents(grid, words, spelling, |grid, words, patterns| {
            let Traced { trails, outcome } = tracer::trace(grid, patterns);
            for (word, trails) in words.iter_mut().zip(trails) {
                (word.trails, word.places, word.tiles) = (trails, Default::default(), None);
            }
            outcome
        });
    for (word, stated) in words.iter_mut().zip(&stated) {
        if let Some(stated) = stated {
            word.trails.retain(|trail| !trail.has_same_cells(stated.cells()));
            word.trails.insert(0, stated.clone());
        }
        word.more_places = usize::from(word.trails.len() > TRAILS_LISTED);
        word.trails.truncate(TRAILS_LISTED);
    }
    if stated.contains(&None) && could_fill(grid, words.iter().map(|word| &**word)) {
        put_tiling_first(words);
    }
    outcome
}

/// Whether the words have just as many letters as the grid.
pub fn could_fill<'a>(grid: &Grid, words: impl Iterator<Item = &'a Word>) -> bool {
    let letters: usize = words.map(|word| word.entry.len()).sum();
    letters <= grid.size().area() && letters == grid.rows().flatten().flatten().count()
}

/// On a board from elsewhere a word may have several trails. Its own is the one that leaves the
/// other words their cells.
fn put_tiling_first(words: &mut [&mut Word]) {
    let mut doubtful: Vec<&mut Word> = Vec::new();
    let mut taken = HashSet::new();
    for word in words {
        match &word.trails[..] {
            [] => {}
            [only] => taken.extend(only.cells()),
            _ => doubtful.push(word),
        }
    }
    doubtful.sort_by_key(|word| word.trails.len());
    let mut steps_left = TILING_STEPS;
    if doubtful.len() <= WORDS_TILED {
        tile(&mut doubtful, &mut taken, &mut steps_left);
    }
}

fn tile(words: &mut [&mut Word], taken: &mut HashSet<Position>, steps_left: &mut usize) -> bool {
    let Some((word, rest)) = words.split_first_mut() else { return true };
    for index in 0..word.trails.len() {
        let Some(fewer) = steps_left.checked_sub(1) else { return false };
        *steps_left = fewer;
        let cells = word.trails[index].cells();
        if cells.iter().any(|cell| taken.contains(cell)) {
            continue;
        }
        taken.extend(cells);
        if tile(rest, taken, steps_left) {
            word.trails[..=index].rotate_right(1);
            return true;
        }
        cells.iter().for_each(|cell| _ = taken.remove(cell));
    }
    false
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use crate::puzzle::oracle;
    use crate::puzzle::testing::{garden, seeded, solved, traced};

    fn trails(rows: &str, words: &str) -> Vec<String> {
        let list = |trails: &[_]| trails.iter().map(ToString::to_string).collect::<Vec<_>>();
        traced(rows, words).words().iter().map(|word| list(&word.trails).join(", ")).collect()
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_tracer_finds_what_brute_force_finds(
            rows in prop::collection::vec("A[AB.CD]{3}", 1..4),
            words in prop::collection::btree_set("[ABCD]{2,5}", 1..8),
        ) {
            let puzzle = traced(&rows.join(" "), &words.into_iter().collect::<Vec<_>>().join(" "));
            for word in puzzle.words().iter().filter(|word| word.more_places == 0) {
                let set = |cells: &[_]| cells.iter().copied().collect::<oracle::Positions>();
                let walks = oracle::walks(puzzle.grid(), word.entry().letters());
                let expected: BTreeSet<_> = walks.iter().map(|walk| set(walk)).collect();
                let found: BTreeSet<_> = word.trails.iter().map(|it| set(it.cells())).collect();
                prop_assert_eq!(word.trails.len(), expected.len());
                prop_assert_eq!(found, expected);
            }
        }
    }

    #[test]
    fn a_word_bends_but_uses_no_cell_twice() {
        assert_eq!(trails("NO ON", "NOON NOONO"), ["R0 C0 D616", ""]);
    }

    #[test]
    fn only_an_absent_word_is_tried_without_accents() {
        let puzzle = traced("CA ÉF", "cafe");
        assert_eq!(puzzle.words[0].entry.capitals(), "CAFÉ");
        assert_eq!(trails("CAE ÉFX", "cafe"), ["R0 C0 D629"]);
        assert_eq!(trails("GRÖ XEß", "größe"), ["R0 C0 D6624"]);
    }

    #[test]
    fn of_several_trails_the_one_that_tiles_the_board_comes_first() {
        // BAND could also end on the D of DUST.
        assert_eq!(trails("BADU DNTS", "band dust"), ["R0 C0 D624, R0 C0 D629", "R0 C2 D624"]);
    }

    #[test]
    fn a_board_that_its_words_fill_only_by_bending_is_known_for_one() {
        let puzzle = garden();
        assert!(puzzle.is_trails());
        assert_eq!(puzzle.key_word().unwrap().entry().text(), "FLOWER");
        assert_eq!(puzzle.unused_cells(), []);

        assert!(!solved("BAND DUST", "band dust").is_trails());
    }

    #[test]
    fn a_word_with_endless_trails_lists_some_and_says_so() {
        let puzzle = traced(&["AAAAAAAAAA"; 10].join(" "), "AAAAAAAA");
        assert_eq!((puzzle.words[0].trails.len(), puzzle.words[0].more_places), (100, 1));
    }
}
