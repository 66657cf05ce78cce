//! Clears away a half-written file when the program is interrupted.

use std::io;
use std::path::Path;

use crate::store::files::NewFile;

/// Starts a file whose draft does not outlive a signal. The signal still ends the program.
#[cfg(unix)]
pub fn new_file(path: &Path) -> io::Result<NewFile> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    // Caught from before the draft exists, so that none comes in between.
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
    if !outlives_hang_up() {
        signals.add_signal(SIGHUP)?;
    }
    let file = NewFile::create(path);
    let draft = file.as_ref().ok().and_then(NewFile::draft).map(Path::to_owned);
    std::thread::Builder::new().spawn(move || {
        // Past a limit on file size, the write fails and says so.
        let signal = signals.forever().find(|&signal| signal != SIGXFSZ)?;
        let _ = draft.map(std::fs::remove_file);
        signal_hook::low_level::emulate_default_handler(signal).ok()
    })?;
    file
}

#[cfg(not(unix))]
pub fn new_file(path: &Path) -> io::Result<NewFile> {
    NewFile::create(path)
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
