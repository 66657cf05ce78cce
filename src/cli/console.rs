//! `wordsearch console`.

use std::io;
use std::time::Instant;

use clap::Args;

use super::context::Context;
use super::play::{GameOptions, Repeats};
use super::report::{self, Failure};
use crate::console::{self, Stop};
use crate::game::{Game, TimeLimit};

/// Play line by line, for screen readers, dumb terminals and scripts
#[derive(Args)]
#[command(after_help = "\
With no puzzle given, it asks for one. Type ! for a hint, and SECTBL for all the answers.

Examples:
  wordsearch console
  wordsearch console grid.txt words.txt
  wordsearch console --category animals")]
pub struct ConsoleArgs {
    #[command(flatten)]
    game: GameOptions,
}

impl ConsoleArgs {
    pub fn run(&self, context: &mut Context) -> Result<(), Failure> {
        let (terms, reading) = (self.game.terms(), &self.game.reading);
        let run = report::noted(self.game.make(context, terms, Repeats::Allowed)?);
        let mut console = console::Console {
            input: &mut io::stdin().lock(),
            output: &mut io::BufWriter::new(io::stdout().lock()),
            note: &mut report::note,
            clock: &Instant::now,
        };
        let game = match run {
            Some(run) => Ok(run.game),
            None => console
                .ask_for_puzzle(&reading.options())
                .map(|puzzle| Game::of_puzzle(puzzle, terms)),
        };
        let played = game.and_then(|game| {
            // The classic dialogue has no clock, unless one is asked for.
            let usual =
                if game.rules().asks_for_places() { TimeLimit::Off } else { game.rules().limit };
            console.play(&game, terms.time.unwrap_or(usual))
        });
        console.output.flush()?;
        match played {
            Ok(()) | Err(Stop::EndOfInput) => Ok(()),
            Err(Stop::BadFile(cause)) => Err(Failure::impossible(cause)),
            Err(Stop::Io(error)) => Err(error.into()),
        }
    }
}
