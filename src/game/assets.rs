//! What `daily.toml`, `phrases.toml`, `journey.toml` and `rush.toml` in `assets/` hold. Each file
//! explains its own fields. `build.rs` compiles this file too, so it must import nothing else of ours.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    pub special: Vec<Topic>,
    pub ordinary: Vec<Topic>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    /// Each is `12-25`, or `2027-03-28` for a feast that moves.
    #[serde(default)]
    pub on: Vec<String>,
    pub category: String,
    pub riddle: String,
    pub answers: Vec<String>,
    pub message: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RushFile {
    pub grids: Vec<RushGrid>,
    pub perks: Vec<Perk>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RushGrid {
    pub size: usize,
    pub words: u16,
    pub spare: u16,
    pub rules: String,
    pub seconds: u16,
    pub boss: Option<String>,
}

/// Saves hold it as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    pub name: String,
    pub suit: Suit,
    pub text: String,
    pub when: When,
    #[serde(default)]
    pub gives: Vec<Gift>,
    #[serde(default)]
    pub grows: u16,
    #[serde(default)]
    pub opens_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Suit {
    Ground,
    Light,
    Angles,
    Nerve,
    Chain,
}

/// What a perk pays for. Each is a listed word, but for `Extra`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    Always,
    Extra,
    Diagonal,
    Upright,
    Backwards,
    /// To the last word found.
    Parallel,
    Long,
    Short,
    /// Its start has been marked, by a perk or a hint.
    Lit,
    /// Of its grid.
    First,
    Last,
    Quick,
    FullChain,
    /// It crosses or touches the last word found.
    ByTheLast,
    Edge,
    Inland,
    Twisted,
    Boss,
}

/// One thing that a twist or a perk can pay. Saves hold it as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    /// They are added before the chain multiplies them.
    Points(u16),
    /// The points become so many hundredths of what they were.
    Percent(u16),
    Seconds(i16),
    /// The chain grows by so many finds.
    Links(u8),
    /// The chain waits so many seconds longer.
    Wait(u8),
    /// The first letters of so many other words are marked.
    Light(u8),
}

/// By language.
pub type Phrases = HashMap<String, Vec<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journey {
    #[serde(rename = "world")]
    pub worlds: Vec<JourneyWorld>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JourneyWorld {
    pub name: String,
    pub stars_to_open: u32,
    pub teaches: String,
    pub hue: usize,
    pub scenery: String,
    pub road: Vec<String>,
    pub levels: Vec<Level>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub id: String,
    pub title: String,
    pub brings: String,
    pub category: String,
    #[serde(rename = "rules")]
    pub difficulty: String,
    pub kind: Option<String>,
    #[serde(default)]
    pub twists: Vec<String>,
    pub size: Option<usize>,
    pub words: Option<usize>,
    pub seconds: Option<u32>,
    pub directions: Option<Vec<String>>,
    pub shape: Option<String>,
    pub message: Option<String>,
    #[serde(default)]
    pub secret: bool,
}
