use std::collections::HashSet;

use super::*;
use crate::formats::WordList;
use crate::generator::Options;
use crate::print::{Paper, Purpose};
use crate::puzzle::{Direction, Puzzle};
use crate::words::{Catalog, Entry};

fn list(title: &str, words: &str) -> WordSource {
    let entries = words.split(',').map(|word| Entry::new(word).unwrap()).collect();
    WordSource::List(WordList::new(Some(title.into()), entries))
}

fn job(sources: Vec<WordSource>) -> Job {
    SheetChoices::default().job(sources, Paper::default(), None)
}

const SPELLINGS: &str =
    "because,rain,people,said,friend,could,again,would,many,after,where,school,little";

#[test]
fn so_many_of_each_level_come_together_and_the_preview_is_the_first() {
    let levels = Some(Levels { counts: [2, 1, 3], lowest_words: None });
    let job = Job { levels, ..job(vec![list("A", "pear,fig,melon"), list("B", "cat,dog")]) };
    let puzzles = job.make(UNWATCHED).unwrap().value;
    let name = |it: &Puzzle| format!("{}{}", it.title(), it.tier.unwrap() as u8);
    let made: Vec<_> = puzzles.iter().map(name).collect();
    assert_eq!(made.join(" "), "A1 B1 A1 B1 A2 B2 A3 B3 A3 B3 A3 B3");
    assert_eq!([0, 4, 6].map(|index| puzzles[index].grid().width()), [6, 14, 16]);
    assert_eq!(job.first(UNWATCHED).unwrap().value, puzzles[0]);
}

#[test]
fn the_lowest_level_runs_only_across_and_down_whatever_the_others_may_do() {
    use Direction::{E, NE, S, W};
    let ways = |words, options| {
        let levels = Some(Levels { counts: [20, 0, 0], lowest_words: None });
        let made = Job { levels, options, ..job(vec![list("", words)]) }.make(UNWATCHED).unwrap();
        assert!(made.notes.is_empty() && made.value[0].tier.is_none());
        let used = |way| {
            made.value.iter().flat_map(Puzzle::words).any(|word| word.direction() == Some(way))
        };
        Direction::ALL.into_iter().filter(|&way| used(way)).collect::<HashSet<_>>()
    };
    let given = |ways| Options::default().directions(ways);
    assert_eq!(ways(SPELLINGS, Options::default()), [E, S].into());
    assert_eq!(ways(SPELLINGS, given(&Direction::ALL)), [E, S].into());
    assert_eq!(ways(SPELLINGS, given(&[NE])), [E, S].into());
    assert_eq!(ways("cat,dog", given(&[W, NE])), [E].into());
    assert_eq!(ways("שלום,ילד,ספר", Options::default()), [W, S].into());
}

#[test]
fn the_lowest_level_may_have_only_the_shortest_words_in_a_grid_to_suit() {
    let levels = Some(Levels { counts: [1, 1, 0], lowest_words: Some(6) });
    let puzzles = Job { levels, ..job(vec![list("", SPELLINGS)]) }.make(UNWATCHED).unwrap().value;
    let words: Vec<_> = puzzles[0].words().iter().map(|word| word.entry().text()).collect();
    assert_eq!(words, ["rain", "said", "could", "again", "would", "many"]);
    assert_eq!((puzzles[0].grid().width(), puzzles[1].words().len()), (8, 13));
}

#[test]
fn only_the_trails_of_titled_categories_are_guessed_from_their_theme() {
    let fruits = || WordSource::Category(Catalog::built_in().find("fruits").unwrap().clone());
    let trails = Options::default().trails(true);
    let guesses = |sources, options| Job { options, ..job(sources) }.has_themes_to_guess();
    assert!(guesses(vec![fruits()], trails.clone()));
    assert!(!guesses(vec![fruits()], trails.clone().title("")));
    assert!(!guesses(vec![fruits()], Options::default()));
    assert!(!guesses(vec![list("Week 3", SPELLINGS)], trails));
}

#[test]
fn an_error_names_the_list_at_fault() {
    let job = job(vec![list("Pets", "cat,dog,rat"), list("Zoo", "giraffe,yak")]);
    let refusal = |options| Job { options, ..job.clone() }.make(UNWATCHED).unwrap_err().to_string();
    assert!(refusal(Options::default().count(3)).starts_with("the list \"Zoo\": --count asks"));
    assert!(refusal(Options::default().size(6, 6)).starts_with("the list \"Zoo\": \"giraffe\""));
}

#[test]
fn words_that_recur_are_named_with_their_lists() {
    let lists = vec![list("Pets", "cat,dog"), list("Zoo", "yak,Cat"), list("Farm", "CAT,cow")];
    assert_eq!(job(lists).notes(), ["in more than one list: Cat (Pets, Zoo, Farm)"]);
}

#[test]
fn articles_stay_out_of_the_grid_on_request() {
    let mut job =
        Job { omit_articles: true, ..job(vec![list("", "le chat,l’école,die Kuh,la")]) };
    let letters = |job: &Job| {
        let puzzle = job.first(UNWATCHED).unwrap().value;
        puzzle.words().iter().map(|word| word.entry().capitals()).collect::<Vec<_>>()
    };
    assert_eq!(letters(&job), ["CHAT", "ÉCOLE", "KUH", "LA"]);
    job.options.language = "fr".parse().ok();
    assert_eq!(letters(&job), ["CHAT", "ÉCOLE", "DIEKUH", "LA"]);
}

#[test]
fn a_word_in_several_lists_is_noted_and_all_can_be_named() {
    let job = job(vec![list("A", SPELLINGS), list("B", "cat,dog"), list("C", SPELLINGS)]);
    let note = job.notes().remove(0).to_string();
    assert!(note.ends_with("and 5 more; --shared-words names them all"), "{note}");
    let all = job.shared_word_notes();
    assert_eq!(
        (all.len(), all[12].to_string()),
        (13, "in more than one list: little (A, C)".into())
    );
}

#[test]
fn a_book_without_a_title_takes_the_one_over_all_its_lists() {
    let title = |given: &str, collections: [&str; 2]| {
        let list = |name: &str| WordList { collection: Some(name.into()), ..WordList::default() };
        let sources = collections.map(list).map(WordSource::List).into();
        let choices =
            SheetChoices { lists: ListUse::Book, title: given.into(), ..SheetChoices::default() };
        match choices.job(sources, Paper::default(), None).pages.purpose {
            Purpose::Book(book) => book.title,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(title("", ["Waters"; 2]), "Waters");
    assert_eq!(title("Tides", ["Waters"; 2]), "Tides");
    assert_eq!(title("", ["Waters", "Woods"]), "");
}
