mod full_disk;
mod two_windows;
mod versions;

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::time::Duration;

use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::*;
use crate::game::daily::Daily;
use crate::game::kinds::{HUNT, TRAILS};
use crate::game::records::Records;
use crate::game::tests::{hunt, make, players::Seer, preset};
use crate::game::{AnyOccasion, Choices, Game, Plan, Run, Terms, TimeLimit, journey, own::OWN};
use crate::generator::Difficulty;
use crate::puzzle::testing::{garden, trick_or_treat};

const TODAY: Date = date(2027, 3, 10);
const SAVE: &str = "saves/0000000000000007.json";
const FROZEN: [(&str, &str); 4] = [
    (SAVE, include_str!("../../../tests/fixtures/frozen/save-v1.json")),
    ("records.json", include_str!("../../../tests/fixtures/frozen/records-v1.json")),
    ("menu.json", include_str!("../../../tests/fixtures/frozen/menu-v1.json")),
    ("config.toml", include_str!("../../../tests/fixtures/frozen/config-v1.toml")),
];

struct Home(TempDir);

impl Home {
    fn with(files: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::create_dir(home.0.path().join("saves")).unwrap();
        files
            .into_iter()
            .for_each(|(name, text)| fs::write(home.0.path().join(name), text).unwrap());
        home
    }

