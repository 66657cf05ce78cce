//! The app with no terminal: events go in, time is handed over, and the screen is a buffer.

mod cascade;
mod chaos;
mod emulator;
mod ends;
mod games;
mod looks;
mod maker;
mod pages;
mod pictures;
mod play;
mod ribbons;
mod rush;
mod title;
mod twists;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Size};
use ratatui::style::Color;

use super::app::{App, Start};
use super::event::{Effect, Event, Input, Now, Reply};
use super::key::Key;
use super::keymap::Keymap;
use super::look::{Answer, Background, Colours, Depth, Rgb, Theme};
use super::world::World;
use crate::game::kinds::{CLASSIC, HUNT};
use crate::game::own::OWN;
use crate::game::{AnyOccasion, Game, Kind, Outcome, Run, RunId, Terms, TimeLimit};
use crate::notes::{Note, Noted};
use crate::puzzle::testing::{puzzle, trick_or_treat};
use crate::puzzle::{Position, Puzzle};
use crate::store::imports::{ImportError, Opened};
use crate::store::{Setting, Settings, lists, typed};
use crate::words::Catalog;
use crate::worksheet::UNWATCHED;

/// The keys that choose a mode on the title screen.
const CLASSIC_MODE: &str = "7 right esc";
const TRAILS: &str = "7 right right esc";

/// An app, and a stand-in for the runtime and the disk. It keeps every effect.
struct Player {
    app: App,
    now: Now,
    saves: Vec<Run>,
    effects: Vec<Effect>,
}

impl Player {
    fn at_the_title() -> Self {
        let now = Now { instant: Instant::now(), date: jiff::civil::date(2027, 3, 10) };
        let settings = Settings::default();
        let colours =
            Colours { depth: Depth::True, background: Background::Known(Rgb::hex(0x1b1e26)) };
        let world = World {
            now,
            area: Size::new(80, 24).into(),
            catalog: Catalog::built_in(),
            records: Default::default(),
            saves: Vec::new(),
            is_newcomer: false,
            choices: Default::default(),
            own_words: String::new(),
            settings_path: "config.toml".into(),
            colours,
            abilities: Default::default(),
            theme: Theme::new(settings.theme, colours),
            keymap: Keymap::new(&settings).0,
            settings,
        };
        let mut seeds = 1..;
        let app = App::new(world, Box::new(move || seeds.next().unwrap()));
        Self { app, now, saves: Vec::new(), effects: Vec::new() }
    }

    fn playing(puzzle: Puzzle, kind: &'static Kind) -> Self {
        then(Self::at_the_title(), |player| player.begin(puzzle, kind))
    }

    fn begin(&mut self, puzzle: Puzzle, kind: &'static Kind) -> &mut Self {
        let game = Game::of_puzzle(
            puzzle,
            Terms { kind: Some(kind), time: Some(TimeLimit::Seconds(120)), ..Terms::default() },
        );
        self.app.start(Start::Run(Run::new(RunId(0), OWN, game).into()));
        self
    }

    /// An accent in a corner keeps this small grid out of large letters, which a test cannot read.
    fn halloween(kind: &'static Kind) -> Self {
        Self::playing(halloween_puzzle(), kind)
    }

    fn with(mut self, setting: Setting) -> Self {
        self.app.world.apply(setting);
        self
    }

