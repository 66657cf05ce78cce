//! The parts of a written word. They are never joined: a bracket, a gender or an ending stays out
//! of the grid, and what is beyond a comma, a slash or a change of script is another form.

use std::ops::Range;

use unicode_script::{Script, UnicodeScript};

use super::vocabulary::KNOWN;
use super::{offset_in, prose};
use crate::words::{self, Language};

/// What parts words in Latin, Arabic, Chinese and Japanese text.
pub const COMMAS: [char; 7] = [',', ';', '،', '؛', '、', '，', '；'];

const BRACKETS: [(char, char); 7] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('（', '）'), ('【', '】'), ('〔', '〕'), ('《', '》')];

/// A bracket that is not closed within this many characters is only a character.
const LONGEST_BRACKET: usize = 300;

/// The characters that no bracket encloses, each with its offset.
pub fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    // Where the open bracket ends, and up to where none can open after one that never closed.
    let (mut from, mut unclosed) = (0, 0);
    text.char_indices().filter(move |&(at, c)| {
        if at >= from.max(unclosed)
            && let Some(&(open, close)) = BRACKETS.iter().find(|(open, _)| *open == c)
        {
            let mut depth = 0;
            let near = text[at..]
                .char_indices()
                .take(LONGEST_BRACKET)
                .take_while(|(_, c)| !c.is_control());
            let mut ends = near.filter(|&(_, c)| {
                depth += i32::from(c == open) - i32::from(c == close);
                depth == 0
            });
            match ends.next() {
                Some((length, _)) => from = at + length + 1,
                None => unclosed = at + LONGEST_BRACKET / 10,
            }
        }
        at >= from
    })
}

/// A text in pieces, split at each of these signs that is not in a bracket, a number or a name.
fn pieces<'a>(text: &'a str, signs: &[char]) -> impl Iterator<Item = &'a str> {
    let parts = move |&(at, sign): &(usize, char)| {
        let (before, after) = (&text[..at], prose::opening(&text[at + sign.len_utf8()..]));
        let is_abbreviation = |it: &str| {
            let has_stops = it.ends_with('.') && (it.len() < 4 || it.matches('.').count() > 1);
            it.len() < 6 && has_stops && it.starts_with(char::is_uppercase)
        };
        let is_inside = match sign {
            _ if before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric) => true,
            // "Washington, D.C." and "AC/DC" are names, and so is "Star Wars: Andor".
            ',' => is_abbreviation(after.trim()) && !before.contains(','),
            '/' => text.len() < 6 && !text.contains(char::is_lowercase) || before.ends_with('<'),
            ':' => after.trim_start().starts_with(char::is_uppercase) || after.starts_with('/'),
            _ => false,
        };
        !is_inside
    };
    let cuts = outside_brackets(text).filter(|(_, c)| signs.contains(c)).filter(parts);
    let mut start = 0;
    let ends = cuts.map(|(at, sign)| (at, at + sign.len_utf8())).chain([(text.len(), 0)]);
    let all = ends.map(move |(end, next)| text[std::mem::replace(&mut start, next)..end].trim());
    all.filter(|piece| !piece.is_empty())
}

/// Whether a piece is like `-n` or `f.`, and so belongs to the word before it.
pub fn is_ending(piece: &str) -> bool {
    let first = piece.split([' ', ',', ';', '\t']).next().unwrap_or_default();
    // Word turns a hyphen into a dash, and a quotation mark may stand for an umlaut.
    let is_dashed = first.starts_with('–') && first.len() > '–'.len_utf8() && first.len() < 8;
    is_dashed
        || first.starts_with("\"-")
        || first.starts_with(['-', '¨', '~'])
        || prose::is_grammar(first)
}

/// The words between the commas of a text, each with its own endings.
pub fn series(text: &str) -> Vec<&str> {
    if has_article_apart(text) {
        return vec![text.trim()];
    }
    let mut words = Vec::<Range<usize>>::new();
    for piece in pieces(text, &COMMAS).take(crate::limits::WORDS_TO_SEARCH.max + 1) {
        let start = offset_in(text, piece);
        match words.last_mut() {
            Some(word) if is_ending(piece) => word.end = start + piece.len(),
            _ => words.push(start..start + piece.len()),
        }
    }
    words.into_iter().map(|word| &text[word]).collect()
}

/// The words of an argument. Any comma parts them, but one in a bracket or before an ending.
pub fn between_commas(text: &str) -> Vec<&str> {
    if has_article_apart(text) {
        return vec![text];
    }
    let (mut words, mut start) = (Vec::new(), 0);
    for (at, comma) in outside_brackets(text).filter(|(_, c)| COMMAS.contains(c)) {
        let next = at + comma.len_utf8();
        let is_followed =
            text[next..].strip_prefix(' ').is_some_and(|it| is_ending(prose::opening(it)));
        if !is_followed || is_ending(prose::opening(&text[start..at]).trim_start()) {
            words.push(&text[std::mem::replace(&mut start, next)..at]);
        }
    }
    words.push(&text[start..]);
    words
}

/// Whether a text is one noun with a comma by its article: `Katze, die` or `der, die Deutsche`.
fn has_article_apart(text: &str) -> bool {
    let parts: Vec<_> = pieces(text, &COMMAS).take(6).filter(|it| !is_ending(it)).collect();
    match parts[..] {
        [noun, "der" | "die" | "das"] => {
            noun.starts_with(char::is_uppercase) && !noun.contains(' ')
        }
        [article, rest] => is_article(article) && starts_with_article(rest),
        _ => false,
    }
}

fn is_article(text: &str) -> bool {
    words::is_article(text, &Language::default())
}

