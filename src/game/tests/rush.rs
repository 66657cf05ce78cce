//! The course of a rush: its offers, its perks and its records.

use std::collections::HashSet;

use super::*;
use crate::game::assets::Perk;
use crate::game::built_in::RUSH;
use crate::game::records::Records;
use crate::game::rush::PERKS_HELD;

pub fn fresh(seed: u64) -> Run {
    make(&Plan::rush(&Records::default()), seed)
}

impl Run {
    /// Takes the first perk while there is room for it, and the first route.
    pub fn go_on(&mut self) {
        if let Some(perk) = self.perks_on_offer().first() {
            self.take_perk(perk, self.perks().len());
        }
        self.routes().first().iter().for_each(|route| self.take_route(route));
    }
}

fn perk(name: &str) -> Perk {
    RUSH.perks.iter().find(|perk| perk.name == name).unwrap().clone()
}

/// What is on offer after each grid, for a player who always goes on in the same way.
fn offers(mut run: Run) -> Vec<String> {
    let mut offers = Vec::new();
    while run.ending().is_none() {
        run.game.find_all(1.0);
        let perks = run.perks_on_offer().into_iter().map(|perk| perk.name.clone());
        let routes = run.routes().into_iter().map(|route| {
            format!("{} {} {}", route.game.puzzle().grid(), route.game.in_a_word(), route.reward())
        });
        offers.extend(perks.chain(routes));
        run.go_on();
    }
    offers
}

#[test]
fn the_clock_stops_between_grids_and_goes_on_with_the_reward_and_the_chain() {
    let mut run = fresh(1);
    assert!(run.routes().is_empty() && run.perks_on_offer().is_empty());
    run.game.find_all(5.0);
    assert_eq!((run.game.found(), run.game.listed(), run.game.shows_answers()), (4, 6, false));
    assert!(run.ending().is_none() && run.is_between_grids() && run.is_worth_saving());
    let (left, route) = (run.game.countdown().left().unwrap(), run.routes().remove(0));
    run.game.wait(999.0);
    run.take_route(&route);
    let reward = Duration::from_secs(route.seconds.into());
    assert_eq!((run.game.countdown().left(), reward.is_zero()), (Some(left + reward), false));
    assert_eq!((run.grid_number(), run.game.chain().unwrap().multiplier), (2, 5));
    assert_eq!(run.game.puzzle(), route.game.puzzle());
    run.game.wait(999.0);
    assert_eq!((run.ending(), run.words_found()), (Some(Ending::TimeUp), 4));
}

#[test]
fn each_break_offers_three_perks_and_two_grids_and_every_fourth_grid_is_a_boss() {
    let mut bosses = HashSet::new();
    for seed in 0..6 {
        let mut run = fresh(seed);
        while run.ending().is_none() {
            run.game.find_all(1.0);
            let (perks, routes) = (run.perks_on_offer(), run.routes());
            assert!(run.ending().is_some() || (perks.len(), routes.len()) == (3, 2));
            assert!(perks.iter().all(|perk| perk.opens_at == 0 && !run.perks().contains(perk)));
            for route in &routes {
                let (kind, rules) = (route.game.kind(), route.game.rules());
                let is_hard = rules.twists().iter().count() == 2 || kind != &HUNT;
                assert_eq!([rules.stakes.is_boss, is_hard], [run.grid_number() % 4 == 3; 2]);
                assert!(
                    rules.twists().check(kind, rules.limit).is_ok() && !route.reward().is_empty()
                );
                bosses.extend(is_hard.then_some(kind.name));
            }
            run.go_on();
        }
        assert_eq!((run.ending(), run.grid_number()), (Some(Ending::Won), 12));
        let titles: HashSet<&str> = run.games().map(|game| game.puzzle().title()).collect();
        assert_eq!((titles.len(), run.perks().len()), (12, PERKS_HELD));
        let parts = run.score_parts().iter().map(|part| part.points).sum::<i64>();
        assert_eq!(parts, i64::from(run.score()));
    }
    assert_eq!(bosses, ["hunt", "trails", "cascade"].into());
}

