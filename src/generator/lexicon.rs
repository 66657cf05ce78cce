//! The words of one puzzle as small integers, with the letters that its filler may use.

use std::{cmp::Reverse, sync::Arc};

use super::forbidden::Forbidden;
use super::pool::{Pool, Stock};
use crate::limits::OverLimit;
use crate::words::{Alphabet, BlockList, Code, Entry, Flow, Letter};

/// A word's index in its [`Lexicon`].
pub type WordId = usize;

/// Everything about a set of words that does not depend on the grid or the seed.
#[derive(Debug)]
pub struct Lexicon {
    pub alphabet: Arc<Alphabet>,
    /// The listed words, and then the secret one.
    pub entries: Vec<Entry>,
    pub listed: usize,
    /// Each word forwards and backwards.
    spellings: Vec<[Vec<Code>; 2]>,
    pub longest_first: Vec<WordId>,
    pub message: Vec<Code>,
    pub message_flow: Flow,
    pub block_list: BlockList,
    pub forbidden: Forbidden,
    pub pool: Pool,
    /// How many letters the words have in all.
    pub letters: usize,
}

/// What goes into a puzzle besides its listed words, and what must stay out of it.
#[derive(Clone, Debug)]
pub struct Extras {
    pub secret: Option<Entry>,
    pub message: Vec<Letter>,
    pub stock: Stock,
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
        let mut alphabet = extras.stock.alphabet.clone();
        let mut spellings = Vec::with_capacity(entries.len());
        for entry in &entries {
            let codes = alphabet.intern_all(entry.letters())?;
            let backwards = codes.iter().rev().copied().collect();
            spellings.push([codes, backwards]);
        }
        let words: Vec<&[Code]> = spellings.iter().map(|[codes, _]| codes.as_slice()).collect();
        let own = words.concat();
        let letters = own.len();
        let pool = Pool::new(own, &extras.stock, alphabet.len());
        let message = alphabet.intern_all(&extras.message)?;

        let unique = if extras.allow_repeats { &[] } else { words.as_slice() };
        let forbidden = Forbidden::new(&alphabet, unique, &extras.block_list);
        let mut longest_first: Vec<WordId> = (0..entries.len()).collect();
        longest_first.sort_by_key(|&id| Reverse(entries[id].len()));
        Ok(Self {
            alphabet: alphabet.into(),
            entries,
            listed,
            spellings,
            longest_first,
            message,
            message_flow: Flow::of(&extras.message),
            block_list: extras.block_list.clone(),
            forbidden,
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
