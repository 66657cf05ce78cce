//! Hunt: the list gives blanks, and a word is found by typing it.

use super::{Kind, Texts};
use crate::game::{Board, Given, Hint, Rules, TimeLimit};
use crate::generator::Difficulty;
use crate::puzzle::{Layout, Position};

pub static HUNT: Kind = Kind {
    name: "hunt",
    layout: Layout::Straight,
    can_be_shaped: true,
    clock: Some(Difficulty::clock_for),
    rules,
    may_follow,
    bends: false,
    on_find: Board::mark,
    texts: Texts {
        help: "The list gives blanks; type a word or select it",
        rules: None,
        gist: "",
        summary: "Hunt for {n} hidden words.",
        introduction: [
            "Find the words in the grid.",
            "Type one, or drag along it.",
            "Any key starts the clock.",
        ],
        opening: None,
        prompt: "type a word that you see",
        runs: "runs",
        sample: None,
    },
};

fn rules(level: Difficulty, limit: TimeLimit) -> Rules {
    let usual = Rules::usual(level, limit).forgiving_on_easy();
    if level < Difficulty::Hard {
        return usual;
    }
    Rules { given: Given::Length, hints: vec![Hint::Clue, Hint::Start, Hint::Direction], ..usual }
}

/// A word keeps its direction.
fn may_follow(path: &[Position], next: Position) -> bool {
    match *path {
        [] => true,
        [only] => only.step_to(next).is_some(),
        [.., before, last] => before.step_to(last) == last.step_to(next),
    }
}