fn starts_with_article(text: &str) -> bool {
    let first = text.split_inclusive([' ', '\'', '’']).next().unwrap_or_default();
    first.len() < text.len() && is_article(first.trim_end())
}

/// How many words the start of a text lists, if it is like "cat, sea lion and dog" and unlike
/// "cat, a small pet".
pub fn series_length(text: &str) -> usize {
    let words = series(&text[..text.floor_char_boundary(300)]);
    let phrases = words.iter().map(|piece| piece.trim_start_matches("and "));
    let is_long = |piece: &&str| piece.split(" and ").any(|it| it.split(' ').count() > 3);
    // "der Hund, die Katze" has an article for each word.
    let has_articles = words.first().is_some_and(|first| prose::opens_like_a_clue(first));
    let clues = phrases.filter(|it| is_long(it) || !has_articles && prose::opens_like_a_clue(it));
    if 4 * clues.count() < words.len() { words.len() } else { 0 }
}

/// The forms that a text gives, each as it would go into the grid. The first is the word.
pub fn forms(text: &str) -> Vec<String> {
    let bare: String = outside_brackets(text).map(|(_, c)| c).collect();
    let bare = if bare.contains(char::is_alphanumeric) { bare.trim() } else { text };
    // A pronunciation stands between slashes.
    let bare = bare.strip_suffix('/').and_then(|it| it.split_once(" /")).map_or(bare, |it| it.0);
    let bare = with_one_article(bare).unwrap_or_else(|| bare.to_owned());
    let is_said = bare.ends_with(['?', '!']) || prose::is_sentence(&bare);
    let signs = [&COMMAS[usize::from(is_said)..], &['/', '／', ':', '：', '=', '—', '→', '(', '[']]
        .concat();
    let halves = bare.split(" - ").flat_map(|it| it.split(" – ")).flat_map(|it| it.split(" + "));
    let mut forms = Vec::<String>::new();
    for piece in halves.flat_map(|half| pieces(half, &signs)) {
        // `longus/a/um` has two endings, and `he/she` none.
        let is_suffix = |word: &String| piece.len() <= 2 && word.chars().count() > 3;
        let is_mark = forms.first().is_some_and(|word| is_ending(piece) || is_suffix(word));
        if !is_mark && piece.contains(char::is_alphanumeric) {
            let (own, other) = piece.split_at(other_script(piece).unwrap_or(piece.len()));
            forms.extend([own, other].into_iter().filter(|it| !it.is_empty()).map(without_grammar));
        }
    }
    forms
}

/// `le professeur` for `le/la professeur`, and `der Deutsche` for `der, die Deutsche`.
fn with_one_article(text: &str) -> Option<String> {
    let (first, rest) = text.split_once(['/', ','])?;
    let (first, mut rest) = (first.trim(), rest.trim_start());
    while let Some((_, more)) = rest.split_once('/').filter(|(it, _)| is_article(it.trim())) {
        rest = more.trim_start();
    }
    let (_, noun) = rest.split_once([' ', '\'', '’'])?;
    let is_another = starts_with_article(rest) || !text[..offset_in(text, rest)].contains(',');
    (is_article(first) && is_another).then(|| format!("{first} {noun}"))
}

/// A word without the marks after it: `stella f.`, `lend sb sth`, `Hund -e`, `night ____`.
fn without_grammar(text: &str) -> String {
    let mut word = text.trim();
    // After an article and its noun, `f` needs no full stop.
    let is_noun = starts_with_article(word) && word.contains(char::is_lowercase);
    let is_gender =
        |it: &str| it.len() < 4 && it.starts_with(char::is_lowercase) && KNOWN.grammar.has(it);
    let is_mark = |it: &str| is_ending(it) || it.starts_with("__") || is_noun && is_gender(it);
    while let Some((shorter, _)) = word.rsplit_once(' ').filter(|(_, last)| is_mark(last)) {
        word = shorter.trim_end();
    }
    word.to_owned()
}

/// Where a text goes on in another script. Initials, as in `витамин C`, are in none.
fn other_script(text: &str) -> Option<usize> {
    let script = |word: &str| match word.chars().find(|c| c.is_alphabetic())?.script() {
        Script::Latin if !word.contains(char::is_lowercase) && word.len() < 4 => None,
        _ if word.chars().any(|c| c.script() == Script::Han) => Some(Script::Han),
        Script::Katakana => Some(Script::Hiragana),
        script => Some(script),
    };
    let mut words = text.split_whitespace().filter_map(|word| Some((word, script(word)?)));
    let (_, first) = words.next().filter(|_| !text.is_ascii())?;
    let touching = text.match_indices(|c: char| c.is_ascii_lowercase()).next().map(|(at, _)| at);
    let touching = touching.filter(|&at| text[..at].ends_with(|c| c >= '\u{3040}'));
    touching.or(words.find(|&(_, script)| script != first).map(|(word, _)| offset_in(text, word)))
}

/// A word and what is said of it, in a last bracket or in another script. `friend(s)` has neither.
pub fn with_remark(text: &str) -> Option<(&str, &str)> {
    let (last, c) = outside_brackets(text).filter(|(_, c)| !c.is_whitespace()).last()?;
    let (word, rest) = text.split_at(last + c.len_utf8());
    let mut inside = rest.trim().chars();
    if inside.next().and(inside.next_back()).is_none() {
        let (word, rest) = text.split_at(other_script(text)?);
        return (outside_brackets(text).count() == text.chars().count()).then_some((word, rest));
    }
    let is_apart = rest.starts_with(' ') || c >= '\u{3000}' || inside.as_str().len() > 3;
    let is_one = !word.contains('[') && !inside.as_str().contains(") (");
    let is_inflection = inside.as_str().split(' ').all(is_ending);
    (is_apart && is_one && !is_inflection).then_some((word, inside.as_str()))
}
