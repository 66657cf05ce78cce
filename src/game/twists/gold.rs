//! Gold: a few letters are gold, each in a word. They fade one by one, and others take their place.
//! A word through gold pays more.

use super::Twist;
use crate::game::rules::Gold;
use crate::game::{Bonus, Game, Gift};
use crate::generator::Difficulty;
use crate::puzzle::Position;

pub static GOLD: Twist = Twist {
    name: "gold",
    rule: "a word through a gold letter pays triple. They fade one by one.",
    clock_percent: 100,
    needs_a_clock: false,
    refuses: &[],
    turn_on: |rules| {
        let (letters, seconds_apart) = match rules.level {
            Difficulty::Easy => (3, 15),
            Difficulty::Normal => (3, 18),
            Difficulty::Hard | Difficulty::Expert => (4, 22),
        };
        rules.gold = Gold { letters, seconds_apart, percent: 300, for_a_star: 2 };
    },
    is_on: |rules| rules.gold.letters > 0,
};

impl Game {
    /// The gold cells, each with the seconds that it has left. The next to fade comes first.
    pub fn gold(&self) -> Vec<(Position, u64)> {
        let Gold { letters, seconds_apart, .. } = self.rules.gold;
        if letters == 0 || !self.is_twisting() {
            return Vec::new();
        }
        let mut words: Vec<_> = (0..self.listed()).collect();
        words.sort_by_key(|&word| self.lots[word]);
        let now = self.countdown.elapsed().as_secs();
        let lifetime = u64::from(letters) * u64::from(seconds_apart);
        let gilded = words.into_iter().zip(1..).filter_map(|(word, nth)| {
            let cells = self.board.cells_of(word);
            let &at = cells.get((self.lots[word] as usize).checked_rem(cells.len())?)?;
            let left = (nth * u64::from(seconds_apart)).saturating_sub(now);
            ((1..=lifetime).contains(&left) && !self.is_found(word)).then_some((at, left))
        });
        gilded.collect()
    }

    pub(in crate::game) fn gold_taken(&self) -> usize {
        let bonuses = self.turns.iter().flat_map(|turn| &turn.bonuses);
        bonuses.filter(|bonus| bonus.name.eq_ignore_ascii_case(GOLD.name)).count()
    }

    pub(in crate::game) fn gold_bonus(&self, cells: &[Position]) -> Option<Bonus> {
        let gifts = || vec![Gift::Percent(self.rules.gold.percent)];
        let is_gilded = self.gold().iter().any(|(at, _)| cells.contains(at));
        is_gilded.then(|| Bonus { name: GOLD.title(), gifts: gifts() })
    }
}
