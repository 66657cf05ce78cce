//! The title screen: the state, and what keys and clicks do to it.
//!
//! The [`listing`] is the categories, or what a search has found, and [`columns`] sets it out.
//! The [`bar`] above has the other games, and leads to [`custom`], the [`languages`] and the other
//! pages. [`about`] describes what is chosen, with a [`glimpse`]. [`layout`] says where everything is,
//! and [`view`] draws it under the [`logo`].

mod about;
mod bar;
mod columns;
mod custom;
mod glimpse;
pub mod languages;
mod layout;
mod listing;
mod logo;
mod view;

pub use self::bar::more;
use self::columns::Columns;
pub use self::custom::Custom;
use self::layout::TitleLayout;
use self::listing::Listed;
use super::share::Share;
use super::{Page, usually};
use crate::game::{Choices, Entrance, Kind, PINNED, Poster};
use crate::generator::Difficulty;
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, PageKind, TitleGame};
use crate::tui::event::{Effect, Input};
use crate::tui::keymap::{HELP, Scope};
use crate::tui::widgets::{self, turned};
use crate::tui::world::{Request, World};
use crate::words::Language;

fn poster(index: usize, world: &World) -> Poster {
    PINNED[index](&world.records, world.now.date)
}

/// The kind of game that a command starts, if the level is the player's to choose.
fn kind_of(command: Command, world: &World) -> Option<&'static Kind> {
    match command {
        Command::Play(TitleGame::Pinned(index)) => match poster(index, world).entrance? {
            Entrance::AnyCategory(kind) => Some(kind),
            _ => None,
        },
        Command::Play(TitleGame::Continue) => None,
        _ => Some(world.choices.kind),
    }
}

#[derive(Default)]
pub struct Title {
    search: tui_input::Input,
    /// Whose built-in categories are listed when there is no search.
    language: Language,
    listed: Vec<Listed>,
    columns: Columns,
    /// What is chosen in the bar, while that has the focus.
    in_bar: Option<Command>,
    /// The level that the player has turned a kind of game to that is new to them.
    trial: Option<(&'static Kind, Difficulty)>,
}

impl Title {
    /// Opens on the game that is waiting, or else on the category that was played last.
    pub fn new(world: &World) -> Self {
        let last = world.choices.category.as_ref();
        let last = world.catalog.categories().iter().position(|other| Some(&other.id) == last);
        let mut title = Self::default();
        title.show_category(last.unwrap_or(0), world);
        title.offer_saved_game(world);
        title
    }

    pub fn offer_saved_game(&mut self, world: &World) {
        let go_on = Command::Play(TitleGame::Continue);
        self.in_bar.take_if(|chosen| *chosen == go_on);
        self.in_bar = world.saves.first().map(|_| go_on).or(self.in_bar);
    }

    /// What Enter would do.
    fn chosen(&self) -> Option<Command> {
        self.in_bar.or(self.listed.get(self.columns.chosen).map(|listed| listed.command))
    }

    fn is_searching(&self) -> bool {
        !self.search.value().is_empty()
    }

    fn list_afresh(&mut self, world: &World) {
        self.listed = listing::of(self.search.value(), &self.language, world);
        (self.columns, self.in_bar) = (Columns::default(), None);
    }

    /// Ends any search, and chooses a category among those of its language.
    fn show_category(&mut self, index: usize, world: &World) {
        self.search.reset();
        let category = world.catalog.categories().get(index).filter(|it| it.is_built_in());
        let mut languages = languages::firsts(world).into_iter().map(|first| &first.language);
        let language = category
            .map(|it| &it.language)
            .or_else(|| languages.clone().find(|&it| *it == self.language).or(languages.next()));
        self.language = language.cloned().unwrap_or_default();
        self.list_afresh(world);
        self.choose(Command::Item(index));
    }

    /// Stays on the chosen category, or else goes back to the one that was played last.
    fn end_search(&mut self, world: &World) {
        match self.chosen() {
            _ if !self.is_searching() => {}
            Some(Command::Item(index)) => self.show_category(index, world),
            _ => *self = Self { trial: self.trial, ..Self::new(world) },
        }
    }

    fn choose(&mut self, command: Command) {
        let index = self.listed.iter().position(|listed| listed.command == command);
        self.columns.chosen = index.unwrap_or(self.columns.chosen);
        self.in_bar = None;
    }

    /// The level at which a kind of game would be played.
    fn level(&self, kind: &'static Kind, world: &World) -> Difficulty {
        let trial = self.trial.filter(|&(tried, _)| tried == kind && kind != world.choices.kind);
        trial.map_or(world.records.level_for(kind, &world.choices), |(_, level)| level)
    }

    fn kind_in_hand(&self, world: &World) -> Option<&'static Kind> {
        self.chosen().map_or(Some(world.choices.kind), |chosen| kind_of(chosen, world))
    }

