//! The event loop, and the carrying out of effects. Slow ones are [`jobs`], which a [`worker`] does.

mod jobs;
mod worker;

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use self::jobs::Jobs;
use super::app::{App, Farewell, Start};
use super::event::{Batch, Bell, Effect, Event, Now, Reply};
use super::keymap::Keymap;
use super::look::{Abilities, Colours, Depth, Theme};
use super::remedies::in_game;
use super::terminal::{self, Window};
use super::world::World;
use crate::formats::WordList;
use crate::game::{Plan, Run, RunId};
use crate::generator::{GenerateError, fresh_seed};
use crate::notes::Note;
use crate::store::sheets::DraftFile;
use crate::store::{Graphics, Setting, Settings, Store, files, typed};
use crate::words::{Catalog, Language};

/// Older saves come up as the newer ones are finished.
const SAVES_LISTED: usize = 20;
/// A terminal merges bells that come closer together.
const BETWEEN_RINGS: Duration = Duration::from_millis(150);
/// How often what could not be saved is tried again.
const BETWEEN_RETRIES: Duration = Duration::from_secs(2);

pub fn run(
    mut store: Store,
    catalog: Catalog,
    settings: Settings,
    start: Start,
    notes: Vec<Note>,
) -> io::Result<Farewell> {
    let (sender, events) = mpsc::channel();
    terminal::listen_for_signals(sender.clone())?;
    let mut window = Window::open()?;
    terminal::listen_for_input(sender.clone())?;

    let depth = Depth::of(|name| std::env::var(name).ok());
    let abilities = Abilities::of(|name| std::env::var(name).ok());
    let about_pictures =
        (depth > Depth::None && settings.graphics != Graphics::Off).then_some(abilities);
    let background = window.ask(depth > Depth::Sixteen, about_pictures, &sender)?;
    let colours = Colours { depth, background };

    let (keymap, mistakes) = Keymap::new(&settings);
    let world = World {
        now: now(),
        area: window.size()?.into(),
        catalog,
        records: store.records(),
        saves: saves(&mut store),
        choices: store.choices(),
        own_words: String::new(),
        settings_path: store.settings_path(),
        is_newcomer: store.is_first_game(),
        colours,
        abilities,
        theme: Theme::with_pixels(settings.theme, colours, abilities.pixels(settings.graphics)),
        keymap,
        settings,
    };
    let mut app = App::new(world, Box::new(fresh_seed));
    let replies = notes.iter().map(in_game).chain(mistakes).map(Event::Notice).collect();
    let mut runtime = Runtime {
        store,
        draft: DraftFile::default(),
        window,
        events,
        replies,
        jobs: Jobs::new(sender.clone()),
        sender,
        second_ring: None,
        now: now(),
        waiting: VecDeque::new(),
        next_retry: None,
        category_refusal: None,
    };
    let mut effects = app.start(start);
    while runtime.carry_out(effects, &app).is_continue() {
        let event = runtime.next_event(&app);
        effects = app.update(event, runtime.now);
    }
    Ok(runtime.finish(app))
}

fn now() -> Now {
    Now { instant: Instant::now(), date: jiff::ZonedDateTime::now().date() }
}

fn saves(store: &mut Store) -> Vec<Run> {
    store.saved_runs().take(SAVES_LISTED).collect()
}

struct Runtime {
    store: Store,
    draft: DraftFile,
    window: Window,
    events: Receiver<Batch>,
    sender: Sender<Batch>,
    /// The rest of the events that came together, which all happen at the time `now`.
    waiting: VecDeque<Event>,
    now: Now,
    /// The answers to effects, which go before anything else that is waiting.
    replies: VecDeque<Event>,
    jobs: Jobs,
    second_ring: Option<Instant>,
    next_retry: Option<Instant>,
    /// Why the last list was not kept as a category, until one is.
    category_refusal: Option<String>,
}

