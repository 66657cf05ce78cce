//! Named word lists.
//!
//! - [`schema`]: the form of a `categories.toml`, and its reader
//! - `built_in_rules`: what else the built-in categories must be

#[cfg(test)]
mod built_in_rules;
mod schema;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use toml::Spanned;

use self::schema::{CatalogError, Definition, Grades};
use super::{Entry, Language, Spelling, loose_key, merge_duplicates, text};

/// A set or a subject, with words to draw a puzzle from.
#[derive(Clone, Debug)]
pub struct Category {
    pub id: String,
    pub name: String,
    /// The heading that it stands under in the menu.
    pub group: String,
    pub language: Language,
    scope: Option<String>,
    words: Words,
    grades: Grades,
    /// The places, in order, of the words that are too general to be guessed from the scope.
    general: Vec<usize>,
    /// Where each word first stands, from when a grade is first asked for.
    places: OnceLock<HashMap<String, usize>>,
}

/// A category of the repository's `categories.toml`, as `build.rs` writes it. It needs no parsing.
#[derive(Debug)]
struct Compiled {
    id: &'static str,
    name: &'static str,
    group: &'static str,
    language: &'static str,
    scope: Option<&'static str>,
    grades: Grades,
    general: &'static [usize],
    words: Texts,
    /// One for each word, or none at all.
    clues: Texts,
}

/// Strings end to end. In a list of them, the loader would set each one's address at every start.
#[derive(Debug)]
struct Texts {
    joined: &'static str,
    ends: &'static [u32],
}

impl Texts {
    fn get(&self, place: usize) -> Option<&'static str> {
        let end = *self.ends.get(place)? as usize;
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before] as usize);
        self.joined.get(start..end)
    }
}

static BUILT_IN: &[Compiled] = &include!(concat!(env!("OUT_DIR"), "/categories.rs"));

#[derive(Clone, Debug)]
enum Words {
    /// Kept as written: spelling out every category would delay the first frame.
    BuiltIn(&'static Compiled),
    Own(Arc<[Entry]>),
}

impl Words {
    /// Each word as written, with its clue.
    fn iter(&self) -> impl ExactSizeIterator<Item = (&str, Option<&str>)> {
        let count = match self {
            Self::BuiltIn(compiled) => compiled.words.ends.len(),
            Self::Own(entries) => entries.len(),
        };
        (0..count).map(move |place| match self {
            Self::BuiltIn(compiled) => {
                (compiled.words.get(place).unwrap_or_default(), compiled.clues.get(place))
            }
            Self::Own(entries) => (entries[place].text(), entries[place].clue()),
        })
    }
}

/// How widely a word is known, among those of its category.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Familiarity {
    Familiar,
    Known,
    Rare,
}

impl Category {
    /// The fewest words that a puzzle from a category has.
    pub const MIN_WORDS: usize = schema::MIN_WORDS;

    #[expect(clippy::expect_used, reason = "the build has read each tag")]
    fn built_in(compiled: &'static Compiled) -> Self {
        Self {
            id: compiled.id.to_owned(),
            name: compiled.name.to_owned(),
            group: compiled.group.to_owned(),
            language: compiled.language.parse().expect("a language tag"),
            scope: compiled.scope.map(str::to_owned),
            words: Words::BuiltIn(compiled),
            grades: compiled.grades,
            general: compiled.general.to_vec(),
            places: OnceLock::new(),
        }
    }

    fn own(definition: Definition) -> Self {
        let id = definition.id.into_inner();
        Self {
            name: definition.name.unwrap_or_else(|| id.clone()),
            id,
            group: definition.group.unwrap_or_else(|| "Your own".to_owned()),
            language: definition.language,
            scope: definition.scope.map(|scope| scope.phrase().to_owned()),
            words: Words::Own(definition.words.into_iter().map(Spanned::into_inner).collect()),
            grades: definition.grades,
            general: definition.general,
            places: OnceLock::new(),
        }
    }

    /// What its words have in common: "Kinds of tree" for a set, or "All about chess" for a
    /// subject. A user's own may not say, or may say it at any length.
    pub fn scope(&self) -> Option<&str> {
        self.scope.as_deref()
    }

    /// The same category with only the words that can be guessed from its scope, each in its grade.
    #[must_use]
    pub fn without_general_words(&self) -> Self {
        if self.general.is_empty() {
            return self.clone();
        }
        let kept = self.words.iter().enumerate().filter_map(|(place, (word, clue))| {
            self.general.binary_search(&place).err()?;
            Some(Entry::new(word).ok()?.with_clue(clue.unwrap_or_default()))
        });
        let moved = |place| place - self.general.partition_point(|&general| general < place);
        let Grades { known_from, rare_from } = self.grades;
        Self {
            words: Words::Own(kept.collect()),
            grades: Grades { known_from: moved(known_from), rare_from: moved(rare_from) },
            general: Vec::new(),
            places: OnceLock::new(),
            ..self.clone()
        }
    }

    pub fn entries(&self, spelling: &Spelling) -> Vec<Entry> {
        let spelled = self.words.iter().filter_map(|(word, clue)| {
            Some(Entry::spelled(word, spelling).ok()?.with_clue(clue.unwrap_or_default()))
        });
        merge_duplicates(&spelled.collect::<Vec<_>>())
    }

    /// The words as written, the best known first.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter().map(|(word, _)| word)
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.words, Words::BuiltIn(_))
    }

    pub fn has_clues(&self) -> bool {
        self.words.iter().any(|(_, clue)| clue.is_some())
    }

    /// How widely one of its entries is known. Without grades, all are familiar.
    pub fn familiarity(&self, entry: &Entry) -> Familiarity {
        let places = self.places.get_or_init(|| first_places(self.words()));
        match places.get(entry.text()) {
            Some(&place) if place >= self.grades.rare_from => Familiarity::Rare,
            Some(&place) if place >= self.grades.known_from => Familiarity::Known,
            _ => Familiarity::Familiar,
        }
    }
}

fn first_places<'a>(texts: impl Iterator<Item = &'a str>) -> HashMap<String, usize> {
    let mut places = HashMap::new();
    for (place, text) in texts.enumerate() {
        places.entry(text.to_owned()).or_insert(place);
    }
    places
}

/// Every category on offer, in menu order.
#[derive(Clone, Debug, Default)]
pub struct Catalog(Vec<Category>);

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
    /// The version of a new `categories.toml`.
    pub const FILE_VERSION: u32 = schema::VERSION;

    /// The categories that are compiled in.
    pub fn built_in() -> Self {
        Self(BUILT_IN.iter().map(Category::built_in).collect())
    }

    /// Adds the categories of a user's file, ahead of the others. One with a built-in id takes
    /// that category's place. A file with a mistake adds nothing.
    pub fn add(&mut self, toml: &str) -> Result<(), CatalogError> {
        let mut added: Vec<Category> = schema::read(toml)?.into_iter().map(Category::own).collect();
        let ids: HashSet<&String> = added.iter().map(|category| &category.id).collect();
        self.0.retain(|old| !ids.contains(&old.id));
        added.append(&mut self.0);
        let groups = first_places(added.iter().map(|category| category.group.as_str()));
        added.sort_by_key(|category| groups.get(&category.group));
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
