//! What the records keep of rushes.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Rush, draft};
use crate::game::Run;
use crate::game::records::{Feats, ToBeat};
use crate::game::rules::is_off;
use crate::words::text;

const BESTS_KEPT: usize = 10;

/// In each list, the highest score is first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RushBests {
    pub played: u64,
    /// From before there were perks. Later scores are not measured against them.
    #[serde(rename = "best")]
    pub earlier: Vec<RushResult>,
    #[serde(rename = "best_with_perks", default, skip_serializing_if = "is_off")]
    pub best: Vec<RushResult>,
    #[serde(default, skip_serializing_if = "is_off")]
    pub grids_cleared: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RushResult {
    pub date: Date,
    pub score: i32,
    pub words: usize,
    /// How many were cleared.
    pub grids: usize,
    pub seconds: u64,
}

impl RushBests {
    /// The best scores, which are the earlier ones until there is another.
    pub fn shown(&self) -> &[RushResult] {
        if self.best.is_empty() { &self.earlier } else { &self.best }
    }

    pub(super) fn add(&mut self, rush: &Rush, run: &Run, today: Date) -> Feats {
        let (score, grids, before) = (run.score(), run.grids_cleared(), self.grids_cleared);
        self.played = self.played.saturating_add(1);
        self.grids_cleared = before.saturating_add(grids as u32);
        let opened = draft::open_at(self.grids_cleared).filter(|perk| perk.opens_at > before);
        let opened = text::some_of(opened.map(|perk| &perk.name));
        let unlocked = (!opened.is_empty()).then(|| format!("New perks to find: {opened}"));
        if rush.seed.is_some() {
            return Feats { unlocked, ..Feats::default() };
        }
        let is_earlier = rush.experience.is_none() && rush.drafted_after == 0;
        let list = if is_earlier { &mut self.earlier } else { &mut self.best };
        let to_beat = list.first().map(|best| best.score);
        if score > 0 {
            let (words, seconds) = (run.words_found(), run.time_taken().as_secs());
            list.push(RushResult { date: today, score, words, grids, seconds });
            list.sort_by_key(|result| Reverse(result.score));
            list.truncate(BESTS_KEPT);
        }
        Feats {
            best_score: score > to_beat.unwrap_or(0),
            to_beat: to_beat.map(|score| ToBeat { time: None, score: Some(score) }),
            unlocked,
            ..Feats::default()
        }
    }
}
