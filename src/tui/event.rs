//! What goes into the app, and what comes out of it.

use std::path::PathBuf;
use std::time::Instant;

use jiff::civil::Date;
use ratatui::layout::Size;

use super::command::Command;
use super::key::Key;
use super::look::Answer;
use super::pointer::Pointer;
use crate::formats::{Collection, ReadOptions, WordList};
use crate::game::records::{Feats, Records};
use crate::game::{Choices, Game, Plan, Run, RunId};
use crate::generator::{GenerateError, Progress};
use crate::notes::Noted;
use crate::puzzle::Puzzle;
use crate::store::Setting;
use crate::store::imports::{ImportError, Opened};
use crate::store::sheets::{Export, ExportError, Saved};
use crate::store::typed::Completion;
use crate::words::{Catalog, Language};
use crate::worksheet::{Draft, Job, JobError, Stage};

/// The time, as the app is handed it.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub instant: Instant,
    pub date: Date,
}

/// Something the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// A click on something that stands for a command.
    Command(Command),
    Press(Pointer),
    Drag(Pointer),
    Release(Pointer),
    /// The mouse has moved with no button down. Only a page that follows it is told.
    Hover(Pointer),
    /// The wheel, by lines down and columns right.
    Wheel {
        at: Pointer,
        down: isize,
        right: isize,
    },
}

#[derive(Debug)]
pub enum Event {
    Input(Input),
    Resize(Size),
    /// The window may no longer show what was drawn.
    Disturbed,
    Answer(Answer),
    /// Only time has passed.
    Tick,
    #[cfg_attr(not(unix), allow(dead_code, reason = "only a signal sends it"))]
    Suspend,
    Terminate,
    /// The rest answer an [`Effect`].
    Reply(Reply),
    Resumed(Box<Run>),
    Saves(Vec<Run>),
    Drafted(Box<Draft>),
    /// The categories, with one more of the player's own.
    CatalogGrown(Catalog),
    Recorded(Box<Records>, Feats),
    Notice(String),
    /// A notice no longer holds.
    Withdrawn(String),
}

/// Events that came together, and when. They happen at that time, however busy the game then was.
pub struct Batch {
    pub events: Vec<Event>,
    pub at: Instant,
}

impl From<Vec<Event>> for Batch {
    fn from(events: Vec<Event>) -> Self {
        Self { events, at: Instant::now() }
    }
}

impl From<Event> for Batch {
    fn from(event: Event) -> Self {
        vec![event].into()
    }
}

/// An answer for the page in front. A puzzle in the making is known by the run that it is for.
#[derive(Debug)]
pub enum Reply {
    Progress(RunId, Progress),
    Made(RunId, Result<Box<Noted<Run>>, GenerateError>),
    /// It names the file that has the puzzle or the grid.
    Opened(PathBuf, Result<Noted<Opened>, ImportError>),
    Completed(Completion),
    Feats(Feats),
    /// A file of words is being read, and then has been.
    Reading,
    ListsRead(PathBuf, Result<Noted<Collection>, ImportError>),
    Previewed(u64, Result<Box<Noted<Puzzle>>, JobError>),
    PagesCounted(Result<Noted<usize>, JobError>),
    Stage(Stage),
    SheetsSaved(Result<Box<Noted<Saved>>, ExportError>),
    CategoryKept,
}

/// Something for the runtime to do.
#[derive(Debug)]
pub enum Effect {
    Make {
        id: RunId,
        plan: Plan,
    },
    CancelMaking,
    /// Keeps a new run's words out of the next games of its category.
    NoteDealt(Box<Run>),
    /// Gets it ready for a game that has begun, so that the first guess need not wait for it.
    LoadDictionary(Language),
    Open {
        file: PathBuf,
        words: Option<PathBuf>,
    },
    /// Looks for the ways in which a typed path can go on.
    Complete(String),
    Save(Box<Run>),
    Finish(Box<Run>),
    Resume(RunId),
    Discard(RunId),
    /// Lets go of the game in hand, and looks for those that can be continued.
    ListSaves,
    Remember {
        before: Choices,
        after: Choices,
    },
    Set(Setting),
    SavePdf(Box<Game>),
    LoadDraft,
    KeepDraft(Box<Draft>),
    ReadLists(PathBuf, ReadOptions),
    /// Makes a job's first puzzle. The number comes back with it.
    Preview(u64, Box<Job>),
    CountPages(Box<Job>),
    SaveSheets(Box<Export>),
    KeepCategory(WordList, Language),
    /// Opens a file in the program that this computer has for it.
    Show(PathBuf),
    Copy(String),
    Ring(Bell),
    Repaint,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bell {
    Right,
    Wrong,
}
