//! The options that say how to write puzzles, and the writing itself.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::destination::Destination;
use super::progress;
use super::report::{self, Failure};
use crate::content::{Listing, Presentation};
use crate::formats::{self, Solution, TextOptions};
use crate::game::TimeLimit;
use crate::print::{Book, Medium, Paper, PrintError, Purpose, SheetOptions};
use crate::puzzle::Puzzle;
use crate::store::files::{self, InputFile};
use crate::store::sheets::{self, Rendered};
use crate::words::Language;
use crate::worksheet::{JobError, SheetFormat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
    Csv,
    Code,
    Svg,
    Pdf,
    Png,
    #[value(alias = "htm")]
    Html,
}

/// A format that can be written a puzzle at a time.
pub enum Stream {
    Text(TextOptions),
    Json,
    Csv,
    Code,
}

impl Stream {
    /// What a puzzle adds to the output, which has `index` others before it.
    pub fn bytes(&self, puzzle: &Puzzle, index: usize) -> Vec<u8> {
        let mut out = Vec::with_capacity(4096);
        if index > 0 && matches!(self, Self::Text(_) | Self::Csv) {
            out.push(b'\n');
        }
        match self {
            Self::Text(options) => formats::write_text(puzzle, options, &mut out),
            Self::Json => formats::write_json(puzzle, &mut out),
            Self::Csv => formats::write_csv(puzzle, &mut out),
            Self::Code => out.extend(formats::to_code(puzzle).bytes().chain([b'\n'])),
        }
        out
    }
}

pub enum OutputKind {
    Stream(Stream),
    /// Pages are laid out once all the puzzles are known.
    Pages(SheetFormat),
}

#[derive(Args)]
#[command(about = None, long_about = None, next_help_heading = "Output")]
pub struct Output {
    /// Write to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format [default: text]
    #[arg(short, long)]
    format: Option<Format>,
    /// How to show the answers [default: outline for pages, none for text]
    #[arg(long)]
    solution: Option<Solution>,
    /// The same as --solution outline
    #[arg(long, alias = "answer-key", conflicts_with = "solution")]
    answers: bool,
    /// List the clues in place of the words
    #[arg(long)]
    clues: bool,
    /// List the clues, and apart from them the words to choose from
    #[arg(long)]
    word_bank: bool,
    /// List each word with its clue, as "chat – cat"
    #[arg(long, conflicts_with_all = ["clues", "word_bank"])]
    translations: bool,
    /// List no words: the pupil gets a line to write each on, with its length
    #[arg(long, conflicts_with = "translations")]
    no_list: bool,
    /// The language of the instructions and headings [default: that of the words]
    #[arg(long, value_name = "TAG")]
    instructions_language: Option<Language>,
    /// Replace the instructions; "" leaves them out
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// Use small letters, for young readers
    #[arg(long, alias = "lowercase")]
    lower_case: bool,
    /// Keep the list in its own order, and do not sort it
    #[arg(long)]
    keep_order: bool,
    /// Add a line for the name and the date
    #[arg(long)]
    name_line: bool,
    /// Use large, heavy type
    #[arg(long)]
    large_print: bool,
    /// The paper; WxH is in mm, or ends in cm or in [default: the locale's]
    #[arg(long, value_name = "a4|letter|WxH")]
    paper: Option<Paper>,
    /// A TrueType or OpenType font to print with
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Draw only the grid, on no background, with its solution in a file beside it
    #[arg(long, conflicts_with = "book")]
    grid_only: bool,
    /// Lay out a book for print on demand, with a title page, contents and mirrored margins
    #[arg(long)]
    pub book: bool,
    /// The name on the book's title page
    #[arg(long, value_name = "NAME", requires = "book")]
    author: Option<String>,
    /// How many solutions share a page [default: up to 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=16))]
    solutions_per_page: Option<u8>,
    /// A countdown for the web page [default: off, and the clock counts up]
    #[arg(long, value_name = "SECS|M:SS|off")]
    time: Option<TimeLimit>,
}

