//! Reads a `categories.toml`: the repository's in `build.rs`, and the user's at run time.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use crate::limits::{CATEGORIES_BYTES, OverLimit};
use crate::words::{Entry, Language, Spelling, loose_key, text};

/// Version 2 added the grades, the scope and the general words. They count in a file of any
/// version, so a block can be copied.
pub const VERSION: u32 = 2;
pub const MIN_WORDS: usize = 6;

/// A `[[category]]` that has been checked.
pub struct Definition {
    pub id: Spanned<String>,
    pub name: Option<String>,
    pub group: Option<String>,
    pub language: Language,
    pub scope: Option<Scope>,
    pub words: Vec<Spanned<Entry>>,
    pub grades: Grades,
    /// The places, in order, of the words that are too general to be guessed from the scope.
    pub general: Vec<usize>,
}

/// What a category's words have in common, as a phrase for the screen.
pub enum Scope {
    /// Each word is one of these: "Kinds of tree".
    Set(String),
    /// Each word has to do with this: "All about trees".
    Subject(String),
}

impl Scope {
    pub fn phrase(&self) -> &str {
        let (Self::Set(phrase) | Self::Subject(phrase)) = self;
        phrase
    }
}

/// The places in a category's words at which the known and the rare ones begin. The familiar ones
/// stand before both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grades {
    pub known_from: usize,
    pub rare_from: usize,
}

/// A mistake in a categories file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct CatalogError {
    pub line: usize,
    pub cause: String,
}

/// A mistake, and the byte at which it was seen.
pub struct Mistake {
    offset: usize,
    cause: String,
}

impl Mistake {
    pub fn at<T>(value: &Spanned<T>, cause: impl ToString) -> Self {
        Self { offset: value.span().start, cause: cause.to_string() }
    }

    pub fn within(self, toml: &str) -> CatalogError {
        CatalogError { line: text::line_at(toml, self.offset), cause: text::clean(&self.cause) }
    }
}

pub fn read(toml: &str) -> Result<Vec<Definition>, CatalogError> {
    definitions(toml).map_err(|mistake| mistake.within(toml))
}

fn definitions(toml: &str) -> Result<Vec<Definition>, Mistake> {
    let too_large =
        |over: OverLimit| Mistake { offset: CATEGORIES_BYTES.max, cause: over.to_string() };
    CATEGORIES_BYTES.check(toml.len()).map_err(too_large)?;
    let file = toml::from_str::<File>(toml).or_else(|error| {
        // A later version may have keys that this one takes for mistakes.
        if let Ok(VersionOnly { version }) = toml::from_str(toml) {
            known_version(version)?;
        }
        let offset = error.span().map_or(0, |span| span.start);
        Err(Mistake { offset, cause: error.message().to_owned() })
    })?;
    let version = known_version(file.version)?;
    let mut ids = HashSet::new();
    let check = |table: Table| {
        let definition = table.check(version)?;
        let id = &definition.id;
        if loose_key(id.get_ref()).is_empty() || !ids.insert(id.get_ref().clone()) {
            return Err(Mistake::at(id, format!("the id \"{id}\" is empty or used twice")));
        }
        Ok(definition)
    };
    file.category.into_iter().map(check).collect()
}

fn known_version(stated: Option<Spanned<u32>>) -> Result<u32, Mistake> {
    match stated {
        Some(version) if *version.get_ref() > VERSION => {
            Err(Mistake::at(&version, "the file is from a newer release"))
        }
        stated => Ok(stated.map_or(1, Spanned::into_inner)),
    }
}

