//! Any bytes, read as a puzzle.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wordsearch::fuzzing::puzzle(bytes));
