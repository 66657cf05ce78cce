//! A choice of twists, and which of them go together.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{TWISTS, Twist};
use crate::game::assets::Perk;
use crate::game::{Kind, Rules, TimeLimit};

/// It is stored as a list of names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Twists(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("{twist} cannot go with {other}: {cause}")]
    With { twist: &'static str, other: &'static str, cause: &'static str },
    #[error("{0} needs a clock")]
    NoClock(&'static str),
}

fn bit(twist: &Twist) -> u8 {
    TWISTS.iter().position(|other| other.name == twist.name).map_or(0, |index| 1 << index)
}

impl Twists {
    /// `None` if a name is unknown.
    pub fn named(names: &[impl AsRef<str>]) -> Option<Self> {
        names.iter().map(|name| Twist::named(name.as_ref())).collect()
    }

    pub fn iter(self) -> impl Iterator<Item = &'static Twist> {
        TWISTS.into_iter().filter(move |twist| self.has(twist))
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.iter().map(|twist| twist.name)
    }

    pub fn has(self, twist: &Twist) -> bool {
        self.0 & bit(twist) != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub fn toggled(self, twist: &Twist) -> Self {
        Self(self.0 ^ bit(twist))
    }

    /// The first two of them that cannot go together.
    pub fn check_pairs(self) -> Result<(), Clash> {
        self.names().try_for_each(|name| self.check_against(name))
    }

    /// The first reason why they cannot all be in one game.
    pub fn check(self, kind: &Kind, limit: TimeLimit) -> Result<(), Clash> {
        self.check_pairs()?;
        self.check_against(kind.name)?;
        let idle = self.iter().find(|twist| twist.needs_a_clock && limit == TimeLimit::Off);
        idle.map_or(Ok(()), |twist| Err(Clash::NoClock(twist.name)))
    }

    fn check_against(self, name: &str) -> Result<(), Clash> {
        let clash = self.iter().find_map(|twist| {
            let &(other, cause) = twist.refuses.iter().find(|(other, _)| *other == name)?;
            Some(Clash::With { twist: twist.name, other, cause })
        });
        clash.map_or(Ok(()), Err)
    }

    /// As many as can be in one game, the earlier first.
    #[must_use]
    pub fn that_suit(self, kind: &Kind, limit: TimeLimit) -> Self {
        self.iter().fold(Self::default(), |kept, twist| {
            Some(kept.toggled(twist)).filter(|it| it.check(kind, limit).is_ok()).unwrap_or(kept)
        })
    }

    /// How long the search takes with them, where 100 is without.
    pub fn clock_percent(self) -> u32 {
        self.iter().fold(100, |percent, twist| percent * twist.clock_percent / 100)
    }

    /// A usual clock, made longer for those that slow the search. It is in quarters of a minute.
    pub fn lengthen(self, limit: TimeLimit) -> TimeLimit {
        let Some(clock) = limit.duration().filter(|_| !self.is_empty()) else { return limit };
        let seconds = clock.as_secs() * u64::from(self.clock_percent()) / 100;
        Duration::from_secs(seconds.next_multiple_of(15)).into()
    }
}

impl<'a> FromIterator<&'a Twist> for Twists {
    fn from_iter<T: IntoIterator<Item = &'a Twist>>(twists: T) -> Self {
        Self(twists.into_iter().fold(0, |bits, twist| bits | bit(twist)))
    }
}

impl Serialize for Twists {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}

impl<'de> Deserialize<'de> for Twists {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let names = Vec::<String>::deserialize(deserializer)?;
        Self::named(&names).ok_or_else(|| D::Error::unknown_variant(&names.join(", "), &[]))
    }
}

impl Rules {
    pub fn twists(&self) -> Twists {
        TWISTS.into_iter().filter(|twist| (twist.is_on)(self)).collect()
    }

    /// A line for each of its twists and perks.
    pub fn explanations(&self) -> Vec<String> {
        let perks = self.stakes.perks.iter().map(Perk::explanation);
        self.twists().iter().map(Twist::explanation).chain(perks).collect()
    }

    #[must_use]
    pub fn twisted(mut self, twists: Twists) -> Self {
        twists.iter().for_each(|twist| (twist.turn_on)(&mut self));
        self
    }
}
