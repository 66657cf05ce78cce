//! Saves and the other files, as each release has written them.

use super::*;
use crate::game::rush::RushResult;
use crate::game::tests::{figures::retuned, rush, twists, zoo};
use crate::game::{FirstRules, Minutes, kinds::CLASSIC, records::EARLIER};

macro_rules! frozen {
    ($name:literal) => {
        include_str!(concat!("../../../tests/fixtures/frozen/", $name))
    };
}

fn save_of(run: &Run) -> String {
    let home = Home::with([]);
    home.store().save(run);
    home.read(&format!("saves/{}.json", run.id))
}

/// Each line has what release 0.1 showed on the pause page, and the save that it had written. The
/// unusual ones have a secret word found, the answers shown, or a daily played on after its time.
#[test]
fn version_2_of_a_save_shows_what_it_showed_at_every_kind_and_level() {
    let lines =
        concat!(frozen!("saves-v2-shown.tsv"), frozen!("saves-v2-unusual-shown.tsv")).lines();
    assert_eq!(lines.clone().count(), 31);
    for line in lines {
        let (shown, save) = line.rsplit_once('\t').unwrap();
        for run in [resumed(save), resumed(&save_of(&resumed(save)))] {
            let (game, clock) = (&run.game, run.game.countdown());
            let time = Minutes(clock.left().unwrap_or(clock.elapsed()));
            let (heading, found, listed) = (run.heading(), game.found(), game.listed());
            assert_eq!(
                format!("{heading}\t{time} · {found}/{listed} · Score {}", run.score()),
                shown
            );
        }
    }
}

/// Each line has what release 0.1 showed at the end of the race, and the code that it had given.
#[test]
fn version_1_of_a_challenge_shows_what_it_showed_at_every_kind_and_level() {
    assert_eq!(frozen!("challenges-v1-shown.tsv").lines().count(), 23);
    for line in frozen!("challenges-v1-shown.tsv").lines() {
        let (shown, code) = line.rsplit_once('\t').unwrap();
        let run = make(&imports::code(code, Terms::default()).unwrap().value, 1);
        let ghost = run.occasion.ghost().unwrap();
        assert_eq!(format!("Friend: {}\tTo beat: {}", ghost.result(), ghost.score), shown);
    }
}

#[test]
fn a_save_keeps_every_figure_whatever_the_usual_ones_are() {
    let play = |rules| {
        let mut game = zoo(rules);
        game.play("3 lion rose daisy yak ! 5 horse");
        Run::new(RunId(1), OWN, game)
    };
    let standing = |run: &Run| (run.score(), run.game.countdown().left());
    let (usual, other) = (play(retuned(|figure| figure)), play(retuned(|figure| figure + 1)));
    let opened = resumed(&save_of(&other));
    assert_eq!((opened.game.rules(), standing(&opened)), (other.game.rules(), standing(&other)));
    assert!(standing(&usual).0 != standing(&other).0 && standing(&usual).1 != standing(&other).1);
}

#[test]
fn a_save_keeps_its_twists_and_all_that_they_have_done() {
    let state = |game: &Game| {
        let clock = (game.countdown().left(), game.fuse(), game.flooded_rows(), game.gold());
        (clock, game.next_in_relay(), game.board().grid().clone(), game.turns().to_vec())
    };
    for (choices, seed) in twists::every_mix().iter().zip(0..) {
        let mut run = twists::run_of(choices, seed);
        run.game.find_words(2, 12.5);
        run.game.wait(9.0);
        assert_eq!(state(&resumed(&save_of(&run)).game), state(&run.game), "{choices:?}");
    }
}

#[test]
fn a_save_between_grids_has_the_same_offers_and_the_perk_that_was_taken() {
    let offers = |run: &Run| {
        let routes = run.routes().into_iter().map(|it| (it.reward(), it.game.puzzle().clone()));
        (run.perks_on_offer(), routes.collect::<Vec<_>>(), run.perks().to_vec(), run.score())
    };
    let mut run = rush::fresh(3);
    for _ in 0..5 {
        run.game.find_all(2.0);
        assert_eq!(offers(&resumed(&save_of(&run))), offers(&run));
        assert!(run.take_perk(run.perks_on_offer()[1], run.perks().len()));
        assert_eq!(offers(&resumed(&save_of(&run))), offers(&run));
        run.go_on();
    }
}

