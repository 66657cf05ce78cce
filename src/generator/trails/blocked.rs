//! The blocked words that a list's letters can spell, and how likely a hand is to spell them.

use std::collections::BTreeSet;

use super::index::LetterIndex;
use super::letter_sets::LetterSets;
use super::lines::LineWords;
use super::list::{BothWays, TrailList};
use crate::limits::TRAILS_CELLS;
use crate::words::{BlockList, Code, Severity};

/// About how many cells a tracing can go on to, on a board of the usual size.
const NEXT_STEPS: f32 = 5.0;
/// A longer word is too seldom spelled by chance to count towards a risk.
const RISKY_LETTERS: usize = 6;

#[derive(Debug)]
pub struct Blocked {
    /// The offensive ones, which count however they bend. The shortest come first.
    pub bent: Vec<BentWord>,
    pub straight: LineWords,
    alphabet_len: usize,
}

#[derive(Debug)]
pub struct BentWord {
    pub spelling: BothWays,
    /// Whether it is of none of the puzzle's languages.
    pub is_foreign: bool,
    needs: LetterSets,
}

impl Blocked {
    pub fn new(block_list: &BlockList, list: &TrailList) -> Self {
        let (mut bent, mut straight) = (Vec::new(), Vec::new());
        for word in block_list.words(list.alphabet.letters(), Severity::Mild) {
            let codes = list.alphabet.encode(&word.letters);
            let Some(codes) = codes.filter(|it| it.len() <= TRAILS_CELLS.max) else { continue };
            let (needs, spelling) = (LetterSets::of_stock(&codes), BothWays::new(codes));
            if word.severity == Severity::Offensive {
                bent.push(BentWord { spelling, is_foreign: word.foreign.is_some(), needs });
            } else {
                straight.push((spelling, word.severity));
            }
        }
        let mut bent = without_the_implied(bent, list);
        bent.sort_by_key(|word| word.spelling.len());
        Self { bent, straight: LineWords::new(straight), alphabet_len: list.alphabet.len() }
    }

    /// For each letter, in proportion to how often it would be part of an offensive word on a
    /// random board of the hand's letters.
    pub fn risks(&self, hand: &[&BothWays]) -> Vec<f32> {
        let letters = || letters_of(hand).map(|&letter| usize::from(letter));
        let share = NEXT_STEPS / letters().count() as f32;
        let (mut ways_on, mut risks) = (vec![0.0; self.alphabet_len], vec![0.0; self.alphabet_len]);
        letters().for_each(|letter| ways_on[letter] += share);
        let stock = stock_of(hand);
        let risky = self.bent.iter().take_while(|word| word.spelling.len() <= RISKY_LETTERS);
        for word in risky.filter(|word| word.is_within(stock)) {
            let word = word.spelling.forwards();
            let ways: f32 = word.iter().map(|&letter| ways_on[usize::from(letter)]).product();
            word.iter().for_each(|&letter| risks[usize::from(letter)] += ways);
        }
        risks
    }

    /// How risky each letter's cells are, where the hand's average cell is 1.
    pub fn dangers(&self, hand: &[&BothWays]) -> Vec<f32> {
        let (risks, mut counts) = (self.risks(hand), vec![0.0; self.alphabet_len]);
        letters_of(hand).for_each(|&letter| counts[usize::from(letter)] += 1.0);
        let average = risks.iter().sum::<f32>() / counts.iter().sum::<f32>();
        let danger =
            |(risk, count): (f32, f32)| if risk > 0.0 { risk / count / average } else { 0.0 };
        risks.into_iter().zip(counts).map(danger).collect()
    }
}

impl BentWord {
    /// Whether a hand with this stock may have the letters for it.
    pub fn is_within(&self, stock: LetterSets) -> bool {
        self.needs.is_within(stock)
    }
}

/// Drops each word that holds a shorter one, as a plural does, since that one is a stray wherever
/// it is. But a shorter one that can be read in a listed word is none there, and so implies nothing.
fn without_the_implied(words: Vec<BentWord>, list: &TrailList) -> Vec<BentWord> {
    let spelling = |word: usize| words[word].spelling.forwards();
    let head = |word| Some((*spelling(word).first_chunk::<3>()?, word));
    let heads = LetterIndex::new(&(0..words.len()).filter_map(head).collect::<Vec<_>>());
    let words_in = |letters: &[Code]| -> Vec<usize> {
        let starting = |(at, &head)| {
            heads.get(head).filter(move |&it| letters[at..].starts_with(spelling(it)))
        };
        letters.array_windows().enumerate().flat_map(starting).collect()
    };
    let listed = list.codes.iter().flat_map(|word| [word.read(false), word.read(true)]);
    let in_listed: BTreeSet<usize> = listed.flat_map(words_in).collect();
    let is_implied =
        |word| words_in(spelling(word)).iter().any(|&it| it != word && !in_listed.contains(&it));
    let implied: Vec<bool> = (0..words.len()).map(is_implied).collect();
    words.into_iter().zip(implied).filter(|(_, is_implied)| !is_implied).map(|it| it.0).collect()
}

pub fn stock_of(hand: &[&BothWays]) -> LetterSets {
    LetterSets::of_stock(letters_of(hand))
}

fn letters_of<'a>(hand: &[&'a BothWays]) -> impl Iterator<Item = &'a Code> {
    hand.iter().flat_map(|word| word.forwards())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator::tests::entries;
    use crate::words::{Entry, Language};

    #[test]
    fn a_word_stands_in_for_those_that_hold_it_unless_it_lies_in_a_listed_word() {
        let added = entries("123,1236,345,3451,654,6541,246,12461");
        let list = TrailList::new(entries("1234,4561"), vec![0; 2]).unwrap();
        let blocked = Blocked::new(&BlockList::new(Language::default(), &added), &list);
        let is_sought = |word: &&Entry| {
            let codes = list.alphabet.encode(word.letters()).unwrap();
            blocked.bent.iter().any(|it| it.spelling.forwards() == codes)
        };
        let sought: Vec<&str> = added.iter().filter(is_sought).map(|it| it.text()).collect();
        assert_eq!(sought, ["123", "1236", "345", "654", "6541", "246"]);
    }
}
