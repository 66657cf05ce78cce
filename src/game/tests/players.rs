//! Simulated players. `docs/balance.md` states their models.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::game::perks::Credit;
use crate::game::{BUILT_IN, Fit, Game, Given, Hint, Outcome, WordIndex};
use crate::generator::Difficulty;
use crate::puzzle::{Orientation, Position};

/// One who finds words by looking. Each word catches the eye at random, sooner in a small grid,
/// in an easy direction, and with more of it in the list.
pub struct Seer {
    rng: ChaCha8Rng,
    /// How many seconds it takes, for each cell, to notice one given word.
    seconds_for_a_cell: f64,
    seconds_for_a_letter: f64,
}

const SECONDS_BETWEEN_EXTRAS: f64 = 60.0;
const SECONDS_BETWEEN_MISSES: f64 = 200.0;
const SECONDS_AFTER_A_HINT: f64 = 4.0;
const SECONDS_TO_WATCH_A_FALL: f64 = 1.0;
/// In a heap, the pieces of buried words credit the eye as often as whole ones do.
const FOR_BURIED_PIECES: f64 = 2.0;
const SECONDS_TO_FEEL_STUCK: f64 = 25.0;
const SECONDS_ON_A_FUSE: f64 = 12.0;
/// How often the water and the fuse are looked at again.
const SECONDS_BETWEEN_LOOKS: f64 = 4.0;
const UNDER_WATER: f64 = 4.0;
const IN_THE_DARK: f64 = 1.6;
/// A relay's list does not help with the words out of turn, and some are left for later.
const OUT_OF_TURN: f64 = 2.0;

impl Seer {
    /// Any game may be a good one or a bad one, by up to a third.
    pub fn modest(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let seconds_for_a_cell = 0.25 * rng.random_range(0.67..1.33);
        Self { rng, seconds_for_a_cell, seconds_for_a_letter: 0.3 }
    }

    pub fn quicker(self, times: f64) -> Self {
        let seconds_for_a_letter = self.seconds_for_a_letter / times.sqrt();
        Self { seconds_for_a_cell: self.seconds_for_a_cell / times, seconds_for_a_letter, ..self }
    }

    /// Takes a free hint when stuck, and never buys one. Lets the secret word go.
    pub fn play(&mut self, game: &mut Game) {
        self.play_seeing(game, game.extras_left());
    }

    /// The same, when the extra words are known already.
    pub fn play_seeing(&mut self, game: &mut Game, mut extras: Vec<Vec<Position>>) {
        let (mut found, mut stuck) = (0, SECONDS_TO_FEEL_STUCK);
        while game.ending().is_none() {
            if game.is_last_call() {
                return game.give_up();
            }
            let (moves, turns) = (game.kind().falls() || game.spins(), game.turns().len());
            if game.found() > std::mem::replace(&mut found, game.found()) && moves {
                game.wait(SECONDS_TO_WATCH_A_FALL);
                // The extras have gone or moved. Only in a game of one grid are new ones looked for.
                extras = if game.rules().has_stars { game.extras_left() } else { Vec::new() };
                continue;
            }
            let (seconds, word) = self.next_noticed(game);
            let extra = self.after_about(SECONDS_BETWEEN_EXTRAS);
            let miss = self.after_about(SECONDS_BETWEEN_MISSES);
            let hint = if game.hints().free > 0 { stuck } else { f64::MAX };
            let is_changing = game.ebbs_in().is_some() || game.rules().fuse.seconds > 0;
            let change = if is_changing { SECONDS_BETWEEN_LOOKS } else { f64::MAX };
            let soonest = seconds.min(extra).min(miss).min(hint).min(change);
            game.wait(soonest);
            if soonest == seconds {
                self.enter(game, &game.cells_of(word));
            } else if soonest == extra {
                extras.pop().iter().for_each(|cells| self.enter(game, cells));
            } else if soonest == miss {
                game.submit(&"QXZ".repeat(game.misses() + 2), None);
            } else if soonest == hint && game.hint(None).is_none() {
                self.enter(game, &game.cells_of(word));
            }
            let is_idle = soonest == change && game.turns().len() == turns;
            stuck = if is_idle { stuck - change } else { SECONDS_TO_FEEL_STUCK };
        }
    }

