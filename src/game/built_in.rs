//! The game's [`assets`](super::assets), read when they are first needed. The title screen needs
//! most of them, so `build.rs` has turned each into JSON, which is read in a fraction of the time.

use std::sync::LazyLock;

use super::assets::{Calendar, Journey, Phrases, RushFile};

macro_rules! built_in {
    ($name:literal) => {
        LazyLock::new(|| parse(include_str!(concat!(env!("OUT_DIR"), "/", $name, ".json"))))
    };
}

pub static CALENDAR: LazyLock<Calendar> = built_in!("daily");
pub static PHRASES: LazyLock<Phrases> = built_in!("phrases");
pub static JOURNEY: LazyLock<Journey> = built_in!("journey");
pub static RUSH: LazyLock<RushFile> = built_in!("rush");

#[expect(clippy::expect_used, reason = "a mistake in an asset fails the build")]
fn parse<T: serde::de::DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("a checked asset")
}
