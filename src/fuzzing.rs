//! Ways in for the targets under `fuzz/`. This is compiled only by `cargo fuzz`.

use crate::formats::{self, TextOptions};
use crate::game::{Game, Mode, TimeLimit};
use crate::puzzle::{Kind, Puzzle};

/// Whatever is read as a puzzle can be solved, written in every format, and read back.
pub fn puzzle(bytes: &[u8]) {
    if let Ok(loaded) = crate::read_puzzle("fuzz", bytes) {
        exercise(loaded.value);
    }
}

/// The bytes are given a true checksum, or the fuzzer would never get past it.
pub fn share_code(bytes: &[u8]) {
    let _ = formats::from_code(&String::from_utf8_lossy(bytes));
    for kind in [Kind::Straight, Kind::Trails] {
        if let Ok(puzzle) = formats::from_code(&formats::seal(bytes.to_vec(), kind)) {
            exercise(puzzle);
        }
    }
}

/// Each line is typed into a game of each mode.
pub fn typed_answers(text: &str) {
    let file = "TTOEK\nYAZCM\nAÉIXN\nIRQRO\nTTUVJ\n\ntrick, or, tréat";
    let mut puzzle = crate::read_puzzle("fuzz", file.as_bytes()).expect("a sound puzzle").value;
    puzzle.settle().expect("a small puzzle");
    for mode in [Mode::Hunt, Mode::Classic] {
        let mut game = Game::new(puzzle.clone(), mode, TimeLimit::Off);
        text.lines().for_each(|line| _ = game.submit(line, None));
        assert!(game.finds().all(|(word, place)| game.word(word).places().contains(&place)));
    }
}

fn exercise(mut puzzle: Puzzle) {
    if puzzle.settle().is_err() {
        return;
    }
    let mut written = Vec::new();
    formats::write_json(&puzzle, &mut written);
    assert_eq!(crate::read_puzzle("json", &written).expect("our own JSON").value.grid, puzzle.grid);
    formats::write_text(&puzzle, TextOptions::default(), &mut written);
    formats::write_csv(&puzzle, &mut written);
    assert_eq!(
        formats::from_code(&formats::to_code(&puzzle)).expect("our own code").grid,
        puzzle.grid
    );

    let mut game = Game::new(puzzle, Mode::Hunt, TimeLimit::Off);
    while let Some(word) = game.hint().filter(|_| game.hints_taken() < 20) {
        game.hint_text(word);
    }
}
