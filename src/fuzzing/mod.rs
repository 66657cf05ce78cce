//! The targets under `.fuzz/`. The tests run each on seeded bytes, which keeps them working.

#![allow(clippy::expect_used, reason = "a panic is how a target reports")]

mod dice;
#[cfg(feature = "documents")]
mod markup;
mod page;

use crate::formats::{self, TextOptions};
use crate::game::{self, Game, Mode, Plan, Rules, TimeLimit};
use crate::generator::Difficulty;
use crate::puzzle::{Kind, Puzzle};
use dice::Dice;
use page::Page;

/// The bytes are read as they are, then choose a page, and then damage it. Whatever is read as a
/// puzzle can be solved, written in every format, and read back. Returns how many were played.
pub fn puzzle(bytes: &[u8]) -> usize {
    let dice = &mut Dice(bytes);
    let Page { text, size } = Page::new(dice);
    let read = |bytes: &[u8]| crate::read_puzzle("fuzz", bytes).ok().map(|loaded| loaded.value);
    let sound = read(text.as_bytes());
    if size.is_some() {
        assert_eq!(sound.as_ref().map(|it| (it.grid.width(), it.grid.height())), size, "{text}");
    }
    [read(bytes), sound, read(&dice.damage(&text))].into_iter().flatten().map(exercise).count()
}

/// A sound document gives just its lists. Any other gives words or an error, whatever is asked.
#[cfg(feature = "documents")]
pub fn document(bytes: &[u8]) {
    use formats::{ListChoice, ReadOptions, Source};

    let dice = &mut Dice(bytes);
    let markup::Sound { name, text, lists } = markup::Sound::new(dice);
    let source = Source { name, bytes: text.as_bytes() };
    let read = formats::read_lists(source, &ReadOptions::default()).expect("a sound document");
    let texts =
        |list: formats::WordList| Vec::from_iter(list.entries.iter().map(ToString::to_string));
    assert_eq!(Vec::from_iter(read.value.each().map(texts)), lists, "{text}");

    let column = dice.pick(&["", "", "2", "word"]).parse().ok();
    let lists = ListChoice { names: Vec::new(), is_each: dice.below(2) == 1 };
    let options = ReadOptions { column, lists, ..ReadOptions::default() };
    for bytes in [dice.damage(&text), markup::jumble(dice).into_bytes()] {
        for name in ["a.html", "a.md", "a.txt", "a.yaml"] {
            let source = Source { name, bytes: &bytes };
            let list = formats::read_list(source, &options);
            assert!(!list.is_ok_and(|list| list.value.entries.is_empty()));
            let _ = formats::read_puzzle(source, None, &options);
        }
    }
}

/// The bytes are given a true checksum, or the fuzzer would never get past it.
pub fn share_code(bytes: &[u8]) {
    let _ = formats::from_code(&String::from_utf8_lossy(bytes));
    let _ = formats::timeline_in(&String::from_utf8_lossy(bytes));
    let _ = Plan::for_challenge(halloween(), bytes);
    for kind in [Kind::Straight, Kind::Trails] {
        if let Ok(puzzle) = formats::from_code(&formats::seal(bytes.to_vec(), kind)) {
            exercise(puzzle);
        }
    }
}

fn halloween() -> Puzzle {
    let file = "TTOEK\nYAZCM\nAÉIXN\nIRQRO\nTTUVJ\n\ntrick, or, tréat";
    let mut puzzle = crate::read_puzzle("fuzz", file.as_bytes()).expect("a sound puzzle").value;
    puzzle.settle().expect("a small puzzle");
    puzzle
}

/// Each line is typed into a game of each mode.
pub fn typed_answers(text: &str) {
    for mode in [Mode::Hunt, Mode::Classic] {
        let mut game = game(halloween(), mode);
        text.lines().for_each(|line| _ = game.submit(line, None));
        assert!(game.finds().all(|(word, cells)| game.letters_at(cells) == game.name_of(word)));
    }
}

fn game(puzzle: Puzzle, mode: Mode) -> Game {
    let kind = game::Kind::Search { mode, level: Difficulty::Hard, own_words: false };
    Game::new(puzzle, Rules::new(kind, TimeLimit::Seconds(3600)))
}

fn exercise(mut puzzle: Puzzle) {
    if puzzle.settle().is_err() {
        return;
    }
    let mut written = Vec::new();
    formats::write_json(&puzzle, &mut written);
    assert_eq!(crate::read_puzzle("json", &written).expect("our own JSON").value.grid, puzzle.grid);
    formats::write_text(&puzzle, &TextOptions::default(), &mut written);
    formats::write_csv(&puzzle, &mut written);
    assert_eq!(
        formats::from_code(&formats::to_code(&puzzle)).expect("our own code").grid,
        puzzle.grid
    );

    let mut game = game(puzzle, Mode::Hunt);
    while let Some(word) = game.hint(None).filter(|_| game.turns().len() < 60) {
        game.hint_text(word);
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    const RUNS: usize = 300;

    fn inputs() -> impl Iterator<Item = Vec<u8>> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        (0..RUNS).map(move |_| (0..200).map(|_| rng.random()).collect())
    }

    #[test]
    fn random_bytes_get_past_the_reader_sound_and_damaged() {
        let played: usize = inputs().map(|bytes| puzzle(&bytes)).sum();
        assert!(played > RUNS * 5 / 4, "{played}");
    }

    #[cfg(feature = "documents")]
    #[test]
    fn documents_hold_on_random_bytes() {
        inputs().for_each(|bytes| document(&bytes));
    }

    #[test]
    fn codes_and_answers_hold_on_random_bytes() {
        for bytes in inputs() {
            share_code(&bytes);
            typed_answers(&format!("trick\n{}\nor", String::from_utf8_lossy(&bytes)));
        }
    }
}
