//! The commands, their output and their exit statuses, through the real binary.

use std::io::Read;
use std::process::Stdio;

use crate::support::Home;
#[cfg(unix)]
use crate::support::terminal::Terminal;
use serde_json::json;

const GRID: &str = "5\nTTOEK\nYAZCM\nAEIXN\nIRQRO\nTTUVJ\n";
const WORDS: &str = "3\nTRICK\nOR\nTREAT\n";

fn halloween() -> Home {
    let home = Home::new();
    home.write("grid.txt", GRID).write("words.txt", WORDS);
    home
}

#[test]
fn what_is_generated_passes_the_check_and_solves_to_its_own_places_in_every_format() {
    let home = Home::new();
    for recipe in [
        "-c animals",
        "-c el-zoa -d expert",
        "-c de-tiere --shape heart",
        "さくら おりがみ すし",
        "ılık şiş --language tr",
        "नमस्ते भारत कमल",
    ] {
        let made = home.run(&format!("generate {recipe} --seed 1 --format json")).json();
        for file in ["p.txt", "p.csv", "p.json", "p.code"] {
            home.run(&format!("generate {recipe} --seed 1 --keep-order -o {file}")).ok();
            assert!(home.run(&format!("check {file}")).ok().ends_with("No faults.\n"));
            let solved = home.run(&format!("solve {file} --format json")).json();
            assert_eq!(
                (&solved["grid"], &solved["words"]),
                (&made["grid"], &made["words"]),
                "{recipe} {file}"
            );
        }
    }
}

#[test]
fn solve_shows_the_grid_and_every_place() {
    let home = halloween();
    insta::assert_snapshot!(
        home.write("more.txt", "trick\ntt\nghost\n").run("solve grid.txt more.txt").ok()
    );
    let place = json!({"row": 4, "col": 0, "end_row": 0, "end_col": 4, "direction": "NE"});
    let word = json!({"text": "TRICK", "letters": "TRICK", "clue": null, "places": [place]});
    assert_eq!(home.feed("solve - words.txt --format json", GRID).json()["words"][0], word);
}

#[test]
fn check_lists_the_faults_and_exits_1() {
    let ran =
        Home::new().feed("check -", "C A T X T A C\nQ Q Q Q Q Q Q\nQ C I P S Q Q\n\ncat\ndog\n");
    assert_eq!(ran.status, 1);
    assert!(ran.stdout.ends_with(
        "Absent: DOG\nRepeated: CAT at R0 C0 D6, R0 C6 D4\nBlocked: SPIC at R2 C4 D4\n3 faults.\n"
    ));
}

#[test]
fn check_names_what_may_be_chance_and_fails_only_for_what_is_not() {
    let (home, puzzle) = (Home::new(), "C A T Q Y I D\nQ Q Q Q Q Q Q\nQ M I E R D A\n\ncat\n");
    let ran = home.feed("check -", puzzle);
    let end = "Warning: MIERDA (es) at R2 C1 D6\nWarning: YID at R0 C4 D6\nNo faults.\n";
    assert!(ran.status == 0 && ran.stdout.ends_with(end), "{}", ran.stdout);
    assert_eq!(home.feed("check - --language es", puzzle).status, 1);
    home.write("names.txt", "Yid");
    assert_eq!(home.feed("check - --block names.txt", puzzle).status, 1);
}

