//! Trails: words bend, and every cell belongs to one. There is no list.

use super::{Kind, Sample, Texts};
use crate::game::{Board, Given, Hint, Rules};
use crate::puzzle::{Layout, Position};

pub static TRAILS: Kind = Kind {
    name: "trails",
    layout: Layout::Trails,
    can_be_shaped: false,
    clock: None,
    rules: |level, limit| Rules {
        given: Given::Nothing,
        hints: vec![Hint::Cells, Hint::Order],
        ..Rules::usual(level, limit)
    },
    may_follow,
    bends: true,
    on_find: Board::mark,
    texts: Texts {
        help: "Words bend, and every letter belongs to one. No list, no clock.",
        rules: Some((
            "Trails",
            "Words bend at any letter, and fill the board. Drag along one, or press Space, an \
             arrow for each letter, and Enter. The key word joins two opposite sides.",
        )),
        gist: "words bend at any letter, and fill the board. There is no list.",
        summary: "Fill the board with words that bend.",
        introduction: [
            "Words bend at any letter.",
            "Type one, or drag along it.",
            "Every letter is in one word.",
        ],
        opening: Some("Words bend and fill the board. One joins opposite sides."),
        prompt: "trace a word, or type it",
        runs: "sets off",
        // TRAILS, BEND, TWIST and CURVE.
        sample: Some(Sample {
            rows: &["TRBEN", "TAILD", "WSTSE", "ICURV"],
            words: &[
                &[(0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (2, 3)],
                &[(0, 2), (0, 3), (0, 4), (1, 4)],
                &[(1, 0), (2, 0), (3, 0), (2, 1), (2, 2)],
                &[(3, 1), (3, 2), (3, 3), (3, 4), (2, 4)],
            ],
        }),
    },
};

/// A word may take any neighbour that it has not used, without crossing itself.
fn may_follow(path: &[Position], next: Position) -> bool {
    let Some(&last) = path.last() else { return true };
    let (one, other) = (Position::new(last.row, next.col), Position::new(next.row, last.col));
    let crosses = path.windows(2).any(|step| step == [one, other] || step == [other, one]);
    last.step_to(next).is_some() && !crosses && !path.contains(&next)
}
