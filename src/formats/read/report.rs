//! What the readers tell the user: errors, which stop the reading, and notes, which do not.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::limits::{OverLimit, Thousands};
use crate::notes::{Note, Remedy};
use crate::words::{EntryError, text};

/// Why a puzzle or a word list cannot be read.
///
/// It is shown as the file's name, the line if one is to blame, the cause, and what to try:
/// `zoo.txt, line 4: the row has 9 cells, but the others have 10; …`
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{note}")]
pub struct ReadError {
    pub(crate) note: Note,
}

/// Something wrong in a file whose name the finder does not know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    line: Option<usize>,
    note: Note,
}

impl Fault {
    pub fn new(cause: impl Display) -> Self {
        Self { line: None, note: Note::new(text::clean(&cause.to_string())) }
    }

    pub fn at(line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub fn no_grid() -> Self {
        Self { line: None, note: Note::new("there is no grid of letters").with(Remedy::AsWordList) }
    }

    pub fn in_file(self, name: &str) -> ReadError {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        ReadError { note: self.note.about(text::clean(name) + &line) }
    }
}

impl From<OverLimit> for Fault {
    fn from(limit: OverLimit) -> Self {
        Self::new(format_args!("the file is {limit}"))
    }
}

/// Refuses a kind of file that no reader takes.
pub fn refusal(kind: &str) -> Fault {
    Fault::new(format_args!("the file is {kind}, which cannot be read; save it as text or CSV"))
}

/// A piece of a file, cut short and quoted for a message.
pub fn quoted(piece: &str) -> String {
    format!("\"{}\"", text::shorten(&text::clean(super::prose::opening(piece)), 30))
}

/// A dictionary may have thousands of unusable entries, so past this many they are counted.
const NAMED_ENTRIES: usize = 10;
/// A workbook may have the same to say about every sheet.
const MOST_NOTES: usize = 12;

/// The entries with the same outcome, which make one note.
struct Group {
    outcome: Fate,
    first_line: usize,
    names: Vec<String>,
    count: usize,
}

#[derive(PartialEq)]
enum Fate {
    /// The reason follows the name in a sentence: "has no letters".
    LeftOut(String),
    /// They are kept, and this is said before their names.
    Kept(&'static str),
}

impl Group {
    fn note(&self) -> Fault {
        let names = match self.count - self.names.len() {
            0 => self.names.join(", "),
            more => format!("{} and {} more", self.names.join(", "), Thousands(more)),
        };
        let cause = match (&self.outcome, Thousands(self.count)) {
            (Fate::Kept(how), _) => format!("{how}: {names}"),
            (Fate::LeftOut(reason), Thousands(1)) => format!("{names} {reason}; left out"),
            (Fate::LeftOut(reason), count) => {
                format!("{count} entries left out, as each {reason}: {names}")
            }
        };
        Fault::at(self.first_line, cause)
    }
}

#[derive(Default)]
pub struct Notes {
    remarks: Vec<Fault>,
    groups: Vec<Group>,
    /// The line of the file for each line of its document, if they differ.
    origins: Vec<usize>,
    /// Whether something was left out for being hidden.
    pub has_hidden: bool,
    /// Lines of which nothing is said, in their order.
    pub muted: Vec<RangeInclusive<usize>>,
}

impl Notes {
    pub fn remark(&mut self, line: usize, remark: impl Display) {
        if !self.is_muted(line) {
            self.remarks.push(Fault::at(line, remark));
        }
    }

    fn is_muted(&self, line: usize) -> bool {
        let next = self.muted.partition_point(|lines| *lines.end() < line);
        self.muted.get(next).is_some_and(|lines| lines.contains(&line))
    }

    pub fn about_file(&mut self, remark: impl Display) {
        self.remarks.push(Fault::new(remark));
    }

    pub fn suggest(&mut self, line: Option<usize>, note: Note) {
        if !line.is_some_and(|line| self.is_muted(line)) {
            self.remarks.push(Fault { line, note });
        }
    }

    pub fn more_puzzles(&mut self) {
        self.about_file("there is more than one puzzle; only the first was read");
    }

    /// A remark that starts with a piece of the file, in quotes.
    pub fn about(&mut self, line: usize, piece: &str, remark: &str, remedy: Remedy) {
        self.suggest(
            Some(line),
            Note::new(format_args!("{} {remark}", quoted(piece))).with(remedy),
        );
    }

    pub fn heading(&mut self, line: usize, text: &str) {
        self.group(line, || quoted(text), "read as a heading, and not as a word");
    }

    /// `line` is called only for the first entry with each fault, since it may take a search.
    pub fn unusable(&mut self, line: impl FnOnce() -> usize, error: &EntryError) {
        self.add(Fate::LeftOut(error.reason()), line, || error.quoted());
    }

    pub fn leave_out(&mut self, line: usize, piece: &str, reason: &str) {
        self.add(Fate::LeftOut(reason.to_owned()), || line, || quoted(piece));
    }

    /// Names one of the entries that are kept, and of which the same is to be said.
    pub fn group(&mut self, line: usize, name: impl FnOnce() -> String, how: &'static str) {
        self.add(Fate::Kept(how), || line, name);
    }

    fn add(&mut self, outcome: Fate, line: impl FnOnce() -> usize, name: impl FnOnce() -> String) {
        let line = std::cell::LazyCell::new(line);
        if !self.muted.is_empty() && self.is_muted(*line) {
            return;
        }
        match self.groups.iter_mut().find(|group| group.outcome == outcome) {
            Some(group) => {
                group.count += 1;
                if group.names.len() < NAMED_ENTRIES {
                    group.names.push(name());
                }
            }
            None => {
                let (first_line, names) = (*line, vec![name()]);
                self.groups.push(Group { outcome, first_line, names, count: 1 });
            }
        }
    }

    pub fn append(&mut self, other: Self) {
        self.remarks.extend(other.remarks);
        self.groups.extend(other.groups);
    }

    /// The error for a list of which nothing is left.
    pub fn no_words(&self) -> Fault {
        match self.groups.first() {
            Some(Group { outcome: Fate::LeftOut(reason), first_line, names, .. }) => Fault::at(
                *first_line,
                format_args!("{} {reason}; left out, and the list has no usable word", names[0]),
            ),
            _ if self.has_hidden => {
                Fault::new("there are no words, and what is hidden is not read")
            }
            _ => Fault::new("there are no words; list them one a line"),
        }
    }

    pub fn trace_lines_to(&mut self, origins: Vec<usize>) {
        self.origins = origins;
    }

    /// Gives a fault the line of the file, in place of that of its document.
    pub fn locate(&self, fault: Fault) -> Fault {
        let origin = |line: usize| self.origins.get(line.wrapping_sub(1)).copied().unwrap_or(line);
        Fault { line: fault.line.map(origin), ..fault }
    }

    pub fn in_file(self, name: &str) -> Vec<Note> {
        self.summary().map(|it| self.locate(it).in_file(name).note).collect()
    }

    pub fn without_lines(self) -> Vec<Note> {
        self.summary().map(|it| it.note).collect()
    }

    fn summary(&self) -> impl Iterator<Item = Fault> {
        let mut remarks: Vec<_> = self.remarks.iter().take(MOST_NOTES).cloned().collect();
        if self.remarks.len() > MOST_NOTES {
            let more = text::counted(self.remarks.len() - MOST_NOTES, "more note");
            remarks.push(Fault::new(format_args!("and {more}")));
        }
        remarks.into_iter().chain(self.groups.iter().map(Group::note))
    }
}
