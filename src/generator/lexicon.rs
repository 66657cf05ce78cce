//! The words of one puzzle as small integers, with the letters that its filler may use.

use std::{cmp::Reverse, ops::RangeInclusive, sync::Arc};

use super::forbidden::Forbidden;
use crate::limits::OverLimit;
use crate::words::{Alphabet, BlockList, Code, Entry, Letter, Spelling};

/// A word's index in its [`Lexicon`].
pub type WordId = usize;

/// Everything about a set of words that does not depend on the grid or the seed.
#[derive(Debug)]
pub struct Lexicon {
    pub alphabet: Arc<Alphabet>,
    /// For each code, its code without accents. Stray readings are judged by these, so that ETE
    /// in the filler cannot be mistaken for ÉTÉ.
    pub unaccented: Vec<Code>,
    /// The listed words, and then the secret one.
    pub entries: Vec<Entry>,
    pub listed: usize,
    /// Each word forwards and backwards.
    spellings: Vec<[Vec<Code>; 2]>,
    pub longest_first: Vec<WordId>,
    pub message: Vec<Code>,
    pub forbidden: Forbidden,
    /// Every letter of every word, as often as it occurs, and then the spare letters.
    pool: Vec<Code>,
    /// How many letters the words have in all.
    pub letters: usize,
}

/// Where the filler comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    /// The words' own letters, in their own proportions, so that no word stands out.
    Own,
    /// The rest of their script as well. IT, IS and IN cannot be unique in their own letters.
    Widened,
}

/// The basic letters of the scripts that can widen a pool.
const SCRIPTS: [RangeInclusive<char>; 8] =
    ['A'..='Z', '0'..='9', 'Α'..='Ω', 'А'..='Я', 'あ'..='ん', 'ア'..='ン', 'א'..='ת', 'क'..='ह'];

/// What goes into a puzzle besides its listed words, and what must stay out of it.
#[derive(Debug)]
pub struct Extras {
    pub secret: Option<Entry>,
    pub message: Vec<Letter>,
    pub block_list: BlockList,
    pub allow_repeats: bool,
}

impl Extras {
    pub fn nests_with_secret(&self, word: &Entry) -> bool {
        self.secret.as_ref().is_some_and(|secret| secret.holds(word) || word.holds(secret))
    }
}

impl Lexicon {
    pub fn new(mut entries: Vec<Entry>, extras: &Extras) -> Result<Self, OverLimit> {
        let listed = entries.len();
        entries.extend(extras.secret.clone());
        let mut alphabet = Alphabet::default();
        let mut spellings = Vec::with_capacity(entries.len());
        for entry in &entries {
            let codes = alphabet.intern_all(entry.letters())?;
            let backwards = codes.iter().rev().copied().collect();
            spellings.push([codes, backwards]);
        }
        let mut pool: Vec<Code> = spellings.iter().flat_map(|both| &both[0]).copied().collect();
        let letters = pool.len();
        pool.extend(alphabet.intern_all(&spare_letters(&alphabet))?);
        let message = alphabet.intern_all(&extras.message)?;

        let (bare, unaccented) = alphabet.unaccented();
        let mut forbidden = Forbidden::builder();
        for (id, [codes, _]) in spellings.iter().enumerate().filter(|_| !extras.allow_repeats) {
            forbidden.add(Some(id), codes.iter().map(|&code| Some(unaccented[usize::from(code)])));
        }
        for word in extras.block_list.words(bare.letters()) {
            forbidden.add(None, word.iter().map(|letter| bare.code(letter)));
        }
        let mut longest_first: Vec<WordId> = (0..entries.len()).collect();
        longest_first.sort_by_key(|&id| Reverse(entries[id].len()));
        Ok(Self {
            alphabet: alphabet.into(),
            unaccented,
            entries,
            listed,
            spellings,
            longest_first,
            message,
            forbidden: forbidden.finish(),
            pool,
            letters,
        })
    }

    pub fn words(&self) -> usize {
        self.entries.len()
    }

    pub fn len_of(&self, word: WordId) -> usize {
        self.spelling(word, false).len()
    }

    pub fn spelling(&self, word: WordId, backwards: bool) -> &[Code] {
        &self.spellings[word][usize::from(backwards)]
    }

    /// The letters to draw filler from, each as often as it should come up.
    pub fn pool(&self, pool: Pool) -> &[Code] {
        match pool {
            Pool::Own => &self.pool[..self.letters],
            Pool::Widened => &self.pool,
        }
    }

    /// The fewest cells that the words could cover if they shared all they can: each letter as
    /// often as the one word that has the most of it.
    pub fn fewest_cells(&self) -> usize {
        let (mut most, mut counts) = (vec![0; self.alphabet.len()], vec![0; self.alphabet.len()]);
        for [codes, _] in &self.spellings {
            for index in codes.iter().map(|&code| usize::from(code)) {
                counts[index] += 1;
                most[index] = counts[index].max(most[index]);
            }
            codes.iter().for_each(|&code| counts[usize::from(code)] = 0);
        }
        most.iter().sum()
    }
}

fn spare_letters(alphabet: &Alphabet) -> Vec<Letter> {
    let is_used = |script: &&RangeInclusive<char>| {
        alphabet.letters().iter().any(|l| l.as_str().starts_with(|c| script.contains(&c)))
    };
    let basics: String = SCRIPTS.iter().filter(is_used).cloned().flatten().collect();
    let mut letters = Spelling::default().letters(&basics);
    letters.retain(|letter| alphabet.code(letter).is_none());
    letters
}
