//! The ordinary words of a language, without names.
//!
//! English has SCOWL from four letters up, packed by `examples/pack_dictionary.rs`, which describes
//! the format. No other language has a dictionary.

use std::{cmp::Ordering, sync::LazyLock};

use super::Language;

const PACKED: &[u8] = include_bytes!("../../assets/dictionary/en.bin");
/// The bit of a word's first byte that marks it as common. The bits below count shared letters.
const COMMON: u8 = 32;
const WORDS_BETWEEN_LANDMARKS: usize = 64;

static ENGLISH: LazyLock<Dictionary> = LazyLock::new(Dictionary::unpack);

/// Sorted words in capitals. Each is a byte that says how much it shares with the one before, and
/// then the rest of its letters. Spelled out, they would take four times the memory.
pub struct Dictionary {
    entries: Vec<u8>,
    /// Now and then a whole word, with where its entry starts.
    landmarks: Vec<(Box<[u8]>, usize)>,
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

/// A language's dictionary, which is unpacked on first use. A list that names no language is
/// taken for English.
pub fn of(language: &Language) -> Option<&'static Dictionary> {
    (language.tag() == "en" || language.is_unstated()).then(|| &*ENGLISH)
}

impl Dictionary {
    #[expect(clippy::expect_used, reason = "a program packs it, and a test looks up every word")]
    fn unpack() -> Self {
        let mut entries = miniz_oxide::inflate::decompress_to_vec(PACKED).expect("a dictionary");
        entries.shrink_to_fit();
        let (mut landmarks, mut word, mut start) = (Vec::new(), Vec::new(), 0);
        for (nth, entry) in split(&entries).enumerate() {
            follow(&mut word, entry);
            if nth % WORDS_BETWEEN_LANDMARKS == 0 {
                landmarks.push((word[..].into(), start));
            }
            start += entry.len();
        }
        Self { entries, landmarks }
    }

    pub fn look_up(&self, key: &str) -> Verdict {
        let key = key.as_bytes();
        let before = self.landmarks.partition_point(|(word, _)| **word <= *key);
        let Some((word, start)) = self.landmarks.get(before.saturating_sub(1)) else {
            return Verdict::Nothing;
        };
        // How many letters the word before has in common with the key.
        let mut matched = same_start(word, key);
        for entry in split(&self.entries[*start..]) {
            let shared = usize::from(entry[0] % COMMON);
            if shared > matched {
                // It repeats the letter that put the word before ahead of the key.
                continue;
            }
            let (rest, wanted) = (&entry[1..], &key[shared..]);
            match rest.iter().cmp(wanted) {
                Ordering::Less => matched = shared + same_start(rest, wanted),
                Ordering::Equal if entry[0] >= COMMON => return Verdict::Common,
                Ordering::Equal => return Verdict::Rare,
                Ordering::Greater if rest.starts_with(wanted) => return Verdict::StartOfWord,
                Ordering::Greater => break,
            }
        }
        Verdict::Nothing
    }
}

fn same_start(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

fn split(entries: &[u8]) -> impl Iterator<Item = &[u8]> {
    entries.chunk_by(|_, next| next.is_ascii_uppercase())
}

/// Turns a word into that of the next entry.
fn follow(word: &mut Vec<u8>, entry: &[u8]) {
    word.truncate((entry[0] % COMMON).into());
    word.extend(&entry[1..]);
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
    fn every_word_is_found_in_half_a_megabyte() {
        let look_up = |key: &[u8]| ENGLISH.look_up(std::str::from_utf8(key).unwrap());
        let mut word = Vec::new();
        for entry in split(&ENGLISH.entries) {
            follow(&mut word, entry);
            assert!(matches!(look_up(&word), Verdict::Common | Verdict::Rare));
            assert_ne!(look_up(&word[..word.len() - 1]), Verdict::Nothing);
            assert_eq!(look_up(&[&word[..], b"QXQ"].concat()), Verdict::Nothing);
        }
        assert!(split(&ENGLISH.entries).count() > 110_000 && ENGLISH.entries.capacity() < 500_000);
    }
}
