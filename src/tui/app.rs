//! The state of the whole program, and how events change it.

use std::path::PathBuf;
use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, Picture};
use super::command::{Command, PageKind};
use super::event::{Effect, Event, Input, Now, Reply};
use super::key::Key;
use super::notices::Notices;
use super::pages::{self, Maker, Making, Play, Title};
use super::remedies::in_game;
use super::world::{Page, Request, World};
use crate::game::{AnyOccasion, Choices, Plan, Run, RunId, Terms};

/// How many categories are tried in search of one that suits the player's choices.
const CATEGORIES_TRIED: usize = 20;

/// What the program opens on.
pub enum Start {
    /// The title screen, with these in place of what was last chosen.
    Menu(Terms),
    Run(Box<Run>),
    Resume(RunId),
    /// A daily, a level or a rush. One that was left unfinished goes on where it was.
    Plan(Plan),
    /// The journey's map.
    Journey,
    /// The worksheet maker, perhaps with a file of words.
    Maker(Option<PathBuf>),
}

/// What to leave on the ordinary screen, where it can be copied and read at leisure.
#[derive(Default)]
pub struct Farewell {
    pub to_share: Vec<String>,
    pub notices: Vec<String>,
}

pub struct App {
    pub(super) world: World,
    title: Title,
    /// In front of the title screen. Only the last is seen.
    pages: Vec<Box<dyn Page>>,
    notices: Notices,
    to_share: Vec<String>,
    new_seed: Box<dyn FnMut() -> u64>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(world: World, new_seed: Box<dyn FnMut() -> u64>) -> Self {
        Self {
            title: Title::new(&world),
            world,
            pages: Vec::new(),
            notices: Notices::default(),
            to_share: Vec::new(),
            new_seed,
            effects: Vec::new(),
        }
    }

