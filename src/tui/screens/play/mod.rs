//! A game on the screen.
//!
//! This file holds its state. [`controls`] takes the keys and the mouse during play, [`buttons`]
//! the pause menu and the end screen, [`layout`] says where everything is, and [`view`] draws it.

mod buttons;
mod controls;
mod layout;
mod view;

use std::time::{Duration, Instant};

use crate::tui::canvas::Canvas;

use self::layout::PlayLayout;
use super::Screen;
use crate::game::records::Feats;
use crate::game::{Ending, Run, WordIndex};
use crate::puzzle::{Place, Position};
use crate::tui::event::{Effect, Input};
use crate::tui::widgets::{Flourish, ListShape, Status, Tone, scrolled};
use crate::tui::world::{Request, World};

const SWEEP: Duration = Duration::from_millis(240);
const CELEBRATION: Duration = Duration::from_millis(1200);
const FRAME: Duration = Duration::from_millis(30);

pub struct Session {
    pub round: Run,
    phase: Phase,
    cursor: Position,
    /// Where the selection starts, while there is one.
    anchor: Option<Position>,
    /// Where the mouse button went down, while it is down.
    pressed: Option<Position>,
    typed: tui_input::Input,
    /// Whether letters type, under the keys where they otherwise move.
    is_typing: bool,
    status: Status,
    list: ListShape,
    /// The first cell and the first word in view.
    first_cell: Position,
    first_word: usize,
    /// The word found last, and when.
    latest_find: Option<(WordIndex, Instant)>,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Playing,
    Paused { button: usize },
    Ended(EndScreen),
}

#[derive(Clone, Copy, Debug)]
struct EndScreen {
    since: Instant,
    /// Until then, Enter is taken for the end of a word that the player was still typing.
    deaf_until: Instant,
    feats: Feats,
    button: usize,
    /// The missed word that is being pointed out.
    spotlight: Option<WordIndex>,
}

impl Session {
    pub fn new(round: Run) -> Self {
        Self {
            status: Status::new(Tone::Neutral, round.game.puzzle().directions_sentence()),
            list: ListShape::of(&round.game),
            round,
            phase: Phase::Playing,
            cursor: Position::default(),
            anchor: None,
            pressed: None,
            typed: tui_input::Input::default(),
            is_typing: false,
            first_cell: Position::default(),
            first_word: 0,
            latest_find: None,
        }
    }

    pub fn paused(round: Run) -> Self {
        Self { phase: Phase::Paused { button: 0 }, ..Self::new(round) }
    }

    pub fn pause(&mut self) {
        if let Phase::Playing = self.phase {
            self.phase = Phase::Paused { button: 0 };
        }
    }

    /// Runs the clock while the grid can be seen, and notices the end of the game.
    pub fn keep_time(&mut self, world: &World, is_in_view: bool) -> Option<Effect> {
        let now = world.now.instant;
        if self.round.advance() {
            *self = Self::new(self.round.clone());
        }
        self.round.game.tick(now, is_in_view && matches!(self.phase, Phase::Playing));
        if self.round.game.ending().is_none() || matches!(self.phase, Phase::Ended(_)) {
            return None;
        }
        self.round.game.give_up();
        let deaf_until = now
            + if self.typed.value().is_empty() { buttons::SURPRISE } else { buttons::TYPING_PAUSE };
        self.phase = Phase::Ended(EndScreen {
            since: now,
            deaf_until,
            feats: Feats::default(),
            button: 0,
            spotlight: None,
        });
        self.status = Status::default();
        Some(Effect::Finish(self.round.clone().into()))
    }

    pub fn celebrate(&mut self, feats: Feats) {
        if let Phase::Ended(end) = &mut self.phase {
            end.feats = feats;
        }
    }

    /// Shows how something that the player asked for turned out.
    pub fn tell(&mut self, result: Result<String, String>) {
        self.status = result
            .map_or_else(|text| Status::new(Tone::Bad, text), |text| Status::new(Tone::Good, text));
    }

    /// When there is next something new to draw. An idle game wakes once a second, and one that
    /// is paused or over, never.
    pub fn next_wake(&self, world: &World) -> Option<Instant> {
        let now = world.now.instant;
        let steady = match self.phase {
            Phase::Playing => self.round.game.countdown().next_second(),
            Phase::Paused { .. } => return None,
            Phase::Ended(end) => Some(end.deaf_until).filter(|&until| until > now),
        };
        self.flourish(world).map(|_| now + FRAME).into_iter().chain(steady).min()
    }

    fn flourish(&self, world: &World) -> Option<Flourish> {
        let progress = |since: Instant, length: Duration| {
            let progress =
                world.now.instant.saturating_duration_since(since).div_duration_f32(length);
            (world.settings.animations && progress < 1.0).then_some(progress)
        };
        match (self.phase, self.latest_find) {
            (Phase::Ended(end), _) if self.round.game.ending() == Some(Ending::Won) => {
                progress(end.since, CELEBRATION).map(Flourish::Celebration)
            }
            (_, Some((word, since))) => {
                progress(since, SWEEP).map(|progress| Flourish::Sweep(word, progress))
            }
            _ => None,
        }
    }

    fn selection(&self) -> Option<Place> {
        Place::snapped(self.anchor?, self.cursor, self.round.game.puzzle().grid().size())
    }

    fn layout(&self, world: &World) -> PlayLayout {
        PlayLayout::new(world.area, self.round.game.puzzle().grid(), self.list, self.first_cell)
    }

    /// Scrolls the grid as little as brings a cell into view.
    fn show_cell(&mut self, at: Position, world: &World) {
        let grid = self.layout(world).grid;
        self.first_cell = Position::new(
            scrolled(grid.first.row, at.row, grid.shown.height, grid.size.height),
            scrolled(grid.first.col, at.col, grid.shown.width, grid.size.width),
        );
    }

    fn show_word(&mut self, word: WordIndex, world: &World) {
        let (shown, words) = self.list.capacity(self.layout(world).list);
        self.first_word = scrolled(self.first_word, word, shown, words);
    }

    fn scroll_grid(&mut self, down: isize, right: isize, world: &World) {
        let Position { row, col } = self.layout(world).grid.first;
        self.first_cell =
            Position::new(row.saturating_add_signed(down), col.saturating_add_signed(right));
    }

    fn scroll_list(&mut self, down: isize, world: &World) {
        let (shown, words) = self.list.capacity(self.layout(world).list);
        self.first_word =
            self.first_word.saturating_add_signed(down).min(words.saturating_sub(shown));
    }
}

impl Screen for Session {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        match (self.phase, input) {
            (Phase::Paused { button }, _) => self.handle_paused(button, input, world),
            (_, &Input::Wheel { at, down, right }) => {
                if self.layout(world).list.contains(at) {
                    self.scroll_list(down, world);
                } else {
                    self.scroll_grid(down, right, world);
                }
                Vec::new()
            }
            (Phase::Playing, _) => self.handle_playing(input, world),
            (Phase::Ended(end), _) => self.handle_ended(end, input, world),
        }
    }

    fn draw(&self, frame: &mut Canvas, world: &World) {
        view::draw(self, frame, world);
    }
}
