//! The files from which authors make books: many lists, each with a name and perhaps a fact.

use super::*;

/// Each list as `Name (fact): word, word`, and the notes.
fn read_file(name: &str, text: &str) -> (String, String) {
    let lists = ListChoice { names: Vec::new(), is_each: true };
    let source = Source { name, bytes: text.as_bytes() };
    let read = read_lists(source, &ReadOptions { lists, ..Default::default() }).unwrap();
    let shown = |list: WordList| {
        let fact = list.introduction.map(|it| format!(" ({it})")).unwrap_or_default();
        format!("{}{fact}: {}", list.title.unwrap_or_default(), listing(&list.entries))
    };
    (read.value.each().map(shown).collect::<Vec<_>>().join("; "), concat(&read.notes))
}

fn lists(text: &str) -> String {
    read_file("a.md", text).0
}

/// A paragraph for each part between bars.
fn paragraphs(text: &str) -> String {
    lists(&text.replace('|', "\n\n"))
}

const TWO: &str = "Birds: Owl, Hen, Blue jay; Trees: Oak, Elm, Ash";

#[test]
fn a_bold_numbered_line_above_plain_words_is_their_heading() {
    check(
        &[
            ("**1. Birds**|Owl|Hen|Blue jay|**2. Trees**|Oak|Elm|Ash", TWO),
            ("1. **Birds**|Owl, Hen, Blue jay|2. **Trees**|Oak, Elm, Ash", TWO),
            ("**1. Birds**|- Owl|- Hen|- Blue jay|**2. Trees**|- Oak|- Elm|- Ash", TWO),
            ("1. **Owl**|2. Hen|3. Jay|4. Tit", ": Owl, Hen, Jay, Tit"),
        ],
        paragraphs,
    );
}

#[test]
fn a_table_without_a_header_under_each_heading_is_one_list() {
    let table = |top: &str, next: &str| format!("\n\n|{top}|\n|-|-|-|\n|{next}|\n\n");
    let bare = |top: &str, next: &str| {
        let row = |cells: &str| format!("<tr><td>{}", cells.replace('|', "<td>"));
        format!("<table>{}{}</table>", row(top), row(next))
    };
    let page = format!(
        "<h1>Birds</h1><p>Some owls hunt by day.</p>{}<h1>Trees</h1>{}<h1>Food</h1>{}",
        bare("Owl|Hen|Jay", "Tit|Emu|Kea"),
        bare("Oak|Elm|Ash", "Fir|Yew|"),
        bare("Eggs|Beans|Mandarin", "Tea|Jam|Pie"),
    );
    let expected = "Birds (Some owls hunt by day.): Owl, Hen, Jay, Tit, Emu, Kea; \
        Trees: Oak, Elm, Ash, Fir, Yew; Food: Eggs, Beans, Mandarin, Tea, Jam, Pie";
    assert_eq!(read_file("a.html", &page), (expected.into(), String::new()));

    let (zoo, shed) =
        (table("Cats|Dogs|Fish", "Manx|Pug|Cod"), table("Saws|Nails|Pots", "Jig|Tack|Urn"));
    assert_eq!(
        lists(&format!("# Zoo{zoo}# Shed{shed}")),
        "Cats: Manx; Dogs: Pug; Fish: Cod; Saws: Jig; Nails: Tack; Pots: Urn"
    );
}

#[test]
fn a_column_of_names_outranks_one_of_numbers() {
    check(
        &[
            (
                "Puzzle #,Theme,Word 1,Word 2,Word 3\n1,Birds,Owl,Hen,Blue jay\n2,Trees,Oak,Elm,Ash",
                TWO,
            ),
            ("Week,Topic,Word\nWeek 1,Birds,Owl\nWeek 2,Trees,Oak", "Birds: Owl; Trees: Oak"),
            ("Week,Topic,Word\n1,Birds,Owl\n2,Birds,Hen", "1: Owl; 2: Hen"),
        ],
        |text| read_file("a.csv", text).0,
    );
}

