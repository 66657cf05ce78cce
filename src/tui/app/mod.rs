//! The state of the whole program, and how events change it.

mod rounds;

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, Picture};
use super::event::{Effect, Event, Input, Now};
use super::key::Key;
use super::notices::Notices;
use super::screens::{self, Menu, Page, Screen, Session, SharePage};
use super::world::{PageKind, Request, World};
use crate::formats::Loaded;
use crate::game::journey::Level;
use crate::game::{Mode, Occasion, Plan, Run, RunId, TimeLimit};
use crate::generator::Options;
use crate::store::imports::Opened;

/// What the program opens on.
pub enum Start {
    /// The menu, with these in place of what was last chosen.
    Menu {
        mode: Option<Mode>,
        time: Option<TimeLimit>,
    },
    Run(Box<Run>),
    Resume(RunId),
    /// A daily, a level or a rush. One that was left unfinished goes on where it was.
    Plan(Plan),
    /// The journey, where the player has got to.
    Journey,
}

/// What to leave on the ordinary screen, where it can be copied and read at leisure.
#[derive(Default)]
pub struct Farewell {
    pub to_share: Vec<String>,
    pub notices: Vec<String>,
}

pub struct App {
    pub(super) world: World,
    menu: Menu,
    /// In front of the menu.
    pub(super) session: Option<Session>,
    /// In front of both.
    page: Option<Page>,
    notices: Notices,
    to_share: Vec<String>,
    /// Where new seeds and ids come from.
    chance: Box<dyn FnMut() -> u64>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(world: World, chance: Box<dyn FnMut() -> u64>) -> Self {
        let (menu, notices) = (Menu::new(&world), Notices::default());
        Self {
            world,
            menu,
            session: None,
            page: None,
            notices,
            to_share: Vec::new(),
            chance,
            effects: Vec::new(),
        }
    }

    pub fn start(&mut self, start: Start) -> Vec<Effect> {
        match start {
            Start::Menu { mode, time } => {
                let choices = &mut self.world.choices;
                (choices.mode, choices.time) =
                    (mode.unwrap_or(choices.mode), time.or(choices.time));
            }
            Start::Run(run) => self.session = Some(Session::new(*run)),
            Start::Resume(id) => self.effects.push(Effect::Resume(id)),
            Start::Plan(plan) => self.make(Ok(plan)),
            Start::Journey => {
                if let Some(plan) = self.world.records.journey.next_level().and_then(Level::plan) {
                    self.make(Ok(plan));
                }
            }
        }
        self.update(Event::Tick, self.world.now)
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.world.now = now;
        // Before the event, so that it is judged by the true time, and after, as it may have
        // hidden the grid or shown it.
        self.keep_time();
        self.react(event);
        self.keep_time();
        self.menu.follow(&self.world);
        std::mem::take(&mut self.effects)
    }

    /// When the screen next changes by itself.
    pub fn next_wake(&self) -> Option<Instant> {
        let game = self.session.as_ref()?.next_wake(&self.world).filter(|_| self.page.is_none());
        game.into_iter().chain(self.notices.read_by()).min()
    }

    pub fn size(&self) -> Size {
        self.world.area.as_size()
    }

    pub fn draw(&self) -> Picture {
        let World { area, theme, .. } = &self.world;
        let mut canvas = Canvas::new(*area);
        let frame = &mut canvas;
        frame.buffer_mut().set_style(*area, theme.base);
        if screens::is_too_small(*area) {
            screens::draw_too_small(frame, theme);
        } else {
            match (&self.page, &self.session) {
                (Some(page), _) => page.screen().draw(frame, &self.world),
                (None, Some(session)) => session.draw(frame, &self.world),
                (None, None) => self.menu.draw(frame, &self.world),
            }
            let rows = if self.session.is_some() { 1 } else { 5 };
            self.notices.draw(*area, rows, frame.buffer_mut(), theme);
        }
        theme.finish(frame.buffer_mut());
        canvas.finish()
    }

    pub fn farewell(self) -> Farewell {
        Farewell { to_share: self.to_share, notices: self.notices.into_all() }
    }

    fn keep_time(&mut self) {
        let is_in_view = self.page.is_none() && !screens::is_too_small(self.world.area);
        if let Some(session) = &mut self.session {
            self.notices.dismiss_if_read(self.world.now.instant);
            self.effects.extend(session.keep_time(&self.world, is_in_view));
        }
    }

