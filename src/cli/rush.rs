//! `wordsearch rush`.

use clap::Args;

use super::context::{Context, LookArgs};
use super::report::Failure;
use super::screen;
use crate::game::Plan;
use crate::tui::Start;

/// Play grid after grid against one clock, and take a perk after each
#[derive(Args)]
#[command(after_help = "Examples:\n  wordsearch rush\n  wordsearch rush --seed 7")]
pub struct RushArgs {
    /// The same grids and offers every time, from all of the perks; it sets no best
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    look: LookArgs,
}

impl RushArgs {
    pub fn run(&self, mut context: Context) -> Result<(), Failure> {
        let plan = match self.seed {
            Some(seed) => Plan::seeded_rush(seed),
            None => Plan::rush(&context.store.records()),
        };
        screen::full_screen(context, Some(&self.look), Start::Plan(plan), Vec::new())
    }
}
