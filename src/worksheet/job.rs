//! What puzzles to make.

use std::collections::HashMap;

use super::batch::Batch;
use super::{JobError, OnStage};
use crate::content::Listing;
use crate::formats::WordList;
use crate::generator::{Difficulty, GenerateError, Generator, Options};
use crate::limits::PUZZLES_IN_A_BOOK;
use crate::notes::{Note, Noted};
use crate::print::Bulk;
use crate::puzzle::Puzzle;
use crate::words::{Category, Entry, Language, Spelling, Wording, loose_key, text};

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
    /// Whether each puzzle comes as an easy, a medium and a hard one.
    pub all_levels: bool,
    /// Whether the article before a word stays out of the grid.
    pub omit_articles: bool,
    /// How many puzzles to make, at each level.
    pub count: usize,
    pub seed: u64,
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
                let is_fair_sample = puzzles.len() % batch.generators.len() == 0;
                let expected = if is_fair_sample { bulk.scaled_to(batch.count) } else { bulk };
                expected.check_book()?;
            }
            Ok(())
        };
        let notes = batch.run(on_stage, |puzzle, _| puzzle, add)?.iter().map(Note::new).collect();
        Ok(Noted { value: puzzles, notes })
    }

    /// The first puzzle alone, for a preview.
    pub fn first(&self, on_stage: OnStage) -> Result<Noted<Puzzle>, JobError> {
        let (batch, mut first) = (Batch { count: 1, ..self.batch()? }, None);
        let keep = |chunk: Vec<Puzzle>| -> Result<(), JobError> {
            first = chunk.into_iter().next();
            Ok(())
        };
        let notes = batch.run(on_stage, |puzzle, _| puzzle, keep)?.iter().map(Note::new).collect();
        Ok(Noted { value: first.ok_or_else(GenerateError::no_words)?, notes })
    }

    pub fn total(&self) -> usize {
        self.count.saturating_mul(self.levels().len())
    }

    /// Checks and prepares the words. The batch can then stream any number of puzzles.
    pub fn batch(&self) -> Result<Batch, JobError> {
        let (seed, count) = (self.seed, self.total());
        let mut batch = Batch { generators: Vec::new(), names: Vec::new(), seed, count };
        for (source, number) in self.sources.iter().zip(1..) {
            let name = match source.title() {
                Some(title) => format!("the list \"{}\"", text::shorten(title, 40)),
                None => format!("list {number}"),
            };
            for level in self.levels() {
                if self.sources.len() > 1 {
                    batch.names.push(name.clone());
                }
                let generator = self.generator(source, level);
                let turn = batch.generators.len();
                batch.generators.push(generator.map_err(|error| batch.blame(turn, error))?);
            }
        }
        if batch.generators.is_empty() {
            return Err(GenerateError::no_words().into());
        }
        Ok(batch)
    }

    fn levels(&self) -> Vec<Difficulty> {
        if self.all_levels {
            vec![Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        } else {
            vec![self.options.difficulty]
        }
    }

    fn generator(
        &self,
        source: &WordSource,
        level: Difficulty,
    ) -> Result<Generator, GenerateError> {
        let mut options = self.options.or_title(source.title()).difficulty(level);
        let language = self.language_of(source);
        if self.all_levels {
            let title = at_level(options.title.as_deref(), level, Wording::of(&language));
            options = options.title(&title);
        }
        match source {
            WordSource::Category(category) => Generator::from_category(category, &options),
            WordSource::List(list) if self.omit_articles => {
                let bare = list.entries.iter().map(|entry| entry.without_article(&language));
                Generator::new(&bare.collect::<Vec<_>>(), &options)
            }
            WordSource::List(list) => Generator::new(&list.entries, &options),
        }
    }

    fn language_of(&self, source: &WordSource) -> Language {
        match (&self.options.language, source) {
            (Some(language), _) => language.clone(),
            (None, WordSource::Category(category)) => category.language.clone(),
            (None, WordSource::List(_)) => Language::default(),
        }
    }

    /// What the maker should know about the words, before any puzzle is made.
    pub fn notes(&self, listing: Listing) -> Vec<String> {
        let without_clues = |source: &WordSource| match source {
            _ if listing == Listing::Words => None,
            WordSource::Category(it) => listing.lacking(&it.entries(&Spelling::default())),
            WordSource::List(list) => listing.lacking(&list.entries),
        };
        self.sources.iter().filter_map(without_clues).chain(self.recurring()).collect()
    }

    /// Names the words that are in more than one of the user's lists, which a book's readers notice.
    fn recurring(&self) -> Option<String> {
        if self.sources.len() < 2 {
            return None;
        }
        let mut lists_of: HashMap<String, Vec<usize>> = HashMap::new();
        let mut recurring: Vec<&Entry> = Vec::new();
        for (index, source) in self.sources.iter().enumerate() {
            let WordSource::List(list) = source else { continue };
            for entry in &list.entries {
                let lists = lists_of.entry(loose_key(entry.text())).or_default();
                if lists.last() != Some(&index) {
                    lists.push(index);
                    if lists.len() == 2 {
                        recurring.push(entry);
                    }
                }
            }
        }
        let name = |&index: &usize| match self.sources[index].title() {
            Some(title) => text::shorten(title, 40),
            None => format!("list {}", index + 1),
        };
        let with_lists = |entry: &&Entry| {
            let lists = text::some_of(lists_of[&loose_key(entry.text())].iter().map(name));
            format!("{entry} ({lists})")
        };
        let words = text::some_of(recurring.iter().map(with_lists));
        (!words.is_empty()).then(|| format!("in more than one list: {words}"))
    }
}

impl WordSource {
    fn title(&self) -> Option<&str> {
        match self {
            Self::Category(category) => Some(&category.name),
            Self::List(list) => list.title.as_deref(),
        }
    }
}

fn at_level(title: Option<&str>, level: Difficulty, wording: &Wording) -> String {
    let level = match level {
        Difficulty::Easy => &wording.easy,
        Difficulty::Normal => &wording.medium,
        Difficulty::Hard | Difficulty::Expert => &wording.hard,
    };
    match title.unwrap_or(&wording.word_search).trim() {
        "" => level.clone(),
        title => format!("{title} ({level})"),
    }
}
