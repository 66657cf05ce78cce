//! Words that must not turn up in a grid by accident.

use std::sync::LazyLock;

use super::{Accents, Entry, Language, Letter, Spelling};

/// A built-in list, spelled out on first use.
type BuiltIn = LazyLock<Vec<Vec<Letter>>>;

macro_rules! built_in {
    ($tag:literal) => {
        LazyLock::new(|| {
            let text = include_str!(concat!("../../assets/blocked/", $tag, ".txt"));
            let words = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
            let bare = Spelling { accents: Accents::Strip, ..Spelling::default() };
            words.map(|word| bare.letters(word)).collect()
        })
    };
}

static ENGLISH: BuiltIn = built_in!("en");
static SPANISH: BuiltIn = built_in!("es");
static FRENCH: BuiltIn = built_in!("fr");
static GERMAN: BuiltIn = built_in!("de");
static RUSSIAN: BuiltIn = built_in!("ru");
static GREEK: BuiltIn = built_in!("el");

/// The blocked words for one puzzle. They are kept, and matched, without accents.
#[derive(Clone, Debug, Default)]
pub struct BlockList {
    language: Language,
    added: Vec<Vec<Letter>>,
}

impl BlockList {
    pub fn new(language: Language, added: &[Entry]) -> Self {
        Self { language, added: added.iter().map(unaccented).collect() }
    }

    /// Whether the user blocked this very word.
    pub fn was_added(&self, entry: &Entry) -> bool {
        !self.added.is_empty() && self.added.contains(&unaccented(entry))
    }

    /// The words to look for in a grid of these letters. English is understood everywhere, so
    /// its list always applies; Russian and Greek go by the script, and the rest by the language.
    pub fn words(&self, alphabet: &[Letter]) -> impl Iterator<Item = &[Letter]> {
        let has_script = |first: char, last: char| {
            alphabet.iter().any(|l| l.as_str().starts_with(|c| (first..=last).contains(&c)))
        };
        let lists = [
            (&ENGLISH, true),
            (&SPANISH, self.language.tag() == "es"),
            (&FRENCH, self.language.tag() == "fr"),
            (&GERMAN, self.language.tag() == "de"),
            (&RUSSIAN, has_script('А', 'Я')),
            (&GREEK, has_script('Α', 'Ω')),
        ];
        let built_in = lists.into_iter().filter(|list| list.1).flat_map(|list| list.0.iter());
        built_in.chain(&self.added).map(Vec::as_slice)
    }
}

fn unaccented(entry: &Entry) -> Vec<Letter> {
    entry.letters().iter().map(Letter::unaccented).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blocks(tag: &str, word: &str) -> bool {
        let letters = Spelling::default().letters(word);
        BlockList::new(tag.parse().unwrap(), &[]).words(&letters).any(|blocked| blocked == letters)
    }

    #[test]
    fn english_always_applies_and_the_others_by_language_or_script() {
        assert!(blocks("en", "sex") && blocks("de", "sex"));
        assert!(blocks("fr", "merde") && !blocks("en", "merde"));
        assert!(blocks("und", "сука"));
    }

    #[test]
    fn every_built_in_word_has_three_letters_or_more() {
        for list in [&ENGLISH, &SPANISH, &FRENCH, &GERMAN, &RUSSIAN, &GREEK] {
            assert!(list.len() >= 30);
            assert_eq!(list.iter().find(|word| word.len() < 3), None);
        }
    }
}
