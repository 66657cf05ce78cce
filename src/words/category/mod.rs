//! Named word lists.
//!
//! - [`built_in`]: those in `assets/categories/`
//! - [`own`]: those in a user's `categories.toml`

mod built_in;
mod own;

use super::{Entry, EntryError, Language, Spelling, loose_key, merge_duplicates, text};

/// A subject with words to draw a puzzle from.
#[derive(Clone, Debug)]
pub struct Category {
    pub id: String,
    pub name: String,
    /// The heading that it stands under in the menu.
    pub group: String,
    pub language: Language,
    words: Words,
}

/// Kept as written: spelling out every category would delay the first frame.
#[derive(Clone, Debug)]
enum Words {
    BuiltIn(Vec<built_in::Line>),
    Own(Vec<own::Written>),
}

/// How widely a word is known, among those of its category.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Familiarity {
    Familiar,
    Known,
    Rare,
}

/// A word and its clue, as a category has them written.
#[derive(Clone, Copy)]
struct Listed<'a> {
    word: &'a str,
    clue: Option<&'a str>,
}

impl Listed<'_> {
    fn entry(self, spelling: &Spelling) -> Result<Entry, EntryError> {
        Ok(Entry::spelled(self.word, spelling)?.with_clue(self.clue.unwrap_or_default()))
    }
}

impl Category {
    /// The fewest words that a puzzle from a category has.
    pub const MIN_WORDS: usize = 6;

    pub fn entries(&self, spelling: &Spelling) -> Vec<Entry> {
        let entries: Vec<Entry> = self.listed().flat_map(|word| word.entry(spelling)).collect();
        merge_duplicates(&entries)
    }

    /// The words as written, the best known first.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.listed().map(|listed| listed.word)
    }

    pub fn has_clues(&self) -> bool {
        self.listed().any(|listed| listed.clue.is_some())
    }

    /// How widely one of its entries is known. The user's own words are all familiar.
    pub fn familiarity(&self, entry: &Entry) -> Familiarity {
        let Words::BuiltIn(lines) = &self.words else { return Familiarity::Familiar };
        let line = lines.iter().find(|line| line.listed().any(|it| it.word == entry.text()));
        line.map_or(Familiarity::Familiar, |line| line.familiarity)
    }

    fn listed(&self) -> impl ExactSizeIterator<Item = Listed<'_>> {
        let listed: Vec<Listed> = match &self.words {
            Words::BuiltIn(lines) => lines.iter().flat_map(built_in::Line::listed).collect(),
            Words::Own(words) => words.iter().map(own::Written::listed).collect(),
        };
        listed.into_iter()
    }
}

/// Every category on offer, in menu order.
#[derive(Clone, Debug, Default)]
pub struct Catalog(Vec<Category>);

/// A mistake in a categories file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct CatalogError {
    line: usize,
    cause: String,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no category \"{id}\"; did you mean \"{nearest}\"? \
     `wordsearch categories` lists them all"
)]
pub struct UnknownCategory {
    id: String,
    nearest: String,
}

impl Catalog {
    /// The categories that are compiled in.
    pub fn built_in() -> Self {
        Self(built_in::categories())
    }

    /// Adds the categories of a user's file, ahead of the others. One with a built-in id takes
    /// that category's place. A file with a mistake adds nothing.
    pub fn add(&mut self, toml: &str) -> Result<(), CatalogError> {
        let mut added = own::parse(toml)?;
        self.0.retain(|old| added.iter().all(|new| new.id != old.id));
        added.append(&mut self.0);
        let groups: Vec<String> = added.iter().map(|category| category.group.clone()).collect();
        added.sort_by_key(|category| groups.iter().position(|group| *group == category.group));
        self.0 = added;
        Ok(())
    }

    pub fn categories(&self) -> &[Category] {
        &self.0
    }

    /// The category that a random number picks, among those that any keyboard can type.
    pub fn any(&self, number: u64) -> Option<&Category> {
        let mut english =
            self.0.iter().filter(|c| c.language.tag() == "en" || c.language.is_unstated());
        let index = number.checked_rem(english.clone().count() as u64)?;
        english.nth(index as usize)
    }

    /// Finds a category by its id or its name, whatever the case.
    pub fn find(&self, id: &str) -> Result<&Category, UnknownCategory> {
        let key = loose_key(id);
        let likeness = |category: &Category| {
            let names = [&category.id, &category.name].map(|name| loose_key(name));
            names.iter().map(|name| strsim::jaro_winkler(name, &key)).fold(0.0, f64::max)
        };
        let exact = self.0.iter().find(|category| category.id == id);
        let nearest = || self.0.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        match exact.or_else(nearest) {
            Some(category) if likeness(category) >= 1.0 => Ok(category),
            nearest => Err(UnknownCategory {
                id: text::clean(id),
                nearest: nearest.map(|category| category.id.clone()).unwrap_or_default(),
            }),
        }
    }
}

#[cfg(test)]
mod tests;
