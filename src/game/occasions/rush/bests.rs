//! Entering a finished rush for the bests, and for the perks that it unlocks.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::{Rush, RushBests, RushResult, draft};
use crate::game::Run;
use crate::game::records::{Feats, ToBeat};
use crate::words::text;

const BESTS_KEPT: usize = 10;

impl RushBests {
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
