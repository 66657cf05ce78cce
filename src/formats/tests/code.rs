//! Share codes on their way through chat programs.

use super::*;
use crate::puzzle::testing::{puzzle, solved};

#[test]
fn a_code_survives_wrapping_and_quoting() {
    let code = to_code(&picnic());
    let lines: Vec<&str> =
        code.as_bytes().chunks(30).map(|line| str::from_utf8(line).unwrap()).collect();
    for wrapped in [
        format!("> {}", lines.join("\r\n> ")),
        format!("```\n{}\n```", lines.join("-\n")),
        format!("Try this: “{code}”."),
        format!("{code} have fun"),
        format!("{code}\n\nzzzzzzzzzzzzzzzzzzzzzzzz - see you at 10, and bring a pencil"),
    ] {
        assert_eq!(from_code(&wrapped), Ok(picnic()));
        assert_eq!(load(&wrapped).unwrap().value, picnic());
    }
}

#[test]
fn any_changed_or_missing_character_is_noticed() {
    let code = to_code(&picnic());
    for at in "WS1-".len()..code.len() {
        let other = if code[at..].starts_with('7') { "8" } else { "7" };
        assert_eq!(
            from_code(&[&code[..at], other, &code[at + 1..]].concat()),
            Err(CodeError::Damaged)
        );
        assert_eq!(from_code(&code[..at]), Err(CodeError::Damaged));
    }
}

#[test]
fn other_texts_and_newer_codes_are_told_apart() {
    assert_eq!(from_code("hello"), Err(CodeError::NotACode));
    assert_eq!(from_code("WS4-abc"), Err(CodeError::Newer(4)));
    assert_eq!(summary(load("WS1-Pets\n\nC A T\nO X Y\n\nCAT")), "WS1-Pets | CAT OXY | CAT");
}

#[test]
fn an_easy_puzzle_takes_about_200_characters() {
    let cells: Vec<char> = ('A'..='Z').cycle().take(144).collect();
    let rows: Vec<String> = cells.chunks(12).map(String::from_iter).collect();
    let easy = puzzle(&rows.join(" "), "Abcde Mnopqr Yzabcd Klmnop Wxyza Ijklmn").titled("Animals");
    assert!(to_code(&easy).len() <= 200, "{}", to_code(&easy).len());
}

#[test]
fn the_largest_puzzle_is_kept_exactly() {
    let letters: Vec<char> = ('一'..).take(5003).collect();
    let cells: Vec<char> = letters.iter().copied().cycle().take(250 * 250).collect();
    let joined = |pieces: &mut dyn Iterator<Item = &[char]>| {
        pieces.map(String::from_iter).collect::<Vec<_>>().join(" ")
    };
    let mut largest = solved(&joined(&mut cells.chunks(250)), &joined(&mut letters.windows(4)));
    largest.words.iter_mut().for_each(|word| word.places.truncate(1));
    assert_eq!(largest.words.len(), 5000);
    assert!(from_code(&to_code(&largest)) == Ok(largest));
}
