//! The effects that may take a while. Each runs on a thread, so that the screen stays alive.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::formats::ReadOptions;
use crate::game::{Game, Plan, RunId};
use crate::store::{files, imports, lists, sheets};
use crate::tui::event::{Event, Reply};
use crate::words::{Language, dictionary};
use crate::worksheet::{Job, Order};

/// A puzzle that is made sooner than this appears with no waiting screen before it.
const PATIENCE: Duration = Duration::from_millis(100);

pub struct Jobs {
    /// It can call off the latest search for puzzles. Only one is ever wanted.
    reporter: Reporter,
    /// The latest job that writes a file, which is finished before the program ends.
    writing: Option<JoinHandle<()>>,
}

/// A job's way back to the event loop.
#[derive(Clone)]
struct Reporter {
    events: Sender<Vec<Event>>,
    is_cancelled: Arc<AtomicBool>,
}

impl Reporter {
    fn send(&self, event: Event) {
        let _ = self.events.send(vec![event]);
    }

    fn goes_on(&self) -> ControlFlow<()> {
        if self.is_cancelled.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn report(&self, progress: Reply) -> ControlFlow<()> {
        self.goes_on()?;
        self.send(Event::Reply(progress));
        ControlFlow::Continue(())
    }
}

impl Jobs {
    pub fn new(events: Sender<Vec<Event>>) -> Self {
        Self { reporter: Reporter { events, is_cancelled: Arc::default() }, writing: None }
    }

    pub fn cancel(&mut self) {
        std::mem::take(&mut self.reporter.is_cancelled).store(true, Ordering::Relaxed);
    }

    pub fn finish(&mut self) {
        let _ = self.writing.take().map(JoinHandle::join);
    }

    /// Returns the run at once, if it is soon made.
    pub fn make(&mut self, id: RunId, plan: Plan) -> Option<Event> {
        self.cancel();
        let reporter = self.reporter.clone();
        // With no room in the channel, a puzzle is handed over only while we are still waiting.
        let (in_time, wait) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let made = plan.make(id, &|progress| reporter.report(Reply::Progress(id, progress)));
            if let Err(mpsc::SendError(late)) =
                in_time.send(Event::Reply(Reply::Made(id, made.map(Box::new))))
            {
                reporter.send(late);
            }
        });
        wait.recv_timeout(PATIENCE).ok()
    }

    pub fn open(&self, file: PathBuf, words: Option<PathBuf>) {
        self.spawn(move |_| {
            let opened = imports::open(&file, words.as_deref());
            Event::Reply(Reply::Opened(file, opened))
        });
    }

    pub fn read_lists(&self, path: PathBuf) {
        self.spawn(move |_| {
            let lists = lists::all(&path, &ReadOptions::default());
            Event::Reply(Reply::ListsRead(path, lists))
        });
    }

    pub fn preview(&mut self, request: u64, job: Box<Job>) {
        self.cancel();
        self.spawn(move |reporter| {
            Event::Reply(Reply::Previewed(
                request,
                job.first(&|_| reporter.goes_on()).map(Box::new),
            ))
        });
    }

    pub fn save_sheets(&mut self, order: Box<Order>) {
        self.cancel();
        self.write(move |reporter| {
            let saved = order.fulfil(&|stage| reporter.report(Reply::Stage(stage)));
            Event::Reply(Reply::SheetsSaved(saved.map(Box::new)))
        });
    }

    pub fn print(&mut self, game: Box<Game>) {
        self.write(move |_| {
            Event::Notice(match sheets::save_pdf(&game, ".".as_ref()) {
                Ok(path) => format!("saved {} in this folder", files::brief(&path)),
                Err(error) => error.to_string(),
            })
        });
    }

    fn write(&mut self, job: impl FnOnce(&Reporter) -> Event + Send + 'static) {
        let earlier = self.writing.take();
        self.writing = Some(self.spawn(move |reporter| {
            // Two at once could choose the same name.
            let _ = earlier.map(JoinHandle::join);
            job(reporter)
        }));
    }

    fn spawn(&self, job: impl FnOnce(&Reporter) -> Event + Send + 'static) -> JoinHandle<()> {
        let reporter = self.reporter.clone();
        thread::spawn(move || reporter.send(job(&reporter)))
    }
}

pub fn load_dictionary(language: Language) {
    thread::spawn(move || dictionary::of(&language));
}