impl Output {
    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !files::is_standard_stream(path))
    }

    pub fn listing(&self) -> Listing {
        if self.word_bank {
            Listing::CluesAndBank
        } else if self.clues {
            Listing::Clues
        } else if self.translations {
            Listing::Pairs
        } else {
            Listing::Words
        }
    }

    fn presentation(&self) -> Presentation {
        Presentation {
            listing: self.listing(),
            hides_words: self.no_list,
            language: self.instructions_language.clone(),
            lower_case: self.lower_case,
            own_order: self.keep_order,
            instructions: self.instructions.clone(),
            ..Presentation::default()
        }
    }

    /// Settles the format and opens the file, before any work is spent. `inputs` are the other
    /// files that the command reads.
    pub fn open(&self, mut inputs: Vec<PathBuf>) -> Result<(OutputKind, Destination), Failure> {
        let writer = self.writer()?;
        if (self.book || self.grid_only)
            && matches!(writer, OutputKind::Stream(_) | OutputKind::Pages(SheetFormat::Web { .. }))
        {
            let (flag, file) = if self.book { ("--book", "pdf") } else { ("--grid-only", "png") };
            return Err(Failure::BadInput(format!(
                "{flag} is for printed pages; give -o FILE.{file}"
            )));
        }
        inputs.extend(self.font.clone());
        let mut destination = Destination::open(self.file(), &inputs)?;
        if let OutputKind::Pages(SheetFormat::Print(medium @ (Medium::Pdf | Medium::Png))) = writer
            && destination.is_screen()
        {
            let (kind, file) = if medium == Medium::Pdf { ("PDF", "pdf") } else { ("PNG", "png") };
            return Err(Failure::BadInput(format!(
                "a {kind} cannot be shown in a terminal; give -o FILE.{file}"
            )));
        }
        let extension = self.file().and_then(Path::extension).unwrap_or_default();
        if matches!(writer, OutputKind::Stream(Stream::Csv))
            && extension.eq_ignore_ascii_case("csv")
        {
            // Without this mark, Excel takes the file for a legacy encoding.
            destination.put("\u{FEFF}".as_bytes())?;
        }
        Ok((writer, destination))
    }

    fn format(&self) -> Result<Format, Failure> {
        if let Some(format) = self.format {
            return Ok(format);
        }
        let Some(extension) = self.file().and_then(Path::extension) else {
            return Ok(Format::Text);
        };
        let extension = extension.to_string_lossy();
        let tip = "use .pdf, .html, .png, .svg, .txt, .csv or .json, or give --format";
        Format::from_str(&extension, true)
            .map_err(|_| Failure::BadInput(format!(".{extension} is no format of ours; {tip}")))
    }

    fn writer(&self) -> Result<OutputKind, Failure> {
        let format = self.format()?;
        if self.time.is_some() && format != Format::Html {
            return Err(Failure::bad_input("only the web page has a clock; give -o FILE.html"));
        }
        let pages = |medium| Ok(OutputKind::Pages(SheetFormat::Print(medium)));
        let countdown = self.time.and_then(TimeLimit::duration);
        match format {
            Format::Text => Ok(OutputKind::Stream(Stream::Text(self.text_options()))),
            Format::Json => Ok(OutputKind::Stream(Stream::Json)),
            Format::Csv => Ok(OutputKind::Stream(Stream::Csv)),
            Format::Code => Ok(OutputKind::Stream(Stream::Code)),
            Format::Svg => pages(Medium::Svg),
            Format::Pdf if !cfg!(feature = "pdf") => Err(Failure::impossible(PrintError::NoPdf)),
            Format::Pdf => pages(Medium::Pdf),
            Format::Png => pages(Medium::Png),
            Format::Html => Ok(OutputKind::Pages(SheetFormat::Web { countdown })),
        }
    }

    fn text_options(&self) -> TextOptions {
        let usual = if self.answers { Solution::Outline } else { Solution::None };
        TextOptions { solution: self.solution.unwrap_or(usual), presentation: self.presentation() }
    }

    /// `title` is what `--title` gave.
    pub fn sheet_options(&self, title: Option<&str>) -> SheetOptions {
        let no_general_title = title.is_some_and(|title| title.trim().is_empty());
        let purpose = if self.book {
            let title = title.unwrap_or_default().to_owned();
            Purpose::Book(Book { title, author: self.author.clone().unwrap_or_default() })
        } else if self.grid_only {
            Purpose::GridOnly
        } else {
            Purpose::Sheets
        };
        SheetOptions {
            purpose,
            solutions_per_page: self.solutions_per_page.map(usize::from),
            paper: self.paper.unwrap_or_else(sheets::usual_paper),
            solution: self.solution.unwrap_or(Solution::Outline),
            name_line: self.name_line,
            large_print: self.large_print,
            presentation: Presentation { no_general_title, ..self.presentation() },
        }
    }

    pub fn write_pages(
        &self,
        puzzles: &[Puzzle],
        options: &SheetOptions,
        format: SheetFormat,
        destination: &mut Destination,
    ) -> Result<(), Failure> {
        let font =
            self.font.as_deref().map(InputFile::read).transpose().map_err(Failure::bad_input)?;
        let font = font.map(|font| font.bytes);
        let task = progress::start("Laying out the pages");
        let files = Rendered::new(puzzles, options, format, font, &|it| task.observe(it));
        drop(task);
        let mut files = files.map_err(|error| match (&self.font, &error) {
            (Some(font), JobError::Print(PrintError::NotAFont)) => {
                Failure::BadInput(format!("{}: {error}", files::name(font)))
            }
            _ => error.into(),
        })?;
        report::notes(&files.printed.notes);
        destination.put_all(&mut files)
    }
}
