//! What every screen can see, and what a screen can ask for.

use std::path::PathBuf;

use ratatui::layout::Rect;

use super::event::{Effect, Now};
use super::keymap::Keymap;
use super::theme::Theme;
use crate::formats::WordList;
use crate::game::records::Records;
use crate::game::{Plan, Run};
use crate::store::{Choices, Setting, Settings};
use crate::words::Catalog;

pub struct World {
    pub now: Now,
    pub area: Rect,
    pub catalog: Catalog,
    pub records: Records,
    /// The games that can be continued, the latest first.
    pub saves: Vec<Run>,
    pub choices: Choices,
    pub settings: Settings,
    pub settings_path: PathBuf,
    pub no_color: bool,
    pub theme: Theme,
    pub keymap: Keymap,
}

impl World {
    pub fn apply(&mut self, setting: Setting) {
        self.settings.apply(setting);
        self.theme = Theme::new(self.settings.theme, self.no_color);
        self.keymap = Keymap::new(&self.settings).0;
    }
}

/// What a screen asks of the app.
#[derive(Debug)]
pub enum Request {
    PlayCategory(String),
    PlayRandom,
    PlayDaily,
    PlayWords(WordList),
    Play(Plan),
    PlayAgain,
    Open(PageKind),
    ClosePage,
    ToMenu,
    Choose(Choices),
    Set(Setting),
    Notice(String),
    Quit,
    Do(Effect),
}

/// The pages that open over the menu or a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    Help,
    Records,
    Settings,
    Share,
    AskForFile,
    AskForWords,
    AskForCode,
}
