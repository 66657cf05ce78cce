//! `wordsearch check`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::recipe::{PuzzleFiles, Reading};
use super::report::{self, Failure};
use crate::puzzle::{Puzzle, audit::Audit};
use crate::words::{BlockList, text};

/// Look for absent, repeated and blocked words in a puzzle; exits 1 if there are any
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch check puzzle.txt
  wordsearch check grid.txt words.txt --language de --block names.txt")]
pub struct Check {
    #[command(flatten)]
    files: PuzzleFiles,
    /// Look for these words as well as the built-in blocked ones
    #[arg(long, value_name = "FILE")]
    block: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

impl Check {
    pub fn run(&self) -> Result<(), Failure> {
        let puzzle = self.files.solved(&self.reading)?;
        let block_list =
            BlockList::new(puzzle.language.clone(), &self.reading.blocked(self.block.as_deref())?);
        let audit = Audit::of(&puzzle, &block_list);
        match report::to_stdout(|out| write_report(&puzzle, &audit, out)) {
            Ok(()) | Err(Failure::ClosedPipe) if audit.has_faults() => Err(Failure::Faults),
            written => written,
        }
    }
}

fn write_report(puzzle: &Puzzle, audit: &Audit, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "{} grid, {}",
        puzzle.grid().size(),
        text::counted(puzzle.words().len(), "word")
    )?;
    let placed: usize = audit.orientations.iter().sum();
    if placed > 0 {
        let per_word = |count: usize| count as f64 / placed as f64;
        let [across, down, diagonal] = audit.orientations.map(|count| 100.0 * per_word(count));
        writeln!(
            out,
            "Directions: {across:.0}% horizontal, {down:.0}% vertical, {diagonal:.0}% diagonal"
        )?;
        let (crossings, false_starts) = (per_word(audit.crossings), per_word(audit.false_starts));
        writeln!(out, "Per word: {crossings:.2} crossings, {false_starts:.2} false starts")?;
    }
    for word in &audit.absent {
        writeln!(out, "Absent: {}", word.entry().capitals())?;
    }
    for (word, places) in &audit.repeated {
        writeln!(out, "Repeated: {} at {}", word.entry().capitals(), text::some_of(places))?;
    }
    for (word, place) in &audit.blocked {
        writeln!(out, "Blocked: {word} at {place}")?;
    }
    match audit.absent.len() + audit.repeated.len() + audit.blocked.len() {
        0 => writeln!(out, "No faults."),
        faults => writeln!(out, "{}.", text::counted(faults, "fault")),
    }
}
