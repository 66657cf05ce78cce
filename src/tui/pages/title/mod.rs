//! The title screen: the state, and what keys and clicks do to it.
//!
//! [`lists`] has what can be played and opened, [`options`] how, and [`about`] describes the game
//! in hand. [`layout`] says where everything is, and [`view`] draws it under the [`logo`].

mod about;
mod layout;
mod lists;
mod logo;
mod options;
mod view;

use self::layout::TitleLayout;
use super::share::Share;
use super::{Page, usually};
use crate::game::{Choices, Entrance, Kind, PINNED, Poster};
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, GameOption, Offer, PageKind};
use crate::tui::event::{Effect, Input};
use crate::tui::keymap::Scope;
use crate::tui::widgets::{self, Form, Row, turned};
use crate::tui::world::{Request, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Panel {
    /// The pinned games, and the categories under them.
    Games,
    Options,
    Pages,
}

/// The game that Enter would start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Offer(Offer),
    /// By its index in the catalog.
    Category(usize),
}

impl Subject {
    /// Whether it is played as the player has chosen, and not as it has decided for itself.
    fn takes_options(self) -> bool {
        matches!(self, Self::Category(_) | Self::Offer(Offer::Random))
    }

    /// The kind of game that it is, if that is all that it has decided for itself.
    fn pinned_kind(self, world: &World) -> Option<&'static Kind> {
        let Self::Offer(Offer::Pinned(index)) = self else { return None };
        let Entrance::AnyCategory(kind) = poster(index, world).entrance? else { return None };
        Some(kind)
    }
}

fn poster(index: usize, world: &World) -> Poster {
    PINNED[index](&world.records, world.now.date)
}

pub struct Title {
    focus: Panel,
    /// Whether the game in hand is one of the pinned ones, and not a category.
    is_on_offers: bool,
    offers: Form,
    categories: Form,
    options: Form,
    pages: Form,
    search: Option<tui_input::Input>,
    /// The categories that the search has left.
    matches: Vec<usize>,
}

impl Title {
    /// Opens on the category that was played last.
    pub fn new(world: &World) -> Self {
        let mut title = Self {
            focus: Panel::Games,
            is_on_offers: false,
            offers: Form::default(),
            categories: Form::default(),
            options: Form::default(),
            pages: Form::default(),
            search: None,
            matches: lists::matching("", world),
        };
        let last = world.choices.category.as_ref();
        if let Some(index) =
            world.catalog.categories().iter().position(|other| Some(&other.id) == last)
        {
            title.categories.choose(Command::Item(index), &title.category_rows(world));
        }
        title
    }

    fn category_rows(&self, world: &World) -> Vec<Row> {
        lists::categories(&self.matches, world)
    }

    fn subject(&self, world: &World) -> Option<Subject> {
        let chosen = if self.is_on_offers {
            self.offers.chosen(&lists::offers(world))
        } else {
            self.categories.chosen(&self.category_rows(world))
        };
        match chosen? {
            Command::Play(offer) => Some(Subject::Offer(offer)),
            Command::Item(index) => Some(Subject::Category(index)),
            _ => None,
        }
    }

    fn edit_search(&mut self, edit: impl FnOnce(&mut tui_input::Input), world: &World) {
        let search = self.search.get_or_insert_default();
        edit(search);
        self.matches = lists::matching(search.value(), world);
        (self.focus, self.is_on_offers, self.categories) = (Panel::Games, false, Form::default());
    }

    /// Shows all the categories again, and stays on the same one.
    fn end_search(&mut self, world: &World) {
        let chosen = self.categories.chosen(&self.category_rows(world));
        (self.focus, self.search, self.matches) = (Panel::Games, None, lists::matching("", world));
        if let Some(chosen) = chosen {
            self.categories.choose(chosen, &self.category_rows(world));
        }
    }

    /// The pinned games and the categories are one list to the arrow keys.
    fn step_through_games(&mut self, command: Command, world: &World) {
        let (Command::Step(by) | Command::Leap(by)) = command else { return };
        let (offers, categories) = (lists::offers(world), self.category_rows(world));
        let (form, rows) = if self.is_on_offers {
            (&mut self.offers, &offers)
        } else {
            (&mut self.categories, &categories)
        };
        let before = form.chosen(rows);
        form.handle(command, rows);
        let is_at_the_seam = form.chosen(rows) == before && (by > 0) == self.is_on_offers;
        if is_at_the_seam && self.search.is_none() {
            self.is_on_offers = by < 0;
            self.offers.choose(Command::Play(Offer::Random), &offers);
        }
    }

