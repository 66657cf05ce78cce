//! The worksheet maker, from a file to a file.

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
    let (untick, clues_on) = ("\x1b[B\x1b[A ", "\x1b[Z\x1b[B\x1b[B\x1b[B\x1b[B\x1b[B\x1b[C");
    for (keys, count) in [("", "3/3"), (untick, "2/3"), (&format!("{untick}{clues_on}"), "2/3")] {
        let home = Home::new();
        home.write(
            "list.txt",
            "River life\n\notter\tit swims\nwater vole\tRatty's kind\nheron\tit wades\n",
        );
        let mut form = Terminal::start(&home, "make list.txt");
        form.sees("3/3")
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
fn a_file_that_its_parser_panics_on_leaves_the_form_as_it_was() {
    let home = Home::new();
    let mut form = Terminal::start(home.write("a.xls", support::damaged_xls()), "make a.xls");
    assert!(!form.sees("damaged").screen().contents().contains("panicked"));
    assert!(form.screen().alternate_screen());
}
