//! Clears away half-written files when the program is interrupted.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::store::files::NewFile;

/// Starts a file whose draft does not outlive a signal. The signal still ends the program.
pub fn new_file(path: &Path) -> io::Result<NewFile> {
    /// Every draft of this run. `None` until signals are caught.
    static DRAFTS: Mutex<Option<Vec<PathBuf>>> = Mutex::new(None);
    let lock = || DRAFTS.lock().unwrap_or_else(PoisonError::into_inner);

    // A pipe has no draft, and opening it waits for a reader, which a signal must be able to end.
    if path.exists() && !path.is_file() {
        return NewFile::create(path);
    }
    // The lock holds a signal back until the draft is on the list.
    let mut drafts = lock();
    if drafts.is_none() {
        before_dying(move || {
            let drafts = lock();
            for draft in drafts.iter().flatten() {
                let _ = std::fs::remove_file(draft);
            }
            // Never unlocked, so that no other draft is begun.
            std::mem::forget(drafts);
        })?;
    }
    let drafts = drafts.get_or_insert_default();
    let file = NewFile::create(path)?;
    drafts.extend(file.draft().map(Path::to_owned));
    Ok(file)
}

/// Catches Ctrl-C and the closing of the console, so that `tidy` runs first.
#[cfg(windows)]
fn before_dying(tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
    /// `STATUS_CONTROL_C_EXIT`, with which Windows itself would have ended the program.
    const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

    crate::closing::on_closing(|| {
        tidy();
        std::process::exit(INTERRUPTED)
    })
}

/// Catches the signals that end the program, so that `tidy` runs first.
#[cfg(unix)]
fn before_dying(tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
    if !outlives_hang_up() {
        signals.add_signal(SIGHUP)?;
    }
    std::thread::Builder::new().spawn(move || {
        // Past a limit on file size, the write fails and says so.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            tidy();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Whether the program was started under `nohup`, which catching the signal would undo.
#[cfg(unix)]
fn outlives_hang_up() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.map(|mask| u128::from_str_radix(mask.trim(), 16)) {
        Some(Ok(mask)) => mask & 1 << (signal_hook::consts::SIGHUP - 1) != 0,
        // Only Linux tells. But `nohup` always takes standard error off the terminal.
        _ => !io::stderr().is_terminal(),
    }
}
