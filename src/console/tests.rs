use std::cell::Cell;
use std::time::Duration;

use super::*;
use crate::formats::ReadOptions;
use crate::game::Kind;
use crate::game::kinds::{CASCADE, CLASSIC, HUNT, TRAILS};
use crate::puzzle::Puzzle;
use crate::puzzle::testing::{garden, heap, puzzle, trick_or_treat};

/// The output for some input. Each look at the clock finds it 25 seconds later.
fn talk(input: &str, run: impl FnOnce(&mut Console) -> Result<(), Stop>) -> String {
    let (mut output, now) = (Vec::new(), Cell::new(Instant::now()));
    let clock = || now.replace(now.get() + Duration::from_secs(25));
    let input = input.replace('|', "\n");
    let mut console = Console {
        input: &mut input.as_bytes(),
        output: &mut output,
        note: &mut |_| {},
        clock: &clock,
    };
    assert!(matches!(run(&mut console), Ok(()) | Err(Stop::EndOfInput)));
    String::from_utf8(output).unwrap()
}

fn game(puzzle: Puzzle, kind: &'static Kind) -> Game {
    Game::new(puzzle, kind, (kind.rules)(crate::Difficulty::Hard, TimeLimit::Off))
}

fn from_the_start(input: &str) -> String {
    talk(input, |console| {
        let puzzle = console.ask_for_puzzle(&ReadOptions::default())?;
        console.play(&game(puzzle, &CLASSIC), TimeLimit::Off)
    })
}

#[test]
fn the_whole_dialogue_gives_each_attempt_its_own_answer() {
    insta::assert_snapshot!(from_the_start(
        "N|5|TTOEK|YAZCM|AEIXN|IRQRO|TTUVJ|3|TRICK|OR|TREAT|SECTBL|TREAT|4 0 9|TREAT|4 1 8|\
         TREAT|CANDY|TRICK|4 0 1|trick|4 0 9|OR|3 4 4"
    ));
}

#[test]
fn bad_input_is_named_and_asked_for_again() {
    insta::assert_snapshot!(from_the_start(
        "maybe|n|0|251|2 x 3|ca|c a t|d?g|dog|many|2|cat|cow|CAT|x|dog|cat|0 0 5|0|0 0"
    ));
}

#[test]
fn hunt_shows_the_time_marks_found_words_and_ends_when_the_time_is_up() {
    let game = game(trick_or_treat(), &HUNT);
    insta::assert_snapshot!(
        talk("or|!|trick", |console| console.play(&game, TimeLimit::Seconds(60)))
    );
}

#[test]
fn columns_stay_aligned_past_ten_and_with_wide_letters() {
    let game = game(puzzle(&"さくらAABBCCDD ".repeat(11), "さくら"), &CLASSIC);
    let grid = view::grid(&game);
    let lines: Vec<&str> = grid.lines().collect();
    assert_eq!(lines[1], "   +  0  1  2  3  4  5  6  7  8  9 10");
    assert_eq!(lines[13], "10 + さ く ら  A  A  B  B  C  C  D  D");
}

#[test]
fn a_trails_board_is_a_hunt_whose_hints_and_answers_follow_the_bends() {
    let game = game(garden(), &TRAILS);
    insta::assert_snapshot!(
        talk("!|!|sectbl|flower", |console| console.play(&game, TimeLimit::Off))
    );
}

#[test]
fn a_cascade_board_is_shown_again_as_it_falls_and_names_its_buried_words() {
    let game = game(heap(), &CASCADE);
    let input = "goat|lamb|!|SECTBL|cow|goat|hen|";
    insta::assert_snapshot!(talk(input, |console| console.play(&game, TimeLimit::Off)));
}
