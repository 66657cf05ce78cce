//! What people write around a grid and a list: rules, headings, instructions, sizes and bullets.

use crate::formats::write::text::{CLUE_BOX, TRANSLATION_MARK, WORD_BOX};
use crate::words::Wording;

#[rustfmt::skip]
const WORDS_HEADINGS: [&str; 17] = [
    "words", "word list", "wordlist", "word bank", "words to find", "hidden words", "word clue",
    "find these words", "find the words", "find the following words", "search words",
    "vocabulary", "palabras", "mots", "wörter", "слова", "λέξεις",
];

/// A sentence that has one of these words is about the puzzle, and not a phrase to find in it.
const PUZZLE_TERMS: [&str; 7] = ["word", "words", "letter", "letters", "puzzle", "grid", "find"];

/// What a pupil is asked to write at the top of a sheet.
#[rustfmt::skip]
const FORM_LABELS: [&str; 12] = [
    "name", "date", "class", "score", "teacher", "period", "signature", "nombre", "fecha", "nom",
    "datum", "klasse",
];

/// How advice to a pupil starts, and how it goes on.
#[rustfmt::skip]
const ADVICE: [&[&str]; 2] = [
    &["Bring", "Circle", "Copy", "Due", "Find", "Learn", "Look", "Please", "Practice", "Practise", "Read",
      "Remember", "Spell", "Study", "Test", "Use", "Write"],
    &["all", "at", "by", "each", "every", "on", "the", "them", "these", "this", "to", "your", "Monday",
      "Tuesday", "Wednesday", "Thursday", "Friday"],
];

/// What dictionaries write after a word, each with its full stop.
#[rustfmt::skip]
pub const ABBREVIATIONS: [&str; 20] = [
    "m.", "f.", "n.", "v.", "nm.", "nf.", "n.m.", "n.f.", "pl.", "sg.", "adj.", "adv.", "prep.",
    "conj.", "qch.", "qqn.", "sth.", "sb.", "etw.", "jdn.",
];

const BULLETS: &str = "-*+•◦▪‣·●○■□☐–—>";

/// Lines longer than this are never looked at as headings.
const HEADING_BYTES: usize = 200;

/// As much of a line as it takes to judge it. One may be millions of words long.
pub fn opening(line: &str) -> &str {
    &line[..line.floor_char_boundary(10 * HEADING_BYTES)]
}

/// The line without the quotes, empty fields and spaces that a spreadsheet puts round it.
pub fn unpadded(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '|'))
}

/// Whether a line is empty or only ruled.
pub fn is_blank(line: &str) -> bool {
    let line = unpadded(line);
    let is_ruling = |c: char| {
        c.is_ascii_punctuation() && !matches!(c, '?' | '!') || c.is_whitespace() || is_drawing(c)
    };
    line.chars().all(is_ruling)
}

fn is_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{259F}').contains(&c) || c == '…' || BULLETS.contains(c)
}

fn terms(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|term| !term.is_empty())
}

