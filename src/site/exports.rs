//! The WebAssembly functions that carry messages. `assets/site/worker.js` is their other end.
//!
//! Naming a function for the linker counts as unsafe. No pointer is followed on this side.

#![expect(unsafe_code, reason = "exported and imported functions need it")]

use std::cell::RefCell;

use super::Engine;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    /// The request, the file of words and the font, as the script has written them.
    static INBOX: RefCell<Vec<Vec<u8>>> = RefCell::default();
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Copies a reply and its bytes out of our memory.
    safe fn send(json: *const u8, json_len: usize, bytes: *const u8, bytes_len: usize);
}

/// Makes room for the next part of a request, and says where.
#[unsafe(no_mangle)]
extern "C" fn reserve(len: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|parts| parts.push_mut(vec![0; len]).as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn answer() {
    let [request, file, font] = INBOX.take().try_into().unwrap_or_default();
    ENGINE.with_borrow_mut(|engine| {
        engine.answer(&request, file, font, &|reply, bytes| {
            let json = serde_json::to_vec(reply).unwrap_or_default();
            send(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
        });
    });
}