    fn react(&mut self, event: Event) {
        match event {
            Event::Tick => {}
            Event::Resize(size) => self.world.area = Rect::from(size),
            Event::Terminate | Event::Input(Input::Key(Key::QUIT)) => self.grant(Request::Quit),
            Event::Disturbed | Event::Input(Input::Key(Key::REPAINT)) => {
                self.effects.push(Effect::Repaint)
            }
            Event::Suspend | Event::Input(Input::Key(Key::SUSPEND)) => {
                self.session.iter_mut().for_each(Session::pause);
                self.save();
                self.effects.push(Effect::Suspend);
            }
            Event::Input(input) => self.pass_on(&input),
            Event::Progress(id, progress) => {
                if let Some(making) = self.making(id) {
                    making.progress = Some(progress);
                }
            }
            Event::Made(id, made) => self.take_delivery(id, made),
            Event::Opened(Ok(Loaded { value, notes })) => {
                notes.iter().for_each(|note| self.notify(note));
                self.grant(match value {
                    Opened::Puzzle(puzzle) => {
                        Request::Play(Plan::for_puzzle(*puzzle, None, self.world.choices.time))
                    }
                    Opened::Words(list) => Request::PlayWords(list),
                });
            }
            Event::Opened(Err(error)) => {
                if let Some(Page::Prompt(prompt)) = &mut self.page {
                    prompt.refuse(&error);
                }
            }
            Event::Completed(completion) => {
                if let Some(Page::Prompt(prompt)) = &mut self.page {
                    prompt.complete(completion);
                }
            }
            Event::Resumed(round) => self.session = Some(Session::paused(*round)),
            Event::Saves(saves) => {
                self.world.saves = saves;
                self.menu.refresh(&self.world);
            }
            Event::Recorded(records, feats) => {
                self.world.records = *records;
                self.session.iter_mut().for_each(|session| session.celebrate(feats));
                self.leave_to_share(self.daily_result());
            }
            Event::PdfSaved(result) => {
                self.session.iter_mut().for_each(|session| session.tell(result.clone()))
            }
            Event::Notice(notice) => self.notify(&notice),
            Event::Withdrawn(notice) => self.notices.withdraw(&notice),
        }
    }

    fn pass_on(&mut self, input: &Input) {
        if screens::is_too_small(self.world.area) {
            return;
        }
        if matches!(input, Input::Key(_) | Input::Press(_)) {
            self.notices.dismiss_if_read(self.world.now.instant);
        }
        let screen: &mut dyn Screen = match (&mut self.page, &mut self.session) {
            (Some(page), _) => page.screen_mut(),
            (None, Some(session)) => session,
            (None, None) => &mut self.menu,
        };
        for request in screen.handle(input, &self.world) {
            self.grant(request);
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::PlayCategory(id) => self.play_category(&id, &self.world.choices.clone()),
            Request::PlayRandom => {
                if let Some(category) = self.world.catalog.any((self.chance)()) {
                    self.grant(Request::PlayCategory(category.id.clone()));
                }
            }
            Request::PlayDaily => self.play_daily(),
            Request::PlayWords(list) => {
                let options = Options::default()
                    .difficulty(self.world.choices.difficulty)
                    .title(list.title.as_deref().unwrap_or("Your words"));
                self.make(Plan::for_words(&list.entries, &options, None, self.world.choices.time));
            }
            Request::Play(plan) => self.make(Ok(plan)),
            Request::PlayAgain => self.play_again(),
            Request::Open(PageKind::Share) => self.share(),
            Request::Open(kind) => self.page = Page::open(kind),
            Request::ClosePage => {
                if let Some(Page::Making(_)) = self.page {
                    self.effects.push(Effect::CancelMaking);
                }
                self.page = None;
            }
            Request::ToMenu => {
                self.save();
                self.session = None;
                self.effects.push(Effect::ListSaves);
            }
            Request::Choose(choices) => {
                let before = std::mem::replace(&mut self.world.choices, choices.clone());
                self.effects.push(Effect::Remember { before, after: choices });
            }
            Request::Set(setting) => {
                self.world.apply(setting.clone());
                self.effects.push(Effect::Set(setting));
            }
            Request::Notice(notice) => self.notify(&notice),
            Request::Quit => {
                self.save();
                self.effects.push(Effect::Quit);
            }
            Request::Do(effect) => self.effects.push(effect),
        }
    }

    fn notify(&mut self, notice: &str) {
        self.notices.post(notice, self.world.now.instant);
    }

    fn save(&mut self) {
        let unfinished =
            self.session.as_ref().filter(|session| session.round.game.ending().is_none());
        self.effects.extend(unfinished.map(|session| Effect::Save(session.round.clone().into())));
    }

    /// The result of the daily in hand, or from the menu, of today's.
    fn daily_result(&self) -> Option<String> {
        match self.session.as_ref().map(|session| &session.round.occasion) {
            Some(Occasion::Daily { date, .. }) => self.world.records.daily_to_share(*date),
            Some(_) => None,
            None => self.world.records.daily_to_share(self.world.now.date),
        }
    }

    fn share(&mut self) {
        let code = || Some(SharePage::of_puzzle(self.session.as_ref()?.round.game.puzzle()));
        if let Some(page) = self.daily_result().map(SharePage::of_daily).or_else(code) {
            self.effects.push(Effect::Copy(page.text.clone()));
            self.leave_to_share(Some(page.text.clone()));
            self.page = Some(Page::Share(page));
        }
    }

    fn leave_to_share(&mut self, text: Option<String>) {
        let text = text.filter(|text| !self.to_share.contains(text));
        self.to_share.extend(text);
    }
}
