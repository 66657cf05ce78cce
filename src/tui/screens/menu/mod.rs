//! The welcome screen and its menu: the state, and what keys and clicks do to it.

mod layout;
mod rows;
mod view;

use crate::tui::canvas::Canvas;
use crossterm::event::KeyCode;
use ratatui::layout::Position;

use self::layout::MenuLayout;
use self::rows::{GameOption, Row, SIDE, Side};
use super::{Screen, nav};
use crate::store::Choices;
use crate::tui::event::{Effect, Input};
use crate::tui::key::{Key, Nav, moved};
use crate::tui::widgets::{self, row_at, scrolled};
use crate::tui::world::{PageKind, Request, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    List,
    Search,
    /// On this line of the side panels.
    Side(usize),
}

pub struct Menu {
    rows: Vec<Row>,
    chosen: usize,
    top: usize,
    search: tui_input::Input,
    focus: Focus,
}

impl Menu {
    /// Opens on the category that was played last.
    pub fn new(world: &World) -> Self {
        let mut menu = Self {
            rows: rows::rows("", world),
            chosen: 0,
            top: 0,
            search: Default::default(),
            focus: Focus::List,
        };
        let last = world
            .catalog
            .categories()
            .iter()
            .position(|category| Some(&category.id) == world.choices.category.as_ref());
        menu.choose_row(Some(Row::Category(last.unwrap_or(0))));
        menu
    }

    /// Lists the rows again, and stays on the same one if it is still there.
    pub fn refresh(&mut self, world: &World) {
        let chosen = self.row();
        self.rows = rows::rows(self.search.value(), world);
        self.choose_row(chosen);
    }

    /// Scrolls to the chosen row, and to its heading.
    pub fn follow(&mut self, world: &World) {
        let shown = MenuLayout::new(world, self.focus).rows.height.into();
        for wanted in [self.chosen.saturating_sub(1), self.chosen] {
            self.top = scrolled(self.top, wanted, shown, self.rows.len());
        }
    }

    fn row(&self) -> Option<Row> {
        self.rows.get(self.chosen).copied()
    }

    fn choose_row(&mut self, row: Option<Row>) {
        self.chosen = self.rows.iter().position(|&other| Some(other) == row).unwrap_or(0);
        self.step(0);
    }

    /// Moves through the list, past the headings.
    fn step(&mut self, by: isize) {
        self.chosen = moved(self.chosen, by, self.rows.len());
        if let Some(Row::Heading(_)) = self.row() {
            self.chosen = if by < 0 && self.chosen > 0 { self.chosen - 1 } else { self.chosen + 1 };
        }
    }

    fn play(&mut self, world: &World) -> Vec<Request> {
        let Some(row) = self.row() else { return Vec::new() };
        self.end_search(world);
        match row {
            Row::Continue(save) => vec![Request::Do(Effect::Resume(world.saves[save].id))],
            Row::Daily if world.records.daily.contains_key(&world.now.date) => {
                vec![Request::Open(PageKind::Share)]
            }
            Row::Daily => vec![Request::PlayDaily],
            Row::Random => vec![Request::PlayRandom],
            Row::Heading(index) | Row::Category(index) => {
                let id = world.catalog.categories()[index].id.clone();
                let choices = Choices { category: Some(id.clone()), ..world.choices.clone() };
                let remember = (choices != world.choices).then_some(Request::Choose(choices));
                remember.into_iter().chain([Request::PlayCategory(id)]).collect()
            }
        }
    }

    fn end_search(&mut self, world: &World) {
        self.focus = Focus::List;
        self.search.reset();
        self.refresh(world);
    }

    fn search_changed(&mut self, world: &World) {
        self.rows = rows::rows(self.search.value(), world);
        self.choose_row(None);
    }

    fn use_side(side: Side, by: isize, world: &World) -> Vec<Request> {
        vec![match side {
            Side::Option(option) => Request::Choose(option.turn(&world.choices, by)),
            Side::Page(page) => Request::Open(page),
        }]
    }

