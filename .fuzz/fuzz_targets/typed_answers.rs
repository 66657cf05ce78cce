//! Any text, typed into a game.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    wordsearch::fuzzing::typed_answers(text);
});
