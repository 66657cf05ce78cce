//! Which readings lie inside a word, as KANSAS does in ARKANSAS. Those are nobody's fault.

use super::{Place, Puzzle, Size};

/// The runs of cells that a solved puzzle's words cover.
pub struct Coverage {
    size: Size,
    /// For each cell and axis, how far the words that cover the cell reach from it.
    reach: Vec<[WordReach; 4]>,
}

/// A number of cells, counted forwards from a cell and including it.
#[derive(Clone, Copy, Default)]
struct WordReach {
    of_words_starting_here: u8,
    of_words_passing: u8,
}

impl Coverage {
    pub fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.grid.size();
        let mut reach = vec![[WordReach::default(); 4]; size.area()];
        for place in puzzle.all_words().flat_map(|word| &word.places).map(|place| place.forward()) {
            for (index, position) in place.positions().enumerate() {
                let cell = &mut reach[size.index(position)][place.direction().axis() as usize];
                let longest = match index {
                    0 => &mut cell.of_words_starting_here,
                    _ => &mut cell.of_words_passing,
                };
                *longest = u8::try_from(place.len() - index).unwrap_or(u8::MAX).max(*longest);
            }
        }
        Self { size, reach }
    }

    fn reach(&self, place: Place) -> (usize, usize) {
        let place = place.forward();
        let cell = self.reach[self.size.index(place.start())][place.direction().axis() as usize];
        (cell.of_words_starting_here.into(), cell.of_words_passing.into())
    }

    /// Whether `place` lies inside a word, or is one.
    pub fn covers(&self, place: Place) -> bool {
        let (starting, passing) = self.reach(place);
        starting.max(passing) >= place.len()
    }

    /// Whether `place` lies inside a longer word.
    pub fn nests(&self, place: Place) -> bool {
        let (starting, passing) = self.reach(place);
        starting > place.len() || passing >= place.len()
    }
}

/// Moves the readings inside longer words behind the others, so that a key shows a word's own.
pub fn put_own_places_first(puzzle: &mut Puzzle) {
    let coverage = Coverage::of(puzzle);
    for word in puzzle.words.iter_mut().chain(&mut puzzle.secret) {
        word.places.sort_by_key(|&place| coverage.nests(place));
    }
}

#[cfg(test)]
mod tests {
    use crate::puzzle::testing::puzzle;

    #[test]
    fn the_key_shows_a_nested_word_at_its_own_place() {
        let puzzle = puzzle("ARKANSAS XXXXXXXX XSASNAKX", "Arkansas Kansas");
        assert_eq!(puzzle.words[1].place().unwrap().to_string(), "R2 C6 D4");
    }
}
