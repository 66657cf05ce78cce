//! The options that say how to read the user's lists and puzzles.

use std::path::{Path, PathBuf};

use clap::Args;

use super::progress;
use super::report::{self, Failure};
use crate::formats::{Column, ListChoice, ReadOptions, TableChoice};
use crate::notes::Noted;
use crate::puzzle::{Layout, Puzzle};
use crate::store::{files, imports, lists};
use crate::words::{Accents, Entry, Language, Spelling};

#[derive(Args)]
#[command(about = None, long_about = None, next_help_heading = "Reading words")]
pub struct ReadingArgs {
    /// The language of the words, for their capitals and the block list: de, tr, ...
    #[arg(long, value_name = "TAG")]
    pub language: Option<Language>,
    /// Whether letters keep their accents in the grid
    #[arg(long, default_value = "keep")]
    pub accents: Accents,
    /// The column of a table that holds the words: its number, from 1, its heading, or all
    #[arg(long)]
    column: Option<Column>,
    /// The column that holds their clues: its number, its heading, or none
    #[arg(long, value_name = "COLUMN")]
    clue_column: Option<Column>,
    /// The first row of a table names its columns
    #[arg(long, overrides_with = "no_header")]
    header: bool,
    /// The first row of a table is an entry
    #[arg(long)]
    no_header: bool,
    /// The first line of a list is its title
    #[arg(long, overrides_with = "no_title_line")]
    title_line: bool,
    /// The first line of a list is an entry
    #[arg(long)]
    no_title_line: bool,
    /// Split a list's lines at this text, or at: comma, semicolon, tab, space, colon, dash, pipe, none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<String>,
    /// Of several lists in a file or folder, use this one: a column, sheet, heading or file
    #[arg(long = "list", value_name = "NAME")]
    lists: Vec<String>,
}

impl ReadingArgs {
    pub fn options(&self) -> ReadOptions {
        let spelling =
            Spelling { language: self.language.clone().unwrap_or_default(), accents: self.accents };
        let lists = ListChoice { names: self.lists.clone(), is_each: false };
        let said = |yes: bool, no: bool| (yes || no).then_some(yes);
        let table = TableChoice {
            words: self.column.clone(),
            clues: self.clue_column.clone(),
            has_header: said(self.header, self.no_header),
            has_title: said(self.title_line, self.no_title_line),
            separator: self.separator.clone(),
        };
        ReadOptions { spelling, table, lists }
    }

    /// The words of a `--block` file.
    pub fn blocked(&self, file: Option<&Path>) -> Result<Vec<Entry>, Failure> {
        let options = ReadOptions { spelling: self.options().spelling, ..ReadOptions::default() };
        let Some(file) = file else { return Ok(Vec::new()) };
        let _task = progress::reading([file]);
        Ok(report::noted(lists::all(file, &options)?).together().entries)
    }
}

/// A puzzle to load.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct PuzzleFiles {
    /// A puzzle or a grid, in any layout; - is standard input
    pub file: PathBuf,
    /// Its word list, if that is a file of its own
    pub words: Option<PathBuf>,
    /// Let words bend from each letter to any of its eight neighbours
    #[arg(long)]
    trails: bool,
}

impl PuzzleFiles {
    pub fn paths(&self) -> Vec<PathBuf> {
        [&self.file].into_iter().chain(&self.words).cloned().collect()
    }

    pub fn solved(&self, reading: &ReadingArgs) -> Result<Puzzle, Failure> {
        let mut puzzle = report::noted(self.load(reading)?);
        let _task = progress::start("Searching the grid");
        puzzle.try_solve().map_err(Failure::too_much_tracing)?;
        Ok(puzzle)
    }

    /// Without its absent words.
    pub fn playable(&self, reading: &ReadingArgs) -> Result<Puzzle, Failure> {
        let loaded = self.load(reading)?;
        let _task = progress::start("Searching the grid");
        Ok(report::noted(imports::settle(loaded, &files::name(&self.file))?))
    }

    /// Every puzzle of the file, each without its absent words.
    pub fn all_puzzles(&self, reading: &ReadingArgs) -> Result<Vec<Puzzle>, Failure> {
        let _task = progress::reading(self.paths());
        let kind = self.trails.then_some(Layout::Trails);
        Ok(report::noted(imports::all_puzzles(&self.file, kind, &reading.options())?))
    }

    fn load(&self, reading: &ReadingArgs) -> Result<Noted<Puzzle>, Failure> {
        let _task = progress::reading(self.paths());
        let mut loaded = imports::puzzle(&self.file, self.words.as_deref(), &reading.options())?;
        if self.trails {
            loaded.value.layout = Layout::Trails;
        }
        Ok(loaded)
    }
}
