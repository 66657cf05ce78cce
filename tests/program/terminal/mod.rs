//! Whole games through the real binary in a pseudo-terminal.

mod background;
mod full_disk;
mod input;
mod kills;
mod lifetime;
mod maker;
mod pictures;
mod two_windows;

use std::time::Duration;

use crate::support::{Home, terminal::Terminal};

const ANIMALS: &str = "--category animals --seed 5";
const HALLOWEEN: &str = "TTOEK\nYAZCM\nAEIXN\nIRQRO\nTTUVJ\n\ntrick\nor\ntreat\nghost\n";
const CTRL_C: &str = "\x03";

fn playing(home: &Home) -> Terminal {
    let mut game = Terminal::start(home, &format!("play {ANIMALS}"));
    game.sees("Words 0/6");
    game
}

/// Makes a move, without which a game leaves no save.
fn with_a_hint(game: &mut Terminal) -> &mut Terminal {
    game.sees("Words 0/").send("!z").sees("› z").send("\x7f")
}

#[test]
fn a_game_with_no_move_leaves_no_save() {
    let home = Home::new();
    playing(&home).send("\x1b[Cz").sees("› z").send(CTRL_C).wait();
    home.run("resume").fails(1, "no game to resume");
}

#[test]
fn a_game_is_won_and_recorded() {
    let home = Home::new();
    let mut game = playing(&home);
    for word in home.words(ANIMALS) {
        game.send(&word).send("\r");
    }
    game.sees("Congratulations!").sees("▸ Play again").send("\r").sees("Words 0/6").send(CTRL_C);
    assert_eq!(game.wait(), 0);
    assert!(game.is_restored());
    assert_eq!(home.run("stats --format json").json()["won"], 1);
}

#[test]
fn a_game_is_lost_with_no_key_pressed() {
    let home = Home::new();
    // The very first game would wait for one.
    with_a_hint(&mut playing(&home)).send(CTRL_C).wait();
    let mut game = Terminal::start(&home, &format!("play {ANIMALS} --time 1"));
    game.sees("Time is up").sees(&home.words(ANIMALS)[0].to_uppercase()).sees("▸ Play again");
    game.send("\x1b").sees("type a name").send("quit\r");
    assert_eq!(game.wait(), 0);
    let stats = home.run("stats --format json").json();
    assert_eq!((&stats["played"], &stats["won"]), (&1.into(), &0.into()));
}

#[test]
fn the_menu_starts_a_game_and_remembers_the_choices() {
    let home = Home::new();
    Terminal::start(&home, "play --time off")
        .sees("type a name")
        .send("\tplanets\r")
        .sees("Planets · normal")
        .send(CTRL_C)
        .wait();
    Terminal::start(&home, "").sees("▸ Planets").sees("3:00").send("\r").sees("Planets · normal");
}

#[test]
fn a_file_is_played_by_mouse_and_paste_without_its_absent_word() {
    let home = Home::new();
    let mut game =
        Terminal::start(home.write("puzzle.txt", HALLOWEEN), "play puzzle.txt --theme ascii");
    game.sees("left out: ghost").until(|screen| {
        let (row, col) = screen.cursor_position();
        screen.cell(row, col).is_some_and(|cell| cell.contents() == "T")
    });
    let (top, left) = game.screen().cursor_position();
    let at = |row: u16, col: u16| format!("{};{}", left + 1 + 5 * col, top + 1 + 2 * row);
    game.send(&format!("\x1b[<0;{}M\x1b[<32;{1}M\x1b[<0;{1}m", at(4, 0), at(0, 4)))
        .sees("TRICK found");
    game.send("\x1b[200~treat 4 1 8\x1b[201~\r")
        .sees("TREAT found")
        .resize(30, 8)
        .sees("too small");
    game.resize(100, 30).sees("Words 2/3").send("or 3 4 4\r").sees("Congratulations!");
}

#[test]
fn the_menu_opens_a_puzzle_or_a_word_list() {
    let home = Home::new();
    home.write("puzzle.txt", HALLOWEEN)
        .write("list.txt", "River life\n\n1. otter\n2. kingfisher\n");
    Terminal::start(&home, "").sees("type a name").send("open\rpuzzle.txt\r").sees("Words 0/3");
    Terminal::start(&home, "")
        .sees("type a name")
        .send("open\rlist.txt\r")
        .sees("River life · classic")
        .sees("Words 0/2");
}

#[test]
fn the_terminal_has_the_mouse_while_a_code_is_shown() {
    let has_mouse =
        |screen: &vt100::Screen| screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    let home = Home::new();
    let mut game = playing(&home);
    game.send(&(home.words(ANIMALS).join("\r") + "\r")).sees("▸ Play again");
    assert!(has_mouse(game.screen()));
    assert!(!has_mouse(game.send("\t\t\r").sees("select it here").screen()));
    assert!(has_mouse(game.send("\r").sees("Play again").screen()));
}

#[test]
fn no_color_sets_no_colour_and_keeps_the_highlights() {
    let home = Home::new();
    let mut game =
        Terminal::shell(&home, &format!("NO_COLOR=1 exec \"$0\" play {ANIMALS} --theme dark"));
    game.sees("Words 0/6").send(&(home.words(ANIMALS)[0].clone() + "\r")).sees("found");
    let cells = || {
        (0..24)
            .flat_map(|row| (0..80).map(move |col| (row, col)))
            .filter_map(|(row, col)| game.screen().cell(row, col))
    };
    assert!(
        cells().all(|cell| (cell.fgcolor(), cell.bgcolor())
            == (vt100::Color::Default, vt100::Color::Default))
    );
    assert!(cells().any(vt100::Cell::inverse));
}
