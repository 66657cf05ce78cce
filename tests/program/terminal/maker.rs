//! The worksheet maker, from a file to a file.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;

const SAVE: &str = "\x13";

/// Runs the command that the form showed, and returns what it wrote in place of what the form did.
fn by_its_command(mut form: Terminal, home: &Home, file: &str) -> [String; 2] {
    let path = home.0.path().join(file);
    assert_eq!(form.sees("✓ Saved").send(CTRL_C).wait(), 0);
    let by_form = std::fs::read_to_string(&path).unwrap();
    std::fs::remove_file(&path).unwrap();
    let command = form.screen().contents().replace("wordsearch generate", "\"$0\" generate");
    assert_eq!(Terminal::shell(home, &command).wait(), 0, "{command}");
    [by_form, std::fs::read_to_string(path).unwrap()]
}

#[test]
fn the_command_that_is_shown_makes_the_same_worksheet() {
    let (untick, clues_on) = ("\x1b[B\x1b[A ", format!("\x1b[Z{}\x1b[C", "\x1b[B".repeat(6)));
    for (keys, count) in [("", "3/3"), (untick, "2/3"), (&format!("{untick}{clues_on}"), "2/3")] {
        let home = Home::new();
        home.write(
            "list.txt",
            "River life\n\notter\tit swims\nwater vole\tRatty's kind\nheron\tit wades\n",
        );
        let mut form = Terminal::start(&home, "make list.txt");
        form.sees("The table")
            .send("\r")
            .sees("3/3")
            .send(keys)
            .sees(count)
            .send(SAVE)
            .sees("river-life.pdf")
            .send("\x15a.svg\r");
        let [by_form, by_command] = by_its_command(form, &home, "a.svg");
        assert!(by_form == by_command && by_form.contains("River life"), "{keys:?}");
    }
}

#[test]
fn a_book_from_the_form_is_the_same_as_its_commands() {
    let home = Home::new();
    home.write(
        "themes.csv",
        "Theme,Word,Fact\nRiver,otter,It flows.\nRiver,heron,\nSea,whale,\nSea,coral,\n",
    );
    let word = |(list, text)| json!({"text": text, "clue": "", "is_ticked": true, "is_own": false, "list": list});
    let words =
        [("River", "otter"), ("River", "heron"), ("Sea", "whale"), ("Sea", "coral")].map(word);
    let choices = json!({
        "lists": "book", "title": "Waters", "subtitle": "Two puzzles", "author": "An Author",
        "large_print": true, "paper": "6x9in"
    });
    let draft = json!({
        "version": 2, "words": words, "typing": "", "source": ["--words", "themes.csv"],
        "choices": choices, "introductions": {"River": "It flows."}
    });
    let mut form = Terminal::start(home.write("worksheet.json", draft.to_string()), "make");
    form.sees("Preview").send(SAVE).sees("Kind").send("\x15a.svg\r");
    let [by_form, by_command] = by_its_command(form, &home, "a.svg");
    assert!(by_form == by_command);
    assert!(["Two puzzles", "©", "It flows."].iter().all(|text| by_form.contains(text)));
}

#[test]
fn a_book_with_no_title_takes_that_of_its_file_from_the_form_and_from_its_command() {
    let home = Home::new();
    home.write("themes.md", "# Waters\n## River\n- otter\n## Sea\n- whale\n");
    let word = |(list, text)| json!({"text": text, "clue": "", "is_ticked": true, "is_own": false, "list": list});
    let words = [("River", "otter"), ("Sea", "whale")].map(word);
    let draft = json!({
        "version": 2, "words": words, "typing": "", "source": ["--words", "themes.md"],
        "title": "Waters", "choices": {"lists": "book"}
    });
    let mut form = Terminal::start(home.write("worksheet.json", draft.to_string()), "make");
    form.sees("Preview").send(SAVE).sees("Kind").send("\x15a.svg\r");
    let [by_form, by_command] = by_its_command(form, &home, "a.svg");
    assert!(by_form == by_command && by_form.contains(">Waters<"));
}

