//! Writes that fail, and then work again.

use std::fs;

use super::*;

#[test]
fn with_no_room_on_the_disk_the_game_says_so_and_plays_on() {
    let home = Home::new();
    let words = home.words(ANIMALS);
    let mut game = Terminal::shell(&home, &format!("ulimit -f 0; exec \"$0\" play {ANIMALS}"));
    game.sees("Words 0/6")
        .send("!")
        .sees("cannot save")
        .send(&(words.join("\r") + "\r"))
        .sees("Congratulations!");
    assert_eq!(game.send(CTRL_C).wait(), 0);
}

#[test]
fn a_save_that_works_again_leaves_no_complaint() {
    let home = Home::new();
    // A file where the folder of saves should be stops even root.
    let mut game = playing(home.write("saves", ""));
    game.send("!").sees("cannot save");
    std::fs::remove_file(home.0.path().join("saves")).unwrap();
    assert_eq!(game.send(CTRL_C).wait(), 0);
    assert_eq!(game.screen().contents().trim(), "");
    Terminal::start(&home, "resume").sees("Paused");
}

/// Wins today's daily while the records cannot be written: a folder in place of their lock stops
/// even root.
fn unrecorded_win(home: &Home) -> Terminal {
    fs::create_dir(home.path("records.lock")).unwrap();
    with_a_hint(&mut Terminal::start(home, "daily")).send(CTRL_C).wait();
    let answers = kills::answers(home).concat();
    let mut game = Terminal::start(home, "daily");
    game.sees("Paused").send("\r").sees("Words 0/").send(&answers).sees("cannot save");
    game
}

#[test]
fn a_win_is_recorded_once_when_there_is_room_again_however_the_game_is_left() {
    for signal in ["HUP", "TERM", "KILL"] {
        let home = Home::new();
        let mut game = unrecorded_win(&home);
        fs::remove_dir(home.path("records.lock")).unwrap();
        if signal == "KILL" {
            game.until(|screen| !screen.contents().contains("cannot save") && is_won(screen));
        }
        game.signal(signal).wait();
        let (stats, farewell) = (home.run("stats --format json").json(), game.screen().contents());
        assert_eq!([&stats["played"], &stats["won"], &stats["daily_streak"]["current"]], [1; 3]);
        assert!(signal == "KILL" || farewell.contains("streak 1") && !farewell.contains("save"));
    }
}

fn is_won(screen: &vt100::Screen) -> bool {
    screen.contents().contains("Share")
}

#[test]
fn a_win_that_is_never_recorded_says_so_and_claims_no_streak() {
    let home = Home::new();
    let mut game = unrecorded_win(&home);
    game.send(CTRL_C).wait();
    let farewell = game.screen().contents();
    assert!(farewell.contains("not saved: the result of"), "{farewell}");
    assert!(farewell.contains(" points") && !farewell.contains("streak 1"), "{farewell}");
}

#[test]
fn the_form_is_saved_by_itself_once_there_is_room_and_stops_complaining() {
    let home = Home::new();
    fs::create_dir(home.path("worksheet.lock")).unwrap();
    let mut form = Terminal::start(&home, "make");
    form.sees("Preview").send("\x1b[200~otter\nheron\x1b[201~").sees("cannot save");
    fs::remove_dir(home.path("worksheet.lock")).unwrap();
    form.until(|screen| !screen.contents().contains("cannot save")).signal("KILL").wait();
    Terminal::start(&home, "make").sees("2/2");
}
