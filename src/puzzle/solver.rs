//! Finds words in a grid. All the words go into one automaton, which reads each line once in each
//! direction, so the time follows the number of cells and not cells × words.

use aho_corasick::{AhoCorasick, AhoCorasickKind};

use super::{Direction, Grid, Place, Position, Word};
use crate::limits::PLACES_LISTED;
use crate::words::{Code, Letter, Spelling};

/// Gives each word all of its places, in reading order, after any true place that it came with.
pub fn solve(grid: &Grid, words: &mut [&mut Word], spelling: &Spelling) {
    let stated: Vec<Option<Place>> = words.iter().map(|word| word.place()).collect();
    search(grid, words, |word| grid.alphabet().encode(word.entry.letters()));
    search_without_accents(grid, words, spelling);

    for (word, stated) in words.iter_mut().zip(stated) {
        word.places.sort_unstable();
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

/// Gives the absent words a second try, and a third for the grids that keep ß in one cell.
fn search_without_accents(grid: &Grid, words: &mut [&mut Word], spelling: &Spelling) {
    let accented_grid = grid.alphabet().letters().iter().any(|letter| !letter.as_str().is_ascii());
    let mut doubtful: Vec<&mut Word> = (words.iter_mut().map(|word| &mut **word))
        .filter(|word| word.places.is_empty() && (accented_grid || !word.entry.text().is_ascii()))
        .collect();
    if doubtful.is_empty() {
        return;
    }
    let bare = grid.unaccented();
    for cell_by_cell in [false, true] {
        search(&bare, &mut doubtful, |word| {
            let letters = match cell_by_cell {
                false => word.entry.letters().to_vec(),
                true => spelling.cells(word.entry.text()),
            };
            let letters: Vec<Letter> = letters.iter().map(Letter::unaccented).collect();
            bare.alphabet().encode(&letters).filter(|codes| codes.len() > 1)
        });
        doubtful.retain_mut(|word| {
            let Some(place) = word.place() else { return true };
            word.entry = word.entry.respelled(grid.read(place).flatten().cloned().collect());
            false
        });
    }
}

/// Replaces the places of each word with those of the codes that `encode` gives for it.
fn search(grid: &Grid, words: &mut [&mut Word], encode: impl Fn(&Word) -> Option<Vec<Code>>) {
    let patterns: Vec<Option<Vec<Code>>> = words.iter().map(|word| encode(word)).collect();
    for word in words.iter_mut() {
        (word.places, word.more_places) = (Vec::new(), 0);
    }
    each_reading(grid, &patterns, |index, place| {
        let word = &mut words[index];
        if word.places.len() < PLACES_LISTED {
            word.places.push(place);
        } else {
            word.more_places += 1;
        }
    });
}

/// Calls `found` with the index of a pattern for each place where it can be read.
pub fn each_reading(
    grid: &Grid,
    patterns: &[Option<Vec<Code>>],
    mut found: impl FnMut(usize, Place),
) {
    let (size, encoding) = (grid.size(), Encoding::of(grid));
    let sought: Vec<(usize, &[Code])> = (patterns.iter().enumerate())
        .filter_map(|(index, pattern)| Some((index, pattern.as_deref()?)))
        .filter(|(_, codes)| codes.len() <= size.longer_side())
        .collect();
    let palindromes: Vec<bool> =
        sought.iter().map(|(_, codes)| codes.iter().eq(codes.iter().rev())).collect();
    let automaton = AhoCorasick::builder()
        .kind(Some(AhoCorasickKind::ContiguousNFA))
        .prefilter(false)
        .build(sought.iter().map(|(_, codes)| encoding.bytes(codes.iter().copied())));
    // Building fails only past two thousand million states, which the limits on input rule out.
    let Ok(automaton) = automaton else { return };

    for direction in Direction::ALL {
        for first in line_starts(grid, direction) {
            let cells = std::iter::successors(Some(first), |at| at.moved(direction, 1, size));
            let line = encoding.bytes(cells.map(|at| grid.codes()[size.index(at)]));
            for reading in automaton.find_overlapping_iter(&line) {
                let (index, codes) = sought[reading.pattern()];
                if palindromes[reading.pattern()] && !direction.is_forward() {
                    continue;
                }
                let start = first.moved(direction, reading.start() / encoding.width(), size);
                if let Some(place) =
                    start.and_then(|at| Place::new(at, direction, codes.len(), size))
                {
                    found(index, place);
                }
            }
        }
    }
}

/// The cells at the edge from which lines run in `direction`.
fn line_starts(grid: &Grid, direction: Direction) -> impl Iterator<Item = Position> {
    let size = grid.size();
    let (down, right) = direction.step();
    let first = |step: isize, len: usize| (step != 0).then_some(if step > 0 { 0 } else { len - 1 });
    let (row, col) = (first(down, size.height), first(right, size.width));
    let along_row = row.into_iter().flat_map(move |r| (0..size.width).map(move |c| (r, c)));
    let along_col = col.into_iter().flat_map(move |c| (0..size.height).map(move |r| (r, c)));
    along_row.chain(along_col.filter(move |at| Some(at.0) != row)).map(|(r, c)| Position::new(r, c))
}

/// How codes are written as the bytes that the automaton reads.
#[derive(Clone, Copy)]
enum Encoding {
    OneByte,
    /// Only a code's first byte has its top bit set, so no match starts in the middle of one.
    ThreeBytes,
}

impl Encoding {
    fn of(grid: &Grid) -> Self {
        if grid.alphabet().len() <= u8::MAX.into() { Self::OneByte } else { Self::ThreeBytes }
    }

    fn width(self) -> usize {
        match self {
            Self::OneByte => 1,
            Self::ThreeBytes => 3,
        }
    }

    fn bytes(self, codes: impl Iterator<Item = Code>) -> Vec<u8> {
        match self {
            Self::OneByte => codes.map(|code| u8::try_from(code).unwrap_or(u8::MAX)).collect(),
            Self::ThreeBytes => codes
                .flat_map(|code| [0x80 | code >> 12, code >> 6 & 0x3F, code & 0x3F])
                .map(|bits| bits as u8)
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::puzzle::oracle;
    use crate::puzzle::testing::{seeded, unsolved};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_solver_finds_what_brute_force_finds(
            rows in (1..7_usize).prop_flat_map(|width| prop::collection::vec(prop::string::string_regex(&format!("A[AB.C]{{{}}}", width - 1)).unwrap(), 1..7)),
            words in prop::collection::btree_set("[ABC]{2,4}", 1..8),
        ) {
            let mut puzzle = unsolved(&rows.join(" "), &Vec::from_iter(words).join(" "));
            puzzle.solve();
            for word in puzzle.words() {
                let places = word.places().iter().map(|place| place.positions().collect::<oracle::Cells>());
                let readings = oracle::readings(puzzle.grid(), word.entry().letters());
                prop_assert_eq!(word.places().len(), readings.len());
                prop_assert_eq!(places.collect::<std::collections::BTreeSet<_>>(), readings);
            }
        }
    }

    fn places(rows: &str, words: &str) -> Vec<String> {
        let mut puzzle = unsolved(rows, words);
        puzzle.solve();
        let list = |places: &[_]| places.iter().map(ToString::to_string).collect::<Vec<_>>();
        puzzle.words().iter().map(|word| list(word.places()).join(", ")).collect()
    }

    #[test]
    fn every_place_is_listed_and_an_absent_word_has_none() {
        assert_eq!(places("CAT AAX TXT", "CAT DOG"), ["R0 C0 D6, R0 C0 D2, R0 C0 D3", ""]);
    }

    #[test]
    fn a_word_neither_wraps_round_an_edge_nor_crosses_a_gap() {
        assert_eq!(places("XCA TC. ..T", "CAT CT"), ["", "R0 C1 D1, R1 C1 D3, R1 C1 D4"]);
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
    fn an_alphabet_of_thousands_works() {
        let row: String = ('一'..).take(5000).collect();
        let word: String = row.chars().skip(4094).take(3).collect();
        assert_eq!(places(&row, &word), ["R0 C4094 D6"]);
    }

    #[test]
    fn places_past_the_limit_are_counted() {
        let mut puzzle = unsolved(&"AB".repeat(6000), "AB");
        puzzle.solve();
        assert_eq!((puzzle.words[0].places.len(), puzzle.words[0].more_places), (10_000, 1999));
    }
}
