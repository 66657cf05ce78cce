//! Draws words whose letters fill a board exactly.

use rand::seq::{IndexedRandom, SliceRandom};

use super::list::{BothWays, TrailList};
use super::sizes::Totals;
use crate::generator::Rng;
use crate::generator::choose::Hand;
use crate::generator::nested::nest;
use crate::generator::origin::DEALT_BEFORE;
use crate::puzzle::Size;

/// A shorter word is hard to guess from the theme, and is easily traced by chance.
pub const LEAST_DRAWN_LETTERS: usize = 4;

/// A draw fails only when nesting bars the words that it counted on, so few are needed.
const DRAWS: usize = 40;

/// The key word is one of at least this many of the longest words, so that it varies.
const KEY_CHOICES: usize = 6;

/// The letters that a key word should have beyond those that it takes to cross the board.
const KEY_SLACK: usize = 2;

#[derive(Debug)]
pub struct HandDealer {
    cells: usize,
    /// The words that may be a key word.
    keys: Vec<usize>,
}

impl HandDealer {
    pub fn new(list: &TrailList, size: Size) -> Self {
        let words = &list.codes;
        let (side, cells) = (size.shorter_side(), size.area());
        let mut keys: Vec<usize> =
            (0..words.len()).filter(|&word| (side..=cells).contains(&words[word].len())).collect();
        let totals = Totals::of(words.iter().map(BothWays::len));
        keys.retain(|&word| totals.has(cells - words[word].len()));
        keys.sort_by_key(|&word| std::cmp::Reverse(words[word].len()));
        if let Some(&last_choice) = keys.get(KEY_CHOICES - 1) {
            let least = words[last_choice].len().min(side + KEY_SLACK);
            keys.retain(|&word| words[word].len() >= least);
        }
        if keys.iter().any(|&word| list.waits[word] < DEALT_BEFORE) {
            keys.retain(|&word| list.waits[word] < DEALT_BEFORE);
        }
        keys.sort_by_key(|&word| list.waits[word]);
        if let Some(&last_choice) = keys.get(KEY_CHOICES - 1) {
            keys.retain(|&word| list.waits[word] <= list.waits[last_choice]);
        }
        Self { cells, keys }
    }

    /// A hand in which no word can be read in another, and one is long enough for a key word.
    /// The hand is in the order of the list.
    pub fn deal(&self, list: &TrailList, rng: &mut Rng) -> Option<Hand> {
        (0..DRAWS).find_map(|_| self.draw(list, rng))
    }

    /// Takes each word of a shuffled list, unless the later ones could then not make up the rest.
    fn draw(&self, list: &TrailList, rng: &mut Rng) -> Option<Hand> {
        let (words, key) = (&list.codes, *self.keys.choose(rng)?);
        let mut order: Vec<usize> = (0..words.len()).filter(|&word| word != key).collect();
        order.shuffle(rng);
        order.sort_by_key(|&word| list.waits[word]);
        let mut after = vec![Totals::OF_NOTHING; order.len()];
        for turn in (1..order.len()).rev() {
            after[turn - 1] = after[turn].with(words[order[turn]].len());
        }

        let (mut hand, mut left) = (vec![key], self.cells - words[key].len());
        for (word, later) in order.into_iter().zip(after) {
            let Some(rest) = left.checked_sub(words[word].len()) else { continue };
            let nests = |&held: &usize| nest(words[word].forwards(), words[held].forwards());
            if later.has(rest) && !hand.iter().any(nests) {
                hand.push(word);
                left = rest;
            }
        }
        hand.sort_unstable();
        (left == 0).then_some(hand)
    }
}
