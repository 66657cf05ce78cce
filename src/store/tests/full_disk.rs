//! Writes that fail, and then work again.

use super::*;

impl Home {
    /// Stops a file from being written, even by root, until the result is called.
    fn block(&self, name: &str) -> impl FnOnce() {
        let lock = self.0.path().join(name).with_extension("lock");
        let _ = fs::remove_file(&lock);
        fs::create_dir(&lock).unwrap();
        || fs::remove_dir(lock).unwrap()
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_notices_and_the_result_all_the_same() {
    let home = Home::with([("file", String::new())]);
    let mut store = Store::in_folder(&home.0.path().join("file/home"));
    assert_eq!((store.records(), store.take_notices()), (Records::default(), vec![]));
    store.save(&run(1, &["or"]));
    assert!(store.take_notices()[0].starts_with("cannot save: "));
    assert!(store.finish(&won(1), TODAY).1.best_time);
    assert!(store.take_notices()[0].starts_with("cannot save: "));
}

#[test]
fn every_kind_of_change_is_written_once_there_is_room_and_its_notice_is_withdrawn() {
    let (home, usual) = (Home::with([]), Choices::default());
    let blocked = [SAVE, "records.json", "menu.json", "dealt.json", "config.toml"];
    let unblock = blocked.map(|name| home.block(name));
    let mut store = home.store();
    store.remember(&usual, &Choices { secret: true, ..usual.clone() });
    store.set(&Setting::Bell(true));
    store.set(&Setting::Animations(false));
    store.note_dealt(&make(&preset("animals", Difficulty::Easy), 1));
    store.finish(&won(1), TODAY);
    assert_eq!(store.finish(&won(2), TODAY).0.won, 2);
    store.save(&run(7, &["or"]));
    let told = store.take_notices().into_iter().collect::<BTreeSet<_>>();
    store.retry();
    assert_eq!((told.len(), store.take_notices(), store.losses().len()), (5, vec![], 4));

    unblock.into_iter().for_each(|unblock| unblock());
    home.store().finish(&won(3), TODAY);
    store.retry();
    store.retry();
    assert_eq!(store.take_withdrawn().into_iter().collect::<BTreeSet<_>>(), told);
    assert_eq!((store.has_unsaved(), store.losses()), (false, vec![]));
    store.release();
    let mut next = home.store();
    assert_eq!((next.records().played, next.records().won, saved_ids(&mut next)), (3, 3, vec![7]));
    assert!(next.choices().secret && next.settings().bell && !next.settings().animations);
    assert!(home.read("dealt.json").contains("animals"));
}

#[test]
fn a_game_that_could_not_be_saved_goes_on_from_its_latest_move() {
    let home = Home::with([]);
    home.store().save(&run(7, &["or"]));
    let (mut store, _unblock) = (home.store(), home.block(SAVE));
    store.save(&run(7, &["or", "trick"]));
    store.release();
    assert_eq!(saved_ids(&mut store), [7]);
    assert_eq!(store.resume(RunId(7)).unwrap().words_found(), 2);
    store.finish(&won(7), TODAY);
    assert_eq!((store.has_unsaved(), saved_ids(&mut store)), (false, vec![]));
}

#[test]
fn a_daily_whose_result_is_unsaved_cannot_be_played_again_for_the_record() {
    let (home, plan) = (Home::with([]), daily(TODAY));
    let (mut store, mut run, unblock) = (home.store(), make(&plan, 1), home.block("records.json"));
    store.save(&run);
    run.game.find_all(1.0);
    store.finish(&run, TODAY);
    store.release();
    assert_eq!(
        (saved_ids(&mut store), store.unrecorded()),
        (vec![], vec![daily(TODAY).occasion().clone()])
    );
    assert!(store.records().daily[&TODAY].won);
    assert_eq!(begin(&mut home.store(), 2, &plan), ELSEWHERE);

    unblock();
    store.retry();
    assert_eq!(home.store().records().daily_streak(TODAY).current, 1);
    assert_eq!(fs::read_dir(home.0.path().join("saves")).unwrap().count(), 0);
}

#[test]
fn a_late_result_leaves_the_save_of_a_daily_that_is_played_on() {
    let (home, mut run) = (Home::with([]), make(&daily(TODAY), 1));
    let (mut store, unblock) = (home.store(), home.block("records.json"));
    run.game.wait(999.0);
    store.finish(&run, TODAY);
    run.game.play_on();
    store.save(&run);
    unblock();
    store.retry();
    store.release();
    assert_eq!((home.store().records().played, saved_ids(&mut home.store())), (1, vec![1]));
}
