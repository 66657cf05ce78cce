//! What the readers tell the user: errors, which stop the reading, and notes, which do not.

use std::fmt::{self, Display};

use crate::limits::{OverLimit, Thousands};
use crate::words::{EntryError, text};

/// Why a puzzle or a word list cannot be read.
///
/// It is shown as the file's name, the line if one is to blame, the cause, and what to try:
/// `zoo.txt, line 4: the row has 9 cells, but the others have 10; …`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    name: String,
    fault: Fault,
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, fault: Fault { line, cause } } = self;
        match line {
            Some(line) => write!(f, "{name}, line {line}: {cause}"),
            None => write!(f, "{name}: {cause}"),
        }
    }
}

impl std::error::Error for ReadError {}

/// Something wrong in a file whose name the finder does not know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    line: Option<usize>,
    cause: String,
}

impl Fault {
    pub fn new(cause: impl Display) -> Self {
        Self { line: None, cause: text::clean(&cause.to_string()) }
    }

    pub fn at(line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub fn in_file(self, name: &str) -> ReadError {
        ReadError { name: text::clean(name), fault: self }
    }
}

impl From<OverLimit> for Fault {
    fn from(limit: OverLimit) -> Self {
        Self::new(format_args!("the file is {limit}"))
    }
}

/// A piece of a file, cut short and quoted for a message.
pub fn quoted(piece: &str) -> String {
    format!("\"{}\"", text::shorten(&text::clean(piece), 30))
}

/// A dictionary may have thousands of unusable entries, so past this many they are counted.
const NAMED_ENTRIES: usize = 100;

#[derive(Default)]
pub struct Notes {
    remarks: Vec<Fault>,
    unusable: Vec<Fault>,
    more_unusable: usize,
}

impl Notes {
    pub fn remark(&mut self, line: usize, remark: impl Display) {
        self.remarks.push(Fault::at(line, remark));
    }

    pub fn about_file(&mut self, remark: impl Display) {
        self.remarks.push(Fault::new(remark));
    }

    pub fn more_puzzles(&mut self) {
        self.about_file("there is more than one puzzle; only the first was read");
    }

    /// `line` is called only for an entry that will be named, since finding it may take a search.
    pub fn unusable(&mut self, line: impl FnOnce() -> usize, error: &EntryError) {
        if self.unusable.len() < NAMED_ENTRIES {
            self.unusable.push(Fault::at(line(), format_args!("{error}; left out")));
        } else {
            self.more_unusable += 1;
        }
    }

    pub fn append(&mut self, other: Self) {
        self.remarks.extend(other.remarks);
        self.unusable.extend(other.unusable);
        self.more_unusable += other.more_unusable;
    }

    /// The error for a list of which nothing is left.
    pub fn no_words(&self) -> Fault {
        match self.unusable.first() {
            Some(Fault { line, cause }) => {
                Fault { line: *line, cause: format!("{cause}, and the list has no usable word") }
            }
            None => Fault::new("there are no words; list them one a line"),
        }
    }

    pub fn in_file(self, name: &str) -> Vec<String> {
        let more = (self.more_unusable > 0)
            .then(|| Fault::new(format_args!("{} more left out", Thousands(self.more_unusable))));
        let notes = self.remarks.into_iter().chain(self.unusable).chain(more);
        notes.map(|note| note.in_file(name).to_string()).collect()
    }
}
