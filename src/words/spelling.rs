//! How written text becomes letters: capitals, accents, and loose matching.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{Language, Letter};

/// What becomes of accents when a word is put in a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Accents {
    /// A letter keeps its accent.
    #[default]
    Keep,
    /// A letter loses its accent, unless the language makes it a letter of its own. Œ is OE.
    Strip,
    /// The same, but a letter becomes two where the language writes it so: German Ü is UE.
    Spell,
}

/// The rules by which text becomes letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    pub language: Language,
    pub accents: Accents,
}

impl Spelling {
    /// The letters of a word or phrase, without its spaces and punctuation. ß becomes SS.
    pub fn letters(&self, text: &str) -> Vec<Letter> {
        let mut capitals = self.language.upper_case(text);
        if capitals.is_ascii() {
            let clusters = capitals.matches(|c: char| c.is_ascii_alphanumeric());
            return clusters.filter_map(Letter::from_cluster).collect();
        }
        // Clusters are found anew once the gaps have closed, so that the letters, written out
        // side by side, always split into the same letters again.
        capitals = capitals.graphemes(true).filter(|cluster| Letter::is_letter(cluster)).collect();
        capitals = capitals.replace('ẞ', "SS").replace(['\u{200C}', '\u{200D}'], "");
        let letters = capitals.graphemes(true).filter_map(Letter::from_cluster);
        if self.accents == Accents::Keep {
            return letters.collect();
        }
        let letters: Vec<Letter> = letters.collect();
        let spelled = |at: usize| match self.language.is_unstated() && is_diaeresis(&letters, at) {
            true => vec![letters[at].unaccented()],
            false => self.with_accents(letters[at].clone()),
        };
        (0..letters.len()).flat_map(spelled).collect()
    }

    /// The letter in one cell of a loaded grid, if `cell` is exactly one. It always stays one
    /// cell, so ß becomes ẞ. A letter with no capital of its own stays as it is, and so does one
    /// that would be spelled as two.
    pub fn cell(&self, cell: &str) -> Option<Letter> {
        // A large grid has millions of cells, nearly always of this kind.
        if let &[ascii] = cell.as_bytes()
            && !self.language.dots_its_i()
        {
            return Letter::from_char(ascii.to_ascii_uppercase().into());
        }
        let capital = if cell == "ß" { "ẞ".into() } else { self.language.upper_case(cell) };
        let letter = Letter::from_cluster(&capital)
            .or_else(|| Letter::from_cluster(&cell.nfc().collect::<String>()))?;
        if self.accents == Accents::Keep {
            return Some(letter);
        }
        Some(match &self.with_accents(letter.clone())[..] {
            [one] => one.clone(),
            _ => letter,
        })
    }

    /// The letters of `text` as the cells of a loaded grid would hold them.
    pub fn cells(&self, text: &str) -> Vec<Letter> {
        text.graphemes(true).filter_map(|cluster| self.cell(cluster)).collect()
    }

    /// What stands in the grid for a letter: itself, itself without its accent, or two others.
    pub fn with_accents(&self, letter: Letter) -> Vec<Letter> {
        let language = &self.language;
        let two = match self.accents {
            _ if letter.as_str().is_ascii() => return vec![letter],
            Accents::Keep => return vec![letter],
            Accents::Strip => language.parted(&letter),
            Accents::Spell => language.written_out(&letter).or_else(|| language.parted(&letter)),
        };
        match two {
            Some(two) => two.chars().filter_map(Letter::from_char).collect(),
            None => vec![language.unaccented(&letter)],
        }
    }
}

/// Whether a letter is the Ü of pingüino or aigüe, which is no umlaut.
fn is_diaeresis(letters: &[Letter], at: usize) -> bool {
    let letter = |at: usize| letters.get(at).map(Letter::unaccented);
    let is = |at: usize, any: [&str; 2]| letter(at).is_some_and(|it| any.contains(&it.as_str()));
    letters[at].as_str() == "Ü" && is(at.wrapping_sub(1), ["G", "Q"]) && is(at + 1, ["E", "I"])
}

impl From<Language> for Spelling {
    fn from(language: Language) -> Self {
        Self { language, accents: Accents::Keep }
    }
}

