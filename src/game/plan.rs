//! How to make a fresh run, of any kind.

use std::sync::Arc;

use super::{Dealt, Game, Kind, Mode, Occasion, Rules, Run, RunId, Surprises, TimeLimit, rush};
use crate::formats::Loaded;
use crate::generator::{Difficulty, GenerateError, Generator, Options, Watcher};
use crate::puzzle::{Puzzle, Word};
use crate::words::{Category, Entry};

#[derive(Clone, Debug)]
pub struct Plan {
    source: Source,
    occasion: Occasion,
    /// Without one, each run has a puzzle of its own.
    seed: Option<u64>,
}

#[derive(Clone, Debug)]
enum Source {
    Category(Arc<Draw>),
    Words {
        generator: Arc<Generator>,
        terms: Terms,
    },
    /// A game with no move made.
    Ready(Arc<Game>),
    Rush,
}

/// A game to be drawn from a category.
#[derive(Clone, Debug)]
pub(super) struct Draw {
    pub category: Category,
    pub options: Options,
    pub surprises: Surprises,
    pub terms: Terms,
}

/// As much of the rules as is known before there is a puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terms {
    pub kind: Kind,
    pub clock: Clock,
    pub has_overtime: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Clock {
    Set(TimeLimit),
    /// A level's pace, for the puzzle's words or for `least_words` if that is more.
    Paced {
        level: Difficulty,
        least_words: usize,
    },
}

impl Plan {
    pub fn for_category(
        category: &Category,
        options: &Options,
        mode: Option<Mode>,
        limit: Option<TimeLimit>,
    ) -> Result<Self, GenerateError> {
        // Options that do not suit the category are refused now, and not when the run is made.
        Generator::from_category(category, options)?;
        let level = options.difficulty;
        let usual_limit = if options.trails { TimeLimit::Off } else { level.clock().into() };
        let preset = options.are_preset() && limit.is_none_or(|limit| limit == usual_limit);
        let kind = Kind::Search { mode: mode.unwrap_or(Mode::Hunt), level, own_words: false };
        // A small category keeps its level's whole clock.
        let clock = limit.map_or(Clock::Paced { level, least_words: level.words() }, Clock::Set);
        let draw = Draw::new(category, options.clone(), Terms::new(kind, clock));
        Ok(draw.plan(Occasion::Category { id: category.id.clone(), difficulty: level, preset }))
    }

    pub fn for_words(
        words: &[Entry],
        options: &Options,
        mode: Option<Mode>,
        limit: Option<TimeLimit>,
    ) -> Result<Self, GenerateError> {
        let level = options.difficulty;
        let kind = Kind::Search { mode: mode.unwrap_or(Mode::Classic), level, own_words: true };
        let clock = limit.map_or(Clock::Paced { level, least_words: 0 }, Clock::Set);
        let generator = Generator::new(words, options)?.into();
        Ok(Self::new(Source::Words { generator, terms: Terms::new(kind, clock) }, Occasion::Own))
    }

    pub fn for_puzzle(puzzle: Puzzle, mode: Option<Mode>, limit: Option<TimeLimit>) -> Self {
        Self::for_game(Game::of_puzzle(puzzle, mode, limit), Occasion::Own)
    }

    pub fn rush() -> Self {
        Self::new(Source::Rush, Occasion::Rush)
    }

    pub(super) fn for_game(game: Game, occasion: Occasion) -> Self {
        Self::new(Source::Ready(game.into()), occasion)
    }

    fn new(source: Source, occasion: Occasion) -> Self {
        Self { source, occasion, seed: None }
    }

