//! What goes into the app, and what comes out of it.

use std::path::PathBuf;
use std::time::Instant;

use jiff::civil::Date;
use ratatui::layout::{Position, Size};

use super::key::Key;
use crate::formats::Loaded;
use crate::game::records::{Feats, Records};
use crate::game::{Game, Plan, Run, RunId};
use crate::generator::{GenerateError, Progress};
use crate::store::imports::{ImportError, Opened};
use crate::store::typed::Completion;
use crate::store::{Choices, Setting};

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
    Press(Position),
    Drag(Position),
    Release(Position),
    /// The wheel, by lines down and columns right.
    Wheel {
        at: Position,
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
    /// Only time has passed.
    Tick,
    #[cfg_attr(not(unix), allow(dead_code, reason = "only a signal sends it"))]
    Suspend,
    Terminate,
    /// The rest answer an [`Effect`]. A puzzle in the making is known by the round it is for.
    Progress(RunId, Progress),
    Made(RunId, Result<Box<Loaded<Run>>, GenerateError>),
    Opened(Result<Loaded<Opened>, ImportError>),
    Completed(Completion),
    Resumed(Box<Run>),
    Saves(Vec<Run>),
    Recorded(Box<Records>, Feats),
    PdfSaved(Result<String, String>),
    Notice(String),
    /// A notice no longer holds.
    Withdrawn(String),
}

/// Something for the runtime to do.
#[derive(Debug)]
pub enum Effect {
    Make {
        id: RunId,
        plan: Plan,
    },
    CancelMaking,
    Open {
        file: PathBuf,
        words: Option<PathBuf>,
    },
    /// Looks for the ways in which a typed path can go on.
    Complete(String),
    Save(Box<Run>),
    Finish(Box<Run>),
    Resume(RunId),
    /// Lets go of the game in hand, and looks for those that can be continued.
    ListSaves,
    Remember {
        before: Choices,
        after: Choices,
    },
    Set(Setting),
    SavePdf(Box<Game>),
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
