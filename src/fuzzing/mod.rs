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
use crate::words::Letter;
use dice::Dice;
use page::RandomPage;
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
    let RandomPage { text, size } = RandomPage::new(dice);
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

/// The bytes are read as they are, as text in some code page, as a jumble of layouts, and as a
/// damaged page. Returns which of those gave words.
pub fn word_list(bytes: &[u8]) -> [bool; 4] {
    let _ = formats::read_silhouette(bytes);
    let text: Vec<u8> = bytes.iter().map(|&byte| if byte < b' ' { b'\n' } else { byte }).collect();
    let jumble = Dice(bytes).jumble(&page::PIECES, 40);
    let page = Dice(bytes).damage(RandomPage::new(&mut Dice(bytes)).text.as_bytes());
    read_every_way(jumble.as_bytes(), &any_options(&mut Dice(bytes)));
    [bytes, &text, jumble.as_bytes(), &page].map(|it| read_every_way(it, &ReadOptions::default()))
}

/// A file gives words or an error under any name, and nothing that is shown of it has a control
/// character. Returns whether it gave words.
fn read_every_way(bytes: &[u8], options: &ReadOptions) -> bool {
    let (mut shown, mut has_words) = (Vec::new(), false);
    for name in ["a.html", "a.md", "a.txt", "a.yaml"] {
        let source = Source { name, bytes };
        let list = formats::read_list(source, options);
        assert!(!list.as_ref().is_ok_and(|list| list.value.entries.is_empty()));
        has_words |= list.is_ok();
        shown.push(list.map(|list| list.notes.iter().map(ToString::to_string).collect()));
        let each = formats::read_each_puzzle(source, options, |puzzle, _| {
            shown.push(Ok(texts(&puzzle.value)));
            Ok(())
        });
        shown.extend(each.err().map(Err));
    }
    let both = Source { name: "a", bytes };
    shown.push(formats::read_puzzle(both, Some(both), options).map(|it| texts(&it.value)));
    let mut shown = shown.into_iter().map(|text| text.unwrap_or_else(|error| error.to_string()));
    assert_eq!(shown.find(|text| text.contains(char::is_control)), None);
    let text = String::from_utf8_lossy(bytes);
    let _ = (formats::from_code(&text), formats::read_row(&text, &options.spelling));
    has_words
}

fn texts(puzzle: &Puzzle) -> String {
    let letters = puzzle.grid.rows().flatten().flatten().map(Letter::as_str);
    let words = puzzle.words.iter().flat_map(|it| [it.entry.text(), it.entry.clue().unwrap_or("")]);
    letters.chain(words).chain([puzzle.title()]).collect()
}

fn any_options(dice: &mut Dice) -> ReadOptions {
    let table = formats::TableChoice {
        words: dice.pick(&["", "", "", "2", "word", "all"]).parse().ok(),
        clues: dice.pick(&["", "", "", "1", "clue", "none"]).parse().ok(),
        has_header: dice.pick(&[None, None, Some(true), Some(false)]),
        has_title: dice.pick(&[None, None, Some(true), Some(false)]),
        separator: dice
            .pick(&[None, None, None, Some("space"), Some("none"), Some("é")])
            .map(Into::into),
    };
    let lists = formats::ListChoice { names: Vec::new(), is_each: dice.below(2) == 1 };
    ReadOptions { table, lists, ..ReadOptions::default() }
}

/// A sound document gives just its lists. Any other gives words or an error, whatever is asked.
/// Returns whether the damaged one and the jumble gave words.
#[cfg(feature = "documents")]
pub fn document(bytes: &[u8]) -> [bool; 2] {
    let dice = &mut Dice(bytes);
    let markup::Sound { name, text, lists } = markup::Sound::new(dice);
    let source = Source { name, bytes: text.as_bytes() };
    let read = formats::read_lists(source, &ReadOptions::default()).expect("a sound document");
    let texts =
        |list: formats::WordList| list.entries.iter().map(ToString::to_string).collect::<Vec<_>>();
    assert_eq!(read.value.each().map(texts).collect::<Vec<_>>(), lists, "{text}");

    let options = any_options(dice);
    [dice.damage(text.as_bytes()), dice.jumble(&markup::PIECES, 80).into()]
        .map(|file| read_every_way(&file, &options))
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
    let boards = [frozen!("trails-v1.code"), frozen!("cascade-v1.code")];
    for code in [challenge, frozen!("puzzle-v1.code")].into_iter().chain(boards) {
        let mut puzzle = formats::from_code(code).expect("a frozen code");
        for payload in [dice.damage(&formats::pack(&puzzle)), numbers.clone()] {
            let forged = formats::from_code(&formats::seal(payload, puzzle.layout));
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

/// Each line is typed into a game of each mode. Returns whether each game had a find.
pub fn typed_answers(text: &str) -> [bool; 2] {
    [&HUNT, &CLASSIC].map(|kind| {
        let mut game = game(halloween(), kind);
        text.lines().for_each(|line| _ = game.submit(line, None));
        let board = game.board();
        assert!(board.marks().all(|(word, cells)| board.letters_at(cells) == game.name_of(word)));
        board.marks().next().is_some()
    })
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

    let kind = HUNT.or_one_for(puzzle.layout);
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

    /// How many of the first hundred inputs make each of a target's results true.
    fn counts<const N: usize>(target: impl Fn(&[u8]) -> [bool; N]) -> [usize; N] {
        let results: Vec<_> = inputs().take(100).map(|bytes| target(&bytes)).collect();
        std::array::from_fn(|nth| results.iter().filter(|result| result[nth]).count())
    }

    #[test]
    fn random_bytes_get_past_the_reader_sound_and_damaged() {
        let played: usize = inputs().map(|bytes| puzzle(&bytes)).sum();
        assert!(played > RUNS * 5 / 4, "{played}");
    }

    #[cfg(feature = "documents")]
    #[test]
    fn damaged_and_jumbled_documents_get_as_far_as_words() {
        let read = counts(document);
        assert!(read.iter().all(|&count| count > 30), "{read:?}");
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
    fn legacy_jumbled_and_damaged_lists_get_as_far_as_words() {
        let [_as_they_are, read @ ..] = counts(word_list);
        assert!(read.iter().all(|&count| count > 60), "{read:?}");
    }

    #[test]
    fn jumbled_answers_find_words_in_each_mode() {
        let pieces =
            ["\ntrick ", "\nor ", "\ntréat ", "4 0 9", "R4 C0 D9", "3 4 4", "9", " ", "\n"];
        let found = counts(|bytes| {
            typed_answers(&(Dice(bytes).jumble(&pieces, 60) + &String::from_utf8_lossy(bytes)))
        });
        assert!(found.iter().all(|&count| count > 25), "{found:?}");
    }
}
