//! Classic: the list gives the words, and the player shows where they are.

use super::{HUNT, Kind, Texts};
use crate::game::{Given, Rules};

pub static CLASSIC: Kind = Kind {
    name: "classic",
    rules: |level, limit| Rules {
        given: Given::Word,
        ..Rules::usual(level, limit).forgiving_on_easy()
    },
    texts: Texts {
        help: "The list gives the words; show where each one is",
        summary: "Point out {n} listed words.",
        prompt: "select a word, or type it",
        ..HUNT.texts
    },
    ..HUNT
};
