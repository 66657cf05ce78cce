//! Files that must get an error, with their line, rather than a guess.

use super::*;
use crate::limits;

#[test]
fn a_file_may_have_just_as_many_lists_as_the_limit() {
    let read = |lists: usize| {
        let rows: String = (0..lists).map(|week| format!("Week {week},cat\n")).collect();
        read_lists(file(&format!("Theme,Word\n{rows}")), &ReadOptions::default()).map(drop)
    };
    assert_eq!(read(20_000), Ok(()));
    assert!(read(20_001).unwrap_err().to_string().contains("20,000 named lists"));
}

/// The error without its advice.
fn cause(text: &str) -> String {
    summary(load(text)).split(';').next().unwrap().to_owned()
}

#[test]
fn a_ragged_row_is_refused_wherever_it_is() {
    let rows = [
        "QWERTYUI", "ASDFGHJK", "ZXCVBNML", "POIUYTRE", "LKJHGFDS", "MBNCVZXA", "QAZWSXED",
        "RFVTGBYH",
    ];
    for height in [6, 8] {
        for (between, end, words) in [
            ("", "\n", "\nWERT\nSDF"),
            ("", "\n", "WERT\nSDF"),
            ("", "\n", ""),
            ("", "\n\n", "WERT"),
            (" ", "\n", "WERT"),
            (",", "\n", "\nWERT"),
        ] {
            for (index, width) in (0..height).flat_map(|index| [(index, 7), (index, 9)]) {
                let row = |(at, row): (usize, &&str)| {
                    let cells = row.chars().chain(['X']).take(if at == index { width } else { 8 });
                    cells.map(String::from).collect::<Vec<_>>().join(between) + end
                };
                let text = rows[..height].iter().enumerate().map(row).collect::<String>() + words;
                let line = index * end.len() + 1;
                let expected =
                    format!("file, line {line}: the row has {width} cells, but the others have 8");
                assert_eq!(cause(&text), expected, "\n{text}");
            }
        }
    }
}

#[test]
fn a_damaged_row_is_named_with_its_fault() {
    check(
        &[
            ("ABCDE\nFG?IJ\nKLMNO\nPQRST\n\nABC", "file, line 2: \"?\" is not one letter"),
            ("ABCDE\nFG HIJ\nKLMNO\nPQRST\n\nABC", "file, line 2: the row has a space in it"),
            (
                "ABCDE\nFGHIJ\nKLMNO\nPQ\n\nABC",
                "file, line 4: the row has 2 cells, but the others have 5",
            ),
            ("A B C\nD EF\nG H I\n\nABC", "file, line 2: \"EF\" is not one letter"),
            ("A B C D\nE F G H\nI J K QU\n\nABC", "file, line 3: \"QU\" is not one letter"),
        ],
        cause,
    );
}

#[test]
fn a_stated_size_must_be_true() {
    check(
        &[
            (
                "4\nABCD\nEFGH\nIJKL\n",
                "file, line 1: the size says 4 rows, but the grid has 3 rows of 4",
            ),
            (
                "3x2\nA B\nC D\n",
                "file, line 1: the size says 3 rows of 2, but the grid has 2 rows of 2",
            ),
            ("2\nABC\nDEF\nGHI\n\nAD\n", "file, line 4: there are more rows than the size says"),
        ],
        cause,
    );
}

#[test]
fn a_word_list_is_not_taken_for_a_puzzle() {
    let advice = "file: there is no grid of letters; to make a puzzle from a word list, use --words \
         with play or generate";
    let lists = [
        "apple\nbanana\ncherry\nfig\n",
        "cat\ndog\nhorse\n",
        "Cat\nDog\nPig\n",
        "4\nTRICK\nOR\nTREAT\nNOW\n",
        "ANIMALS\n\ncat\nhorse\ngoat\nox\n",
        "cat, dog, pig",
        "1 HORSE\n2 SHEEP\n3 GOOSE\n\nPIG\n",
        "cat,a pet\ndog,another\n",
        "[\"cat\", \"horse\"]",
    ];
    check(&lists.map(|list| (list, advice)), |text| summary(load(text)));
    assert!(lists.iter().all(|list| load(list).unwrap_err().note.remedies == [Remedy::AsWordList]));
    assert_eq!(load("A B C\nD E\nF G H").unwrap_err().note.remedies, []);
}

#[test]
fn what_is_not_text_is_refused() {
    check(
        &[
            ("", "file: the file is empty"),
            ("\u{FEFF} \r\n", "file: the file is empty"),
            ("\x7FELF\x02\x01\x01\0\0\0\0\0", "file: the file is binary, not plain text"),
            ("%PDF-1.7", "file: the file is a PDF, which cannot be read"),
        ],
        cause,
    );
}

#[test]
fn a_limit_is_named() {
    let too_long = vec![b'A'; limits::FILE_BYTES.max + 1];
    assert!(summary(load(&too_long)).ends_with("bytes (32 MB) in an input file"));
    let too_large = format!("{}\n", "A".repeat(2001)).repeat(2000);
    assert_eq!(cause(&too_large), "file: the grid is past the limit of 4,000,000 cells in a grid");
    let too_many = "ab\n".repeat(limits::WORDS_TO_SEARCH.max + 1);
    let refusal = |text: &str| read_words("file", text.as_bytes()).unwrap_err().to_string();
    assert_eq!(refusal(&too_many), "file: the file is past the limit of 500,000 words in a list");
    let long_words = format!("{}\n", "a".repeat(250)).repeat(24_001);
    assert!(refusal(&long_words).ends_with("6,000,000 letters in a list"));
    let wide = format!("{}\n{}", "Word,".repeat(1000), "ox,hen\n".repeat(4001));
    assert!(refusal(&wide).ends_with("4,000,000 cells in tables"));
    assert!(refusal(&"a".repeat(1 << 20)).contains("250 letters in a word"));
}
