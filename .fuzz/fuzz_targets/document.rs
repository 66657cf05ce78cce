//! Documents chosen by the bytes, through the model and the chooser.

#![no_main]

libfuzzer_sys::fuzz_target!(init: wordsearch::fuzzing::prepare(), |bytes: &[u8]| {
    wordsearch::fuzzing::document(bytes);
});
