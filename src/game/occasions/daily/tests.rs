use std::collections::HashSet;

use jiff::{ToSpan, civil::date};
use rayon::prelude::*;

use super::*;
use crate::game::Game;
use crate::game::tests::{make, players::Seer};

fn game(date: Date) -> Game {
    make(&Daily::on(date).unwrap().plan(date), 0).game
}

fn days(from: Date, count: usize) -> Vec<Date> {
    from.series(1.day()).take(count).collect()
}

/// Everyone must get the same puzzle, so a change here is a change to days already played.
#[test]
fn a_week_of_dailies_is_pinned() {
    let describe = |date: Date| {
        let (Daily { number, difficulty, limit, topic, .. }, game) =
            (Daily::on(date).unwrap(), game(date));
        let words: Vec<String> = (0..game.listed()).map(|word| game.name_of(word)).collect();
        let message = game.puzzle().message.as_ref().map_or("", |message| &message.text);
        let heading = format!(
            "{} #{number} {}, {difficulty}, {}, clock {limit}",
            date.strftime("%a %F"),
            topic.riddle,
            game.in_a_word()
        );
        format!("{heading}\n{}{}\n{message}\n\n", game.puzzle().grid(), words.join(", "))
    };
    insta::assert_snapshot!(
        days(date(2026, 12, 21), 7).into_iter().map(describe).collect::<String>()
    );
}

#[test]
fn every_day_of_a_year_has_a_clean_puzzle_whose_spare_cells_spell_its_message() {
    days(date(2026, 10, 1), 365).into_par_iter().for_each(|date| {
        let game = game(date);
        crate::puzzle::oracle::clean::assert_clean(game.puzzle());
        let letters = game.puzzle().message.as_ref().map_or(0, |message| message.letters);
        assert_eq!(letters, game.puzzle().unused_cells().len(), "{date}");
        assert!(game.is_riddle_open() && !game.gives_the_answer_away(), "{date}");
        let (kind, rules) = (game.kind(), game.rules());
        assert_eq!(rules.twists().check(kind, rules.limit), Ok(()));
    });
}

#[test]
fn a_feast_has_its_theme_and_an_ordinary_month_repeats_none() {
    let category = |date| Daily::on(date).unwrap().category.id.as_str();
    let feasts = [date(2026, 12, 25), date(2031, 10, 31), date(2027, 3, 28), date(2027, 2, 6)];
    assert_eq!(feasts.map(category), ["christmas", "halloween", "easter", "lunar-new-year"]);
    let august = days(date(2027, 8, 1), 31).into_iter().map(category);
    assert_eq!(august.collect::<HashSet<_>>().len(), 31);
}

#[test]
fn dailies_are_numbered_from_the_first() {
    assert_eq!([FIRST, date(2025, 1, 1)].map(name), ["#1", "#367"]);
    assert!(Daily::on(FIRST.yesterday().unwrap()).is_none());
}

#[test]
fn each_weekday_has_its_own_kind() {
    let kinds = days(date(2027, 1, 4), 7).into_iter().map(|date| game(date).in_a_word());
    let week = ["hunt", "gold", "cascade", "trails", "tide", "lantern", "spin + fuse"];
    assert_eq!(kinds.collect::<Vec<_>>(), week);
}

#[test]
fn the_week_grows_harder_from_monday_to_sunday() {
    const WEEKS: usize = 6;
    const PLAYERS: usize = 10;
    let (mut seconds, mut wins) = ([0; 7], [0; 7]);
    for (date, day) in days(date(2027, 1, 4), 7 * WEEKS).into_iter().zip(0..) {
        let fresh = game(date);
        for player in 0..PLAYERS {
            let mut game = fresh.clone();
            Seer::modest((day * PLAYERS + player) as u64).play(&mut game);
            seconds[day % 7] += game.time_taken().as_secs() as usize;
            wins[day % 7] += usize::from(game.is_fairly_won());
        }
    }
    let (seconds, wins) =
        (seconds.map(|sum| sum / (WEEKS * PLAYERS)), wins.map(|sum| 100 * sum / (WEEKS * PLAYERS)));
    println!("daily: {seconds:?} seconds, {wins:?} won in a hundred");
    let [monday, tuesday, _cascade, _trails, friday, saturday, _fuses] = seconds;
    assert!([monday, tuesday, friday, saturday].is_sorted());
    assert!(wins[0] >= 95 && wins[6] < wins[1] && wins.iter().all(|&won| won >= 65), "{wins:?}");
}

#[test]
fn a_result_from_before_there_were_riddles_is_shared_as_counts() {
    let result = DailyResult {
        won: true,
        stars: Some(2),
        is_late: false,
        is_revealed: false,
        seconds: 180,
        score: 415,
        unaided: 2,
        hinted: 1,
        missed: 0,
        shape: Vec::new(),
    };
    let text =
        "wordsearch daily #1097 · 2027-01-01 ★★☆\n🟩🟩🟨\n3/3 in 3:00 · 415 points · streak 2";
    assert_eq!(result.to_share(date(2027, 1, 1), 2), text);
}