    /// Hands the arrows and Enter to the panel in focus, and returns what they mean there.
    fn interpret(&mut self, command: Command, world: &World) -> Option<Command> {
        match (self.focus, command) {
            (Panel::Games, Command::Step(_) | Command::Leap(_)) => {
                self.step_through_games(command, world);
                None
            }
            (Panel::Games | Panel::Pages, Command::Turn(by)) => {
                Some(Command::Change(GameOption::Difficulty, by))
            }
            (Panel::Games, _) | (Panel::Options, Command::Choose) => Some(command),
            (Panel::Options, _) => {
                self.options.handle(command, &options::rows(self.subject(world), world))
            }
            (Panel::Pages, _) => self.pages.handle(command, &lists::pages(world)),
        }
    }

    fn obey(&mut self, command: Command, world: &World) -> Vec<Request> {
        let subject = self.subject(world);
        match command {
            Command::Choose if let Some(subject) = subject => return self.play(subject, world),
            Command::Play(offer) => return self.play(Subject::Offer(offer), world),
            // One click chooses a category, and a second plays it.
            Command::Item(index) if subject == Some(Subject::Category(index)) => {
                return self.play(Subject::Category(index), world);
            }
            Command::Item(_) => {
                self.categories.choose(command, &self.category_rows(world));
                (self.focus, self.is_on_offers) = (Panel::Games, false);
            }
            Command::Change(option, by) if options::applies(option, subject, world) => {
                return vec![Request::Remember(options::turn(option, &world.choices, by))];
            }
            Command::NextPanel(by) => {
                self.focus = turned(&[Panel::Games, Panel::Options, Panel::Pages], self.focus, by);
            }
            Command::MakeWorksheet => return vec![Request::Do(Effect::LoadDraft)],
            Command::Search => self.edit_search(|_| {}, world),
            Command::Back => self.end_search(world),
            other => return usually(other),
        }
        Vec::new()
    }

    fn play(&mut self, subject: Subject, world: &World) -> Vec<Request> {
        self.end_search(world);
        let choices = &world.choices;
        let request = match subject {
            Subject::Offer(Offer::Continue) => {
                world.saves.first().map(|run| Request::Do(Effect::Resume(run.id)))
            }
            Subject::Offer(Offer::Pinned(index)) => match poster(index, world).entrance {
                Some(Entrance::Play(plan)) => Some(Request::Play(plan)),
                Some(Entrance::AnyCategory(kind)) => {
                    let difficulty = choices.difficulty;
                    Some(Request::PlayAny(Choices { kind, difficulty, ..Choices::default() }))
                }
                Some(Entrance::Map) => Some(Request::Open(PageKind::Journey)),
                Some(Entrance::Share(result)) => return Share::result(result),
                None => None,
            },
            Subject::Offer(Offer::Random) => Some(Request::PlayAny(choices.clone())),
            Subject::Category(index) => {
                let category = &world.catalog.categories()[index];
                let chosen = Choices { category: Some(category.id.clone()), ..choices.clone() };
                let remember = (chosen != *choices).then_some(Request::Remember(chosen));
                return remember.into_iter().chain([choices.plan(category).into()]).collect();
            }
        };
        request.into_iter().collect::<Vec<_>>()
    }
}

impl Page for Title {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let is_searching = self.search.is_some() && self.focus == Panel::Games;
        match (input, world.keymap.command(Scope::Title, input)) {
            _ if widgets::is_typing(input)
                && (is_searching || matches!(input, Input::Paste(_))) =>
            {
                self.edit_search(|search| _ = widgets::type_into(search, input), world);
            }
            // The wheel and the arrows beside the list are for the categories, whatever has the focus.
            (Input::Wheel { .. } | Input::Command(Command::Leap(_)), Some(command))
                if !TitleLayout::new(self.focus, world).categories.is_empty() =>
            {
                (self.focus, self.is_on_offers) = (Panel::Games, false);
                self.categories.handle(command, &self.category_rows(world));
            }
            // One click chooses a pinned game too, as some of them start a clock that counts.
            (&Input::Command(command @ Command::Play(offer)), _)
                if self.subject(world) != Some(Subject::Offer(offer)) =>
            {
                self.offers.choose(command, &lists::offers(world));
                (self.focus, self.is_on_offers) = (Panel::Games, true);
            }
            (_, Some(command)) => {
                if let Some(command) = self.interpret(command, world) {
                    return self.obey(command, world);
                }
            }
            (_, None) => {}
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        view::draw(self, canvas, world);
    }
}
