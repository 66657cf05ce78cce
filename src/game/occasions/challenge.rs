//! A challenge: a puzzle, and the moves that a friend made on it, to race against.

use std::cmp::Ordering;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{AnyOccasion, Next, Occasion, category, journey};
use crate::formats::{self, CodeError, Timeline};
use crate::game::records::{Feats, Records, ToBeat};
use crate::game::{Game, Minutes, Move, Plan, Run, timeline};
use crate::puzzle::Puzzle;
use crate::words::{Catalog, text};

/// How a friend's game went. It knows when words were found, and never which.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ghost {
    pub finds: Vec<Duration>,
    pub time: Duration,
    pub score: i32,
    pub won: bool,
}

impl Ghost {
    fn of(game: &Game) -> Self {
        let finds = game.turns.iter().filter_map(|turn| match turn.made {
            Move::Find { word, .. } if !game.is_secret(word) => Some(turn.at),
            _ => None,
        });
        let (time, score, won) = (game.time_taken(), game.score(), game.is_fairly_won());
        Self { finds: finds.collect(), time, score, won }
    }

    /// How many words the friend had after playing for so long.
    pub fn words_by(&self, elapsed: Duration) -> usize {
        self.finds.iter().filter(|&&at| at <= elapsed).count()
    }

    /// "6 words in 1:20".
    pub fn result(&self) -> String {
        format!("{} in {}", text::counted(self.finds.len(), "word"), Minutes(self.time))
    }
}

impl Occasion for Ghost {
    fn name(&self) -> &'static str {
        "challenge"
    }

    fn label(&self, _: &Run) -> String {
        "challenge".into()
    }

    fn opening(&self, _: &Run) -> Option<String> {
        Some(format!("A race! Your friend found {}.", self.result()))
    }

    fn ghost(&self) -> Option<&Ghost> {
        Some(self)
    }

    fn compete(&self, _: &Run, _: &mut Records, _: Date) -> Feats {
        let mark = ToBeat { time: self.won.then_some(self.time), score: Some(self.score) };
        Feats { to_beat: Some(mark), ..Feats::default() }
    }

    fn next(&self, run: &Run, records: &Records, catalog: &Catalog, _: Date) -> Option<Next> {
        category::more_like(&run.game, catalog).or_else(|| journey::go_on(records))
    }
}

impl Run {
    /// How the player compares with the ghost once the game is over, and what decided it. More
    /// words win. Of two who found them all, the quicker wins, and of two who did not, the higher
    /// score.
    pub fn race(&self) -> Option<(Ordering, &'static str)> {
        let (theirs, ours) = (self.occasion.ghost()?, Ghost::of(&self.game));
        self.ending()?;
        Some(match ours.finds.len().cmp(&theirs.finds.len()) {
            _ if self.game.is_revealed() => (Ordering::Less, "fair play"),
            Ordering::Equal if ours.won => (theirs.time.cmp(&ours.time), "time"),
            Ordering::Equal => (ours.score.cmp(&theirs.score), "score"),
            more_or_fewer => (more_or_fewer, "words"),
        })
    }

    /// The code that lets a friend race this game, if it is one grid and was played to its end
    /// with the answers unseen.
    pub fn challenge_code(&self) -> Option<String> {
        let game = &self.game;
        if game.ending().is_none() || game.is_revealed() || self.occasion.series().is_some() {
            return None;
        }
        Some(formats::to_challenge_code(timeline::pack(game)?, game.puzzle()))
    }
}

impl Plan {
    /// The race against a timeline. It is played through first, and refused unless every move
    /// could have been made.
    pub fn for_challenge(puzzle: Puzzle, timeline: &Timeline) -> Result<Self, CodeError> {
        let played = timeline::unpack(puzzle, timeline)?;
        let game = played.afresh(played.rules.clone());
        Ok(Self::new(AnyOccasion::Challenge(Ghost::of(&played)), game))
    }
}
