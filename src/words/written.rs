//! A text beside the letters that stand for it in a grid: which of its words those are, and how
//! the grid spells them. Only the two are needed, so it is the same for a puzzle from any file.

use std::borrow::Cow;
use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::{Letter, Spelling, language};

/// A longer text is taken as a whole.
const LONGEST_BYTES: usize = 1000;

const OPENING: [char; 5] = ['(', '[', '{', '（', '【'];
const CLOSING: [char; 5] = [')', ']', '}', '）', '】'];

/// `das Ei (-er)` with the letters EI has one word, with `das ` before it and ` (-er)` after.
pub struct Written<'a> {
    before: &'a str,
    /// There is at least one.
    pub words: Vec<HiddenWord<'a>>,
}

/// A run of letters that is in the grid.
pub struct HiddenWord<'a> {
    pub text: &'a str,
    /// The same, with two letters for each that takes two cells: `Muetze`, `suess`.
    spelled: Cow<'a, str>,
    pub cells: usize,
    /// All up to the next one: spaces, punctuation, and words that are not in the grid.
    pub after: &'a str,
}

impl<'a> Written<'a> {
    /// If no words of the text have the letters, the whole of it stands for them.
    pub fn new(text: &'a str, letters: &[Letter]) -> Self {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let matched = (!is_plain && text.len() <= LONGEST_BYTES).then(|| {
            let clusters: Vec<_> = text.grapheme_indices(true).map(Cluster::new).collect();
            let cells = Matcher::cells(&clusters, letters)?;
            Self::of_cells(text, &clusters, &cells, letters)
        });
        matched.flatten().unwrap_or_else(|| Self {
            before: "",
            words: vec![HiddenWord { text, spelled: text.into(), cells: letters.len(), after: "" }],
        })
    }

    fn of_cells(
        text: &'a str,
        clusters: &[Cluster],
        cells: &[usize],
        mut letters: &[Letter],
    ) -> Option<Self> {
        let all: Vec<_> = clusters.iter().zip(cells.iter().copied()).collect();
        let (mut before, mut words) = ("", Vec::<HiddenWord>::new());
        for run in all.chunk_by(|a, b| (a.1 == 0) == (b.1 == 0)) {
            let (&(first, cells), (last, _)) = (run.first()?, run.last()?);
            let text = &text[first.offset..last.offset + last.text.len()];
            if cells == 0 {
                *words.last_mut().map_or(&mut before, |word| &mut word.after) = text;
                continue;
            }
            let mut spelled = String::new();
            for &(cluster, cells) in run {
                let there = Letter::join(letters.split_off(..cells)?);
                match cells {
                    1 => spelled += cluster.text,
                    _ => spelled += &in_case_of(&there, cluster.text, text),
                }
            }
            let cells = run.iter().map(|it| it.1).sum();
            words.push(HiddenWord { text, spelled: spelled.into(), cells, after: "" });
        }
        (!words.is_empty()).then_some(Self { before, words })
    }

    /// For a grid of capitals, where SS is only the capital of ß: a word that the grid spells in
    /// no other way of its own stays as it was written.
    pub fn beside_capitals(mut self) -> Self {
        for word in &mut self.words {
            if let Cow::Owned(spelled) = &word.spelled
                && spelled.to_uppercase() == word.text.replace('ẞ', "SS").to_uppercase()
            {
                word.spelled = word.text.into();
            }
        }
        self
    }

    /// Whether it starts with words, outside any bracket, that are not in the grid.
    pub fn lacks_its_start(&self) -> bool {
        has_bare_letters(self.before)
    }

    /// All of the text.
    pub fn whole(&self) -> String {
        let words = self.words.iter().flat_map(|word| [&*word.spelled, word.after]);
        std::iter::once(self.before).chain(words).collect()
    }

    /// Only the words that are in the grid: `Ei`.
    pub fn bare(&self) -> String {
        let joint = |between: &'a str| match between {
            _ if !has_letters(between) => between,
            _ if between.contains([' ', '\'', '’']) => " ",
            _ => "",
        };
        let words = self.words.iter().flat_map(|word| [&*word.spelled, joint(word.after)]);
        std::iter::once(joint(self.before)).chain(words).collect::<String>().trim().to_owned()
    }

    /// All of the text, with what is not in the grid in brackets: `(das) Ei (-er)`.
    pub fn bracketed(&self, cased: impl Fn(&str) -> String) -> String {
        let mut rest = String::new();
        for HiddenWord { spelled, after, .. } in &self.words {
            rest += spelled;
            match aside(after) {
                // `profesor/a` has an ending.
                Some(ending)
                    if after.starts_with('/') && !after.contains(' ') && ending.len() < 3 =>
                {
                    rest += &format!("({ending}) ");
                }
                Some(aside) => rest += &format!(" ({aside}) "),
                None => rest += after,
            }
        }
        let rest = rest.trim_end();
        match aside(&both_forms(self.before)).filter(|_| self.lacks_its_start()) {
            Some(article) => format!("({}) {}", cased(&article), cased(rest)),
            None => cased(&format!("{}{rest}", self.before)),
        }
    }

    /// The cells of each word that stands apart, and whether a hyphen follows it.
    pub fn lengths(&self) -> impl Iterator<Item = (usize, bool)> {
        let is_hyphen = |word: &HiddenWord| word.after.ends_with('-') && !word.after.contains(' ');
        let joined = move |a: &HiddenWord, _: &HiddenWord| !a.after.contains(' ') && !is_hyphen(a);
        self.words.chunk_by(joined).map(move |words| {
            (words.iter().map(|word| word.cells).sum(), words.last().is_some_and(is_hyphen))
        })
    }

    /// The same, where words with a hyphen between them are one.
    pub fn lengths_between_spaces(&self) -> Vec<usize> {
        let words = self.words.chunk_by(|word, _| !word.after.contains(' '));
        words.map(|parts| parts.iter().map(|part| part.cells).sum()).collect()
    }
}

