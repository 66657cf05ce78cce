//! Any bytes, and frozen files altered by them, opened as the game's own files.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wordsearch::fuzzing::stored(bytes);
});
