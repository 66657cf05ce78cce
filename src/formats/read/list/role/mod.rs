//! Gives each row its role, once, and notes every guess.
//!
//! - [`facts`], [`overview`]: what a row shows by itself, and what the whole document does
//! - [`header`], [`caption`], [`aside`]: whether it is a header, an unmarked heading, or prose
//! - [`byline`], [`introduction`]: which lines belong to the title, and which prose to a list

mod aside;
mod byline;
mod caption;
pub mod facts;
pub mod header;
pub mod introduction;
mod overview;

use Certainty::{Guessed, Sure};
use facts::RowShape;
use overview::Overview;

use crate::formats::read::document::{HeadingLevel, Look, Row, RowKind};
use crate::formats::read::lookup::SAMPLE_WORDS;
use crate::formats::read::prose::Remark;
use crate::formats::read::{Notes, Setup, names, vocabulary::name};
use crate::notes::Remedy;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// If it is guessed, it may be a heading.
    Entry(Certainty),
    Heading(HeadingLevel, Certainty),
    Header(Certainty),
    /// It belongs to the entry above.
    Clue,
    /// It belongs to the list that it stands in.
    Introduction,
    /// With the reason, unless it is plainly not meant as an entry.
    Aside(Option<&'static str>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    Sure,
    Guessed,
}

const PROSE: Role = Role::Aside(Some("is taken for prose"));

/// Goes down a document, and keeps what the rows so far have been.
struct Judge<'a> {
    all: Overview<'a>,
    setup: Setup<'a>,
    has_bare_tables: bool,
    above: Role,
    /// Whether nothing of the file or the sheet has been taken yet.
    is_first: bool,
    last_entry: Option<usize>,
    heading_look: Option<Look>,
    /// The header of this table, and whether it has had a row of several cells.
    header: Option<&'a Row>,
    has_cells: bool,
}

/// The role of each row.
pub fn judge(rows: &[Row], has_bare_tables: bool, setup: Setup, notes: &mut Notes) -> Vec<Role> {
    let mut judge = Judge {
        all: Overview::of(rows, notes),
        setup,
        has_bare_tables,
        above: Role::Aside(None),
        is_first: true,
        last_entry: None,
        heading_look: None,
        header: None,
        has_cells: false,
    };
    let mut roles: Vec<Role> = (0..rows.len()).map(|at| judge.next(at)).collect();
    if setup.lookup.is_none() {
        byline::find(rows, &judge.all.facts, &mut roles);
        introduction::find_disguised(rows, &mut roles);
    }
    // Whatever the grid holds is a word.
    if let Some(lookup) = setup.lookup {
        let is_guess = |&at: &usize| matches!(roles[at], Role::Heading(_, Guessed) | PROSE);
        let guesses: Vec<_> = (0..rows.len()).filter(is_guess).take(SAMPLE_WORDS).collect();
        let places = lookup.places(guesses.iter().map(|&at| rows[at].head()));
        let held = guesses.into_iter().zip(places).filter(|(_, places)| !places.is_empty());
        held.for_each(|(at, _)| roles[at] = Role::Entry(Sure));
    }
    if setup.lists.is_each {
        introduction::find(rows, &judge.all.facts, &mut roles);
    }
    let mut is_first = true;
    for (row, &role) in rows.iter().zip(&roles) {
        note(row, role, is_first, notes);
        is_first &= matches!(role, Role::Aside(_) | Role::Heading(HeadingLevel::Sheet, _));
    }
    roles
}

fn note(row: &Row, role: Role, is_first: bool, notes: &mut Notes) {
    let mut about = |remark, remedy| notes.about(row.line, &row.text(), remark, remedy);
    match role {
        Role::Header(Guessed) => about("is taken for a header", Remedy::NoHeader),
        Role::Heading(_, Guessed) if is_first => about("is taken for a title", Remedy::NoTitle),
        Role::Entry(Guessed) if is_first => about("is read as a word", Remedy::Title),
        Role::Entry(Guessed) => about(
            "is read as a word",
            Remedy::Plain("if it is a heading, end it with a colon".into()),
        ),
        Role::Heading(_, Guessed) => notes.heading(row.line, &row.text()),
        Role::Aside(Some(reason)) => notes.leave_out(row.line, &row.text(), reason),
        _ => {}
    }
}

