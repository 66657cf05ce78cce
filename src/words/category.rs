//! Named word lists: the built-in ones, and those from a user's `categories.toml`.

use serde::Deserialize;
use toml::Spanned;

use super::{Entry, Language, Spelling, loose_key, merge_duplicates, text};

const BUILT_IN: &str = include_str!("../../categories.toml");
const VERSION: u32 = 1;

/// A subject with words to draw a puzzle from.
#[derive(Clone, Debug)]
pub struct Category {
    pub id: String,
    pub name: String,
    /// The heading that it stands under in the menu.
    pub group: String,
    pub language: Language,
    /// Kept as written: spelling out every category would delay the first frame.
    words: Vec<Written>,
}

impl Category {
    /// The fewest words that a puzzle from a category has.
    pub const MIN_WORDS: usize = 6;

    pub fn entries(&self, spelling: &Spelling) -> Vec<Entry> {
        let entries: Vec<Entry> = self.words.iter().flat_map(|w| w.entry(spelling)).collect();
        merge_duplicates(&entries)
    }

    /// The words as written, the best known first.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter().map(Written::word)
    }

    pub fn has_clues(&self) -> bool {
        self.words.iter().any(|word| matches!(word, Written::WithClue { .. }))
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
    /// The categories that are compiled in. The tests prove that the file is sound.
    pub fn built_in() -> Self {
        // Parsed whole, the file would briefly take more memory than the rest of the game.
        let tables = BUILT_IN.split("\n[[category]]").skip(1).flat_map(toml::from_str);
        Self(tables.map(Table::into_category).collect())
    }

    /// Adds the categories of a user's file, ahead of the others. One with a built-in id takes
    /// that category's place. A file with a mistake adds nothing.
    pub fn add(&mut self, toml: &str) -> Result<(), CatalogError> {
        let mut added = parse_checked(toml)?;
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

fn parse_checked(toml: &str) -> Result<Vec<Category>, CatalogError> {
    let error = |offset: usize, cause: String| CatalogError {
        line: text::line_at(toml, offset),
        cause: text::clean(&cause),
    };
    let file: File = toml::from_str(toml)
        .map_err(|e| error(e.span().map_or(0, |span| span.start), e.message().to_owned()))?;
    if let Some(version) = file.version.filter(|version| *version.get_ref() > VERSION) {
        return Err(error(version.span().start, "the file is from a newer release".into()));
    }
    let mut categories: Vec<Category> = Vec::new();
    for table in file.category {
        for word in &table.words {
            let entry = word.get_ref().entry(&Spelling::default());
            entry.map_err(|fault| error(word.span().start, fault.to_string()))?;
        }
        let start = table.id.span().start;
        let category = table.into_category();
        let (id, count) = (&category.id, category.entries(&Spelling::default()).len());
        if loose_key(id).is_empty() || categories.iter().any(|other| other.id == *id) {
            return Err(error(start, format!("the id \"{id}\" is empty or used twice")));
        }
        if count < Category::MIN_WORDS {
            let (has, needs) = (text::counted(count, "different word"), Category::MIN_WORDS);
            return Err(error(start, format!("\"{id}\" has {has}, and a category needs {needs}")));
        }
        categories.push(category);
    }
    Ok(categories)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<Spanned<u32>>,
    #[serde(default)]
    category: Vec<Table>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    id: Spanned<String>,
    name: Option<String>,
    group: Option<String>,
    #[serde(default)]
    language: Language,
    words: Vec<Spanned<Written>>,
}

impl Table {
    fn into_category(self) -> Category {
        let id = text::clean(self.id.get_ref());
        Category {
            name: text::clean(self.name.as_ref().unwrap_or(&id)),
            group: text::clean(self.group.as_deref().unwrap_or("Your own")),
            language: self.language,
            words: self.words.into_iter().map(Spanned::into_inner).collect(),
            id,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = r#"expected "Word" or { word = "Word", clue = "Its clue" }"#)]
enum Written {
    Plain(#[serde(deserialize_with = "cleaned")] String),
    WithClue {
        #[serde(deserialize_with = "cleaned")]
        word: String,
        clue: String,
    },
}

fn cleaned<'de, D: serde::Deserializer<'de>>(source: D) -> Result<String, D::Error> {
    String::deserialize(source).map(|word| text::clean(&word))
}

impl Written {
    fn word(&self) -> &str {
        let (Self::Plain(word) | Self::WithClue { word, .. }) = self;
        word
    }

    fn entry(&self, spelling: &Spelling) -> Result<Entry, super::EntryError> {
        let entry = Entry::spelled(self.word(), spelling)?;
        Ok(match self {
            Self::Plain(_) => entry,
            Self::WithClue { clue, .. } => entry.with_clue(clue),
        })
    }
}

#[cfg(test)]
mod tests;
