//! What is wrong with a solved puzzle, and how hard it is.

use std::collections::HashSet;

use super::{Direction, Place, Puzzle, Word, nesting::Coverage, scan};
use crate::limits::PLACES_LISTED_IN_ALL;
use crate::words::{BlockList, BlockedWord, Code, Letter, Severity, text};

/// The letters that make a false start.
pub const FALSE_START_LETTERS: usize = 3;

/// The findings about one puzzle.
#[derive(Debug, Default)]
pub struct Audit<'a> {
    pub absent: Vec<&'a Word>,
    /// Words with more than one place outside other words, and those places in words.
    pub repeated: Vec<(&'a Word, String)>,
    /// Blocked words, mild ones aside, with their places outside the listed words.
    pub blocked: Vec<(BlockedWord, Vec<Place>)>,
    /// How many words are horizontal, vertical and diagonal.
    pub orientations: [usize; 3],
    /// How many letters of words stand in a cell that another word uses too.
    pub crossings: usize,
    /// How often a word's first three letters can be read where the word does not go on, in the
    /// directions that a solver has to try: the forward four, or all if any word runs backwards.
    pub false_starts: usize,
}

impl<'a> Audit<'a> {
    pub fn of(puzzle: &'a Puzzle, block_list: &BlockList) -> Self {
        let coverage = Coverage::of(puzzle);
        let listed: HashSet<&[Letter]> = puzzle.words.iter().map(|w| w.entry.letters()).collect();
        let mut audit = Self::default();
        let mut own_places = Vec::new();
        for word in &puzzle.words {
            let Some(first) = word.place() else {
                audit.absent.push(word);
                continue;
            };
            let own: Vec<Place> =
                word.places.iter().copied().filter(|&p| !coverage.nests(p)).collect();
            own_places.push(own.first().copied().unwrap_or(first));
            // With both STAR and RATS listed, each is also read backwards in the other's place.
            let backwards: Vec<Letter> = word.entry.letters().iter().rev().cloned().collect();
            let has_mirror = !word.entry.is_palindrome() && listed.contains(backwards.as_slice());
            if own.len() > 1 + usize::from(has_mirror) {
                audit.repeated.push((word, text::some_of(own)));
            }
        }
        for place in &own_places {
            audit.orientations[place.direction().axis().orientation() as usize] += 1;
        }
        audit.crossings = crossings(puzzle, &own_places);
        audit.false_starts = false_starts(puzzle, &own_places);
        audit.blocked = blocked_readings(puzzle, block_list, &coverage);
        audit
    }
}

fn blocked_readings(
    puzzle: &Puzzle,
    list: &BlockList,
    coverage: &Coverage,
) -> Vec<(BlockedWord, Vec<Place>)> {
    let bare = puzzle.grid.unaccented();
    let words = list.words(bare.alphabet().letters(), Severity::Crude);
    let patterns: Vec<_> = words.iter().map(|it| bare.alphabet().encode(&it.letters)).collect();
    let found = scan::readings(&bare, &patterns, PLACES_LISTED_IN_ALL);
    let strays = found.into_iter().map(|readings| {
        let mut places = readings.places;
        places.retain(|&place| !coverage.covers(place));
        places.sort();
        places
    });
    words.into_iter().zip(strays).filter(|(_, places)| !places.is_empty()).collect()
}

fn crossings(puzzle: &Puzzle, places: &[Place]) -> usize {
    let size = puzzle.grid.size();
    let cells = || places.iter().flat_map(|place| place.positions()).map(|at| size.index(at));
    let mut users = vec![0_u8; size.area()];
    cells().for_each(|cell| users[cell] = users[cell].saturating_add(1));
    cells().filter(|&cell| users[cell] > 1).count()
}

