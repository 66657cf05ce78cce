//! Words that must not turn up in a grid by accident. `assets/blocked/README.md` describes the lists.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use super::{Entry, Language, Letter};

/// How bad it is for a blocked word to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Crude, cruel, foreign, or harmless in another sense. It is kept out where that costs nothing.
    Mild,
    /// A fault in any puzzle.
    Offensive,
}

macro_rules! list {
    ($folder:literal, $tag:literal) => {
        ($tag, include_str!(concat!("../../assets/blocked/", $folder, $tag, ".txt")))
    };
}

/// Each list's language and text.
static LISTS: [(&str, &str); 17] = [
    list!("", "en"),
    list!("", "es"),
    list!("", "fr"),
    list!("", "de"),
    list!("", "it"),
    list!("", "pt"),
    list!("", "nl"),
    list!("", "ru"),
    list!("", "el"),
    list!("ldnoobw/", "en"),
    list!("ldnoobw/", "es"),
    list!("ldnoobw/", "fr"),
    list!("ldnoobw/", "de"),
    list!("ldnoobw/", "it"),
    list!("ldnoobw/", "pt"),
    list!("ldnoobw/", "nl"),
    list!("ldnoobw/", "ru"),
];

/// Which built-in list has a word, and at what level.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    list: u8,
    severity: Severity,
}

impl Listing {
    /// Every built-in word, in capitals without accents, one character to a letter.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        LISTS.iter().zip(0..).flat_map(|(&(_, text), list)| {
            let (offensive, mild) = text.split_once("[mild]").unwrap_or((text, ""));
            let sections = [(offensive, Severity::Offensive), (mild, Severity::Mild)];
            sections.into_iter().flat_map(move |(section, severity)| {
                let lines = section.lines().filter(|line| !line.starts_with(['#', '[']));
                let words = lines.flat_map(str::split_ascii_whitespace);
                words.map(move |word| (word, Self { list, severity }))
            })
        })
    }

    /// Whether the readers of a puzzle know the word. English is understood everywhere, and
    /// Russian and Greek words can only be spelled in their own scripts.
    fn is_understood_in(self, language: &Language) -> bool {
        let (tag, _) = LISTS[usize::from(self.list)];
        matches!(tag, "en" | "ru" | "el") || tag == language.tag()
    }

    /// A word of another language is mild at worst, as CON is in an English puzzle. It is still
    /// kept out, since a list seldom states its language, and a class may speak several.
    pub fn severity_in(self, language: &Language) -> Severity {
        if self.is_understood_in(language) { self.severity } else { Severity::Mild }
    }
}

/// The blocked words for one puzzle. They are kept, and matched, without accents.
#[derive(Clone, Debug, Default)]
pub struct BlockList {
    language: Language,
    added: Vec<Vec<Letter>>,
}

impl BlockList {
    /// The `added` words count as offensive.
    pub fn new(language: Language, added: &[Entry]) -> Self {
        Self { language, added: added.iter().map(|entry| unaccented(entry.letters())).collect() }
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    /// The words that the user blocked.
    pub fn added(&self) -> &[Vec<Letter>] {
        &self.added
    }

    /// Whether the user blocked this very word.
    pub fn was_added(&self, entry: &Entry) -> bool {
        !self.added.is_empty() && self.added.contains(&unaccented(entry.letters()))
    }

    /// How bad this whole word is to the puzzle's readers, if it is blocked.
    pub fn severity(&self, word: &[Letter]) -> Option<Severity> {
        static SORTED: LazyLock<Vec<(&str, Listing)>> = LazyLock::new(|| {
            let mut all = Vec::from_iter(Listing::all());
            all.sort_unstable_by_key(|&(word, _)| word);
            all
        });
        let word = unaccented(word);
        if self.added.contains(&word) {
            return Some(Severity::Offensive);
        }
        let word = Letter::join(&word);
        SORTED[SORTED.partition_point(|&(listed, _)| listed < word.as_str())..]
            .iter()
            .take_while(|&&(listed, _)| listed == word)
            .filter(|(_, listing)| listing.is_understood_in(&self.language))
            .map(|(_, listing)| listing.severity)
            .max()
    }

    /// The blocked words that are at least this severe, and that these letters can spell.
    pub fn words(&self, alphabet: &[Letter], least: Severity) -> Vec<Vec<Letter>> {
        let alphabet: HashSet<Letter> = alphabet.iter().map(Letter::unaccented).collect();
        let characters: BTreeSet<char> =
            alphabet.iter().filter_map(|it| it.as_str().parse().ok()).collect();
        let built_in = Listing::all()
            .filter(|(word, _)| word.chars().all(|c| characters.contains(&c)))
            .filter(|(_, listing)| listing.severity_in(&self.language) >= least)
            .map(|(word, _)| word.chars().filter_map(Letter::from_char).collect());
        let added = self.added.iter().filter(|word| word.iter().all(|it| alphabet.contains(it)));
        let words: BTreeSet<Vec<Letter>> = built_in.chain(added.cloned()).collect();
        words.into_iter().collect()
    }
}

fn unaccented(word: &[Letter]) -> Vec<Letter> {
    word.iter().map(Letter::unaccented).collect()
}

#[cfg(test)]
mod tests {
    use super::Severity::{Mild, Offensive};
    use super::*;
    use crate::words::Spelling;

    fn list(tag: &str) -> BlockList {
        BlockList::new(tag.parse().unwrap(), &[Entry::new("Zoë").unwrap()])
    }

    #[test]
    fn a_whole_word_is_judged_as_the_puzzles_readers_would() {
        for (tag, word, severity) in [
            ("de", "sex", Some(Offensive)),
            ("en", "bitches", Some(Offensive)),
            ("en", "butt", Some(Mild)),
            ("en", "butter", None),
            ("en", "bite", None),
            ("fr", "bite", Some(Offensive)),
            ("es", "Cabrón", Some(Offensive)),
            ("it", "cazzo", Some(Offensive)),
            ("pt", "caralho", Some(Offensive)),
            ("nl", "klootzak", Some(Offensive)),
            ("und", "сука", Some(Offensive)),
            ("und", "μαλάκας", Some(Offensive)),
            ("en", "zoe", Some(Offensive)),
        ] {
            assert_eq!(list(tag).severity(&Spelling::default().letters(word)), severity, "{word}");
        }
    }

    #[test]
    fn a_word_of_another_language_is_kept_out_but_is_no_fault() {
        let word = Spelling::default().letters("merde");
        let has = |tag, least| list(tag).words(&word, least).contains(&word);
        assert!(has("fr", Offensive) && has("und", Mild) && has("en", Mild));
        assert!(!has("und", Offensive) && !has("en", Offensive));
    }

    #[test]
    fn every_built_in_word_is_three_or_more_bare_capitals() {
        for (word, _) in Listing::all() {
            let letters = unaccented(&Spelling::default().letters(word));
            assert_eq!(Letter::join(&letters), word);
            assert!(letters.len() >= 3 && letters.len() == word.chars().count(), "{word}");
        }
    }
}
