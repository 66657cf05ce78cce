//! Input, signals and job control on Unix.
//!
//! Input is a plain blocking read. It cannot stall with bytes still waiting, it ends when the
//! terminal does, and it needs no `poll`, which macOS does not offer for `/dev/tty`. Such a read
//! has no timeout, so a second thread does the decoding, which needs one.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};

use super::decoder::{Decoded, Decoder};
use super::{answers, query};
use crate::tui::event::{Batch, Event};
use crate::tui::look::{Abilities, Answer};

/// Set while the SIGTSTP that we sent to our own job is on its way back to us.
static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// The bytes of one read, and when they came.
type TimedBytes = (Vec<u8>, Instant);

/// Whatever was read at once is sent at once.
pub fn listen_for_input(events: Sender<Batch>) -> io::Result<()> {
    let keyboard = if io::stdin().is_terminal() {
        File::from(io::stdin().as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty")?
    };
    let (sender, readings) = mpsc::channel();
    thread::Builder::new().spawn(move || read(keyboard, &sender))?;
    thread::Builder::new().spawn(move || decode(&readings, &events)).map(drop)
}

fn read(mut keyboard: File, readings: &Sender<TimedBytes>) -> Option<()> {
    let mut bytes = [0; 4096];
    loop {
        match keyboard.read(&mut bytes).map_err(|error| error.kind()) {
            Ok(len @ 1..) => readings.send((bytes[..len].to_vec(), Instant::now())).ok()?,
            Err(ErrorKind::Interrupted) => {}
            // Some other program has left the terminal unable to block.
            Err(ErrorKind::WouldBlock) => thread::sleep(Duration::from_millis(10)),
            Ok(0) | Err(_) => return None,
        }
    }
}

fn decode(readings: &Receiver<TimedBytes>, events: &Sender<Batch>) -> Option<()> {
    let mut decoder = Decoder::default();
    loop {
        let left = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        let decoded = match readings.recv_timeout(decoder.deadline().map_or(Duration::MAX, left)) {
            Ok((bytes, time)) => decoder.decode(&bytes, time),
            Err(RecvTimeoutError::Timeout) => decoder.decode(&[], Instant::now()),
            Err(RecvTimeoutError::Disconnected) => {
                query::expect_nothing();
                return events.send(Event::Terminate.into()).ok();
            }
        };
        let event = |decoded: &Decoded| match *decoded {
            Decoded::Input(ref input) => Some(Event::Input(input.clone())),
            Decoded::Answer(Answer::Receipt) => query::note(Answer::Receipt).then_some(Event::Tick),
            Decoded::Answer(answer) => Some(Event::Answer(answer)),
        };
        let together: Vec<_> = decoded.iter().filter_map(event).collect();
        let sent = if together.is_empty() { Ok(()) } else { events.send(together.into()) };
        // Only now, so that the end of the wait cannot overtake the answers.
        for decoded in decoded {
            if let Decoded::Answer(answer) = decoded
                && answer != Answer::Receipt
            {
                query::note(answer);
            }
        }
        sent.ok()?;
    }
}

/// What turns pictures on comes last, so that they are drawn once, with all the rest known.
pub fn questions(about_background: bool, about_pictures: Option<Abilities>) -> String {
    let mut questions = vec![if about_background { answers::BACKGROUND } else { "" }];
    if let Some(Abilities { is_multiplexer, .. }) = about_pictures {
        questions.extend([answers::CELL, answers::LIMITS, answers::RECEIPT]);
        questions.extend((!is_multiplexer).then_some(answers::KITTY));
    }
    questions.concat()
}

pub fn listen_for_signals(events: Sender<Batch>) -> io::Result<()> {
    let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ];
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    let listen = move || {
        let meaning = |signal| match signal {
            SIGTSTP if IS_STOPPING.swap(false, Ordering::SeqCst) => None,
            SIGTSTP => Some(Event::Suspend),
            SIGWINCH => Some(Event::Disturbed),
            // Caught only so that a limit on file size is a failed save, and not the end.
            SIGXFSZ => None,
            _ => Some(Event::Terminate),
        };
        signals.forever().filter_map(meaning).try_for_each(|event| events.send(event.into()))
    };
    thread::Builder::new().spawn(listen).map(drop)
}

/// A job that leads its session, as under `ssh -t` or `xterm -e`, has no shell to wake it again.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops the whole job, as the terminal would: the shell takes over only once a script that wraps
/// us has stopped too. We catch SIGTSTP, so we need SIGSTOP for ourselves.
pub fn stop_job() -> io::Result<()> {
    IS_STOPPING.store(true, Ordering::SeqCst);
    process::kill_current_process_group(Signal::TSTP)?;
    signal_hook::low_level::raise(SIGSTOP)
}