/// The words of a short text in lower case, to compare with known names.
pub fn name(text: &str) -> String {
    let short = if text.len() <= HEADING_BYTES { text } else { "" };
    terms(short).collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The numbers on a line that has nothing else.
pub fn numbers(line: &str) -> Option<Vec<usize>> {
    let numbers: Vec<usize> = terms(line).map(|term| term.parse().ok()).collect::<Option<_>>()?;
    (!numbers.is_empty()).then_some(numbers)
}

/// The one or two numbers of `15`, `20 15`, `5x5` or `Size: 5 × 5`.
pub fn size(line: &str) -> Option<Vec<usize>> {
    let name = name(line);
    let bare = name.strip_prefix("size").unwrap_or(&name);
    let has_both_sides = bare.ends_with(|c: char| c.is_ascii_digit()) && !bare.starts_with('x');
    numbers(&bare.replacen('x', " ", 1)).filter(|sides| has_both_sides && sides.len() <= 2)
}

/// Whether a line numbers the columns of a grid, perhaps with the last digit of each only.
pub fn is_ruler(line: &str) -> bool {
    let digits = |packed: &str| packed.chars().map(|c| Some(c.to_digit(10)? as usize)).collect();
    let numbers: Option<Vec<usize>> =
        if terms(line).nth(1).is_some() { numbers(line) } else { digits(line.trim()) };
    numbers.is_some_and(|numbers| match numbers[..] {
        [first @ (0 | 1), _, ..] => {
            (first..).zip(&numbers).all(|(due, &n)| n == due || n == due % 10)
        }
        _ => false,
    })
}

/// What follows `Title:`.
pub fn labelled_title(line: &str) -> Option<&str> {
    let (label, title) = line.split_once(':')?;
    (name(label) == "title").then_some(title)
}

pub fn is_words_heading(line: &str) -> bool {
    WORDS_HEADINGS.contains(&name(line).as_str())
        || is_our_label(line, |it| &it.words_to_find)
        || is_our_label(line, |it| &it.word_bank)
}

/// Whether a line is this label of our own text output, in any language.
pub fn is_our_label(line: &str, label: impl Fn(&Wording) -> &String) -> bool {
    line.ends_with([':', '：']) && Wording::all().any(|(_, wording)| label(wording) == line.trim())
}

fn is_our_instruction(line: &str) -> bool {
    line.ends_with(['.', '。']) && Wording::all().any(|(_, it)| it.is_instruction(line))
}

/// The line without a label such as `Words to find:`.
pub fn without_words_label(line: &str) -> &str {
    let is_label = |label| {
        let name = name(label);
        is_words_heading(label) || name == "find" || name.split(' ').any(|term| term == "words")
    };
    let labelled = opening(line)
        .find(':')
        .map(|at| (&line[..at], &line[at + 1..]))
        .filter(|(label, _)| !label.contains([',', '\t']));
    let Some((label, words)) = labelled.filter(|(label, _)| is_label(label)) else { return line };
    // Emphasis that opens before the label may close after its colon.
    let is_emphasised = label.trim_start().starts_with(['*', '_']) && !label.ends_with(['*', '_']);
    words.trim_start_matches(|c| is_emphasised && matches!(c, '*' | '_')).trim_start()
}

/// Whether a line is a comment, a heading or an instruction, and so lists no word.
pub fn is_remark(line: &str) -> bool {
    let line = unpadded(opening(line));
    let is_comment = line.starts_with('#') || line.starts_with("//");
    boxed(line).is_none()
        && (is_comment
            || heading(line).is_some()
            || is_credit(line)
            || is_form(line)
            || is_instruction(line)
            || is_our_instruction(line))
}

/// The text of a line like `Pets:`, `== Pets ==` or `[Pets]`.
pub fn heading(line: &str) -> Option<&str> {
    let between = |start, end| line.strip_prefix(start)?.strip_suffix(end);
    let marked = line
        .strip_suffix([':', '：'])
        .or_else(|| between("==", "=="))
        .or_else(|| between("--", "--"));
    let bracketed = || between("[", "]").filter(|inside| !inside.contains(']'));
    let text = marked.or_else(bracketed)?;
    if is_form(line) { None } else { Some(text.trim_matches(['=', '-', '*', ' '])) }
}

/// Whether a line is like `Name: ______`, and not a word with room to practise it.
pub fn is_form(line: &str) -> bool {
    let (label, rest) = line
        .split_at(line.find([':', '_', '…']).or_else(|| line.find("....")).unwrap_or(line.len()));
    let is_gap =
        |text: &str| text.starts_with("__") || text.starts_with("....") || text.starts_with("……");
    let after_colon = rest.strip_prefix(':').map(str::trim_start);
    let is_known = || FORM_LABELS.contains(&name(label).rsplit(' ').next().unwrap_or_default());
    match after_colon {
        Some("") => is_known(),
        Some(gap) => is_gap(gap) && (is_known() || is_blank(gap) && !is_marked(line)),
        None => is_gap(rest) && label.starts_with(char::is_uppercase) && is_known(),
    }
}

/// Whether a text ends as a sentence does. "Martin Luther King Jr." and "Yahoo!" are names.
pub fn is_sentence(text: &str) -> bool {
    let text = text.trim_end_matches(['"', '”', ')', '*', ' ']);
    let Some((_, last)) = text.rsplit_once(' ') else { return text.ends_with('。') };
    let small_words =
        || text.split(' ').skip(1).filter(|it| it.starts_with(char::is_lowercase)).count();
    let is_abbreviation = || {
        last.trim_end_matches('.').contains('.')
            || last.chars().count() <= 2
            || ABBREVIATIONS.contains(&last)
    };
    let words = text.split(' ').take(8).count();
    match last.chars().next_back() {
        Some('!') => small_words() > 0,
        Some('.') => words > 2 && small_words() > 0 && !is_abbreviation(),
        Some('?') => words > 4,
        _ => false,
    }
}

/// Whether a line is like "Write each word twice" or "Due 12/1", with or without a full stop.
pub fn is_advice(line: &str) -> bool {
    let mut words = line.split(' ');
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    let is_date =
        second.starts_with(|c: char| c.is_ascii_digit()) && second.contains(['/', '.', '-']);
    ADVICE[0].contains(&first) && (ADVICE[1].contains(&second) || is_date)
}

/// Whether a text could be a word or a phrase to find.
pub fn is_short(text: &str) -> bool {
    let bare =
        opening(text).split(['(', '[']).next().filter(|bare| !bare.is_empty()).unwrap_or(text);
    bare.split_whitespace().nth(4).is_none()
        && bare.chars().filter(|c| c.is_alphanumeric()).nth(1).is_some()
        && !is_sentence(bare)
}

/// What stands before the dash of a line like `cat - a pet`.
pub fn before_clue(line: &str) -> &str {
    [" - ", " – ", "—", "\t"].iter().find_map(|mark| line.split_once(mark)).map_or(line, |it| it.0)
}

/// Whether a line has a bullet, a number or a tick box.
pub fn is_marked(line: &str) -> bool {
    boxed(line).is_some() || without_marker(line).len() < line.trim().len()
}

/// A word without the quotes or emphasis round it and the comma after it.
pub fn unwrapped(word: &str) -> &str {
    let word = word.trim().trim_end_matches([',', ';']);
    let inside = |(open, close)| word.strip_prefix(open)?.strip_suffix(close);
    let marks = [("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’"), ("**", "**"), ("`", "`")];
    marks.into_iter().find_map(inside).unwrap_or(word)
}

/// Whether a line is an address or a copyright, as at the foot of a web page.
pub fn is_credit(line: &str) -> bool {
    if !line.contains(['.', '©']) {
        return false;
    }
    let is_address =
        |word: &str| ["http://", "https://", "www."].iter().any(|it| word.starts_with(it));
    let is_site = |word: &str| [".com", ".org", ".net"].iter().any(|it| word.ends_with(it));
    let words = line.split_whitespace();
    // After a word or two, or after a mark, an address is that word's clue.
    let ends_sentence = words.clone().skip(3).any(|word| is_address(word) || is_site(word))
        && words.clone().take(3).all(|word| word.chars().all(char::is_alphabetic))
        && !line.contains(['\t', ',', ';'])
        && !line.contains(" - ");
    let opens = |word| is_address(word) && words.clone().nth(1).is_none();
    line.starts_with('©')
        || line.starts_with("Copyright ©")
        || ends_sentence
        || words.clone().next().is_some_and(opens)
}

/// Whether a line is a web page's menu, such as `Home | Puzzles | Login`.
pub fn is_menu(line: &str) -> bool {
    line.split(['|', '>', '»', '›', '•', '·']).filter(|link| !is_blank(link)).count() > 2
}

fn is_instruction(line: &str) -> bool {
    // A word and its clue can make such a sentence too, but they are split near its start.
    let opens_freely = || {
        let opening: Vec<&str> = without_marker(line).split(' ').take(3).collect();
        opening.len() == 3
            && opening.iter().all(|&word| !is_blank(word) && !word.contains([';', ':', '\t']))
            && opening.iter().take(2).all(|word| !word.contains(','))
    };
    let lists_words = || {
        let words = without_words_label(line);
        let is_short = |piece: &str| terms(piece).count() <= 2;
        words.len() < line.len()
            && words.rsplit_once(',').is_some_and(|(first, _)| first.split(',').all(is_short))
    };
    line.ends_with(['.', '!'])
        && !lists_words()
        && opens_freely()
        && terms(line).any(|term| PUZZLE_TERMS.iter().any(|known| term.eq_ignore_ascii_case(known)))
}

/// A line that starts with a tick box.
pub enum Boxed<'a> {
    Word(&'a str),
    /// A clue stands where the word would.
    Clue,
}

pub fn boxed(line: &str) -> Option<Boxed<'_>> {
    let line = line.trim_start();
    let line = line.strip_prefix("- ").unwrap_or(line);
    let after = |mark| line.strip_prefix(mark)?.strip_prefix(' ');
    if after(CLUE_BOX).is_some() {
        return Some(Boxed::Clue);
    }
    let words = [WORD_BOX, "[x]", "[X]"].into_iter().find_map(after)?;
    Some(Boxed::Word(words.split_once(TRANSLATION_MARK).map_or(words, |(word, _)| word)))
}

/// An item of a list without its bullet, or a number such as `1.`, `(2)` or `c)`.
pub fn without_marker(item: &str) -> &str {
    let item = item.trim();
    if let Some(rest) = item.strip_prefix(|c| BULLETS.contains(c)) {
        let is_bullet = rest.starts_with(char::is_whitespace) || !item.is_ascii();
        return if is_bullet { rest.trim_start() } else { item };
    }
    let Some(end) = item.bytes().take(9).position(|b| matches!(b, b'.' | b')')) else {
        return item;
    };
    let (marker, rest) = (&item[..end], &item[end + 1..]);
    let marker = marker.trim_start_matches('(');
    let is_number = (1..=6).contains(&marker.len()) && marker.bytes().all(|b| b.is_ascii_digit());
    let is_letter = marker.len() == 1 && item[..item.len() - rest.len()].ends_with(')');
    // 3.14 is a word of a puzzle in digits.
    let is_marker = (is_number || is_letter) && !rest.starts_with(|c: char| c.is_ascii_digit());
    if is_marker { rest.trim_start() } else { item }
}
