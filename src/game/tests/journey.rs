use std::collections::HashSet;

use jiff::civil::date;
use rayon::prelude::*;

use super::players::Seer;
use super::*;
use crate::game::journey::{JourneyProgress, JourneyWorld, Level, levels, worlds};
use crate::game::records::Records;
use crate::game::twists::TWISTS;

const GRIDS: u64 = 2;
const PLAYERS: u64 = 8;

#[test]
fn the_data_file_has_120_levels_in_worlds_that_can_be_reached() {
    assert!(levels().count() >= 120);
    for world in worlds() {
        let before = world.levels[0].number() - 1;
        assert!(world.stars_to_open as usize <= 2 * before, "{} asks for too many", world.name);
    }
}

#[test]
fn no_level_has_the_rules_of_another_whatever_their_clocks_sizes_and_words() {
    let mut seen = HashSet::new();
    for level in levels() {
        let Level { difficulty, directions, shape, secret, message, .. } = level;
        let rules = (level.in_a_word(), difficulty, directions, shape, secret, message.is_some());
        assert!(seen.insert(rules), "{} brings nothing new", level.id);
    }
}

#[test]
fn each_world_has_its_own_lesson_order_and_look_and_mixes_in_only_what_was_taught() {
    let parts =
        |level: &Level| level.in_a_word().split(" + ").map(String::from).collect::<Vec<_>>();
    let (mut taught, mut orders, mut roads) =
        (vec!["hunt".to_owned()], HashSet::new(), HashSet::new());
    for world in worlds() {
        let (lesson, order) = (world.teaches.to_lowercase(), world.levels.iter().map(parts));
        let order: Vec<_> = order.collect();
        taught.push(lesson.clone());
        assert!(order.concat().iter().all(|part| taught.contains(part)), "{}", world.name);
        if order.concat().contains(&lesson) {
            let boss = order.last().unwrap();
            assert!(order[0] == [lesson.clone()] && boss.contains(&lesson), "{}", world.name);
        }
        let stops = world.stops();
        assert_eq!(stops.len(), world.levels.len());
        assert!(stops.array_windows().all(|[at, next]| at.step_to(*next).is_some()));
        assert!(orders.insert(order) && roads.insert(stops), "{}", world.name);
    }
    assert!(TWISTS.iter().all(|twist| taught.contains(&twist.name.to_owned())));
}

/// Stars are kept by id and worlds open by stars, so a change here could take either away.
#[test]
fn the_levels_keep_their_ids_and_places_and_the_worlds_their_prices() {
    let world = |world: &JourneyWorld| {
        let ids: Vec<_> = world.levels.iter().map(|level| &*level.id).collect();
        format!("{} {}\n", world.stars_to_open, ids.join(" "))
    };
    let frozen = include_str!("../../../tests/fixtures/frozen/journey-v1.txt");
    assert_eq!(worlds().iter().map(world).collect::<String>(), frozen);
}

/// For each try at a level: whether it was won, how long it took, and its share of the clock.
fn tries(level: &Level) -> Vec<(bool, f64, Option<f64>)> {
    let plan = level.plan().unwrap_or_else(|| panic!("{} has no category", level.id));
    let mut tries = Vec::new();
    for seed in (0..GRIDS).map(|grid| GRIDS * level.number() as u64 + grid) {
        let fresh = make(&plan, seed).game;
        assert_eq!(fresh.in_a_word(), level.in_a_word());
        assert_eq!(fresh.rules().twists().check(fresh.kind(), fresh.rules().limit), Ok(()));
        crate::puzzle::oracle::clean::assert_clean(fresh.puzzle());
        if let Some(message) = &fresh.puzzle().message {
            assert_eq!(message.letters, fresh.puzzle().unused_cells().len(), "{}", level.id);
        }
        for player in 0..PLAYERS {
            let mut game = fresh.clone();
            Seer::modest(PLAYERS * seed + player).play(&mut game);
            let seconds = game.time_taken().as_secs_f64();
            let share = game.rules().limit.duration().map(|limit| seconds / limit.as_secs_f64());
            tries.push((game.is_fairly_won(), seconds, share));
        }
    }
    tries
}

#[test]
fn every_level_can_be_made_and_those_with_a_clock_grow_harder() {
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    let figures = worlds().iter().map(|world| {
        let mut tries: Vec<_> = world.levels.par_iter().flat_map(tries).collect();
        tries.retain(|tried| tried.2.is_some());
        let won = mean(tries.iter().map(|tried| f64::from(u8::from(tried.0))).collect());
        let seconds = mean(tries.iter().map(|tried| tried.1).collect());
        let share = mean(tries.iter().filter_map(|tried| tried.2).collect());
        println!(
            "{}: {won:.2} won, in {seconds:.0} s, which is {share:.2} of the clock",
            world.name
        );
        (won, seconds, share)
    });
    let figures: Vec<_> = figures.collect();
    // Neighbours are close enough for their twists to swap them.
    let seconds = figures.chunks(3).map(|worlds| worlds.iter().map(|it| it.1).sum::<f64>());
    assert!(seconds.is_sorted(), "they take longer");
    let (first, last) = (figures[0], figures[figures.len() - 1]);
    assert!(first.2 < 0.4 && last.2 > 0.55, "the clock tightens");
    assert!(first.0 >= 0.97 && (0.6..first.0).contains(&last.0), "{first:?} and {last:?}");
}

fn finish(records: &mut Records, level: &Level, steps: &str) -> Option<String> {
    let mut run = make(&level.plan().unwrap(), records.played);
    run.game.play(steps);
    run.game.find_all(0.1);
    records.add(&run, date(2027, 3, 10)).unlocked
}

#[test]
fn a_try_opens_the_next_level_and_stars_open_the_next_world() {
    let (mut records, [first, second, ..]) = (Records::default(), worlds()) else { panic!() };
    let open =
        |progress: &JourneyProgress| levels().filter(|level| progress.is_open(level)).count();
    let next = |progress: &JourneyProgress| progress.next_level().unwrap().number();
    assert_eq!((open(&records.journey), next(&records.journey)), (1, 1));

    finish(&mut records, &first.levels[0], "9999");
    assert_eq!(
        (open(&records.journey), next(&records.journey), records.journey.stars()),
        (2, 1, 0)
    );

    let mut opened = Vec::new();
    for level in &first.levels[1..] {
        assert_eq!(records.journey.is_open(&second.levels[0]), !opened.is_empty());
        opened.extend(finish(&mut records, level, ""));
    }
    assert_eq!(
        (opened, next(&records.journey)),
        (vec![format!("Stars enough for {}", second.name)], second.levels[0].number())
    );

    finish(&mut records, &first.levels[1], "! !");
    assert_eq!(records.journey.stars_of(&first.levels[1]), 3, "a worse game takes nothing away");
}
