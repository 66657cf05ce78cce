//! The case of the listed words, which follows the grid's, and the font of small letters.

use crate::puzzle::Puzzle;
use crate::words::dictionary::{self, Verdict};
use crate::words::{Language, loose_key};

/// The bold and the regular weight of the font for early readers, in which small letters are set.
pub static PRIMER: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/Primer-Bold.ttf"),
    include_bytes!("../../assets/fonts/Primer-Regular.ttf"),
];

#[derive(Clone, Copy)]
pub enum Casing {
    Capitals,
    Small,
    AsWritten,
    /// Small, but for the words that the English dictionary does not have, which are names.
    SmallButNames,
}

impl Casing {
    /// Names keep their capital. A list that has some words in small letters shows which those
    /// are; one that starts every word with a capital has to be looked up.
    pub fn for_lower_case(puzzle: &Puzzle) -> Self {
        let texts = || puzzle.words.iter().map(|word| word.entry.text());
        let is_most = |is_so: fn(&str) -> bool| {
            2 * texts().filter(|text| is_so(text)).count() > puzzle.words.len()
        };
        let may_be_english = puzzle.language.is_unstated() || puzzle.language.tag() == "en";
        if is_most(|text| !text.contains(char::is_lowercase)) {
            Self::Small
        } else if texts().any(|text| text.starts_with(char::is_lowercase)) {
            Self::AsWritten
        } else if may_be_english && is_most(is_ordinary) {
            Self::SmallButNames
        } else {
            Self::AsWritten
        }
    }

    pub fn apply(self, text: &str, language: &Language) -> String {
        match self {
            Self::Capitals => language.upper_case(text),
            Self::Small => language.lower_case(text),
            Self::SmallButNames if is_ordinary(text) => language.lower_case(text),
            Self::SmallButNames | Self::AsWritten => text.to_owned(),
        }
    }
}

/// Whether the text has a capital only because it starts a line.
fn is_ordinary(text: &str) -> bool {
    let first_word = text.split([' ', '-', '\'', '’']).next().unwrap_or(text);
    let verdict = dictionary::of(&Language::default()).map(|it| it.look_up(&loose_key(first_word)));
    // The dictionary has no short words, and few names are short.
    let is_known = matches!(verdict, Some(Verdict::Common | Verdict::Rare)) || first_word.len() < 4;
    is_known && !text.chars().skip(1).any(char::is_uppercase)
}
