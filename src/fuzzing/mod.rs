//! The targets under `.fuzz/`. The tests run each on seeded bytes, which keeps them working.

#![allow(clippy::expect_used, reason = "a panic is how a target reports")]

mod dice;
#[cfg(feature = "documents")]
mod markup;
#[cfg(feature = "documents")]
mod office;
mod page;
mod stored;

use std::ops::ControlFlow;

use crate::formats::{self, CodeWriter, ReadOptions, Source, TextOptions};
use crate::game::kinds::{CLASSIC, HUNT};
use crate::game::{Game, Kind, Plan, RunId, TimeLimit};
use crate::generator::Difficulty;
use crate::puzzle::Puzzle;
use dice::Dice;
use page::Page;
use stored::frozen;
pub use stored::stored;

/// libFuzzer would stop at a panic that the readers catch.
#[cfg(fuzzing)]
pub fn prepare() {
    crate::panics::report_after(|| {});
}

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
    [read(bytes), sound, read(&dice.damage(text.as_bytes()))]
        .into_iter()
        .flatten()
        .map(exercise)
        .count()
}

/// The bytes as a file of each kind, and as a shape.
pub fn word_list(bytes: &[u8]) {
    read_every_way(bytes, &ReadOptions::default());
    let _ = formats::read_silhouette(bytes);
}

/// A file gives words or an error, under any name.
fn read_every_way(bytes: &[u8], options: &ReadOptions) {
    for name in ["a.html", "a.md", "a.txt", "a.yaml"] {
        let source = Source { name, bytes };
        let list = formats::read_list(source, options);
        assert!(!list.is_ok_and(|list| list.value.entries.is_empty()));
        let _ = formats::read_each_puzzle(source, options, |_, _| Ok::<_, crate::ReadError>(()));
    }
}

#[cfg(feature = "documents")]
fn any_options(dice: &mut Dice) -> ReadOptions {
    let column = dice.pick(&["", "", "2", "word"]).parse().ok();
    let lists = formats::ListChoice { names: Vec::new(), is_each: dice.below(2) == 1 };
    ReadOptions { column, lists, ..ReadOptions::default() }
}

/// A sound document gives just its lists. Any other gives words or an error, whatever is asked.
#[cfg(feature = "documents")]
pub fn document(bytes: &[u8]) {
    let dice = &mut Dice(bytes);
    let markup::Sound { name, text, lists } = markup::Sound::new(dice);
    let source = Source { name, bytes: text.as_bytes() };
    let read = formats::read_lists(source, &ReadOptions::default()).expect("a sound document");
    let texts =
        |list: formats::WordList| Vec::from_iter(list.entries.iter().map(ToString::to_string));
    assert_eq!(Vec::from_iter(read.value.each().map(texts)), lists, "{text}");

    let options = any_options(dice);
    read_every_way(&dice.damage(text.as_bytes()), &options);
    read_every_way(markup::jumble(dice).as_bytes(), &options);
}

/// The bytes choose the XML of an office file. Returns its kind, if it gave words.
#[cfg(feature = "documents")]
pub fn office(bytes: &[u8]) -> Option<usize> {
    let dice = &mut Dice(bytes);
    let (kind, options) = (dice.below(office::KINDS), any_options(dice));
    let source = Source { name: "fuzz", bytes: &office::file(kind, dice) };
    let _ = formats::read_puzzle(source, None, &options);
    formats::read_list(source, &options).ok().map(|_| kind)
}

/// The bytes are read as a code, are the numbers within one, and damage what the frozen ones hold.
/// Each gets a true checksum, or the fuzzer would never get past it. Returns how many were played.
pub fn share_code(bytes: &[u8]) -> usize {
    let text = String::from_utf8_lossy(bytes);
    let _ = (formats::from_code(&text), formats::timeline_in(&text));

    let mut numbers = CodeWriter::default();
    ["Title", "", "É", "", "C A T", "a clue"].into_iter().for_each(|text| numbers.text(text));
    bytes.iter().for_each(|&byte| numbers.choice(byte.into(), 256));
    let numbers = numbers.finish();

    let (dice, mut played) = (&mut Dice(bytes), 0);
    let challenge = frozen!("challenge-v1.code");
    let sent = dice.pick(&[challenge, frozen!("challenge-v2.code")]);
    let timeline = formats::timeline_in(sent).ok().flatten().expect("a frozen timeline");
    for code in [challenge, frozen!("puzzle-v1.code"), frozen!("trails-v1.code")] {
        let mut puzzle = formats::from_code(code).expect("a frozen code");
        for payload in [dice.damage(&formats::pack(&puzzle)), numbers.clone()] {
            let forged = formats::from_code(&formats::seal(payload, puzzle.kind));
            played += forged.into_iter().map(exercise).count();
        }
        puzzle.settle().expect("a small puzzle");
        for bytes in [dice.damage(&timeline.bytes), numbers.clone()] {
            let timeline = &formats::Timeline { bytes, ..timeline };
            played += Plan::for_challenge(puzzle.clone(), timeline).into_iter().map(race).count();
        }
    }
    played
}

fn race(challenge: Plan) {
    let made = challenge.make(RunId(1), &|_| ControlFlow::Continue(()));
    let mut run = made.expect("a ready game").value;
    run.game.give_up();
    assert!(run.race().is_some());
}

fn halloween() -> Puzzle {
    let file = "TTOEK\nYAZCM\nAÉIXN\nIRQRO\nTTUVJ\n\ntrick, or, tréat";
    let mut puzzle = crate::read_puzzle("fuzz", file.as_bytes()).expect("a sound puzzle").value;
    puzzle.settle().expect("a small puzzle");
    puzzle
}

/// Each line is typed into a game of each mode.
pub fn typed_answers(text: &str) {
    for kind in [&HUNT, &CLASSIC] {
        let mut game = game(halloween(), kind);
        text.lines().for_each(|line| _ = game.submit(line, None));
        assert!(
            game.board()
                .marks()
                .all(|(word, cells)| game.board().letters_at(cells) == game.name_of(word))
        );
    }
}

fn game(puzzle: Puzzle, kind: &'static Kind) -> Game {
    Game::new(puzzle, kind, (kind.rules)(Difficulty::Hard, TimeLimit::Seconds(3600)))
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

    let kind = HUNT.or_one_for(puzzle.kind);
    let mut game = game(puzzle, kind);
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
        (0..RUNS).map(move |_| (0..200).map(|_| rng.random::<u8>()).collect())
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

    #[cfg(feature = "documents")]
    #[test]
    fn every_kind_of_office_file_gets_as_far_as_words() {
        for kind in 0..office::KINDS {
            assert!(inputs().any(|bytes| office(&bytes) == Some(kind)), "{kind}");
        }
    }

    #[test]
    fn forged_codes_get_past_the_checksum() {
        let played: usize = inputs().take(50).map(|bytes| share_code(&bytes)).sum();
        assert!(played > 50, "{played}");
    }

    #[test]
    fn altered_files_are_sometimes_opened_and_sometimes_refused() {
        let opened = inputs().take(20).filter(|bytes| stored(bytes)).count();
        assert!((1..20).contains(&opened), "{opened}");
    }

    #[test]
    fn lists_and_answers_hold_on_random_bytes() {
        for bytes in inputs() {
            word_list(&bytes);
            typed_answers(&format!("trick\n{}\nor", String::from_utf8_lossy(&bytes)));
        }
    }
}
