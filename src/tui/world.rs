//! What a page is, what every page can see, and what a page can ask for.

use std::any::Any;
use std::path::PathBuf;
use std::time::Instant;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::command::{Command, PageKind};
use super::event::{Effect, Input, Now, Reply};
use super::fit::take_bottom;
use super::keymap::Keymap;
use super::look::{Abilities, Answer, Colours, Theme};
use super::remedies::in_game;
use crate::game::records::Records;
use crate::game::{Choices, Plan, Run};
use crate::generator::GenerateError;
use crate::store::{Setting, Settings};
use crate::words::Catalog;

pub trait Page: Any {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request>;

    fn draw(&self, canvas: &mut Canvas, world: &World);

    fn handle_reply(&mut self, _: Reply, _: &World) -> Vec<Request> {
        Vec::new()
    }

    /// Every page of the stack is told the time, before and after each event.
    fn keep_time(&mut self, _is_in_view: bool, _: &World) -> Vec<Request> {
        Vec::new()
    }

    /// When there is next something new to draw.
    fn next_wake(&self, _: &World) -> Option<Instant> {
        None
    }

    /// What must reach the disk if the page is left, or the program ends.
    fn unsaved(&self) -> Option<Effect> {
        None
    }

    /// Whether notices go by themselves once they have been read, and not only at a key.
    fn hurries_notices(&self) -> bool {
        false
    }

    /// If not, the terminal has it, and a drag selects text.
    fn takes_mouse(&self) -> bool {
        true
    }

    /// Whether it wants to know where the mouse is while no button is down.
    fn follows_mouse(&self) -> bool {
        false
    }

    fn room_for_notices(&self, world: &World) -> Rect {
        world.last_rows(5)
    }
}

pub struct World {
    pub now: Now,
    pub area: Rect,
    pub catalog: Catalog,
    pub records: Records,
    /// The games that can be continued, the latest first.
    pub saves: Vec<Run>,
    /// Whether the player has never begun a game.
    pub is_newcomer: bool,
    pub choices: Choices,
    /// What was last typed or pasted as the player's own words.
    pub own_words: String,
    pub settings: Settings,
    pub settings_path: PathBuf,
    pub colours: Colours,
    pub abilities: Abilities,
    pub theme: Theme,
    pub keymap: Keymap,
}

impl World {
    /// The foot of the window.
    pub fn last_rows(&self, rows: u16) -> Rect {
        let mut area = self.area;
        take_bottom(&mut area, rows)
    }

    pub fn apply(&mut self, setting: Setting) {
        self.settings.apply(setting);
        self.keymap = Keymap::new(&self.settings).0;
        self.recolour(self.colours);
    }

    pub fn recolour(&mut self, colours: Colours) {
        let Settings { theme, graphics, .. } = self.settings;
        self.theme = Theme::with_pixels(theme, colours, self.abilities.pixels(graphics));
        self.colours = colours;
    }

    pub fn note(&mut self, answer: Answer) {
        let background = match answer {
            Answer::Background(colour) => self.colours.background.after(Some(colour)),
            Answer::NoMore => self.colours.background.after(None),
            _ => self.colours.background,
        };
        self.abilities.note(answer);
        self.recolour(Colours { background, ..self.colours });
    }
}

/// What a page asks of the app.
pub enum Request {
    Play(Plan),
    /// Any category that suits these choices.
    PlayAny(Choices),
    /// Puts a run that has been made on the screen.
    Begin(Box<Run>),
    Open(PageKind),
    Push(Box<dyn Page>),
    Close,
    /// Closes the page, and hands a command to the one behind it.
    CloseWith(Command),
    ToTitle,
    /// The choices of the title screen, for now and for next time.
    Remember(Choices),
    KeepOwnWords(String),
    Set(Setting),
    Notice(String),
    /// Keeps text for the ordinary screen, where it can be copied at leisure.
    LeaveToShare(String),
    Quit,
    Do(Effect),
}

impl From<Result<Plan, GenerateError>> for Request {
    fn from(plan: Result<Plan, GenerateError>) -> Self {
        plan.map_or_else(|error| Self::Notice(in_game(&error.note())), Self::Play)
    }
}