impl Runtime {
    fn next_event(&mut self, app: &App) -> Event {
        loop {
            if let Some(event) = self.replies.pop_front().or_else(|| self.waiting.pop_front()) {
                return event;
            }
            let batch = self.gather(app).unwrap_or_else(|_| Event::Terminate.into());
            self.waiting = batch.events.into_iter().map(|it| self.window.take_in(it)).collect();
            self.now = Now { instant: batch.at.max(self.now.instant), ..now() };
        }
    }

    /// Draws only when nothing is waiting and the terminal has caught up, and then sleeps until
    /// something changes. The window is measured before each frame and each event, so no resize
    /// can be missed.
    fn gather(&mut self, app: &App) -> io::Result<Batch> {
        let mut batch = self.events.try_recv().unwrap_or_else(|_| Vec::new().into());
        if batch.events.is_empty() && self.window.size()? == app.size() {
            let held_until = self.window.is_behind();
            if held_until.is_none() {
                self.window.take_mouse(app.takes_mouse());
                self.window.show(app.draw())?;
            }
            if self.second_ring.take_if(|due| *due <= Instant::now()).is_some() {
                self.window.ring()?;
            }
            let wakes = [app.next_wake(), self.second_ring, self.next_retry, held_until];
            batch = self.sleep(wakes.into_iter().flatten().min(), app);
        }
        let size = self.window.size()?;
        if size != app.size() {
            batch.events.insert(0, Event::Resize(size));
        }
        Ok(batch)
    }

    fn sleep(&self, until: Option<Instant>, app: &App) -> Batch {
        let next = || match until {
            Some(wake) => {
                self.events.recv_timeout(wake.checked_duration_since(Instant::now())?).ok()
            }
            None => self.events.recv().ok(),
        };
        let is_idle =
            |events: &[Event]| !events.is_empty() && events.iter().all(|it| app.ignores(it));
        let batch = std::iter::from_fn(next).find(|batch| !is_idle(&batch.events));
        batch.unwrap_or_else(|| Event::Tick.into())
    }

