//! Counted work. Searches are bounded by it and never by the clock, so that a seed gives the same
//! puzzle on every machine.

use std::ops::ControlFlow;

use crate::puzzle::Size;

/// How a long search is getting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub size: Size,
    pub placed: usize,
    pub words: usize,
}

/// Hears about progress now and then, and may call the search off.
pub type Watcher<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// Why a search must stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    OutOfSteps,
    Cancelled,
}

/// A count of steps. One step is about the work of moving one word.
pub struct Work<'a> {
    spent: usize,
    deadline: usize,
    watcher: Watcher<'a>,
}

const STEPS_BETWEEN_REPORTS: usize = 4096;

impl<'a> Work<'a> {
    pub fn new(watcher: Watcher<'a>) -> Self {
        Self { spent: 0, deadline: 0, watcher }
    }

    pub fn spent(&self) -> usize {
        self.spent
    }

    /// Allows this many steps from now on.
    pub fn allow(&mut self, steps: usize) {
        self.deadline = self.spent + steps;
    }

    pub fn spend(&mut self, steps: usize, progress: Progress) -> Result<(), Halt> {
        let reports = self.spent / STEPS_BETWEEN_REPORTS;
        self.spent += steps;
        if self.spent / STEPS_BETWEEN_REPORTS > reports && (self.watcher)(progress).is_break() {
            Err(Halt::Cancelled)
        } else if self.spent > self.deadline {
            Err(Halt::OutOfSteps)
        } else {
            Ok(())
        }
    }
}
