//! Builds `assets/dictionary/en.bin`, the English words that count as extras, from SCOWL:
//!
//! ```sh
//! apt-get install scowl
//! cargo run --example pack_dictionary -- /usr/share/dict/scowl assets/dictionary/en.bin
//! ```
//!
//! The words are sorted, in capitals without accents, and deflated. Each is one byte and then
//! the letters that it does not share with the start of the word before. That byte is the number
//! of shared letters, and 32 more for a common word.

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, fs};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const LETTERS: std::ops::Range<usize> = 4..32;
const COMMON: u8 = 32;
/// SCOWL sorts its words into levels, from 10 for the best known up to 95.
const COMMON_LEVEL: u32 = 35;
const ACCEPTED_LEVEL: u32 = 70;
const MAIN_SPELLINGS: [&str; 3] = ["english", "american", "british"];
const OTHER_SPELLINGS: [&str; 5] =
    ["british_z", "canadian", "australian", "variant_1", "british_variant_1"];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, output] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: pack_dictionary SCOWL_FOLDER OUTPUT".into());
    };
    let words = read(folder)?;
    let packed = miniz_oxide::deflate::compress_to_vec(&share_starts(&words), 10);
    fs::write(output, &packed)?;
    let common = words.values().filter(|&&is_common| is_common).count();
    println!("{} words, {common} of them common, in {} bytes", words.len(), packed.len());
    Ok(())
}

/// Each word, and whether it is common. Names, abbreviations and contractions are left out.
fn read(folder: &str) -> Result<BTreeMap<String, bool>, Box<dyn Error>> {
    let mut words = BTreeMap::new();
    for file in fs::read_dir(folder)? {
        let file = file?;
        let name = file.file_name();
        let Some((spelling, level)) = name.to_str().and_then(|name| name.split_once("-words."))
        else {
            continue;
        };
        let (level, is_main) = (level.parse::<u32>()?, MAIN_SPELLINGS.contains(&spelling));
        if level > ACCEPTED_LEVEL || !(is_main || OTHER_SPELLINGS.contains(&spelling)) {
            continue;
        }
        for line in fs::read_to_string(file.path())?.lines() {
            let word: String = line.nfd().filter(|&c| !is_combining_mark(c)).collect();
            if LETTERS.contains(&word.len()) && word.bytes().all(|c| c.is_ascii_lowercase()) {
                *words.entry(word.to_uppercase()).or_default() |= is_main && level <= COMMON_LEVEL;
            }
        }
    }
    Ok(words)
}

fn share_starts(words: &BTreeMap<String, bool>) -> Vec<u8> {
    let (mut bytes, mut previous) = (Vec::new(), "");
    for (word, &is_common) in words {
        let shared = word.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
        bytes.push(shared as u8 + if is_common { COMMON } else { 0 });
        bytes.extend(word[shared..].bytes());
        previous = word;
    }
    bytes
}
