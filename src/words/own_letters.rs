//! The marked letters that a language counts as letters of their own, and not as accents.

use unicode_normalization::UnicodeNormalization;

use super::{Language, Letter};

#[rustfmt::skip]
const OWN_LETTERS: [(&[&str], &str); 17] = [
    (&["es", "gl", "eu"], "Ñ"), (&["sv", "fi"], "ÅÄÖ"), (&["da", "no", "nb", "nn"], "ØÅ"),
    (&["is"], "ÁÉÍÓÚÝÖ"), (&["et"], "ÕÄÖÜŠŽ"), (&["lv"], "ĀČĒĢĪĶĻŅŠŪŽ"), (&["lt"], "ĄČĘĖĮŠŲŪŽ"),
    (&["pl"], "ĄĆĘŁŃÓŚŹŻ"), (&["cs"], "ČŘŠŽ"), (&["sk"], "ÄČÔŠŽ"), (&["hr", "bs", "sr", "sl"], "ČĆĐŠŽ"),
    (&["hu"], "ÖŐÜŰ"), (&["ro"], "ĂÂÎȘȚŞŢ"), (&["sq"], "ÇË"), (&["tr", "az"], "ÇĞİÖŞÜ"),
    (&["vi"], "ĂÂĐÊÔƠƯ"), (&["mk"], "ЃЌ"),
];

/// A letter without the marks that are only accents in `language`. Vietnamese Ế becomes Ê.
pub fn stripped(letter: &Letter, language: &Language) -> Letter {
    let own = OWN_LETTERS.iter().find(|(tags, _)| tags.contains(&language.tag()));
    let parts = Vec::from_iter(letter.as_str().nfd());
    let is_within = |own: &char| std::iter::once(*own).nfd().all(|part| parts.contains(&part));
    let kept = own.and_then(|(_, letters)| letters.chars().find(is_within));
    kept.and_then(|kept| Letter::from_cluster(&kept.to_string()))
        .unwrap_or_else(|| letter.unaccented())
}
