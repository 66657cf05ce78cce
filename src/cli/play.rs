//! `wordsearch play`, and the options that `wordsearch console` shares with it.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::context::{Context, LookArgs};
use super::reading::ReadingArgs;
use super::recipe::Recipe;
use super::report::Failure;
use super::{progress, screen};
use crate::game::kinds::KINDS;
use crate::game::twists::{Clash, TWISTS, Twist, Twists};
use crate::game::{Kind, Plan, Run, RunId, Terms, TimeLimit};
use crate::generator::{Options, fresh_seed};
use crate::notes::Noted;
use crate::puzzle;
use crate::store::imports;
use crate::tui::Start;
use crate::worksheet::WordSource;

/// Play full screen: a category, your own words, a puzzle file or a share code
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch play --category animals --difficulty hard
  wordsearch play --words spelling.txt --time off
  wordsearch play --category birds --cascade
  wordsearch play --twist lantern --twist gold
  wordsearch play puzzle.txt")]
pub struct PlayArgs {
    #[command(flatten)]
    game: GameOptions,
    /// A rule that changes how you look for words; repeat it for more
    #[arg(long, value_name = "NAME", value_parser = twists(), value_delimiter = ',')]
    twist: Vec<&'static Twist>,
    #[command(flatten)]
    look: LookArgs,
}

/// What to play, and by which rules.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct GameOptions {
    /// A puzzle or a grid, in any layout
    #[arg(conflicts_with_all = ["recipe", "code"])]
    file: Option<PathBuf>,
    /// Its word list, if that is a file of its own
    words: Option<PathBuf>,
    /// A share code, or a challenge code to race its sender
    #[arg(long, conflicts_with = "recipe", num_args = 1..)]
    code: Vec<String>,
    /// What the list shows [default: hunt for a category, otherwise classic]
    #[arg(short, long, value_parser = modes())]
    mode: Option<&'static Kind>,
    /// The countdown [default: by the difficulty and the number of words]
    #[arg(short, long, value_name = "SECS|M:SS|off")]
    time: Option<TimeLimit>,
    #[command(flatten)]
    recipe: Option<Recipe>,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

/// The kinds of game that an ordinary puzzle can be played as.
fn modes() -> impl TypedValueParser<Value = &'static Kind> {
    let kinds = KINDS.into_iter().filter(|kind| kind.layout == puzzle::Layout::default());
    PossibleValuesParser::new(kinds.map(|kind| PossibleValue::new(kind.name).help(kind.texts.help)))
        .map(|name| Kind::named(&name).unwrap_or_default())
}

fn twists() -> impl TypedValueParser<Value = &'static Twist> {
    PossibleValuesParser::new(TWISTS.map(|twist| PossibleValue::new(twist.name).help(twist.rule)))
        .try_map(|name| Twist::named(&name).ok_or("there is no such twist"))
}

impl From<Clash> for Failure {
    fn from(clash: Clash) -> Self {
        match clash {
            Clash::NoClock(_) => Self::BadInput(format!("{clash}; give --time")),
            Clash::With { .. } => Self::bad_input(clash),
        }
    }
}

/// Whether a category may deal the words of its latest games again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeats {
    Allowed,
    Avoided,
}

impl GameOptions {
    pub fn terms(&self) -> Terms {
        Terms { kind: self.mode, time: self.time, twists: Twists::default() }
    }

    /// The run that the options ask for, if they ask for any. It is made out here, where a failure
    /// can have its exit status.
    pub fn make(
        &self,
        context: &mut Context,
        terms: Terms,
        repeats: Repeats,
    ) -> Result<Noted<Option<Run>>, Failure> {
        let Some(Noted { value: mut plan, mut notes }) = self.plan(context, terms)? else {
            return Ok(Noted { value: None, notes: Vec::new() });
        };
        if repeats == Repeats::Avoided {
            plan = context.store.freshen(plan);
        }
        let task = progress::start("Making the puzzle");
        let made = plan.make(RunId(fresh_seed()), &|progress| task.watch(progress))?;
        notes.extend(made.notes);
        Ok(Noted { value: Some(made.value), notes })
    }

    fn plan(&self, context: &mut Context, terms: Terms) -> Result<Option<Noted<Plan>>, Failure> {
        if let Some(file) = &self.file {
            let _task = progress::reading([file].into_iter().chain(&self.words));
            let puzzle = imports::playable(file, self.words.as_deref(), &self.reading.options())?;
            return Ok(Some(puzzle.map(|puzzle| Plan::for_puzzle(puzzle, terms))));
        }
        if !self.code.is_empty() {
            return Ok(Some(imports::code(&self.code.join(" "), terms)?));
        }
        let (seed, options, Noted { value: sources, notes }) = match &self.recipe {
            Some(recipe) => (
                recipe.seed(),
                recipe.options(&self.reading)?,
                recipe.sources(&self.reading.options(), context)?,
            ),
            None if terms.twists.is_empty() => return Ok(None),
            None => {
                (fresh_seed(), Options::default(), Noted { value: Vec::new(), notes: Vec::new() })
            }
        };
        let plan = match &sources[..] {
            [] => {
                let catalog = context.catalog();
                let any = catalog
                    .any(seed)
                    .ok_or_else(|| Failure::bad_input("give --category or --words"))?;
                Plan::for_category(any, &options, terms)
            }
            [WordSource::Category(category)] => Plan::for_category(category, &options, terms),
            [WordSource::List(list)] => {
                Plan::for_words(&list.entries, &options.or_title(list.title.as_deref()), terms)
            }
            _ => return Err(Failure::bad_input("a game takes one --category or one --words file")),
        }?;
        let is_seeded = self.recipe.as_ref().is_some_and(|recipe| recipe.seed.is_some());
        let plan = if is_seeded { plan.seeded(seed) } else { plan };
        Ok(Some(Noted { value: plan, notes }))
    }
}

impl PlayArgs {
    pub fn run(&self, mut context: Context) -> Result<(), Failure> {
        let terms = Terms { twists: self.twist.iter().copied().collect(), ..self.game.terms() };
        terms.twists.check_pairs()?;
        let Noted { value, notes } = self.game.make(&mut context, terms, Repeats::Avoided)?;
        let start = match value {
            None => Start::Menu(terms),
            Some(run) => {
                // Only now is it known what kind of puzzle a file or a code holds.
                terms.twists.check(run.game.kind(), run.game.rules().limit)?;
                Start::Run(run.into())
            }
        };
        screen::full_screen(context, Some(&self.look), start, notes)
    }
}
