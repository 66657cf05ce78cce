//! What spreadsheets and flash-card programs put in their exports: settings at the top, HTML in
//! the fields, and gaps to fill.

use html5gum::{Token, Tokenizer};

use crate::formats::read::document::{Row, RowKind};
use crate::formats::read::options::SEPARATORS;
use crate::formats::read::{SAMPLE_LINES, names::Holds, prose};

/// Tags that end a line, and so must not join the words on each side of them.
const BLOCKS: [&str; 5] = ["br", "div", "p", "li", "hr"];

/// What the first lines of a file say about the rest: Excel's `sep=;`, and Anki's `#key:value`.
#[derive(Default)]
pub struct Directives<'a> {
    pub separator: Option<&'static str>,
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
            let is_it =
                |(name, sign): &(&str, &str)| value.eq_ignore_ascii_case(name) || value == *sign;
            match key {
                "separator" => found.separator = SEPARATORS.into_iter().find(is_it).map(|it| it.1),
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

    pub fn apply(&self, mut rows: Vec<Row>, separator: &str, keeps_reserved: bool) -> Vec<Row> {
        let is_headed = |row: &Row| row.filled().take(20).any(|cell| Holds::of(cell).is_some());
        let has_html = self.has_html.unwrap_or_else(|| !rows.first().is_some_and(is_headed));
        let mut has_gaps = false;
        for row in
            rows.iter_mut().filter(|row| matches!(row.kind, RowKind::Cells | RowKind::Record))
        {
            for (number, cell) in (1..).zip(&mut row.cells) {
                has_gaps |= cell.contains("{{c");
                if self.reserved.contains(&number) && !keeps_reserved {
                    cell.clear();
                } else if has_html && cell.contains(['<', '&', '[']) {
                    *cell = plain_text(cell).into();
                }
            }
        }
        if let Some(names) = self.names {
            let cells = names.split(separator).take(SAMPLE_LINES).map(Into::into).collect();
            rows.insert(0, Row { cells, ..Row::new(1, RowKind::Header, "") });
        }
        if has_gaps { rows.into_iter().flat_map(without_gaps).collect() } else { rows }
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
fn without_gaps(row: Row) -> Vec<Row> {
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
        Row { cells, ..row }
    };
    words.into_iter().map(card).collect()
}

/// A field without its tags and sounds. A tag that never ends was a less-than sign.
fn plain_text(field: &str) -> String {
    let mut text = String::new();
    let is_block = |name: &[u8]| BLOCKS.iter().any(|block| block.as_bytes() == name);
    for token in Tokenizer::new(field).flatten() {
        match token {
            Token::String(piece) => text += &String::from_utf8_lossy(&piece),
            Token::StartTag(tag) if is_block(&tag.name) => text.push(' '),
            Token::EndTag(tag) if is_block(&tag.name) => text.push(' '),
            _ => {}
        }
    }
    let text = if field.rfind('<') > field.rfind('>') { field } else { &text };
    let mut pieces = text.split("[sound:");
    let first = pieces.next().into_iter();
    first.chain(pieces.map(|piece| piece.split_once(']').map_or(piece, |it| it.1))).collect()
}
