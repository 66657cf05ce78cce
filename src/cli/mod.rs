//! The command line. Flags, help, completions and the man page all come from this definition.
//!
//! Each command has a small file. They share these:
//!
//! - [`context`]: the user's files, and the options that go with any command
//! - [`reading`], [`recipe`], [`output`]: the options to read files, make puzzles and write them
//! - [`values`]: what those options may be set to
//! - [`destination`], [`interrupt`]: where a result goes, and what a signal leaves of it
//! - [`screen`]: the way into the full screen
//! - [`report`], [`progress`]: keeping the user informed

mod categories;
mod check;
mod console;
mod context;
mod daily;
mod destination;
mod generate;
mod interrupt;
mod journey;
mod make;
mod manual;
mod output;
mod play;
mod print;
mod progress;
mod reading;
mod recipe;
mod report;
mod rush;
mod screen;
mod solve;
mod stats;
#[cfg(target_os = "linux")]
mod threads;
mod values;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::context::{Context, LookArgs};
use self::report::Failure;
use crate::game::Terms;
use crate::panics;
use crate::store::{Store, files};
use crate::tui::Start;
use crate::words::text;

/// A word-search game for the terminal, with a puzzle maker, a solver and printable worksheets.
///
/// With no command, it opens the menu of the full-screen game. Rows and columns count from 0.
#[derive(Parser)]
#[command(name = "wordsearch", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    look: LookArgs,
    /// Add the categories of this file, instead of those in the settings folder
    #[arg(long, global = true, value_name = "FILE", display_order = 900)]
    categories: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  wordsearch
  wordsearch play --category planets
  wordsearch make
  wordsearch generate --words spelling.txt -o week12.pdf
  wordsearch solve puzzle.txt

Exit status: 0 is success, 1 is \"cannot be done\" or a failed check, 2 is bad usage or bad input.
Settings are in config.toml and your own categories in categories.toml, both in the settings folder
(~/.config/wordsearch, or %APPDATA%\\wordsearch on Windows). WORDSEARCH_HOME replaces that and the data
folder. NO_COLOR turns colour off.";

#[derive(Subcommand)]
enum CliCommand {
    Play(play::PlayArgs),
    /// Continue the game that you left last
    #[command(after_help = "Examples:\n  wordsearch resume")]
    Resume(LookArgs),
    Daily(daily::DailyArgs),
    Journey(journey::JourneyArgs),
    Rush(rush::RushArgs),
    Stats(stats::StatsArgs),
    Console(console::ConsoleArgs),
    Make(make::MakeArgs),
    Generate(generate::GenerateArgs),
    Print(print::PrintArgs),
    Solve(solve::SolveArgs),
    Check(check::CheckArgs),
    Categories(categories::CategoriesArgs),
    Completions(manual::CompletionsArgs),
    /// Write the man page
    #[command(after_help = "Examples:\n  wordsearch man > wordsearch.1")]
    Man,
}

/// Runs the `wordsearch` program. This is the binary's way in, and no part of the library.
pub fn run() -> ExitCode {
    panics::report_after(|| {});
    #[cfg(target_os = "linux")]
    threads::keep_within_address_space();
    report::conclude(parse().and_then(|Cli { command, look, categories }| {
        let store = Store::open();
        store.tidy();
        dispatch(command, Context { store, categories, look })
    }))
}

/// Exits on bad usage, and after `--help`.
fn parse() -> Result<Cli, Failure> {
    let error = match Cli::try_parse() {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    // clap quotes an argument as it stands, so the error that it shows is that of harmless ones.
    Cli::parse_from(std::env::args_os().map(|it| text::spelled_out(&it.to_string_lossy())));
    Err(Failure::bad_input(error.kind()))
}

fn dispatch(command: Option<CliCommand>, mut context: Context) -> Result<(), Failure> {
    // A mistake inside the file is only a note, but a wrong name is bad usage.
    if let Some(file) = &context.categories
        && !file.exists()
        && !files::is_standard_stream(file)
    {
        let name = files::name(file);
        return Err(Failure::BadInput(format!("cannot read {name}: there is no such file")));
    }
    match command {
        None => screen::full_screen(context, None, Start::Menu(Terms::default()), Vec::new()),
        Some(CliCommand::Play(play)) => play.run(context),
        Some(CliCommand::Resume(look)) => screen::resume(context, &look),
        Some(CliCommand::Daily(daily)) => daily.run(context),
        Some(CliCommand::Journey(journey)) => journey.run(context),
        Some(CliCommand::Rush(rush)) => rush.run(context),
        Some(CliCommand::Stats(stats)) => stats.run(&mut context),
        Some(CliCommand::Console(console)) => console.run(&mut context),
        Some(CliCommand::Make(make)) => make.run(context),
        Some(CliCommand::Generate(generate)) => generate.run(&mut context),
        Some(CliCommand::Print(print)) => print.run(),
        Some(CliCommand::Solve(solve)) => solve.run(),
        Some(CliCommand::Check(check)) => check.run(),
        Some(CliCommand::Categories(categories)) => categories.run(&mut context),
        Some(CliCommand::Completions(completions)) => completions.run(&mut context),
        Some(CliCommand::Man) => manual::man(),
    }
}
