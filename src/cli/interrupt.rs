//! Clears away a half-written file when the program is interrupted.

use std::io;
use std::path::Path;

use crate::store::files::NewFile;

/// Starts a file whose draft does not outlive Ctrl-C or SIGTERM. The signal still ends the program.
#[cfg(unix)]
pub fn new_file(path: &Path) -> io::Result<NewFile> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    // Caught from before the draft exists, so that none comes in between.
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    let file = NewFile::create(path);
    let draft = file.as_ref().ok().and_then(NewFile::draft).map(Path::to_owned);
    std::thread::Builder::new().spawn(move || {
        let signal = signals.forever().next()?;
        let _ = draft.map(std::fs::remove_file);
        signal_hook::low_level::emulate_default_handler(signal).ok()
    })?;
    file
}

#[cfg(not(unix))]
pub fn new_file(path: &Path) -> io::Result<NewFile> {
    NewFile::create(path)
}