#[test]
fn a_seed_repeats_its_offers_and_sets_no_best() {
    let seeded = |seed, id| make(&Plan::seeded_rush(seed), id);
    assert_eq!(offers(seeded(7, 1)), offers(seeded(7, 2)));
    assert_ne!(offers(seeded(7, 1)), offers(seeded(8, 1)));
    let (mut run, mut records) = (seeded(7, 1), Records::default());
    run.game.find_all(1.0);
    run.give_up();
    assert_eq!(
        (run.ending(), records.add(&run, daily::FIRST).best_score),
        (Some(Ending::GaveUp), false)
    );
    assert_eq!(
        (records.rush.played, records.rush.best.len(), records.recent[0].won),
        (1, 0, false)
    );
}

#[test]
fn one_perk_is_taken_at_a_break_and_a_sixth_must_replace_another() {
    let mut run = fresh(2);
    for _ in 0..PERKS_HELD {
        run.game.find_all(1.0);
        run.go_on();
    }
    run.game.find_all(1.0);
    let (offers, held) = (run.perks_on_offer(), run.perks().to_vec());
    assert!(!run.take_perk(offers[0], PERKS_HELD) && !run.take_perk(&held[0], 1));
    assert!(run.take_perk(offers[0], 2) && !run.take_perk(offers[1], 3));
    assert_eq!(run.perks(), [&held[..2], &[offers[0].clone()], &held[3..]].concat());
}

#[test]
fn cleared_grids_unlock_more_perks() {
    let mut records = Records::default();
    let mut run = fresh(1);
    while run.ending().is_none() {
        run.game.find_all(1.0);
        run.go_on();
    }
    let unlocked = records.add(&run, daily::FIRST).unlocked.unwrap();
    assert!(unlocked.contains("Ivy") && !unlocked.contains("Firefly"), "{unlocked}");
    let offers = (2..6).flat_map(|id| offers(make(&Plan::rush(&records), id)));
    let offers: HashSet<_> = offers.collect();
    assert!(offers.contains("Ivy") && !offers.contains("Firefly"));
    assert!(RUSH.perks.len() >= 24);
}