#[test]
fn a_rush_of_the_last_release_can_be_finished_and_its_score_is_kept_with_its_like() {
    let saved = resumed(frozen!("saves-v2.jsonl").lines().nth(3).unwrap());
    let (mut lost, mut won, mut records) = (saved.clone(), saved, Records::default());
    lost.game.wait(999.0);
    records.add(&lost, TODAY);
    while won.ending().is_none() {
        won.game.find_all(1.0);
        won.go_on();
        won = resumed(&save_of(&won));
    }
    won.id = RunId(99);
    records.add(&won, TODAY);
    let grids = |results: &[RushResult]| results.iter().map(|it| it.grids).collect::<Vec<_>>();
    assert_eq!([grids(&records.rush.earlier), grids(&records.rush.best)], [[1], [12]]);

    let kept = Home::with([("records.json", frozen!("records-v2.json").into())]).store().records();
    assert!(kept.rush.best.is_empty() && !kept.rush.earlier.is_empty());
}

/// The figures are those that the pause page showed when each was written.
#[test]
fn saves_with_twists_a_riddle_or_perks_show_what_they_showed() {
    let describe = |save: &str| {
        let run = resumed(save);
        assert_eq!(save_of(&run).trim_end(), save);
        let left = Minutes(run.game.countdown().left().unwrap());
        format!("{left} · {}/{} · {}", run.game.found(), run.game.needed(), run.score())
    };
    assert_eq!(
        frozen!("twists-saves-v3.jsonl").lines().map(describe).collect::<Vec<_>>(),
        ["2:52 · 2/6 · 440", "3:28 · 4/6 · 600", "2:28 · 1/9 · 1380", "5:09 · 5/5 · 10145"]
    );
}