/// Pieces of text that mean something to a shell, to `printf` or to a reader of lists.
const AWKWARD: [&str; 40] = [
    "", "", "", "#", "// ", "-", "- ", "--", "1. ", "* ", "[x] ", "\"", "'", "\\", "\\n", "%s",
    "$a", "`", "!", ";", ",", ", ", "/", " / ", "=", " = ", ": ", "(", " (n)", "<b>", "{", "&amp;",
    "|", "~", ".txt", "word", "der ", "ß", "é", "12",
];

fn awkward(core: &'static str) -> impl Strategy<Value = String> {
    let pieces = || select(&AWKWARD[..]);
    (pieces(), pieces()).prop_map(move |(start, end)| format!("{start}{core}{end}").trim().into())
}

/// Opens the form as it was left, and saves it.
fn saved_form(home: &Home, words: &[[String; 2]], source: &[&str], choices: &Value) -> Terminal {
    let word = |[text, clue]: &[String; 2]| json!({"text": text, "clue": clue, "is_ticked": true, "is_own": true});
    let words: Vec<Value> = words.iter().map(word).collect();
    let draft = json!({
        "version": 1, "words": words, "typing": "", "source": source, "choices": choices
    });
    let mut form = Terminal::start(home.write("worksheet.json", draft.to_string()), "make");
    form.sees("Preview").send(SAVE).sees("Kind").send("\x15a.svg\r");
    form
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 25, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 20,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_command_gives_the_same_words_and_clues_however_awkward(
        words in [[awkward("tag"), awkward("x")], [awkward("iris"), awkward("")]],
        clues: bool,
        language in select(vec![None, Some("de"), Some("tr")]),
    ) {
        let home = Home::new();
        let form = saved_form(&home, &words, &[], &json!({"clues": clues, "language": language}));
        let [by_form, by_command] = by_its_command(form, &home, "a.svg");
        prop_assert!(by_form == by_command);
    }
}

#[test]
fn the_command_names_no_file_that_has_changed_since_its_words_were_taken() {
    let home = Home::new();
    let words = [["#tag", "x"], ["otter", "it swims"]].map(|word| word.map(String::from));
    home.write("list.txt", "heron\nvole\n");
    let form = saved_form(&home, &words, &["--words", "list.txt"], &json!({"clues": true}));
    let [by_form, by_command] = by_its_command(form, &home, "a.svg");
    assert!(by_form == by_command && by_form.contains("it swims"));
}

#[test]
fn bursts_of_shuffles_fit_in_a_gigabyte() {
    let home = Home::new();
    home.write("list.txt", include_str!("../../../benches/lists/animals100.txt"));
    let mut form = Terminal::shell(&home, "ulimit -v 1048576; exec \"$0\" make list.txt");
    form.sees("100/100").send(&"\x12".repeat(400)).send("zz").sees("› zz");
    assert_eq!(form.send(CTRL_C).wait(), 0);
    assert!(form.is_restored() && form.screen().contents().trim().is_empty());
}

#[test]
fn typed_words_survive_a_hang_up_and_can_be_kept_as_a_category() {
    let home = Home::new();
    let mut form = Terminal::start(&home, "make");
    form.sees("Preview")
        .send("\x1b[200~otter\nheron\nvole\ntrout\nnewt\x1b[201~frog")
        .sees("› frog");
    form.signal("HUP").wait();

    let mut form = Terminal::start(&home, "make");
    form.sees("5/5").sees("› frog").send(SAVE).sees("Kind").send("\x15a.svg\r").sees("✓ Saved");
    form.send("jj\r").sees("Kept as \"My words\"");
    assert_eq!(home.words("--category my-words").len(), 6);
}

#[cfg(feature = "documents")]
#[test]
fn a_damaged_file_leaves_the_form_as_it_was() {
    let home = Home::new();
    let mut form =
        Terminal::start(home.write("a.xls", crate::support::damaged_xls()), "make a.xls");
    assert!(!form.sees("damaged").screen().contents().contains("panicked"));
    assert!(form.screen().alternate_screen());
}
