//! What a caller can ask of a puzzle.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::str::FromStr;

use super::cascade::Level;
use super::{Difficulty, Mix};
use crate::limits;
use crate::puzzle::{Direction, Layout, Shape, Size};
use crate::words::{Accents, Category, Entry, Language, loose_key};

/// The choices for a puzzle. Whatever is not chosen follows the [`Difficulty`].
///
/// ```
/// use wordsearch::{Difficulty, Direction, Options};
///
/// let options = Options::default()
///     .difficulty(Difficulty::Normal)
///     .size(20, 15)
///     .directions(&[Direction::E, Direction::S]);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) difficulty: Difficulty,
    pub(crate) size: SizeChoice,
    pub(crate) count: Option<usize>,
    pub(crate) directions: Option<Directions>,
    pub(crate) mix: Mix,
    pub(crate) shape: Option<Shape>,
    pub(crate) message: Option<String>,
    pub(crate) secret: Option<String>,
    /// When it is not given, a category has its own.
    pub(crate) language: Option<Language>,
    pub(crate) accents: Accents,
    /// Blocked besides the built-in words.
    pub(crate) blocked: Vec<Entry>,
    pub(crate) title: Option<String>,
    pub(crate) allow_repeats: bool,
    pub(crate) layout: Layout,
    /// Lets a category's puzzle be smaller, and have fewer words, than a user may ask for.
    pub(crate) any_size: bool,
    /// Starts the user's own words in a grid that suits them, if the level's is larger.
    pub(crate) is_snug: bool,
    /// The loose keys of words that are drawn only when no others will do.
    pub(crate) dealt_before: BTreeSet<String>,
}

impl Options {
    /// Sets the level, which is [`Difficulty::Easy`] otherwise.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Fixes the numbers of columns and rows. Otherwise the grid grows to hold the words.
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: SizeChoice::Fixed(Size::new(width, height)), ..self }
    }

    /// Draws this many words from the list.
    pub fn count(self, count: usize) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Lets the words run only in these directions.
    pub fn directions(self, directions: &[Direction]) -> Self {
        Self { directions: Some(Directions::These(directions.to_vec())), ..self }
    }

    /// Gives the puzzle a title.
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(title.to_owned()), ..self }
    }

    /// Lets a word be readable in more than one place, for a list that cannot be made unique.
    pub fn allow_repeats(self, allow_repeats: bool) -> Self {
        Self { allow_repeats, ..self }
    }

    /// Makes a Trails board, whose words bend and fill every cell. Each word has a
    /// [`path`](crate::Word::path), and can be traced nowhere else.
    ///
    /// The level sets the size of a category's board, from 6×8. Your own words are all used, on
    /// the board that they fill; only a list with more letters than the [`size`](Self::size), or
    /// than the 121 of the largest board, is drawn from. A count, directions and repeats are
    /// refused.
    ///
    /// ```
    /// use wordsearch::{Generator, Options};
    ///
    /// let board = Generator::for_category("fruits", &Options::default().trails(true))?.generate(1)?;
    /// assert_eq!(board.words().iter().map(|word| word.path().len()).sum::<usize>(), 6 * 8);
    /// assert!(board.key_word().is_some());
    /// # Ok::<(), wordsearch::GenerateError>(())
    /// ```
    pub fn trails(self, trails: bool) -> Self {
        self.laid_out(Layout::Trails, trails)
    }

    /// Makes a Cascade board: a found word vanishes, the letters above it fall, and other words come
    /// together. Each word has [`tiles`](crate::Word::tiles), and no order of play gets stuck.
    ///
    /// The level sets the number of a category's words: 6, 10, 13 or 16. Your own are all used,
    /// unless there are more than 24. Directions and repeats are refused.
    ///
    /// ```
    /// use wordsearch::{Generator, Options};
    ///
    /// let board = Generator::for_category("fruits", &Options::default().cascade(true))?.generate(1)?;
    /// let tiles: usize = board.words().iter().map(|word| word.tiles().len()).sum();
    /// assert_eq!(tiles, board.grid().rows().flatten().flatten().count());
    /// # Ok::<(), wordsearch::GenerateError>(())
    /// ```
    pub fn cascade(self, cascade: bool) -> Self {
        self.laid_out(Layout::Cascade, cascade)
    }

    /// Turning one layout off leaves another on.
    fn laid_out(self, layout: Layout, is_on: bool) -> Self {
        let otherwise = if self.layout == layout { Layout::Straight } else { self.layout };
        Self { layout: if is_on { layout } else { otherwise }, ..self }
    }

    /// The same options, with a title if they have none.
    pub(crate) fn or_title(&self, title: Option<&str>) -> Self {
        Self { title: self.title.as_deref().or(title).map(str::to_owned), ..self.clone() }
    }

    /// The part of a category that is dealt. Where a game's list would give no letter to go by, its
    /// general words are left out, unless the count needs them. It holds for every puzzle of such a
    /// level, so that a seed gives the same one on paper and on the screen.
    pub(crate) fn drawing_on<'a>(&self, category: &'a Category) -> Cow<'a, Category> {
        let is_guessed = self.difficulty >= Difficulty::Hard || self.layout == Layout::Trails;
        let guessable = is_guessed.then(|| category.without_general_words());
        let enough =
            guessable.filter(|it| self.count.is_none_or(|count| count <= it.words().len()));
        enough.map_or(Cow::Borrowed(category), Cow::Owned)
    }

    pub(crate) fn was_dealt(&self, word: &Entry) -> bool {
        !self.dealt_before.is_empty() && self.dealt_before.contains(&loose_key(word.text()))
    }

    /// How many words the level draws from a category.
    pub(crate) fn usual_count(&self) -> usize {
        match self.layout {
            Layout::Straight | Layout::Trails => self.difficulty.words(),
            Layout::Cascade => Level::of(self.difficulty).words,
        }
    }

    /// Whether the puzzle is just what its difficulty makes it.
    pub(crate) fn are_preset(&self) -> bool {
        let is_own_size = self.size == SizeChoice::Fixed(self.difficulty.size());
        (self.size == SizeChoice::Roomy || is_own_size && self.layout == Layout::Straight)
            && self.count.is_none_or(|count| count == self.usual_count())
            && self.directions.is_none()
            && self.mix == Mix::default()
            && self.shape.is_none()
            && self.message.is_none()
            && self.secret.is_none()
            && self.blocked.is_empty()
            && !self.allow_repeats
    }
}

/// The ways that words may run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Directions {
    /// These for a script that is read from the left, and their mirror images for the others.
    AsRead(Vec<Direction>),
    These(Vec<Direction>),
}

/// How the size of the grid is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SizeChoice {
    /// The difficulty's size, or larger if the words need it.
    #[default]
    Roomy,
    Fixed(Size),
    /// The smallest square that the search can fill.
    Tight,
}

impl FromStr for SizeChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("tight") {
            return Ok(Self::Tight);
        }
        let side = |text: &str| {
            let side =
                text.trim().parse().map_err(|_| "expected N, WxH or tight, as in 15 or 20x12")?;
            limits::GRID_SIDE.check(side).map(|()| side).map_err(|over| over.to_string())
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self::Fixed(Size::new(side(width)?, side(height)?)))
    }
}
