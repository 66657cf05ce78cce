//! What is wrong with a Cascade board, in any state that play can reach.

use super::{Stack, State, WordSet};
use crate::limits::{OverLimit, PLACES_LISTED_IN_ALL};
use crate::puzzle::{Grid, Place, Position, Puzzle, Size, Word, scan};
use crate::words::{BlockList, BlockedWord, Code, Letter, Severity};

/// So many states are searched as one grid, since most of a search's time goes in setting it up.
const STATES_AT_ONCE: usize = 64;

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

    let (bare, _) = puzzle.grid.alphabet().unaccented();
    let blocked = block_list.words(bare.letters(), Severity::Crude);
    let encode = |letters: &[Letter]| {
        bare.encode(&letters.iter().map(Letter::unaccented).collect::<Vec<_>>())
    };
    let listed = puzzle.words.iter().map(|word| word.entry.letters());
    let mut sought: Vec<_> =
        listed.chain(blocked.iter().map(|it| &it.letters[..])).map(encode).collect();
    for states in states.chunks(STATES_AT_ONCE) {
        let grid = one_under_another(states, &stack, puzzle).unaccented();
        for (index, all) in scan::readings(&grid, &sought, PLACES_LISTED_IN_ALL).iter().enumerate()
        {
            let as_blocked = index.checked_sub(puzzle.words.len());
            // A word may lie on its own tiles, and a blocked one inside any word that is whole.
            let is_stray = |&(nth, place): &(usize, Place)| {
                let State { left, readable } = states[nth];
                let excuses = readable.iter().filter(|&word| as_blocked.is_some() || word == index);
                let mut excuses = excuses.map(|word| stack.cells(word, left));
                !excuses.any(|cells| place.positions().all(|at| cells.contains(&at)))
            };
            let places = all.places.iter().filter_map(|&place| in_its_state(place, stack.size()));
            let Some((nth, place)) = places.filter(is_stray).min() else { continue };
            let flaw = match as_blocked {
                Some(nth) => StackFlaw::Blocked(blocked[nth].clone(), place),
                None => StackFlaw::Repeated(&puzzle.words[index], place),
            };
            flaws.push((flaw, found(states[nth].left)));
            sought[index] = None;
        }
    }
    let readable_at_first = stack.readable(stack.words()).len();
    Ok(Survey { states: states.len(), readable_at_first, flaws })
}

/// The board in each state, with an empty row under it.
fn one_under_another(states: &[State], stack: &Stack, puzzle: &Puzzle) -> Grid {
    let Size { width, height } = stack.size();
    let rows = |state: &State| stack.codes(state.left).into_iter().chain(vec![Code::MAX; width]);
    let size = Size::new(width, (height + 1) * states.len());
    let alphabet = puzzle.grid.alphabet().clone();
    Grid::from_codes(size, alphabet.into(), states.iter().flat_map(rows).collect())
}

/// Which of those boards a place is on, and where on that.
fn in_its_state(place: Place, size: Size) -> Option<(usize, Place)> {
    let (Position { row, col }, pitch) = (place.start(), size.height + 1);
    let start = Position::new(row % pitch, col);
    Some((row / pitch, Place::new(start, place.direction(), place.len(), size)?))
}
