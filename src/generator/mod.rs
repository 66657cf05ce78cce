//! Makes puzzles. `docs/generator.md` explains the method.
//!
//! A [`request`] is checked once, and then each [`straight`] puzzle of a [`series`] takes four steps:
//! [`choose`] deals the words, [`place`] finds them free slots, [`repair`] makes room for those
//! that found none, and [`fill`] writes the other cells. [`arrange`] runs the last three for one
//! size, and [`sizing`] decides which sizes to try. They work on a [`board`], which is a [`frame`]
//! of cells that holds the words of a [`lexicon`].
//!
//! Words that bend have a generator of their own, in [`trails`], and so have letters that fall,
//! in [`cascade`].

mod arrange;
mod board;
mod cascade;
mod cell_set;
mod choose;
mod constraints;
mod difficulty;
mod error;
mod fill;
mod forbidden;
mod frame;
mod lexicon;
mod made;
mod message;
mod mix;
mod nested;
mod options;
mod origin;
mod patterns;
mod place;
mod pool;
mod random;
mod repair;
mod request;
mod series;
mod sizing;
mod straight;
mod tolerance;
mod trails;
mod wear;
mod work;

use std::ops::ControlFlow;

pub use difficulty::Difficulty;
pub use error::GenerateError;
pub(crate) use made::Made;
pub use mix::Mix;
pub use options::{Directions, Options, SizeChoice};
pub use random::fresh_seed;
pub(crate) use series::PuzzleSeries;
pub use sizing::CATEGORY_SIDE;
pub use work::{Progress, Watcher};

use self::cascade::Cascade;
use self::choose::{Deck, Hand};
use self::error::Cause;
use self::origin::WordOrigin;
use self::random::{Rng, Seed};
use self::straight::Straight;
use self::trails::Trails;
use crate::puzzle::{Layout, Puzzle};
use crate::words::{Catalog, Category, Entry};

/// Makes puzzles from one list of words and one set of [`Options`].
///
/// Every puzzle has each of its words exactly once, and spells no offensive word by accident. The
/// same seed gives the same puzzle on every platform, within one release.
///
/// ```
/// use wordsearch::{Entry, Generator, Options};
///
/// let words = [Entry::new("otter")?, Entry::new("heron")?, Entry::new("water vole")?];
/// let puzzle = Generator::new(&words, &Options::default().size(10, 8))?.generate(7)?;
/// assert_eq!(puzzle.grid().width(), 10);
/// assert!(puzzle.words().iter().all(|word| word.places().len() == 1));
/// println!("{}", puzzle.grid());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Generator(Method);

#[derive(Debug)]
enum Method {
    Straight(Box<Straight>),
    Trails(Box<Trails>),
    Cascade(Box<Cascade>),
}

/// One puzzle of a run, with its words dealt. Orders can be filled in any order, on any thread.
pub(crate) struct Order<'a> {
    generator: &'a Generator,
    hand: Hand,
    seed: Seed,
}

impl Generator {
    /// Prepares to make puzzles from your own words. Duplicates are merged.
    ///
    /// # Errors
    ///
    /// If there are no words or more than 5,000, or the options do not suit them.
    pub fn new(words: &[Entry], options: &Options) -> Result<Self, GenerateError> {
        Self::prepare(WordOrigin::Own(words), options)
    }

    /// Prepares to make puzzles from a built-in category, such as `animals`.
    ///
    /// ```
    /// use wordsearch::{Difficulty, Generator, Options};
    ///
    /// let options = Options::default().difficulty(Difficulty::Hard);
    /// let puzzle = Generator::for_category("animals", &options)?.generate(1)?;
    /// assert_eq!(puzzle.words().len(), 14);
    /// # Ok::<(), wordsearch::GenerateError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such category, or the options ask for less than 12×12 or 6 words.
    pub fn for_category(id: &str, options: &Options) -> Result<Self, GenerateError> {
        Self::from_category(Catalog::built_in().find(id).map_err(Cause::from)?, options)
    }

    pub(crate) fn from_category(
        category: &Category,
        options: &Options,
    ) -> Result<Self, GenerateError> {
        Self::prepare(WordOrigin::Category(&options.drawing_on(category)), options)
    }

    fn prepare(origin: WordOrigin, options: &Options) -> Result<Self, GenerateError> {
        Ok(Self(match options.layout {
            Layout::Straight => Method::Straight(request::prepare(origin, options)?.into()),
            Layout::Trails => Method::Trails(trails::prepare(origin, options)?.into()),
            Layout::Cascade => Method::Cascade(cascade::prepare(origin, options)?.into()),
        }))
    }

    /// Makes the puzzle for a seed. A tight grid can take some seconds.
    ///
    /// # Errors
    ///
    /// If the words do not fit. The error names a size that works.
    pub fn generate(&self, seed: u64) -> Result<Puzzle, GenerateError> {
        Ok(self.make(seed, &|_| ControlFlow::Continue(()))?.puzzle)
    }

    /// Makes the first puzzle of a run, under the eye of a watcher.
    pub(crate) fn make(&self, seed: u64, watcher: Watcher) -> Result<Made, GenerateError> {
        let run =
            PuzzleSeries { generators: std::slice::from_ref(self), seed, count: 1, breaks: &[] };
        let order = run.orders().next().ok_or(Cause::NoWords)?;
        order.fill(watcher).map_err(|error| run.advise(error, watcher))
    }

    fn straight(&self) -> Option<&Straight> {
        match &self.0 {
            Method::Straight(straight) => Some(straight),
            Method::Trails(_) | Method::Cascade(_) => None,
        }
    }

    /// An endless run of different puzzles.
    fn orders(&self, seed: u64) -> impl Iterator<Item = Order<'_>> {
        let mut deck = match &self.0 {
            Method::Straight(straight) => straight.deck(seed),
            Method::Trails(_) => None,
            Method::Cascade(cascade) => cascade.deck(seed),
        };
        (0..).map(move |stream| Order {
            generator: self,
            hand: deck.as_mut().map(Deck::deal).unwrap_or_default(),
            seed: Seed { seed, stream },
        })
    }
}

impl Order<'_> {
    pub(crate) fn fill(&self, watcher: Watcher) -> Result<Made, GenerateError> {
        match &self.generator.0 {
            Method::Straight(straight) => Ok(straight.make(&self.hand, self.seed, watcher)?),
            Method::Trails(trails) => Ok(trails.make(self.seed.rng(), watcher)?),
            Method::Cascade(cascade) => Ok(cascade.make(&self.hand, self.seed, watcher)?),
        }
    }
}

#[cfg(test)]
mod tests;
