//! Adding a finished run to the records.

use jiff::civil::Date;

use super::records::{EARLIER, Feats, RECENT_GAMES_KEPT, RecentGame, Records};
use super::{Game, Run};
use crate::words::loose_key;

impl Records {
    /// Counts a finished run, once. One whose answers were revealed sets no record.
    pub fn add(&mut self, run: &Run, today: Date) -> Feats {
        if run.occasion.only_for_practice(self).is_some() {
            return Feats::default();
        }
        run.occasion.note_finish(run, self, today);
        if run.game.is_revealed() || self.recent.iter().any(|recent| recent.id == run.id) {
            return Feats::default();
        }
        self.count(run, today);
        run.games().for_each(|game| self.collect(game));
        run.occasion.compete(run, self, today)
    }

    fn count(&mut self, run: &Run, today: Date) {
        let (series, won, stars) = (run.occasion.series(), run.is_fairly_won(), run.game.stars());
        if series.is_none() {
            self.played = self.played.saturating_add(1);
            self.won = self.won.saturating_add(won.into());
            self.wins_in_a_row.extend(won);
        }
        self.stars = self.stars.saturating_add(stars.into());
        self.extras = self.extras.saturating_add(run.games().flat_map(Game::extras).count() as u64);
        let title = series.map_or(run.game.puzzle().title(), |series| series.title);
        let is_earlier = series.is_none() && !run.game.rules().has_stars;
        self.recent.push_back(RecentGame {
            id: run.id,
            date: today,
            title: title.to_owned(),
            occasion: if is_earlier { EARLIER } else { run.occasion.name() }.into(),
            won,
            seconds: run.time_taken().as_secs(),
            score: run.score(),
            stars,
            words: run.words_found(),
        });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES_KEPT));
    }

    fn collect(&mut self, game: &Game) {
        let Some(origin) = game.origin() else { return };
        let found = game.finds().map(|word| game.keys[word].clone());
        let extras = game.extras().map(loose_key);
        for key in found.chain(extras.filter(|key| origin.unlisted.contains(key))) {
            self.collected.entry(origin.category.clone()).or_default().insert(key);
        }
    }
}
