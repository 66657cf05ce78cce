//! The ways in which people write and export a word list.

use super::*;

fn read_column(text: &str, column: Option<&str>) -> String {
    let table = TableChoice { words: column.map(|it| it.parse().unwrap()), ..Default::default() };
    let options = ReadOptions { table, ..Default::default() };
    read_list(file(text), &options)
        .map_or_else(|error| error.to_string(), |list| listing(&list.value.entries))
}

fn read(text: &str) -> String {
    read_column(text, None)
}

#[test]
fn words_may_be_listed_in_any_plain_way() {
    let lists = [
        "cat\ndog\npig\n",
        "3\ncat\ndog\npig",
        "cat dog pig",
        "3\ncat dog pig",
        "cat, dog, pig,",
        "cat;dog;pig",
        "cat\tdog\tpig",
        "cat, dog, pig\nCAT",
        "cat,\ndog,\npig",
        "\"cat\", \"dog\", \"pig\"",
        "\"cat\"\n\"dog\"\n\"pig\"",
        "1. cat\n2) dog\n(3) pig",
        "1 cat\n2 dog\n3 pig",
        "a. cat\nb. dog\nc. pig",
        "A. cat\nB. dog\nC. pig",
        "“cat”, “dog”, “pig”",
        "1. cat 2. dog 3. pig",
        "1. cat    2. dog\n3. pig",
        "1,cat\n2,dog\n3,pig",
        "- cat\n* dog\n•\tpig",
        "- [ ] cat\n- [x] dog\n- [ ] pig",
        "# Farm\nPets:\ncat # soft\ndog\n\n// more\n[Others]\npig\n",
        "Farm\n====\ncat\ndog\n-----\npig",
        "Word list\n\ncat\ndog\npig\nFind all the words.",
        "Words: cat, dog, pig",
        "word\ncat\ndog\npig",
        "[\"cat\", \"dog\", \"pig\"]",
        "{\"name\": \"Farm\", \"words\": [\"cat\", \"dog\", \"pig\"]}",
    ];
    check(&lists.map(|list| (list, "cat, dog, pig")), read);
}

#[test]
fn a_line_among_others_is_one_phrase() {
    check(
        &[
            ("New York\nWashington, D.C.\nOhio", "New York, Washington, D.C., Ohio"),
            ("New York, Los Angeles", "New York, Los Angeles"),
            ("7 Up\nCoca-Cola\nStar Wars: Andor\nkey", "7 Up, Coca-Cola, Star Wars: Andor, key"),
            ("1\nNew York", "New York"),
            ("A. A. Milne\nE. Nesbit", "A. A. Milne, E. Nesbit"),
            ("pre- and post-war\n10:30\nox", "pre- and post-war, 10:30, ox"),
            (
                "cat, a small, furry pet\ndog, a loyal pet",
                "cat=a small, furry pet, dog=a loyal pet",
            ),
            ("1066\n1492\n3.14", "1066, 1492, 3.14"),
            ("cat, dog, pig\nsea lion, ox", "cat, dog, pig, sea lion, ox"),
            ("back,Rücken\nname,Name", "back=Rücken, name=Name"),
        ],
        read,
    );
}

#[test]
fn a_second_column_is_a_clue() {
    let lists = [
        "cat,\"soft, sleepy pet\"\nsea lion,barks\n",
        "cat;soft, sleepy pet\nsea lion;barks\n",
        "sep=;\ncat;soft, sleepy pet\nsea lion;barks\n",
        "cat\tsoft, sleepy pet\nsea lion\tbarks\n",
        "cat - soft, sleepy pet\nsea lion – barks\n",
        "cat- soft, sleepy pet\nsea lion- barks\n",
        "cat:soft, sleepy pet\nsea lion:barks\n",
        "1. cat: soft, sleepy pet\n2. sea lion: barks\n",
        "Word,Clue\ncat,\"soft,\nsleepy pet\"\n,\nsea lion,barks\n",
        "Zoo,,\n,,\nid,Definition,Term\n1,\"soft, sleepy pet\",cat\n2,barks,sea lion\n",
        ",cat,\"soft, sleepy pet\",\n,sea lion,barks,\n",
        "cat,\"soft, sleepy pet\",noun\nsea lion,barks,noun\n",
        "| Word | Hint |\n|---|---|\n| cat | soft, sleepy pet |\n| sea lion | barks |\n",
        "#separator:tab\n#html:true\n#guid column:1\n\"a#1\"\t<b>cat</b>\tsoft,<br>sleepy&nbsp;pet\nb2\tsea lion[sound:a.mp3]\t<img src=\"a&b.png\">barks\n",
        "[{\"word\": \"cat\", \"hint\": \"soft, sleepy pet\"}, [\"sea lion\", \"barks\"]]",
        "{\"cat\": \"soft, sleepy pet\", \"sea lion\": \"barks\"}",
    ];
    check(&lists.map(|list| (list, "cat=soft, sleepy pet, sea lion=barks")), read);
}

#[test]
fn an_ending_in_brackets_is_no_clue() {
    let list =
        read_words("file", "das Ei (-er)\nApfel (¨)\nHund (dog)\n".as_bytes()).unwrap().value;
    let read: Vec<_> = list.iter().map(|entry| (entry.text(), entry.clue())).collect();
    assert_eq!(read, [("das Ei (-er)", None), ("Apfel (¨)", None), ("Hund", Some("dog"))]);
}

#[test]
fn a_column_is_chosen_by_number_or_by_name() {
    let read = |column: &str| read_column("German,English\nHund,dog\nKatze,cat\n", Some(column));
    check(
        &[
            ("1", "Hund=dog, Katze=cat"),
            ("2", "dog=Hund, cat=Katze"),
            ("english", "dog=Hund, cat=Katze"),
            ("3", "file: there is no column 3; the list has 2 columns"),
            (
                "Danish",
                "file, line 1: no column is headed \"Danish\"; choose from \"German\", \"English\", or by number",
            ),
        ],
        read,
    );
    assert!("0".parse::<Column>().is_err());
}

#[test]
fn nothing_is_left_out_in_silence() {
    assert_eq!(notes("cat\n\nA\ndog"), ["file, line 3: \"A\" has only one letter; left out"]);
    assert_eq!(
        notes("cat,\"a\npet\"\n\n# b\nA,one\ndog,x"),
        ["file, line 5: \"A\" has only one letter; left out"]
    );
    assert_eq!(notes("cat\n???\ndog"), ["file, line 2: \"???\" has no letters; left out"]);
    assert_eq!(notes("3\ncat\ndog"), ["file, line 1: the count says 3, but the list has 2"]);
}

#[test]
fn entries_with_one_fault_share_a_note() {
    let folded = "file, line 2: 2 entries left out, as each has only one letter: \"A\", \"I\"";
    assert_eq!(notes("cat\nA\n??\nI"), [folded, "file, line 3: \"??\" has no letters; left out"]);
    let many = notes(&format!("cat\n{}", "A\n".repeat(250)));
    assert!(matches!(&many[..], [note] if note.ends_with("\"A\" and 240 more")));
}

#[test]
fn a_list_that_cannot_be_used_says_why() {
    check(
        &[
            ("# nothing\n", "file: there are no words; list them one a line"),
            (
                "a\nb",
                "file, line 1: \"a\" has only one letter; left out, and the list has no usable word",
            ),
            (
                "cat,pet\ndog,\"barks\npig,oinks\n",
                "file, line 2: a quote is opened and never closed",
            ),
        ],
        read,
    );
}
