//! The blocked words that a list's letters can spell, and how likely a hand is to spell them.

use super::letter_sets::LetterSets;
use super::list::TrailList;
use crate::limits::TRAILS_CELLS;
use crate::words::{BlockList, BlockedWord, Code, Severity};

/// About how many cells a tracing can go on to, on a board of the usual size.
const NEXT_STEPS: f32 = 5.0;

#[derive(Debug)]
pub struct Blocked {
    pub words: Vec<BlockedWord>,
    /// Each of them in the list's codes, with a summary of those.
    spellings: Vec<(LetterSets, Vec<Code>)>,
    alphabet_len: usize,
}

impl Blocked {
    pub fn new(block_list: &BlockList, list: &TrailList) -> Self {
        let words = block_list.words(list.alphabet.letters(), Severity::Mild).into_iter();
        let spelled = words.filter_map(|word| {
            TRAILS_CELLS.check(word.letters.len()).ok()?;
            let codes = list.alphabet.encode(&word.letters)?;
            Some((word, (LetterSets::of_stock(&codes), codes)))
        });
        let (words, spellings) = spelled.unzip();
        Self { words, spellings, alphabet_len: list.alphabet.len() }
    }

    /// The index and the codes of each word that a hand may have the letters for.
    pub fn within(&self, hand: &[&[Code]]) -> impl Iterator<Item = (usize, &[Code])> + use<'_> {
        let stock = LetterSets::of_stock(hand.iter().copied().flatten());
        let words = self.spellings.iter().enumerate();
        words.filter(move |(_, (needs, _))| needs.is_within(stock)).map(|(at, it)| (at, &it.1[..]))
    }

    /// Whether a word counts however it bends. The others count only in a straight line.
    pub fn counts_bent(&self, word: usize) -> bool {
        self.words[word].severity == Severity::Offensive
    }

    /// For each letter, in proportion to how often it would be part of an offensive word on a
    /// random board of the hand's letters.
    pub fn risks(&self, hand: &[&[Code]]) -> Vec<f32> {
        let letters = || hand.iter().copied().flatten().map(|&letter| usize::from(letter));
        let share = NEXT_STEPS / letters().count() as f32;
        let (mut ways_on, mut risks) = (vec![0.0; self.alphabet_len], vec![0.0; self.alphabet_len]);
        letters().for_each(|letter| ways_on[letter] += share);
        for (_, word) in self.within(hand).filter(|&(word, _)| self.counts_bent(word)) {
            let ways: f32 = word.iter().map(|&letter| ways_on[usize::from(letter)]).product();
            word.iter().for_each(|&letter| risks[usize::from(letter)] += ways);
        }
        risks
    }

    /// How risky each letter's cells are, where the hand's average cell is 1.
    pub fn dangers(&self, hand: &[&[Code]]) -> Vec<f32> {
        let (risks, mut counts) = (self.risks(hand), vec![0.0; self.alphabet_len]);
        hand.iter().copied().flatten().for_each(|&letter| counts[usize::from(letter)] += 1.0);
        let average = risks.iter().sum::<f32>() / counts.iter().sum::<f32>();
        let danger =
            |(risk, count): (f32, f32)| if risk > 0.0 { risk / count / average } else { 0.0 };
        risks.into_iter().zip(counts).map(danger).collect()
    }
}
