//! From a file to a puzzle or its lists: opens it, and hands it to the reader that suits it.

use super::container::{self, Contents};
use super::list::{self, Collection, UnknownList, WordList};
use super::{Fault, Notes, ReadError, ReadOptions, Section, Setup, Source, WordsAre};
use super::{document, encoding, forms, grid, json, page, text};
use crate::formats::code;
use crate::notes::Noted;
use crate::puzzle::{Grid, Layout, Puzzle, Word};
use crate::words::{Entry, Language, Spelling};

/// The text of a file in any common encoding, with `\n` for line ends and no escape sequences.
/// Tabs, spaces and line numbers are kept. `language` helps to tell legacy encodings apart.
pub fn decode(source: Source, language: &Language) -> Result<String, ReadError> {
    encoding::text(source.bytes, language, &mut Notes::default())
        .map_err(|fault| fault.in_file(source.name))
}

/// An unsolved puzzle. A `words` file replaces any words that come with the grid.
pub fn read_puzzle(
    grid: Source,
    words: Option<Source>,
    options: &ReadOptions,
) -> Result<Noted<Puzzle>, ReadError> {
    let listed = if words.is_some() { WordsAre::Elsewhere } else { WordsAre::InThisFile };
    let read = load(grid, &options.spelling, |file, notes| puzzle(file, listed, options, notes))?;
    let Some(words) = words else { return Ok(read) };
    let Noted { value: bare, mut notes } = read;
    let spelling = Spelling { language: bare.language.clone(), ..options.spelling };
    let options = &ReadOptions { spelling, ..options.clone() };
    let list = one_list(words, options.setup(Some(&bare.grid)))?;
    let (entries, mut folding) = (list.value.entries, Notes::default());
    let folded = grid::fold::folded(bare.grid, &entries, &options.spelling, &mut folding);
    let folded = folded.map_err(|fault| fault.in_file(grid.name))?;
    notes.extend(folding.in_file(grid.name).into_iter().chain(list.notes));
    let words = entries.into_iter().map(|entry| Word::new(entry, None)).collect();
    // The tiles went with the words, and solving finds them again if these are the same.
    let layout = if bare.layout == Layout::Cascade { Layout::Straight } else { bare.layout };
    let value = Puzzle { layout, grid: folded, words, secret: None, message: None, ..bare };
    Ok(Noted { value, notes })
}

/// The grid of a file whose words will come from another.
pub fn read_grid(source: Source, options: &ReadOptions) -> Result<Grid, ReadError> {
    let read = |file, notes: &mut Notes| puzzle(file, WordsAre::Elsewhere, options, notes);
    Ok(load(source, &options.spelling, read)?.value.grid)
}

/// The lists of a file as one, or those of them that the options name.
pub fn read_list(source: Source, options: &ReadOptions) -> Result<Noted<WordList>, ReadError> {
    one_list(source, options.setup(None))
}

/// All the lists of a file, for the user to choose from.
pub fn read_lists(source: Source, options: &ReadOptions) -> Result<Noted<Collection>, ReadError> {
    load(source, &options.spelling, |file, notes| lists(file, options.setup(None), notes))
}

/// The words or phrases in one of a command's arguments.
pub fn split_words(argument: &str) -> impl Iterator<Item = &str> {
    argument.lines().flat_map(forms::between_commas).filter(|word| !word.trim().is_empty())
}

/// Words that were given one by one, such as a command's arguments.
pub fn read_entries<'a>(
    texts: impl IntoIterator<Item = &'a str>,
    spelling: &Spelling,
) -> Noted<Vec<Entry>> {
    let (mut entries, mut notes) = (Vec::new(), Notes::default());
    for text in texts {
        match list::entry_as_given(text, spelling) {
            Ok(entry) => entries.push(entry),
            Err(error) => notes.unusable(|| 0, &error),
        }
    }
    list::note_merged(entries.iter().map(|entry| (0, entry)), &mut notes);
    Noted { value: entries, notes: notes.without_lines() }
}

fn load<T>(
    source: Source,
    spelling: &Spelling,
    read: impl FnOnce(Contents, &mut Notes) -> Result<T, Fault>,
) -> Result<Noted<T>, ReadError> {
    let mut notes = Notes::default();
    let file = container::open(source, &spelling.language, &mut notes);
    match file.and_then(|file| read(file, &mut notes)) {
        Ok(value) => Ok(Noted { value, notes: notes.in_file(source.name) }),
        Err(fault) => Err(notes.locate(fault).in_file(source.name)),
    }
}

fn puzzle(
    file: Contents,
    words: WordsAre,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Puzzle, Fault> {
    let mut puzzle = match file {
        Contents::Json(text) => json::puzzle(&text, &options.spelling, notes)?,
        Contents::Text(text) | Contents::Markdown(text, _) if code::is_code(&text) => {
            if code::count_codes(&text) > 1 {
                notes.more_puzzles();
            }
            code::from_code(&text).map_err(Fault::new)?
        }
        Contents::Text(text) | Contents::Yaml(text) => page::puzzle(&text, words, options, notes)?,
        // Rows of letters are no Markdown, so they are read as they were typed, if all is shown.
        Contents::Markdown(text, document) if !notes.has_hidden => {
            page::within(&text, &document, words, options, notes)?
        }
        Contents::Markdown(_, document) | Contents::Parsed(document) => {
            notes.trace_lines_to(document.origins.clone());
            page::within(&document::text(&document.rows)?, &document, words, options, notes)?
        }
    };
    if puzzle.language.is_unstated() {
        puzzle.language = options.spelling.language.clone();
    }
    Ok(puzzle)
}

fn one_list(source: Source, setup: Setup) -> Result<Noted<WordList>, ReadError> {
    load(source, setup.spelling, |file, notes| {
        let mut lists = lists(file, setup, notes)?;
        UnknownList::check(setup.lists, std::slice::from_ref(&lists)).map_err(Fault::new)?;
        if let Some(advice) = lists.choose(&setup.lists.names) {
            notes.suggest(None, advice);
        }
        Ok(lists.together())
    })
}

fn lists(file: Contents, setup: Setup, notes: &mut Notes) -> Result<Collection, Fault> {
    let rows = match file {
        Contents::Text(text)
            if setup.lookup.is_none()
                && let Some(puzzle) = page::whole(&text, setup.spelling) =>
        {
            notes.about_file("it is a puzzle; its words are read, and not its grid");
            return filled(Collection::of_puzzle(&puzzle), notes);
        }
        Contents::Text(text) => text::rows(Section::whole(&text), setup)?,
        Contents::Yaml(text) => {
            text::yaml::check_flat(&text)?;
            text::rows(Section::whole(&text), setup)?
        }
        Contents::Json(text) if json::has_grid(&text) => {
            let puzzle = json::puzzle(&text, setup.spelling, notes)?;
            return filled(Collection::of_puzzle(&puzzle), notes);
        }
        Contents::Json(text) => text::split_lines(json::rows(&text, notes)?, setup)?,
        Contents::Markdown(_, document) | Contents::Parsed(document) => {
            notes.trace_lines_to(document.origins);
            text::split_lines(document.rows, setup)?
        }
    };
    filled(list::choose(&rows, setup, notes)?, notes)
}

fn filled(lists: Collection, notes: &Notes) -> Result<Collection, Fault> {
    if lists.is_empty() { Err(notes.no_words()) } else { Ok(lists) }
}
