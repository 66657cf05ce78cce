use std::path::PathBuf;
use std::sync::Mutex;

use super::*;
use crate::content::Listing;
use crate::formats::WordList;
use crate::generator::Options;
use crate::print::Form;
use crate::words::Entry;

fn list(title: &str, words: &str) -> WordSource {
    let entries = words.split(',').map(|word| Entry::new(word).unwrap()).collect();
    WordSource::List(WordList { title: Some(title.into()), entries })
}

fn job(sources: Vec<WordSource>) -> Job {
    Job { count: sources.len(), sources, ..Choices::default().job(list("", "ab"), 1) }
}

fn order(path: PathBuf) -> Order {
    let options = Choices::default().sheet_options();
    Order {
        job: job(vec![list("Pets", "cat,dog")]),
        options,
        path,
        may_replace: Vec::new(),
        source: Vec::new(),
    }
}

#[test]
fn three_levels_come_together_and_the_preview_is_the_first() {
    let language = "es".parse().ok();
    let choices = Choices { all_levels: true, copies: 2, language, ..Choices::default() };
    let job = choices.job(list("Fruta", "pera,uva,melón"), 7);
    let puzzles = job.make(UNWATCHED).unwrap().value;
    let made = Vec::from_iter(puzzles.iter().map(|it| (it.title(), it.grid().width())));
    assert_eq!(
        made,
        [("Fruta (fácil)", 12), ("Fruta (medio)", 14), ("Fruta (difícil)", 16)].repeat(2)
    );
    assert_eq!(job.first(UNWATCHED).unwrap().value, puzzles[0]);
    let untitled = Job { options: job.options.clone().title(""), ..job };
    assert_eq!(untitled.first(UNWATCHED).unwrap().value.title(), "fácil");
}

#[test]
fn an_order_that_is_called_off_at_any_stage_stops_there_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (name, last) in [
        ("a.svg", Stage::Making { done: 1, total: 1 }),
        ("a.svg", Stage::Drawing { done: 1, total: 2 }),
        ("a.html", Stage::Saving),
    ] {
        let latest = Mutex::new(None);
        let saved = order(folder.path().join(name)).fulfil(&|stage| {
            *latest.lock().unwrap() = Some(stage);
            if stage == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert!(matches!(saved, Err(OrderError::Job(error)) if error.is_cancelled()), "{last:?}");
        assert_eq!(latest.into_inner().unwrap(), Some(last));
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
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
fn words_without_a_clue_are_told_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut order = order(folder.path().join("a.svg"));
    order.options.presentation.listing = Listing::Clues;
    let notes = order.fulfil(UNWATCHED).unwrap().notes;
    assert_eq!(notes, ["these have no clue, so they are listed as they are: cat, dog"]);
}

#[test]
fn articles_stay_out_of_the_grid_on_request() {
    let mut job =
        Job { omit_articles: true, ..job(vec![list("", "le chat,l’école,die Kuh,la")]) };
    let letters = |job: &Job| {
        let puzzle = job.first(UNWATCHED).unwrap().value;
        Vec::from_iter(puzzle.words().iter().map(|word| word.entry().capitals()))
    };
    assert_eq!(letters(&job), ["CHAT", "ÉCOLE", "KUH", "LA"]);
    job.options.language = "fr".parse().ok();
    assert_eq!(letters(&job), ["CHAT", "ÉCOLE", "DIEKUH", "LA"]);
}

#[test]
fn a_file_beside_is_replaced_unasked_only_if_it_was_made_beside_the_one_that_goes() {
    for kind in ["svg", "png", "pdf"].into_iter().filter(|&it| it != "pdf" || cfg!(feature = "pdf"))
    {
        let folder = tempfile::tempdir().unwrap();
        let [first, key] =
            ["", "-solution"].map(|it| folder.path().join(format!("1.2{it}.{kind}")));
        let save = |may_replace: &[&PathBuf]| {
            let mut order = order(first.clone());
            order.options.form = Form::GridOnly;
            order.job.options = Options::default().size(4, 4);
            order.may_replace = may_replace.iter().copied().cloned().collect();
            match order.fulfil(UNWATCHED) {
                Err(OrderError::Taken(taken)) => Err(taken),
                saved => Ok(saved.unwrap().value.paths),
            }
        };
        let both = Ok(vec![first.clone(), key.clone()]);
        assert_eq!([save(&[]), save(&[])], [both.clone(), Err(first.clone())]);
        assert_eq!(save(&[&first]), both, "{kind}");
        std::fs::copy(&first, &key).unwrap();
        assert_eq!([save(&[&first]), save(&[&first, &key])], [Err(key.clone()), both]);
        std::fs::remove_file(&first).unwrap();
        assert_eq!(save(&[]), Err(key));
    }
}
