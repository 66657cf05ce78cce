//! Any bytes, read as a word list.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(wordsearch::read_words("fuzz", bytes)));
