//! Everything that a key or a click can mean.

use crate::game::PINNED;
use crate::puzzle::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    // In play.
    Move(Direction),
    Select,
    Submit,
    Erase,
    Clear,
    /// Starts typing, in the preset where letters move.
    Type,
    Hint,
    /// Chooses the next word of the list, or the one before.
    NextWord(isize),
    Pause,
    GiveUp,
    PlayOn,
    PlayNext,
    Share,
    Challenge,
    SavePdf,

    // On any page.
    /// Up or down, by rows.
    Step(isize),
    /// Up or down, by pages.
    Leap(isize),
    /// Left or right.
    Turn(isize),
    NextPanel(isize),
    Choose,
    Discard,
    Back,
    Open(PageKind),
    ToTitle,
    Quit,

    // On the title screen.
    Search,
    Play(Offer),
    Change(GameOption, isize),
    MakeWorksheet,

    // In the worksheet maker.
    TakeCategory,
    TakeFile,
    Shuffle,
    Save,
    /// The answer of a picker, by its index.
    Picked(usize),

    /// One of the groups that a page has its things in: a tab, or a world of the journey.
    Group(usize),
    /// One of a page's own things, by its index.
    Item(usize),
    /// Moves the value of such a thing on, or back.
    Adjust(usize, isize),
}

/// The pages that need nothing to be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    Help,
    Records,
    Calendar,
    Journey,
    Saves,
    Settings,
    AskForFile,
    AskForWords,
    AskForCode,
}

/// The games at the top of the title screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Continue,
    /// By its index in [`PINNED`].
    Pinned(usize),
    Random,
}

impl Offer {
    /// In the order of their rows and their keys.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Continue]
            .into_iter()
            .chain((0..PINNED.len()).map(Self::Pinned))
            .chain([Self::Random])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOption {
    Difficulty,
    Mode,
    Size,
    Time,
    Shape,
    Message,
    Secret,
}
