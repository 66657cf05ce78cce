//! That the choices of a rush matter. `docs/balance.md` describes the players and has the figures.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

use super::players::Seer;
use super::*;
use crate::game::assets::{Perk, Suit};
use crate::game::built_in::RUSH;
use crate::game::rush::{PERKS_HELD, Route};

const SUITS: [Suit; 5] = [Suit::Angles, Suit::Light, Suit::Chain, Suit::Ground, Suit::Nerve];
/// One who aims for a suit thinks so much more of a hand for each perk of it.
const FOR_A_SUIT: f64 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Chooser {
    Random,
    /// Takes the perk that is worth most by itself.
    Collector,
    /// Takes the perk that is worth most with those in hand, and may aim for a suit.
    Builder(Option<Suit>),
}

/// All the grids of a seed, which are dealt once for all players.
struct Course {
    start: Run,
    routes: Vec<Vec<Route>>,
}

impl Course {
    fn of(seed: u64) -> Self {
        let start = make(&Plan::seeded_rush(seed), seed);
        let (mut run, mut routes) = (start.clone(), Vec::new());
        while run.ending().is_none() {
            run.game.find_all(0.1);
            routes.push(run.routes());
            routes.last().unwrap().first().iter().for_each(|route| run.take_route(route));
        }
        Self { start, routes }
    }
}

/// What a player has learnt of hands, by practice on grids that are never played for real.
struct Experience {
    practice: Vec<Course>,
    /// For each hand and grid, the points and the seconds that are won on average.
    yields: Mutex<HashMap<Vec<String>, Vec<[f64; 2]>>>,
    extras: Vec<Vec<OnceLock<Vec<Vec<Position>>>>>,
}

impl Experience {
    fn new(rushes: u64) -> Self {
        let practice: Vec<_> = (0..rushes).map(|seed| Course::of(1_000_000 + seed)).collect();
        let extras = practice.iter().map(|it| vec![OnceLock::new(); it.routes.len()]).collect();
        Self { practice, yields: Mutex::default(), extras }
    }

    fn practise(&self, hand: &[Perk]) -> Vec<[f64; 2]> {
        const AMPLE: u32 = 900;
        let mut yields = vec![[0.0; 2]; RUSH.grids.len() - 1];
        for (nth, course) in self.practice.iter().enumerate() {
            let mut before = course.start.game.clone();
            for (grid, sum) in yields.iter_mut().enumerate() {
                let route = &course.routes[grid][(nth + grid) % 2];
                let mut rules =
                    Rules { limit: TimeLimit::Seconds(AMPLE), ..route.game.rules().clone() };
                (rules.stakes.perks, rules.points_for_a_second_left) = (hand.to_vec(), 0);
                let mut game = route.game.afresh(rules).following(&before);
                let extras = self.extras[nth][grid].get_or_init(|| route.game.extras_left());
                Seer::modest((100 * nth + grid) as u64).play_seeing(&mut game, extras.clone());
                let left = game.countdown().left().unwrap().as_secs_f64();
                let won = [game.score().into(), left + f64::from(route.seconds) - f64::from(AMPLE)];
                (0..2).for_each(|it| sum[it] += won[it] / self.practice.len() as f64);
                before = game;
            }
        }
        yields
    }

    /// The points to expect from the rest of a run. Each grid counts by the chance of getting there.
    fn worth(&self, hand: &[Perk], run: &Run) -> f64 {
        let mut names: Vec<_> = hand.iter().map(|perk| perk.name.clone()).collect();
        names.sort_unstable();
        let known = self.yields.lock().unwrap().get(&names).cloned();
        let yields = known.unwrap_or_else(|| self.practise(hand));
        let (mut left, mut worth) = (run.game.countdown().left().unwrap().as_secs_f64(), 0.0);
        for (ahead, [points, seconds]) in (1..).zip(&yields[run.grid_number() - 1..]) {
            let spread = 18.0 * f64::sqrt(ahead.into());
            worth += points / (1.0 + (-(left + seconds / 2.0 - 15.0) / spread).exp());
            left += seconds;
        }
        self.yields.lock().unwrap().insert(names, yields);
        worth
    }
}