    fn set_level(
        &mut self,
        level: impl Fn(Difficulty) -> Difficulty,
        world: &World,
    ) -> Vec<Request> {
        let Some(kind) = self.kind_in_hand(world) else { return Vec::new() };
        let difficulty = level(self.level(kind, world));
        if kind != world.choices.kind {
            self.trial = Some((kind, difficulty));
            return Vec::new();
        }
        vec![Request::Remember(Choices { difficulty, ..world.choices.clone() })]
    }

    /// Every arrow only moves. The bar is above the first row of the listing.
    fn move_about(&mut self, command: Command, world: &World) {
        let bar: Vec<_> = bar::commands(world).collect();
        let across = TitleLayout::new(self, world).across;
        match (self.in_bar, command) {
            (Some(chosen), Command::Turn(by)) => self.in_bar = Some(turned(&bar, chosen, by)),
            (Some(_), Command::Step(..0)) => {}
            (Some(_), Command::Step(_)) => self.in_bar = None,
            _ => {
                let has_moved = self.columns.go(command, &self.listed, across);
                self.in_bar =
                    bar.first().copied().filter(|_| !has_moved && command == Command::Step(-1));
            }
        }
    }

    fn obey(&mut self, command: Command, world: &World) -> Vec<Request> {
        match command {
            Command::Step(_) | Command::Leap(_) | Command::Turn(_) => {
                self.move_about(command, world)
            }
            Command::NextPanel(by) => {
                return self.set_level(|level| turned(&Difficulty::ALL, level, by), world);
            }
            Command::Level(level) => return self.set_level(|_| level, world),
            Command::Back if self.is_searching() => self.end_search(world),
            Command::Back if self.in_bar.is_some() => self.in_bar = None,
            Command::Back => self.in_bar = bar::commands(world).next(),
            Command::Group(nth) if let Some(first) = languages::firsts(world).get(nth) => {
                self.language = first.language.clone();
                self.list_afresh(world);
            }
            Command::Choose if let Some(chosen) = self.chosen() => return self.open(chosen, world),
            other => return self.open(other, world),
        }
        Vec::new()
    }

    fn open(&mut self, command: Command, world: &World) -> Vec<Request> {
        let choices = &world.choices;
        let requests = match command {
            Command::Item(index) if let Some(category) = world.catalog.categories().get(index) => {
                let chosen = Choices { category: Some(category.id.clone()), ..choices.clone() };
                let remember = (chosen != *choices).then_some(Request::Remember(chosen));
                remember.into_iter().chain([choices.plan(category).into()]).collect()
            }
            Command::Play(TitleGame::Continue) => {
                world.saves.iter().take(1).map(|run| Request::Do(Effect::Resume(run.id))).collect()
            }
            Command::Play(TitleGame::Random) => vec![Request::PlayAny(choices.clone())],
            Command::Play(TitleGame::Pinned(index)) => match poster(index, world).entrance {
                Some(Entrance::Play(plan)) => vec![Request::Play(plan)],
                Some(Entrance::AnyCategory(kind)) => {
                    let difficulty = self.level(kind, world);
                    vec![Request::PlayAny(Choices { kind, difficulty, ..Choices::default() })]
                }
                Some(Entrance::Map) => vec![Request::Open(PageKind::Journey)],
                Some(Entrance::Share(result)) => Share::result(result),
                None => Vec::new(),
            },
            Command::MakeWorksheet => vec![Request::Do(Effect::LoadDraft)],
            other => usually(other),
        };
        if !requests.is_empty() && command != HELP {
            self.end_search(world);
        }
        // What is set there is for the category, which Enter should then play.
        if matches!(command, Command::Open(PageKind::Custom | PageKind::Languages)) {
            self.in_bar = None;
        }
        requests
    }

    /// Letters search. Before a search has begun, a digit or Space is a key of its own, as are the
    /// letters that move under the vim keys.
    fn is_for_the_search(&self, input: &Input, command: Command, world: &World) -> bool {
        let is_letter =
            matches!(input, Input::Key(key) if key.text().is_some_and(char::is_alphabetic));
        match command {
            _ if !widgets::is_typing(input) => false,
            HELP => false,
            _ if self.is_searching() => true,
            Command::Step(_) | Command::Turn(_) => !world.keymap.is_modal,
            _ => is_letter,
        }
    }
}

impl Page for Title {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let command = world.keymap.command(Scope::Title, input);
        let Some(command) = command.filter(|&it| !self.is_for_the_search(input, it, world)) else {
            if widgets::type_into(&mut self.search, input) {
                self.list_afresh(world);
            }
            return Vec::new();
        };
        match input {
            Input::Wheel { .. } => {
                self.in_bar = None;
                self.columns.go(command, &self.listed, TitleLayout::new(self, world).across);
            }
            // One click chooses a game and a second plays it, as some start a clock that counts.
            Input::Command(Command::Item(_)) if self.chosen() != Some(command) => {
                self.choose(command);
            }
            Input::Command(Command::Play(TitleGame::Pinned(_)))
                if self.chosen() != Some(command) =>
            {
                self.in_bar = Some(command);
            }
            _ => return self.obey(command, world),
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        view::draw(self, canvas, world);
    }
}
