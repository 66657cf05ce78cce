//! Terminals that show pictures, and those that do not say so.

use super::{ANIMALS, Home, Terminal};
use crate::support::terminal::{END_FRAME, KITTY, RECEIPT, SIXEL, eventually};

const LEAVE: &str = "\x1b[?1049l";

fn play(home: &Home, options: &str) -> Terminal {
    Terminal::shell(home, &format!("unset TMUX STY ZELLIJ; exec \"$0\" play {ANIMALS} {options}"))
}

#[test]
fn pictures_follow_the_answer_which_types_nothing_and_go_when_the_game_does() {
    for ([offer, picture], removal) in [(KITTY, "\x1b_Ga=d,d=A"), (SIXEL, "\x1b[2J")] {
        let home = Home::new();
        let mut game = play(&home, "");
        game.offer(offer).receives(picture).send("zz").sees("› zz ").received.clear();
        assert_eq!(game.send("\x03").wait(), 0);
        let (last, _) = game.received.split_once(LEAVE).unwrap();
        assert!(last.contains(removal) && last.contains("\x1b[?1016l") && game.is_restored());
    }
}

#[test]
fn there_are_none_unless_the_terminal_offers_them_or_the_player_insists() {
    let home = Home::new();
    let all_sent = |mut game: Terminal| {
        game.sees("Words 0/").send("zz").sees("› zz ").send("\x03").wait();
        game.received
    };
    let (plain, off) = (all_sent(play(&home, "")), all_sent(play(&home, "--graphics off")));
    assert!(plain.contains("a=q") && !plain.contains(KITTY[1]) && !plain.contains(SIXEL[1]));
    assert!(!off.contains("\x1b_"));
    play(&home, "--graphics kitty").receives(KITTY[1]);
    play(&home, "--graphics sixel").receives(SIXEL[1]);

    let mut in_tmux = Terminal::shell(&home, &format!("TMUX=1 exec \"$0\" play {ANIMALS}"));
    in_tmux.offer(SIXEL[0]);
    assert!(!all_sent(in_tmux).contains(SIXEL[1]));
}

#[test]
fn sixel_is_sent_again_when_its_window_comes_to_the_front() {
    let home = Home::new();
    let mut game = play(&home, "");
    game.offer(SIXEL[0]).receives("\x1b[?1004h").receives(END_FRAME).send("z").sees("› z");
    assert!(!game.received.contains(SIXEL[1]));
    game.send("\x1b[I").receives(SIXEL[1]).send("\x03").receives("\x1b[?1004l");
}

#[test]
fn a_mouse_that_counts_in_pixels_selects() {
    let home = Home::new();
    let mut game = play(&home, "--keys vim");
    game.offer(KITTY[0]).receives(KITTY[1]).send("ll").sees("MOVE");
    let (row, col) =
        game.send(" ").sees("Selecting").send("\x1b").sees("select ").screen().cursor_position();
    let press = format!("\x1b[<0;{};{}", 10 * col + 5, 20 * row + 10);
    game.send(&format!("jj{press}M{press}m")).sees("Selecting");
    assert_eq!(game.screen().cursor_position(), (row, col));
}

#[test]
fn a_slow_link_gets_fewer_frames_and_every_key() {
    let home = Home::new();
    let (mut game, words) = (play(&home, ""), home.words(ANIMALS));
    game.offer(SIXEL[0]).gives_receipts = false;
    game.receives(SIXEL[1]).receives(END_FRAME);
    let saved_finds = || {
        let save = super::kills::save(&home).and_then(|path| std::fs::read_to_string(path).ok());
        save.map_or(0, |save| save.matches("\"find\"").count())
    };
    // A whole board is on its way, so nothing follows it, though each word is found and saved.
    for (nth, word) in words[..3].iter().enumerate() {
        game.send(&format!("{word}\r"));
        eventually("the word is saved", || saved_finds() == nth + 1);
    }
    assert!(!game.catch_up().received.contains(END_FRAME));
    game.gives_receipts = true;
    game.send(RECEIPT).sees("Words 3/");
}
