//! The effects that may take a while. Three workers do them, so that the screen stays alive.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rayon::ThreadPoolBuilder;

use super::worker::{Worker, locked};
use crate::formats::ReadOptions;
use crate::game::{Game, Plan, RunId};
use crate::store::sheets::Export;
use crate::store::{files, imports, lists, sheets};
use crate::tui::event::{Batch, Event, Reply};
use crate::tui::remedies::in_game;
use crate::words::{Language, dictionary};
use crate::worksheet::Job;

/// A puzzle that is made sooner than this appears with no waiting screen before it.
const PATIENCE: Duration = Duration::from_millis(100);
/// Each thread reserves some 64 MB of address space.
const MOST_CORES: usize = 4;

pub struct Jobs {
    /// It can call off the latest search for puzzles. Only one is ever wanted.
    reporter: Reporter,
    searching: Worker,
    reading: Worker,
    /// Files are written in turn, as two at once could choose the same name.
    writing: Worker,
}

/// A job's way back to the event loop.
#[derive(Clone)]
struct Reporter {
    events: Sender<Batch>,
    is_cancelled: Arc<AtomicBool>,
}

impl Reporter {
    fn send(&self, event: Event) {
        let _ = self.events.send(event.into());
    }

    /// A task that sends back what a job returns.
    fn answering<J>(&self, job: J) -> impl FnOnce() + Send + use<J>
    where
        J: FnOnce(&Self) -> Event + Send,
    {
        let reporter = self.clone();
        move || reporter.send(job(&reporter))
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
    pub fn new(events: Sender<Batch>) -> Self {
        let reporter = Reporter { events, is_cancelled: Arc::default() };
        let [searching, reading, writing] = Default::default();
        Self { reporter, searching, reading, writing }
    }

    pub fn cancel(&mut self) {
        std::mem::take(&mut self.reporter.is_cancelled).store(true, Ordering::Relaxed);
        self.searching.clear();
    }

    /// Waits for the files that are being written.
    pub fn finish(&mut self) {
        self.writing.wait();
    }

    /// Returns the run at once, if it is soon made.
    pub fn make(&mut self, id: RunId, plan: Plan) -> Option<Event> {
        self.cancel();
        let (in_time, made) = mpsc::channel();
        let destination = Arc::new(Mutex::new(in_time));
        let (reporter, sender) = (self.reporter.clone(), Arc::clone(&destination));
        self.searching.add(move || {
            let made = plan.make(id, &|progress| reporter.report(Reply::Progress(id, progress)));
            let _ = locked(&sender).send(Event::Reply(Reply::Made(id, made.map(Box::new))).into());
        });
        let soon = made.recv_timeout(PATIENCE);
        // From here on it goes to the event loop, unless it has come just now.
        *locked(&destination) = self.reporter.events.clone();
        soon.or_else(|_| made.try_recv()).ok()?.events.pop()
    }

    pub fn preview(&mut self, request: u64, job: Box<Job>) {
        self.cancel();
        self.searching.add(self.reporter.answering(move |reporter| {
            let made = job.first(&|_| reporter.goes_on());
            Event::Reply(Reply::Previewed(request, made.map(Box::new)))
        }));
    }

    pub fn count_pages(&mut self, job: Box<Job>) {
        self.cancel();
        self.searching.add(self.reporter.answering(move |reporter| {
            let count = || sheets::count_pages(&job, &|_| reporter.goes_on());
            Event::Reply(Reply::PagesCounted(in_parallel(count)))
        }));
    }

    pub fn load_dictionary(&mut self, language: Language) {
        self.searching.add(move || _ = dictionary::of(&language));
    }

    pub fn open(&mut self, file: PathBuf, words: Option<PathBuf>) {
        self.reading.clear();
        self.reading.add(self.reporter.answering(move |_| {
            let opened = in_parallel(|| imports::open(&file, words.as_deref()));
            Event::Reply(Reply::Opened(file, opened))
        }));
    }

    pub fn read_lists(&mut self, path: PathBuf, options: ReadOptions) {
        self.reading.clear();
        self.reading.add(self.reporter.answering(move |_| {
            let lists = lists::all(&path, &options);
            Event::Reply(Reply::ListsRead(path, lists))
        }));
    }

    pub fn save_sheets(&mut self, export: Box<Export>) {
        self.cancel();
        self.writing.add(self.reporter.answering(move |reporter| {
            let saved = in_parallel(|| export.save(&|stage| reporter.report(Reply::Stage(stage))));
            Event::Reply(Reply::SheetsSaved(saved.map(Box::new)))
        }));
    }

    pub fn print(&mut self, game: Box<Game>) {
        self.writing.add(self.reporter.answering(move |_| {
            Event::Notice(match sheets::save_pdf(&game, ".".as_ref()) {
                Ok(path) => format!("saved {} in this folder", files::brief(&path)),
                Err(sheets::ExportError::Job(error)) => in_game(&error.note()),
                Err(error) => error.to_string(),
            })
        }));
    }
}

/// Lets some work use a few cores, or only this thread if no other can be started. Rayon's own pool
/// would panic then.
fn in_parallel<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let pool = ThreadPoolBuilder::new().num_threads(cores.min(MOST_CORES)).build();
    match pool.or_else(|_| ThreadPoolBuilder::new().num_threads(1).use_current_thread().build()) {
        Ok(pool) => pool.install(work),
        // This thread is already a pool of its own, from an earlier time.
        Err(_) => work(),
    }
}
