//! Word, Excel and OpenDocument files whose XML the bytes choose.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wordsearch::fuzzing::office(bytes);
});