impl Judge<'_> {
    fn next(&mut self, at: usize) -> Role {
        let row = &self.all.rows[at];
        if row.starts_block {
            (self.header, self.has_cells, self.last_entry) = (None, false, None);
        }
        let role = self.role(at);
        match role {
            Role::Entry(_) => self.last_entry = Some(at),
            Role::Heading(..) => (self.last_entry, self.heading_look) = (None, Some(row.look)),
            Role::Header(_) => (self.last_entry, self.header) = (None, Some(row)),
            Role::Clue | Role::Introduction | Role::Aside(_) => {}
        }
        self.has_cells |= matches!(role, Role::Entry(_) | Role::Header(_)) && !row.is_lone();
        self.is_first &= matches!(role, Role::Aside(_));
        self.is_first |= role == Role::Heading(HeadingLevel::Sheet, Sure);
        self.above = role;
        role
    }

    fn role(&self, at: usize) -> Role {
        let (row, facts) = (&self.all.rows[at], self.all.facts[at]);
        let has_grid = self.setup.lookup.is_some();
        // Nothing is guessed of a puzzle's own table, nor of records under their keys.
        let is_stated = self.header.is_some_and(|it| has_grid || it.kind == RowKind::Header);
        let is_cell = self.header.is_some() && row.kind == RowKind::Cells;
        let is_title = self.setup.table.has_title.filter(|_| self.is_first);
        match (row.kind, facts.shape) {
            (_, RowShape::Appendix) => Role::Aside(None),
            (RowKind::Heading(HeadingLevel::Sheet), _) => Role::Heading(HeadingLevel::Sheet, Sure),
            (RowKind::Header, _) => Role::Header(Sure),
            (RowKind::Boxed, _) => Role::Entry(Sure),
            (RowKind::Cells | RowKind::Record, _) if is_stated => Role::Entry(Sure),
            (RowKind::Record, _) if facts.is_lone && !row.in_table => Role::Entry(Sure),
            (_, RowShape::Remark(Remark::Comment)) if !is_cell => comment(row, self.is_first),
            (_, RowShape::Remark(Remark::Instruction)) => Role::Aside(None),
            (_, RowShape::Remark(Remark::Credit)) => Role::Aside(Some("is an address or a credit")),
            (_, RowShape::Remark(Remark::Form)) => Role::Aside(Some("is a line to fill in")),
            _ if is_title == Some(true) => Role::Heading(HeadingLevel::Title, Sure),
            (_, RowShape::Heading(level)) if is_title.is_none() => self.marked_heading(at, level),
            (_, RowShape::Letters) if !has_grid => {
                Role::Aside(Some("is taken for a row of a grid"))
            }
            _ if let Some(role) = self.header(at) => role,
            _ if is_title == Some(false) => Role::Entry(Sure),
            _ if self.is_clue(at) => Role::Clue,
            _ if let Some(role) =
                self.caption(at).filter(|it| !has_grid || *it != Role::Entry(Guessed)) =>
            {
                role
            }
            _ if self.is_prose(at) => PROSE,
            _ => Role::Entry(Sure),
        }
    }

    fn marked_heading(&self, at: usize, level: HeadingLevel) -> Role {
        let (rows, row) = (self.all.rows, &self.all.rows[at]);
        let is_hashed = |row: &Row| row.head().starts_with("# ");
        let mut near = rows[at.saturating_sub(1)..].windows(2).take(if at == 0 { 1 } else { 2 });
        let is_comment = row.head().strip_prefix("# ").is_some_and(|text| {
            near.any(|pair| pair.iter().all(is_hashed) && !pair[1].after_break)
                || text.contains(": ") && !names::is_numbered(text)
                || text.starts_with(char::is_lowercase) && (row.in_table || !row.after_break)
        });
        // Among words and their clues, `title: a name` is one more.
        let is_term = row.is_pair()
            && !self.all.has_few_pairs
            && (self.all.facts[at].is_lower || !self.is_first);
        match level {
            _ if is_comment => Role::Aside(None),
            _ if is_term || self.all.glossary == Some(level) => Role::Entry(Sure),
            _ => Role::Heading(level, Sure),
        }
    }

    fn header(&self, at: usize) -> Option<Role> {
        let (row, said) = (&self.all.rows[at], self.setup.table.has_header);
        let (is_top, body) = (!self.has_cells && self.header.is_none(), || self.all.body(at));
        if said == Some(false) || !is_top && self.setup.lookup.is_some() {
            None
        } else if row.is_lone() {
            let is_named = || {
                said.is_some()
                    || header::is_chosen(row, self.setup)
                    || ["word", "term", "terms"].contains(&&*name(row.head()))
            };
            let is_header = is_top && self.last_entry.is_none() && is_named() && !body().is_empty();
            (is_header && (row.cells.len() > 1 || body().iter().all(Row::is_lone)))
                .then_some(Role::Header(Sure))
        } else if self.has_bare_tables
            && said.is_none()
            && !header::is_beyond_doubt(row, body(), self.setup)
        {
            None
        } else if is_top {
            said.map(|_| Sure).or_else(|| header::judge(row, body(), self.setup)).map(Role::Header)
        } else if let (Role::Header(_), Some(header)) = (self.above, self.header) {
            header::second(header, row, body()).map(|certainty| match certainty {
                Sure => Role::Aside(Some("is taken for a second header")),
                Guessed => Role::Entry(Guessed),
            })
        } else {
            // A sheet may have several tables, one below the other.
            let is_repeat = self.header.is_some_and(|header| header.cells == row.cells);
            let is_apart = row.after_break || matches!(self.above, Role::Heading(..));
            (is_repeat || is_apart && !row.is_pair() && header::is_plain(row, body()))
                .then_some(Role::Header(self.header.map_or(Guessed, |_| Sure)))
        }
    }

    /// Whether a row is an item below an entry, has a label such as `Meaning:`, or is the sentence
    /// below a word that stands out.
    fn is_clue(&self, at: usize) -> bool {
        let Some(entry) = self.last_entry else { return false };
        let (row, word) = (&self.all.rows[at], &self.all.rows[entry]);
        let is_headed =
            self.all.glossary.is_some() || word.is_lone() && word.look.stands_out_from(row.look);
        let is_sentence = matches!(self.all.facts[at].shape, RowShape::Sentence | RowShape::Long);
        row.is_below(word)
            || self.all.has_labelled_clues && facts::is_labelled_clue(row)
            || is_sentence && is_headed && entry + 1 == at
    }
}

/// A comment that is meant as one has a space after its `#`, and a flash-card program's setting has
/// a colon.
fn comment(row: &Row, is_at_top: bool) -> Role {
    let tag = row.head().strip_prefix('#').filter(|tag| tag.starts_with(char::is_alphanumeric));
    Role::Aside(
        tag.filter(|tag| !(is_at_top && tag.contains(':')))
            .map(|_| "starts with #, like a comment"),
    )
}