#[test]
fn check_passes_what_generate_makes() {
    let home = Home::new();
    for request in [
        "otter heron beaver badger stoat weasel rabbit -d normal --message class --seed 7",
        "--trails computadora pupitre mochila cuaderno maestra regla --seed 1",
    ] {
        for format in ["text", "json", "csv", "code"] {
            let puzzle = home.run(&format!("generate {request} --format {format}")).stdout;
            let ran = home.feed("check -", &puzzle);
            assert!(ran.status == 0 && !ran.stdout.contains("Warning"), "{puzzle}{}", ran.stdout);
        }
    }
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads_and_starts_with_the_single_puzzle() {
    let home = Home::new();
    let batch = |threads| {
        let mut command =
            home.command("generate -c animals,colors -d hard --seed 9 --puzzles 300 -f json");
        String::from_utf8(command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout)
            .unwrap()
    };
    let output = batch("1");
    assert_eq!(output, batch("5"));
    assert_eq!(output.lines().collect::<std::collections::HashSet<_>>().len(), 300);
    assert!(output.starts_with(&home.run("generate -c animals -d hard --seed 9 -f json").ok()));
    assert!(output.lines().nth(1).unwrap().contains("\"Colors\""));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    let mut child = home
        .command("generate -c animals --puzzles 1000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn each_failure_names_its_cause_and_has_its_status() {
    let home = halloween();
    home.write("empty.txt", "")
        .write("binary.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0")
        .write("ragged.txt", GRID.replace("AEIXN", "AEIX"));
    std::fs::File::create(home.0.path().join("huge.txt")).unwrap().set_len(33 << 20).unwrap();
    for (arguments, status, cause) in [
        ("generate", 2, "say which words"),
        ("generate words.txt", 2, "give --words words.txt"),
        ("generate -c animals --categories missing.toml", 2, "cannot read missing.toml"),
        ("generate -c anmals", 2, "did you mean \"animals\"?"),
        ("generate -c animals --size 11", 2, "try --size 12"),
        ("generate -c animals --count 18446744073709551615 --book -o a.svg", 2, "limit of 5,000"),
        ("generate -c animals --size 251", 2, "limit of 250"),
        ("generate -c animals --shape blob", 2, "the shapes are arrow"),
        ("generate -c animals --puzzles 1000001", 2, "limit of 1,000,000"),
        ("generate -c animals --puzzles 2001 -o book.svg", 2, "limit of 2,000"),
        ("generate -c animals -o sheet.docx", 2, ".docx is no format"),
        ("generate -c animals -o nowhere/sheet.txt", 1, "cannot write nowhere/sheet.txt"),
        ("generate hippopotamus --size 5", 1, "--size 12 works"),
        ("solve missing.txt", 2, "cannot read missing.txt"),
        ("solve empty.txt", 2, "empty.txt"),
        ("solve binary.txt", 2, "binary.txt"),
        ("solve huge.txt", 2, "32 MB"),
        ("solve ragged.txt words.txt", 2, "ragged.txt, line 4"),
        ("resume", 1, "there is no game to resume"),
        ("daily --date 9999-01-01", 2, "has not come yet"),
        ("daily --date 2023-12-31", 2, "the first was on 2024-01-01"),
        ("daily --date 2025-02-30", 2, "expected a real date"),
        ("journey --level 0", 2, "they run from 1 to"),
        ("journey --level 2", 1, "play level 1 first"),
        ("journey --level 11", 1, "stars, and you have 0"),
        ("play --code VS1-abc", 2, "damaged"),
        ("print grid.txt", 2, "no words"),
        ("play --code WS1-abc", 2, "damaged"),
        ("play grid.txt --size 12", 2, "cannot be used with"),
        ("play grid.txt words.txt", 1, "`wordsearch console`"),
    ] {
        home.run(arguments).fails(status, cause);
    }
}

#[test]
fn an_unusable_entry_and_a_lost_mix_are_noted() {
    let home = Home::new();
    let list = "cat\nx\ndog\n";
    let made = home.feed("generate --words -", list).notes("line 2: \"x\" has only one letter");
    assert!(made.contains("cat") && made.contains("dog"));
    for (arguments, note, listed) in [
        ("cat dog --clues", "no clue, so they are listed as they are: cat, dog", "dog"),
        ("cat x", "\"x\" has only one letter", "cat"),
        ("elephant kangaroo flamingo --size 8x3", "the mix gave way", "flamingo"),
    ] {
        assert!(home.run(&format!("generate {arguments}")).notes(note).contains(listed));
    }
}

#[test]
fn a_lists_own_title_heads_the_puzzle_unless_another_is_given() {
    let (home, list) = (Home::new(), "Week 12\n\n1. because\n2. friend\n");
    assert_eq!(home.feed("generate -w - -f json", list).json()["title"], "Week 12");
    assert_eq!(home.feed("generate -w - -f json --title Test", list).json()["title"], "Test");
}

#[test]
fn escape_sequences_never_reach_the_terminal() {
    let home = halloween();
    home.write("evil.txt", "\x1b]0;owned\x07TRICK\n\x1b[2Jx\nOR\u{9b}\n");
    for (arguments, status, shown) in [
        ("solve grid.txt evil.txt", 0, "TRICK: R4 C0 D9"),
        ("console grid.txt evil.txt", 0, "[ ] TRICK"),
        ("generate -w evil.txt --title \x1b[2JQuiz", 0, "[2JQuiz"),
        ("solve \x1b[2Jlost", 2, "cannot read [2Jlost"),
        ("generate cat --size \x1b]0;x\x07", 2, r"invalid value '\u{1b}]0;x\u{7}'"),
        ("generate cat --size 1\u{202E}2", 2, r"invalid value '1\u{202e}2'"),
        ("generate cat --\u{2067}x", 2, r"unexpected argument '--\u{2067}x'"),
        ("generate -c a\u{202E}b", 2, "ab"),
        ("generate --\x1b[2J", 2, r"unexpected argument '--\u{1b}[2J'"),
        ("\u{9b}2J", 2, r"unrecognized subcommand '\u{9b}2J'"),
    ] {
        let ran = home.run(arguments);
        let output = ran.stdout + &ran.stderr;
        assert!(ran.status == status && output.contains(shown), "{arguments:?}: {output:?}");
        assert!(
            !output.contains(['\x1b', '\x07', '\u{9b}', '\u{202E}', '\u{2067}']),
            "{arguments:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn solve_uses_colour_only_on_a_terminal_that_has_it() {
    let home = halloween();
    for (setting, has_brackets) in [("", false), ("TERM=dumb", true), ("NO_COLOR=1", true)] {
        let mut terminal =
            Terminal::shell(&home, &format!("{setting} $0 solve grid.txt words.txt"));
        assert_eq!(terminal.sees("Found 3").screen().contents().contains("[K]"), has_brackets);
    }
}

#[test]
fn the_console_reads_two_files_or_terminates() {
    let home = halloween();
    let won = home
        .feed("console", "Y\ngrid.txt\nwords.txt\nTRICK\n4 0 9\nOR\n3 4 4\nTREAT\n4 1 8\n")
        .ok();
    assert!(won.ends_with("[X] TREAT\nYou have finished the puzzle.\nCongratulations!\n"));
    for (input, file) in [("Y\n-\n", "letter grid"), ("Y\ngrid.txt\nnone.txt\n", "word list")] {
        let ran = home.feed("console", input);
        assert!(
            ran.stdout
                .ends_with(&format!("Error in reading the {file} file. Program terminates.\n"))
        );
        ran.fails(1, "cannot read");
    }
    assert!(home.run("console grid.txt words.txt").ok().starts_with("### 5 x 5 Letter Grid ###"));
}

#[test]
fn the_console_plays_the_puzzle_that_generate_makes_and_its_code() {
    let (home, recipe) = (Home::new(), "-c capitals -d hard --seed 4");
    let answers = home.words(recipe).join("\n");
    let code = home.run(&format!("generate {recipe} -f code")).ok();
    for source in [recipe.to_owned(), format!("--mode hunt --code {} {}", &code[..40], &code[40..])]
    {
        assert!(
            home.feed(&format!("console {source}"), &answers).ok().ends_with("Congratulations!\n")
        );
    }
    assert!(home.run("console --difficulty hard").ok().starts_with("### 16 x 16"));
}

#[test]
fn stats_of_version_1_records_keep_every_field_and_figure() {
    let home = Home::new();
    home.write("records.json", include_str!("../fixtures/frozen/records-v1.json"));
    let released: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/frozen/stats-v1.json")).unwrap();
    let stats = home.run("stats --format json").json();
    // This one depends on the day that it is asked for.
    assert!(stats["daily_streak"]["longest"].is_u64() && stats["daily_streak"]["current"].is_u64());
    assert!(holds(&stats, &released), "{stats}");
    assert_eq!(stats["bests"][0]["earlier_score"], 516);
}

/// Whether some JSON is the same as another, but for further fields.
fn holds(new: &serde_json::Value, old: &serde_json::Value) -> bool {
    match (new.as_array().zip(old.as_array()), old.as_object()) {
        (Some((new, old)), _) => {
            new.len() == old.len() && new.iter().zip(old).all(|(a, b)| holds(a, b))
        }
        (_, Some(old)) => old.iter().all(|(key, value)| holds(&new[key], value)),
        _ => new == old,
    }
}

#[test]
fn own_categories_add_to_the_list_and_a_mistake_leaves_the_built_in_ones() {
    let (home, own) = (Home::new(), include_str!("../fixtures/frozen/categories-v1.toml"));
    let listed = home.write("categories.toml", own).run("categories --format json").json();
    assert_eq!(
        (&listed[0]["id"], &listed[0]["language"], &listed[0]["count"]),
        (&json!("week-12"), &json!("en"), &json!(6))
    );
    assert!(home.run("generate -c week-12").ok().contains("Wednesday"));
    home.write("bad.toml", own.replace("words", "wrods"));
    let made = home.run("generate -c animals --categories bad.toml").notes("bad.toml, line 8");
    assert!(made.starts_with("Animals"));
}

#[test]
fn every_command_has_examples_a_completion_and_a_place_in_the_man_page() {
    let home = Home::new();
    let (script, man) = (home.run("completions bash").ok(), home.run("man").ok());
    assert!(script.contains("animals") && script.contains("planets"));
    let help = home.run("--help").ok();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = commands.filter(|command| *command != "help").collect();
    assert!(commands.contains(&"play") && commands.contains(&"man"), "{commands:?}");
    for command in commands {
        let help = home.run(&format!("{command} --help")).ok();
        assert!(help.contains(&format!("Examples:\n  wordsearch {command}")), "{command}");
        assert!(script.contains(&format!("wordsearch,{command})")), "{command}");
        assert!(man.contains(&format!("WORDSEARCH {}", command.to_uppercase())), "{command}");
    }
}

#[cfg(feature = "pdf")]
#[test]
fn a_class_set_and_a_loaded_puzzle_become_pdfs_and_a_seed_gives_the_same_bytes() {
    let home = halloween();
    let pages = |arguments: &str| {
        home.run(&format!("{arguments} -o out.pdf")).ok();
        lopdf::Document::load_mem(&home.read("out.pdf")).unwrap().get_pages().len()
    };
    assert_eq!(pages("print grid.txt words.txt"), 2);
    assert_eq!(pages("print grid.txt words.txt --solution none"), 1);
    assert_eq!(pages("generate -w words.txt --puzzles 8 --seed 1"), 10);
    let first = home.read("out.pdf");
    pages("generate -w words.txt --puzzles 8 --seed 1");
    assert_eq!(home.read("out.pdf"), first);
    home.run("print grid.txt words.txt --font grid.txt -o out.pdf").fails(2, "grid.txt");
}

#[cfg(not(feature = "pdf"))]
#[test]
fn without_the_pdf_feature_it_says_so_and_still_writes_svg() {
    let home = Home::new();
    home.run("generate -c animals -o sheet.pdf").fails(1, "this build has no PDF");
    assert!(home.run("generate -c animals -f svg").ok().contains("<svg"));
}

#[test]
fn a_trails_board_goes_through_check_solve_and_print() {
    let home = Home::new();
    for file in ["board.txt", "board.csv", "board.json"] {
        home.run(&format!("generate -c fruits --trails --seed 1 -o {file}")).ok();
        let report = home.run(&format!("check {file}")).ok();
        assert!(report.starts_with("6×8 Trails board") && report.ends_with("No faults.\n"));
        assert!(home.run(&format!("print {file} -f code")).ok().starts_with("WS2-"));
    }
    home.run("generate -c fruits --trails --shape star").fails(2, "--shape does not go with");
    home.run("generate otter heron ox --trails").fails(1, "leave out or lengthen \"ox\"");

    home.write("grid.txt", "B A D\nD N X\n").write("words.txt", "band\nmoth\n");
    let solved = home.run("solve grid.txt words.txt --trails").ok();
    assert!(solved.contains("BAND: R0 C0 D629, R0 C0 D624\nMOTH: not found\n"), "{solved}");
    let checked = home.run("check grid.txt words.txt --trails");
    assert!(checked.status == 1 && checked.stdout.contains("Repeated: BAND"));
}

#[test]
fn a_cascade_board_goes_through_check_and_solve_but_never_to_paper() {
    let home = Home::new();
    for file in ["board.txt", "board.csv", "board.json"] {
        home.run(&format!("generate -c fruits -d normal --cascade --seed 1 -o {file}")).ok();
        let report = home.run(&format!("check {file}")).ok();
        assert!(report.contains("Cascade board, 10 words") && report.ends_with("No faults.\n"));
        assert!(home.run(&format!("solve {file}")).ok().ends_with("Found 10 of 10 words.\n"));
        assert!(home.run(&format!("print {file} -f code")).ok().starts_with("WS3-"));
    }
    let files = home.names();
    home.run("generate -c fruits --cascade -o board.html").fails(1, "changes with each word");
    home.run("print board.json -o board.svg").fails(1, "changes with each word");
    assert_eq!(home.names(), files);
    home.run("generate -c fruits --cascade --shape star").fails(2, "--shape does not go with");
}

/// Each line of code outside `src/cli` and the tests, after the path of its file.
fn code_outside_cli(path: &std::path::Path) -> Vec<String> {
    let is_test = path.file_stem().is_some_and(|name| name == "tests" || name == "snapshots");
    if is_test || path.ends_with("src/cli") {
        return Vec::new();
    }
    if let Ok(entries) = path.read_dir() {
        return entries.flat_map(|entry| code_outside_cli(&entry.unwrap().path())).collect();
    }
    let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    let code = text.lines().take_while(|line| *line != "mod tests {");
    let name = path.display().to_string().replace('\\', "/");
    code.filter(|line| !line.trim_start().starts_with("//"))
        .map(|line| format!("{name}: {}", line.trim()))
        .collect()
}

#[test]
fn only_the_command_line_knows_clap() {
    let mut code = code_outside_cli("src".as_ref());
    assert!(code.len() > 10_000, "{}", code.len());
    code.retain(|line| line.contains("clap::") || line.contains("clap_"));
    assert_eq!(code, [""; 0]);
}

/// The full-screen game words each remedy itself, so it can show no flag that is not in its text.
#[test]
fn no_note_or_error_has_a_flag_but_through_its_remedy() {
    let exempt = [
        "src/notes.rs",
        // Commands that are shown to be copied.
        "src/worksheet/command.rs",
        "src/worksheet/source.rs",
        "src/tui/pages/share.rs",
        // These quote flags that were given, for which the full-screen game has no option.
        "src/generator/trails/request.rs",
        "does not go with --trails",
        "src/generator/cascade/request.rs",
        "does not go with --cascade",
    ];
    let has_flag =
        |line: &str| line.split("--").skip(1).any(|it| it.starts_with(char::is_lowercase));
    let mut code = code_outside_cli("src".as_ref());
    code.retain(|line| has_flag(line));
    for exempt in exempt {
        assert!(code.extract_if(.., |line| line.contains(exempt)).count() > 0, "{exempt}");
    }
    assert_eq!(code, [""; 0]);
}

#[test]
fn twists_that_cannot_work_are_refused_by_name() {
    let home = Home::new();
    for (arguments, cause) in [
        ("--twist tide --twist lantern", "lantern cannot go with tide"),
        ("--twist spin --cascade", "spin cannot go with cascade"),
        ("--twist fuse --time off", "fuse needs a clock; give --time"),
        ("--twist wind", "lantern, tide, spin, fuse, gold, relay"),
    ] {
        home.run(&format!("play {arguments}")).fails(2, cause);
    }
}
