//! YAML that reads like a typed list: `- word` lines, perhaps under `name:`, or `word: clue` lines.
//! Anything deeper is refused, as its keys and settings would be taken for words.

use crate::formats::read::{Fault, vocabulary::KNOWN};

pub fn check_flat(text: &str) -> Result<(), Fault> {
    let has_items = text.lines().any(|line| line.trim_start().starts_with("- "));
    let is_flat = |line: &str| {
        let bare = line.split(" #").next().unwrap_or(line).trim();
        let item = bare.strip_prefix("- ");
        let is_quoted = item.is_some_and(|item| item.starts_with(['"', '\'']));
        let text = item.unwrap_or(bare);
        let pair = if is_quoted { None } else { text.split_once(": ") };
        let value = pair.map_or(text, |(_, value)| value);
        let is_setting = |(key, _)| match item {
            Some(_) => KNOWN.words.has(key) || KNOWN.themes.has(key),
            None => has_items && key != "title" || line.starts_with(' '),
        };
        bare.starts_with('#')
            || !value.starts_with(['[', '{', '|', '>', '&', '*', '!'])
                && !pair.is_some_and(is_setting)
    };
    let cause = "this YAML is more than a flat list, and cannot be read; list the words one a line";
    match text.lines().position(|line| !is_flat(line)) {
        Some(index) => Err(Fault::at(index + 1, cause)),
        None => Ok(()),
    }
}
