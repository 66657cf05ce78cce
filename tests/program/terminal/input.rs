//! Floods of input, broken sequences, pastes, resizes, and scripts that terminals find hard.

use super::*;

#[test]
fn a_word_behind_a_flood_of_mouse_moves_is_read() {
    let home = Home::new();
    let mut game = playing(&home);
    for (found, moves) in [(1, 100), (2, 3000)] {
        let flood = "\x1b[<35;40;12M".repeat(moves) + &home.words(ANIMALS)[found] + "\r";
        game.send(&flood).sees(&format!("Words {found}/6"));
    }
}

#[test]
fn a_paste_is_the_same_whether_or_not_it_is_bracketed() {
    let letters =
        |number: usize| [number / 26, number % 26].map(|digit| (b'a' + digit as u8) as char);
    let words = (0..300).map(|number| {
        format!("q{}z\tone of {number}\r", letters(number).into_iter().collect::<String>())
    });
    let list = format!("My list\r\r{}", words.collect::<String>());
    for pasted in [format!("\x1b[200~{list}\x1b[201~"), list] {
        let home = Home::new();
        let mut game = Terminal::start(&home, "");
        game.sees("Animals").send("own\r").sees("one a line").send(&pasted).sees("one of 299");
        // Enter counts as typed, and not as pasted, only after a pause.
        crate::support::terminal::eventually("the game starts", || {
            std::thread::sleep(Duration::from_millis(50));
            !game.send("\r").catch_up().screen().contents().contains("one a line")
        });
        game.sees("My list").sees("Words 0/300").sees("one of 0");
    }
}

#[test]
fn every_action_and_key_of_version_1_can_be_bound() {
    let home = Home::new();
    home.write("config.toml", include_str!("../../fixtures/frozen/bindings-v1.toml"));
    let mut game = playing(&home);
    game.send("#").sees("hint -150").send(CTRL_C).wait();
    assert_eq!(game.screen().contents().trim(), "", "a mistake leaves a note");
}

#[test]
fn esc_and_ctrl_c_together_quit() {
    let home = Home::new();
    assert_eq!(playing(&home).send("\x1b\x03").wait(), 0);
}

#[test]
fn the_rest_of_a_sequence_that_comes_late_is_not_typed() {
    let home = Home::new();
    let mut game = playing(&home);
    for (start, rest) in [("\x1b[", "C"), ("\x1b[<35;4", "0;12M"), ("\x1b]11;r", "gb:00/00/00\x07")]
    {
        game.send("z").send(start);
        std::thread::sleep(Duration::from_millis(100));
        game.send(rest);
    }
    game.send("z").sees("› zzzz ");
}

#[test]
fn keys_work_after_an_unfinished_sequence() {
    let home = Home::new();
    let mut game = playing(&home);
    game.send("\x1b[?otter").sees("› otter").send("\x1b[200~s").sees("› otters");
    for unfinished in ["\x1b[?", "\x1b]11;rgb:", "\x1bP1$r", "\x1b[200~cat"] {
        assert_eq!(playing(&home).send(unfinished).send(CTRL_C).wait(), 0, "{unfinished:?}");
    }
}

#[test]
fn no_resize_is_missed_when_it_comes_with_a_key() {
    let home = Home::new();
    let mut game = Terminal::start(&home, &format!("play {ANIMALS} --time off"));
    for _ in 0..25 {
        game.sees("Words 0/6").send("\x1b[C").resize(30, 8).sees("too small");
        game.send("\x1b[D").resize(80, 24);
    }
    game.sees("Words 0/6");
}

#[test]
fn a_window_of_any_width_is_played_in() {
    let home = Home::new();
    let arguments = [crate::support::BINARY, "play", "--category", "animals"];
    let mut game = Terminal::spawn(&home, &arguments, (20_000, 24));
    assert_eq!(game.sees("Words 0/6").send(CTRL_C).wait(), 0);
}

#[test]
fn words_can_come_from_a_pipe_while_keys_come_from_the_terminal() {
    let home = Home::new();
    let mut game = Terminal::shell(&home, "echo otter, heron | \"$0\" play --words - --mode hunt");
    game.sees("Words 0/2").send("otter\r").sees("Words 1/2");
}

#[test]
fn a_hebrew_grid_stays_as_it_was_made_and_its_list_reads_from_the_right() {
    let home = Home::new();
    home.write("puzzle.txt", "א ב ג ד\nם ו ל ש\nה ז ח ט\n\nשלום\n");
    let mut game = Terminal::start(&home, "play puzzle.txt");
    game.sees("םולש")
        .until(|screen| screen.contents().replace([' ', '[', ']'], "").contains("אבגד"));
}
