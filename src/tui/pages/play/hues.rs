//! A colour for each word, such that words that touch or cross differ clearly.
//!
//! It goes only by where the words were dealt, so no move changes it, and nor does a resume.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use crate::game::{Game, WordIndex};
use crate::tui::look::{Family, WORD_HUES};

/// After the first round, each word chooses again with all its neighbours coloured.
const ROUNDS: usize = 3;

/// Each word's index among the colours for words. Those with the most neighbours choose first, and
/// take the least used of the colours that clash least, with words nearby counting a little too.
pub fn choose(game: &Game) -> Vec<usize> {
    let [neighbours, nearby] = [1, 2].map(|reach| words_within(reach, game));
    let mut order: Vec<_> = (0..neighbours.len()).filter(|&word| !game.is_key(word)).collect();
    order.sort_by_key(|&word| Reverse(neighbours[word].len()));
    let mut hues: Vec<Option<usize>> = vec![None; neighbours.len()];
    let mut free: Vec<_> = (0..WORD_HUES).collect();
    // The key word's magenta counts as pink, which no other word may then have.
    if let Some(key) = (0..hues.len()).find(|&word| game.is_key(word)) {
        hues[key] = free.extract_if(.., |hue| Family::of(*hue) == Family::Pink).last();
    }
    let mut uses = [0; WORD_HUES];
    for &word in order.iter().cycle().take(ROUNDS * order.len()) {
        if let Some(old) = hues[word] {
            uses[old] -= 1;
        }
        let cost = |hue| {
            let family = Family::of(hue);
            let of_word = |&other: &WordIndex| hues[other].map(Family::of);
            let clashes = neighbours[word].iter().filter_map(of_word).map(|it| it.clash(family));
            let alike = nearby[word].iter().filter_map(of_word).filter(|&it| it == family);
            (clashes.sum::<usize>() + alike.count(), uses[hue])
        };
        let best = free.iter().copied().min_by_key(|&hue| cost(hue)).unwrap_or_default();
        hues[word] = Some(best);
        uses[best] += 1;
    }
    hues.into_iter().flatten().collect()
}

/// For each word, the others that come within so many rows and columns of it.
fn words_within(reach: usize, game: &Game) -> Vec<BTreeSet<WordIndex>> {
    let mut words_at: HashMap<_, Vec<WordIndex>> = HashMap::new();
    for (index, word) in game.indexed_words() {
        word.cells().for_each(|at| words_at.entry((at.row, at.col)).or_default().push(index));
    }
    let around = |middle: usize| middle.saturating_sub(reach)..=middle + reach;
    let of_each = game.indexed_words().map(|(index, word)| {
        let rows = word.cells().flat_map(|at| around(at.row).map(move |row| (row, at.col)));
        let near = rows.flat_map(|(row, col)| around(col).map(move |col| (row, col)));
        let words = near.filter_map(|at| words_at.get(&at)).flatten().copied();
        words.filter(|&other| other != index).collect()
    });
    of_each.collect()
}
