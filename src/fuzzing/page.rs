//! A puzzle as somebody might lay it out.

use super::dice::Dice;

const ALPHABETS: [&str; 5] = ["ABCDEFGHIJKL", "abcdeñß", "КОТИЫЭЮ", "ねこだずいぬ", "AB"];

/// What stands between the cells of a row, and before and after them.
#[rustfmt::skip]
const ROWS: [[&str; 3]; 8] = [
    [" ", "", "\n"], [",", "", "\n"], ["\t", "", "\r\n"], [";", ";", ";;\n"], [" | ", "| ", " |\n"],
    ["', '", "['", "'],\n"], ["  ", " ", "\n\n"], ["", "", "\n"],
];

/// `@` is the grid, and `%` the words.
const PAGES: [&str; 6] = [
    "@\n%",
    "Title: Mix\n@\nWords to find:\n%",
    "%\n@",
    "# Mix\n\nName: ____\n\n@\n## Words\n%\nAnswer key\n@",
    "```\n@\n%```\n",
    "@%",
];

const WORDS: [[&str; 2]; 5] =
    [["", "\n"], ["- ", "\n"], ["[ ] ", "\n"], ["", " - a clue\n"], ["", ",x y z\n"]];

/// Pieces of every layout, to get further into the readers than random bytes do.
#[rustfmt::skip]
pub const PIECES: [&str; 36] = [
    "\n", "\n", "\n", "\n\n", " ", " ", "  ", ",", ";", "\t", "|", "\"", ".", "A", "B", "AB", "ABC", "A B C",
    "é", "さ", "\u{301}", "0", "1", "2", "3", "x", "---", "Words:", "Answer key", "[ ] ", "#", "[", "]",
    "{\"grid\":[", "}", "<",
];

pub struct RandomPage {
    pub text: String,
    /// The width and the height of the grid, unless its rows look like words, which leaves doubt.
    pub size: Option<(usize, usize)>,
}

impl RandomPage {
    pub fn new(dice: &mut Dice) -> Self {
        let letters: Vec<String> = dice.pick(&ALPHABETS).chars().map(String::from).collect();
        let (page, [between, left, right]) = (dice.pick(&PAGES), dice.pick(&ROWS));
        let (width, height) = (4 + dice.below(6), 4 + dice.below(6));
        let row =
            |dice: &mut Dice| dice.several(width, |dice| &*letters[dice.below(letters.len())]);
        let rows = dice.several(height, row);

        let ([before, after], count) = (dice.pick(&WORDS), 1 + dice.below(4));
        let word = |dice: &mut Dice| {
            let word = rows[dice.below(height)][dice.below(width - 2)..].concat();
            format!("{before}{word}{after}")
        };
        let words = dice.several(count, word).concat();
        let grid: String =
            rows.iter().map(|row| format!("{left}{}{right}", row.join(between))).collect();
        let size = (!between.is_empty()).then_some((width, height));
        Self { text: page.replace('%', &words).replace('@', &grid), size }
    }
}