/// A key that two texts share if they differ only in case, spaces, punctuation and accents.
pub fn loose_key(text: &str) -> String {
    // A search makes a key of every built-in word.
    if text.is_ascii() {
        let letters = text.chars().filter(char::is_ascii_alphanumeric);
        return letters.map(|letter| letter.to_ascii_uppercase()).collect();
    }
    let bare = Spelling { accents: Accents::Strip, ..Spelling::default() };
    let key = Letter::join(&bare.letters(text));
    // Katakana is to hiragana much as capitals are to small letters.
    let as_hiragana = |c| char::from_u32(u32::from(c) - 0x60).unwrap_or(c);
    key.chars().map(|c| if ('ァ'..='ヶ').contains(&c) { as_hiragana(c) } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spell(tag: &str, accents: Accents, text: &str) -> String {
        let letters = Spelling { language: tag.parse().unwrap(), accents }.letters(text);
        letters.iter().map(Letter::as_str).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_quick_key_of_ascii_is_the_same_as_the_full_one() {
        let ascii: String = ('\0'..='\x7f').collect();
        assert_eq!(loose_key(&ascii), loose_key(&format!("{ascii}…")));
    }

    #[test]
    fn words_become_capitals_by_the_rules_of_their_language() {
        for (tag, text, letters) in [
            ("en", "O'Brien-2 Jr.", "O B R I E N 2 J R"),
            ("de", "Größe", "G R Ö S S E"),
            ("de", "GRÖẞE", "G R Ö S S E"),
            ("fr", "e\u{301}te\u{301}", "É T É"),
            ("tr-TR", "ılık şiş", "I L I K Ş İ Ş"),
            ("en", "şiş", "Ş I Ş"),
            ("el", "γαΐδαρός", "Γ Α Ϊ Δ Α Ρ Ο Σ"),
            ("ru", "ёжик", "Ё Ж И К"),
            ("ja", "～か\u{3099}ー", "が ー"),
            ("hi", "नमस्ते", "न म स्ते"),
        ] {
            assert_eq!(spell(tag, Accents::Keep, text), letters);
        }
    }

    #[test]
    fn stripping_takes_accents_and_leaves_letters_of_their_own() {
        assert_eq!(spell("en", Accents::Strip, "Łódź año"), "L O D Z A N O");
        assert_eq!(spell("es", Accents::Strip, "ñandú"), "Ñ A N D U");
        assert_eq!(spell("sv", Accents::Strip, "öl idé"), "Ö L I D E");
        assert_eq!(spell("vi", Accents::Strip, "Việt đá"), "V I Ê T Đ A");
        assert_eq!(spell("ru", Accents::Strip, "ёж й"), "Е Ж Й");
        assert_eq!(spell("ja", Accents::Strip, "がぴ"), "が ぴ");
    }

    #[test]
    fn a_ligature_is_two_letters_unless_the_language_has_it_for_one() {
        assert_eq!(spell("fr", Accents::Keep, "œil"), "Œ I L");
        assert_eq!(spell("fr", Accents::Strip, "œil ex æquo"), "O E I L E X A E Q U O");
        assert_eq!(spell("da", Accents::Strip, "æg"), "Æ G");
    }

    #[test]
    fn each_language_has_its_own_spelling_without_accents() {
        for (tag, text, letters) in [
            ("de", "Mütze Käse Öl süß Café", "MUETZEKAESEOELSUESSCAFE"),
            ("fr", "sœur Noël aigüe capharnaüm", "SOEURNOELAIGUECAPHARNAUM"),
            ("da", "blåbærgrød", "BLAABAERGROED"),
            ("sv", "räksmörgås", "RAEKSMOERGAAS"),
            ("es", "pingüino año", "PINGUINOAÑO"),
            ("fi", "pöytä", "PÖYTÄ"),
            ("en", "Zoë Brontë coöp", "ZOEBRONTECOOP"),
            ("und", "Güte sœur blå été pingüino", "GUETESOEURBLAAETEPINGUINO"),
        ] {
            assert_eq!(spell(tag, Accents::Spell, text).replace(' ', ""), letters);
        }
    }

    #[test]
    fn a_loaded_cell_stays_one_cell() {
        let cells = Spelling::default().cells("aßﬁé");
        assert_eq!(cells.iter().map(Letter::as_str).collect::<Vec<_>>(), ["A", "ẞ", "ﬁ", "É"]);
        assert_eq!(Spelling::default().cell("ab"), None);
        assert_eq!(Spelling::default().cell("."), None);
    }

    #[test]
    fn loose_keys_ignore_case_spaces_punctuation_and_accents() {
        for (typed, word) in [
            ("newyork", "New York"),
            ("oeil", "Œil"),
            ("izmir", "İzmir"),
            ("サクラ", "さくら"),
            ("שלום", "שָׁלוֹם"),
            ("مدرسة", "مَدْرَسَةٌ"),
        ] {
            assert_eq!(loose_key(typed), loose_key(word));
        }
        assert_ne!(loose_key("か"), loose_key("が"));
    }
}
