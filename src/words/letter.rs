//! What one cell holds.

use std::fmt;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// One letter or digit: a grapheme cluster, composed and in upper case.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Letter(CompactString);

/// The longest conjuncts of real scripts take half of this.
const MAX_CLUSTER_BYTES: usize = 64;

impl Letter {
    /// Wraps a cluster that is already composed and in upper case, if it is a letter.
    pub(super) fn from_cluster(cluster: &str) -> Option<Self> {
        Self::is_letter(cluster).then(|| Self(cluster.into()))
    }

    /// The same, for a letter of one character.
    pub(super) fn from_char(character: char) -> Option<Self> {
        Self::from_cluster(character.encode_utf8(&mut [0; 4]))
    }

    /// Whether a grapheme cluster is a letter or a digit, and not a space, symbol or punctuation.
    pub(crate) fn is_letter(cluster: &str) -> bool {
        match cluster.as_bytes() {
            [ascii] => ascii.is_ascii_alphanumeric(),
            bytes => {
                // Unicode counts the modifier apostrophes as letters, but no puzzle does.
                cluster.starts_with(|c: char| c.is_alphanumeric() && !matches!(c, 'ʻ' | 'ʼ'))
                    && bytes.len() <= MAX_CLUSTER_BYTES
                    && cluster.width() > 0
                    && cluster.graphemes(true).nth(1).is_none()
            }
        }
    }

    /// The letter as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// How many terminal columns the letter takes.
    pub(crate) fn width(&self) -> usize {
        if self.0.len() == 1 { 1 } else { self.0.width() }
    }

    /// Whether the letter is Hebrew, Arabic or of a script related to them.
    pub(super) fn is_right_to_left(&self) -> bool {
        self.0.starts_with(|c| ('\u{590}'..='\u{8FF}').contains(&c))
    }

    /// The letter without its accent. Marks that make a letter of its own stay: the breve of Й,
    /// the voicing marks of kana, and the vowel signs of Indic scripts.
    pub(crate) fn unaccented(&self) -> Self {
        let bare: CompactString = match self.as_str() {
            ascii if ascii.is_ascii() => return self.clone(),
            "Й" | "Ї" | "Ў" => return self.clone(),
            "Ø" => "O".into(),
            "Ł" => "L".into(),
            "Đ" => "D".into(),
            "Ħ" => "H".into(),
            other => other.nfd().filter(|c| !is_accent(*c)).nfc().collect(),
        };
        if bare.is_empty() { self.clone() } else { Self(bare) }
    }

    /// Letters as one string.
    pub(crate) fn join<'a>(letters: impl IntoIterator<Item = &'a Self>) -> String {
        letters.into_iter().map(Self::as_str).collect()
    }
}

/// The marks that writers may leave out: accents, Hebrew points and Arabic vowel signs. A hamza or
/// a madda is part of its letter.
fn is_accent(mark: char) -> bool {
    matches!(
        mark,
        '\u{300}'..='\u{36F}'
            | '\u{591}'..='\u{5C7}'
            | '\u{610}'..='\u{61A}'
            | '\u{64B}'..='\u{652}'
            | '\u{670}'
    )
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