    fn enter(&self, game: &mut Game, cells: &[Position]) {
        game.wait(1.0 + self.seconds_for_a_letter * cells.len() as f64);
        game.select(cells);
    }

    fn next_noticed(&mut self, game: &Game) -> (f64, WordIndex) {
        let taken: HashSet<&Position> = game.board().marks().flat_map(|(_, cells)| cells).collect();
        let cells = game.board().grid().rows().flatten().flatten().count() - taken.len();
        let open: Vec<_> = game.open_words().collect();
        let appeals: Vec<_> = open.iter().map(|&word| appeal(game, word)).collect();
        let usual_appeal = appeals.iter().sum::<f64>() / appeals.len() as f64;
        let dry_rows = game.dry_rows();
        let times = open.into_iter().zip(appeals).map(|(word, appeal)| {
            let search = self.seconds_for_a_cell * cells as f64 * hiddenness(game, word);
            let search = search * usual_appeal / appeal;
            let seconds = match game.board().cells_of(word) {
                _ if game.hint_of(word) > Hint::Clue => search.min(SECONDS_AFTER_A_HINT),
                _ if game.fuse().is_some_and(|it| it.word == word) => search.min(SECONDS_ON_A_FUSE),
                cells if cells.iter().any(|at| at.row >= dry_rows) => search * UNDER_WATER,
                _ => search,
            };
            (self.after_about(seconds), word)
        });
        times.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
    }

    /// The wait for something that is as likely at one moment as at any other.
    fn after_about(&mut self, seconds: f64) -> f64 {
        -seconds * self.rng.random_range(f64::EPSILON..1.0).ln()
    }
}

/// Attention goes to the words that a perk would pay for, at the cost of the others.
fn appeal(game: &Game, word: WordIndex) -> f64 {
    let (cells, at) = (game.board().cells_of(word), game.countdown().elapsed());
    let perks = game.perks_that_pay(Credit { word: Some(word), cells, at, multiplier: 1 });
    1.0 + perks.count() as f64 / 2.0
}

fn hiddenness(game: &Game, word: WordIndex) -> f64 {
    let dark = if game.lantern_reach().is_some() { IN_THE_DARK } else { 1.0 };
    let twists = dark * if game.must_wait(word) { OUT_OF_TURN } else { 1.0 };
    let cells = game.board().cells_of(word);
    let direction = cells[0].step_to(cells[1]).filter(|_| !game.kind().bends);
    let Some(direction) = direction else { return 12.0 * twists };
    let line = match direction.axis().orientation() {
        Orientation::Horizontal => 0.7,
        Orientation::Vertical => 1.0,
        Orientation::Diagonal => 1.4,
    };
    let way = if direction.is_forward() { 1.0 } else { 1.4 };
    let list = match game.rules().given {
        Given::Word => 0.8,
        Given::FirstLetter => 1.0,
        Given::Length | Given::Nothing => 1.3,
    };
    // Expert has rarer words, and false starts.
    let level =
        if game.rules().level == Difficulty::Expert && game.rules().has_stars { 1.3 } else { 1.0 };
    twists * line * way * list * level * if game.kind().falls() { FOR_BURIED_PIECES } else { 1.0 }
}

/// One who knows the whole category, types a word of it each second, and never looks at the grid.
/// One who `reads_the_list` passes over the words that would fill none of its blanks. A word
/// that was buried is tried again in the next round.
pub fn guess(game: &mut Game, reads_the_list: bool, seed: u64) {
    let category = BUILT_IN.find(&game.origin().unwrap().category).unwrap();
    let mut words: Vec<&str> = category.words().collect();
    words.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let rounds = if game.kind().falls() { game.listed() } else { 1 };
    let mut tried = HashSet::new();
    for &typed in words.iter().cycle().take(rounds * words.len()) {
        if game.ending().is_some() || tried.contains(typed) {
            continue;
        }
        let fits = |word| !game.is_buried(word) && game.fit(word, typed) == Fit::Whole;
        if !reads_the_list || game.missing().any(fits) {
            game.wait(1.0);
            let outcome = game.submit(typed, None);
            if !matches!(outcome, Outcome::Buried(_) | Outcome::BuriedAgain(_)) {
                tried.insert(typed);
            }
        }
    }
}
