//! What puzzles to make, and for what pages.

use std::borrow::Cow;

use super::batch::Batch;
use super::{JobError, Levels, OnStage};
use crate::content::Listing;
use crate::formats::WordList;
use crate::generator::{GenerateError, Generator, Options};
use crate::limits::PUZZLES_IN_A_BOOK;
use crate::notes::{Note, Noted};
use crate::print::{Bulk, SheetOptions};
use crate::puzzle::{Layout, Puzzle, Tier};
use crate::words::{Category, Language, Spelling, text};

/// Where the words of a puzzle come from.
#[derive(Clone, Debug)]
pub enum WordSource {
    Category(Category),
    List(WordList),
}

#[derive(Clone, Debug)]
pub struct Job {
    /// They take turns.
    pub sources: Vec<WordSource>,
    pub options: Options,
    /// Versions for a mixed class, in place of the difficulty. Those of a level come together.
    pub levels: Option<Levels>,
    /// Whether the article before a word stays out of the grid.
    pub omit_articles: bool,
    /// How many puzzles to make, or how many times the numbers of `levels`.
    pub count: usize,
    pub seed: u64,
    /// Those of a book have a say in the puzzles: see [`Self::with_book_rules`].
    pub pages: SheetOptions,
}

impl Job {
    /// All the puzzles. A book that will be too large is refused as soon as that shows.
    pub fn make(&self, on_stage: OnStage) -> Result<Noted<Vec<Puzzle>>, JobError> {
        PUZZLES_IN_A_BOOK.check(self.total())?;
        let batch = self.batch()?;
        let (mut puzzles, mut bulk) = (Vec::new(), Bulk::default());
        let add = |chunk: Vec<Puzzle>| -> Result<(), JobError> {
            for puzzle in chunk {
                bulk.add(&puzzle);
                puzzles.push(puzzle);
                let is_fair_sample = puzzles.len() % self.sources.len() == 0;
                let expected = if is_fair_sample { bulk.scaled_to(batch.count) } else { bulk };
                expected.check_book()?;
            }
            Ok(())
        };
        let notes = batch.run(on_stage, |puzzle, _| puzzle, add)?;
        Ok(Noted { value: puzzles, notes })
    }

    /// The first puzzle alone, for a preview.
    pub fn first(&self, on_stage: OnStage) -> Result<Noted<Puzzle>, JobError> {
        let (batch, mut first) = (Batch { count: 1, ..self.batch()? }, None);
        let keep = |chunk: Vec<Puzzle>| -> Result<(), JobError> {
            first = chunk.into_iter().next();
            Ok(())
        };
        let notes = batch.run(on_stage, |puzzle, _| puzzle, keep)?;
        Ok(Noted { value: first.ok_or_else(GenerateError::no_words)?, notes })
    }

    pub fn total(&self) -> usize {
        self.groups().iter().fold(0, |sum, &(_, count)| sum.saturating_add(count))
    }

    /// Checks and prepares the words. The batch can then stream any number of puzzles.
    pub fn batch(&self) -> Result<Batch, JobError> {
        let mut batch = Batch::default();
        let groups = self.groups();
        for &(tier, count) in &groups {
            batch.breaks.extend((batch.count > 0).then_some(batch.count));
            batch.count = batch.count.saturating_add(count);
            batch.tiers.extend(tier.filter(|_| groups.len() > 1));
            for (source, number) in self.sources.iter().zip(1..) {
                batch.names.extend((self.sources.len() > 1).then(|| match source.title() {
                    Some(title) => format!("the list \"{}\"", text::shorten(title, 40)),
                    None => format!("list {number}"),
                }));
                let generator = self.generator(source, tier);
                let turn = batch.generators.len();
                batch.seeds.push(self.seed_of(source, tier, turn));
                batch.introductions.push(source.introduction().map(str::to_owned));
                batch.generators.push(generator.map_err(|error| batch.blame(turn, error))?);
            }
        }
        if batch.generators.is_empty() {
            return Err(GenerateError::no_words().into());
        }
        Ok(batch)
    }

    /// Whether the pupil can guess the words from the title, as on a Trails board of a category.
    pub fn has_themes_to_guess(&self) -> bool {
        let is_titled = self.options.title.as_ref().is_none_or(|title| !title.trim().is_empty());
        let are_categories = self.sources.iter().all(|it| matches!(it, WordSource::Category(_)));
        self.options.layout == Layout::Trails && is_titled && are_categories
    }

    /// How many puzzles there are of each version.
    fn groups(&self) -> Vec<(Option<Tier>, usize)> {
        let group = |(tier, count): (Tier, usize)| (Some(tier), count.saturating_mul(self.count));
        match &self.levels {
            Some(levels) => levels.tiers().map(group).collect(),
            None => vec![(None, self.count)],
        }
    }

    fn generator(
        &self,
        source: &WordSource,
        tier: Option<Tier>,
    ) -> Result<Generator, GenerateError> {
        let mut options = self.options.or_title(source.title());
        let version = self.levels.as_ref().zip(tier);
        if let Some((levels, tier)) = version {
            options = levels.options(tier, options);
        }
        let list = match source {
            WordSource::List(list) => list,
            WordSource::Category(category) => {
                if let Some((levels, tier)) = version {
                    options.count = levels.count(tier, &options);
                }
                let words = options.usual_count();
                return Generator::from_category(category, &self.suiting_the_page(options, words));
            }
        };
        let mut words = Cow::Borrowed(&list.entries[..]);
        if self.omit_articles {
            let language = self.language_of(source);
            words = words.iter().map(|entry| entry.without_article(&language)).collect();
        }
        if let Some((levels, tier)) = version {
            words = levels.words(tier, words);
            if words.len() < list.entries.len() {
                options.count = options.count.map(|count| count.min(words.len()));
            }
        }
        Generator::new(&words, &self.suiting_the_page(options, words.len()))
    }

    fn language_of(&self, source: &WordSource) -> Language {
        match (&self.options.language, source) {
            (Some(language), _) => language.clone(),
            (None, WordSource::Category(category)) => category.language.clone(),
            (None, WordSource::List(_)) => Language::default(),
        }
    }

    /// What the maker should know about the words, before any puzzle is made.
    pub fn notes(&self) -> Vec<Note> {
        let listing = self.pages.presentation.listing;
        let without_clues = |source: &WordSource| match source {
            _ if listing == Listing::Words => None,
            WordSource::Category(it) => listing.lacking(&it.entries(&Spelling::default())),
            WordSource::List(list) => listing.lacking(&list.entries),
        };
        let lacking = self.sources.iter().filter_map(without_clues).map(Note::new);
        lacking.chain(self.overlap_notes()).collect()
    }
}

impl WordSource {
    fn introduction(&self) -> Option<&str> {
        match self {
            Self::Category(_) => None,
            Self::List(list) => list.introduction.as_deref(),
        }
    }

    pub(super) fn title(&self) -> Option<&str> {
        match self {
            Self::Category(category) => Some(&category.name),
            Self::List(list) => list.title.as_deref(),
        }
    }
}
