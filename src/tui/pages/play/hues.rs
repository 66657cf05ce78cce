//! A colour for each word, such that words that touch or cross differ clearly.
//!
//! It goes only by where the words were dealt, so no move changes it, and nor does a resume.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use crate::game::{Game, WordIndex};
use crate::puzzle::{Direction, Position};
use crate::tui::look::{Family, WORD_HUES};

/// After the first round, each word chooses again with all its neighbours coloured.
const ROUNDS: usize = 3;

/// Each word's index among the colours for words. Those with the most neighbours choose first, and
/// take the least used of the colours that clash least.
pub fn choose(game: &Game) -> Vec<usize> {
    let neighbours = neighbours(game);
    let mut order: Vec<_> = (0..neighbours.len()).filter(|&word| !game.is_key(word)).collect();
    order.sort_by_key(|&word| Reverse(neighbours[word].len()));
    let mut hues: Vec<Option<usize>> = vec![None; neighbours.len()];
    // The key word's own magenta counts as pink.
    if let Some(key) = (0..hues.len()).find(|&word| game.is_key(word)) {
        hues[key] = (0..WORD_HUES).find(|&hue| Family::of(hue) == Family::Pink);
    }
    let mut uses = [0; WORD_HUES];
    for &word in order.iter().cycle().take(ROUNDS * order.len()) {
        if let Some(old) = hues[word] {
            uses[old] -= 1;
        }
        let beside = || neighbours[word].iter().filter_map(|&other| hues[other]).map(Family::of);
        let clash = |hue| beside().map(|other| other.clash(Family::of(hue))).sum::<usize>();
        let best = (0..WORD_HUES).min_by_key(|&hue| (clash(hue), uses[hue])).unwrap_or_default();
        hues[word] = Some(best);
        uses[best] += 1;
    }
    hues.into_iter().flatten().collect()
}

/// For each word, the others that have a cell on or beside one of its own.
fn neighbours(game: &Game) -> Vec<BTreeSet<WordIndex>> {
    let mut words_at: HashMap<Position, Vec<WordIndex>> = HashMap::new();
    for (index, word) in game.indexed_words() {
        word.cells().for_each(|at| words_at.entry(at).or_default().push(index));
    }
    let size = game.puzzle().grid().size();
    let around = |at: Position| Direction::ALL.map(|way| at.moved(way, 1, size));
    let of_each = game.indexed_words().map(|(index, word)| {
        let near = word.cells().flat_map(around).flatten().chain(word.cells());
        let words = near.filter_map(|at| words_at.get(&at)).flatten().copied();
        words.filter(|&other| other != index).collect()
    });
    of_each.collect()
}
