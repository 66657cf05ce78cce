//! What can be checked without a browser. `tests/browser/` plays the page.

use serde_json::{Value, json};

use super::*;
use crate::puzzle::testing::{garden, puzzle};
use crate::{Generator, Options, read_words};

fn plain(puzzles: &[Puzzle]) -> String {
    page(puzzles, &Presentation::default(), None).unwrap()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

/// Each puzzle's id and fields.
fn puzzles_of(page: &str) -> Value {
    let bytes = BASE64_STANDARD.decode(between(page, r#"type="text/plain">"#, "<")).unwrap();
    let json: Vec<_> = bytes.iter().enumerate().map(|(at, byte)| byte ^ (at % 251) as u8).collect();
    serde_json::from_slice::<Value>(&json).unwrap()["puzzles"].take()
}

#[test]
fn the_script_is_given_each_word_with_its_cells_and_hints() {
    let puzzles = puzzles_of(&plain(&[puzzle("YAK XOZ OWL", "yak ox")]));
    assert_eq!(puzzles[0][1]["letters"], "Y A K X O Z O W L");
    assert_eq!(puzzles[0][1]["words"][0]["hints"], json!([1, 2]));
    assert_eq!(
        puzzles[0][1]["words"][1],
        json!({"text": "YAK", "prompt": null, "isClue": false, "role": "listed", "cells": [0, 1, 2], "hints": [1, 2, 3]})
    );
}

#[test]
fn a_page_with_no_list_keeps_its_words_out_of_the_source() {
    let no_list = Presentation { hides_words: true, ..Presentation::default() };
    let page = page(&[garden().titled("Garden")], &no_list, None).unwrap();
    assert!(!page.to_uppercase().contains("FLOWER"));
    let key = &puzzles_of(&page)[0][1]["words"][2];
    assert_eq!([&key["text"], &key["prompt"], &key["role"]], ["FLOWER", "••••••\u{A0}(6)", "key"]);
}

#[test]
fn the_same_puzzle_twice_in_a_run_is_played_apart() {
    let puzzles = puzzles_of(&plain(&[garden(), garden()]));
    assert_ne!(puzzles[0][0], puzzles[1][0]);
}

#[test]
fn a_title_is_neither_markup_nor_a_gap() {
    let page = plain(&[garden().titled("</title><b> & {{script}}")]);
    assert_eq!(between(&page, "<title>", "</title>"), "&lt;/title&gt;&lt;b&gt; &amp; {{script}}");
}

#[test]
fn a_hundred_words_with_clues_in_a_large_grid_are_within_80_kb() {
    let list = read_words("animals.txt", include_bytes!("../../benches/lists/animals100.txt"));
    let clued = list.unwrap().value.into_iter().map(|entry| entry.with_clue(&"clue ".repeat(8)));
    let generator = Generator::new(&clued.collect::<Vec<_>>(), &Options::default().size(30, 30));
    let presentation =
        Presentation { listing: crate::content::Listing::Clues, ..Default::default() };
    let page = page(&[generator.unwrap().generate(1).unwrap()], &presentation, None).unwrap();
    assert!(page.len() <= 80_000, "{} bytes", page.len());
}

#[test]
fn only_a_page_in_lower_case_holds_the_font_and_its_licence() {
    let small = Presentation { lower_case: true, ..Presentation::default() };
    let (with, without) = (page(&[garden()], &small, None).unwrap(), plain(&[garden()]));
    let licence = "SIL OPEN FONT LICENSE Version 1.1".encode_utf16().flat_map(u16::to_be_bytes);
    let licence: Vec<_> = licence.collect();
    for weight in ["400", "700"] {
        let start = format!(r#"data-weight="{weight}" type="text/plain">"#);
        let font = BASE64_STANDARD.decode(between(&with, &start, "<")).unwrap();
        assert!(font.windows(licence.len()).any(|it| it == licence));
        assert!(!without.contains(&start));
    }
    assert_eq!((with.len() - without.len()).div_ceil(1000), 161);
}

#[test]
fn every_script_file_is_in_the_page() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/web");
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let is_script = path.extension().is_some_and(|extension| extension == "js");
        let text = std::fs::read_to_string(&path).unwrap();
        assert_eq!(SCRIPT.contains(&text), is_script, "{}", path.display());
    }
}

#[test]
fn there_is_a_limit_to_the_instructions_that_a_page_repeats() {
    let long = Presentation { instructions: Some("x".repeat(17_000)), ..Presentation::default() };
    let refusal = page(&vec![garden(); 2000], &long, None).unwrap_err();
    assert!(refusal.to_string().contains("(32 MB) of instructions"));
}
