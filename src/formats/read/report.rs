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

impl ReadError {
    /// Whether a file that was given as a puzzle has no grid, and so may do as a word list.
    pub(crate) fn is_word_list(&self) -> bool {
        self.fault.is_word_list
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, fault: Fault { line, cause, .. } } = self;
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
    is_word_list: bool,
}

impl Fault {
    pub fn new(cause: impl Display) -> Self {
        Self { line: None, cause: text::clean(&cause.to_string()), is_word_list: false }
    }

    pub fn at(line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub fn no_grid() -> Self {
        let cause = "there is no grid of letters; to make a puzzle from a word list, use --words";
        Self { is_word_list: true, ..Self::new(cause) }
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
const NAMED_ENTRIES: usize = 200;

/// The entries that were left out for one reason, which make one note.
struct LeftOut {
    reason: String,
    first_line: usize,
    names: Vec<String>,
    count: usize,
}

impl LeftOut {
    fn first(&self) -> Fault {
        let name = self.names.first().map_or("", String::as_str);
        Fault::at(self.first_line, format_args!("{name} {}; left out", self.reason))
    }

    fn note(&self) -> Fault {
        let Self { reason, names, count, .. } = self;
        let more = match count - names.len() {
            _ if *count == 1 => return self.first(),
            0 => String::new(),
            more => format!(" and {} more", Thousands(more)),
        };
        let (count, names) = (Thousands(*count), names.join(", "));
        Fault::new(format_args!("{count} entries left out, as each {reason}: {names}{more}"))
    }
}

#[derive(Default)]
pub struct Notes {
    remarks: Vec<Fault>,
    left_out: Vec<LeftOut>,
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

    pub fn title(&mut self, line: usize, title: &str) {
        let advice = "if it is a word, move it down the list";
        self.remark(line, format_args!("{} is taken for a title; {advice}", quoted(title)));
    }

    /// `line` is called only for the first entry with each fault, since it may take a search.
    pub fn unusable(&mut self, line: impl FnOnce() -> usize, error: &EntryError) {
        self.leave_out(line, error.quoted(), &error.reason());
    }

    /// `reason` follows the name in a sentence: "has no letters".
    pub fn leave_out(&mut self, line: impl FnOnce() -> usize, name: String, reason: &str) {
        let Some(group) = self.left_out.iter_mut().find(|group| group.reason == reason) else {
            let (reason, names) = (reason.to_owned(), vec![name]);
            return self.left_out.push(LeftOut { reason, first_line: line(), names, count: 1 });
        };
        group.count += 1;
        if group.names.len() < NAMED_ENTRIES {
            group.names.push(name);
        }
    }

    pub fn append(&mut self, other: Self) {
        self.remarks.extend(other.remarks);
        self.left_out.extend(other.left_out);
    }

    /// The error for a list of which nothing is left.
    pub fn no_words(&self) -> Fault {
        match self.left_out.first().map(LeftOut::first) {
            Some(first) => Fault {
                cause: format!("{}, and the list has no usable word", first.cause),
                ..first
            },
            None => Fault::new("there are no words; list them one a line"),
        }
    }

    pub fn in_file(self, name: &str) -> Vec<String> {
        let notes = self.remarks.into_iter().chain(self.left_out.iter().map(LeftOut::note));
        notes.map(|note| note.in_file(name).to_string()).collect()
    }
}
