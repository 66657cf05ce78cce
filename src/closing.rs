//! What Windows has in place of the signals that end a program.

use std::future::poll_fn;
use std::task::Poll;
use std::{io, thread};

use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

/// Calls `respond` on Ctrl-C or Ctrl-Break, and when the console window or the session closes.
/// Ending the program is then up to the caller.
///
/// Windows ends a closing program as soon as its handler returns. Tokio's is used because it never
/// does, which leaves us five seconds.
pub fn on_closing(respond: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let (mut interrupt, mut stop) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut log_off, mut shut_down) = (ctrl_close()?, ctrl_logoff()?, ctrl_shutdown()?);
    let any_of_them = poll_fn(move |task| {
        let heard = [
            interrupt.poll_recv(task),
            stop.poll_recv(task),
            close.poll_recv(task),
            log_off.poll_recv(task),
            shut_down.poll_recv(task),
        ];
        if heard.iter().any(Poll::is_ready) { Poll::Ready(()) } else { Poll::Pending }
    });
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let wait = move || {
        runtime.block_on(any_of_them);
        respond();
    };
    thread::Builder::new().spawn(wait).map(drop)
}
