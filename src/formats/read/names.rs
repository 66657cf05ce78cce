//! What people call their columns, keys and lists.

use super::prose;

/// The likelier names come first.
#[rustfmt::skip]
pub const WORD_NAMES: [&str; 29] = [
    "word", "words", "term", "terms", "expression", "phrase", "vocabulary", "vocab", "entry",
    "text", "front", "answer", "spelling", "spellings", "name", "palabra", "palabras", "mot", "mots",
    "wort", "wörter", "begriff", "vokabel", "parola", "palavra", "woord", "слово", "λέξη", "単語",
];

#[rustfmt::skip]
const CLUE_NAMES: [&str; 25] = [
    "clue", "clues", "hint", "hints", "definition", "definitions", "meaning", "meanings",
    "translation", "description", "back", "question", "pista", "definición", "significado",
    "traducción", "indice", "définition", "traduction", "hinweis", "bedeutung", "übersetzung",
    "подсказка", "перевод", "意味",
];

#[rustfmt::skip]
const THEME_NAMES: [&str; 14] = [
    "theme", "category", "topic", "subject", "puzzle", "title", "section", "tema", "categoría",
    "thème", "catégorie", "thema", "kategorie", "тема",
];

/// What lists are numbered by, as in "Week 12".
#[rustfmt::skip]
const PERIODS: [&str; 15] = [
    "week", "term", "day", "unit", "lesson", "chapter", "grade", "year", "list", "set", "group", "level", "semana",
    "semaine", "woche",
];

/// What a list calls itself, at the end of a title such as "Spelling Words".
const LIST_NAMES: [&str; 9] = [
    "homework",
    "words",
    "list",
    "wordlist",
    "spelling",
    "spellings",
    "vocabulary",
    "vocab",
    "terms",
];

/// Common themes whose names are no plurals.
#[rustfmt::skip]
const TOPICS: [&str; 24] = [
    "art", "body", "christmas", "clothing", "easter", "family", "farm", "fish", "food", "fruit",
    "furniture", "garden", "geography", "halloween", "history", "kitchen", "music", "nature", "ocean",
    "school", "science", "space", "transport", "weather",
];

/// What programs call a sheet or a column that nobody has named, before its number.
#[rustfmt::skip]
const PLACEHOLDERS: [&str; 12] = [
    "table", "column", "sheet", "tabelle", "feuil", "feuille", "hoja", "foglio", "blad", "planilha",
    "arkusz", "лист",
];

/// A heading without its number: "Word 2" is more of "Word 1".
pub fn stem(heading: &str) -> String {
    prose::name(heading).trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').to_owned()
}

pub fn is_word_name(text: &str) -> bool {
    WORD_NAMES.contains(&stem(text).as_str())
}

pub fn is_clue_name(text: &str) -> bool {
    CLUE_NAMES.contains(&prose::name(text).as_str())
}

pub fn is_theme_name(text: &str) -> bool {
    let name = prose::name(text);
    let bare = [" name", " no", " number"].iter().find_map(|end| name.strip_suffix(end));
    let bare = bare.unwrap_or(&name);
    THEME_NAMES.contains(&bare)
        || PERIODS.contains(&bare) && !["term", "day", "level", "year", "grade"].contains(&bare)
}

/// Whether a heading is like "Birds" or "Space", as a theme's is, and unlike "Sound".
pub fn is_topic(text: &str) -> bool {
    let name = last_word(text);
    name.ends_with('s') && !name.ends_with("ss") || TOPICS.contains(&name.as_str())
}

/// The last word of a heading, which says what it is: "Spelling word" is a kind of word.
pub fn last_word(heading: &str) -> String {
    prose::name(heading).rsplit(' ').next().unwrap_or_default().to_owned()
}

pub fn is_word_kind(heading: &str) -> bool {
    matches!(last_word(heading).as_str(), "word" | "words" | "term" | "terms" | "vocabulary")
}

pub fn is_placeholder(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit()) && PLACEHOLDERS.contains(&stem(text).as_str())
}

/// Whether a cell is empty, or has only what pandas writes for an empty heading.
pub fn is_void(cell: &str) -> bool {
    cell.trim().is_empty() || cell.starts_with("Unnamed: ")
}

/// Whether a line has "Week 12" or "Set B" in it.
pub fn is_numbered(line: &str) -> bool {
    if !line.contains(' ') {
        return false;
    }
    let name = prose::name(line);
    let is_number =
        |term: &str| term.parse::<u8>().is_ok() || term.len() == 1 && name.ends_with(term);
    let terms = name.split(' ');
    terms
        .clone()
        .zip(terms.skip(1))
        .any(|(period, term)| PERIODS.contains(&period) && is_number(term))
}

pub fn names_a_list(line: &str) -> bool {
    let name = prose::name(line);
    let ends_as_list = name.rsplit_once(' ').is_some_and(|(_, last)| LIST_NAMES.contains(&last));
    line.starts_with(char::is_uppercase) && (ends_as_list || name.ends_with(" word search"))
        || is_numbered(line)
}
