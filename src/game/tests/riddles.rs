//! The daily's riddle, and typing its answer.

use jiff::civil::date;

use super::*;
use crate::game::built_in::CALENDAR;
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
    assert_eq!(run.game.guesses_in("the sci-fi").len(), 1);
    let outcomes = ["the sci-fi", "Science Fiction"].map(|typed| run.game.submit(typed, None));
    assert_eq!(outcomes, [Outcome::Solved, Outcome::SolvedBefore]);
    assert_eq!(
        (run.title(), run.score(), run.game.hints().free),
        ("Science fiction", 150 * (1 + run.game.listed() as i32), 2)
    );

    lost.game.wait(999.0);
    assert!(lost.game.is_riddle_open(), "it may still be played on");
    lost.game.give_up();
    assert_eq!(lost.title(), "Science fiction");
}

#[test]
fn three_wrong_guesses_are_free_and_a_word_of_the_theme_is_warm() {
    let mut game = daily().game;
    let unlisted =
        |word: &&str| game.clone().submit(word, None) == Outcome::NotTheAnswer { is_warm: true };
    let warm = BUILT_IN.find("science-fiction").unwrap().words().find(unlisted).unwrap();
    assert_eq!(game.guesses_in("wild west"), ["wild west"]);
    let outcomes =
        ["wild west", "wild west", warm, "xylophones", "zebras"].map(|it| game.submit(it, None));
    let [cold, warm] = [false, true].map(|is_warm| Outcome::NotTheAnswer { is_warm });
    assert_eq!(outcomes, [cold.clone(), cold.clone(), warm, cold, Outcome::Miss]);
}

#[test]
fn the_answer_is_asked_for_after_the_last_word_and_the_third_star_needs_it() {
    let mut game = daily().game;
    (0..game.listed()).for_each(|word| _ = game.select(&game.cells_of(word)));
    assert!(game.is_last_call() && game.is_riddle_open());
    let mut unsolved = game.clone();
    unsolved.play("aaaaa bbbbb ccccc ddddd eeeee");
    unsolved.give_up();
    assert_eq!((unsolved.stars(), &*unsolved.goals()[2].text), (2, "solve the riddle"));
    game.play("scifi");
    assert_eq!((game.stars(), game.score() - unsolved.score(), unsolved.misses()), (3, 150, 0));
}

#[test]
fn a_challenge_from_a_daily_keeps_its_riddle() {
    let mut sent = daily();
    sent.game.play("zebras 3 scifi");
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
    run.game.play("zebras scifi");
    run.game.find_words(1, 7.9);
    let hinted = run.game.hint(None).unwrap();
    run.game.select(&run.game.cells_of(hinted));
    run.game.give_up();
    records.add(&run, day);
    let shared = records.daily_to_share(day).unwrap();
    let missed = "⬜".repeat(run.game.listed() - 4);
    assert_eq!(shared.lines().nth(1), Some(&*format!("🐢🟩❌💡⚡🟨{missed}")));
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
