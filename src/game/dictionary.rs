//! The words that count as extras in any puzzle of a language.
//!
//! English has SCOWL, packed by `examples/pack_dictionary.rs`, which describes the format. Other
//! languages have only the words of their categories.

use std::cmp::Ordering;
use std::sync::LazyLock;

use super::BUILT_IN;
use crate::words::{Language, loose_key};

const PACKED: &[u8] = include_bytes!("../../assets/dictionary/en.bin");
/// The bit of a word's first byte that marks it as common. The bits below count shared letters.
const COMMON: u8 = 32;

static ENGLISH: LazyLock<Dictionary> = LazyLock::new(Dictionary::unpack);

/// Sorted words in capitals, end to end.
pub struct Dictionary {
    letters: Vec<u8>,
    words: Vec<Span>,
}

#[derive(Clone, Copy)]
struct Span {
    start: u32,
    len: u8,
    is_common: bool,
}

/// What a dictionary makes of some letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A word that most people know, and so one that may be shown.
    Common,
    Rare,
    StartOfWord,
    Nothing,
}

/// Whether a loose key is a word of the language.
pub fn knows(language: &Language, key: &str) -> bool {
    if let Some(dictionary) = of(language) {
        return matches!(dictionary.look_up(key), Verdict::Common | Verdict::Rare);
    }
    let categories = BUILT_IN.categories().iter().filter(|category| category.language == *language);
    categories.flat_map(|category| category.words()).any(|word| loose_key(word) == key)
}

/// A language's dictionary, which is unpacked on first use. A list that names no language is
/// taken for English.
pub fn of(language: &Language) -> Option<&'static Dictionary> {
    (language.tag() == "en" || language.is_unstated()).then(|| &*ENGLISH)
}

impl Dictionary {
    fn unpack() -> Self {
        let packed = miniz_oxide::inflate::decompress_to_vec(PACKED).unwrap_or_default();
        let entries = || packed.chunk_by(|_, next| next.is_ascii_uppercase());
        let length = |entry: &[u8]| usize::from(entry[0] % COMMON) + entry.len() - 1;
        let mut letters = Vec::with_capacity(entries().map(length).sum());
        let mut words = Vec::with_capacity(entries().count());
        let mut previous = 0;
        for entry in entries() {
            let start = letters.len();
            letters.extend_from_within(previous..previous + usize::from(entry[0] % COMMON));
            letters.extend(&entry[1..]);
            let is_common = entry[0] >= COMMON;
            words.push(Span { start: start as u32, len: length(entry) as u8, is_common });
            previous = start;
        }
        Self { letters, words }
    }

    pub fn look_up(&self, key: &str) -> Verdict {
        let spelled = |word: &Span| &self.letters[word.start as usize..][..word.len.into()];
        let key = key.as_bytes();
        let first = self.words.partition_point(|word| spelled(word).cmp(key) == Ordering::Less);
        match self.words.get(first) {
            Some(word) if spelled(word) == key && word.is_common => Verdict::Common,
            Some(word) if spelled(word) == key => Verdict::Rare,
            Some(word) if spelled(word).starts_with(key) => Verdict::StartOfWord,
            _ => Verdict::Nothing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_has_common_and_rare_words_in_every_spelling() {
        let verdicts = ["COLOR", "COLOUR", "CAFE", "ZYGOTE", "QUOKKAX", "ELEPH", "CAT", "ЁЖИК"];
        use Verdict::*;
        assert_eq!(
            verdicts.map(|key| ENGLISH.look_up(key)),
            [Common, Common, Common, Rare, Nothing, StartOfWord, StartOfWord, Nothing]
        );
    }

    #[test]
    fn the_unpacked_dictionary_takes_under_two_and_a_half_megabytes() {
        let bytes = ENGLISH.letters.capacity() + ENGLISH.words.capacity() * size_of::<Span>();
        assert!(ENGLISH.words.len() > 110_000 && bytes < 2_500_000, "{bytes}");
    }

    #[test]
    fn another_language_has_the_words_of_its_categories() {
        let spanish = "es".parse().unwrap();
        assert!(knows(&spanish, "LEON") && !knows(&spanish, "LION"));
    }
}
