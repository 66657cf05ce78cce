//! Cascade: a found word vanishes, the letters above it fall, and other words come together.

use std::time::Duration;

use super::{HUNT, Kind, Sample, Texts};
use crate::game::Board;
use crate::generator::Difficulty;
use crate::puzzle::{Layout, Position};

pub static CASCADE: Kind = Kind {
    name: "cascade",
    layout: Layout::Cascade,
    can_be_shaped: false,
    clock: Some(clock),
    may_follow,
    on_find: Board::take,
    texts: Texts {
        help: "Found words vanish, the letters fall, and new words come together.",
        rules: Some((
            "Cascade",
            "Words run across or down. A found one vanishes, and the letters above it fall. The \
             list marks with ░ the words that are still buried.",
        )),
        gist: "a found word vanishes, the letters fall, and others come together.",
        summary: "Clear a heap of {n} words.",
        introduction: [
            "Find a word, across or down.",
            "Type it, or drag along it.",
            "The letters above it fall.",
        ],
        sample: Some(Sample {
            rows: &["     T", "     I", "  RD L", "WOFA E", "DROPLL"],
            words: &[&[(4, 0), (4, 1), (4, 2), (4, 3)], &[(0, 5), (1, 5), (2, 5), (3, 5)]],
        }),
        ..HUNT.texts
    },
    ..HUNT
};

/// The level's pace for any number of words, in quarters of a minute.
fn clock(level: Difficulty, words: usize) -> Duration {
    let seconds = match level {
        Difficulty::Easy => 90,
        Difficulty::Normal => 150,
        Difficulty::Hard => 270,
        Difficulty::Expert => 450,
    };
    let paced = (seconds * words / CASCADE.words(level)).next_multiple_of(15);
    Duration::from_secs(paced.max(60) as u64)
}

/// A word keeps its direction, which is never a diagonal.
fn may_follow(path: &[Position], next: Position) -> bool {
    (HUNT.may_follow)(path, next)
        && path.last().is_none_or(|it| it.row == next.row || it.col == next.col)
}
