//! The game's own files, as a failing disk or a person with an editor might leave them.

use std::fs;
use std::path::Path;

use jiff::civil::date;

use super::dice::{Dice, NUMBERS};
use crate::game::{Run, RunId};
use crate::store::sheets::DraftFile;
use crate::store::{Setting, Store};

macro_rules! frozen {
    ($name:literal) => {
        include_str!(concat!("../../tests/fixtures/frozen/", $name))
    };
}
pub(super) use frozen;

/// Where a save stands in for the name that its id gives it.
const SAVE: &str = "save";

const FILES: [(&str, &str); 12] = [
    (SAVE, frozen!("save-v1.json")),
    ("records.json", frozen!("records-v1.json")),
    ("records.json", frozen!("records-v2.json")),
    ("records.json", frozen!("records-v3.json")),
    ("menu.json", frozen!("menu-v1.json")),
    ("menu.json", frozen!("menu-v2.json")),
    ("menu.json", frozen!("menu-v3.json")),
    ("dealt.json", frozen!("dealt-v1.json")),
    ("worksheet.json", frozen!("worksheet-v1.json")),
    ("config.toml", frozen!("config-v1.toml")),
    ("categories.toml", frozen!("categories-v1.toml")),
    ("categories.toml", frozen!("categories-v2.toml")),
];

/// The bytes are opened as each file, and then choose and alter a frozen one. Returns whether
/// that one was opened without a notice.
pub fn stored(bytes: &[u8]) -> bool {
    open(&FILES.map(|(name, _)| (name, bytes)));

    let dice = &mut Dice(bytes);
    let saves = frozen!("saves-v2.jsonl").lines().chain(frozen!("saves-v3.jsonl").lines());
    let saves = saves.map(|save| (SAVE, save));
    let (name, sound) = dice.pick(&saves.chain(FILES).collect::<Vec<_>>());
    let mut altered = with_other_numbers(sound, dice).into_bytes();
    if dice.below(4) == 1 {
        altered = dice.damage(&altered);
    }
    // A finished game is what makes the records add up their numbers.
    open(&[(SAVE, frozen!("save-v1.json").as_bytes()), (name, &altered)])
}

fn with_other_numbers(text: &str, dice: &mut Dice) -> String {
    let mut text = text.to_owned();
    for _ in 0..=dice.below(3) {
        let follows_mark = |&at: &usize| text[..at].ends_with([':', '[', ',', ' ']);
        let digits = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
        let start = dice.pick(&digits.filter(follows_mark).collect::<Vec<_>>());
        let length = text[start..].bytes().take_while(u8::is_ascii_digit).count();
        text.replace_range(start..start + length, dice.pick(&NUMBERS));
    }
    text
}

/// Puts the files in a new home, and does with them what a sitting at the game would.
fn open(files: &[(&str, &[u8])]) -> bool {
    let home = tempfile::tempdir().expect("a temporary folder");
    fs::create_dir(home.path().join("saves")).expect("a temporary folder");
    for &(name, bytes) in files {
        let name = if name == SAVE { save_name(bytes) } else { name.to_owned() };
        fs::write(home.path().join(name), bytes).expect("a temporary file");
    }
    let (mut store, today) = (Store::in_folder(home.path()), date(2026, 3, 14));

    store.settings();
    let (choices, catalog) = (store.choices(), store.catalog(None));
    if let Ok(plan) = choices.plan(&catalog.categories()[0]) {
        store.freshen(plan);
    }
    DraftFile::default().open(&mut store).command(Path::new("a.pdf"));
    let runs: Vec<Run> = store.saved_runs().collect();
    let records = store.records();
    let _ = (records.summary(today), records.trend());
    let is_quiet = store.take_notices().is_empty();

    store.set(&Setting::Binding { action: "hint", key: Some("h".into()) });
    for mut run in runs {
        run.game.hint(None);
        run.game.give_up();
        let _ = (run.heading(), run.race(), run.challenge_code());
        store.finish(&run, today);
    }
    is_quiet
}

fn save_name(save: &[u8]) -> String {
    let json: serde_json::Value = serde_json::from_slice(save).unwrap_or_default();
    format!("saves/{}.json", RunId(json["id"].as_u64().unwrap_or(0)))
}
