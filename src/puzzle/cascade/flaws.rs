//! What is wrong with a Cascade board, in any state that play can reach.

use super::{State, WordSet};
use crate::limits::{OverLimit, PLACES_LISTED};
use crate::puzzle::{Place, Position, Puzzle, Word, scan};
use crate::words::{BlockList, BlockedWord, Letter, Severity};

/// The findings about one board.
#[derive(Debug)]
pub struct Survey<'a> {
    pub states: usize,
    pub readable_at_first: usize,
    /// Each with the fewest words whose finding brings it about.
    pub flaws: Vec<(StackFlaw<'a>, Vec<&'a Word>)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum StackFlaw<'a> {
    /// Words are left, and none can be read.
    Stuck,
    /// It can be read other than on its own tiles.
    Repeated(&'a Word, Place),
    Blocked(BlockedWord, Place),
}

pub fn of<'a>(puzzle: &'a Puzzle, block_list: &BlockList) -> Result<Survey<'a>, OverLimit> {
    let (stack, states) = (puzzle.stack(), puzzle.states()?);
    let found = |left: WordSet| (stack.words() - left).iter().map(|it| &puzzle.words[it]).collect();
    let stuck = states.iter().find(|state| state.is_stuck());
    let mut flaws: Vec<_> =
        stuck.map(|state| (StackFlaw::Stuck, found(state.left))).into_iter().collect();

    let bare = puzzle.grid.unaccented();
    let blocked = block_list.words(bare.alphabet().letters(), Severity::Crude);
    let encode = |letters: &[Letter]| {
        bare.alphabet().encode(&letters.iter().map(Letter::unaccented).collect::<Vec<_>>())
    };
    let listed = puzzle.words.iter().map(|word| word.entry.letters());
    let mut sought: Vec<_> =
        listed.chain(blocked.iter().map(|it| &it.letters[..])).map(encode).collect();
    for &State { left, readable } in &states {
        let whole: Vec<_> = readable.iter().map(|word| (word, stack.cells(word, left))).collect();
        let lies_on =
            |place: Place, cells: &[Position]| place.positions().all(|at| cells.contains(&at));
        let grid = puzzle.grid.with_codes(stack.codes(left)).unaccented();
        for (index, readings) in scan::readings(&grid, &sought, PLACES_LISTED).iter().enumerate() {
            let as_blocked = index.checked_sub(puzzle.words.len());
            let is_stray = |&&place: &&Place| {
                let mut excuses = whole.iter().filter(|it| as_blocked.is_some() || it.0 == index);
                !excuses.any(|(_, cells)| lies_on(place, cells))
            };
            let Some(&place) = readings.places.iter().find(is_stray) else { continue };
            let flaw = match as_blocked {
                Some(nth) => StackFlaw::Blocked(blocked[nth].clone(), place),
                None => StackFlaw::Repeated(&puzzle.words[index], place),
            };
            flaws.push((flaw, found(left)));
            sought[index] = None;
        }
    }
    let readable_at_first = stack.readable(stack.words()).len();
    Ok(Survey { states: states.len(), readable_at_first, flaws })
}
