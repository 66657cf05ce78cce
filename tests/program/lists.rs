//! Choosing among the lists of files and folders, through the real binary.

use crate::support::{Home, Ran};

fn school() -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("Term")).unwrap();
    home.write("Term/week 10.txt", "badge\nhedge\n")
        .write("Term/Week_2.txt", "knee\nknock\ngnaw\n");
    home.write("Term/zoo.csv", "Pets,Birds\ncat,owl\ndog,hen\n").write("Term/old.pdf", "%PDF-");
    home.write("Term/.hidden", "secret\n").write("Term/~$lock.docx", "x");
    home
}

/// The title of each puzzle, with its number of words.
fn puzzles(home: &Home, options: &str) -> String {
    let output = home.run(&format!("generate {options} --format json")).ok();
    let shown = |line| {
        let puzzle: serde_json::Value = serde_json::from_str(line).unwrap();
        format!(
            "{} {}",
            puzzle["title"].as_str().unwrap(),
            puzzle["words"].as_array().unwrap().len()
        )
    };
    output.lines().map(shown).collect::<Vec<_>>().join(", ")
}

#[test]
fn lists_make_one_puzzle_or_one_each_or_are_picked_by_name() {
    let home = school();
    for (options, made) in [
        ("-w Term", "Term 9"),
        ("-w Term --each-list", "Week 2 3, week 10 2, Pets 2, Birds 2"),
        ("-w Term --list week2", "Week 2 3"),
        ("-w Term --list zoo", "zoo 4"),
        ("-w Term --list birds --list week10 --each-list", "week 10 2, Birds 2"),
        ("-w Term/zoo.csv --each-list --puzzles 3", "Pets 2, Birds 2, Pets 2"),
        ("-w Term/zoo.csv -w Term/Week_2.txt --list Birds", "Birds 2"),
    ] {
        assert_eq!(puzzles(&home, options), made, "{options}");
    }
    home.run("generate -w Term/zoo.csv").notes("2 lists are read as one: \"Pets\", \"Birds\"");
    home.run("generate -w Term/zoo.csv --list Fish").fails(2, "choose from \"Pets\", \"Birds\"");
    assert!(home.run("console -w Term --list pets").ok().contains("[ ] DOG"));
}

#[test]
fn a_folders_files_are_inputs_and_one_that_cannot_be_read_is_passed_over() {
    let home = school();
    home.run("generate -w Term -o Term/zoo.csv").fails(2, "would destroy the input");
    home.write("Term/notes.rtf", "{\\rtf1}")
        .run("generate -w Term")
        .notes("notes.rtf: the file is rich text");
    std::fs::create_dir(home.path("empty")).unwrap();
    home.run("generate -w empty").fails(2, "the folder empty has no word lists");
}

#[test]
fn arguments_with_the_same_letters_are_noted() {
    Home::new()
        .run("generate it's its night")
        .notes("only the first is kept: \"it's\" and \"its\"");
}

#[test]
fn a_secret_is_one_word_or_phrase() {
    let home = Home::new();
    for secret in ["oak,elm", "oak;elm", "oak、elm"] {
        home.run(&format!("generate maple --secret {secret}")).fails(2, "one secret word");
        assert_eq!(home.words(secret), ["oak", "elm"]);
    }
    let mut phrase = home.command("generate maple --format json --secret");
    phrase.arg("holm oak");
    let puzzle = Ran::of(phrase, "").json();
    assert_eq!(puzzle["secret"]["letters"], "HOLMOAK");
}

#[test]
fn no_puzzle_is_made_with_a_clue_past_the_limit() {
    let home = Home::new();
    let list = |length| {
        format!(
            "Word,Clue\nheron,it wades\notter,{}\nbeaver,\nbadger,\nnewt,\nvole,\n",
            "é".repeat(length)
        )
    };
    home.write("most.csv", list(1000)).write("over.csv", list(1001));
    let refusal = "\"otter\" has a clue that is past the limit of 1,000 characters";
    for command in ["generate", "generate --trails", "console"] {
        home.run(&format!("{command} -w most.csv --seed 1")).ok();
        home.run(&format!("{command} -w over.csv --seed 1")).fails(2, refusal);
    }
    let otter = wordsearch::Entry::new("otter").unwrap().with_clue(&"é".repeat(1001));
    let made = wordsearch::Generator::new(&[otter], &wordsearch::Options::default());
    assert!(made.is_err_and(|error| error.to_string().contains(refusal)));
}

#[cfg(not(feature = "documents"))]
#[test]
fn without_the_documents_feature_it_says_so_and_still_reads_markdown_as_text() {
    let home = Home::new();
    home.write("a.xlsx", include_bytes!("../fixtures/documents/themes.xlsx"));
    home.run("generate -w a.xlsx").fails(2, "rebuild with the `documents` feature");
    assert_eq!(home.write("a.md", "# Pets\n- cat\n- dog\n").words("-w a.md"), ["cat", "dog"]);
}

#[cfg(feature = "documents")]
#[test]
fn a_damaged_file_gets_one_plain_error() {
    let ran = Home::new().write("a.xls", crate::support::damaged_xls()).run("generate -w a.xls");
    assert_eq!(ran.stderr.lines().count(), 1, "{}", ran.stderr);
    ran.fails(2, "damaged");
}

#[test]
fn one_line_says_how_a_table_was_read_and_flags_read_it_otherwise() {
    let home = Home::new();
    home.write("a.csv", "Farm,,\nBeast,Noise,Home\nCow,Moo,Barn\nHen,Cluck,Coop\n");
    let flags = "--title-line --header --column noise --clue-column 1 --separator comma";
    let ran = home.run(&format!("generate -w a.csv {flags} --format csv"));
    let table =
        ran.notes(r#"read 2 words from "Noise", with clues from "Beast", under the title "Farm""#);
    assert!(table.contains("Moo,Cow"));
    let flags = "--header --no-header --no-title-line --column all";
    assert_eq!(puzzles(&home, &format!("-w a.csv {flags}")), " 10");
}
