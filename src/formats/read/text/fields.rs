//! The fields of CSV and its like.
//!
//! CSV libraries take any opening quote at its word, and so join lines in a file that was never
//! quoted. Here a field is quoted only if its quote is also closed as CSV closes it.

use compact_str::CompactString;

use crate::formats::read::{Fault, forms, names};
use crate::formats::write::csv::unguarded;
use crate::limits;

/// The fields that `text` starts with, up to the last that has something in it, and how many
/// line ends are quoted in them.
pub fn record(
    mut text: &str,
    separator: &str,
    line: usize,
) -> Result<(Vec<CompactString>, usize), Fault> {
    let (mut fields, mut line_ends) = (Vec::new(), 0);
    loop {
        let (field, rest) = match quoted(text, separator) {
            Some((inside, rest)) => (inside.replace("\"\"", "\"").into(), rest),
            None => bare(text, separator)
                .ok_or_else(|| Fault::at(line + line_ends, "a quote is opened and never closed"))?,
        };
        line_ends += field.matches('\n').count();
        fields.push(if names::is_void(&field) { "".into() } else { unguarded(&field).into() });
        limits::WORDS_TO_SEARCH.check(fields.len())?;
        let Some(rest) = rest.strip_prefix(separator) else { break };
        text = rest;
    }
    while fields.pop_if(|field: &mut CompactString| field.is_empty()).is_some() {}
    fields.shrink_to_fit();
    Ok((fields, line_ends))
}

/// The next field and the text after it. Where commas part the fields, a lone quote leaves no
/// telling where this one ends.
fn bare<'a>(text: &'a str, separator: &str) -> Option<(CompactString, &'a str)> {
    let is_open = |line: &str| line.matches('"').nth(1).is_none();
    if separator == "," && text.starts_with('"') && text.lines().next().is_some_and(is_open) {
        return None;
    }
    let is_end = |&(at, c): &(usize, char)| c == '\n' || text[at..].starts_with(separator);
    let end = forms::outside_brackets(text).find(is_end).map_or(text.len(), |(at, _)| at);
    Some((text[..end].into(), &text[end..]))
}

/// What is between the quotes of the next field, and the text after them.
fn quoted<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let is_padding = |c| c == ' ' && separator != " ";
    let text = text.trim_start_matches(is_padding).strip_prefix('"')?;
    let mut end = text.find('"')?;
    while text[end + 1..].starts_with('"') {
        end += 2 + text[end + 2..].find('"')?;
    }
    let (inside, rest) = (&text[..end], text[end + 1..].trim_start_matches(is_padding));
    let ends_field = rest.is_empty() || rest.starts_with('\n') || rest.starts_with(separator);
    let swallows_rows = inside.contains('\n') && inside.contains('\t');
    (ends_field && !swallows_rows).then_some((inside, rest))
}