#[test]
fn records_with_perks_and_a_riddle_and_a_menu_with_twists_open_whole() {
    let records = frozen!("perks-records-v3.json");
    let menu = frozen!("twists-menu-v3.json");
    let home = Home::with([("records.json", records.into()), ("menu.json", menu.into())]);
    let mut store = home.store();
    store.finish(&run(99, &["sectbl", "trick", "or", "treat"]), TODAY);
    assert_eq!(home.read("records.json"), records);
    assert_eq!(store.choices().twists.names().collect::<Vec<_>>(), ["relay"]);
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn version_3_of_a_save_is_written_back_as_it_was_read() {
    let describe = |save: &str| {
        let run = resumed(save);
        assert_eq!(save_of(&run).trim_end(), save);
        (run.score(), run.game.countdown().left().map(|left| left.as_secs()))
    };
    assert_eq!(
        frozen!("saves-v3.jsonl").lines().map(describe).collect::<Vec<_>>(),
        [
            (305, Some(290)),
            (285, None),
            (220, Some(127)),
            (1830, Some(172)),
            (265, Some(290)),
            (285, None)
        ]
    );
}

#[test]
fn a_save_with_something_that_a_later_release_added_is_left_alone() {
    let rush = frozen!("saves-v3.jsonl").lines().nth(3).unwrap();
    let name = "saves/0000000000000004.json";
    for (old, new) in [
        (r#""kind":"hunt""#, r#""kind":"later""#),
        (r#""name":"rush""#, r#""name":"later""#),
        (r#""name":"rush""#, r#""name":"rush","later":[]"#),
        (r#""rules":{"#, r#""rules":{"later":2,"#),
        (r#""move":"hint""#, r#""move":"later""#),
    ] {
        let home = Home::with([(name, rush.replace(old, new))]);
        let mut store = home.store();
        assert_eq!(saved_ids(&mut store), [0; 0], "{new}");
        assert!(store.take_notices()[0].contains("from a newer release"), "{new}");
        assert_eq!(home.read(name), rush.replace(old, new));
    }
}

#[test]
fn version_2_of_the_records_has_its_bests_by_kind() {
    let records = frozen!("records-v2.json").replacen(r#""trails":false"#, r#""trails":true"#, 1);
    let bests = Home::with([("records.json", records)]).store().records().bests;
    assert_eq!([bests[0].contest.kind, bests[1].contest.kind], [&TRAILS, &HUNT]);
}

#[test]
fn a_resumed_game_leads_to_another_with_the_same_choices() {
    let choices = Choices { shape: Some("heart".into()), secret: true, ..Choices::default() };
    let catalog = Catalog::built_in();
    let run = make(&choices.plan(catalog.find("animals").unwrap()).unwrap(), 1);
    let next = resumed(&save_of(&run)).next(&Records::default(), &catalog, TODAY);
    let next = make(&next.plan, 2);
    assert_eq!(next.occasion, run.occasion);
    let puzzle = next.game.puzzle();
    assert!(puzzle.secret.is_some() && puzzle.grid().rows().flatten().any(|cell| cell.is_none()));
}

#[test]
fn version_1_of_every_file_opens_whole() {
    let home = Home::with(FROZEN.map(|(name, text)| (name, text.into())));
    let mut store = home.store();

    let mut run = store.resume(RunId(7)).unwrap();
    assert_eq!(run.heading(), "Halloween · easy · hunt");
    assert_eq!(run.game.puzzle().grid(), trick_or_treat().grid());
    let hints =
        run.game.turns().iter().filter(|turn| matches!(turn.made, crate::game::Move::Hint { .. }));
    assert_eq!((run.game.found(), hints.count(), run.game.is_revealed()), (1, 1, true));
    assert_eq!(run.game.countdown().left(), Some(Duration::from_secs(108)));
    let plain = FirstRules::Plain { mode: &HUNT }.figures(TimeLimit::Seconds(120));
    assert_eq!((run.game.kind(), run.game.rules()), (&HUNT, &plain));
    run.game.play("pumpkin");
    assert_eq!((run.game.misses(), run.game.hints().price), (0, 25));

    let records = store.records();
    assert_eq!((records.played, records.won, records.wins_in_a_row.longest), (3, 2, 2));
    let best = records.best("animals", Difficulty::Easy, &HUNT).unwrap();
    assert_eq!((best.time.as_millis(), best.earlier_score, best.score), (12_500, Some(516), None));
    assert!(records.recent.iter().all(|game| game.occasion == EARLIER));
    assert_eq!((records.recent[0].score, records.daily_streak(TODAY).current), (516, 1));

    let (category, time) = (Some("planets".into()), Some(TimeLimit::Off));
    assert_eq!(
        store.choices(),
        Choices {
            category,
            difficulty: Difficulty::Hard,
            kind: &CLASSIC,
            size: Some((24, 16)),
            time,
            ..Choices::default()
        }
    );

    let settings = store.settings();
    assert_eq!(
        (settings.theme, settings.keys, settings.bell, settings.animations),
        (ThemeName::HighContrast, KeyPreset::Vim, true, false)
    );
    assert_eq!(settings.bindings["hint"], ["f2", "!"]);
    assert_eq!(store.take_notices(), [""; 0]);
}

fn resumed(save: &str) -> Run {
    let id =
        RunId(serde_json::from_str::<serde_json::Value>(save).unwrap()["id"].as_u64().unwrap());
    let home = Home::with([]);
    fs::write(home.0.path().join(format!("saves/{id}.json")), save).unwrap();
    home.store().resume(id).unwrap()
}

/// The figures are those that release 0.1 shows for the same saves.
#[test]
fn version_1_of_a_save_keeps_its_words_its_score_and_its_clock() {
    let saves = frozen!("saves-v1.jsonl").lines();
    let describe = |run: Run| {
        let left = run.game.countdown().left().map(|left| left.as_secs());
        format!("{}: {} words, {} points, {left:?}", run.heading(), run.words_found(), run.score())
    };
    assert_eq!(
        saves.map(resumed).map(describe).collect::<Vec<_>>(),
        [
            "Animals · easy · hunt: 2 words, 315 points, Some(119)",
            "Animals · hard · classic: 3 words, 385 points, Some(299)",
            "Planets · easy · hunt: 0 words, 0 points, None",
            "Camping · daily #1090: 2 words, 275 points, Some(179)",
            "Birds · classic: 1 words, 195 points, Some(149)",
            "River life · hunt: 3 words, 415 points, Some(119)",
            "Звери · classic: 1 words, 95 points, Some(74)",
            "Word search · classic: 1 words, 75 points, Some(74)",
            "Word search · hunt: 1 words, 55 points, Some(74)",
            "Animals · expert · hunt: 2 words, 315 points, Some(539)",
        ]
    );
}

#[test]
fn version_2_of_a_save_opens_whole_for_every_kind_of_run() {
    let saves = frozen!("saves-v2.jsonl").lines();
    let describe = |run: Run| {
        let (game, ghost) = (&run.game, run.occasion.ghost().map(|ghost| ghost.score));
        let (left, free) = (game.countdown().left().map(|left| left.as_secs()), game.hints().free);
        let (words, score, extras) = (run.words_found(), run.score(), game.extras().count());
        format!(
            "{}: {words} words, {extras} extras, {score} points, {free} free, {left:?}, {ghost:?}",
            run.heading()
        )
    };
    assert_eq!(
        saves.map(resumed).map(describe).collect::<Vec<_>>(),
        [
            "Animals · hard · hunt: 2 words, 3 extras, 305 points, 0 free, Some(290), None",
            "Soccer · daily #1165: 2 words, 3 extras, 285 points, 0 free, None, None",
            "Baby animals · level 9: 2 words, 2 extras, 220 points, 0 free, Some(127), None",
            "Reptiles and frogs · rush 2/12: 6 words, 2 extras, 1830 points, 0 free, Some(172), None",
            "Birds · challenge: 2 words, 3 extras, 265 points, 0 free, Some(290), Some(9590)",
            "Garden · trails: 2 words, 3 extras, 285 points, 0 free, None, None"
        ]
    );
}

#[test]
fn later_versions_of_the_records_and_the_menu_and_version_1_of_the_dealt_words_open_whole() {
    let version_2 = (frozen!("records-v2.json"), frozen!("menu-v2.json"));
    for (records, menu) in [version_2, (frozen!("records-v3.json"), frozen!("menu-v3.json"))] {
        let home = Home::with([
            ("records.json", records.into()),
            ("menu.json", menu.into()),
            ("dealt.json", frozen!("dealt-v1.json").into()),
        ]);
        let mut store = home.store();
        // A run whose answers were shown adds nothing, so all that was read is written back.
        store.finish(&run(99, &["sectbl", "trick", "or", "treat"]), TODAY);
        assert_eq!(home.read("records.json"), frozen!("records-v3.json"));

        let Choices { shape, message, secret, kind, difficulty, .. } = store.choices();
        assert_eq!((shape.as_deref(), message, secret, kind), (Some("heart"), true, true, &TRAILS));
        assert_eq!(difficulty, Difficulty::Hard);

        let game = make(&store.freshen(preset("planets", Difficulty::Easy)), 1).game;
        assert!((0..6).all(|word| !["EARTH", "MARS"].contains(&game.name_of(word).as_str())));
        assert_eq!(store.take_notices(), [""; 0]);
    }
}

#[test]
fn a_save_of_cascade_opens_with_its_letters_fallen_and_its_buried_word_named() {
    let mut game = resumed(frozen!("cascade-save-v3.json")).game;
    assert_eq!(game.board().grid().to_string().replace(' ', ""), ".....H\n.GO..E\nCOWATN\n");
    assert_eq!((game.kind().name, game.score()), ("cascade", 100));
    game.submit("goat", None);
    assert_eq!(game.misses(), 1);
}
