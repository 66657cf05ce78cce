//! Lines of a list that could be read in two ways.

use super::titles::read;
use super::*;

#[test]
fn a_bracket_after_a_word_stays_out_of_the_grid() {
    assert_eq!(read("fly (verb)\nfriend(s)\nowl"), "| fly=verb, friend(s), owl |");
    assert_eq!(read("fly (a verb)"), "| fly=a verb |");
    let list = read_words("file", b"fly (verb),to soar\nowl,a bird").unwrap();
    assert_eq!((list.value[0].text(), list.value[0].capitals().as_str()), ("fly (verb)", "FLY"));
}

#[test]
fn a_bracket_goes_into_the_grid_only_if_that_holds_it() {
    assert_eq!(
        summary(load("O X E N\nA B C D\n\nox (en)\nab (cz)")),
        "| OXEN ABCD | ox (en), ab=cz"
    );
    assert_eq!(read("fly (v),soar\nfly (n),insect"), "| fly (v)=soar | line 2");
}

#[test]
fn what_may_be_several_words_gets_a_note() {
    check(
        &[
            ("ox hen pig\nowl bee ant", "| ox hen pig, owl bee ant | line 1"),
            ("ox, hen\nowl, bee", "| ox=hen, owl=bee | line 1"),
            ("ox\nhen, owl\nbee", "| ox, hen, owl, bee | line 2"),
            ("Big: ox, yak\nSmall: bee, ant", "| Big=ox, yak, Small=bee, ant | line 1"),
            ("tea, pie, fish and chips", "| tea, pie, fish and chips | line 1"),
            ("New York\nLos Angeles\nOhio", "| New York, Los Angeles, Ohio |"),
            ("ox,Ochse\nowl,Eule", "| ox=Ochse, owl=Eule |"),
        ],
        read,
    );
}

#[test]
fn what_a_teacher_types_round_the_words_is_left_out_or_named() {
    check(
        &[
            (
                "Year 3 Spellings - Autumn 2\nRule: add ly\nsadly\nbadly\nmadly\nHard words\nduly",
                "| sadly, badly, madly, duly | line 1 file line 2 line 6",
            ),
            ("Mrs Lee - Class 4B\nox\nhen\nowl", "| Mrs Lee=Class 4B, ox, hen, owl | line 1"),
            ("ox\nhen\nowl\nDue 12/01/2027", "| ox, hen, owl | line 4"),
            ("Spellings\t1st try\t2nd try\nox\t\t\nhen\t\t", "| ox, hen | line 1"),
            (
                "hop + ing = hopping\nrun + ing = running",
                "| hop + ing=hopping, run + ing=running | line 1",
            ),
        ],
        read,
    );
}

#[test]
fn a_line_that_may_not_be_meant_as_a_comment_is_named() {
    check(
        &[
            ("ox\n#winning\n# aside\nhen", "| ox, hen | line 2"),
            ("Word,Clue\nox,big\n#REF!,#REF!", "| ox=big | line 3"),
            ("#separator:tab\nox\tbig", "| ox=big |"),
            (
                "ox - see https://example.org\nhen - lays",
                "| ox=see https://example.org, hen=lays |",
            ),
        ],
        read,
    );
}

#[test]
fn the_grammar_of_a_sentence_is_not_among_its_words() {
    check(
        &[
            ("Find these words: ox, hen, owl and bee.", "| ox, hen, owl, bee |"),
            ("Find all of the words: ox, hen and bee.", "| ox, hen, bee |"),
            ("ox, hen, and bee", "| ox, hen, bee |"),
            ("**Words:** ox, hen, bee", "| ox, hen, bee |"),
            ("Farm: ox, hen", "Farm | ox, hen | line 1"),
            ("UK, Peru, U.S.A.", "| UK, Peru, U.S.A. |"),
        ],
        read,
    );
}

#[test]
fn a_colon_starts_a_clue_where_the_other_lines_have_dashes() {
    let list = "ox - big\nUp: Two - a film\nhen = lays\nowl: hoots\nbee - hums\nant - digs";
    assert_eq!(
        read(list),
        "| ox=big, Up: Two=a film, hen=lays, owl=hoots, bee=hums, ant=digs | line 2"
    );
}