/// A game of the zoo after some steps, with one perk of each sort: `(when, gift)`.
fn with_perks(perks: &[(&str, &str)], steps: &str) -> Game {
    let perk = |(nth, (when, gift)): (usize, &(&str, &str))| {
        let fields = format!(r#""name": "P{nth}", "suit": "nerve", "text": "", "when": "{when}""#);
        serde_json::from_str(&format!("{{{fields}, {gift}}}")).unwrap()
    };
    let mut rules = hunt(Difficulty::Normal, TimeLimit::Seconds(100));
    rules.stakes.perks = perks.iter().enumerate().map(perk).collect();
    let mut game = zoo(rules);
    game.play(steps);
    game
}

#[test]
fn added_points_come_before_the_chain_and_factors_multiply_each_other() {
    let double = r#""gives": [{"percent": 200}]"#;
    let perks = [("always", r#""gives": [{"points": 50}]"#), ("always", double), ("short", double)];
    let game = with_perks(&perks, "horse lion");
    let turn = &game.turns()[1];
    assert_eq!((turn.points, turn.bonuses.len()), ((100 + 50) * 2 * 2 * 2, 3));
    let said = game.remark(&Outcome::Found(2), "").unwrap().text;
    assert_eq!(said, "LION found  +1200 (×2)  3 bonuses");
}

#[test]
fn a_perk_can_grow_move_the_clock_help_the_chain_or_light_a_word() {
    let points = |game: Game| game.turns().iter().map(|turn| turn.bonus_points).collect::<Vec<_>>();
    assert_eq!(points(with_perks(&[("always", r#""grows": 10"#)], "lion 20 horse")), [10, 20]);
    let seconds = with_perks(&[("always", r#""gives": [{"seconds": -3}]"#)], "lion");
    assert_eq!(seconds.countdown().left(), Some(Duration::from_secs(97)));
    let multiplier = |perk, steps| with_perks(&[perk], steps).chain().map(|it| it.multiplier);
    assert_eq!(multiplier(("extra", r#""gives": [{"links": 2}]"#), "lamp"), Some(3));
    let waits = ("always", r#""gives": [{"wait": 8}]"#);
    assert_eq!([multiplier(waits, "lion 19"), multiplier(waits, "lion 20")], [Some(2), None]);
    let lit = with_perks(&[("first", r#""gives": [{"light": 1}]"#)], "lion");
    assert_eq!(lit.missing().filter(|&word| lit.hint_of(word) == Hint::Start).count(), 1);
}

#[test]
fn a_perk_pays_for_its_own_sort_of_word_and_no_other() {
    let rules = |when: &str| with_perks(&[(when, r#""grows": 1"#)], "").rules().clone();
    let words_paid = |game: &Game| {
        let turns = game.turns().iter().filter(|turn| !turn.bonuses.is_empty());
        turns.map(|turn| turn.spelled.clone()).collect::<Vec<_>>().join(" ")
    };
    // A spin makes OTTER run down and then LION run backwards.
    let paid = |when: &str| {
        let mut rules = rules(when);
        rules.spin.quarter_turns = 1;
        let mut game = zoo(rules);
        game.play("horse 7 otter 20 yak");
        game.hint(None);
        game.play("lion");
        words_paid(&game)
    };
    for (when, words) in [
        ("always", "HORSE OTTER LION"),
        ("extra", "YAK"),
        ("upright", "OTTER"),
        ("backwards", "LION"),
        ("parallel", "OTTER LION"),
        ("lit", "LION"),
        ("first", "HORSE"),
        ("quick", "OTTER"),
        ("last", "LION"),
        ("twisted", "HORSE OTTER LION"),
        ("edge", "HORSE OTTER LION"),
        ("short", "HORSE OTTER LION"),
    ] {
        assert_eq!(paid(when), words, "{when}");
    }
    for (when, words) in [
        ("diagonal", "CAT"),
        ("long", "ELEPHANT"),
        ("full_chain", "CAT"),
        ("by_the_last", "CAT"),
        ("inland", "CAT"),
        ("boss", "ELEPHANT CAT"),
    ] {
        assert_eq!(paid(when), "", "{when}");
        let mut rules = rules(when);
        (rules.highest_multiplier, rules.stakes.is_boss) = (2, true);
        let slanted = puzzle("ELEPHANT QCQQQQQQ QQAQQQQQ QQQTQQQQ QQQQQQQQ", "elephant cat");
        let mut game = Game::new(slanted, &HUNT, rules);
        game.play("elephant cat");
        assert_eq!(words_paid(&game), words, "{when}");
    }
}

#[test]
fn on_cascade_the_last_word_counts_where_it_was_and_only_diagonals_are_idle() {
    let dealt = twists::run_of(&Choices { kind: &kinds::CASCADE, ..Choices::default() }, 1).game;
    let mut rules = dealt.rules().clone();
    rules.stakes.perks = ["Tramlines", "Neighbours", "Daredevil", "Slant"].map(perk).into();
    let mut game = dealt.afresh(rules.clone());
    game.find_all(1.0);
    for perk in &rules.stakes.perks {
        let has_paid =
            game.turns().iter().flat_map(|turn| &turn.bonuses).any(|it| it.name == perk.name);
        assert_eq!([has_paid, game.cannot_pay(perk)], [perk.name != "Slant", perk.name == "Slant"]);
    }
}

#[test]
fn a_growing_perk_keeps_its_growth_from_grid_to_grid() {
    let mut rules = hunt(Difficulty::Easy, TimeLimit::Off);
    rules.stakes.perks = vec![Perk { when: assets::When::Always, grows: 10, ..perk("Ivy") }];
    let mut first = zoo(rules.clone());
    first.find_all(1.0);
    assert_eq!(zoo(rules.clone()).following(&first).gist_of(&rules.stakes.perks[0]), "any +40");
}

#[test]
fn showing_the_answers_ends_a_rush_with_its_grid() {
    let mut run = fresh(1);
    run.game.play("sectbl");
    run.game.find_all(1.0);
    assert_eq!((run.routes().len(), run.ending(), run.score()), (0, Some(Ending::Won), 0));
}
