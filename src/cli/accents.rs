//! The values of `--accents`. The build script compiles [`Accents`] too, and has no clap.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::words::Accents;

impl ValueEnum for Accents {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Keep, Self::Strip]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Keep => PossibleValue::new("keep").help("A letter keeps its accent"),
            Self::Strip => PossibleValue::new("strip")
                .help("A letter loses its accent, unless --language makes it a letter of its own"),
        })
    }
}
