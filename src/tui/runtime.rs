//! The event loop, and the carrying out of effects.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::app::{App, Farewell, Start};
use super::event::{Bell, Effect, Event, Now, Reply};
use super::keymap::Keymap;
use super::look::{Colours, Depth, Theme};
use super::terminal::{self, Window};
use super::world::World;
use crate::game::{Game, Plan, Run, RunId};
use crate::generator::fresh_seed;
use crate::store::{Settings, Store, files, imports, sheets, typed};
use crate::words::Catalog;

/// Older saves come up as the newer ones are finished.
const SAVES_LISTED: usize = 20;
/// A puzzle that is made sooner than this appears with no waiting screen before it.
const PATIENCE: Duration = Duration::from_millis(100);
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
        sender,
        events,
        replies,
        cancel: Arc::default(),
        second_ring: None,
        now: now(),
        waiting: VecDeque::new(),
        failed_saves: Vec::new(),
        printing: None,
    };
    let mut effects = app.start(start);
    while runtime.carry_out(effects).is_continue() {
        let event = runtime.next_event(&mut app);
        effects = app.update(event, runtime.now);
    }
    runtime.finish_printing();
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
    sender: Sender<Vec<Event>>,
    events: Receiver<Vec<Event>>,
    /// The rest of the events that came together, which all happen at the time `now`.
    waiting: VecDeque<Event>,
    now: Now,
    /// The answers to effects, which go before anything else that is waiting.
    replies: VecDeque<Event>,
    /// Calls off the puzzle that is being made.
    cancel: Arc<AtomicBool>,
    second_ring: Option<Instant>,
    /// The latest PDF, which is finished before the program ends.
    printing: Option<JoinHandle<()>>,
    /// The complaints that a later save of the same game would make untrue.
    failed_saves: Vec<(RunId, String)>,
}

impl Runtime {
    fn next_event(&mut self, app: &mut App) -> Event {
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
    fn gather(&mut self, app: &mut App) -> io::Result<Vec<Event>> {
        let mut events = self.events.try_recv().unwrap_or_default();
        if events.is_empty() && self.window.size()? == app.size() {
            self.window.show(app.draw())?;
            app.prepare();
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

    fn carry_out(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        let quits = effects.iter().any(|effect| matches!(effect, Effect::Quit));
        for effect in effects {
            let reply = self.perform(effect).unwrap_or(Some(Event::Terminate));
            self.replies.extend(reply);
        }
        self.replies.extend(self.store.take_notices().into_iter().map(Event::Notice));
        if quits { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Fails only if the terminal has gone.
    fn perform(&mut self, effect: Effect) -> io::Result<Option<Event>> {
        match effect {
            Effect::Make { id, plan } => return Ok(self.make(id, plan)),
            Effect::NoteDealt(run) => self.store.note_dealt(&run),
            Effect::CancelMaking | Effect::Quit => self.cancel.store(true, Ordering::Relaxed),
            Effect::Open { file, words } => {
                self.in_background(move || {
                    Event::Reply(Reply::Opened(imports::open(&file, words.as_deref())))
                });
            }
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
                return self.perform(Effect::ListSaves);
            }
            Effect::Resume(id) => {
                if let Some(run) = self.store.resume(id) {
                    return Ok(Some(Event::Resumed(run.into())));
                }
                self.replies
                    .push_back(Event::Notice("that game is no longer there to continue".into()));
                return self.perform(Effect::ListSaves);
            }
            Effect::Discard(id) => {
                self.store.discard(id);
                return self.perform(Effect::ListSaves);
            }
            Effect::ListSaves => {
                self.store.release();
                return Ok(Some(Event::Saves(saves(&mut self.store))));
            }
            Effect::Remember { before, after } => self.store.remember(&before, &after),
            Effect::Set(setting) => self.store.set(&setting),
            Effect::SavePdf(game) => self.print(game),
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

    /// Runs a job on a thread of its own, so that the screen stays alive.
    fn in_background(&self, job: impl FnOnce() -> Event + Send + 'static) -> JoinHandle<()> {
        let events = self.sender.clone();
        thread::spawn(move || _ = events.send(vec![job()]))
    }

    fn print(&mut self, game: Box<Game>) {
        let earlier = self.printing.take();
        self.printing = Some(self.in_background(move || {
            // Two at once could choose the same name.
            let _ = earlier.map(JoinHandle::join);
            Event::Notice(match sheets::save_pdf(&game, ".".as_ref()) {
                Ok(path) => format!("saved {} in this folder", files::brief(&path)),
                Err(error) => error.to_string(),
            })
        }));
    }

    fn finish_printing(&mut self) {
        let _ = self.printing.take().map(JoinHandle::join);
        let events = self.events.try_iter().flatten();
        self.replies.extend(events.filter(|event| matches!(event, Event::Notice(_))));
    }

    /// Makes a puzzle on a thread of its own, so that a long search never freezes the screen.
    fn make(&mut self, id: RunId, plan: Plan) -> Option<Event> {
        let plan = self.store.freshen(plan);
        self.cancel = Arc::default();
        let (cancel, events) = (self.cancel.clone(), self.sender.clone());
        // With no room in the channel, a puzzle is handed over only while we are still waiting.
        let (in_time, wait) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let made = plan.make(id, &|progress| {
                let is_heard =
                    events.send(vec![Event::Reply(Reply::Progress(id, progress))]).is_ok();
                if is_heard && !cancel.load(Ordering::Relaxed) {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            if let Err(mpsc::SendError(late)) =
                in_time.send(Event::Reply(Reply::Made(id, made.map(Box::new))))
            {
                let _ = events.send(vec![late]);
            }
        });
        wait.recv_timeout(PATIENCE).ok()
    }
}
