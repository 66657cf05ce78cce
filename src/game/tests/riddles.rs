//! The daily's riddle, and typing its answer.

use jiff::civil::date;

use super::*;
use crate::game::assets::CALENDAR;
use crate::game::daily::Daily;
use crate::game::records::Records;

/// Science fiction, on a Monday.
fn daily() -> Run {
    let day = date(2026, 5, 4);
    make(&Daily::on(day).unwrap().plan(day), 1)
}

#[test]
fn the_theme_is_hidden_until_the_answer_is_typed_or_the_game_is_over() {
    let (mut run, mut lost) = (daily(), daily());
    assert_eq!(run.title(), "None of this has happened. Yet.");
    assert_eq!(run.game.play("dinosaurs"), Some(Outcome::NotTheAnswer));
    assert_eq!((run.game.guesses_in("the sci-fi").len(), run.game.misses()), (1, 0));
    let outcomes = ["the sci-fi", "Science Fiction"].map(|typed| run.game.submit(typed, None));
    assert_eq!(outcomes, [Outcome::Solved, Outcome::SolvedBefore]);
    assert_eq!((run.title(), run.score(), run.game.hints().free), ("Science fiction", 500, 2));

    lost.game.wait(999.0);
    assert!(lost.game.is_riddle_open(), "it may still be played on");
    lost.game.give_up();
    assert_eq!(lost.title(), "Science fiction");
}

#[test]
fn a_challenge_from_a_daily_keeps_its_riddle() {
    let mut sent = daily();
    sent.game.play("3 scifi");
    sent.game.find_all(5.0);
    let race = challenges::accept(&sent.challenge_code().unwrap()).unwrap();
    assert!(race.game.is_riddle_open());
    assert_eq!(race.occasion.ghost().unwrap().score, sent.score());
}

#[test]
fn the_shared_line_has_the_shape_of_the_game_and_not_its_theme() {
    let (mut run, mut records, day) = (daily(), Records::default(), date(2026, 5, 4));
    run.game.find_words(1, 30.0);
    run.game.find_words(1, 8.0);
    run.game.play("scifi");
    run.game.find_words(1, 7.9);
    let hinted = run.game.hint(None).unwrap();
    run.game.select(&run.game.cells_of(hinted));
    run.game.give_up();
    records.add(&run, day);
    let shared = records.daily_to_share(day).unwrap();
    let missed = "⬜".repeat(run.game.listed() - 4);
    assert_eq!(shared.lines().nth(1), Some(&*format!("🐢🟩💡⚡🟨{missed}")));
    assert!(!shared.to_lowercase().contains("fiction"));
}

#[test]
fn each_message_ends_in_its_answer_and_no_riddle_holds_one() {
    for topic in CALENDAR.special.iter().chain(&CALENDAR.ordinary) {
        assert!(loose_key(&topic.message).ends_with(&loose_key(&topic.answers[0])), "{topic:?}");
        let is_answer = |word| topic.answers.iter().any(|it| loose_key(it) == loose_key(word));
        assert!(!topic.riddle.split(' ').any(is_answer), "{topic:?}");
    }
}
