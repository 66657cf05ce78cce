//! Signals, suspending, and a terminal that closes.

use super::*;

#[test]
fn a_signal_saves_the_game_and_restores_the_terminal() {
    for signal in ["TERM", "HUP", "INT"] {
        let home = Home::new();
        let mut game = playing(&home);
        assert_eq!(with_a_hint(&mut game).signal(signal).wait(), 0);
        assert!(game.is_restored(), "{signal}");
        Terminal::start(&home, "resume").sees("Paused").send("\r").sees("Words 0/6");
    }
}

#[test]
fn the_game_saves_and_ends_when_its_terminal_closes_without_a_signal() {
    let home = Home::new();
    let wrapped =
        |arguments| Terminal::shell(&home, &format!("trap : HUP; \"$0\" {arguments}; exit $?"));
    let mut menu = wrapped(String::new());
    menu.sees("Animals");
    assert_eq!(menu.hang_up(), 0);

    let mut paused = wrapped(format!("play {ANIMALS}"));
    with_a_hint(&mut paused).send("\x1b").sees("Paused");
    assert_eq!(paused.hang_up(), 0);
    Terminal::start(&home, "resume").sees("Paused");
}

#[test]
fn an_answer_that_comes_after_quitting_does_not_reach_the_shell() {
    let home = Home::new();
    let script = "\"$0\"; echo the shell is back; read line; echo \"it read <$line>\"";
    for answer in ["\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1b[?62;22c", "\x1b[?1;2c", ""] {
        let mut game = Terminal::shell(&home, script).silent();
        game.sees("Animals").send(CTRL_C).until(|screen| !screen.alternate_screen());
        game.send(answer).sees("the shell is back").send("ls\r").sees("it read <ls>");
    }
}

/// A wrapper stops a moment before the game does, and keys that came within it would be lost.
fn is_wholly_stopped(pid: &str) -> bool {
    let threads = std::fs::read_dir(format!("/proc/{}/task", pid.trim())).into_iter().flatten();
    let mut states =
        threads.flatten().flat_map(|thread| std::fs::read_to_string(thread.path().join("stat")));
    states.all(|state| state.contains(") T "))
}

#[test]
fn suspending_gives_the_shell_its_terminal_back_even_through_a_wrapper() {
    for job in ["sh game.sh", "sh wrapper.sh"] {
        let home = Home::new();
        home.write("game.sh", format!("echo $$ > pid; exec \"$1\" play {ANIMALS}"));
        home.write("wrapper.sh", "sh game.sh \"$1\"; exit $?");
        let script = format!("set -m; {job} \"$0\"; echo the shell is back; read go; fg");
        let mut game = Terminal::shell(&home, &script);
        game.sees("Words 0/6").send("\x1a").sees("the shell is back");
        assert!(game.is_restored(), "{job}");
        let pid = std::fs::read_to_string(home.0.path().join("pid")).unwrap();
        crate::support::terminal::eventually("the game stops", || is_wholly_stopped(&pid));
        game.send("\r").sees("Paused").send("\r").sees("Words 0/6");
        assert_eq!(game.send(CTRL_C).wait(), 0);
    }
}

#[test]
fn with_no_shell_to_come_back_from_suspending_only_pauses() {
    let home = Home::new();
    playing(&home).send("\x1a").sees("Paused").send("\r").sees("Words 0/6");
    Terminal::shell(&home, &format!("\"$0\" play {ANIMALS}; exit $?"))
        .sees("Words 0/6")
        .send("\x1a")
        .sees("Paused")
        .send("\r")
        .sees("Words 0/6");
}
