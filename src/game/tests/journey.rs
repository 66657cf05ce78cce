use jiff::civil::date;
use rayon::prelude::*;

use super::players::Seer;
use super::*;
use crate::game::journey::{JourneyProgress, Level, levels, worlds};
use crate::game::records::Records;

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

/// For each try at a level: whether it was won, how long it took, and its share of the clock.
fn tries(level: &Level) -> Vec<(bool, f64, Option<f64>)> {
    let plan = level.plan().unwrap_or_else(|| panic!("{} has no category", level.id));
    let mut tries = Vec::new();
    for seed in (0..GRIDS).map(|grid| GRIDS * level.number() as u64 + grid) {
        let fresh = make(&plan, seed).game;
        assert_eq!(fresh.kind().bends, level.kind.as_deref() == Some("trails"));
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
fn every_level_can_be_made_and_each_world_is_harder_than_the_one_before() {
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    let figures = worlds().iter().map(|world| {
        let tries: Vec<_> = world.levels.par_iter().flat_map(tries).collect();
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
    assert!(figures.iter().map(|world| world.1).is_sorted(), "each takes longer");
    // Neighbours are close enough for luck to swap them.
    assert!(figures.array_windows().all(|[one, _, three]| one.2 < three.2), "the clock tightens");
    let (first, last) = (figures[0].0, figures[figures.len() - 1].0);
    assert!(first >= 0.97 && (0.3..0.7).contains(&last), "{first} and {last} are won");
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
