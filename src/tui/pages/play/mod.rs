//! A game on the screen.
//!
//! This file holds its state. [`controls`] takes the keys and the mouse during play, [`selecting`]
//! makes a [`trace`] of them, and [`feedback`] answers; [`choosing`] takes them between
//! grids and [`ending`] afterwards, each behind a [`guard`].
//!
//! [`motion`] keeps what is moving, [`heap`] the [`fall`] of tiles, and [`twists`] what those do.
//! [`layout`] says where everything is, and [`view`] draws it: first the [`briefing`], then the
//! [`scene`] of the board in its [`hues`], the [`heading`], the [`gauges`], the [`status`] and the
//! [`list`], and at last the [`result`].

mod briefing;
mod choosing;
mod controls;
mod ending;
mod fall;
mod feedback;
mod gauges;
mod guard;
mod heading;
mod heap;
mod hues;
mod layout;
mod list;
mod motion;
mod result;
mod scene;
mod selecting;
mod status;
mod trace;
mod twists;
mod view;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use self::choosing::Choosing;
use self::ending::End;
use self::fall::Fall;
use self::layout::PlayLayout;
use self::list::{ListShape, Scroll};
use self::motion::{FRAME, Motion, Motions};
use self::selecting::{Grip, Held};
use self::trace::Trace;
use self::twists::Seen;
use super::pause::Pause;
use super::{Page, usually};
use crate::game::{Briefing, Game, Remark, Run, Tone, WordIndex};
use crate::puzzle::Position;
use crate::tui::board::Lettering;
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, PageKind};
use crate::tui::event::{Effect, Input, Reply};
use crate::tui::keymap::{HELP, Scope};
use crate::tui::widgets::scrolled;
use crate::tui::world::{Request, World};
use crate::words::Letter;

/// The card reddens for this long before the time is up.
const LAST_SECONDS: Duration = Duration::from_secs(10);

pub struct Play {
    run: Run,
    phase: Phase,
    lettering: Lettering,
    list: ListShape,
    /// Each word's index among the colours for words.
    hues: Vec<usize>,
    cursor: Position,
    /// Where the mouse has carried the lantern during a selection, since the cursor last moved.
    pointed: Option<Position>,
    trace: Option<Trace>,
    held: Option<Held>,
    grip: Option<Grip>,
    typed: tui_input::Input,
    /// Whether letters type, under the keys where they otherwise move.
    is_typing: bool,
    /// The word that the next hint is for, or at the end the one that is pointed out.
    chosen: Option<WordIndex>,
    remark: Option<Remark>,
    /// The first cell in view.
    first_cell: Position,
    scroll: Scroll,
    motions: Motions,
    /// Only a kind of game whose letters fall has one.
    fall: Option<Fall>,
    seen: Seen,
    /// Whether the board is new, and has yet to be seen.
    is_unseen: bool,
}

enum Phase {
    /// The grid is hidden and the clock waits, while the rules are read.
    Briefing(Briefing),
    /// The very first game explains itself, and its clock waits.
    Introducing,
    Playing,
    Choosing(Box<Choosing>),
    Ended(Box<End>),
}

impl Play {
    pub fn new(run: Run, is_first: bool) -> Self {
        let (game, grid) = (&run.game, run.game.board().grid());
        let letters = grid.alphabet().letters().iter().map(Letter::as_str);
        let first_letter = grid.size().positions().find(|&at| grid.letter(at).is_some());
        let takes_places = game.rules().asks_for_places();
        Self {
            phase: match run.briefing() {
                Some(briefing) => Phase::Briefing(briefing),
                None if is_first => Phase::Introducing,
                None => Phase::Playing,
            },
            lettering: Lettering::of(grid.size(), letters)
                .with_rulers(takes_places)
                .framed(game.kind().bends || game.kind().falls()),
            list: ListShape::of(game),
            hues: hues::choose(game),
            cursor: match game.lantern_reach() {
                Some(_) => Position::new(grid.height() / 2, grid.width() / 2),
                None => first_letter.unwrap_or_default(),
            },
            pointed: None,
            seen: Seen::of(game),
            trace: None,
            held: None,
            grip: None,
            typed: tui_input::Input::default(),
            is_typing: false,
            chosen: None,
            remark: Some(Remark { tone: Tone::Neutral, text: run.opening() }),
            first_cell: Position::default(),
            scroll: Scroll::default(),
            motions: Motions::default(),
            fall: game.kind().falls().then(|| Fall::at_rest(game.board().clone())),
            is_unseen: game.turns().is_empty(),
            run,
        }
    }

