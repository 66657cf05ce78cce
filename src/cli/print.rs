//! `wordsearch print`.

use clap::Args;

use super::output::{Output, OutputKind};
use super::reading::{PuzzleFiles, ReadingArgs};
use super::report::{self, Failure};
use crate::puzzle::{Puzzle, Word};

/// Turn a puzzle file into a worksheet, or into another format
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch print puzzle.txt -o puzzle.pdf
  wordsearch print run.json --all --book --paper 6x9in -o book.pdf
  wordsearch print grid.txt words.txt --title \"Week 12\" --large-print -o sheet.svg")]
pub struct PrintArgs {
    #[command(flatten)]
    files: PuzzleFiles,
    /// Take every puzzle of a saved run, and not only the first
    #[arg(long, conflicts_with = "words")]
    all: bool,
    /// The title, or with --book the book's [default: the file's own]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    output: Output,
}

impl PrintArgs {
    pub fn run(&self) -> Result<(), Failure> {
        let (writer, mut destination) = self.output.open(self.files.paths())?;
        let mut puzzles = if self.all {
            self.files.all_puzzles(&self.reading)?
        } else {
            vec![self.files.playable(&self.reading)?]
        };
        let title = self.title.as_deref();
        if let Some(title) = title
            && !self.output.book
        {
            puzzles = puzzles.into_iter().map(|puzzle| puzzle.titled(title)).collect();
        }
        let entries = puzzles.iter().flat_map(Puzzle::words).map(Word::entry);
        report::notes(self.output.listing().lacking(entries).as_slice());
        match writer {
            OutputKind::Pages(format) => {
                let options = self.output.sheet_options(title);
                self.output.write_pages(&puzzles, &options, format, &mut destination)?
            }
            OutputKind::Stream(stream) => {
                for (index, puzzle) in puzzles.iter().enumerate() {
                    destination.put(&stream.bytes(puzzle, index))?;
                }
            }
        }
        destination.finish()
    }
}
