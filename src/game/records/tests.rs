use std::time::Duration;

use jiff::civil::date;

use super::*;
use crate::game::daily::{Day, OfTheDay};
use crate::game::kinds::{CLASSIC, HUNT};
use crate::game::own::OWN;
use crate::game::tests::{hunt, make, preset, zoo};
use crate::game::{AnyOccasion, BUILT_IN, Plan, Run, TimeLimit};
use crate::generator::Difficulty;

const TODAY: Date = date(2027, 3, 10);
const ALL: &str = "horse otter lion";
const CLOCK: TimeLimit = TimeLimit::Seconds(120);

/// A run that ends after some seconds and then some steps.
fn run(id: u64, occasion: AnyOccasion, seconds: u64, steps: &str) -> Run {
    let mut game = zoo(hunt(Difficulty::Easy, CLOCK));
    game.play(&format!("{seconds} {steps}"));
    game.give_up();
    Run::new(RunId(id), occasion, game)
}

fn animals(is_preset: bool) -> AnyOccasion {
    let plan = preset("animals", Difficulty::Easy);
    if is_preset { plan } else { plan.seeded(0) }.occasion().clone()
}

fn daily(day: i8, is_late: bool) -> AnyOccasion {
    AnyOccasion::Daily(OfTheDay { date: date(2027, 3, day), is_late })
}

#[test]
fn a_faster_win_at_a_preset_is_a_new_best() {
    let mut records = Records::default();
    let mut add = |id, seconds| {
        let feats = records.add(&run(id, animals(true), seconds, ALL), TODAY);
        (feats.best_time, feats.best_score, feats.to_beat)
    };
    let mark = Some(ToBeat { time: Some(Duration::from_secs(50)), score: Some(1010) });
    assert_eq!(
        [add(1, 50), add(2, 60), add(3, 40)],
        [(true, true, None), (false, false, mark), (true, true, mark)]
    );
    let best = records.best("animals", Difficulty::Easy, &HUNT).unwrap();
    assert_eq!((best.time.as_secs(), best.score, best.stars, best.wins), (40, Some(1060), 3, 3));
    assert_eq!(records.best("animals", Difficulty::Easy, &CLASSIC), None);
}

#[test]
fn a_score_under_the_plain_rules_is_kept_apart() {
    let mut records = Records::default();
    let mut plain =
        Run::new(RunId(1), animals(true), zoo(hunt(Difficulty::Easy, CLOCK).plain(CLOCK)));
    plain.game.play("20 horse otter lion");
    records.add(&plain, TODAY);
    assert_eq!((records.comparable_games().len(), records.trend()), (1, None));
    assert!(!records.add(&run(2, animals(true), 30, ALL), TODAY).best_score);
    assert_eq!((records.bests[0].earlier_score, records.bests[0].score), (Some(540), Some(1110)));
    assert_eq!(records.comparable_games(), [&records.recent[1]]);
}

#[test]
fn custom_lost_and_revealed_games_set_no_best() {
    let mut records = Records::default();
    records.add(&run(1, animals(false), 5, ALL), TODAY);
    records.add(&run(2, animals(true), 5, "horse"), TODAY);
    records.add(&run(3, animals(true), 5, "sectbl horse otter lion"), TODAY);
    assert_eq!(records.bests, []);
    assert_eq!((records.played, records.won), (2, 1));
    assert_eq!(records.wins_in_a_row, Streak { current: 0, longest: 1 });
}

#[test]
fn a_run_counts_once_and_the_records_stay_small() {
    let mut records = Records::default();
    for id in (0..150).flat_map(|id| [id, id]) {
        records.add(&run(id, OWN, if id < 140 { 30 } else { 6 }, ALL), TODAY);
    }
    assert_eq!(
        (records.played, records.stars, records.recent.len()),
        (150, 450, RECENT_GAMES_KEPT)
    );
    let Trend { latest, before } = records.trend().unwrap();
    assert_eq!(
        (latest.seconds_for_a_word, before.unwrap().seconds_for_a_word),
        (Some(2.0), Some(10.0))
    );
}

#[test]
fn the_first_finish_of_a_daily_counts_and_a_missed_day_ends_the_streak() {
    let mut records = Records::default();
    let days = [(1, ALL), (2, ALL), (3, ALL), (4, "lion"), (4, ALL), (6, ALL), (8, ALL), (9, ALL)];
    for (id, (day, steps)) in (0..).zip(days) {
        records.add(&run(id, daily(day, false), 5, steps), date(2027, 3, day + 1));
    }
    records.add(&run(98, daily(5, false), 5, ALL), TODAY);
    records.add(&run(99, daily(7, true), 100, ALL), date(2027, 3, 8));
    assert_eq!(records.daily_streak(TODAY), Streak { current: 2, longest: 3 });
    assert_eq!(records.daily_streak(date(2027, 3, 11)), Streak { current: 0, longest: 3 });
    assert_eq!(
        [4, 10, 6, 7, 5].map(|day| records.day(date(2027, 3, day))),
        [
            Day::Lost,
            Day::Unplayed,
            Day::Won { stars: 3 },
            Day::WonLater { stars: 2 },
            Day::WonLater { stars: 3 }
        ]
    );
}

#[test]
fn a_daily_whose_answers_were_shown_is_shared_with_the_score_on_the_screen() {
    let (mut records, run) =
        (Records::default(), run(1, daily(10, false), 5, "lion sectbl horse otter"));
    records.add(&run, TODAY);
    assert_eq!((run.score(), records.day(TODAY)), (100, Day::Lost));
    assert!(records.daily_to_share(TODAY).unwrap().ends_with("· 100 points · answers shown"));
}

#[test]
fn a_rush_has_its_own_bests_and_breaks_no_streak() {
    let mut records = Records::default();
    records.add(&run(0, OWN, 5, ALL), TODAY);
    let mut rush = |id, words| {
        let mut run = make(&Plan::rush(&records), id);
        run.game.find_words(words, 1.0);
        run.game.give_up();
        records.add(&run, TODAY).best_score
    };
    assert_eq!([rush(1, 1), rush(2, 3), rush(3, 1), rush(4, 0)], [true, true, false, false]);
    let words: Vec<usize> = records.rush.best.iter().map(|result| result.words).collect();
    assert_eq!((words, records.rush.played), (vec![3, 1, 1], 4));
    assert_eq!((records.played, records.wins_in_a_row.current), (1, 1));
}

#[test]
fn the_words_of_a_category_are_collected_once_each_even_as_extras() {
    let mut records = Records::default();
    let animals = BUILT_IN.find("animals").unwrap();
    records.add(&run(1, OWN, 5, "lion yak lamp"), TODAY);
    assert_eq!(records.collection(animals).found, 2);
    records.add(&run(2, OWN, 5, ALL), TODAY);
    assert_eq!(records.collection(animals), Collected { found: 4, of: animals.words().len() });
}