    fn key(&mut self, key: Key, world: &World) -> Vec<Request> {
        let is_editing = key.text().is_some() || key.ctrl || key.code == KeyCode::Backspace;
        let shortcut = SIDE
            .iter()
            .find(|side| key == Key::char(side.1) || key == Key::char(side.1.to_ascii_uppercase()));
        match (self.focus, key.code, shortcut) {
            (Focus::Search, ..) if is_editing => {
                widgets::edit(&mut self.search, key);
                self.search_changed(world);
            }
            (Focus::Side(_), KeyCode::Tab | KeyCode::BackTab, _) => self.focus = Focus::List,
            (_, KeyCode::Tab | KeyCode::BackTab, _) => self.focus = Focus::Side(0),
            (_, KeyCode::Char('/'), _) => self.focus = Focus::Search,
            (_, KeyCode::F(1), _) => return vec![Request::Open(PageKind::Help)],
            (_, KeyCode::Char('q'), _) => return vec![Request::Quit],
            (.., Some(&(side, lower, _))) => {
                return Self::use_side(side, if key == Key::char(lower) { 1 } else { -1 }, world);
            }
            _ => return Nav::of(key).map(|nav| self.navigate(nav, world)).unwrap_or_default(),
        }
        Vec::new()
    }

    fn navigate(&mut self, nav: Nav, world: &World) -> Vec<Request> {
        let side = match self.focus {
            Focus::Side(line) => SIDE[line].0,
            Focus::List | Focus::Search => Side::Option(GameOption::Difficulty),
        };
        match (nav, self.focus, side) {
            (Nav::Move(by), Focus::Side(line), _) => {
                self.focus = Focus::Side(moved(line, by, SIDE.len()))
            }
            (Nav::Turn(by), Focus::Side(line), Side::Page(_)) => {
                self.focus = Focus::Side(
                    Some(moved(line, 3 * by, usize::MAX))
                        .filter(|to| (rows::OPTIONS..SIDE.len()).contains(to))
                        .unwrap_or(line),
                );
            }
            (Nav::Move(by), ..) => self.step(by),
            (Nav::Turn(by), ..) => return Self::use_side(side, by, world),
            (Nav::Choose, _, Side::Page(page)) => return vec![Request::Open(page)],
            (Nav::Choose, ..) => return self.play(world),
            (Nav::Back, ..) => self.end_search(world),
        }
        Vec::new()
    }

    /// One click chooses a row, and a second plays it.
    fn click(&mut self, at: Position, world: &World) -> Vec<Request> {
        let layout = MenuLayout::new(world, self.focus);
        if let Some((line, area)) =
            layout.side_lines().enumerate().find(|(_, area)| area.contains(at))
        {
            let is_on_left_arrow = at.x.abs_diff(area.x + view::VALUE_COLUMN) <= 1;
            return Self::use_side(SIDE[line].0, if is_on_left_arrow { -1 } else { 1 }, world);
        }
        if layout.search.contains(at) {
            self.focus = Focus::Search;
        }
        match row_at(layout.rows, at).map(|row| row + self.top).filter(|&row| row < self.rows.len())
        {
            Some(row) if row == self.chosen => return self.play(world),
            Some(row) => {
                self.chosen = row;
                self.step(0);
                self.focus = if self.focus == Focus::Search { Focus::Search } else { Focus::List };
            }
            None => {}
        }
        Vec::new()
    }
}

impl Screen for Menu {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        match (input, nav(input)) {
            (&Input::Key(key), _) => return self.key(key, world),
            (&Input::Press(at), _) => return self.click(at, world),
            (Input::Paste(pasted), _) => {
                self.focus = Focus::Search;
                widgets::insert(&mut self.search, pasted.trim());
                self.search_changed(world);
            }
            (_, Some(Nav::Move(by))) => self.step(by),
            _ => {}
        }
        Vec::new()
    }

    fn draw(&self, frame: &mut Canvas, world: &World) {
        view::draw(self, frame, world);
    }
}