    #[cfg(test)]
    pub fn run(&self) -> &Run {
        &self.run
    }

    fn game(&self) -> &Game {
        &self.run.game
    }

    fn say(&mut self, text: impl Into<String>) {
        self.remark = Some(Remark { tone: Tone::Neutral, text: text.into() });
    }

    fn layout(&self, world: &World) -> PlayLayout {
        PlayLayout::new(self, world)
    }

    /// Scrolls the grid as little as brings a cell into view.
    fn show_cell(&mut self, at: Position, world: &World) {
        let board = self.layout(world).board;
        self.first_cell = Position::new(
            scrolled(board.first.row, at.row, board.shown.height, board.size.height),
            scrolled(board.first.col, at.col, board.shown.width, board.size.width),
        );
    }

    fn scroll_grid(&mut self, down: isize, right: isize, world: &World) {
        let Position { row, col } = self.layout(world).board.first;
        self.first_cell =
            Position::new(row.saturating_add_signed(down), col.saturating_add_signed(right));
    }

    fn choose_word(&mut self, word: Option<WordIndex>) {
        self.chosen = word;
        self.scroll.show(word);
    }

    /// In the last seconds, the share of them that is left.
    fn last_seconds(&self, world: &World) -> Option<f32> {
        let countdown = self.game().clock();
        let whole_seconds = countdown.left()?;
        if whole_seconds > LAST_SECONDS || !matches!(self.phase, Phase::Playing) {
            return None;
        }
        let begun = if world.settings.animations { countdown.elapsed().subsec_nanos() } else { 0 };
        let left = whole_seconds.saturating_sub(Duration::from_nanos(begun.into()));
        Some(left.div_duration_f32(LAST_SECONDS))
    }

    fn pause(&self) -> Request {
        Request::Push(Box::new(Pause::new(self.run.clone())))
    }

    fn start(&mut self) -> Vec<Request> {
        self.phase = Phase::Playing;
        Vec::new()
    }

    /// Goes back to where the game was chosen.
    fn leave(&self) -> Vec<Request> {
        let map = self.run.occasion.world().and(Some(Request::Open(PageKind::Journey)));
        [Request::ToTitle].into_iter().chain(map).collect()
    }

    fn save(&self) -> Request {
        Request::Do(Effect::Save(self.run.clone().into()))
    }
}

