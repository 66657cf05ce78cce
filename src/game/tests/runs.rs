//! What follows a game, and the dealing of a category's words.

use std::collections::HashSet;

use jiff::civil::{Date, date};

use super::*;
use crate::game::daily::{Daily, OfTheDay};
use crate::game::records::Records;

const TODAY: Date = date(2027, 3, 10);

/// The label of what follows a run that is won or lost, and the run that it leads to.
fn next(mut run: Run, wins: bool) -> (String, Run) {
    if wins {
        run.game.find_all(1.0);
    }
    run.game.give_up();
    let mut records = Records::default();
    records.add(&run, TODAY);
    let Next { label, plan } = run.next(&records, &BUILT_IN, TODAY);
    (label, make(&plan, 99))
}

#[test]
fn a_category_leads_to_a_fresh_grid_of_its_kind_even_from_a_seed_or_a_save() {
    let plan = preset("birds", Difficulty::Hard);
    let fresh = make(&plan, 1);
    let saved = Run::new(fresh.id, fresh.occasion.clone(), fresh.game.clone());
    for run in [fresh, saved, make(&plan.seeded(1), 1)] {
        let (label, next) = next(run.clone(), true);
        assert_eq!(
            (label.as_str(), &next.occasion, next.game.rules()),
            ("Play again", &run.occasion, run.game.rules())
        );
        assert_ne!(next.game.puzzle().grid(), run.game.puzzle().grid());
    }
}

#[test]
fn a_daily_leads_to_todays_and_todays_to_more_of_its_theme() {
    let daily = |date| Daily::on(date).unwrap();
    let (label, run) = next(make(&daily(date(2027, 3, 1)).plan(TODAY), 1), true);
    assert_eq!(
        (label.as_str(), &run.occasion),
        ("Today's daily", &AnyOccasion::Daily(OfTheDay { date: TODAY, is_late: false }))
    );
    let (label, more) = next(run, false);
    let theme = daily(TODAY).topic.theme();
    assert_eq!(
        (label, more.heading()),
        (format!("More {theme}"), format!("{theme} · normal · cascade"))
    );
}

#[test]
fn a_level_leads_to_the_next_or_to_itself_and_a_rush_to_another() {
    let first = || make(&crate::game::journey::levels().next().unwrap().plan().unwrap(), 1);
    assert_eq!(next(first(), true).0, "Level 2");
    let (label, again) = next(first(), false);
    assert_eq!((label.as_str(), again.occasion), ("Try again", first().occasion));
    assert_eq!(next(rush::fresh(1), false).1.occasion, rush::fresh(2).occasion);
}

#[test]
fn games_of_a_category_repeat_no_word_until_it_is_used_up_unless_seeded() {
    let plan = preset("animals", Difficulty::Hard);
    let (mut dealt, mut seen) = (Dealt::default(), HashSet::new());
    let games = BUILT_IN.find("animals").unwrap().words().len() / Difficulty::Hard.words() - 1;
    for seed in 0..games as u64 {
        let run = make(&plan.clone().avoiding(&dealt), seed);
        assert!(Dealt::counts(&run) && run.game.keys.iter().all(|key| seen.insert(key.clone())));
        dealt.add(&run);
    }
    assert!(games >= 3);
    let seeded = plan.seeded(5);
    let run = make(&seeded.clone().avoiding(&dealt), 1);
    assert!(!Dealt::counts(&run) && run.game.puzzle() == make(&seeded, 2).game.puzzle());
}
