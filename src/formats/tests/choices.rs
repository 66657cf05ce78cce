//! Which columns are read, what the user is told of that, and how they say otherwise.

use super::*;

const TABLE: &str = "Animal|Noise|Home\nCat|Mew|House\nDog|Woof|Kennel";

fn read_as(text: &str, change: impl FnOnce(&mut ReadOptions)) -> String {
    let mut options = ReadOptions::default();
    change(&mut options);
    read_list(file(text), &options)
        .map_or_else(|it| it.to_string(), |it| listing(&it.value.entries))
}

fn columns(text: &str, words: &str, clues: &str) -> String {
    read_as(text, |it| (it.table.words, it.table.clues) = (words.parse().ok(), clues.parse().ok()))
}

#[test]
fn the_columns_of_words_and_of_clues_can_be_chosen_in_any_table() {
    assert_eq!(columns(TABLE, "noise", "home"), "Mew=House, Woof=Kennel");
    assert_eq!(columns(TABLE, "", "animal"), "Mew=Cat, Woof=Dog");
    assert_eq!(columns(TABLE, "home", "none"), "House, Kennel");
    assert_eq!(columns("cat - gato\ndog - perro", "2", ""), "gato=cat, perro=dog");
    assert_eq!(columns("cat\tdog\nowl\then", "all", ""), "cat, dog, owl, hen");
    assert_eq!(columns("some,all\ncat,dog", "all", "none"), "some, all, cat, dog");
    assert_eq!(columns(r#"[{"en": "cat", "es": "gato"}]"#, "es", ""), "gato=cat");
    assert!(columns(TABLE, "1", "4").ends_with("there is no column 4; the list has 3 columns"));
}

#[test]
fn words_go_on_under_a_heading_that_is_repeated() {
    let table = "French,English,,French,English\npluie,rain,,gomme,rubber";
    assert_eq!(columns(table, "English", ""), "rain=pluie, rubber=gomme");
    assert_eq!(columns(table, "1", ""), "pluie=rain");
}

#[test]
fn a_header_a_title_and_a_separator_can_be_stated() {
    let header = |text, is_so| read_as(text, |it| it.table.has_header = Some(is_so));
    assert_eq!(header("Pet,Noise\nCat,Mew", true), "Cat=Mew");
    assert_eq!(header("word,clue\nox,big", false), "word=clue, ox=big");
    let title = |text, is_so| read_as(text, |it| it.table.has_title = Some(is_so));
    assert_eq!(title("Pets\nCat\nDog", true), "Cat, Dog");
    assert_eq!(title("Shopping List\nTea", false), "Shopping List, Tea");
    let split = |text, at: &str| read_as(text, |it| it.table.separator = Some(at.into()));
    assert_eq!(split("cat dog\nowl hen", "space"), "cat, dog, owl, hen");
    assert_eq!(split("cat is a pet\nowl is a bird", " is "), "cat=a pet, owl=a bird");
    assert_eq!(split("Paris, Texas", "none"), "Paris, Texas");
}

#[test]
fn a_column_is_known_by_its_heading_its_language_or_what_it_holds() {
    check(
        &[
            ("Word,Part of speech,Spanish\nclimb,v,trepar", "climb=trepar"),
            ("climb,verb,trepar\nsteep,adjective,empinado", "climb=trepar, steep=empinado"),
            ("word (Polish),word (English)\nokno,window", "okno=window"),
            (
                "It barks at the postman,dog\nIt lays eggs for us,hen",
                "dog=It barks at the postman, hen=It lays eggs for us",
            ),
            ("quit v. to leave\nbrisk (adj) Quick", "quit=v. to leave, brisk=(adj) Quick"),
            (r#"[{"word": "cat", "level": 1, "image": "cat.png"}]"#, "cat"),
            ("en,es\ncat,gato", "cat=gato"),
            ("Country,Millions\nPeru,33\nChad,17", "Peru=33, Chad=17"),
            (",Español,Inglés\nRopa,camisa,shirt\n,falda,skirt", "camisa=shirt, falda=skirt"),
            (
                "Week,Rule,Words\n1,un-,\"untie, undo\"\n2,kn,\"knee, knot\"",
                "untie, undo, knee, knot",
            ),
            ("Week;Spellings\n1;knee knot knit knock", "knee, knot, knit, knock"),
            (
                "cat: gato\tdog: perro\nowl: búho\tox: buey",
                "cat=gato, dog=perro, owl=búho, ox=buey",
            ),
            ("gato\t\t\tcat\nmariposa\t\tbutterfly", "gato=cat, mariposa=butterfly"),
        ],
        |text| read_as(text, |_| {}),
    );
    let in_spanish = |it: &mut ReadOptions| it.spelling.language = "es".parse().unwrap();
    assert_eq!(read_as("English,Español\ncheese,queso", in_spanish), "queso=cheese");
}

#[test]
fn one_line_says_what_was_taken_from_more_than_a_plain_list() {
    let summary = |text: &str| {
        let lists = read_lists(file(text), &ReadOptions::default()).unwrap().value;
        lists.summary().map(|note| note.text).unwrap_or_default()
    };
    check(
        &[
            ("cat\ndog", ""),
            ("# Pets\ncat\ndog", r#"read 2 words, under the title "Pets""#),
            (
                "cat\tdog\nowl\then",
                r#"read 2 words from column 1, with clues from column 2, starting with "cat""#,
            ),
            (
                "Topic,Hint,Term\nPets,mews,cat\nBirds,hoots,owl",
                r#"read 2 words from "Term", with clues from "Hint", in lists by "Topic""#,
            ),
        ],
        summary,
    );
}
