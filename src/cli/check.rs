//! `wordsearch check`.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::progress;
use super::reading::{PuzzleFiles, ReadingArgs};
use super::report::{self, Failure};
use crate::puzzle::cascade::{self, flaws::StackFlaw, flaws::Survey};
use crate::puzzle::flaws::{self, Flaw};
use crate::puzzle::{Layout, Position, Puzzle, Word, audit::Audit};
use crate::words::{BlockList, BlockedWord, text};

/// Look for absent, repeated and blocked words in a puzzle; exits 1 if it finds a fault
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch check puzzle.txt
  wordsearch check grid.txt words.txt --language de --block names.txt")]
pub struct CheckArgs {
    #[command(flatten)]
    files: PuzzleFiles,
    /// Look for these words as well as the built-in blocked ones
    #[arg(long, value_name = "FILE")]
    block: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl CheckArgs {
    pub fn run(&self) -> Result<(), Failure> {
        let puzzle = self.files.solved(&self.reading)?;
        let block_list =
            BlockList::new(puzzle.language.clone(), &self.reading.blocked(self.block.as_deref())?);
        let checking = progress::start("Checking");
        let report = match puzzle.layout {
            Layout::Straight => Report::of_lines(&puzzle, &Audit::of(&puzzle, &block_list)),
            Layout::Trails => {
                let flaws = flaws::of(&puzzle, &block_list).map_err(Failure::too_much_tracing)?;
                Report::of_trails(&puzzle, &flaws)
            }
            Layout::Cascade => {
                let survey = cascade::flaws::of(&puzzle, &block_list);
                let too_large = |over| Failure::Impossible(format!("the board is {over}"));
                Report::of_cascade(&puzzle, &survey.map_err(too_large)?)
            }
        };
        drop(checking);
        match report::to_stdout(|out| report.write(out)) {
            Ok(()) | Err(Failure::ClosedPipe) if !report.faults.is_empty() => Err(Failure::Faults),
            written => written,
        }
    }
}

#[derive(Default)]
struct Report {
    facts: Vec<String>,
    warnings: Vec<String>,
    faults: Vec<String>,
}

impl Report {
    fn of_trails(puzzle: &Puzzle, flaws: &[Flaw]) -> Self {
        let cell = |at: &Position| format!("R{} C{}", at.row, at.col);
        let mut report = Self::about(puzzle, "Trails board");
        report.facts.extend(puzzle.key_word().map(|key| format!("Key word: {}", name(key))));
        for flaw in flaws {
            let fault = match flaw {
                Flaw::Absent(word) => format!("Absent: {}", name(word)),
                Flaw::Short(word) => format!("Too short: {}", name(word)),
                Flaw::Repeated(word) => {
                    format!("Repeated: {} at {}", name(word), text::some_of(&word.trails))
                }
                Flaw::Shared(a, b, at) => {
                    format!("Shared: {} by {} and {}", cell(at), name(a), name(b))
                }
                Flaw::Crossing(a, b) if a == b => format!("Crossing: {} and itself", name(a)),
                Flaw::Crossing(a, b) => format!("Crossing: {} and {}", name(a), name(b)),
                Flaw::Spare(cells) => {
                    format!("In no word: {}", text::some_of(cells.iter().map(cell)))
                }
                Flaw::NoKeyWord => "No key word: none touches two opposite sides".to_owned(),
                Flaw::Blocked(word, trail) => {
                    report.add_blocked(word, trail);
                    continue;
                }
            };
            report.faults.push(fault);
        }
        report
    }

    fn of_cascade(puzzle: &Puzzle, survey: &Survey) -> Self {
        let mut report = Self::about(puzzle, "Cascade board");
        report.facts.extend([
            format!("Readable at first: {}", survey.readable_at_first),
            format!("States that play can reach: {}", survey.states),
        ]);
        for (flaw, found) in &survey.flaws {
            let names: Vec<_> = found.iter().map(|word| name(word)).collect();
            let when = match &names[..] {
                [] => "from the start".to_owned(),
                names => format!("after {}", names.join(", ")),
            };
            match flaw {
                StackFlaw::Stuck => report.faults.push(format!("Stuck: {when}")),
                StackFlaw::Repeated(word, at) => {
                    report.faults.push(format!("Repeated: {} at {at}, {when}", name(word)));
                }
                StackFlaw::Blocked(word, at) => report.add_blocked(word, format!("{at}, {when}")),
            }
        }
        report
    }

    fn of_lines(puzzle: &Puzzle, audit: &Audit) -> Self {
        let mut report = Self::about(puzzle, "grid");
        let placed: usize = audit.orientations.iter().sum();
        if placed > 0 {
            let per_word = |count: usize| count as f64 / placed as f64;
            let [across, down, diagonal] = audit.orientations.map(|count| 100.0 * per_word(count));
            let [crossings, false_starts] = [audit.crossings, audit.false_starts].map(per_word);
            report.facts.extend([
                format!(
                    "Directions: {across:.0}% horizontal, {down:.0}% vertical, \
                     {diagonal:.0}% diagonal"
                ),
                format!("Per word: {crossings:.2} crossings, {false_starts:.2} false starts"),
            ]);
        }
        for word in &audit.absent {
            report.faults.push(format!("Absent: {}", name(word)));
        }
        for (word, places) in &audit.repeated {
            report.faults.push(format!("Repeated: {} at {places}", name(word)));
        }
        for (word, places) in &audit.blocked {
            report.add_blocked(word, text::some_of(places));
        }
        report
    }

    fn about(puzzle: &Puzzle, kind: &str) -> Self {
        let (size, words) = (puzzle.grid().size(), text::counted(puzzle.words().len(), "word"));
        Self { facts: vec![format!("{size} {kind}, {words}")], ..Self::default() }
    }

    fn add_blocked(&mut self, word: &BlockedWord, at: impl Display) {
        if word.is_fault {
            self.faults.push(format!("Blocked: {word} at {at}"));
        } else {
            self.warnings.push(format!("Warning: {word} at {at}"));
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        for line in [&self.facts, &self.warnings, &self.faults].into_iter().flatten() {
            writeln!(out, "{line}")?;
        }
        match self.faults.len() {
            0 => writeln!(out, "No faults."),
            faults => writeln!(out, "{}.", text::counted(faults, "fault")),
        }
    }
}

fn name(word: &Word) -> String {
    word.entry().capitals()
}