    pub fn start(&mut self, start: Start) -> Vec<Effect> {
        match start {
            Start::Menu(terms) => self.world.choices = self.world.choices.clone().on(terms),
            Start::Run(run) => self.begin(*run),
            Start::Resume(id) => self.effects.push(Effect::Resume(id)),
            Start::Plan(plan) => self.play(plan),
            Start::Journey => self.handle_request(Request::Open(PageKind::Journey)),
            Start::Maker(file) => {
                self.effects.push(Effect::LoadDraft);
                self.effects.extend(file.map(|file| Effect::ReadLists(file, Default::default())));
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
        std::mem::take(&mut self.effects)
    }

    /// When the screen next changes by itself.
    pub fn next_wake(&self) -> Option<Instant> {
        if pages::is_too_small(self.world.area) {
            return None;
        }
        let notices = if self.front().hurries_notices() { self.notices.read_by() } else { None };
        self.front().next_wake(&self.world).into_iter().chain(notices).min()
    }

    pub fn size(&self) -> Size {
        self.world.area.as_size()
    }

    pub fn draw(&self) -> Picture {
        let (mut canvas, theme) = (self.canvas(), &self.world.theme);
        canvas.paint(theme);
        if self.notices.read_by().is_some() && !pages::is_too_small(self.world.area) {
            self.notices.draw(self.front().room_for_notices(&self.world), &mut canvas, theme);
        }
        theme.finish(canvas.buffer_mut());
        canvas.finish()
    }

    pub fn takes_mouse(&self) -> bool {
        self.front().takes_mouse()
    }

    /// Whether an event would do nothing, and is not worth a frame.
    pub fn ignores(&self, event: &Event) -> bool {
        matches!(event, Event::Input(Input::Hover(_))) && !self.front().follows_mouse()
    }

    /// A result that could not be recorded is shared as such.
    pub fn farewell(mut self, unrecorded: &[AnyOccasion]) -> Farewell {
        for occasion in unrecorded {
            let told = occasion.to_share(&self.world.records, true);
            if let Some(text) = self.to_share.iter_mut().find(|text| told.as_ref() == Some(text))
                && let Some(amended) = occasion.to_share(&self.world.records, false)
            {
                *text = amended;
            }
        }
        Farewell { to_share: self.to_share, notices: self.notices.into_all() }
    }

    /// The run on the screen, or behind it.
    #[cfg(test)]
    pub(super) fn run(&self) -> Option<&Run> {
        let page: &dyn std::any::Any = self.pages.first()?.as_ref();
        page.downcast_ref().map(Play::run)
    }

    #[cfg(test)]
    pub(super) fn boards(&self) -> Vec<super::board::Geometry> {
        self.canvas().geometries().collect()
    }

    fn front(&self) -> &dyn Page {
        self.pages.last().map_or(&self.title, Box::as_ref)
    }

    fn canvas(&self) -> Canvas {
        let World { area, theme, .. } = &self.world;
        let mut canvas = Canvas::new(*area);
        canvas.buffer_mut().set_style(*area, theme.base);
        if pages::is_too_small(*area) {
            pages::draw_too_small(&mut canvas, theme);
        } else {
            self.front().draw(&mut canvas, &self.world);
        }
        canvas
    }

    fn keep_time(&mut self) {
        if self.front().hurries_notices() {
            self.notices.dismiss_if_read(self.world.now.instant);
        }
        let is_seen = !pages::is_too_small(self.world.area);
        let mut requests = Vec::new();
        for (depth, page) in self.pages.iter_mut().rev().enumerate() {
            requests.extend(page.keep_time(is_seen && depth == 0, &self.world));
        }
        for request in requests {
            self.handle_request(request);
        }
    }

    fn react(&mut self, event: Event) {
        match event {
            Event::Tick => {}
            _ if self.ignores(&event) => {}
            Event::Resize(size) => self.world.area = Rect::from(size),
            Event::Answer(answer) => self.world.note(answer),
            Event::Terminate | Event::Input(Input::Key(Key::QUIT)) => {
                self.handle_request(Request::Quit)
            }
            Event::Disturbed | Event::Input(Input::Key(Key::REPAINT)) => {
                self.effects.push(Effect::Repaint);
            }
            Event::Suspend | Event::Input(Input::Key(Key::SUSPEND)) => {
                self.command(Command::Pause);
                self.save();
                self.effects.push(Effect::Suspend);
            }
            Event::Input(input) => self.pass_on(input),
            Event::Reply(reply) => self.with_front(|page, world| page.handle_reply(reply, world)),
            Event::Resumed(run) => {
                self.begin(*run);
                self.command(Command::Pause);
            }
            Event::Saves(saves) => {
                self.world.saves = saves;
                self.title.offer_saved_game(&self.world);
            }
            Event::Drafted(draft) => self.pages.push(Box::new(Maker::new(*draft))),
            Event::CatalogGrown(catalog) => {
                self.world.catalog = catalog;
                self.title = Title::new(&self.world);
                self.react(Event::Reply(Reply::CategoryKept));
            }
            Event::Recorded(records, feats) => {
                self.world.records = *records;
                self.react(Event::Reply(Reply::Feats(feats)));
            }
            Event::Notice(notice) => self.handle_request(Request::Notice(notice)),
            Event::Withdrawn(notice) => self.notices.withdraw(&notice),
        }
    }

    fn pass_on(&mut self, input: Input) {
        if pages::is_too_small(self.world.area) {
            return;
        }
        let input = match input {
            Input::Press(mouse) => self.canvas().command_at(mouse.at).map_or(input, Input::Command),
            _ => input,
        };
        if matches!(input, Input::Key(_) | Input::Press(_) | Input::Command(_)) {
            self.notices.dismiss_if_read(self.world.now.instant);
        }
        self.with_front(|page, world| page.handle(&input, world));
    }

    fn command(&mut self, command: Command) {
        self.with_front(|page, world| page.handle(&Input::Command(command), world));
    }

    fn with_front(&mut self, ask: impl FnOnce(&mut dyn Page, &World) -> Vec<Request>) {
        let page =
            self.pages.last_mut().map_or(&mut self.title as &mut dyn Page, |page| page.as_mut());
        for request in ask(page, &self.world) {
            self.handle_request(request);
        }
    }

    fn handle_request(&mut self, request: Request) {
        match request {
            Request::Play(plan) => self.play(plan),
            Request::PlayAny(choices) => self.play_any(&choices),
            Request::Begin(run) => self.begin(*run),
            Request::Open(kind) => self.pages.push(pages::open(kind, &self.world)),
            Request::Push(page) => self.pages.push(page),
            Request::Close => _ = self.pages.pop(),
            Request::CloseWith(command) => {
                self.pages.pop();
                self.command(command);
            }
            Request::ToTitle => {
                self.save();
                self.pages.clear();
                self.effects.push(Effect::ListSaves);
            }
            Request::Remember(choices) => {
                let before = std::mem::replace(&mut self.world.choices, choices.clone());
                self.effects.push(Effect::Remember { before, after: choices });
            }
            Request::KeepOwnWords(words) => self.world.own_words = words,
            Request::Set(setting) => {
                self.world.apply(setting.clone());
                self.effects.push(Effect::Set(setting));
            }
            Request::Notice(notice) => self.notices.post(&notice, self.world.now.instant),
            Request::LeaveToShare(text) => {
                self.to_share.retain(|other| *other != text);
                self.to_share.push(text);
            }
            Request::Quit => {
                self.save();
                self.effects.push(Effect::Quit);
            }
            Request::Do(effect) => self.effects.push(effect),
        }
    }

    /// The answer may be a saved game instead, since only the disk knows what other windows left.
    fn play(&mut self, plan: Plan) {
        let id = RunId((self.new_seed)());
        self.effects.push(Effect::Make { id, plan });
        self.pages.push(Box::new(Making::new(id)));
    }

    fn play_any(&mut self, choices: &Choices) {
        let mut trouble = None;
        for _ in 0..CATEGORIES_TRIED {
            let Some(category) = self.world.catalog.any((self.new_seed)()) else { return };
            match choices.plan(category) {
                Ok(plan) => return self.play(plan),
                Err(error) => trouble = trouble.or(Some(error)),
            }
        }
        if let Some(error) = trouble {
            self.handle_request(Request::Notice(in_game(&error.note())));
        }
    }

    fn begin(&mut self, run: Run) {
        self.save();
        self.world.saves.retain(|saved| saved.id != run.id);
        self.effects.push(Effect::LoadDictionary(run.game.puzzle().language.clone()));
        let is_first = std::mem::take(&mut self.world.is_newcomer);
        self.pages = vec![Box::new(Play::new(run, is_first))];
    }

    fn save(&mut self) {
        self.effects.extend(self.pages.iter().filter_map(|page| page.unsaved()));
    }
}
