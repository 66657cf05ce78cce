//! `wordsearch check`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::progress;
use super::recipe::{PuzzleFiles, Reading};
use super::report::{self, Failure};
use crate::puzzle::flaws::{self, Flaw};
use crate::puzzle::{Position, Puzzle, Word, audit::Audit};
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
        let checking = progress::start("Checking");
        if puzzle.is_trails() {
            let flaws = flaws::of(&puzzle, &block_list).map_err(Failure::too_much_tracing)?;
            drop(checking);
            return verdict(!flaws.is_empty(), |out| write_flaws(&puzzle, &flaws, out));
        }
        let audit = Audit::of(&puzzle, &block_list);
        drop(checking);
        verdict(audit.has_faults(), |out| write_report(&puzzle, &audit, out))
    }
}

fn verdict(
    has_faults: bool,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    match report::to_stdout(|out| write(out)) {
        Ok(()) | Err(Failure::ClosedPipe) if has_faults => Err(Failure::Faults),
        written => written,
    }
}

fn write_flaws(puzzle: &Puzzle, flaws: &[Flaw], out: &mut dyn Write) -> io::Result<()> {
    let name = |word: &Word| word.entry().capitals();
    let cell = |at: &Position| format!("R{} C{}", at.row, at.col);
    let words = text::counted(puzzle.words().len(), "word");
    writeln!(out, "{} Trails board, {words}", puzzle.grid().size())?;
    if let Some(key) = puzzle.key_word() {
        writeln!(out, "Key word: {}", name(key))?;
    }
    for flaw in flaws {
        let line = match flaw {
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
            Flaw::Spare(cells) => format!("In no word: {}", text::some_of(cells.iter().map(cell))),
            Flaw::NoKeyWord => "No key word: none touches two opposite sides".to_owned(),
            Flaw::Blocked(word, trail) => format!("Blocked: {word} at {trail}"),
        };
        writeln!(out, "{line}")?;
    }
    write_total(flaws.len(), out)
}

fn write_report(puzzle: &Puzzle, audit: &Audit, out: &mut dyn Write) -> io::Result<()> {
    let words = text::counted(puzzle.words().len(), "word");
    writeln!(out, "{} grid, {words}", puzzle.grid().size())?;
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
        writeln!(out, "Repeated: {} at {places}", word.entry().capitals())?;
    }
    for (word, place) in &audit.blocked {
        writeln!(out, "Blocked: {word} at {place}")?;
    }
    write_total(audit.absent.len() + audit.repeated.len() + audit.blocked.len(), out)
}

fn write_total(faults: usize, out: &mut dyn Write) -> io::Result<()> {
    match faults {
        0 => writeln!(out, "No faults."),
        faults => writeln!(out, "{}.", text::counted(faults, "fault")),
    }
}