pub fn has_letters(text: &str) -> bool {
    text.graphemes(true).any(Letter::is_letter)
}

/// Whether a text has letters outside its brackets, and no half of a bracket.
fn has_bare_letters(text: &str) -> bool {
    let (mut depth, mut has_some) = (0, false);
    for c in text.chars() {
        depth += i32::from(OPENING.contains(&c)) - i32::from(CLOSING.contains(&c));
        has_some |= depth == 0 && c.is_alphanumeric();
    }
    has_some && depth == 0
}

/// What to put in brackets of a text that is not in the grid, unless it needs none.
fn aside(text: &str) -> Option<String> {
    let is_joint = |c: char| " ,;:/=—→、，；／".contains(c);
    has_bare_letters(text).then(|| {
        let text = text.trim_matches(is_joint);
        let text = ["- ", "– "].iter().find_map(|dash| text.strip_prefix(dash)).unwrap_or(text);
        text.replace(OPENING, "").replace(CLOSING, "")
    })
}

/// `un/une` for `un(e)`, and `el/la` for `el (la)`.
fn both_forms(article: &str) -> Cow<'_, str> {
    match article.trim().strip_suffix(')').and_then(|it| it.split_once('(')) {
        Some((one, other)) if one.ends_with(' ') => format!("{}/{other}", one.trim_end()).into(),
        Some((one, ending)) if !one.is_empty() => format!("{one}/{one}{ending}").into(),
        _ => article.into(),
    }
}

/// Some capitals in the case of the letter that they stand for: `Ae` in Äpfel, and `AE` in ÄPFEL.
fn in_case_of(capitals: &str, letter: &str, word: &str) -> String {
    let upper = match letter.starts_with(char::is_lowercase) {
        true => 0,
        false if word.contains(char::is_lowercase) => capitals.ceil_char_boundary(1),
        false => capitals.len(),
    };
    capitals[..upper].to_owned() + &capitals[upper..].to_lowercase()
}

struct Cluster<'a> {
    offset: usize,
    text: &'a str,
    /// What a grid may have for it, without accents. Only a letter has any.
    spellings: Vec<Vec<Letter>>,
}

