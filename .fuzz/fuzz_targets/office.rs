//! Word, Excel and OpenDocument files whose XML the bytes choose.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| _ = wordsearch::fuzzing::office(bytes));
