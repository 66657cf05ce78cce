//! Two stores on one folder.

use super::*;

#[test]
fn two_games_at_once_keep_their_own_saves() {
    let home = Home::with([]);
    let (mut one, mut two) = (home.store(), home.store());
    one.save(&run(1, &["or"]));
    two.save(&run(2, &["or"]));
    assert_eq!(saved_ids(&mut home.store()), [0; 0], "a game in play is not on offer");
    assert_eq!(two.resume(RunId(1)).err(), Some(Unavailable::Elsewhere));

    one.release();
    two.finish(&won(2), TODAY);
    assert_eq!(saved_ids(&mut two), [1]);
}

#[test]
fn games_that_end_at_once_lose_no_result() {
    let home = Home::with([]);
    std::thread::scope(|scope| {
        for window in 0..4 {
            let mut store = home.store();
            scope.spawn(move || {
                (0..10).for_each(|game| _ = store.finish(&won(10 * window + game), TODAY))
            });
        }
    });
    assert_eq!(home.store().records().won, 40);
}

#[test]
fn a_daily_a_level_or_a_rush_is_in_one_window_from_its_start_and_then_goes_on_in_the_other() {
    let level = |index| journey::levels().nth(index).unwrap().plan().unwrap();
    for (plan, other) in [
        (daily(TODAY), daily(date(2027, 3, 8))),
        (level(0), level(1)),
        (Plan::rush(&Records::default()), level(0)),
    ] {
        let home = Home::with([]);
        let (mut one, mut two) = (home.store(), home.store());
        assert_eq!([begin(&mut one, 1, &plan), begin(&mut two, 2, &plan)], [Ok(None), ELSEWHERE]);
        assert_eq!(begin(&mut two, 3, &other), Ok(None));
        one.save(&make(&plan, 1));
        assert_eq!(begin(&mut two, 4, &plan), ELSEWHERE);
        one.release();
        assert_eq!(
            [begin(&mut two, 5, &plan), begin(&mut one, 6, &plan)],
            [Ok(Some(1)), ELSEWHERE]
        );
        two.finish(&make(&plan, 1), TODAY);
        assert_eq!(begin(&mut one, 7, &plan), Ok(None));
    }
}

#[test]
fn a_daily_that_was_saved_twice_is_not_continued_twice_at_once() {
    let (home, plan) = (Home::with([]), daily(TODAY));
    [1, 2].into_iter().for_each(|id| home.store().save(&make(&plan, id)));
    let (mut one, mut two) = (home.store(), home.store());
    one.resume(RunId(1)).unwrap();
    assert_eq!(two.resume(RunId(2)).err(), Some(Unavailable::Elsewhere));
    assert_eq!(saved_ids(&mut home.store()), [2]);
}

#[test]
fn each_window_changes_only_its_own_choices_and_settings() {
    let (home, usual) = (Home::with([]), Choices::default());
    let (mut one, mut two) = (home.store(), home.store());
    one.remember(&usual, &Choices { secret: true, ..usual.clone() });
    two.remember(&usual, &Choices { kind: &TRAILS, ..usual.clone() });
    one.set(&Setting::Bell(true));
    two.set(&Setting::Animations(false));
    assert_eq!(one.choices(), Choices { secret: true, kind: &TRAILS, ..usual });
    assert!(one.settings().bell && !one.settings().animations);
}
