//! Any bytes, and pages chosen by them, read as a puzzle.

#![no_main]

libfuzzer_sys::fuzz_target!(init: wordsearch::fuzzing::prepare(), |bytes: &[u8]| {
    wordsearch::fuzzing::puzzle(bytes);
});