struct Played {
    score: f64,
    seconds: u64,
    grids: usize,
    /// Each perk that was offered, and whether it was taken.
    offers: Vec<(&'static str, bool)>,
}

fn choose(
    chooser: Chooser,
    run: &Run,
    experience: &Experience,
    rng: &mut ChaCha8Rng,
) -> Option<(&'static Perk, usize)> {
    let (held, offers) = (run.perks(), run.perks_on_offer());
    let places = if held.len() < PERKS_HELD { held.len()..held.len() + 1 } else { 0..PERKS_HELD };
    let worth = |hand: &[Perk]| match chooser {
        Chooser::Builder(suit) => {
            let suited = hand.iter().filter(|perk| Some(perk.suit) == suit).count();
            experience.worth(hand, run) * FOR_A_SUIT.powi(suited as i32)
        }
        _ => {
            hand.chunks(1).map(|one| experience.worth(one, run) - experience.worth(&[], run)).sum()
        }
    };
    if chooser == Chooser::Random {
        return Some((offers.choose(rng)?, rng.random_range(places)));
    }
    let choices =
        offers.into_iter().flat_map(|perk| places.clone().map(move |place| (perk, place)));
    let hands = choices.map(|(perk, place)| {
        let mut hand = held.to_vec();
        hand.splice(place..held.len().min(place + 1), [perk.clone()]);
        (worth(&hand), Some((perk, place)))
    });
    hands.chain([(worth(held), None)]).max_by(|a, b| a.0.total_cmp(&b.0))?.1
}

/// Every player chooses grids alike: for the seconds when those are short, and otherwise for the points.
fn play(chooser: Chooser, quicker: f64, course: &Course, experience: &Experience) -> Played {
    let (mut run, mut offers) = (course.start.clone(), Vec::new());
    let mut rng = ChaCha8Rng::seed_from_u64(run.id.0);
    for routes in &course.routes {
        Seer::modest(100 * run.id.0 + run.grid_number() as u64)
            .quicker(quicker)
            .play(&mut run.game);
        if !run.is_between_grids() {
            break;
        }
        let taken = choose(chooser, &run, experience, &mut rng);
        let is_taken = |perk| taken.is_some_and(|(it, _)| it == perk);
        offers.extend(run.perks_on_offer().into_iter().map(|perk| (&*perk.name, is_taken(perk))));
        assert!(taken.is_none_or(|(perk, place)| run.take_perk(perk, place)));
        let is_short = run.game.countdown().left() < Some(Duration::from_secs(150));
        run.take_route(&routes[usize::from(!is_short)]);
    }
    let (score, seconds) = (run.score().into(), run.time_taken().as_secs());
    Played { score, seconds, grids: run.grids_cleared(), offers }
}

struct Study {
    courses: Vec<Course>,
    experience: Experience,
}

impl Study {
    fn new(seeds: u64, practice: u64) -> Self {
        let courses = (0..seeds).into_par_iter().map(Course::of).collect();
        Self { courses, experience: Experience::new(practice) }
    }

    fn play(&self, chooser: Chooser, quicker: f64) -> Vec<Played> {
        let each = |course| play(chooser, quicker, course, &self.experience);
        let mut played: Vec<_> = self.courses.par_iter().map(each).collect();
        played.sort_by_key(|run| run.seconds);
        let seconds = [1, 10, 19].map(|twentieths| played[played.len() * twentieths / 20].seconds);
        let (score, grids) =
            (mean(&played, |run| run.score), mean(&played, |run| run.grids as f64));
        println!("{chooser:?}, pace {quicker}: {score:.0} points, {grids:.1} grids, {seconds:?} s");
        played
    }

    fn a_rush_lasts_five_to_fifteen_minutes(&self, least_share: f64) {
        let grids = [0.6, 1.0, 2.0].map(|quicker| {
            let played = self.play(Chooser::Random, quicker);
            let usual = played.iter().filter(|run| (300..=900).contains(&run.seconds)).count();
            println!("{usual} last five to fifteen minutes");
            assert!(
                usual as f64 >= least_share * played.len() as f64,
                "at pace {quicker}, only {usual}"
            );
            mean(&played, |run| run.grids as f64)
        });
        assert!(grids.is_sorted(), "{grids:?}");
    }
}

fn mean(played: &[Played], figure: impl Fn(&Played) -> f64) -> f64 {
    played.iter().map(figure).sum::<f64>() / played.len() as f64
}

fn score(played: &[Played]) -> f64 {
    mean(played, |run| run.score)
}

/// With so few runs and so little practice, this only catches a gross change.
#[test]
fn a_rush_lasts_five_to_fifteen_minutes_and_building_beats_picking_at_random() {
    let study = Study::new(20, 2);
    study.a_rush_lasts_five_to_fifteen_minutes(0.8);
    let [random, builder] = [Chooser::Random, Chooser::Builder(None)].map(|it| study.play(it, 1.0));
    assert!(score(&builder) >= 1.25 * score(&random));
}

#[test]
#[ignore = "it takes minutes"]
fn building_pays_half_as_much_again_in_several_ways_and_no_perk_is_always_right_or_never() {
    let study = Study::new(120, 8);
    let choosers = [Chooser::Random, Chooser::Collector, Chooser::Builder(None)];
    let [random, collector, builder] = choosers.map(|it| study.play(it, 1.0));
    let shares = RUSH.perks.iter().map(|perk| {
        let offers = builder.iter().flat_map(|run| &run.offers).filter(|it| it.0 == perk.name);
        (&perk.name, 100 * offers.clone().filter(|offer| offer.1).count() / offers.count())
    });
    let shares: Vec<_> = shares.collect();
    println!("taken, of a hundred offers: {shares:?}");
    let builds = SUITS.map(|suit| score(&study.play(Chooser::Builder(Some(suit)), 1.0)));
    let best = builds.into_iter().fold(score(&builder), f64::max);
    study.a_rush_lasts_five_to_fifteen_minutes(0.9);
    assert!(score(&builder) >= 1.5 * score(&random) && score(&builder) > score(&collector));
    assert!(builds.iter().filter(|&&score| score >= 0.8 * best).count() >= 3);
    assert!(shares.iter().all(|(_, share)| (5..=80).contains(share)));
}
