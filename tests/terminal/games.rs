//! The daily, the journey, a rush, Trails and a challenge, each through a kill.

use super::*;

/// A word of the game that has been saved, with its place if it has one.
fn saved_word(home: &Home) -> String {
    let saves = std::fs::read_dir(home.0.path().join("saves")).unwrap().flatten();
    let save = saves.map(|file| file.path()).find(|path| path.extension().unwrap() == "json");
    let save = std::fs::read_to_string(save.unwrap()).unwrap();
    let code = save.split('"').find(|text| text.starts_with("WS")).unwrap();
    let word = &home.write("code.txt", code).run("print code.txt --format json").json()["words"][0];
    let text = word["text"].as_str().unwrap();
    match word["places"].get(0) {
        Some(at) => {
            format!("{text} {} {} {}", at["row"], at["col"], at["direction"].as_str().unwrap())
        }
        None => text.to_owned(),
    }
}

#[test]
fn every_kind_of_game_survives_a_kill() {
    let challenge = include_str!("../fixtures/frozen/challenge-v1.code");
    for (arguments, keys, heading) in [
        ("daily --date 2026-03-03", "", "daily #793"),
        ("journey", "\r", "level 1"),
        ("rush", "", "Rush, grid 1/"),
        ("play --trails --category animals", "", "trails"),
        (&format!("play --code {challenge}"), "", "challenge"),
    ] {
        let home = Home::new();
        let mut game = Terminal::start(&home, arguments);
        game.until(|screen| screen.alternate_screen()).send(keys).sees("Words 0/");
        game.send("!z").sees("› z").send(&format!("\x7f{}\r", saved_word(&home))).sees("Words 1/");
        game.signal("KILL").wait();
        Terminal::start(&home, "resume").sees("Paused").sees(heading).send("\r").sees("Words 1/");
    }
}

#[test]
fn a_daily_or_a_rush_that_was_left_goes_on_and_does_not_begin_again() {
    for arguments in ["daily --date 2026-03-03", "rush"] {
        let home = Home::new();
        Terminal::start(&home, arguments).sees("Words 0/").send(CTRL_C).wait();
        Terminal::start(&home, arguments).sees("Paused");
    }
}
