//! The event loop, and the carrying out of effects.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::app::{App, Farewell, Start};
use super::event::{Bell, Effect, Event, Now};
use super::keymap::Keymap;
use super::terminal::Window;
use super::theme::Theme;
use super::world::World;
use super::{listeners, no_color};
use crate::game::{Round, RoundId};
use crate::generator::{Generator, fresh_seed};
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
    listeners::listen_for_signals(sender.clone())?;
    let window = Window::open()?;
    listeners::listen_for_input(sender.clone())?;

    let (keymap, mistakes) = Keymap::new(&settings);
    let world = World {
        now: now(),
        area: window.size()?.into(),
        catalog,
        records: store.records(),
        saves: saves(&mut store),
        choices: store.choices(),
        settings_path: store.settings_path(),
        no_color: no_color(),
        theme: Theme::new(settings.theme, no_color()),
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
    };
    let mut effects = app.start(start);
    while runtime.carry_out(effects).is_continue() {
        effects = app.update(runtime.next_event(&app), now());
    }
    // The last save may have failed, and the player must hear of it.
    runtime.replies.drain(..).for_each(|reply| _ = app.update(reply, now()));
    Ok(app.farewell())
}

fn now() -> Now {
    Now { instant: Instant::now(), date: jiff::ZonedDateTime::now().date() }
}

fn saves(store: &mut Store) -> Vec<Round> {
    store.saved_rounds().take(SAVES_LISTED).collect()
}

struct Runtime {
    store: Store,
    window: Window,
    sender: Sender<Event>,
    events: Receiver<Event>,
    /// The answers to effects, which go before anything else that is waiting.
    replies: VecDeque<Event>,
    /// Calls off the puzzle that is being made.
    cancel: Arc<AtomicBool>,
    second_ring: Option<Instant>,
}

impl Runtime {
    /// Draws only when nothing is waiting, and then sleeps until something changes.
    fn next_event(&mut self, app: &App) -> Event {
        if let Some(event) = self.replies.pop_front().or_else(|| self.events.try_recv().ok()) {
            return event;
        }
        if self.window.draw(|frame| app.draw(frame)).is_err() {
            return Event::Terminate;
        }
        if self.second_ring.take_if(|due| *due <= Instant::now()).is_some() {
            let _ = self.window.ring();
        }
        let event = match app.next_wake().into_iter().chain(self.second_ring).min() {
            Some(wake) => {
                self.events.recv_timeout(wake.saturating_duration_since(Instant::now())).ok()
            }
            None => self.events.recv().ok(),
        };
        event.unwrap_or(Event::Tick)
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
            Effect::Make { id, generator, seed } => return Ok(self.make(id, generator, seed)),
            Effect::CancelMaking | Effect::Quit => self.cancel.store(true, Ordering::Relaxed),
            Effect::Open { file, words } => {
                return Ok(Some(Event::Opened(imports::open(&file, words.as_deref()))));
            }
            Effect::Complete(path) => return Ok(Some(Event::Completed(typed::complete(&path)))),
            Effect::Save(round) => self.store.save(&round),
            Effect::Finish(round) => {
                let (records, feats) = self.store.finish(&round, now().date);
                return Ok(Some(Event::Recorded(records.into(), feats)));
            }
            Effect::Resume(id) => {
                if let Some(round) = self.store.resume(id) {
                    return Ok(Some(Event::Resumed(round.into())));
                }
                self.replies
                    .push_back(Event::Notice("that game is no longer there to continue".into()));
                return self.perform(Effect::ListSaves);
            }
            Effect::ListSaves => {
                self.store.release();
                return Ok(Some(Event::Saves(saves(&mut self.store))));
            }
            Effect::Remember { before, after } => self.store.remember(&before, &after),
            Effect::Set(setting) => self.store.set(&setting),
            Effect::SavePdf(game) => {
                let saved =
                    sheets::save_pdf(&game, ".".as_ref()).map_err(|error| error.to_string());
                let saved =
                    saved.map(|path| format!("Saved {} in this folder", files::brief(&path)));
                return Ok(Some(Event::PdfSaved(saved)));
            }
            Effect::Copy(text) => self.window.copy(&text)?,
            Effect::Ring(bell) => {
                self.second_ring = (bell == Bell::Wrong).then(|| Instant::now() + BETWEEN_RINGS);
                self.window.ring()?;
            }
            Effect::Repaint => self.window.repaint()?,
            Effect::Suspend => {
                self.window.suspend()?;
                return Ok(Some(Event::Resize(self.window.size()?)));
            }
        }
        Ok(None)
    }

    /// Makes a puzzle on a thread of its own, so that a long search never freezes the screen.
    fn make(&mut self, id: RoundId, generator: Arc<Generator>, seed: u64) -> Option<Event> {
        self.cancel = Arc::default();
        let (cancel, events) = (self.cancel.clone(), self.sender.clone());
        // With no room in the channel, a puzzle is handed over only while we are still waiting.
        let (in_time, wait) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let made = generator.make(seed, &|progress| {
                let is_heard = events.send(Event::Progress(id, progress)).is_ok();
                if is_heard && !cancel.load(Ordering::Relaxed) {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            if let Err(mpsc::SendError(late)) = in_time.send(Event::Made(id, made.map(Box::new))) {
                let _ = events.send(late);
            }
        });
        wait.recv_timeout(PATIENCE).ok()
    }
}
