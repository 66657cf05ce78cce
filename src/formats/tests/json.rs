//! Other programs' JSON, and ours when it is wrong.

use super::{read_page as read, *};

#[test]
fn rows_and_words_are_found_under_any_names() {
    let files = [
        r#"{"grid": ["cat", "oxy", "wqr"], "wordsToSearchFor": ["cat", "cow"]}"#,
        r#"{"words": ["cat", "cow", "CAT"], "puzzle": [["C","A","T"], ["O","X","Y"], ["W","Q","R"]]}"#,
        r#"{"find": ["cat", "cow"], "field": ["cat", "oxy", "wqr"], "size": [3, 3]}"#,
        r#"{"data": {"Board": ["c a t", "o x y", "w q r"], "list": [{"word": "cat"}, {"word": "cow"}]}}"#,
        r#"[{"grid": "cat\noxy\nwqr", "words": "cat, cow"}]"#,
        r#"{"grid": ["cat", "oxy", "wqr"], "words": {"cat": {"row": 0}, "cow": null}}"#,
    ];
    check(&files.map(|text| (text, "| CAT OXY WQR | cat, cow")), read);
}

#[test]
fn gaps_and_digits_are_cells() {
    check(
        &[
            (r#"[[1, null], ["", "A"], [" ", "."]]"#, "| 1. .A .. |"),
            (r#"{"rows": [" ab ", "c  d"]}"#, "| .AB. C..D |"),
        ],
        read,
    );
}

#[test]
fn a_stated_place_is_kept_only_if_it_is_true() {
    let place = |row: usize| {
        let place =
            format!(r#"{{"row":{row},"col":0,"end_row":{row},"end_col":1,"direction":"E"}}"#);
        let text =
            format!(r#"{{"grid":["OX","AB","OX"],"words":[{{"text":"ox","places":[{place}]}}]}}"#);
        load(&text).unwrap().value.words[0].place().map(|place| place.to_string())
    };
    assert_eq!([2, 1, 9].map(place), [Some("R2 C0 D6".to_owned()), None, None]);
}

#[test]
fn faults_are_named_with_their_line() {
    check(
        &[
            (
                "{\"grid\": [\"ab\",\n\"cd\"",
                "file, line 2: the JSON is broken at column 4: EOF while parsing a list",
            ),
            (
                "{\"grid\": [\"ab\",\n\"cde\"]}",
                "file, line 2: in row 1, the row has 3 cells, but the rows above it have 2",
            ),
            (
                r#"{"version": 2, "grid": 5}"#,
                "file: version 2 is from a newer release; update wordsearch to read it",
            ),
            (r#"{"size": 5}"#, "file: the JSON has no array of rows; name it \"grid\""),
        ],
        read,
    );
}

#[test]
fn one_run_of_letters_is_folded_to_its_stated_size_or_to_a_square() {
    let oblong = "| CATX OWLY | cat";
    check(
        &[
            (r#"{"rows": 2, "grid": ["C","A","T","X","O","W","L","Y"], "words": ["cat"]}"#, oblong),
            (r#"{"width": 4, "grid": "CATXOWLY", "words": ["cat"]}"#, oblong),
            (r#"{"letters": ["O","X","A","B"], "words": ["ox"]}"#, "| OX AB | ox"),
            (r#"{"grid": [["O"],["X"],["A"],["B"]], "words": ["ox"]}"#, "| O X A B | ox"),
        ],
        read_page,
    );
}

#[test]
fn words_may_be_the_keys_of_their_paths() {
    let text = r#"{"spangram": "owl", "start": ["CAO", "XTW", "YLZ"], "cells": {"cat": [[0,0],[0,1],[1,1]]}}"#;
    assert_eq!(read_page(text), "| CAO XTW YLZ | cat, owl");
    assert!(load(text).unwrap().value.is_trails());
}
