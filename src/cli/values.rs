//! The values of flags, with their help. Only `cli` knows clap, so the core's types get theirs here.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::formats::Solution;
use crate::store::{Graphics, KeyPreset, ThemeName, name_of};
use crate::words::Accents;

/// For people, or for programs.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

/// Takes a type, all its values, and a function that describes one.
macro_rules! value_enum {
    ($type:ty, $all:expr, $describe:expr) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &$all
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some($describe(*self))
            }
        }
    };
}

fn value(name: &'static str, help: &'static str) -> PossibleValue {
    PossibleValue::new(name).help(help)
}

value_enum!(ThemeName, Self::ALL, |theme| PossibleValue::new(name_of(&theme)));
value_enum!(Graphics, Self::ALL, |graphics| match graphics {
    Self::Auto => value("auto", "Pixels where the terminal says that it can show them"),
    Self::Off => value("off", "Always characters"),
    Self::Kitty => value("kitty", "Pixels, by the kitty graphics protocol"),
    Self::Sixel => value("sixel", "Pixels, as sixel"),
});
value_enum!(KeyPreset, Self::ALL, |keys| PossibleValue::new(name_of(&keys)));
value_enum!(Solution, [Self::None, Self::Outline, Self::Letters], |solution| match solution {
    Self::None => value("none", "No answer key"),
    Self::Outline => value("outline", "The whole grid, with the words marked"),
    Self::Letters => value("letters", "Only the letters of the words"),
});
value_enum!(Accents, [Self::Keep, Self::Strip, Self::Spell], |accents| match accents {
    Self::Keep => value("keep", "A letter keeps its accent"),
    Self::Strip =>
        value("strip", "A letter loses its accent, unless --language makes it a letter of its own"),
    Self::Spell => value("spell", "As the language is written without accents: MUETZE for Mütze"),
});
