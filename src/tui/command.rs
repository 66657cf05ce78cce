//! Everything that a key or a click can mean.

use crate::game::PINNED;
use crate::generator::Difficulty;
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
    Play(TitleGame),
    Level(Difficulty),
    MakeWorksheet,

    // In the worksheet maker.
    TakeCategory,
    TakeFile,
    ShowTable,
    SwapColumns,
    Unfold,
    Shuffle,
    Save,
    /// The answer of a picker, by its index.
    Picked(usize),

    /// One of the groups that a page has its things in: a tab, a language or a world.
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
    Custom,
    Languages,
    More,
    Records,
    Calendar,
    Journey,
    Saves,
    Settings,
    AskForFile,
    AskForWords,
    AskForCode,
}

/// The games of the title screen, besides the categories.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleGame {
    Continue,
    /// By its index in [`PINNED`].
    Pinned(usize),
    Random,
}

/// The title screen's bar, in the order of its digits.
pub fn in_bar() -> impl Iterator<Item = Command> {
    let games = [TitleGame::Continue].into_iter().chain((0..PINNED.len()).map(TitleGame::Pinned));
    let pages = [PageKind::Custom, PageKind::Languages, PageKind::More];
    games.map(Command::Play).chain(pages.map(Command::Open))
}
