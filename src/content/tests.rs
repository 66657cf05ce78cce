use super::*;
use crate::puzzle::{Word, testing};

/// Entries are split by commas, and a clue follows an equals sign.
fn listing(entries: &str) -> Puzzle {
    let entry = |text: &str| {
        let (word, clue) = text.split_once('=').unwrap_or((text, ""));
        Word::new(Entry::new(word).unwrap().with_clue(clue), None)
    };
    Puzzle { words: entries.split(',').map(entry).collect(), ..testing::trick_or_treat() }
}

fn lines(puzzle: &Puzzle, presentation: &Presentation) -> String {
    let items = Content::new(puzzle, presentation).items();
    items.iter().map(|item| item.line().replace('\u{A0}', " ")).collect::<Vec<_>>().join("|")
}

fn listed_as(listing: Listing) -> Presentation {
    Presentation { listing, ..Presentation::default() }
}

#[test]
fn the_list_has_the_case_of_the_grid_and_names_keep_their_capital() {
    assert_eq!(lines(&listing("river,Straße"), &Presentation::default()), "RIVER|STRASSE");
    let small = Presentation { lower_case: true, own_order: true, ..Presentation::default() };
    for (written, shown) in [
        ("river,London,NASA", "river|London|NASA"),
        ("RIVER,BOAT", "river|boat"),
        ("River,Cat,Polar bear,London,New York", "river|cat|polar bear|London|New York"),
        ("Turkey,France,Spain", "Turkey|France|Spain"),
    ] {
        assert_eq!(lines(&listing(written), &small), shown);
    }
}

#[test]
fn a_clue_gives_the_length_of_each_word() {
    let puzzle = listing("le chat=cat,arc-en-ciel=rainbow,l'eau=water,oui");
    let shown = lines(&puzzle, &listed_as(Listing::Clues));
    assert_eq!(shown, "cat (2,4)|OUI|rainbow (3-2-4)|water (4)");
}

#[test]
fn an_article_outside_the_grid_is_bracketed_and_not_counted() {
    let mut puzzle = listing("le chat=cat,un âne=donkey");
    for word in &mut puzzle.words {
        word.entry = word.entry.without_article(&"fr".parse().unwrap());
    }
    assert_eq!(lines(&puzzle, &listed_as(Listing::Pairs)), "(UN) ÂNE – donkey|(LE) CHAT – cat");
    assert_eq!(lines(&puzzle, &listed_as(Listing::Clues)), "cat (4)|donkey (3)");
}

#[test]
fn the_word_bank_does_not_follow_the_order_of_the_clues() {
    let (puzzle, asked) = (listing("perro=dog,gato=puss,sol"), listed_as(Listing::CluesAndBank));
    assert_eq!(Content::new(&puzzle, &asked).word_bank(), ["GATO", "PERRO"]);
    assert!(Content::new(&puzzle, &listed_as(Listing::Clues)).word_bank().is_empty());
}

#[test]
fn the_pupil_is_told_to_solve_the_clues_if_there_are_any() {
    let says_so = |(entries, listing_as)| {
        let (puzzle, presentation) = (listing(entries), listed_as(listing_as));
        Content::new(&puzzle, &presentation).instructions().concat().starts_with("Solve each clue")
    };
    let cases = [("sol=sun", Listing::Clues), ("sol", Listing::Clues), ("sol=sun", Listing::Pairs)];
    assert_eq!(cases.map(says_so), [true, false, false]);
}

#[test]
fn the_title_and_instructions_follow_the_language_unless_they_are_replaced() {
    let puzzle = Puzzle { language: "de".parse().unwrap(), ..testing::puzzle("KUH ABC", "Kuh") };
    let said = |instructions: Option<&str>, no_general_title| {
        let instructions = instructions.map(String::from);
        let presentation = Presentation { instructions, no_general_title, ..Default::default() };
        let content = Content::new(&puzzle, &presentation);
        format!("{}|{}", content.title(), content.instructions().concat())
    };
    assert_eq!(said(None, false), "Wortsuchrätsel|Die Wörter stehen waagerecht.");
    assert_eq!(said(Some("Los!"), true), "|Los!");
    assert_eq!(said(Some(""), true), "|");
}

#[test]
fn the_instructions_can_have_a_language_of_their_own() {
    let puzzle =
        Puzzle { language: "ru".parse().unwrap(), ..testing::puzzle("КОТ АБВ", "кот") };
    let presentation = Presentation { language: "en".parse().ok(), ..Presentation::default() };
    let content = Content::new(&puzzle, &presentation);
    assert_eq!(content.title(), "Word Search");
    assert_eq!(content.instructions(), ["Words run across."]);
}

#[test]
fn a_sheet_without_a_list_has_lines_to_write_on_and_may_have_a_bank() {
    let (puzzle, line) = (listing("otter,eel").titled(""), "_".repeat(20));
    let hidden = |listing| Presentation { hides_words: true, ..listed_as(listing) };
    assert_eq!(lines(&puzzle, &hidden(Listing::Words)), format!("{line} (3)|{line} (5)"));
    let with_bank = hidden(Listing::CluesAndBank);
    let content = Content::new(&puzzle, &with_bank);
    assert_eq!(content.word_bank(), ["EEL", "OTTER"]);
    assert_eq!(content.instructions()[0], "Find the 2 hidden words.");
}

#[test]
fn a_level_is_marked_by_dots_and_stays_out_of_the_title() {
    let puzzle = Puzzle { tier: Some(Tier::Middle), ..listing("otter").titled("River") };
    let presentation = Presentation::default();
    let content = Content { number: Some(4), ..Content::new(&puzzle, &presentation) };
    assert_eq!((content.title(), &*content.kicker().unwrap()), ("River", "Puzzle 4 ••"));
    assert_eq!(content.solution().caption(), "4. •• River");
}
