//! `wordsearch generate`.

use std::path::Path;

use clap::Args;

use super::Context;
use super::batch::Batch;
use super::output::{Output, Writer};
use super::progress;
use super::recipe::{Reading, Recipe, WordSource};
use super::report::{self, Failure};
use crate::formats::{self, WordList};
use crate::generator::Generator;
use crate::limits::{PUZZLES_IN_A_BOOK, PUZZLES_STREAMED};
use crate::print::Bulk;
use crate::puzzle::Puzzle;
use crate::words::{Entry, Spelling};

/// Make puzzles: as text, as data, or as worksheets to print
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch generate --category animals
  wordsearch generate otter heron \"water vole\" --solution letters
  wordsearch generate --words spelling.txt --name-line -o week12.pdf
  wordsearch generate --words spelling.txt --puzzles 28 -o class-set.pdf
  wordsearch generate --words themes.xlsx --each-list -o book.pdf
  wordsearch generate --category colors,planets --shape star --puzzles 10 -o book.pdf
  wordsearch generate --category fruits --trails -o trails.pdf
  wordsearch generate --category animals --message \"Well done\" --format code")]
pub struct Generate {
    /// Your own words
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// How many puzzles to make; several categories or word files take turns [default: one each]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    puzzles: Option<u32>,
    /// Make a puzzle of each list in the file or folder, under its name
    #[arg(long, requires = "word_files")]
    each_list: bool,
    #[command(flatten)]
    recipe: Recipe,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    output: Output,
}

impl Generate {
    pub fn run(&self, context: &mut Context) -> Result<(), Failure> {
        let mut inputs = self.recipe.paths();
        inputs.push(context.categories_path());
        let (writer, mut destination) = self.output.open(inputs)?;
        let generators = self.generators(context)?;
        let count = self.puzzles.map_or(generators.len(), |count| count as usize);
        if count < generators.len() {
            let lists = generators.len();
            return Err(Failure::BadInput(format!(
                "{lists} lists of words need --puzzles {lists} or more"
            )));
        }
        let limit =
            if matches!(writer, Writer::Pages(_)) { PUZZLES_IN_A_BOOK } else { PUZZLES_STREAMED };
        limit.check(count).map_err(|over| Failure::BadInput(format!("--puzzles is {over}")))?;

        let batch = Batch { generators: &generators, seed: self.recipe.seed(), count };
        match writer {
            Writer::Stream(stream) => {
                let to_bytes = |puzzle, index| {
                    let mut bytes = Vec::with_capacity(4096);
                    stream.write(&puzzle, index, &mut bytes);
                    bytes
                };
                batch.run(to_bytes, |chunk| destination.put(&chunk.concat()))?;
            }
            Writer::Pages(medium) => {
                destination.put(&self.output.pages(&book(&batch)?, medium)?)?
            }
        }
        destination.finish()
    }

    fn generators(&self, context: &mut Context) -> Result<Vec<Generator>, Failure> {
        if let Some(file) =
            self.words.iter().find(|word| word.contains(['.', '/']) && Path::new(word).is_file())
        {
            return Err(Failure::BadInput(format!(
                "{file} is a file; to use the words in it, give --words {file}"
            )));
        }
        let mut reading = self.reading.options();
        reading.lists.is_each = self.each_list;
        let mut sources = report::noted(self.recipe.sources(&reading, context)?);
        let given = entries(&self.words, &reading.spelling);
        match sources.as_mut_slice() {
            [] if self.words.is_empty() => {
                return Err(Failure::bad_input(
                    "say which words: give them, or --words FILE, or --category ID",
                ));
            }
            _ if self.words.is_empty() => {}
            [] => sources.push(WordSource::List(WordList { title: None, entries: given })),
            [WordSource::List(list)] => list.entries.extend(given),
            _ => {
                return Err(Failure::bad_input(
                    "words as arguments go with one --words file at most; for several lists, repeat --category or --words",
                ));
            }
        }
        for source in &sources {
            match source {
                WordSource::Category(category) => {
                    self.output.note_missing_clues(&category.entries(&Spelling::default()))
                }
                WordSource::List(list) => self.output.note_missing_clues(&list.entries),
            }
        }
        let options = self.recipe.options(&self.reading)?;
        let _task = progress::start("Preparing the words");
        let generator = |source: &WordSource| match source {
            WordSource::Category(category) => Generator::from_category(category, &options),
            WordSource::List(list) => {
                Generator::new(&list.entries, &options.or_title(list.title.as_deref()))
            }
        };
        Ok(sources.iter().map(generator).collect::<Result<_, _>>()?)
    }
}

/// All the puzzles of a book. One that will be too large is refused as soon as that shows.
fn book(batch: &Batch) -> Result<Vec<Puzzle>, Failure> {
    let (mut puzzles, mut bulk) = (Vec::new(), Bulk::default());
    let too_large = |over| Failure::BadInput(format!("the book would be {over}; make it in parts"));
    let add = |chunk: Vec<Puzzle>| {
        for puzzle in chunk {
            bulk += Bulk::of(&puzzle);
            puzzles.push(puzzle);
            let is_fair_sample = puzzles.len() % batch.generators.len() == 0;
            let expected = if is_fair_sample { bulk.scaled_to(batch.count) } else { bulk };
            expected.check_book().map_err(too_large)?;
        }
        Ok(())
    };
    batch.run(|puzzle, _| puzzle, add)?;
    Ok(puzzles)
}

/// Each argument is a word or a phrase, or several split by commas.
fn entries(arguments: &[String], spelling: &Spelling) -> Vec<Entry> {
    let parts = arguments.iter().flat_map(|argument| argument.split([',', ';', '\n']));
    report::noted(formats::read_entries(parts.filter(|part| !part.trim().is_empty()), spelling))
}