fn false_starts(puzzle: &Puzzle, places: &[Place]) -> usize {
    let flow = puzzle.flow();
    let is_forward = |direction: Direction| direction.as_read(flow).is_forward();
    let any_backwards = places.iter().any(|place| !is_forward(place.direction()));
    let is_tried = |direction: Direction| any_backwards || is_forward(direction);
    let (grid, size) = (&puzzle.grid, puzzle.grid.size());
    let starts: HashSet<[Code; FALSE_START_LETTERS]> = (puzzle.words.iter())
        .filter(|word| word.entry.len() > FALSE_START_LETTERS)
        .filter_map(|word| grid.alphabet().encode(&word.entry.letters()[..FALSE_START_LETTERS]))
        .filter_map(|codes| codes.try_into().ok())
        .collect();
    // Letters that read the same both ways are one start, and not two.
    let counts = |run: &[Code; FALSE_START_LETTERS], direction: Direction| {
        starts.contains(run) && (is_forward(direction) || !run.iter().eq(run.iter().rev()))
    };
    // A large grid has tens of millions, so they are counted and never listed.
    let mut all = 0;
    for direction in Direction::ALL.into_iter().filter(|&direction| is_tried(direction)) {
        size.sweep(direction, [Code::MAX; FALSE_START_LETTERS], |run, cell| {
            run.rotate_left(1);
            run[FALSE_START_LETTERS - 1] = grid.codes()[cell];
            all += usize::from(counts(run, direction));
        });
    }
    let true_starts: HashSet<_> = places.iter().map(|p| (p.start(), p.direction())).collect();
    let is_counted = |&(start, direction): &_| {
        let run = Place::new(start, direction, FALSE_START_LETTERS, size).into_iter();
        let run: Vec<Code> =
            run.flat_map(Place::positions).map(|at| grid.codes()[size.index(at)]).collect();
        run.try_into().is_ok_and(|run| counts(&run, direction))
    };
    all - true_starts.into_iter().filter(is_counted).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::solved;

    /// The absent, the repeated and the blocked words.
    fn faults(rows: &str, words: &str) -> [String; 3] {
        let puzzle = solved(rows, words);
        let audit = Audit::of(&puzzle, &BlockList::default());
        [
            audit.absent.iter().map(|word| word.entry.text()).collect(),
            audit.repeated.iter().map(|(word, _)| word.entry.text()).collect(),
            audit.blocked.iter().map(|(word, _)| word.to_string()).collect(),
        ]
    }

    #[test]
    fn absent_repeated_and_blocked_words_are_faults() {
        assert_eq!(faults("CATXTAC QQQQQQQ QXÉSQQQ", "cat dog"), ["dog", "cat", "SEX"]);
    }

    #[test]
    fn mild_words_are_passed_over_and_foreign_ones_named_with_their_language() {
        assert_eq!(faults("CATHELL QQQQQQQ QBRAQQQ", "cat"), ["", "", ""]);
        assert_eq!(faults("CATQZOB", "cat"), ["", "", "ZOB (fr)"]);
        assert_eq!(faults("CATCIPS", "cat"), ["", "", "SPIC"]);
    }

    #[test]
    fn a_reading_inside_a_listed_word_is_no_fault() {
        assert_eq!(faults("NITROGEN QQQQQQQQ TINQQQQQ", "nitrogen tin"), ["", "", ""]);
        assert_eq!(faults("STARQRATS", "star rats"), ["", "", ""]);
        assert_eq!(faults("GRASSQABBA", "grass abba"), ["", "", ""]);
        assert_eq!(faults("GRASS", "gras"), ["", "", "ASS"]);
    }

    #[test]
    fn crossings_and_false_starts_are_counted() {
        let puzzle = solved("BEAR IQQQ RBEA DQQQ", "bear bird");
        let audit = Audit::of(&puzzle, &BlockList::default());
        assert_eq!((audit.orientations, audit.crossings, audit.false_starts), ([1, 1, 0], 2, 1));
    }

    #[test]
    fn false_starts_are_counted_past_the_limit_on_places() {
        let puzzle = solved(&format!("BEAR{}", "BEA".repeat(12_000)), "bear");
        assert_eq!(Audit::of(&puzzle, &BlockList::default()).false_starts, 12_000);
    }
}
