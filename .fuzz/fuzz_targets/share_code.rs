//! Any bytes, read as a share code or a challenge, and as what one holds.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wordsearch::fuzzing::share_code(bytes);
});