    /// The same plan for one puzzle only. The player may have seen it, so it sets no best.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self.unranked() }
    }

    /// The same plan, for any puzzle.
    #[must_use]
    pub(super) fn unseeded(self) -> Self {
        Self { seed: None, ..self }
    }

    /// The same plan, with surprises from its category. It sets no best.
    #[must_use]
    pub fn with_surprises(self, surprises: Surprises) -> Self {
        if surprises == Surprises::default() {
            return self;
        }
        self.changing_draw(|draw| draw.surprises = surprises).unranked()
    }

    /// The same plan, with the words that its category has not dealt lately coming first.
    #[must_use]
    pub fn avoiding(self, dealt: &Dealt) -> Self {
        if !self.avoids_repeats() {
            return self;
        }
        self.changing_draw(|draw| draw.options.dealt_before = dealt.words_of(&draw.category.id))
    }

    /// A seed must give the same puzzle whatever was played before.
    pub(super) fn avoids_repeats(&self) -> bool {
        self.seed.is_none() && matches!(self.occasion, Occasion::Category { .. })
    }

    fn changing_draw(mut self, change: impl FnOnce(&mut Draw)) -> Self {
        if let Source::Category(draw) = &mut self.source {
            change(Arc::make_mut(draw));
        }
        self
    }

    fn unranked(mut self) -> Self {
        if let Occasion::Category { preset, .. } = &mut self.occasion {
            *preset = false;
        }
        self
    }

    pub fn occasion(&self) -> &Occasion {
        &self.occasion
    }

    /// Whether a saved run is the very daily, level or rush that this plan would begin again.
    pub fn is_begun_by(&self, saved: &Run) -> bool {
        self.occasion.slot().is_some_and(|slot| saved.occasion.slot() == Some(slot))
    }

    /// Makes a run, with its clock stopped. The id is its seed, unless the plan has one.
    pub fn make(&self, id: RunId, watcher: Watcher) -> Result<Loaded<Run>, GenerateError> {
        let seed = self.seed.unwrap_or(id.0);
        let quietly = |value| Loaded { value, notes: Vec::new() };
        let game = match &self.source {
            Source::Category(draw) => draw.make(seed, watcher)?,
            Source::Words { generator, terms } => terms.make(generator, seed, watcher)?,
            Source::Ready(game) => quietly(Game::clone(game)),
            Source::Rush => quietly(rush::grid(id.0, 0)?),
        };
        Ok(game.map(|game| {
            let mut run = Run::new(id, self.occasion.clone(), game);
            run.plan = Some(self.clone());
            run
        }))
    }
}

impl Game {
    /// A game on a ready-made puzzle. Unless told otherwise it is classic, with a clock that suits
    /// the number of words. It has the rules of `easy` if no word runs backwards.
    pub fn of_puzzle(puzzle: Puzzle, mode: Option<Mode>, limit: Option<TimeLimit>) -> Self {
        let mut places = puzzle.words.iter().filter_map(Word::place);
        let is_easy = places.all(|place| place.direction().is_forward());
        let level = if is_easy { Difficulty::Easy } else { Difficulty::Normal };
        let kind = Kind::Search { mode: mode.unwrap_or(Mode::Classic), level, own_words: true };
        let usual = Clock::Paced { level: Difficulty::Expert, least_words: 0 };
        Terms::new(kind, limit.map_or(usual, Clock::Set)).game(puzzle)
    }
}

impl Draw {
    pub fn new(category: &Category, options: Options, terms: Terms) -> Self {
        Self { category: category.clone(), options, surprises: Surprises::default(), terms }
    }

    pub fn plan(self, occasion: Occasion) -> Plan {
        Plan::new(Source::Category(self.into()), occasion)
    }

    /// Where the game has chosen the size, the player can do nothing about words that do not fit
    /// or that leave the message too many cells, so others are drawn.
    pub fn make(&self, seed: u64, watcher: Watcher) -> Result<Loaded<Game>, GenerateError> {
        const FURTHER_TRIES: u64 = 8;
        let mut made = self.try_once(seed, watcher);
        for turn in 1..=FURTHER_TRIES {
            let will_do = match &made {
                Ok(game) => fills_grid(game.value.puzzle()),
                Err(error) => error.is_cancelled(),
            };
            if will_do || !(self.options.any_size || self.surprises.sets_size(&self.options)) {
                break;
            }
            made = self.try_once(seed ^ (turn << 56), watcher);
        }
        made
    }

    fn try_once(&self, seed: u64, watcher: Watcher) -> Result<Loaded<Game>, GenerateError> {
        let options = self.surprises.added_to(self.options.clone(), &self.category, seed);
        let generator = Generator::from_category(&self.category, &options)?;
        let game = self.terms.make(&generator, seed, watcher)?;
        Ok(game.map(|game| game.drawn_from(&self.category)))
    }
}

/// Whether its message, if it has one, takes every spare cell.
fn fills_grid(puzzle: &Puzzle) -> bool {
    puzzle.message.as_ref().is_none_or(|message| message.letters == puzzle.unused_cells().len())
}

impl Terms {
    pub fn new(kind: Kind, clock: Clock) -> Self {
        Self { kind, clock, has_overtime: false }
    }

    fn make(
        self,
        generator: &Generator,
        seed: u64,
        watcher: Watcher,
    ) -> Result<Loaded<Game>, GenerateError> {
        let made = generator.make(seed, watcher)?;
        Ok(Loaded { notes: made.note().into_iter().collect(), value: self.game(made.puzzle) })
    }

    fn game(self, puzzle: Puzzle) -> Game {
        let kind = if puzzle.is_trails() { Kind::Trails } else { self.kind };
        let limit = match self.clock {
            Clock::Set(limit) => limit,
            Clock::Paced { .. } if puzzle.is_trails() => TimeLimit::Off,
            Clock::Paced { level, least_words } => {
                level.clock_for(puzzle.words.len().max(least_words)).into()
            }
        };
        Game::new(puzzle, Rules::new(kind, limit).with_overtime(self.has_overtime))
    }
}
