//! What spreadsheets and flash-card programs put in their exports: settings at the top, HTML in
//! the fields, and gaps to fill.

use super::marks::SAMPLE_LINES;
use crate::formats::read::document::{DataTable, TableRow};
use crate::formats::read::{names, parsers, prose};

#[rustfmt::skip]
const SEPARATORS: [(&str, char); 6] =
    [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("colon", ':'), ("space", ' ')];

/// Tags that end a line, and so must not join the words on each side of them.
const BLOCKS: [&str; 5] = ["br", "div", "p", "li", "hr"];

/// What the first lines of a file say about the rest: Excel's `sep=;`, and Anki's `#key:value`.
#[derive(Default)]
pub struct Directives<'a> {
    pub delimiter: Option<char>,
    names: Option<&'a str>,
    /// The columns that the program keeps for itself.
    reserved: Vec<usize>,
    has_html: Option<bool>,
}

impl<'a> Directives<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut found = Self::default();
        let directive = |line: &'a str| match line.strip_prefix("sep=") {
            Some(delimiter) => Some(("separator", delimiter)),
            None => line.strip_prefix('#')?.split_once(':'),
        };
        let lines = text.trim_start_matches('\n').lines().take(SAMPLE_LINES);
        for (key, value) in lines.map_while(directive) {
            let is_it = |&(name, c): &(&str, char)| {
                value.eq_ignore_ascii_case(name) || value.chars().eq([c])
            };
            match key {
                "separator" => found.delimiter = SEPARATORS.into_iter().find(is_it).map(|it| it.1),
                "html" => found.has_html = Some(!value.to_lowercase().starts_with("false")),
                "columns" => found.names = Some(value),
                _ if key.ends_with(" column") => {
                    found.reserved.extend(prose::unpadded(value).parse::<usize>())
                }
                _ => {}
            }
        }
        found
    }

    pub fn apply(&self, mut table: DataTable, separator: &str, keeps_reserved: bool) -> DataTable {
        let is_name = |cell: &str| names::is_word_name(cell) || names::is_clue_name(cell);
        let is_headed = table.rows.first().is_some_and(|row| row.filled().any(is_name));
        let has_html = self.has_html.unwrap_or(!is_headed);
        for row in &mut table.rows {
            for (number, cell) in (1..).zip(&mut row.cells) {
                if self.reserved.contains(&number) && !keeps_reserved {
                    cell.clear();
                } else if has_html && cell.contains(['<', '&', '[']) {
                    *cell = plain_text(cell).into();
                }
            }
        }
        let cells =
            |names: &str| names.split(separator).take(SAMPLE_LINES).map(Into::into).collect();
        let header = self.names.map(|names| TableRow {
            line: 1,
            cells: cells(names),
            ..TableRow::default()
        });
        DataTable { header, rows: table.rows.into_iter().flat_map(without_gaps).collect(), ..table }
    }
}

/// Quizlet can part its rows by semicolons, which puts them all on one line.
pub fn unfolded(text: &str) -> Option<String> {
    let rows = || text.trim().trim_end_matches(';').split(';');
    let has_one = |separator| rows().all(|row| row.matches(separator).count() == 1);
    let is_folded = !text.trim().contains('\n')
        && rows().nth(1).is_some()
        && ["\t", ",", " - ", " = "].into_iter().any(has_one);
    is_folded.then(|| text.replace(';', "\n"))
}

/// A card like `The {{c1::otter}} swims` is a row for each hidden word, whose clue is the sentence.
fn without_gaps(row: TableRow) -> Vec<TableRow> {
    const LONGEST_CARD: usize = 500;

    let Some(column) =
        row.cells.iter().position(|it| it.len() <= LONGEST_CARD && it.contains("{{c"))
    else {
        return vec![row];
    };
    let mut pieces = row.cell(column).split("{{c");
    let (mut clue, mut words) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
    for (gap, after) in pieces.filter_map(|piece| piece.split_once("}}")) {
        words.extend(gap.split("::").nth(1));
        clue = clue + "___" + after;
    }
    let card = |word: &str| {
        let cells = std::iter::repeat_n("", column).chain([word, &clue]).map(Into::into).collect();
        TableRow { cells, ..row }
    };
    words.into_iter().map(card).collect()
}

fn plain_text(field: &str) -> String {
    let mut text = String::with_capacity(field.len());
    // Each piece runs up to the next markup, which keeps every search short.
    let marks = || field.match_indices(['<', '&', '[']).map(|(at, _)| at);
    let ends = [0].into_iter().chain(marks()).zip(marks().chain([field.len()]));
    let mut in_tag = false;
    for piece in ends.map(|(start, end)| &field[start..end]) {
        if in_tag || opens_tag(piece) {
            let name = piece.trim_start_matches(['<', '/']).split([' ', '/', '>']).next();
            text.extend(name.filter(|name| BLOCKS.contains(name)).map(|_| ' '));
            let after = piece.split_once('>').map(|(_, after)| after);
            in_tag = after.is_none();
            text.extend(after);
        } else if let Some((character, after)) = entity(piece) {
            text.push_str(&character);
            text.push_str(after);
        } else {
            let sound = piece.strip_prefix("[sound:").and_then(|rest| rest.split_once(']'));
            text.push_str(sound.map_or(piece, |(_, after)| after));
        }
    }
    // A tag that never ends was a less-than sign.
    if in_tag { field.to_owned() } else { text }
}

fn opens_tag(piece: &str) -> bool {
    let name = piece.strip_prefix('<');
    name.is_some_and(|name| name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/'))
}

fn entity(piece: &str) -> Option<(String, &str)> {
    let (entity, after) = piece.split_at(piece.strip_prefix('&')?.find(';')? + 2);
    if entity.contains(' ') { None } else { Some((parsers::entity(entity)?, after)) }
}