#[derive(Deserialize)]
struct VersionOnly {
    version: Option<Spanned<u32>>,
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
    set: Option<Spanned<String>>,
    subject: Option<Spanned<String>>,
    known_from: Option<Spanned<String>>,
    rare_from: Option<Spanned<String>>,
    words: Vec<Spanned<WrittenWord>>,
    #[serde(default)]
    general: Vec<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum WrittenWord {
    Plain(String),
    WithClue {
        word: String,
        clue: String,
        #[serde(flatten)]
        unknown: BTreeMap<String, IgnoredAny>,
    },
    /// Refused by us, since serde would give the line of the list and not of the word.
    Other(IgnoredAny),
}

impl Table {
    fn check(self, version: u32) -> Result<Definition, Mistake> {
        let id = Spanned::new(self.id.span(), text::clean(self.id.get_ref()));
        let words: Vec<_> =
            self.words.iter().map(|word| entry(word, version)).collect::<Result<_, _>>()?;

        // A word that is listed twice counts where it first stands.
        let mut places = HashMap::new();
        for (place, word) in words.iter().enumerate() {
            places.entry(word.get_ref().letters()).or_insert(place);
        }
        if places.len() < MIN_WORDS {
            let has = text::counted(places.len(), "different word");
            let cause = format!("\"{id}\" has {has}, and a category needs {MIN_WORDS}");
            return Err(Mistake::at(&id, cause));
        }

        let place_of = |word: &Spanned<String>| {
            let place = places.get(&*Spelling::default().letters(word.get_ref())).copied();
            let word_text = text::shorten(word.get_ref(), 40);
            place.ok_or_else(|| {
                Mistake::at(word, format!("\"{word_text}\" is not among the words of \"{id}\""))
            })
        };
        let rare_from = self.rare_from.as_ref().map_or(Ok(words.len()), place_of)?;
        let known_from = self.known_from.as_ref().map_or(Ok(rare_from), place_of)?;
        if let Some(word) = self.known_from.filter(|_| known_from >= rare_from) {
            return Err(Mistake::at(&word, "the known words must begin before the rare ones"));
        }

        let named: HashSet<usize> = self.general.iter().map(place_of).collect::<Result<_, _>>()?;
        let left = places.len() - named.len();
        if let Some(word) = self.general.first().filter(|_| left < MIN_WORDS) {
            let has = text::counted(left, "word");
            let cause = format!("\"{id}\" has {has} besides the general, and needs {MIN_WORDS}");
            return Err(Mistake::at(word, cause));
        }
        let is_general = |&place: &usize| named.contains(&places[words[place].get_ref().letters()]);
        let general = (0..words.len()).filter(is_general).collect();

        Ok(Definition {
            id,
            name: self.name.as_deref().map(text::clean),
            group: self.group.as_deref().map(text::clean),
            language: self.language,
            scope: scope(self.set, self.subject)?,
            words,
            grades: Grades { known_from, rare_from },
            general,
        })
    }
}

/// A blank phrase is as good as none.
fn scope(
    set: Option<Spanned<String>>,
    subject: Option<Spanned<String>>,
) -> Result<Option<Scope>, Mistake> {
    let scope = match (set, subject) {
        (Some(_), Some(subject)) => {
            return Err(Mistake::at(&subject, "a category has a `set` or a `subject`, not both"));
        }
        (Some(set), None) => Some(Scope::Set(text::clean(set.get_ref()))),
        (None, subject) => subject.map(|subject| Scope::Subject(text::clean(subject.get_ref()))),
    };
    Ok(scope.filter(|scope| !scope.phrase().is_empty()))
}

fn entry(written: &Spanned<WrittenWord>, version: u32) -> Result<Spanned<Entry>, Mistake> {
    let (word, clue) = match written.get_ref() {
        WrittenWord::Plain(word) => (word, ""),
        WrittenWord::WithClue { word, clue, unknown } => {
            // Version 1 allows any other key here.
            if let Some(key) = unknown.keys().next().filter(|_| version > 1) {
                let cause = format!("unknown field `{key}`, expected `word` or `clue`");
                return Err(Mistake::at(written, cause));
            }
            (word, clue.as_str())
        }
        WrittenWord::Other(_) => {
            let cause = r#"expected "Word" or { word = "Word", clue = "Its clue" }"#;
            return Err(Mistake::at(written, cause));
        }
    };
    let entry = Entry::new(word).map_err(|fault| Mistake::at(written, fault))?;
    Ok(Spanned::new(written.span(), entry.with_clue(clue)))
}
