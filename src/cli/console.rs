//! `wordsearch console`.

use std::io;
use std::time::Instant;

use clap::Args;

use super::Context;
use super::play::{GameOptions, Subject};
use super::report::{self, Failure};
use crate::console::{self, Stop};
use crate::game::{Mode, Run, RunId};

/// Play line by line, for screen readers, dumb terminals and scripts
#[derive(Args)]
#[command(after_help = "\
With no puzzle given, it asks for one. Type ! for a hint, and SECTBL for all the answers.

Examples:
  wordsearch console
  wordsearch console grid.txt words.txt
  wordsearch console --category animals")]
pub struct Console {
    #[command(flatten)]
    game: GameOptions,
}

impl Console {
    pub fn run(&self, context: &mut Context) -> Result<(), Failure> {
        let GameOptions { mode, time, reading, .. } = &self.game;
        let subject = report::noted(self.game.subject(context)?);
        let mut console = console::Console {
            input: &mut io::stdin().lock(),
            output: &mut io::BufWriter::new(io::stdout().lock()),
            note: &mut report::note,
            clock: &Instant::now,
        };
        let of_puzzle = |puzzle| Run::of_puzzle(RunId(0), puzzle, *mode, *time);
        let run = match subject {
            Subject::Unsaid => console.ask_for_puzzle(&reading.options()).map(of_puzzle),
            Subject::Ready(puzzle) => Ok(of_puzzle(puzzle)),
            Subject::Made { plan, puzzle } => Ok(plan.run(RunId(0), puzzle)),
        };
        let played = run.and_then(|Run { game, .. }| {
            // The classic dialogue has no clock, unless one is asked for.
            let is_untimed = game.mode() == Mode::Classic && time.is_none();
            console.play(if is_untimed { game.untimed() } else { game })
        });
        console.output.flush()?;
        match played {
            Ok(()) | Err(Stop::EndOfInput) => Ok(()),
            Err(Stop::BadFile(cause)) => Err(Failure::impossible(cause)),
            Err(Stop::Io(error)) => Err(error.into()),
        }
    }
}
