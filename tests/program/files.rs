//! What the real binary does to the user's files, and what it refuses before any work.

use std::fs;

use crate::support::Home;

const LIST: &str = "otter\nheron\nvole\n";

#[test]
fn no_input_is_replaced_by_the_output() {
    let home = Home::new();
    home.write("s.txt", LIST).write("grid.txt", "V O L E\nA B C D\n").write("categories.toml", "");
    fs::create_dir(home.path("sub")).unwrap();
    for arguments in [
        "generate --words s.txt -o s.txt",
        "generate --words ./s.txt -o sub/../s.txt",
        "generate -c animals --block s.txt -o s.txt",
        "generate -c animals --shape s.txt -o s.txt",
        "generate -c animals --categories s.txt -o s.txt",
        "generate -c animals -f text -o categories.toml",
        "generate -c animals --font s.txt -f svg -o s.txt",
        "print s.txt -o s.txt",
        "print grid.txt s.txt -o s.txt",
    ] {
        home.run(arguments).fails(2, "would destroy the input");
        assert_eq!(home.read("s.txt"), LIST.as_bytes());
    }
    home.write("heart", "old").run("generate -c animals --shape heart -o heart").ok();
}

#[cfg(unix)]
#[test]
fn nor_through_a_link_or_standard_input() {
    let home = Home::new();
    home.write("s.txt", LIST);
    for script in [
        "ln -s s.txt soft.txt && $0 generate -w s.txt -o soft.txt",
        "$0 generate -w soft.txt -o s.txt",
        "ln s.txt hard.txt && $0 generate -w s.txt -o hard.txt",
        "$0 generate -w - -o s.txt < s.txt",
    ] {
        home.shell(script).fails(2, "would destroy the input");
        assert_eq!(home.read("s.txt"), LIST.as_bytes());
    }
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_work() {
    let home = Home::new();
    home.write("kept.txt", "old");
    let mut permissions = fs::metadata(home.path("kept.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path("kept.txt"), permissions).unwrap();
    let long = "n".repeat(300);
    for (path, cause) in [
        ("kept.txt", "it is read-only"),
        (".", "it is a folder"),
        ("new/", "it is a folder"),
        ("nowhere/sheet", ""),
        ("kept.txt/sheet", ""),
        (&long, ""),
    ] {
        // These words would be refused too, but only once they had been tried.
        for format in ["text", "svg"] {
            home.run(&format!("generate hippopotamus --size 5 -f {format} -o {path}"))
                .fails(1, &format!("cannot write {path}: {cause}"));
        }
    }
    assert_eq!((home.names(), home.read("kept.txt")), (vec!["kept.txt".into()], b"old".into()));
}

#[cfg(unix)]
#[test]
fn a_stream_that_the_shell_opened_is_added_to() {
    let home = Home::new();
    let code = home.run("generate cat dog --seed 1 -f code").ok();
    for target in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log"] {
        home.write("log", "old\n")
            .shell(&format!("$0 generate cat dog --seed 1 -f code -o {target}"))
            .ok();
        assert_eq!(home.read("log"), format!("old\n{code}").as_bytes(), "{target}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_and_the_file_that_it_names_is_written() {
    let home = Home::new();
    home.shell("ln -s new.txt link.txt && $0 generate otter -o link.txt").ok();
    assert!(home.path("link.txt").is_symlink() && !home.read("new.txt").is_empty());
}

#[test]
fn a_failure_leaves_an_existing_file_as_it_was() {
    let home = Home::new();
    home.write("sheet.txt", "old");
    home.run("generate hippopotamus --size 5 -o sheet.txt").fails(1, "does not fit");
    #[cfg(unix)]
    home.shell("ulimit -f 1; $0 generate -c animals -p 50 -o sheet.txt").fails(1, "too large");
    assert_eq!((home.names().len(), home.read("sheet.txt")), (1, b"old".into()));
}

#[test]
fn a_book_past_a_limit_is_refused_after_its_first_puzzle() {
    let home = Home::new();
    let pairs =
        ('a'..='k').flat_map(|first| ('l'..='z').map(move |last| format!("{first}{last}\n")));
    home.write("many.txt", pairs.collect::<String>());
    let clue = "very ".repeat(190);
    home.write("long.txt", format!("otter - {clue}a\nheron - {clue}b\nvole - {clue}c\n"));
    for (options, limit) in [
        ("-c animals --size 250", "4,000,000 cells"),
        ("-w many.txt --size 30 --allow-repeats", "200,000 words"),
        ("-w long.txt --clues", "4,000,000 bytes of words and clues"),
    ] {
        home.run(&format!("generate {options} --puzzles 2000 -o book.svg")).fails(2, limit);
    }
}

#[cfg(unix)]
mod signals {
    use super::*;
    use crate::support::terminal::Terminal;

    /// Takes for ever, so a test that gives it ends only if it is refused or stopped.
    const ENDLESS: &str = "generate -c animals --size tight --count 40 --puzzles 1000000";

    fn writing(home: &Home, before: &str) -> Terminal {
        let mut terminal =
            Terminal::shell(home, &format!("{before} exec $0 {ENDLESS} -o book.txt"));
        terminal.until(|screen| !screen.contents().trim().is_empty());
        assert!(home.names().iter().any(|name| name.ends_with(".partial")));
        terminal
    }

    #[test]
    fn an_interrupted_run_leaves_the_old_file_and_no_draft() {
        for signal in ["INT", "TERM", "HUP"] {
            let home = Home::new();
            assert_ne!(writing(home.write("book.txt", "old"), "").signal(signal).wait(), 0);
            assert_eq!((home.names().len(), home.read("book.txt")), (1, b"old".into()));
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_run_under_nohup_goes_on_through_a_hang_up() {
        let home = Home::new();
        let mut terminal = writing(&home, "trap '' HUP;");
        terminal.signal("HUP").catch_up().sees_movement().sees_movement();
        assert_eq!(home.names().len(), 1);
    }

    #[test]
    fn what_a_killed_run_leaves_is_cleared_by_the_next_and_a_live_draft_is_not() {
        let (home, elsewhere) = (Home::new(), Home::new());
        let write_another = || {
            elsewhere.run(&format!("generate otter -o {}", home.path("other.txt").display())).ok();
            home.names().len()
        };
        let mut terminal = writing(&home, "");
        assert_eq!(write_another(), 2);
        terminal.signal("KILL").wait();
        assert_eq!((home.names().len(), write_another()), (2, 1));
    }

    #[test]
    fn the_games_own_drafts_are_cleared_when_it_next_starts() {
        let home = Home::new();
        fs::create_dir(home.path("saves")).unwrap();
        home.write("records.json.a1B2c3.partial", "{");
        home.write("saves/7.json.wordsearch-a1B2c3.partial", "").run("stats").ok();
        assert_eq!(home.names(), ["saves"]);
        assert_eq!(fs::read_dir(home.path("saves")).unwrap().count(), 0);
    }

    #[test]
    fn a_wait_that_reports_nothing_still_moves_and_leaves_nothing_behind() {
        for command in
            ["solve slow", "check slow", "print slow", "generate -w slow", "console slow"]
        {
            let home = Home::new();
            let mut terminal = Terminal::shell(&home, &format!("mkfifo slow; exec $0 {command}"));
            terminal.sees("Reading").sees_movement();
            home.write("slow", "");
            assert_eq!(terminal.wait(), 2);
            assert_eq!(terminal.screen().contents().trim(), "error: slow: the file is empty");
        }
    }
}
