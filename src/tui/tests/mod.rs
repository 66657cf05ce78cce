//! The app with no terminal: events go in, time is handed over, and the screen is a buffer.

mod chaos;
mod menus;
mod play;
mod screens;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position as Point, Size};

use super::app::{App, Start};
use super::event::{Effect, Event, Input, Now};
use super::key::Key;
use super::keymap::Keymap;
use super::theme::Theme;
use super::world::World;
use crate::game::{Game, Mode, Plan, Run, TimeLimit};
use crate::puzzle::Puzzle;
use crate::puzzle::testing::trick_or_treat;
use crate::store::{Setting, Settings};
use crate::words::Catalog;

/// An app, and a stand-in for the runtime that keeps the effects it does not answer.
struct Player {
    app: App,
    now: Now,
    effects: Vec<Effect>,
}

impl Player {
    fn at_the_menu() -> Self {
        let now = Now { instant: Instant::now(), date: jiff::civil::date(2027, 3, 10) };
        let settings = Settings::default();
        let world = World {
            now,
            area: Size::new(80, 24).into(),
            catalog: Catalog::built_in(),
            records: Default::default(),
            saves: Vec::new(),
            choices: Default::default(),
            settings_path: "config.toml".into(),
            no_color: false,
            theme: Theme::new(settings.theme, false),
            keymap: Keymap::new(&settings).0,
            settings,
        };
        let mut seeds = 1..;
        Self {
            app: App::new(world, Box::new(move || seeds.next().unwrap())),
            now,
            effects: Vec::new(),
        }
    }

    fn playing(puzzle: Puzzle, mode: Mode) -> Self {
        let mut player = Self::at_the_menu();
        let plan = Plan::for_puzzle(puzzle, Some(mode), Some(TimeLimit::Seconds(120)));
        player.app.start(Start::Run(crate::game::tests::make(&plan, 0).into()));
        player
    }

    fn halloween(mode: Mode) -> Self {
        Self::playing(trick_or_treat(), mode)
    }

    fn with(mut self, setting: Setting) -> Self {
        self.app.world.apply(setting);
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Make { id, plan } => {
                    let made = plan.make(id, &|_| ControlFlow::Continue(()));
                    self.send(Event::Made(id, made.map(Box::new)));
                }
                Effect::Finish(ref round) => {
                    let mut records = self.app.world.records.clone();
                    let feats = records.add(round, self.now.date);
                    self.effects.push(effect);
                    self.send(Event::Recorded(records.into(), feats));
                }
                other => self.effects.push(other),
            }
        }
        self
    }

    fn input(&mut self, input: Input) -> &mut Self {
        self.send(Event::Input(input))
    }

    /// Presses keys by name. Anything that is not a key's name is typed.
    fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            let keys = name
                .parse()
                .map_or_else(|()| name.chars().map(Key::char).collect(), |key| vec![key]);
            keys.into_iter().for_each(|key| _ = self.input(Input::Key(key)));
        }
        self
    }

    fn click(&mut self, at: Point) -> &mut Self {
        self.input(Input::Press(at)).input(Input::Release(at))
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.now.instant += Duration::from_secs_f64(seconds);
        self.send(Event::Tick)
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    fn win(&mut self) -> &mut Self {
        let game = self.game().clone();
        for word in game.missing().map(|index| game.word(index)) {
            self.input(Input::Paste(format!("{} {}", word.entry(), word.places()[0])))
                .keys("enter");
        }
        self
    }

    fn game(&self) -> &Game {
        &self.app.session.as_ref().expect("a game is on").round.game
    }

    fn buffer(&self) -> Buffer {
        self.app.draw().buffer
    }

    fn focus(&self) -> Point {
        self.app.draw().cursor.at
    }

    fn screen(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        rows.map(|row| {
            row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    /// Where some text starts.
    #[track_caller]
    fn find(&self, text: &str) -> Point {
        let at = |(y, line): (u16, &str)| {
            Some(Point::new(line[..line.find(text)?].chars().count() as u16, y))
        };
        (0..)
            .zip(self.screen().lines())
            .find_map(at)
            .unwrap_or_else(|| panic!("no {text:?} in\n{}", self.screen()))
    }

    /// Where a cell is, going by the row and column numbers on the screen.
    fn cell(&self, row: usize, col: usize) -> Point {
        let screen = self.screen();
        let numbers =
            |line: &str| line.split([' ', '│']).filter(|part| part.parse::<u8>().is_ok()).count();
        let (top, header) = (0..).zip(screen.lines()).find(|(_, line)| numbers(line) > 3).unwrap();
        let x = header[..header.find(&format!(" {col} ")).unwrap()].chars().count() as u16 + 1;
        let is_row =
            |line: &str| line.trim_start_matches([' ', '│', '◂']).starts_with(&format!("{row} "));
        Point::new(
            x,
            top + 1 + screen.lines().skip(usize::from(top) + 1).position(is_row).unwrap() as u16,
        )
    }

    fn count_effects(&self, test: fn(&Effect) -> bool) -> usize {
        self.effects.iter().filter(|effect| test(effect)).count()
    }
}