impl<'a> Cluster<'a> {
    fn new((offset, text): (usize, &'a str)) -> Self {
        let spelling = Spelling::default();
        let mut spellings = vec![spelling.letters(text)];
        if !text.is_ascii() {
            let cell = spelling.cell(text);
            let written_out = cell.as_ref().and_then(language::written_out_in_any);
            spellings.extend(cell.map(|it| vec![it]));
            spellings.extend(written_out.map(|it| spelling.letters(it)));
        }
        spellings.retain(|letters| !letters.is_empty());
        spellings.iter_mut().flatten().for_each(|letter| *letter = letter.unaccented());
        Self { offset, text, spellings }
    }

    fn is_letter(&self) -> bool {
        !self.spellings.is_empty()
    }
}

/// Finds the first words of a text that together have some letters.
struct Matcher<'a> {
    clusters: &'a [Cluster<'a>],
    letters: Vec<Letter>,
    /// How many cells each cluster takes.
    cells: Vec<usize>,
    tried: HashSet<(usize, usize)>,
}

impl<'a> Matcher<'a> {
    fn cells(clusters: &'a [Cluster<'a>], letters: &[Letter]) -> Option<Vec<usize>> {
        let letters = letters.iter().map(Letter::unaccented).collect();
        let cells = vec![0; clusters.len()];
        let mut matcher = Self { clusters, letters, cells, tried: HashSet::new() };
        matcher.matches(0, 0).then_some(matcher.cells)
    }

    /// Whether the clusters from `at` have the letters from `letter`. A word is taken or left whole.
    fn matches(&mut self, at: usize, letter: usize) -> bool {
        let clusters = self.clusters;
        let Some(at) = (at..clusters.len()).find(|&it| clusters[it].is_letter()) else {
            return letter == self.letters.len();
        };
        if !self.tried.insert((at, letter)) {
            return false;
        }
        for spelling in &clusters[at].spellings {
            self.cells[at] = spelling.len();
            if self.letters[letter..].starts_with(spelling)
                && self.matches(at + 1, letter + spelling.len())
            {
                return true;
            }
        }
        self.cells[at] = 0;
        let starts_a_word = at == 0 || !clusters[at - 1].is_letter();
        let length = clusters[at..].iter().take_while(|it| it.is_letter()).count();
        starts_a_word && self.matches(at + length, letter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_shown_as_the_grid_has_it() {
        for (text, letters, bare, bracketed, lengths) in [
            ("Mütze", "MUETZE", "Muetze", "Muetze", &[6][..]),
            ("Mütze", "MUTZE", "Mütze", "Mütze", &[5]),
            ("Äpfel ÄRGER", "AEPFELAERGER", "Aepfel AERGER", "Aepfel AERGER", &[6, 6]),
            ("Säer", "SAEER", "Saeer", "Saeer", &[5]),
            ("süß", "SÜSS", "süss", "süss", &[4]),
            ("belle-sœur", "BELLESOEUR", "belle-soeur", "belle-soeur", &[5, 5]),
            ("¿Qué tal?", "QUETAL", "¿Qué tal?", "¿Qué tal?", &[3, 3]),
            ("das Ei (-er)", "EI", "Ei", "(das) Ei (-er)", &[2]),
            ("der Hund, -e", "DERHUND", "der Hund", "der Hund (-e)", &[3, 4]),
            ("un(e) élève", "ELEVE", "élève", "(un/une) élève", &[5]),
            ("el/la profesor/a", "ELPROFESOR", "el profesor", "el (la) profesor(a)", &[2, 8]),
            ("(to) swim", "SWIM", "swim", "(to) swim", &[4]),
            ("猫 (neko)", "NEKO", "neko)", "猫 (neko)", &[4]),
            ("one two", "THREE", "one two", "one two", &[5]),
        ] {
            let written = Written::new(text, &Spelling::default().letters(letters));
            assert_eq!(written.bare(), bare);
            assert_eq!(written.bracketed(str::to_owned), bracketed);
            assert_eq!(written.lengths().map(|it| it.0).collect::<Vec<_>>(), lengths, "{text}");
        }
    }

    #[test]
    fn a_text_of_many_like_words_is_matched_without_trying_every_choice() {
        let letters = Spelling::default().letters(&("a".repeat(200) + "b"));
        assert_eq!(Written::new(&"a ".repeat(490), &letters).words.len(), 1);
    }
}
