//! Any bytes, read as a file of each kind.

#![no_main]

libfuzzer_sys::fuzz_target!(init: wordsearch::fuzzing::prepare(), |bytes: &[u8]| {
    wordsearch::fuzzing::word_list(bytes);
});
