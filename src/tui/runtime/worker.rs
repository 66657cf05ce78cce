//! Tasks that are done in turn, on one thread that lives only while there are some.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

#[derive(Default)]
pub struct Worker {
    queue: Arc<Mutex<Queue>>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Box<dyn FnOnce() + Send>>,
    /// Whether a thread will come for the next.
    is_served: bool,
}

impl Worker {
    /// If no thread can be started, the task is done before this returns.
    pub fn add(&mut self, task: impl FnOnce() + Send + 'static) {
        self.add_on(thread::Builder::new(), task);
    }

    fn add_on(&mut self, thread: thread::Builder, task: impl FnOnce() + Send + 'static) {
        let was_served = {
            let mut queue = locked(&self.queue);
            queue.waiting.push_back(Box::new(task));
            std::mem::replace(&mut queue.is_served, true)
        };
        // A thread that has panicked serves nothing.
        if was_served && self.thread.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        self.wait();
        let queue = Arc::clone(&self.queue);
        match thread.spawn(move || serve(&queue)) {
            Ok(thread) => self.thread = Some(thread),
            Err(_) => serve(&self.queue),
        }
    }

    /// Drops the tasks that have not begun.
    pub fn clear(&mut self) {
        locked(&self.queue).waiting.clear();
    }

    /// Waits until every task is done.
    pub fn wait(&mut self) {
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(queue: &Mutex<Queue>) {
    let next = || {
        let mut queue = locked(queue);
        queue.is_served = !queue.waiting.is_empty();
        queue.waiting.pop_front()
    };
    std::iter::from_fn(next).for_each(|task| task());
}

/// For a lock that no panic can leave half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_burst_takes_one_thread_and_only_its_newest_task_follows_the_one_in_hand() {
        let (mut worker, (done, results)) = (Worker::default(), mpsc::channel());
        let (gate, opened) = mpsc::channel::<()>();
        let first = done.clone();
        worker.add(move || {
            first.send((0, thread::current().id())).unwrap();
            let _ = opened.recv();
        });
        let (_, thread) = results.recv().unwrap();
        for number in 1..=40 {
            let done = done.clone();
            worker.clear();
            worker.add(move || done.send((number, thread::current().id())).unwrap());
        }
        drop(gate);
        worker.wait();
        assert_eq!(results.try_iter().collect::<Vec<_>>(), [(40, thread)]);
        assert_ne!(thread, thread::current().id());
    }

    #[test]
    fn a_task_is_done_here_if_no_thread_can_be_started() {
        let (mut worker, (done, results)) = (Worker::default(), mpsc::channel());
        let task = || {
            let done = done.clone();
            move || done.send(thread::current().id()).unwrap()
        };
        worker.add_on(thread::Builder::new().stack_size(1 << 60), task());
        assert_eq!(results.try_recv(), Ok(thread::current().id()));
        worker.add(task());
        assert_ne!(results.recv(), Ok(thread::current().id()));
    }
}
