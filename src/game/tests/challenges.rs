use std::cmp::Ordering;

use super::*;
use crate::formats::{self, CodeError};
use crate::puzzle::testing::{garden, trick_or_treat};

const FROZEN: &str = include_str!("../../../tests/fixtures/frozen/challenge-v1.code");
const FROZEN_V2: &str = include_str!("../../../tests/fixtures/frozen/challenge-v2.code");
const STEPS: &str = "3 lion 1.5 rose yak 2 lamp ! 10 horse 0.25 otter";

fn run_of(steps: &str) -> Run {
    let frozen = FirstRules::Search { mode: &HUNT, level: Difficulty::Hard, own_words: false };
    let mut game = zoo(Rules { has_overtime: true, ..frozen.figures(TimeLimit::Seconds(60)) });
    game.play(steps);
    Run::new(RunId(1), OWN, game)
}

pub fn accept(code: &str) -> Result<Run, CodeError> {
    let timeline = formats::timeline_in(code)?.unwrap();
    Ok(make(&Plan::for_challenge(formats::from_code(code)?, &timeline)?, 2))
}

#[test]
fn a_code_gives_the_same_puzzle_and_rules_and_a_ghost_that_only_counts() {
    let sent = run_of(STEPS);
    for code in [&sent.challenge_code().unwrap(), FROZEN, FROZEN_V2] {
        let run = accept(code).unwrap();
        assert_eq!(run.game.puzzle(), sent.game.puzzle());
        assert_eq!((run.game.kind(), run.game.origin()), (sent.game.kind(), sent.game.origin()));
        assert_eq!(run.game.rules(), &Rules { has_overtime: false, ..sent.game.rules.clone() });
        let ghost = run.occasion.ghost().unwrap();
        assert_eq!(
            (ghost.score, ghost.time, ghost.won),
            (sent.score(), Duration::from_millis(18_750), true)
        );
        assert_eq!([2, 3, 16, 17].map(|at| ghost.words_by(Duration::from_secs(at))), [0, 1, 1, 3]);
        assert!(run.game.turns().is_empty());
    }
}

#[test]
fn more_words_win_the_race_and_then_less_time() {
    let race = |steps| {
        let mut run = accept(FROZEN).unwrap();
        run.game.play(steps);
        run.race()
    };
    assert_eq!(race("lion"), None);
    assert_eq!(race("18 lion horse otter"), Some((Ordering::Greater, "time")));
    assert_eq!(race("18.75 lion horse otter"), Some((Ordering::Equal, "time")));
    for (lost, by) in [
        ("17 rose lion horse otter", "time"),
        ("lion horse 60", "words"),
        ("sectbl lion horse otter", "fair play"),
    ] {
        assert_eq!(race(lost), Some((Ordering::Less, by)), "{lost}");
    }
}

#[test]
fn only_a_finished_and_honest_game_makes_a_challenge() {
    assert_eq!([run_of("lion"), run_of("sectbl 60")].map(|run| run.challenge_code()), [None, None]);
    let mut late = run_of("5 lion 60");
    late.game.play_on();
    late.game.play("9 horse otter");
    let run = accept(&late.challenge_code().unwrap()).unwrap();
    let Ghost { finds, time, won, .. } = run.occasion.ghost().unwrap();
    assert_eq!((finds.len(), time.as_secs(), *won), (1, 60, false));
}

#[test]
fn a_trails_board_can_be_raced() {
    let mut sent = make(&Plan::for_puzzle(garden(), Terms::default()), 0);
    let extra = sent.game.extras_left().remove(0);
    sent.game.select(&extra);
    sent.game.find_all(7.0);
    let run = accept(&sent.challenge_code().unwrap()).unwrap();
    assert_eq!((run.game.kind().bends, run.occasion.ghost().unwrap().score), (true, sent.score()));
}

#[test]
fn a_timeline_that_is_impossible_for_its_puzzle_is_refused() {
    let timeline = formats::timeline_in(FROZEN).unwrap().unwrap();
    let on = |puzzle| accept(&formats::to_challenge_code(timeline.clone(), &puzzle)).err();
    assert_eq!([on(trick_or_treat()), on(garden())], [(); 2].map(|()| Some(CodeError::Impossible)));

    let mut overdue = run_of("50 lion 60");
    overdue.game.rules.limit = TimeLimit::Seconds(50);
    assert_eq!(accept(&overdue.challenge_code().unwrap()).err(), Some(CodeError::Impossible));
}

#[test]
fn a_code_survives_wrapping_and_no_damage_gets_through_or_panics() {
    let wrapped: String = FROZEN
        .chars()
        .zip(1..)
        .map(|(c, at)| format!("{c}{}", if at % 20 == 0 { "\n> " } else { "" }))
        .collect();
    assert!(accept(&format!("Moment this! {wrapped}")).is_ok());
    assert_eq!(accept(&FROZEN.replacen("VS1-", "VS1-0", 1)).err(), Some(CodeError::Damaged));
    assert_eq!(accept(&FROZEN.replacen("VS1-", "VS3-", 1)).err(), Some(CodeError::Newer(3)));
    assert_eq!(formats::timeline_in(&formats::to_code(&garden())), Ok(None));
    assert_eq!(formats::timeline_in(&FROZEN[..20]), Err(CodeError::Damaged));

    for code in [FROZEN, FROZEN_V2] {
        let (sound, puzzle) =
            (formats::timeline_in(code).unwrap().unwrap(), formats::from_code(code).unwrap());
        let refused = (0..sound.bytes.len() * 8).filter(|bit| {
            let mut wrong = sound.clone();
            wrong.bytes[bit / 8] ^= 1 << (bit % 8);
            Plan::for_challenge(puzzle.clone(), &wrong).is_err()
        });
        assert!(refused.count() > sound.bytes.len());
    }
}

#[test]
fn a_kind_that_this_release_lacks_is_from_a_newer_one() {
    static LATER: Kind = Kind { name: "later", ..HUNT };
    let mut sent = run_of(STEPS);
    sent.game.kind = &LATER;
    assert_eq!(accept(&sent.challenge_code().unwrap()).err(), Some(CodeError::Newer(2)));
}
