//! `wordsearch solve`.

use std::io::{self, IsTerminal, Write};

use clap::Args;
use crossterm::style::{Color, Stylize};
use rayon::prelude::*;

use super::reading::{PuzzleFiles, ReadingArgs};
use super::report::{self, Failure};
use super::values::TextOrJson;
use crate::formats::{self, Diagram, NumberedTiles};
use crate::limits::Thousands;
use crate::puzzle::{Position, Puzzle, Trail, Word};
use crate::store::{files, imports::ImportError};
use crate::tui::Depth;
use crate::words::text;

/// Find every place of every word in a grid
#[derive(Args)]
#[command(after_help = "\
A place is a row, a column and a keypad direction: R4 C0 D9 runs up and right from row 4, column 0.
A word that bends has a digit for each step: R4 C0 D962. That search lists 100 trails for a word,
and gives up after 300 million steps. On a Cascade board, each place is where the word lies once
those before it have been found.

Examples:
  wordsearch solve puzzle.txt
  wordsearch solve grid.txt words.txt --format json
  wordsearch solve grid.txt words.txt --trails")]
pub struct SolveArgs {
    #[command(flatten)]
    files: PuzzleFiles,
    /// The format
    #[arg(short, long, default_value = "text")]
    format: TextOrJson,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl SolveArgs {
    pub fn run(&self) -> Result<(), Failure> {
        let puzzle = self.files.solved(&self.reading)?;
        if puzzle.words().is_empty() {
            report::note(&ImportError::NoWords(files::name(&self.files.file)).to_string());
        }
        report::to_stdout(|out| match self.format {
            TextOrJson::Json => formats::stream_json(&puzzle, out),
            TextOrJson::Text if puzzle.is_trails() && puzzle.is_tiled() => {
                writeln!(out, "{}", Diagram { puzzle: &puzzle, lower_case: false })?;
                write_places(&puzzle, out)
            }
            TextOrJson::Text if puzzle.is_cascade() => write_steps(&puzzle, out),
            TextOrJson::Text => {
                write_grid(&puzzle, shows_colour(), out)?;
                write_places(&puzzle, out)
            }
        })
    }
}

fn shows_colour() -> bool {
    io::stdout().is_terminal() && Depth::of(|name| std::env::var(name).ok()) != Depth::None
}

/// Backgrounds for words, all light enough for black letters. The terminal's own palette has only
/// three that are sure to be, and those come first.
const WORD_COLOURS: [u8; 18] =
    [2, 3, 6, 212, 111, 215, 183, 151, 210, 159, 229, 147, 180, 218, 149, 109, 176, 250];

/// Unlike the terminal's own black, no theme changes it.
const BLACK: Color = Color::AnsiValue(16);

/// The grid with its words in colour, or without colour, in brackets.
fn write_grid(puzzle: &Puzzle, in_colour: bool, out: &mut impl Write) -> io::Result<()> {
    let (grid, size) = (puzzle.grid(), puzzle.grid().size());
    let mut colours = vec![None; size.area()];
    let found = puzzle.all_words().filter(|word| !word.is_absent());
    for (word, &colour) in found.zip(WORD_COLOURS.iter().cycle()) {
        let straight = word.places().iter().flat_map(|place| place.positions());
        for at in straight.chain(word.trails.iter().flat_map(Trail::cells).copied()) {
            colours[size.index(at)] = Some(colour);
        }
    }
    let digits = |count: usize| (count - 1).to_string().len();
    let (margin, width) =
        (digits(size.height), grid.letter_width().max(digits(size.width).saturating_sub(1)));
    write!(out, "{:margin$}", "")?;
    (0..size.width).try_for_each(|col| write!(out, " {col:>0$}", width + 1))?;
    for row in 0..size.height {
        write!(out, "\n{row:>margin$} ")?;
        for at in (0..size.width).map(|col| Position::new(row, col)) {
            let (letter, columns) =
                grid.letter(at).map_or((".", 1), |it| (it.as_str(), it.width()));
            // Bytes are written as they are, since `write!` is slow for millions of cells.
            (columns..width).try_for_each(|_| out.write_all(b" "))?;
            let mut put =
                |parts: [&str; 3]| parts.iter().try_for_each(|it| out.write_all(it.as_bytes()));
            match colours[size.index(at)] {
                None => put([" ", letter, " "])?,
                Some(_) if !in_colour => put(["[", letter, "]"])?,
                Some(colour) => {
                    let cell = format!(" {letter} ").with(BLACK).on(Color::AnsiValue(colour));
                    write!(out, "{cell}")?;
                }
            }
        }
    }
    writeln!(out, "\n")
}

fn write_steps(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let steps = puzzle.steps();
    writeln!(out, "{}", NumberedTiles { puzzle, lower_case: false })?;
    for (turn, (word, place)) in (1..).zip(&steps) {
        writeln!(out, "{turn}. {}: {place}", puzzle.name_of(word))?;
    }
    for word in puzzle.words().iter().filter(|&word| steps.iter().all(|step| step.0 != word)) {
        writeln!(out, "{}: still buried", puzzle.name_of(word))?;
    }
    writeln!(out, "\nFound {} of {}.", steps.len(), text::counted(puzzle.words().len(), "word"))
}

fn write_places(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let (found, absent): (Vec<&Word>, _) = puzzle.all_words().partition(|word| !word.is_absent());
    let name = |word: &Word| puzzle.name_of(word);
    let line = |word: &&Word| {
        let mut line = name(word);
        for (index, place) in word.places().iter().enumerate() {
            line += if index == 0 { ": " } else { ", " };
            _ = place.write(&mut line);
        }
        for (index, trail) in word.trails.iter().enumerate() {
            line += if index == 0 { ": " } else { ", " };
            line += &trail.to_string();
        }
        match word.more_places {
            0 => line + "\n",
            _ if puzzle.is_trails() => line + " and more\n",
            more => format!("{line} and {} more\n", Thousands(more)),
        }
    };
    // A dictionary can have millions of places, which take as long to write as to find.
    for words in found.chunks(256) {
        let lines: Vec<String> = words.par_iter().map(line).collect();
        lines.iter().try_for_each(|line| out.write_all(line.as_bytes()))?;
    }
    // With a dictionary for a list, nearly every word is absent, and nobody wants them named.
    if absent.len() <= 200 {
        absent.iter().try_for_each(|word| writeln!(out, "{}: not found", name(word)))?;
    }
    let all = text::counted(found.len() + absent.len(), "word");
    writeln!(out, "\nFound {} of {all}.", found.len())
}
