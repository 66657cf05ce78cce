//! How many threads a limit on address space leaves room for.

use std::thread;

use rustix::process::{Resource, getrlimit};

/// glibc sets 64 MB aside for each thread's heap, used or not, and all of it counts against
/// `ulimit -v`. One thread for this many bytes leaves most of them for the work.
const BYTES_FOR_A_THREAD: u64 = 512 * 1024 * 1024;

/// Starts a smaller pool, if the one that rayon would start is too large.
pub fn keep_within_address_space() {
    let Some(bytes) = getrlimit(Resource::As).current else { return };
    let most = (bytes / BYTES_FOR_A_THREAD).max(1) as usize;
    let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    if asked.or(thread::available_parallelism().ok()).is_some_and(|usual| usual.get() > most) {
        // If not even these can be started, a command that needs none still runs.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(most).build_global();
    }
}
