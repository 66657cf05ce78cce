//! `wordsearch generate`.

use std::path::Path;

use clap::Args;

use super::context::Context;
use super::output::{Output, OutputKind};
use super::progress;
use super::reading::ReadingArgs;
use super::recipe::Recipe;
use super::report::{self, Failure};
use crate::formats::{self, WordList};
use crate::limits::{PUZZLES_IN_A_BOOK, PUZZLES_STREAMED};
use crate::notes::Remedy;
use crate::words::{Entry, Spelling, text};
use crate::worksheet::{Job, Levels, WordSource};

const QUOTES: &str = "a title of several words needs quotes";

/// A word that ends in one of these is more likely to be the name of a list.
const LIST_ENDINGS: [&str; 6] = [".txt", ".csv", ".docx", ".xlsx", ".odt", ".ods"];

/// Make puzzles: as text, as data, or as worksheets to print
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch generate --category animals
  wordsearch generate otter heron \"water vole\" --solution letters
  wordsearch generate --words spelling.txt --name-line -o week12.pdf
  wordsearch generate --words spelling.txt --time 5:00 -o week12.html
  wordsearch generate --words spelling.txt --levels 8,14,6 -o class-set.pdf
  wordsearch generate --words themes.xlsx --each-list --book --title \"Golden Years\" -o book.pdf
  wordsearch generate --category colors,planets --shape star --puzzles 10 -o book.pdf
  wordsearch generate --category fruits --trails -o trails.pdf
  wordsearch generate --category animals --message \"Well done\" --format code")]
pub struct GenerateArgs {
    /// Your own words
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// How many puzzles to make; several categories or word files take turns [default: one each]
    #[arg(short, long, alias = "copies", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    puzzles: Option<u32>,
    /// Make a puzzle of each list in the file or folder, under its name
    #[arg(long, requires = "word_files")]
    each_list: bool,
    /// Name every word that is in more than one list, and not only the first few
    #[arg(long)]
    shared_words: bool,
    /// Make three versions of each puzzle; the lowest runs only across and down
    #[arg(long, group = "versions", conflicts_with = "difficulty")]
    all_levels: bool,
    /// Make so many of the lowest, the middle and the highest version
    #[arg(long, value_name = "N,N,N", group = "versions", conflicts_with_all = ["difficulty", "puzzles"])]
    levels: Option<Levels>,
    /// Give the lowest version only this many words, the shortest
    #[arg(long, value_name = "N", requires = "versions", value_parser = clap::value_parser!(u16).range(1..))]
    lowest_words: Option<u16>,
    /// Leave the article of "le chat" or "die Katze" out of the grid
    #[arg(long)]
    omit_articles: bool,
    #[command(flatten)]
    recipe: Recipe,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    output: Output,
}

impl GenerateArgs {
    pub fn run(&self, context: &mut Context) -> Result<(), Failure> {
        let mut inputs = self.recipe.paths();
        inputs.push(context.categories_path());
        let (writer, mut destination) = self.output.open(inputs)?;
        let job = self.job(context)?;
        let limit = if matches!(writer, OutputKind::Pages(_)) {
            PUZZLES_IN_A_BOOK
        } else {
            PUZZLES_STREAMED
        };
        let flag = if self.levels.is_some() { "--levels" } else { "--puzzles" };
        limit.check(job.total()).map_err(|over| Failure::BadInput(format!("{flag} is {over}")))?;
        let mut notes = job.notes();
        if self.shared_words
            && let Some(at) = notes.iter().position(|it| it.remedies == [Remedy::AllSharedWords])
        {
            notes.splice(at..=at, job.shared_word_notes());
        }
        report::notes(&notes);

        let task = progress::start("Making the puzzle");
        let on_stage = &|stage| task.observe(stage);
        match writer {
            OutputKind::Stream(stream) => {
                let to_bytes = |puzzle, index| stream.bytes(&puzzle, index);
                let put = |chunk: Vec<Vec<u8>>| destination.put(&chunk.concat());
                report::notes(&job.batch()?.run(on_stage, to_bytes, put)?);
            }
            OutputKind::Pages(format) => {
                let puzzles = report::noted(job.make(on_stage)?);
                self.output.write_pages(&puzzles, &job.pages, format, &mut destination)?;
            }
        }
        drop(task);
        destination.finish()
    }

    fn job(&self, context: &mut Context) -> Result<Job, Failure> {
        let sources = self.sources(context)?;
        let (lists, count) = (sources.len(), self.puzzles.map_or(sources.len(), |it| it as usize));
        if count < lists {
            return Err(Failure::BadInput(format!(
                "{lists} lists of words need --puzzles {lists} or more"
            )));
        }
        let options = self.recipe.options(&self.reading)?;
        let levels = self.levels.or(self.all_levels.then_some(Levels::ONE_OF_EACH));
        let lowest_words = self.lowest_words.map(usize::from);
        let job = Job {
            sources,
            options,
            levels: levels.map(|levels| Levels { lowest_words, ..levels }),
            omit_articles: self.omit_articles,
            count,
            seed: self.recipe.seed(),
            pages: self.output.sheet_options(self.recipe.title.as_deref()),
        };
        let mut job = job.with_book_rules(self.recipe.seed);
        job.pages.presentation.hides_words |= job.has_themes_to_guess();
        Ok(job)
    }

    /// Catches a file or a category that was given as a word.
    fn check_words(&self, context: &mut Context) -> Result<(), Failure> {
        let names_file = |word: &&String| word.contains(['.', '/']) && Path::new(word).is_file();
        if let Some(file) = self.words.iter().find(names_file) {
            return Err(Failure::BadInput(format!(
                "{file} is a file; to use the words in it, give --words {file}"
            )));
        }
        let [word] = &self.words[..] else { return Ok(()) };
        if LIST_ENDINGS.iter().any(|ending| word.to_lowercase().ends_with(ending)) {
            report::note(&format!("there is no file {word}, so it is hidden as a word"));
        } else if context.catalog().categories().iter().any(|category| category.id == *word) {
            report::note(&format!("{word} is hidden as a word; for the category, give -c {word}"));
        }
        Ok(())
    }

    fn sources(&self, context: &mut Context) -> Result<Vec<WordSource>, Failure> {
        self.check_words(context)?;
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
            [] => sources.push(WordSource::List(WordList::new(None, given))),
            [WordSource::List(list)] => {
                if self.recipe.title.is_some() {
                    let added = text::some_of(&given);
                    report::note(&format!("added to the list: {added}; {QUOTES}"));
                }
                list.entries.extend(given);
            }
            _ => {
                let words = text::some_of(&self.words);
                let tip = match self.recipe.title {
                    Some(_) => QUOTES,
                    None => "for several lists, repeat --category or --words",
                };
                return Err(Failure::BadInput(format!(
                    "words as arguments ({words}) go with one --words file at most; {tip}"
                )));
            }
        }
        Ok(sources)
    }
}

/// Each argument is a word or a phrase, or several split by commas.
fn entries(arguments: &[String], spelling: &Spelling) -> Vec<Entry> {
    let words = arguments.iter().flat_map(|argument| formats::split_words(argument));
    report::noted(formats::read_entries(words, spelling))
}
