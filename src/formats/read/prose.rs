//! What people write around a grid and a list: rules, headings, instructions, sizes and bullets.

use super::vocabulary::{KNOWN, name, terms};
use crate::formats::write::text::{CLUE_BOX, TRANSLATION_MARK, WORD_BOX};
use crate::words::Wording;

const BULLETS: &str = "-*+•◦▪‣·●○■□☐–—>";

/// As much of a line as it takes to judge it. One may be millions of words long.
pub fn opening(line: &str) -> &str {
    &line[..line.floor_char_boundary(2000)]
}

/// The line without the quotes, empty fields and spaces that a spreadsheet puts round it.
pub fn unpadded(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '|'))
}

/// Whether a line is empty or only ruled.
pub fn is_blank(line: &str) -> bool {
    let is_drawing = |c| ('\u{2500}'..='\u{259F}').contains(&c) || c == '…' || BULLETS.contains(c);
    let is_ruling = |c: char| c.is_ascii_punctuation() && !matches!(c, '?' | '!');
    line.chars().all(|c| is_ruling(c) || c.is_whitespace() || is_drawing(c))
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
    KNOWN.list_headings.has(line)
        || is_our_label(line, |it| &it.words_to_find)
        || is_our_label(line, |it| &it.word_bank)
}

/// Whether a line is this label of our own text output, in any language.
pub fn is_our_label(line: &str, label: impl Fn(&Wording) -> &String) -> bool {
    line.ends_with([':', '：']) && Wording::all().any(|(_, wording)| label(wording) == line.trim())
}

/// The line without a label such as `Words to find:`.
pub fn without_words_label(line: &str) -> &str {
    let Some(at) = opening(line).find(':') else { return line };
    let (label, words, name) = (&line[..at], &line[at + 1..], name(&line[..at]));
    let is_label = is_words_heading(label)
        || ["find", "word"].contains(&&*name)
        || terms(&name).any(|it| it == "words");
    if !is_label || label.contains([',', '\t']) {
        return line;
    }
    // Emphasis that opens before the label may close after its colon.
    let is_emphasised = label.trim_start().starts_with(['*', '_']) && !label.ends_with(['*', '_']);
    words.trim_start_matches(|c| is_emphasised && matches!(c, '*' | '_')).trim_start()
}

/// A line that shows by itself that it lists no word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    Comment,
    Heading,
    /// An address or a copyright.
    Credit,
    /// Something to fill in.
    Form,
    Instruction,
}

pub fn remark(line: &str) -> Option<Remark> {
    let line = unpadded(opening(line));
    Some(match line {
        _ if boxed(line).is_some() => return None,
        _ if line.starts_with('#') || line.starts_with("//") => Remark::Comment,
        _ if is_form(line) => Remark::Form,
        _ if heading(line).is_some() => Remark::Heading,
        _ if is_credit(line) => Remark::Credit,
        _ if is_instruction(line) => Remark::Instruction,
        _ => return None,
    })
}

pub fn is_remark(line: &str) -> bool {
    remark(line).is_some()
}

/// The text of a line like `Pets:`, `== Pets ==` or `[Pets]`.
pub fn heading(line: &str) -> Option<&str> {
    let between = |start, end| line.strip_prefix(start)?.strip_suffix(end);
    let marked = line.strip_suffix([':', '：']).or(between("==", "==")).or(between("--", "--"));
    let text = marked.or(between("[", "]").filter(|inside| !inside.contains(']')))?;
    Some(text.trim_matches(['=', '-', '*', ' ']))
}

/// Whether a line is like `Name: ______`, and not a word with room to practise it.
fn is_form(line: &str) -> bool {
    let Some(at) = line.find([':', '_', '…']).or_else(|| line.find("....")) else { return false };
    let (label, rest) = line.split_at(at);
    let is_gap = |text: &str| ["__", "....", "……"].iter().any(|gap| text.starts_with(gap));
    let is_known = || terms(label).next_back().is_some_and(|last| KNOWN.blanks.has(last));
    match rest.strip_prefix(':').map(str::trim_start) {
        Some(gap) if is_gap(gap) => is_known() || is_blank(gap) && !is_marked(line),
        Some(more) => (more.is_empty() || more.ends_with(':')) && is_known(),
        None => is_gap(rest) && label.starts_with(char::is_uppercase) && is_known(),
    }
}

/// Whether a text ends as a sentence does. "Martin Luther King Jr." and "Yahoo!" are names.
pub fn is_sentence(text: &str) -> bool {
    let text = text.trim_end_matches(['"', '”', ')', '*', ' ']);
    let Some((_, last)) = text.rsplit_once(' ') else { return text.ends_with('。') };
    let small_words =
        || text.split(' ').skip(1).filter(|it| it.starts_with(char::is_lowercase)).count();
    let is_abbreviation =
        || last.matches('.').count() > 1 || last.chars().count() <= 2 || is_grammar(last);
    let words = text.split(' ').take(8).count();
    match last.chars().next_back() {
        Some('!') => small_words() > 0,
        Some('.') => words > 2 && small_words() > 0 && !is_abbreviation(),
        Some('?') => words > 4,
        _ => false,
    }
}

/// Whether a word is what dictionaries add to another, such as `f.` or `sth`.
pub fn is_grammar(word: &str) -> bool {
    word.ends_with('.') && KNOWN.grammar.has(word) || KNOWN.objects.has(word)
}

/// Whether a line is like "Write each word twice" or "Due 12/1", with or without a full stop.
pub fn is_advice(line: &str) -> bool {
    let [first, second] = line.split(' ').take(2).collect::<Vec<_>>()[..] else { return false };
    let is_date = second.starts_with(char::is_numeric) && second.contains(['/', '.', '-']);
    first.starts_with(char::is_uppercase)
        && KNOWN.advice_verbs.has(first)
        && (KNOWN.advice_objects.has(second) || is_date)
}

/// Whether a text starts like "a pet" or "to run", as clues do and names do not.
pub fn opens_like_a_clue(text: &str) -> bool {
    let first = text.split_once(' ').map_or("", |(first, _)| first);
    (first == "A" || first.starts_with(char::is_lowercase)) && KNOWN.small_words.has(first)
}

/// Whether a text could be a word or a phrase to find.
pub fn is_short(text: &str) -> bool {
    let bare =
        opening(text).split(['(', '[']).next().filter(|bare| !bare.is_empty()).unwrap_or(text);
    bare.split_whitespace().nth(4).is_none() && !is_sentence(bare)
}

/// Whether a line has a bullet, a number or a tick box.
pub fn is_marked(line: &str) -> bool {
    boxed(line).is_some() || without_marker(line).len() < line.trim().len()
}

/// A word without the quotes or emphasis round it and the comma after it.
pub fn unwrapped(word: &str) -> &str {
    let word = word.trim().trim_end_matches([',', ';']);
    let inside = |(open, close): (&str, &str)| {
        word.strip_prefix(open)?.strip_suffix(close).filter(|it| !it.contains(&format!("{close},")))
    };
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

pub fn is_about_puzzle(line: &str) -> bool {
    terms(line).take(30).any(|term| KNOWN.puzzle_terms.has(term))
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
    line.ends_with(['.', '!']) && !lists_words() && opens_freely() && is_about_puzzle(line)
        || line.ends_with(['.', '。']) && Wording::all().any(|(_, it)| it.is_instruction(line))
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
