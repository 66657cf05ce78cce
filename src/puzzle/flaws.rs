//! What is wrong with a solved Trails board.

use std::collections::HashMap;

use super::{Position, Puzzle, Trail, Word, tracer};
use crate::limits::OverLimit;
use crate::words::{BlockList, BlockedWord, Severity};

#[derive(Debug, PartialEq, Eq)]
pub enum Flaw<'a> {
    Absent(&'a Word),
    Short(&'a Word),
    /// It can be traced on a second set of cells, and not just inside another word.
    Repeated(&'a Word),
    /// Two words have this cell.
    Shared(&'a Word, &'a Word, Position),
    /// A step of one word runs across a step of the other, which may be the same word.
    Crossing(&'a Word, &'a Word),
    /// No word has these cells.
    Spare(Vec<Position>),
    NoKeyWord,
    Blocked(BlockedWord, Trail),
}

pub fn of<'a>(puzzle: &'a Puzzle, block_list: &BlockList) -> Result<Vec<Flaw<'a>>, OverLimit> {
    let mut flaws = Vec::new();
    for word in &puzzle.words {
        let is_stray = |trail: &Trail| !runs(puzzle, trail).any(|run| trail.has_same_cells(run));
        match &word.trails[..] {
            [] => flaws.push(Flaw::Absent(word)),
            [_, others @ ..] if others.iter().any(is_stray) => flaws.push(Flaw::Repeated(word)),
            _ => {}
        }
        if word.entry.len() < Trail::LEAST_LETTERS {
            flaws.push(Flaw::Short(word));
        }
    }
    flaws.extend(shared_cells(puzzle));
    flaws.extend(crossings(puzzle));
    let spare = puzzle.unused_cells();
    if !spare.is_empty() {
        flaws.push(Flaw::Spare(spare));
    }
    if puzzle.key_word().is_none() {
        flaws.push(Flaw::NoKeyWord);
    }
    flaws.extend(blocked(puzzle, block_list)?);
    Ok(flaws)
}

/// Every stretch of a word that is as long as `trail`.
fn runs<'a>(puzzle: &'a Puzzle, trail: &Trail) -> impl Iterator<Item = &'a [Position]> {
    puzzle.words.iter().flat_map(|word| word.path().windows(trail.cells().len()))
}

/// The first cell that each word has in common with an earlier one.
fn shared_cells(puzzle: &Puzzle) -> impl Iterator<Item = Flaw<'_>> {
    let mut owners = HashMap::new();
    puzzle.words.iter().filter_map(move |word| {
        let taken =
            word.cells().find_map(|cell| Some(Flaw::Shared(*owners.get(&cell)?, word, cell)));
        owners.extend(word.cells().map(|cell| (cell, word)));
        taken
    })
}

fn crossings(puzzle: &Puzzle) -> Vec<Flaw<'_>> {
    // A diagonal step is known by the square of four cells that it is in, and by its slope.
    let mut diagonals = HashMap::new();
    let mut crossings = Vec::new();
    for word in &puzzle.words {
        for &[a, b] in word.path().array_windows() {
            if a.row == b.row || a.col == b.col {
                continue;
            }
            let square = Position::new(a.row.min(b.row), a.col.min(b.col));
            let falls = square == a || square == b;
            diagonals.insert((square, falls), word);
            crossings.extend(diagonals.get(&(square, !falls)).map(|&it| Flaw::Crossing(it, word)));
        }
    }
    crossings
}

/// One trail of each offensive word that can be traced other than along a word, and of each crude
/// one that can be read in a line.
fn blocked<'a>(puzzle: &Puzzle, list: &BlockList) -> Result<Vec<Flaw<'a>>, OverLimit> {
    let bare = puzzle.grid.unaccented();
    let words = list.words(bare.alphabet().letters(), Severity::Crude);
    let patterns: Vec<_> = words.iter().map(|it| bare.alphabet().encode(&it.letters)).collect();
    let traced = tracer::trace(&bare, &patterns);
    traced.outcome?;

    let is_stray = |trail: &Trail| {
        let cells = trail.cells();
        !runs(puzzle, trail).any(|run| run == cells || run.iter().rev().eq(cells))
    };
    let stray = |(word, trails): (BlockedWord, Vec<Trail>)| {
        let counts = |trail: &Trail| word.severity == Severity::Offensive || !trail.bends();
        let trail = trails.into_iter().filter(counts).find(is_stray)?;
        Some(Flaw::Blocked(word, trail))
    };
    Ok(words.into_iter().zip(traced.trails).filter_map(stray).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::traced;

    fn flaws(puzzle: &Puzzle) -> Vec<Flaw<'_>> {
        of(puzzle, &BlockList::default()).unwrap()
    }

    #[test]
    fn a_sound_board_has_no_flaw() {
        assert_eq!(flaws(&traced("RTLI YEWU PMOQ JULF", "flower jumpy quilt")), []);
    }

    #[test]
    fn a_word_may_also_be_traced_inside_another() {
        let board = traced("BLOLO ..W.W", "blow low");
        assert_eq!(flaws(&board), [Flaw::Repeated(&board.words[1])]);

        let board = traced("BLO.LO ..W..W", "blow low");
        assert_eq!(board.words[1].trails.len(), 2);
        assert_eq!(flaws(&board), []);
    }

    #[test]
    fn each_broken_rule_is_a_flaw() {
        let board = traced("BADU DNTY", "band duty");
        assert_eq!(flaws(&board), [Flaw::Repeated(&board.words[0])]);

        let board = traced("MK LI", "milk");
        assert_eq!(flaws(&board), [Flaw::Crossing(&board.words[0], &board.words[0])]);

        let board = traced("BAQ DNQ QQQ", "band da moth");
        let [band, da, moth] = &board.words[..] else { panic!() };
        let found = flaws(&board);
        let shared = Flaw::Shared(band, da, Position::new(1, 0));
        assert_eq!(found[..3], [Flaw::Short(da), Flaw::Absent(moth), shared]);
        assert!(matches!(&found[3..], [Flaw::Spare(cells), Flaw::NoKeyWord] if cells.len() == 5));
    }

    #[test]
    fn a_blocked_word_of_any_length_is_named_unless_it_runs_along_a_word() {
        let blocked = |rows, words| -> Vec<String> {
            let name = |flaw| match flaw {
                Flaw::Blocked(word, trail) => Some(format!("{word} {trail}")),
                _ => None,
            };
            flaws(&traced(rows, words)).into_iter().filter_map(name).collect()
        };
        assert_eq!(blocked("YI ZD", "yidz"), [""; 0]);
        assert_eq!(blocked("YI ZD", "idzy"), ["YID R0 C0 D62"]);
        assert_eq!(blocked("GRAS QQQS", "grass"), [""; 0]);
        assert!(blocked("TH SI", "this").contains(&"SHIT R1 C0 D927".to_owned()));
        assert!(blocked("WASHIN EVOMTO", "wash into move").contains(&"SHIT R0 C2 D662".to_owned()));
    }
}
