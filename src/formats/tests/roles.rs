//! Lines among the words of a list that are headings, clues or prose.

use super::several::lists_of;
use super::titles::read;
use super::*;

#[test]
fn what_is_not_an_entry_is_left_out_and_named() {
    check(
        &[
            (
                "Week 1,Week 2\nPrefix un-,Homophones\nundo,hear\nuntie,here",
                "| undo, untie, hear, here | file line 2",
            ),
            (
                "This week we practise silent letters and some tricky\nendings\n\n1. knee\n2. knot",
                "| knee, knot | line 1",
            ),
            (
                "- our pets\n- our birds\n## Our pets\n- cat\n## Our birds\n- owl",
                "| cat, owl | file line 1",
            ),
            ("Dear parents,\n\nbecause\nfriend", "| because, friend | line 1"),
            ("Rule: add -ly\nsadly\nbadly\nmadly", "| sadly, badly, madly | line 1"),
            ("C A T\nO W L\n\ncat\nowl", "| cat, owl | line 1"),
            (
                "Rocks and soil\nLoam - earth\nShale - rock",
                "Rocks and soil | Loam=earth, Shale=rock | line 1",
            ),
        ],
        read,
    );
}

#[test]
fn two_sorts_of_thing_above_examples_of_them_are_a_header() {
    check(
        &[
            (
                "State,Capital\nOhio,Columbus\nIowa,Des Moines",
                "| Ohio=Columbus, Iowa=Des Moines | line 1",
            ),
            ("element,symbol\nIron,Fe\nGold,Au", "| Iron=Fe, Gold=Au | line 1"),
            ("city,country\nhot,cold\nup,down", "| city=country, hot=cold, up=down |"),
            ("Animal,Animal\nDog,Chien\nCat,Chat", "| Animal=Animal, Dog=Chien, Cat=Chat |"),
            (
                "State,Province\nCity,Town\nRoad,Street",
                "| State=Province, City=Town, Road=Street |",
            ),
        ],
        read,
    );
}

#[test]
fn a_labelled_line_or_a_sentence_below_a_word_is_its_clue() {
    let texts = [
        "## Moat\nType: noun\nMeaning: a ditch\nExample: ducks swim there\n## Keep\nMeaning: a tower",
        "Word: Moat\nMeaning: a ditch\n\nWord: Keep\nMeaning: a tower",
        "- Moat\n  - Definition: a ditch\n- Keep\n  - Definition: a tower",
    ];
    check(&texts.map(|text| (text, ": Moat=a ditch, Keep=a tower")), |text| {
        lists_of("a", text.as_bytes(), false)
    });
}

#[test]
fn a_comment_or_an_inner_group_names_no_list() {
    check(
        &[
            ("# Saved: 2030-04-02\nword,clue\notter,swims", ": otter=swims"),
            ("# Made by us\n# For class\notter\nvole", ": otter, vole"),
            (
                r#"[{"label": "Week 5", "words": [{"word": "rain", "group": "ai"}, {"word": "day", "group": "ay"}]}]"#,
                "Week 5: rain, day",
            ),
        ],
        |text| lists_of("a", text.as_bytes(), false),
    );
}

#[test]
fn words_that_run_on_are_split_and_phrases_are_not() {
    check(
        &[
            (
                "abbey acorn badger  barley beacon\nlamb lane",
                "| abbey, acorn, badger, barley, beacon, lamb, lane | line 1",
            ),
            (
                "ox\nhen\nowl bee ant yak eel cod emu",
                "| ox, hen, owl, bee, ant, yak, eel, cod, emu | line 3",
            ),
            (
                "ox\nhen\nthree pigs went home early",
                "| ox, hen, three pigs went home early | line 3",
            ),
            ("a bird in the hand\nox\nhen", "| a bird in the hand, ox, hen |"),
            (
                "Muy bien, gracias. - Fine\nHola - Hi\nAdiós - Bye",
                "| Muy bien, gracias.=Fine, Hola=Hi, Adiós=Bye | line 1",
            ),
        ],
        read,
    );
}

#[test]
fn a_puzzle_that_is_given_as_a_list_gives_its_words() {
    assert_eq!(
        read("robinx\nkvwjhd\nwrenzx\nwqjkzv\nfinchw\n\nrobin\nwren"),
        "| robin, wren | file"
    );
    assert_eq!(
        read("cake\nmake\nlake\ntake\nbake\n\nsnake"),
        "| cake, make, lake, take, bake, snake |"
    );
}
