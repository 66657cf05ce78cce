//! Word lists from the user's files and folders, and the choice among them.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{self, FileError, InputFile};
use super::imports::ImportError;
use crate::formats::{self, Collection, ReadOptions, UnknownList, WordList};
use crate::limits::{self, OverLimit};
use crate::notes::{Note, Noted};
use crate::words::{Entry, text};

/// What a folder of lists may also hold: worksheets made from them, and their drafts.
const NOT_LISTS: [&str; 7] = ["pdf", "svg", "png", "jpg", "partial", "ini", "db"];

/// A list for each puzzle: one for each path, unless the options ask for each list apart.
pub fn chosen(
    paths: &[PathBuf],
    options: &ReadOptions,
) -> Result<Noted<Vec<WordList>>, ImportError> {
    let choice = &options.lists;
    let (mut read, mut notes, mut total) = (Vec::new(), Vec::new(), Total::default());
    for path in paths {
        let loaded = within(path, options, &mut total)?;
        if choice.names.is_empty() || loaded.value.has_any(&choice.names) {
            notes.extend(loaded.notes);
        }
        read.push(loaded.value);
    }
    UnknownList::check(choice, &read)?;

    let mut chosen = Vec::new();
    for (path, mut lists) in paths.iter().zip(read) {
        let advice = lists.choose(&choice.names).filter(|_| !choice.is_each);
        let summary = lists.summary().filter(|_| !path.is_dir() && !lists.is_empty());
        notes.extend(summary.into_iter().chain(advice).map(|it| it.about(files::name(path))));
        if choice.is_each {
            chosen.extend(lists.each());
        } else if !lists.is_empty() {
            chosen.push(lists.together());
        }
    }
    Ok(Noted { value: chosen, notes })
}

/// All the lists of a file, or of the files in a folder.
pub fn all(path: &Path, options: &ReadOptions) -> Result<Noted<Collection>, ImportError> {
    within(path, options, &mut Total::default())
}

/// The files that reading a path opens.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    in_folder(path).unwrap_or_else(|_| vec![path.to_owned()])
}

fn within(
    path: &Path,
    options: &ReadOptions,
    total: &mut Total,
) -> Result<Noted<Collection>, ImportError> {
    let too_large = |over| ImportError::TooManyWords(files::name(path), over);
    let mut read = |file: &Path| {
        let input = InputFile::read(file)?;
        let loaded = formats::read_lists(input.source(), options)?;
        total.add(&loaded.value).map_err(too_large)?;
        Ok(loaded)
    };
    if !path.is_dir() {
        return read(path);
    }
    let (mut lists, mut notes, mut first_error) = (Vec::new(), Vec::new(), None);
    for file in in_folder(path).map_err(|error| FileError::reading(path, error))? {
        match read(&file) {
            Ok(loaded) => {
                let name = file.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
                let (file, names) = ((text::clean(&name), loaded.value), &options.lists.names);
                if names.is_empty() || Collection::of_files("", [file.clone()]).has_any(names) {
                    notes.extend(loaded.notes);
                }
                lists.push(file);
            }
            Err(error @ ImportError::TooManyWords(..)) => return Err(error),
            Err(error) => {
                notes.push(Note::new(format_args!(
                    "{} (this file is passed over)",
                    error.note().text
                )));
                first_error.get_or_insert(error);
            }
        }
    }
    if lists.is_empty() {
        return Err(first_error.unwrap_or_else(|| ImportError::NoLists(files::name(path))));
    }
    let folder = path.canonicalize().map(|path| files::brief(&path)).unwrap_or_default();
    Ok(Noted { value: Collection::of_files(&folder, lists), notes })
}

/// The files of a folder as a person would sort them, without the hidden ones.
fn in_folder(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let is_list = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        // Word keeps a lock beside an open document, whose name starts with a tilde.
        !files::brief(path).starts_with(['.', '~'])
            && !NOT_LISTS.iter().any(|other| extension == *other)
            && path.is_file()
    };
    let entries = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = entries.filter(is_list).collect();
    paths.sort_by_cached_key(|path| (with_padded_numbers(&files::brief(path)), path.clone()));
    Ok(paths)
}

/// A key by which "week 2" comes before "Week 10".
fn with_padded_numbers(name: &str) -> String {
    let chars: Vec<_> =
        name.to_lowercase().chars().filter(|c| !matches!(c, ' ' | '_' | '-')).collect();
    let runs =
        chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| {
        if run.starts_with(|c: char| c.is_ascii_digit()) { format!("{run:0>20}") } else { run }
    })
    .collect()
}

/// What has been read so far. Many lists together have the limits of one.
#[derive(Default)]
struct Total {
    words: usize,
    letters: usize,
    bytes: usize,
}

impl Total {
    fn add(&mut self, lists: &Collection) -> Result<(), OverLimit> {
        let bytes = |entry: &Entry| entry.text().len() + entry.clue().map_or(0, str::len);
        self.words += lists.entries().count();
        self.letters += lists.entries().map(Entry::len).sum::<usize>();
        self.bytes += lists.entries().map(bytes).sum::<usize>();
        limits::WORDS_TO_SEARCH.check(self.words)?;
        limits::LIST_LETTERS.check(self.letters)?;
        limits::LIST_BYTES.check(self.bytes)
    }
}
