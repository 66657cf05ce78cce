//! Seeing wins, and guessing does not.

use super::players::{Seer, guess};
use super::*;
use crate::game::kinds::CASCADE;

const GAMES: usize = 200;

/// The games of a level, over the English categories of 40 words or more in turn.
fn games(kind: &'static Kind, level: Difficulty) -> impl Iterator<Item = (Game, u64)> {
    let large = BUILT_IN.categories().iter();
    let large =
        large.filter(|category| category.language.tag() == "en" && category.words().len() >= 40);
    let seeds = large.cycle().zip(0..).take(GAMES);
    let choices = Choices { kind, difficulty: level, ..Choices::default() };
    seeds.map(move |(category, seed)| (make(&choices.plan(category).unwrap(), seed).game, seed))
}

/// How many games in a hundred end with no star, with one, with two and with three.
fn stars_in_a_hundred(games: &[(Game, u64)], play: impl Fn(&mut Game, u64)) -> [usize; 4] {
    let mut counts = [0_usize; 4];
    for (mut game, seed) in games.iter().cloned() {
        play(&mut game, seed);
        counts[usize::from(game.stars())] += 1;
    }
    counts.map(|count| (100 * count).div_ceil(games.len()))
}

/// The stars of the seer, the blind guesser, and the guesser who reads the list.
fn contest(kind: &'static Kind, level: Difficulty) -> [[usize; 4]; 3] {
    let count = if kind.falls() { GAMES / 2 } else { GAMES };
    let games: Vec<_> = games(kind, level).take(count).collect();
    let stars = [
        stars_in_a_hundred(&games, |game, seed| Seer::modest(seed).play(game)),
        stars_in_a_hundred(&games, |game, seed| guess(game, false, seed)),
        stars_in_a_hundred(&games, |game, seed| guess(game, true, seed)),
    ];
    println!("{kind:?}, {level}: {stars:?}");
    stars
}

fn wins(stars: [usize; 4]) -> usize {
    100 - stars[0]
}

#[test]
fn on_easy_a_modest_player_wins_nine_in_ten() {
    let [seer, ..] = contest(&HUNT, Difficulty::Easy);
    assert!((85..=95).contains(&wins(seer)) && seer[3] >= 30, "{seer:?}");
}

#[test]
fn on_normal_a_blind_guesser_never_gets_three_stars() {
    let [seer, blind, _] = contest(&HUNT, Difficulty::Normal);
    assert!(wins(seer) >= 70 && blind[3] == 0, "{seer:?} {blind:?}");
}

#[test]
fn on_hard_and_expert_guessers_hardly_ever_win_and_a_modest_player_often_does() {
    for (level, wanted) in [(Difficulty::Hard, 55..=75), (Difficulty::Expert, 40..=60)] {
        let [seer, blind, reader] = contest(&HUNT, level);
        assert!(wanted.contains(&wins(seer)), "{level}: {seer:?}");
        for guesser in [blind, reader] {
            assert!(wins(guesser) < 5 && guesser[3] == 0, "{level}: {guesser:?}");
        }
    }
}

#[test]
fn each_level_of_cascade_is_about_as_hard_as_its_hunt() {
    let wanted = [85..=98, 72..=88, 55..=75, 40..=60];
    let contests = Difficulty::ALL.map(|level| (level, contest(&CASCADE, level)));
    for ((level, [seer, blind, reader]), wanted) in contests.into_iter().zip(wanted) {
        assert!(wanted.contains(&wins(seer)), "{level}: {seer:?}");
        assert!(level < Difficulty::Normal || wins(blind) < 5, "{level}: {blind:?}");
        assert!(level < Difficulty::Hard || wins(reader) < 5, "{level}: {reader:?}");
    }
}
