//! The generator's promises, each checked by brute force.

mod craft;
mod filler;
mod guarantees;
mod refusals;

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use super::*;
use crate::puzzle::oracle::{self, Cells};
use crate::puzzle::{Direction, Message, Shape, Size};
use crate::words::{Accents, BlockList, Letter, Listing, Severity};

const NATO: &str = include_str!("../../../benches/lists/nato.txt");
pub const STATES: &str = include_str!("../../../benches/lists/states.txt");
const ANIMALS: &str = include_str!("../../../benches/lists/animals20.txt");

pub const UNWATCHED: Watcher = &|_| ControlFlow::Continue(());

/// Words split by line ends or commas.
pub fn entries(words: &str) -> Vec<Entry> {
    words
        .split(['\n', ','])
        .filter(|word| !word.is_empty())
        .map(|word| Entry::new(word).unwrap())
        .collect()
}

fn level(difficulty: Difficulty) -> Options {
    Options::default().difficulty(difficulty)
}

pub fn run(generator: &Generator, seed: u64, count: usize) -> Vec<Made> {
    generator.orders(seed).take(count).map(|order| order.fill(UNWATCHED).unwrap()).collect()
}

/// Makes a puzzle from own words, and checks it.
fn sound(words: &str, options: &Options, seed: u64) -> Puzzle {
    let puzzle = Generator::new(&entries(words), options).unwrap().generate(seed).unwrap();
    assert_sound(&puzzle, options);
    puzzle
}

/// Complete, exactly once, and clean.
fn assert_sound(puzzle: &Puzzle, options: &Options) {
    let grid = puzzle.grid();
    let own: Vec<Cells> =
        puzzle.all_words().map(|word| word.places[0].positions().collect()).collect();
    let is_inside_a_word = |cells: &Cells| own.iter().any(|place| cells.is_subset(place));
    for (index, word) in puzzle.all_words().enumerate() {
        let entry = word.entry();
        assert!(
            grid.read(word.places[0]).eq(entry.letters().iter().map(Some)),
            "{entry} is not at its place in {grid:?}"
        );
        assert_eq!(
            own.iter().filter(|place| own[index].is_subset(place)).count(),
            1,
            "{entry} has no place of its own"
        );
        let is_unique = oracle::readings(grid, entry.letters()).iter().all(is_inside_a_word);
        assert!(is_unique || options.allow_repeats, "{entry} is twice in {grid:?}");
    }
    assert_eq!(blocked_strays(puzzle, options, Severity::Offensive), [], "{grid:?}");
}

/// Every start of a built-in blocked word, with the lists that have it as a whole word.
static STARTS: LazyLock<HashMap<&str, Vec<Listing>>> = LazyLock::new(|| {
    let mut starts: HashMap<&str, Vec<Listing>> = HashMap::new();
    for (word, listing) in Listing::all() {
        for (end, _) in word.char_indices() {
            starts.entry(&word[..end]).or_default();
        }
        starts.entry(word).or_default().push(listing);
    }
    starts
});

/// The blocked words that can be read outside the placed ones, with their cells.
fn blocked_strays(puzzle: &Puzzle, options: &Options, least: Severity) -> Vec<(String, Cells)> {
    let (grid, size) = (puzzle.grid().unaccented(), puzzle.grid().size());
    let added: Vec<String> = options.blocked.iter().map(Entry::capitals).collect();
    let is_severe = |listing: &Listing| listing.severity_in(&puzzle.language) >= least;
    let (mut strays, mut text) = (Vec::new(), String::new());
    for (start, way) in size.positions().flat_map(|at| Direction::ALL.map(|way| (at, way))) {
        let line = (0..).map_while(|steps| start.moved(way, steps, size));
        text.clear();
        for (len, letter) in (1..).zip(line.clone().map_while(|at| grid.letter(at))) {
            text += letter.as_str();
            let listings = STARTS.get(text.as_str());
            if listings.is_some_and(|it| it.iter().any(is_severe)) || added.contains(&text) {
                strays.push((text.clone(), line.clone().take(len).collect::<Cells>()));
            }
            if listings.is_none() && !added.iter().any(|word| word.starts_with(&text)) {
                break;
            }
        }
    }
    let own: Vec<Cells> = puzzle.all_words().map(|word| word.cells().collect()).collect();
    strays.retain(|(_, cells)| !own.iter().any(|place| cells.is_subset(place)));
    strays
}

#[test]
fn the_check_for_blocked_words_finds_them() {
    let puzzle = crate::puzzle::testing::puzzle("GRASSQ QXÉSQQ BUTTQQ QQNNQQ", "grass");
    let options = Options { blocked: entries("nn"), ..Options::default() };
    let found = |least| {
        BTreeSet::from_iter(blocked_strays(&puzzle, &options, least).into_iter().map(|it| it.0))
    };
    assert_eq!(Vec::from_iter(found(Severity::Offensive)), ["NN", "SEX"]);
    assert!(found(Severity::Mild).contains("BUTT"));
}

fn unused_letters(puzzle: &Puzzle) -> String {
    Letter::join(puzzle.unused_cells().into_iter().filter_map(|at| puzzle.grid().letter(at)))
}
