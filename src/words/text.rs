//! Other people's text, made safe to show, and a few helpers for wording.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Returns `text` as one composed line that cannot steer a terminal: control characters become
/// spaces, runs of spaces become one, and invisible direction marks go.
pub fn clean(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for word in text.split(|c: char| c.is_whitespace() || c.is_control()) {
        if !line.is_empty() && !line.ends_with(' ') {
            line.push(' ');
        }
        if word.is_ascii() {
            line.push_str(word);
        } else {
            line.extend(word.chars().filter(|&c| !is_invisible(c)).nfc());
        }
    }
    line.truncate(line.trim_end().len());
    line
}

/// Returns `text` with all that could steer a terminal written as an escape, such as `\u{1b}`.
pub fn spelled_out(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || is_invisible(c) || matches!(c, '\u{2028}' | '\u{2029}');
    let shown = |c: char| if is_unsafe(c) { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(shown).collect()
}

/// Returns `text` so that HTML and SVG cannot take it for markup, in an element or in an attribute.
pub fn xml_escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Soft hyphens, zero-width spaces, direction marks, byte-order marks and non-characters. The
/// zero-width joiners are not among them, since Persian and Indic spelling needs those.
pub fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Cuts `text` to at most `columns` terminal columns, ending in an ellipsis if any was lost.
pub fn shorten(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |cluster: &&str| {
        used += cluster.width().max(1);
        used < columns
    };
    text.graphemes(true).take_while(fits).chain((columns > 0).then_some("…")).collect()
}

/// Adds spaces to `text` until it takes `columns` terminal columns.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// How many items [`some_of`] names.
pub const NAMED: usize = 8;

/// Lists the first few items, and counts the rest: "A, B, C and 4 more".
pub fn some_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = items.into_iter();
    let shown: Vec<String> = items.by_ref().take(NAMED).map(|item| item.to_string()).collect();
    match items.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// A name for a file or an id: "my-sea-life" for "my" and "Sea life!", or for "My sea life".
pub fn slug(prefix: &str, name: &str) -> String {
    let lower = name.to_lowercase();
    let parts = lower.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let parts = parts.skip_while(|&part| part == prefix);
    parts.fold(prefix.to_owned(), |slug, part| slug + "-" + part)
}

/// "1 word", "2 words".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaned_text_has_no_controls_and_is_composed() {
        assert_eq!(clean(" a\u{1b}\u{9b}b\t\u{202E}cafe\u{301} \u{200B}\n"), "a b café");
    }

    #[test]
    fn a_slug_has_its_prefix_once() {
        let slugs = ["Sea life!", "My sea/life", "Été 2", "?"].map(|name| slug("my", name));
        assert_eq!(slugs, ["my-sea-life", "my-sea-life", "my-été-2", "my"]);
    }

    #[test]
    fn shortening_counts_columns() {
        assert_eq!(shorten("さくらもち", 6), "さく…");
        assert_eq!(shorten("tiger", 5), "tiger");
        assert_eq!(shorten("tiger", 0), "");
    }
}