impl Page for Play {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let command = world.keymap.command(Scope::Play, input);
        match (&self.phase, input) {
            (Phase::Choosing(_), _) => self.handle_choosing(input, world),
            (_, &Input::Wheel { at, down, right }) => {
                if self.layout(world).board.card.contains(at.at) {
                    self.scroll_grid(down, right, world);
                } else {
                    self.scroll.by(down);
                }
                Vec::new()
            }
            (_, &Input::Command(Command::Leap(by))) => {
                self.scroll.by_pages(by);
                Vec::new()
            }
            (_, &Input::Hover(point)) => {
                self.carry_lantern(point, world);
                Vec::new()
            }
            (Phase::Ended(_), _) => self.handle_ended(input, world),
            // The click that started the game is let go of here.
            (Phase::Briefing(_) | Phase::Introducing, Input::Drag(_) | Input::Release(_)) => {
                Vec::new()
            }
            (Phase::Briefing(_), _) if command == Some(Command::Back) => self.leave(),
            (Phase::Briefing(_), _) if command == Some(HELP) => usually(HELP),
            // "Any key" is most often one of these, which would begin a selection that nobody meant.
            (Phase::Briefing(_), _)
                if command == Some(Command::Select) || matches!(input, Input::Press(_)) =>
            {
                self.start()
            }
            (Phase::Briefing(_) | Phase::Introducing, _) if command == Some(Command::Submit) => {
                self.start()
            }
            _ if self.run.is_between_grids() => {
                self.begin_choosing(world);
                self.handle_choosing(input, world)
            }
            _ => {
                self.phase = Phase::Playing;
                self.handle_playing(input, world)
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        view::draw(self, canvas, world);
    }

    fn handle_reply(&mut self, reply: Reply, world: &World) -> Vec<Request> {
        let (Reply::Feats(feats), Phase::Ended(end)) = (reply, &mut self.phase) else {
            return Vec::new();
        };
        end.take_in(feats, &self.run, world);
        self.result_to_share(world).map(Request::LeaveToShare).into_iter().collect()
    }

    /// Runs the clock while the grid can be seen, and notices the end of the game.
    fn keep_time(&mut self, is_in_view: bool, world: &World) -> Vec<Request> {
        let now = world.now.instant;
        self.run.game.tick(now, is_in_view && matches!(self.phase, Phase::Playing));
        if matches!(self.phase, Phase::Ended(_)) {
            return Vec::new();
        }
        if is_in_view && std::mem::take(&mut self.is_unseen) && self.game().turns().is_empty() {
            self.pour(Duration::ZERO, world);
            self.show_cell(self.cursor, world);
        }
        self.follow_twists(world);
        let is_drawing =
            self.motions.running(now).any(|(motion, _)| matches!(motion, Motion::Draw(_)));
        if self.run.is_between_grids() && !is_drawing && !matches!(self.phase, Phase::Choosing(_)) {
            self.begin_choosing(world);
        }
        let Some(ending) = self.run.ending() else { return Vec::new() };
        self.end(ending, world);
        vec![Request::Do(Effect::Finish(self.run.clone().into()))]
    }

    /// An idle game wakes once a second, and one that is over, never.
    fn next_wake(&self, world: &World) -> Option<Instant> {
        let now = world.now.instant;
        let is_burning = world.settings.animations && self.last_seconds(world).is_some();
        let is_falling = self.fall.as_ref().is_some_and(|fall| fall.is_moving(now));
        if is_burning || is_falling || self.motions.running(now).next().is_some() {
            return Some(now + FRAME);
        }
        match &self.phase {
            Phase::Briefing(_) | Phase::Introducing => None,
            Phase::Playing => {
                let chain_ends =
                    self.game().chain().and_then(|chain| chain.left).map(|left| now + left + FRAME);
                self.game().clock().next_second().into_iter().chain(chain_ends).min()
            }
            Phase::Choosing(_) => None,
            Phase::Ended(end) => end.guard.next_wake(now),
        }
    }

    fn unsaved(&self) -> Option<Effect> {
        self.run.is_worth_saving().then(|| Effect::Save(self.run.clone().into()))
    }

    fn follows_mouse(&self) -> bool {
        matches!(self.phase, Phase::Playing) && self.game().lantern_reach().is_some()
    }

    fn hurries_notices(&self) -> bool {
        true
    }

    /// A long one may cover the remark and the box while those are idle, but never the board.
    fn room_for_notices(&self, world: &World) -> Rect {
        let PlayLayout { board, remark, input, footer, .. } = self.layout(world);
        let entry = remark.union(input);
        if matches!(self.phase, Phase::Choosing(_)) {
            world.last_rows(2)
        } else if !matches!(self.phase, Phase::Playing) {
            remark
        } else if self.is_in_box(world) || self.trace.is_some() {
            footer
        } else if entry.union(footer).intersects(board.card) {
            entry
        } else {
            entry.union(footer)
        }
    }
}
