//! Perks, which in Rush pay for some sorts of word.

use std::time::Duration;

use super::assets::{Gift, Perk, Suit, When};
use super::{Bonus, Game, Hint, Move, Turn, WordIndex};
use crate::puzzle::{Orientation, Position};

const LONG_LETTERS: usize = 8;
const SHORT_LETTERS: usize = 5;
const QUICK: Duration = Duration::from_secs(7);

/// A listed word or an extra, as it is about to be credited.
#[derive(Clone, Copy)]
pub(super) struct Credit<'a> {
    pub word: Option<WordIndex>,
    pub cells: &'a [Position],
    pub at: Duration,
    pub multiplier: u32,
}

impl Game {
    pub(super) fn perks_that_pay(&self, credit: Credit) -> impl Iterator<Item = &Perk> {
        self.rules.stakes.perks.iter().filter(move |perk| self.is_true(perk.when, credit))
    }

    pub(super) fn add_perk_bonuses(
        &mut self,
        turn: &mut Turn,
        word: Option<WordIndex>,
        cells: &[Position],
    ) {
        let credit = Credit { word, cells, at: turn.at, multiplier: turn.multiplier };
        let bonus = |perk: &Perk| Bonus { name: perk.name.clone(), gifts: self.gifts_of(perk) };
        let paid = self.perks_that_pay(credit).map(|perk| (bonus(perk), self.next_growth(perk)));
        for (bonus, growth) in paid.collect::<Vec<_>>() {
            self.grown.extend(growth.map(|points| (bonus.name.clone(), points)));
            turn.bonuses.push(bonus);
        }
    }

    /// The points that a growing perk would add next.
    fn next_growth(&self, perk: &Perk) -> Option<u16> {
        let so_far = self.grown.get(&perk.name).copied().unwrap_or(0);
        (perk.grows > 0).then(|| so_far.saturating_add(perk.grows))
    }

    fn gifts_of(&self, perk: &Perk) -> Vec<Gift> {
        perk.gives.iter().copied().chain(self.next_growth(perk).map(Gift::Points)).collect()
    }

    /// "diagonal ×3": what a perk is for, and what it would pay next.
    pub fn gist_of(&self, perk: &Perk) -> String {
        Bonus { name: perk.when.label().into(), gifts: self.gifts_of(perk) }.to_string()
    }

    /// Whether it has straight words that stay put, and no twist.
    pub fn is_plain(&self) -> bool {
        self.kind.can_be_shaped && self.rules.twists().is_empty()
    }

    /// Whether no word here runs in the way that a perk pays for.
    pub fn cannot_pay(&self, perk: &Perk) -> bool {
        match perk.when {
            When::Diagonal => self.kind.bends || self.kind.falls(),
            When::Upright | When::Backwards | When::Parallel => self.kind.bends,
            _ => false,
        }
    }

    fn is_true(&self, when: When, Credit { word, cells, at, multiplier }: Credit) -> bool {
        let Some(word) = word else { return when == When::Extra };
        let (way, size) = (self.way_of(cells), self.board.grid.size());
        let lies = |orientation| way.is_some_and(|way| way.axis().orientation() == orientation);
        let last_find = self.turns.iter().rfind(|turn| matches!(turn.made, Move::Find { .. }));
        let last = match (self.board.marks().last(), last_find.map(|turn| &turn.made)) {
            (Some((_, cells)), _) => cells,
            // One that has vanished counts where it was.
            (None, Some(Move::Find { cells, .. })) => cells,
            _ => &[][..],
        };
        let is_near = |a: &Position, b: &Position| a == b || a.step_to(*b).is_some();
        let is_on_the_edge = |at: &Position| {
            [0, size.height - 1].contains(&at.row) || [0, size.width - 1].contains(&at.col)
        };
        match when {
            When::Always => true,
            When::Extra => false,
            When::Diagonal => lies(Orientation::Diagonal),
            When::Upright => lies(Orientation::Vertical),
            When::Backwards => way.is_some_and(|way| !way.is_forward()),
            When::Parallel => way.zip(self.way_of(last)).is_some_and(|(a, b)| a.axis() == b.axis()),
            When::Long => cells.len() >= LONG_LETTERS,
            When::Short => cells.len() <= SHORT_LETTERS,
            When::Lit => self.hint_of(word) > Hint::Clue,
            When::First => last_find.is_none(),
            When::Last => self.found() + 1 == self.needed(),
            When::Quick => last_find.is_some_and(|turn| at <= turn.at + QUICK),
            When::FullChain => multiplier >= self.rules.highest_multiplier.into(),
            When::ByTheLast => cells.iter().any(|a| last.iter().any(|b| is_near(a, b))),
            When::Edge => cells.iter().any(is_on_the_edge),
            When::Inland => !cells.iter().any(is_on_the_edge),
            When::Twisted => !self.is_plain(),
            When::Boss => self.rules.stakes.is_boss,
        }
    }
}

impl When {
    fn label(self) -> &'static str {
        match self {
            Self::Always => "any",
            Self::Extra => "extra",
            Self::Diagonal => "diagonal",
            Self::Upright => "upright",
            Self::Backwards => "backwards",
            Self::Parallel => "parallel",
            Self::Long => "long",
            Self::Short => "short",
            Self::Lit => "lit",
            Self::First => "first",
            Self::Last => "last",
            Self::Quick => "quick",
            Self::FullChain => "at ×5",
            Self::ByTheLast => "touching",
            Self::Edge => "edge",
            Self::Inland => "off the edge",
            Self::Twisted => "twist",
            Self::Boss => "boss",
        }
    }
}

impl Suit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Light => "light",
            Self::Angles => "angles",
            Self::Nerve => "nerve",
            Self::Chain => "chain",
        }
    }
}

impl Perk {
    /// "Slant: Diagonal words pay triple."
    pub fn explanation(&self) -> String {
        format!("{}: {}", self.name, self.text)
    }
}
