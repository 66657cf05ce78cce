//! `wordsearch print`.

use clap::Args;

use super::output::{Output, Writer};
use super::recipe::{PuzzleFiles, Reading};
use super::report::{self, Failure};
use crate::puzzle::Word;

/// Turn a puzzle file into a worksheet, or into another format
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch print puzzle.txt -o puzzle.pdf
  wordsearch print grid.txt words.txt --title \"Week 12\" --large-print -o sheet.svg")]
pub struct Print {
    #[command(flatten)]
    files: PuzzleFiles,
    /// The title [default: the file's own]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    output: Output,
}

impl Print {
    pub fn run(&self) -> Result<(), Failure> {
        let (writer, mut destination) = self.output.open(self.files.paths())?;
        let mut puzzle = self.files.playable(&self.reading)?;
        if let Some(title) = &self.title {
            puzzle = puzzle.titled(title);
        }
        let entries = puzzle.words().iter().map(Word::entry);
        report::notes(self.output.listing().lacking(entries).as_slice());
        match writer {
            Writer::Pages(medium) => self.output.write_pages(
                &[puzzle],
                self.title.as_deref(),
                medium,
                &mut destination,
            )?,
            Writer::Stream(stream) => {
                let mut bytes = Vec::new();
                stream.write(&puzzle, 0, &mut bytes);
                destination.put(&bytes)?;
            }
        }
        destination.finish()
    }
}
