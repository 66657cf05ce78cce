//! The questions that get a puzzle from the player: typed in, or from two files.

use std::path::Path;

use super::{Console, Stop};
use crate::formats::{self, ReadOptions};
use crate::limits::{GRID_SIDE, Limit, WORDS_TO_PLACE};
use crate::notes::Noted;
use crate::puzzle::{Grid, GridBuilder, Puzzle, Size};
use crate::store::files::InputFile;
use crate::store::imports::{self, ImportError};
use crate::store::typed;
use crate::words::{Entry, Spelling, text};

impl Console<'_> {
    pub fn ask_for_puzzle(&mut self, options: &ReadOptions) -> Result<Puzzle, Stop> {
        let from_files = self.ask_until("Read data from file [Y/N]?", |line| {
            match line.to_lowercase().as_str() {
                "y" | "yes" => Ok(true),
                "n" | "no" => Ok(false),
                _ => Err("the answer is Y or N".into()),
            }
        })?;
        if from_files { self.read_files(options) } else { self.read_typed(&options.spelling) }
    }

    fn read_files(&mut self, options: &ReadOptions) -> Result<Puzzle, Stop> {
        let name = self.ask("Enter filename of the letter grid:")?;
        let grid = self.or_terminate("letter grid", read_grid(&typed::path(&name), options))?;
        let list = self.ask("Enter filename of the word list:")?;
        let puzzle = imports::list(&typed::path(&list), options).and_then(|list| {
            let puzzle = list.map(|list| new_puzzle(grid, list.entries, &options.spelling));
            imports::settle(puzzle, &text::clean(&name))
        });
        let Noted { value: puzzle, notes } = self.or_terminate("word list", puzzle)?;
        notes.iter().for_each(|note| (self.note)(&note.to_string()));
        Ok(puzzle)
    }

    fn or_terminate<T>(&mut self, file: &str, result: Result<T, ImportError>) -> Result<T, Stop> {
        result.or_else(|error| {
            self.say(&format!("Error in reading the {file} file. Program terminates."))?;
            Err(Stop::BadFile(error))
        })
    }

    fn read_typed(&mut self, spelling: &Spelling) -> Result<Puzzle, Stop> {
        let size = self.ask_until("Enter the size of the letter grid:", read_size)?;
        let grid = loop {
            let mut grid = GridBuilder::default();
            self.ask_for_lines("Enter the letter grid:", size.height, "row", |line| {
                add_row(&mut grid, line, size.width, spelling)
            })?;
            match grid.finish() {
                Ok(grid) => break grid,
                Err(error) => self.refuse(&error.to_string())?,
            }
        };
        let count = self.ask_until("Enter the size of the word list:", |line| {
            read_number(line, WORDS_TO_PLACE)
        })?;
        let mut puzzle = new_puzzle(grid, Vec::new(), spelling);
        self.ask_for_lines("Enter the word list:", count, "word", |line| {
            add_word(&mut puzzle, line, spelling)
        })?;
        let loaded = imports::settle(Noted { value: puzzle, notes: Vec::new() }, "the puzzle");
        Ok(loaded.map_err(Stop::BadFile)?.value)
    }

    /// Takes `count` lines. A bad one is refused and the question repeated; the good ones stand.
    fn ask_for_lines(
        &mut self,
        question: &str,
        count: usize,
        noun: &str,
        mut take: impl FnMut(&str) -> Result<(), String>,
    ) -> Result<(), Stop> {
        self.say(question)?;
        for taken in 0..count {
            while let Err(cause) = take(&self.next_line()?) {
                self.refuse(&format!("{cause} ({} to go)", text::counted(count - taken, noun)))?;
                self.say(question)?;
            }
        }
        Ok(())
    }
}

fn read_grid(path: &Path, options: &ReadOptions) -> Result<Grid, ImportError> {
    let input = InputFile::read(path)?;
    let grid = formats::read_grid(input.source(), options)?;
    GRID_SIDE
        .check(grid.size().longer_side())
        .map_err(|over| ImportError::TooLarge(input.name, over))?;
    Ok(grid)
}

fn new_puzzle(grid: Grid, words: Vec<Entry>, spelling: &Spelling) -> Puzzle {
    Puzzle { language: spelling.language.clone(), ..Puzzle::new(grid, words) }
}

fn add_row(
    grid: &mut GridBuilder,
    line: &str,
    width: usize,
    spelling: &Spelling,
) -> Result<(), String> {
    let row = formats::read_row(line, spelling).ok_or("a row has only letters and digits")?;
    if row.len() != width {
        let letters = text::counted(row.len(), "letter");
        return Err(format!("the row has {letters}, and needs {width}"));
    }
    grid.push_row(&row).map_err(|error| error.to_string())
}

fn add_word(puzzle: &mut Puzzle, line: &str, spelling: &Spelling) -> Result<(), String> {
    let entry = Entry::spelled(line, spelling).map_err(|error| error.to_string())?;
    let mut trial = new_puzzle(puzzle.grid.clone(), vec![entry], spelling);
    trial.solve();
    for word in trial.words {
        if word.places().is_empty() {
            return Err(format!("\"{}\" is not in the letter grid", word.entry));
        }
        if puzzle.words.iter().any(|listed| listed.entry.letters() == word.entry.letters()) {
            return Err(format!("\"{}\" is in the list already", word.entry));
        }
        puzzle.words.push(word);
    }
    Ok(())
}

/// One number for a square, or the rows and then the columns.
fn read_size(line: &str) -> Result<Size, String> {
    let (rows, cols) = line.split_once([' ', 'x', 'X', ',']).unwrap_or((line, line));
    Ok(Size::new(
        read_number(cols.trim_start_matches([' ', 'x', 'X']), GRID_SIDE)?,
        read_number(rows, GRID_SIDE)?,
    ))
}

fn read_number(text: &str, limit: Limit) -> Result<usize, String> {
    let Ok(number @ 1..) = text.parse::<usize>() else {
        return Err("the size is a whole number, 1 or more".into());
    };
    limit.check(number).map_err(|over| format!("the size is {over}"))?;
    Ok(number)
}