    fn carry_out(&mut self, effects: Vec<Effect>, app: &App) -> ControlFlow<()> {
        let quits = effects.iter().any(|effect| matches!(effect, Effect::Quit));
        for effect in effects {
            let reply = self.perform(effect, app).unwrap_or(Some(Event::Terminate));
            self.replies.extend(reply);
        }
        if self.next_retry.take_if(|due| *due <= Instant::now()).is_some() {
            self.retry();
        }
        let next_retry = self.next_retry.unwrap_or(Instant::now() + BETWEEN_RETRIES);
        self.next_retry = self.store.has_unsaved().then_some(next_retry);
        self.pass_on_notices();
        if quits { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Fails only if the terminal has gone.
    fn perform(&mut self, effect: Effect, app: &App) -> io::Result<Option<Event>> {
        match effect {
            Effect::Make { id, plan } => return Ok(self.begin(id, plan)),
            Effect::NoteDealt(run) => self.store.note_dealt(&run),
            Effect::CancelMaking => {
                self.jobs.cancel();
                self.store.release();
            }
            Effect::Quit => self.jobs.cancel(),
            Effect::LoadDictionary(language) => self.jobs.load_dictionary(language),
            Effect::Open { file, words } => self.jobs.open(file, words),
            Effect::Complete(path) => {
                return Ok(Some(Event::Reply(Reply::Completed(typed::complete(&path)))));
            }
            Effect::Save(run) => self.store.save(&run),
            Effect::Finish(run) => {
                let (records, feats) = self.store.finish(&run, now().date);
                return Ok(Some(Event::Recorded(records.into(), feats)));
            }
            Effect::Resume(id) => match self.store.resume(id) {
                Ok(run) => return Ok(Some(Event::Resumed(run.into()))),
                Err(refusal) => {
                    self.replies.push_back(Event::Notice(refusal.to_string()));
                    return self.perform(Effect::ListSaves, app);
                }
            },
            Effect::Discard(id) => {
                self.store.discard(id);
                return self.perform(Effect::ListSaves, app);
            }
            Effect::ListSaves => {
                self.store.release();
                return Ok(Some(Event::Saves(saves(&mut self.store))));
            }
            Effect::Remember { before, after } => self.store.remember(&before, &after),
            Effect::Set(setting) => {
                self.store.set(&setting);
                if matches!(setting, Setting::Graphics(graphics) if graphics != Graphics::Off) {
                    self.window.ask(false, Some(app.world.abilities), &self.sender)?;
                }
            }
            Effect::SavePdf(game) => self.jobs.print(game),
            Effect::LoadDraft => {
                return Ok(Some(Event::Drafted(self.draft.open(&mut self.store).into())));
            }
            Effect::KeepDraft(draft) => self.draft.keep(*draft, &mut self.store),
            Effect::ReadLists(path, options) => {
                self.jobs.read_lists(path, options);
                return Ok(Some(Event::Reply(Reply::Reading)));
            }
            Effect::CountPages(sheet) => self.jobs.count_pages(sheet),
            Effect::Preview(request, job) => self.jobs.preview(request, job),
            Effect::SaveSheets(export) => self.jobs.save_sheets(export),
            Effect::KeepCategory(list, language) => {
                return Ok(Some(self.keep_category(&list, &language, app.world.catalog.clone())));
            }
            Effect::Show(path) => {
                // The launcher's own error is a command line and an exit status.
                if open::that_detached(&path).is_err() {
                    let notice = format!("no program here opens {}", files::brief(&path));
                    return Ok(Some(Event::Notice(notice)));
                }
            }
            Effect::Copy(text) => self.window.copy(&text)?,
            Effect::Ring(bell) => {
                self.second_ring = (bell == Bell::Wrong).then(|| Instant::now() + BETWEEN_RINGS);
                self.window.ring()?;
            }
            Effect::Repaint => return self.window.repaint(),
            Effect::Suspend => {
                self.window.suspend()?;
                // A key from before the stop must not start the clock back then.
                self.now = now();
                return self.window.repaint();
            }
        }
        Ok(None)
    }

    /// Makes a run, or goes on with the one that was left unfinished, unless another window has it.
    fn begin(&mut self, id: RunId, plan: Plan) -> Option<Event> {
        let saved = match self.store.begin(id, &plan) {
            Ok(saved) => saved,
            Err(refusal) => {
                self.replies.push_back(Event::Notice(refusal.to_string()));
                return Some(Event::Reply(Reply::Made(id, Err(GenerateError::cancelled()))));
            }
        };
        if plan.occasion().slot().is_some()
            && let Some(notice) = plan.occasion().only_for_practice(&self.store.records())
        {
            self.replies.push_back(Event::Notice(notice.into()));
        }
        match saved {
            Some(run) => Some(Event::Resumed(run.into())),
            None => self.jobs.make(id, self.store.freshen(plan)),
        }
    }

    fn keep_category(&mut self, list: &WordList, language: &Language, mut all: Catalog) -> Event {
        self.replies.extend(self.category_refusal.take().map(Event::Withdrawn));
        match self.store.keep_category(list, language, &mut all) {
            Ok(()) => Event::CatalogGrown(all),
            Err(error) => Event::Notice(self.category_refusal.insert(error.to_string()).clone()),
        }
    }

    fn retry(&mut self) {
        self.store.retry();
        self.draft.retry(&mut self.store);
    }

    fn pass_on_notices(&mut self) {
        self.replies.extend(self.store.take_notices().into_iter().map(Event::Notice));
        self.replies.extend(self.store.take_withdrawn().into_iter().map(Event::Withdrawn));
    }

    /// Makes a last try at whatever is unsaved, and says what is lost all the same.
    fn finish(mut self, mut app: App) -> Farewell {
        self.retry();
        self.pass_on_notices();
        self.jobs.finish();
        let losses = self.store.losses().into_iter().chain(self.draft.loss());
        let losses = losses.map(|loss| Event::Notice(format!("not saved: {loss}")));
        let late = self
            .events
            .try_iter()
            .flat_map(|batch| batch.events)
            .filter(|it| matches!(it, Event::Notice(_)));
        for event in self.replies.drain(..).chain(late).chain(losses) {
            app.update(event, now());
        }
        app.farewell(&self.store.unrecorded())
    }
}
