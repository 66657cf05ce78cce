use super::*;
use crate::content::Listing;
use crate::formats::WordList;
use crate::generator::Options;
use crate::words::Entry;

fn list(title: &str, words: &str) -> WordSource {
    let entries = words.split(',').map(|word| Entry::new(word).unwrap()).collect();
    WordSource::List(WordList::new(Some(title.into()), entries))
}

fn job(sources: Vec<WordSource>) -> Job {
    Job { count: sources.len(), sources, ..SheetChoices::default().job(list("", "ab"), 1) }
}

#[test]
fn three_levels_come_together_and_the_preview_is_the_first() {
    let language = "es".parse().ok();
    let choices = SheetChoices { all_levels: true, copies: 2, language, ..SheetChoices::default() };
    let job = choices.job(list("Fruta", "pera,uva,melón"), 7);
    let puzzles = job.make(UNWATCHED).unwrap().value;
    let made: Vec<_> = puzzles.iter().map(|it| (it.title(), it.grid().width())).collect();
    assert_eq!(
        made,
        [("Fruta (fácil)", 12), ("Fruta (medio)", 14), ("Fruta (difícil)", 16)].repeat(2)
    );
    assert_eq!(job.first(UNWATCHED).unwrap().value, puzzles[0]);
    let untitled = Job { options: job.options.clone().title(""), ..job };
    assert_eq!(untitled.first(UNWATCHED).unwrap().value.title(), "fácil");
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
    assert_eq!(job(lists).notes(Listing::Words), ["in more than one list: Cat (Pets, Zoo, Farm)"]);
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
