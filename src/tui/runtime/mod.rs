//! The event loop, and the carrying out of effects. Slow ones are [`jobs`].

mod jobs;

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use self::jobs::Jobs;
use super::app::{App, Farewell, Start};
use super::event::{Bell, Effect, Event, Now, Reply};
use super::keymap::Keymap;
use super::look::{Colours, Depth, Theme};
use super::terminal::{self, Window};
use super::world::World;
use crate::game::{Run, RunId};
use crate::generator::fresh_seed;
use crate::store::{Settings, Store, files, typed};
use crate::words::Catalog;

/// Older saves come up as the newer ones are finished.
const SAVES_LISTED: usize = 20;
/// A terminal merges bells that come closer together.
const BETWEEN_RINGS: Duration = Duration::from_millis(150);

pub fn run(
    mut store: Store,
    catalog: Catalog,
    settings: Settings,
    start: Start,
    notes: Vec<String>,
) -> io::Result<Farewell> {
    let (sender, events) = mpsc::channel();
    terminal::listen_for_signals(sender.clone())?;
    let mut window = Window::open()?;
    terminal::listen_for_input(sender.clone())?;

    let colours = Colours { depth: Depth::of(|name| std::env::var(name).ok()), background: None };
    if colours.depth >= Depth::Indexed {
        window.ask_for_background()?;
    }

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
        theme: Theme::new(settings.theme, colours),
        keymap,
        settings,
    };
    let mut app = App::new(world, Box::new(fresh_seed));
    let replies = notes.into_iter().chain(mistakes).map(Event::Notice).collect();
    let mut runtime = Runtime {
        store,
        window,
        events,
        replies,
        jobs: Jobs::new(sender),
        second_ring: None,
        now: now(),
        waiting: VecDeque::new(),
        failed_saves: Vec::new(),
    };
    let mut effects = app.start(start);
    while runtime.carry_out(effects, &app).is_continue() {
        let event = runtime.next_event(&app);
        effects = app.update(event, runtime.now);
    }
    runtime.jobs.finish();
    let late = runtime.events.try_iter().flatten();
    runtime.replies.extend(late.filter(|event| matches!(event, Event::Notice(_))));
    // The last save may have failed, and the player must hear of it.
    runtime.replies.drain(..).for_each(|reply| _ = app.update(reply, now()));
    Ok(app.farewell())
}

fn now() -> Now {
    Now { instant: Instant::now(), date: jiff::ZonedDateTime::now().date() }
}

fn saves(store: &mut Store) -> Vec<Run> {
    store.saved_runs().take(SAVES_LISTED).collect()
}

struct Runtime {
    store: Store,
    window: Window,
    events: Receiver<Vec<Event>>,
    /// The rest of the events that came together, which all happen at the time `now`.
    waiting: VecDeque<Event>,
    now: Now,
    /// The answers to effects, which go before anything else that is waiting.
    replies: VecDeque<Event>,
    jobs: Jobs,
    second_ring: Option<Instant>,
    /// The complaints that a later save of the same game would make untrue.
    failed_saves: Vec<(RunId, String)>,
}

impl Runtime {
    fn next_event(&mut self, app: &App) -> Event {
        loop {
            if let Some(event) = self.replies.pop_front().or_else(|| self.waiting.pop_front()) {
                return event;
            }
            self.waiting = self.gather(app).unwrap_or_else(|_| vec![Event::Terminate]).into();
            self.now = now();
        }
    }

    /// Draws only when nothing is waiting, and then sleeps until something changes. The window is
    /// measured before each frame and each event, so no resize can be missed.
    fn gather(&mut self, app: &App) -> io::Result<Vec<Event>> {
        let mut events = self.events.try_recv().unwrap_or_default();
        if events.is_empty() && self.window.size()? == app.size() {
            self.window.show(app.draw())?;
            if self.second_ring.take_if(|due| *due <= Instant::now()).is_some() {
                self.window.ring()?;
            }
            events = self.sleep(app.next_wake().into_iter().chain(self.second_ring).min());
        }
        let size = self.window.size()?;
        if size != app.size() {
            events.insert(0, Event::Resize(size));
        }
        Ok(events)
    }

