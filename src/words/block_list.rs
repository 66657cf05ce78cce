//! Words that must not turn up in a grid by accident. `assets/blocked/README.md` describes the lists.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::sync::LazyLock;

use super::{Entry, Language, Letter};

/// How bad it is for a blocked word to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Harmless in its usual sense. It is kept out unless it stands in the way of a puzzle.
    Mild,
    /// An insult, toilet talk or obscure slang. It is never in a straight line of ours.
    Crude,
    /// A slur, a hate term, a sexual word or an obscenity. It is never in a puzzle of ours, even bent.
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

/// Most grids of random letters hold some offensive word that is this short.
const CHANCE_LETTERS: usize = 3;

/// Which built-in list has a word, and at what level.
#[derive(Clone, Copy, Debug)]
pub struct BlockEntry {
    list: u8,
    severity: Severity,
}

impl BlockEntry {
    /// Every built-in word, in capitals without accents, one character to a letter.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        LISTS.iter().zip(0..).flat_map(|(&(_, text), list)| {
            let sections = text.split('[').skip(1).filter_map(|section| section.split_once(']'));
            sections.flat_map(move |(heading, words)| {
                let severity = match heading {
                    "mild" => Severity::Mild,
                    "crude" => Severity::Crude,
                    _ => Severity::Offensive,
                };
                words.split_ascii_whitespace().map(move |word| (word, Self { list, severity }))
            })
        })
    }

    fn tag(self) -> &'static str {
        LISTS[usize::from(self.list)].0
    }

    /// Whether the readers of a puzzle know the word. English is understood everywhere, and
    /// Russian and Greek words can only be spelled in their own scripts.
    fn is_understood_in(self, language: &Language) -> bool {
        matches!(self.tag(), "en" | "ru" | "el") || self.tag() == language.tag()
    }

    /// A word of another language is mild, as the French CON is in an English puzzle. But a puzzle
    /// in no stated language, or in one that has no list, must not offend the speakers of any.
    pub fn severity_in(self, language: &Language) -> Severity {
        let has_a_list = || LISTS.iter().any(|&(tag, _)| tag == language.tag());
        let counts = self.is_understood_in(language)
            || self.severity == Severity::Offensive && !has_a_list();
        if counts { self.severity } else { Severity::Mild }
    }
}

/// A word to keep out of one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockedWord {
    pub letters: Vec<Letter>,
    pub severity: Severity,
    /// The tag of its language, unless that is one of the puzzle's.
    pub foreign: Option<&'static str>,
    /// Whether it spoils someone else's puzzle. If not, it is only pointed out.
    pub is_fault: bool,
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
        static SORTED: LazyLock<Vec<(&str, BlockEntry)>> = LazyLock::new(|| {
            let mut all: Vec<_> = BlockEntry::all().collect();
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
            .filter(|(_, entry)| entry.is_understood_in(&self.language))
            .map(|(_, entry)| entry.severity)
            .max()
    }

    /// The blocked words that are at least this severe, and that these letters can spell.
    pub fn words(&self, alphabet: &[Letter], least: Severity) -> Vec<BlockedWord> {
        let alphabet: HashSet<Letter> = alphabet.iter().map(Letter::unaccented).collect();
        let characters: BTreeSet<char> =
            alphabet.iter().filter_map(|it| it.as_str().parse().ok()).collect();
        let ascii: [bool; 128] = std::array::from_fn(|it| characters.contains(&(it as u8).into()));
        let has =
            |c: char| ascii.get(c as usize).copied().unwrap_or_else(|| characters.contains(&c));
        let mut built_in: Vec<_> = BlockEntry::all().filter(|it| it.0.chars().all(has)).collect();
        // Strings are quicker to sort than letters, and come in the same order.
        built_in.sort_by_key(|&(word, _)| word);
        let built_in = built_in.into_iter().map(|(word, entry)| {
            let mut letters = Vec::with_capacity(word.len());
            letters.extend(word.chars().filter_map(Letter::from_char));
            let severity = entry.severity_in(&self.language);
            let foreign = (!entry.is_understood_in(&self.language)).then(|| entry.tag());
            let may_be_chance = letters.len() <= CHANCE_LETTERS || foreign.is_some();
            let is_fault = severity == Severity::Offensive && !may_be_chance;
            BlockedWord { letters, severity, foreign, is_fault }
        });
        let added = self.added.iter().filter(|word| word.iter().all(|it| alphabet.contains(it)));
        let added = added.map(|letters| BlockedWord {
            letters: letters.clone(),
            severity: Severity::Offensive,
            foreign: None,
            is_fault: true,
        });
        let mut words: Vec<_> = built_in.chain(added).filter(|it| it.severity >= least).collect();
        // A word that several lists have counts as the worst of them says.
        let rank = |it: &BlockedWord| (Reverse((it.severity, it.is_fault)), it.foreign.is_some());
        words.sort_by(|a, b| a.letters.cmp(&b.letters).then_with(|| rank(a).cmp(&rank(b))));
        words.dedup_by(|a, b| a.letters == b.letters);
        words
    }
}

impl fmt::Display for BlockedWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Letter::join(&self.letters))?;
        self.foreign.map_or(Ok(()), |tag| write!(f, " ({tag})"))
    }
}

fn unaccented(word: &[Letter]) -> Vec<Letter> {
    word.iter().map(Letter::unaccented).collect()
}

#[cfg(test)]
mod tests {
    use super::Severity::{Crude, Mild, Offensive};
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
            ("en", "butt", Some(Crude)),
            ("en", "bra", Some(Mild)),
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
    fn a_word_of_another_language_gives_way_only_where_the_language_is_known() {
        let letters = Spelling::default().letters("mierda");
        let judged = |tag| {
            let word = list(tag).words(&letters, Mild).into_iter().find(|it| it.letters == letters);
            word.map(|word| (word.to_string(), word.severity)).unwrap()
        };
        assert_eq!(judged("es"), ("MIERDA".into(), Offensive));
        assert_eq!(judged("en"), ("MIERDA (es)".into(), Mild));
        for tag in ["und", "ca", "spa"] {
            assert_eq!(judged(tag), ("MIERDA (es)".into(), Offensive));
        }
    }

    #[test]
    fn every_list_has_only_the_three_headings() {
        for (tag, text) in LISTS {
            let (comment, sections) = text.split_once("\n\n").unwrap();
            assert!(comment.lines().count() == 1 && sections.starts_with('['), "{tag}");
            for heading in text.lines().filter(|line| line.contains('[')) {
                assert!(["[offensive]", "[crude]", "[mild]"].contains(&heading), "{heading}");
            }
        }
    }

    #[test]
    fn every_built_in_word_is_three_or_more_bare_capitals() {
        for (word, _) in BlockEntry::all() {
            let letters = unaccented(&Spelling::default().letters(word));
            assert_eq!(Letter::join(&letters), word);
            assert!(letters.len() >= 3 && letters.len() == word.chars().count(), "{word}");
        }
    }
}