    fn with_colours(mut self, depth: Depth, background: Option<Rgb>) -> Self {
        self.app.world.recolour(Colours { depth, background: Background::Asked });
        self.send(Event::Answer(background.map_or(Answer::NoMore, Answer::Background)));
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            let answers = self.answer(&effect);
            self.effects.push(effect);
            answers.into_iter().for_each(|answer| _ = self.send(answer));
        }
        self
    }

    fn answer(&mut self, effect: &Effect) -> Vec<Event> {
        match effect {
            Effect::Make { plan, .. }
                if let slot @ Some(_) = plan.occasion().slot()
                    && let Some(saved) =
                        self.saves.iter().find(|it| it.occasion.slot() == slot) =>
            {
                vec![Event::Resumed(saved.clone().into())]
            }
            Effect::Make { id, plan } => {
                let made = plan.make(*id, &|_| ControlFlow::Continue(()));
                vec![Event::Reply(Reply::Made(*id, made.map(Box::new)))]
            }
            Effect::Save(run) => {
                self.discard(run.id);
                let mut saved = Run::clone(run);
                saved.game.tick(self.now.instant, false);
                self.saves.insert(0, saved);
                Vec::new()
            }
            Effect::Finish(run) => {
                self.discard(run.id);
                let mut records = self.app.world.records.clone();
                let feats = records.add(run, self.now.date);
                vec![Event::Recorded(records.into(), feats)]
            }
            Effect::Discard(id) => vec![self.discard(*id)],
            Effect::ListSaves => vec![Event::Saves(self.saves.clone())],
            Effect::Resume(id) => {
                let saved = self.saves.iter().filter(|saved| saved.id == *id);
                saved.map(|saved| Event::Resumed(saved.clone().into())).collect()
            }
            Effect::Open { file, words: None } if file.ends_with("grid.txt") => {
                vec![Event::Reply(Reply::Opened(
                    file.clone(),
                    Err(ImportError::NoWords("grid.txt".into())),
                ))]
            }
            Effect::Open { file, .. } if !file.starts_with("slow") => vec![opened(file)],
            Effect::LoadDraft => vec![Event::Drafted(Box::default())],
            Effect::Preview(request, job) => {
                vec![Event::Reply(Reply::Previewed(*request, job.first(UNWATCHED).map(Box::new)))]
            }
            Effect::CountPages(sheet) => {
                let counted = crate::store::sheets::count_pages(sheet, UNWATCHED);
                vec![Event::Reply(Reply::PagesCounted(counted))]
            }
            // Only a test's own folders are touched, and those have a full path.
            Effect::Complete(path) if Path::new(path).is_absolute() => {
                vec![Event::Reply(Reply::Completed(typed::complete(path)))]
            }
            Effect::ReadLists(path, options) if path.is_absolute() => {
                vec![Event::Reply(Reply::ListsRead(path.clone(), lists::all(path, options)))]
            }
            Effect::SaveSheets(export) if export.path.is_absolute() => {
                vec![Event::Reply(Reply::SheetsSaved(export.save(UNWATCHED).map(Box::new)))]
            }
            _ => Vec::new(),
        }
    }

    fn discard(&mut self, id: RunId) -> Event {
        self.saves.retain(|saved| saved.id != id);
        Event::Saves(self.saves.clone())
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
        self.input(Input::Press(at.into())).input(Input::Release(at.into()))
    }

    #[track_caller]
    fn click_on(&mut self, text: &str) -> &mut Self {
        self.click(self.find(text))
    }

    fn drag(&mut self, points: &[Point]) -> &mut Self {
        self.input(Input::Press(points[0].into()));
        points.iter().for_each(|&point| _ = self.input(Input::Drag(point.into())));
        self
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.now.instant += Duration::from_secs_f64(seconds);
        self.send(Event::Tick)
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    /// Finds so many of the missing words, by typing them with their places.
    fn find_words(&mut self, count: usize) -> &mut Self {
        let mut game = self.game().clone();
        for _ in 0..count {
            let Some(index) = game.missing().find(|&word| !game.is_buried(word)) else { break };
            if game.select(&game.cells_of(index)) != Outcome::Found(index) {
                break;
            }
            let word = game.word(index);
            let place = word.places().first().filter(|_| game.rules().asks_for_places());
            let place = place.map(ToString::to_string).unwrap_or_default();
            self.input(Input::Paste(format!("{} {place}", word.entry()))).keys("enter");
        }
        self
    }

    fn win(&mut self) -> &mut Self {
        self.find_words(usize::MAX)
    }

    fn run(&self) -> &Run {
        self.app.run().expect("a game is on")
    }

    fn game(&self) -> &Game {
        &self.run().game
    }

    fn buffer(&self) -> Buffer {
        self.app.draw().buffer
    }

    fn focus(&self) -> Point {
        self.app.draw().cursor.at
    }

    /// Where each cell is. The cursor must be at the top left, and is left there.
    fn cells(&mut self) -> impl Fn(usize, usize) -> Point + use<> {
        let (first, next) = (self.focus(), self.keys("pgdn").focus());
        self.keys("home");
        move |row, col| {
            Point::new(
                first.x + col as u16 * (next.x - first.x),
                first.y + row as u16 * (next.y - first.y),
            )
        }
    }

    fn tint(&self, at: Point) -> Color {
        self.buffer()[at].bg
    }

    fn screen(&self) -> String {
        let buffer = self.buffer();
        let mut screen = String::new();
        for row in buffer.content.chunks(buffer.area.width.max(1).into()) {
            for cell in row {
                screen.push_str(cell.symbol());
            }
            screen.truncate(screen.trim_end_matches(' ').len());
            screen.push('\n');
        }
        screen
    }

    /// Runs of spaces count as one.
    fn shows(&self, text: &str) -> bool {
        let squeezed = |text: &str| {
            text.split(' ').filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
        };
        squeezed(&self.screen()).contains(&squeezed(text))
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "{text:?} in\n{}", self.screen());
        self
    }

    /// Where some text starts.
    #[track_caller]
    fn find(&self, text: &str) -> Point {
        let at = |(y, line): (u16, &str)| {
            Some(Point::new(line[..line.find(text)?].chars().count() as u16, y))
        };
        let screen = self.screen();
        (0..).zip(screen.lines()).find_map(at).unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    fn count_effects(&self, test: fn(&Effect) -> bool) -> usize {
        self.effects.iter().filter(|effect| test(effect)).count()
    }
}

fn opened(file: impl Into<PathBuf>) -> Event {
    let value = Opened::Puzzle(trick_or_treat().into());
    Event::Reply(Reply::Opened(file.into(), Ok(Noted { value, notes: Vec::new() })))
}

fn halloween_puzzle() -> Puzzle {
    let accented = puzzle("TTOEK YAZCM AEIXN IRQRO TTUVÉ", "trick");
    Puzzle { grid: accented.grid, ..trick_or_treat() }
}

/// A player who has pressed some keys at the title screen.
fn after(keys: &str) -> Player {
    then(Player::at_the_title(), |player| player.keys(keys))
}

fn then(mut player: Player, act: impl FnOnce(&mut Player) -> &mut Player) -> Player {
    act(&mut player);
    player
}