#[test]
fn a_byline_or_a_subtitle_is_no_list() {
    let under = |top: &str| {
        paragraphs(&format!("# Golden Days|{top}|## Birds|Owl|Hen|Blue jay|## Trees|Oak|Elm|Ash"))
    };
    check(
        &["by An Author", "An Author", "Sixty easy puzzles|An Author"].map(|it| (it, TWO)),
        under,
    );
    assert_eq!(under("Cat|Dog"), format!("Golden Days: Cat, Dog; {TWO}"));
    check(
        &[
            ("# Birds|By An Author|Owl|Hen", "Birds: Owl, Hen"),
            ("# Sayings|By the way|At last", "Sayings: By the way, At last"),
            ("# Towns|New York|# Birds|Owl|# Trees|Oak", "Towns: New York; Birds: Owl; Trees: Oak"),
        ],
        paragraphs,
    );
}

#[test]
fn a_fact_may_have_a_colon() {
    let third = |list: &str| {
        let two = "## A|Some owls hunt by day.|Owl|Hen|## B|An oak may live for ages.|Oak|Elm";
        paragraphs(&format!("{two}|## C|{list}")).rsplit("; ").next().unwrap().to_owned()
    };
    let spices = "C (Mace: the coat of a nutmeg.): Mace, Dill";
    check(
        &[
            ("Mace: the coat of a nutmeg.|Mace|Dill", spices),
            ("Mace|Dill|Mace: the coat of a nutmeg.", spices),
            (
                "Mace: the coat of a nutmeg.|Dill: a herb",
                "C: Mace=the coat of a nutmeg., Dill=a herb",
            ),
        ],
        third,
    );
    check(
        &[
            (
                "# C|Mace, Dill, Sage|Did you know? Mace: the coat of a nutmeg.",
                "C (Did you know? Mace: the coat of a nutmeg.): Mace, Dill, Sage",
            ),
            ("# C|Mace: the coat of a nutmeg.|Dill", "C: Mace=the coat of a nutmeg., Dill"),
        ],
        paragraphs,
    );
}

#[test]
fn a_guessed_heading_is_not_said_to_be_left_out() {
    let (lists, notes) = read_file("a.txt", "Week 1\ncat\ndog\nWeek 2\nowl\nhen");
    assert_eq!(lists, "Week 1: cat, dog; Week 2: owl, hen");
    assert_eq!(notes.trim(), r#"a.txt, line 4: read as a heading, and not as a word: "Week 2""#);
}

#[test]
fn the_first_theme_may_have_a_long_name() {
    let text =
        "Theme\tWords\nOur Friends in the Back Yard\tOwl, Hen, Jay, Tit, Emu\nTrees\tOak, Elm, Ash";
    assert_eq!(
        read_file("a.tsv", text).0,
        "Our Friends in the Back Yard: Owl, Hen, Jay, Tit, Emu; Trees: Oak, Elm, Ash"
    );
}

#[test]
fn a_number_that_only_counts_the_lists_is_no_part_of_a_name() {
    check(
        &[
            ("Puzzle 1: Birds|Puzzle 2: Trees", "Birds: Owl; Trees: Oak"),
            ("1. Birds|2. Trees", "Birds: Owl; Trees: Oak"),
            ("Word Search #1 – Birds|Word Search #2 – Trees", "Birds: Owl; Trees: Oak"),
            ("1. Nature|2. Nature", "1. Nature: Owl; 2. Nature: Oak"),
            ("Week 1: Birds|Week 2: Trees", "Week 1: Birds: Owl; Week 2: Trees: Oak"),
            ("1950: Birds|1960: Trees", "1950: Birds: Owl; 1960: Trees: Oak"),
        ],
        |names| paragraphs(&format!("## {}|Oak", names.replace('|', "|Owl|## "))),
    );
}
