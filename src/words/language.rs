//! A language, and what it makes of case and accents.

use std::{fmt, str::FromStr};

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Letter;

/// The marked letters that a language counts as letters of their own, and not as accents.
#[rustfmt::skip]
const OWN_LETTERS: [(&[&str], &str); 18] = [
    (&["es", "gl", "eu"], "Ñ"), (&["sv", "fi"], "ÅÄÖ"), (&["da", "no", "nb", "nn"], "ÆØÅ"),
    (&["is"], "ÁÉÍÓÚÝÆÖ"),
    (&["fo"], "ÁÍÓÚÝÆØ"), (&["et"], "ÕÄÖÜŠŽ"), (&["lv"], "ĀČĒĢĪĶĻŅŠŪŽ"), (&["lt"], "ĄČĘĖĮŠŲŪŽ"),
    (&["pl"], "ĄĆĘŁŃÓŚŹŻ"), (&["cs"], "ČŘŠŽ"), (&["sk"], "ÄČÔŠŽ"), (&["hr", "bs", "sr", "sl"], "ČĆĐŠŽ"),
    (&["hu"], "ÖŐÜŰ"), (&["ro"], "ĂÂÎȘȚŞŢ"), (&["sq"], "ÇË"), (&["tr", "az"], "ÇĞİÖŞÜ"),
    (&["vi"], "ĂÂĐÊÔƠƯ"), (&["mk"], "ЃЌ"),
];

/// Two letters in one, unless a language counts them as a letter of its own.
const LIGATURES: [(&str, &str); 3] = [("Æ", "AE"), ("Œ", "OE"), ("Ĳ", "IJ")];

/// What some languages write for a letter where they cannot have its accent. `und` is no stated one.
#[rustfmt::skip]
const WRITTEN_OUT: [(&str, &str, &[&str]); 11] = [
    ("Ä", "AE", &["und", "de", "gsw", "lb", "sv"]),
    ("Ö", "OE", &["und", "de", "gsw", "lb", "sv"]),
    ("Ü", "UE", &["und", "de", "gsw", "lb"]),
    ("Å", "AA", &["und", "da", "no", "nb", "nn", "sv"]),
    ("Æ", "AE", &["da", "no", "nb", "nn"]),
    ("Ø", "OE", &["und", "da", "no", "nb", "nn"]),
    ("Ĉ", "CH", &["und", "eo"]), ("Ĝ", "GH", &["und", "eo"]), ("Ĥ", "HH", &["und", "eo"]),
    ("Ĵ", "JH", &["und", "eo"]), ("Ŝ", "SH", &["und", "eo"]),
];

/// The two letters of a ligature.
fn parted(letter: &Letter) -> Option<&'static str> {
    LIGATURES.iter().find(|(ligature, _)| *ligature == letter.as_str()).map(|it| it.1)
}

/// The two letters that any language may write for this one.
pub(super) fn written_out_in_any(letter: &Letter) -> Option<&'static str> {
    let known = WRITTEN_OUT.iter().find(|(it, ..)| *it == letter.as_str());
    known.map(|it| it.1).or_else(|| parted(&letter.unaccented()))
}

/// A language, known by the first part of its tag: `tr` for `tr-TR`. The default is "not stated".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Language(CompactString);

impl Language {
    pub fn tag(&self) -> &str {
        &self.0
    }

    pub fn is_unstated(&self) -> bool {
        *self == Self::default()
    }

    /// Whether i pairs with İ, and ı with I.
    pub(super) fn dots_its_i(&self) -> bool {
        matches!(self.tag(), "tr" | "az" | "tur" | "aze")
    }

    /// `text` in lower case, for young readers.
    pub fn lower_case(&self, text: &str) -> String {
        let text = text.replace('İ', "i");
        if self.dots_its_i() { text.replace('I', "ı") } else { text }.to_lowercase()
    }

    /// `text` in composed capitals.
    pub fn upper_case(&self, text: &str) -> String {
        if text.is_ascii() && !self.dots_its_i() {
            return text.to_ascii_uppercase();
        }
        let mut capitals = String::with_capacity(text.len());
        let mut after_greek = false;
        // Composed first, so that an i with an accent of its own is not given a dot as well.
        for c in text.nfc().map(|c| if c == 'i' && self.dots_its_i() { 'İ' } else { c }).nfd() {
            match c {
                // Greek capitals keep the diaeresis and lose every other mark.
                '\u{300}'..='\u{307}' | '\u{309}'..='\u{36F}' if after_greek => continue,
                // Georgian has capitals in Unicode, but is not written in them.
                'ა'..='ჿ' => capitals.push(c),
                _ => capitals.extend(c.to_uppercase()),
            }
            after_greek = ('Α'..='ω').contains(&c) || (after_greek && c == '\u{308}');
        }
        capitals.nfc().collect()
    }

    /// A letter without the marks that are only accents in this language. Vietnamese Ế becomes Ê.
    pub fn unaccented(&self, letter: &Letter) -> Letter {
        self.own_letter_in(letter).unwrap_or_else(|| letter.unaccented())
    }

    /// The two letters of a ligature, unless it is a letter of this language.
    pub(super) fn parted(&self, letter: &Letter) -> Option<&'static str> {
        parted(&letter.unaccented()).filter(|_| self.own_letter_in(letter).is_none())
    }

    /// The two letters that this language writes for one with an accent: UE for German Ü.
    pub(super) fn written_out(&self, letter: &Letter) -> Option<&'static str> {
        let known = WRITTEN_OUT.iter().find(|(it, ..)| *it == letter.as_str());
        known.filter(|(.., tags)| tags.contains(&self.tag())).map(|it| it.1)
    }

    fn own_letter_in(&self, letter: &Letter) -> Option<Letter> {
        let (_, own) = OWN_LETTERS.iter().find(|(tags, _)| tags.contains(&self.tag()))?;
        let parts: Vec<_> = letter.as_str().nfd().collect();
        let is_within = |own: &char| std::iter::once(*own).nfd().all(|part| parts.contains(&part));
        own.chars().find(is_within).and_then(Letter::from_char)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self(CompactString::const_new("und"))
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let primary = tag.trim().split(['-', '_']).next().unwrap_or_default();
        if matches!(primary.len(), 2 | 3) && primary.bytes().all(|b| b.is_ascii_alphabetic()) {
            Ok(Self(primary.to_ascii_lowercase().into()))
        } else {
            Err(format!("{tag:?} is not a language tag such as en, de or tr"))
        }
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        tag.parse()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turkish_lower_case_keeps_the_two_i_apart() {
        assert_eq!("tr".parse::<Language>().unwrap().lower_case("Iİ"), "ıi");
    }
}
