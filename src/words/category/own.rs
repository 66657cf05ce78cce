//! Reads a user's `categories.toml`.

use serde::Deserialize;
use toml::Spanned;

use super::{CatalogError, Category, Listed, Words};
use crate::words::{Language, Spelling, loose_key, text};

const VERSION: u32 = 1;

pub fn parse(toml: &str) -> Result<Vec<Category>, CatalogError> {
    let error = |offset: usize, cause: String| CatalogError {
        line: text::line_at(toml, offset),
        cause: text::clean(&cause),
    };
    // A later version may have fields that this one would take for mistakes.
    if let Ok(Stamp { version }) = toml::from_str(toml)
        && *version.get_ref() > VERSION
    {
        return Err(error(version.span().start, "the file is from a newer release".into()));
    }
    let file: File = toml::from_str(toml)
        .map_err(|e| error(e.span().map_or(0, |span| span.start), e.message().to_owned()))?;
    let mut categories: Vec<Category> = Vec::new();
    for table in file.category {
        for word in &table.words {
            let entry = word.get_ref().listed().entry(&Spelling::default());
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
struct Stamp {
    version: Spanned<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<u32>,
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
            words: Words::Own(self.words.into_iter().map(Spanned::into_inner).collect()),
            id,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = r#"expected "Word" or { word = "Word", clue = "Its clue" }"#)]
pub enum Written {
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
    pub(super) fn listed(&self) -> Listed<'_> {
        match self {
            Self::Plain(word) => Listed { word, clue: None },
            Self::WithClue { word, clue } => Listed { word, clue: Some(clue) },
        }
    }
}
