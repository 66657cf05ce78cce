//! The letters that filler is drawn from.
//!
//! Half are the words' own, in their proportions, so that a Z or a crowd of Os gives no word away.
//! The other half are the language's, so that the grid looks like a puzzle however few the words.

use rand::Rng as _;

use super::Rng;
use crate::limits::OverLimit;
use crate::words::{Alphabet, Code, Frequency, LetterTable, Spelling};

/// The letters of a language, which all the puzzles of a run share.
#[derive(Clone, Debug, Default)]
pub struct Stock {
    /// Each puzzle's alphabet begins as this one.
    pub alphabet: Alphabet,
    /// Each letter as often as it should come up.
    weighted: Vec<Code>,
    /// The letters that every grid should have.
    common: Vec<Code>,
}

impl Stock {
    pub fn new(table: Option<LetterTable>, spelling: &Spelling) -> Result<Self, OverLimit> {
        let mut stock = Self::default();
        let spelled = |(letter, often)| spelling.with_accents(letter).into_iter().zip([often; 2]);
        for (letter, frequency) in
            table.into_iter().flat_map(LetterTable::letters).flat_map(spelled)
        {
            let code = stock.alphabet.intern(&letter)?;
            stock.weighted.extend(std::iter::repeat_n(code, frequency as usize));
            if frequency >= Frequency::Common {
                stock.common.push(code);
            }
        }
        Ok(stock)
    }
}

#[derive(Debug)]
pub struct Pool {
    /// The words' letters and the language's, each as often as it should come up.
    halves: [Vec<Code>; 2],
    pub common: Vec<Code>,
    /// How many different letters there are. They are the first codes of the alphabet.
    different: usize,
}

impl Pool {
    /// `own` is every letter of every word, and is not empty.
    pub fn new(own: Vec<Code>, stock: &Stock, different: usize) -> Self {
        let language = if stock.weighted.is_empty() { &own } else { &stock.weighted }.clone();
        Self { halves: [own, language], common: stock.common.clone(), different }
    }

    pub fn draw(&self, rng: &mut Rng) -> Code {
        let random = rng.next_u32();
        let half = &self.halves[random as usize % 2];
        half[scaled(random, half.len())]
    }

    /// Draws with every letter as likely as any other, for a cell where the usual ones all fail.
    pub fn draw_evenly(&self, rng: &mut Rng) -> Code {
        scaled(rng.next_u32(), self.different) as Code
    }
}

/// A random number brought below `limit`, by its high bits.
fn scaled(random: u32, limit: usize) -> usize {
    ((u64::from(random) * limit as u64) >> u32::BITS) as usize
}
