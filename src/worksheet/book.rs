//! The puzzles of a book. Each depends on its own list alone, so that an author can edit, add and
//! remove lists without proofreading the others again.

use super::{Job, WordSource};
use crate::generator::Options;
use crate::print::{GridRoom, Purpose};
use crate::puzzle::Tier;

impl Job {
    /// Applies the rules of a book, if that is what the pages are. Each puzzle keeps its list's
    /// title, and a book with none of its own takes the one that is over all its lists. Unless a seed
    /// is asked for, the same lists always give the same puzzles.
    #[must_use]
    pub fn with_book_rules(mut self, asked_seed: Option<u64>) -> Self {
        let Purpose::Book(book) = &mut self.pages.purpose else { return self };
        let mut titles = self.sources.iter().map(|source| match source {
            WordSource::List(list) => list.collection.as_deref(),
            WordSource::Category(_) => None,
        });
        if book.title.trim().is_empty()
            && !self.pages.presentation.no_general_title
            && let Some(title) = titles.next().flatten()
            && titles.all(|other| other == Some(title))
        {
            title.clone_into(&mut book.title);
        }
        self.options.title = None;
        Self { seed: asked_seed.unwrap_or(1), ..self }
    }

    /// The seed of the generator whose turn is this.
    pub(super) fn seed_of(&self, source: &WordSource, tier: Option<Tier>, turn: usize) -> u64 {
        if !self.pages.is_book() {
            return self.seed.wrapping_add(turn as u64);
        }
        let start = self.seed.to_le_bytes().into_iter().chain(tier.map(|it| it as u8));
        fnv(start.chain(identity(source).bytes()))
    }

    /// The options for so many words, with the grids that suit the page if this is a book.
    pub(super) fn suiting_the_page(&self, options: Options, words: usize) -> Options {
        let (words, preset) = (options.count.unwrap_or(words), options.difficulty.size());
        let page_fit = self.pages.is_book().then(|| GridRoom::of(&self.pages).fit(words, preset));
        Options { page_fit, ..options }
    }
}

/// What a book's puzzle follows from. A list's title, clues and introduction are no part of it.
pub fn identity(source: &WordSource) -> String {
    match source {
        WordSource::Category(category) => category.id.clone(),
        WordSource::List(list) => list.entries.iter().map(|entry| entry.capitals() + " ").collect(),
    }
}

/// The FNV-1a hash. That of the standard library may change from one compiler to the next.
fn fnv(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}