    fn store(&self) -> Store {
        Store::in_folder(self.0.path())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn run(id: u64, typed: &[&str]) -> Run {
    let mut game =
        Game::new(trick_or_treat(), &HUNT, hunt(Difficulty::Easy, TimeLimit::Seconds(120)));
    game.wait(12.5);
    typed.iter().for_each(|word| _ = game.submit(word, None));
    Run::new(RunId(id), preset("animals", Difficulty::Easy).occasion().clone(), game)
}

fn won(id: u64) -> Run {
    run(id, &["trick", "or", "treat"])
}

fn saved_ids(store: &mut Store) -> Vec<u64> {
    let mut ids: Vec<u64> = store.saved_runs().map(|run| run.id.0).collect();
    ids.sort_unstable();
    ids
}

fn daily(date: Date) -> Plan {
    Daily::on(date).unwrap().plan(TODAY)
}

const ELSEWHERE: Result<Option<u64>, Unavailable> = Err(Unavailable::Elsewhere);

/// The id of the saved run that goes on instead, if any.
fn begin(store: &mut Store, id: u64, plan: &Plan) -> Result<Option<u64>, Unavailable> {
    Ok(store.begin(RunId(id), plan)?.map(|saved| saved.id.0))
}

/// Reads and then writes every kind of file.
fn use_everything(store: &mut Store) {
    saved_ids(store);
    store.finish(&won(1), TODAY);
    store.remember(&Choices::default(), &Choices::default());
    store.set(&Setting::Bell(true));
}

/// A run of every kind, each with some of every sort of move.
fn runs_under_way() -> Vec<Run> {
    let mut sent = make(&preset("birds", Difficulty::Hard), 1);
    sent.game.find_all(9.0);
    let code = sent.challenge_code().unwrap();
    let plans = [
        preset("animals", Difficulty::Hard),
        daily(TODAY),
        journey::levels().nth(8).unwrap().plan().unwrap(),
        Plan::rush(&Records::default()),
        imports::code(&code, Terms::default()).unwrap().value,
        Plan::for_puzzle(garden(), Terms::default()),
    ];
    let begin = |(plan, id): (&Plan, u64)| {
        let mut run = make(plan, id);
        if matches!(run.occasion, AnyOccasion::Rush(_)) {
            run.game.find_all(2.0);
            run.go_on();
        }
        run.game.find_words(1, 1.25);
        run.game.extras_left().iter().take(3).for_each(|cells| _ = run.game.select(cells));
        run.game.play("zzzzzz ! ! 3");
        run.game.find_words(1, 1.25);
        run.game.wait(2.5);
        if matches!(run.occasion, AnyOccasion::Daily(_)) {
            run.game.wait(999.0);
            run.game.play_on();
        }
        run
    };
    plans.iter().zip(1..).map(begin).collect()
}

#[test]
fn every_kind_of_run_resumes_as_it_was_left() {
    let home = Home::with([]);
    for played in runs_under_way() {
        home.store().save(&played);
        let resumed = home.store().resume(played.id).unwrap();
        assert_eq!(
            (&resumed.occasion, resumed.grid_number()),
            (&played.occasion, played.grid_number())
        );
        for (a, b) in resumed.games().zip(played.games()) {
            assert_eq!((a.puzzle(), a.rules(), a.origin()), (b.puzzle(), b.rules(), b.origin()));
            assert_eq!((a.turns(), a.chain(), a.hints()), (b.turns(), b.chain(), b.hints()));
            assert_eq!(a.countdown().left(), b.countdown().left());
        }
    }
}

#[test]
fn the_records_of_every_kind_of_run_are_read_as_they_were_written() {
    let home = Home::with([("records.json", FROZEN[1].1.into())]);
    assert!(Home::with([]).store().is_first_game() && !home.store().is_first_game());
    for mut run in runs_under_way() {
        run.id.0 += 100;
        while run.ending().is_none() {
            Seer::modest(1).quicker(3.0).play(&mut run.game);
            run.go_on();
        }
        assert_eq!(home.store().finish(&run, TODAY).0, home.store().records());
    }
    assert_eq!(home.store().records().recent.len(), 9);
}

#[test]
fn a_new_game_avoids_the_words_of_one_that_was_never_finished() {
    let (home, plan) = (Home::with([]), preset("animals", Difficulty::Easy));
    let deal = || {
        let run = make(&home.store().freshen(plan.clone()), 1);
        home.store().note_dealt(&run);
        (0..6).map(|word| run.game.name_of(word)).collect::<Vec<_>>()
    };
    let (first, second) = (deal(), deal());
    assert!(first.iter().all(|word| !second.contains(word)), "{first:?} {second:?}");
}

#[test]
fn a_save_can_be_discarded_unless_it_is_being_played() {
    let home = Home::with([]);
    let mut playing = home.store();
    playing.save(&run(1, &["or"]));
    home.store().discard(RunId(1));
    playing.release();
    assert_eq!(saved_ids(&mut home.store()), [1]);
    home.store().discard(RunId(1));
    assert_eq!(saved_ids(&mut home.store()), [0; 0]);
}

#[test]
fn a_damaged_file_is_set_aside_with_a_notice() {
    let damaged = FROZEN.map(|(name, text)| (name, text[..text.len() - 9].to_owned()));
    let home = Home::with(damaged.clone());
    let mut store = home.store();
    use_everything(&mut store);
    let notices = store.take_notices();
    assert_eq!(
        notices.iter().filter(|notice| notice.contains("set aside")).count(),
        4,
        "{notices:?}"
    );
    for (name, text) in damaged {
        assert_eq!(home.read(&format!("{name}.damaged-1")), text);
    }
    assert_eq!(store.records().played, 1);
}

#[test]
fn a_save_whose_moves_are_impossible_is_damaged_too() {
    let home = Home::with([(SAVE, FROZEN[0].1.replace("\"col\":4", "\"col\":3"))]);
    let mut store = home.store();
    assert_eq!(saved_ids(&mut store), [0; 0]);
    assert!(store.take_notices()[0].contains("set aside"));
}

#[test]
fn a_save_that_is_damaged_after_it_was_listed_cannot_be_resumed() {
    let home = Home::with([(SAVE, "{".into())]);
    assert_eq!(home.store().resume(RunId(7)).err(), Some(Unavailable::Gone));
    assert_eq!(home.read(&format!("{SAVE}.damaged-1")), "{");
}

#[test]
fn a_file_from_a_newer_release_is_left_untouched() {
    let newer = [
        (SAVE, r#"{"version":4}"#),
        ("records.json", r#"{"version":4}"#),
        ("menu.json", r#"{"version":4}"#),
        ("dealt.json", r#"{"version":2}"#),
        ("worksheet.json", r#"{"version":3}"#),
        ("config.toml", "version = 3\nmusic = true\n"),
    ];
    let home = Home::with(newer.map(|(name, text)| (name, text.into())));
    let mut store = home.store();
    use_everything(&mut store);
    store.note_dealt(&make(&preset("animals", Difficulty::Easy), 1));
    let form = crate::worksheet::Draft { typing: "otter".into(), ..Default::default() };
    sheets::DraftFile::default().keep(form, &mut store);
    let notices = newer.map(|(name, _)| {
        format!(
            "{} is from a newer release, so it is left as it is",
            name.trim_start_matches("saves/")
        )
    });
    assert_eq!(store.take_notices().into_iter().collect::<BTreeSet<_>>(), notices.into());
    for (name, text) in newer {
        assert_eq!(home.read(name), text);
    }
}

#[test]
fn changing_a_setting_keeps_the_users_comments() {
    let home = Home::with([("config.toml", FROZEN[3].1.into())]);
    home.store().set(&Setting::Theme(ThemeName::Light));
    assert_eq!(home.read("config.toml"), FROZEN[3].1.replace("high-contrast", "light"));

    let fresh = Home::with([]);
    let mut store = fresh.store();
    let mut expected = Settings::default();
    for setting in
        [Setting::Bell(true), Setting::Binding { action: "hint", key: Some("f2".into()) }]
    {
        store.set(&setting);
        expected.apply(setting);
    }
    assert_eq!(store.settings(), expected);
}

#[test]
fn settings_of_version_1_become_version_2_when_they_gain_its_key() {
    let first = Home::with([("config.toml", FROZEN[3].1.into())]);
    assert_eq!(first.store().settings().graphics, Graphics::Auto);
    first.store().set(&Setting::Graphics(Graphics::Sixel));
    let second = include_str!("../../../tests/fixtures/frozen/config-v2.toml");
    assert_eq!(first.read("config.toml"), second);
    let settings = Home::with([("config.toml", second.into())]).store().settings();
    assert_eq!((settings.graphics, settings.theme), (Graphics::Sixel, ThemeName::HighContrast));
}

#[test]
fn a_mistake_in_the_settings_is_shown_with_its_line() {
    let home = Home::with([("config.toml", "bell = true\r\ntheme = \"pink\"\r\n".into())]);
    let mut store = home.store();
    assert_eq!(store.settings(), Settings::default());
    assert!(store.take_notices()[0].starts_with("config.toml, line 2: unknown variant `pink`"));
}

#[test]
fn a_file_is_replaced_only_when_the_new_one_is_whole() {
    let home = Home::with([("sheet.txt", "old".into())]);
    let path = home.0.path().join("sheet.txt");
    files::NewFile::create(&path).unwrap().write_all(&[b'x'; 100_000]).unwrap();
    assert_eq!(
        (home.read("sheet.txt"), fs::read_dir(home.0.path()).unwrap().count()),
        ("old".into(), 2)
    );
    files::write(&path, b"new").unwrap();
    assert_eq!(home.read("sheet.txt"), "new");
}

#[cfg(feature = "pdf")]
#[test]
fn a_saved_pdf_replaces_no_other_and_has_the_answers_only_once_the_game_is_over() {
    let home = Home::with([]);
    let save = |run: Run| {
        let path = sheets::save_pdf(&run.game, home.0.path()).unwrap();
        let pdf = lopdf::Document::load(&path).unwrap();
        (
            files::brief(&path),
            pdf.get_pages().len(),
            pdf.extract_text(&[1]).unwrap().contains("TRICK"),
        )
    };
    assert_eq!(save(run(1, &["or"])), ("wordsearch-halloween.pdf".into(), 1, false));
    assert_eq!(save(won(1)), ("wordsearch-halloween-2.pdf".into(), 2, true));
}