    fn sleep(&self, until: Option<Instant>) -> Vec<Event> {
        let events = match until {
            Some(wake) => {
                self.events.recv_timeout(wake.saturating_duration_since(Instant::now())).ok()
            }
            None => self.events.recv().ok(),
        };
        events.unwrap_or_else(|| vec![Event::Tick])
    }

    fn carry_out(&mut self, effects: Vec<Effect>, app: &App) -> ControlFlow<()> {
        let quits = effects.iter().any(|effect| matches!(effect, Effect::Quit));
        for effect in effects {
            let reply = self.perform(effect, app).unwrap_or(Some(Event::Terminate));
            self.replies.extend(reply);
        }
        self.replies.extend(self.store.take_notices().into_iter().map(Event::Notice));
        if quits { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Fails only if the terminal has gone.
    fn perform(&mut self, effect: Effect, app: &App) -> io::Result<Option<Event>> {
        match effect {
            Effect::Make { id, plan } => return Ok(self.jobs.make(id, self.store.freshen(plan))),
            Effect::NoteDealt(run) => self.store.note_dealt(&run),
            Effect::CancelMaking | Effect::Quit => self.jobs.cancel(),
            Effect::LoadDictionary(language) => jobs::load_dictionary(language),
            Effect::Open { file, words } => self.jobs.open(file, words),
            Effect::Complete(path) => {
                return Ok(Some(Event::Reply(Reply::Completed(typed::complete(&path)))));
            }
            Effect::Save(run) => {
                self.store.save(&run);
                self.report_on_saving(run.id);
            }
            Effect::Finish(run) => {
                let (records, feats) = self.store.finish(&run, now().date);
                self.report_on_saving(run.id);
                self.replies.push_back(Event::Recorded(records.into(), feats));
            }
            Effect::Resume(id) => {
                if let Some(run) = self.store.resume(id) {
                    return Ok(Some(Event::Resumed(run.into())));
                }
                self.replies
                    .push_back(Event::Notice("that game is no longer there to continue".into()));
                return self.perform(Effect::ListSaves, app);
            }
            Effect::Discard(id) => {
                self.store.discard(id);
                return self.perform(Effect::ListSaves, app);
            }
            Effect::ListSaves => {
                self.store.release();
                return Ok(Some(Event::Saves(saves(&mut self.store))));
            }
            Effect::Remember { before, after } => self.store.remember(&before, &after),
            Effect::Set(setting) => self.store.set(&setting),
            Effect::SavePdf(game) => self.jobs.print(game),
            Effect::LoadDraft => return Ok(Some(Event::Drafted(Box::new(self.store.draft())))),
            Effect::KeepDraft(draft) => self.store.keep_draft(draft.as_ref()),
            Effect::ReadLists(path) => {
                self.jobs.read_lists(path);
                return Ok(Some(Event::Reply(Reply::Reading)));
            }
            Effect::Preview(request, job) => self.jobs.preview(request, job),
            Effect::SaveSheets(order) => self.jobs.save_sheets(order),
            Effect::KeepCategory(list, language) => {
                let mut catalog = app.world.catalog.clone();
                return Ok(Some(match self.store.keep_category(&list, &language, &mut catalog) {
                    Ok(()) => Event::CatalogGrown(catalog),
                    Err(error) => Event::Notice(error.to_string()),
                }));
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
            Effect::Repaint => self.window.repaint()?,
            Effect::Suspend => self.window.suspend()?,
        }
        Ok(None)
    }

    /// Passes on the trouble with keeping a game, or takes back the trouble that there was before.
    fn report_on_saving(&mut self, id: RunId) {
        let troubles = self.store.take_notices();
        if troubles.is_empty() {
            let mended = self.failed_saves.extract_if(.., |(failed, _)| *failed == id);
            self.replies.extend(mended.map(|(_, notice)| Event::Withdrawn(notice)));
        }
        self.failed_saves.extend(troubles.iter().map(|notice| (id, notice.clone())));
        self.replies.extend(troubles.into_iter().map(Event::Notice));
    }
}
