//! `wordsearch journey`.

use clap::Args;

use super::context::{Context, LookArgs};
use super::report::Failure;
use super::screen;
use crate::game::Plan;
use crate::game::journey::{self, JourneyProgress};
use crate::tui::Start;

/// Play through worlds that each teach a twist and end in a boss; stars open the next
#[derive(Args)]
#[command(after_help = "Examples:\n  wordsearch journey\n  wordsearch journey --level 1")]
pub struct JourneyArgs {
    /// Go straight to a level that is open
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    #[command(flatten)]
    look: LookArgs,
}

impl JourneyArgs {
    pub fn run(&self, mut context: Context) -> Result<(), Failure> {
        let start = match self.level {
            Some(number) => Start::Plan(plan(number, &context.store.records().journey)?),
            None => Start::Journey,
        };
        screen::full_screen(context, Some(&self.look), start, Vec::new())
    }
}

fn plan(number: usize, progress: &JourneyProgress) -> Result<Plan, Failure> {
    let no_such_level = || {
        let last = journey::levels().count();
        Failure::BadInput(format!("there is no level {number}; they run from 1 to {last}"))
    };
    let level =
        journey::levels().find(|level| level.number() == number).ok_or_else(no_such_level)?;
    if progress.is_open(level) {
        return level.plan().ok_or_else(no_such_level);
    }
    let cause = match level.world() {
        Some(world) if !progress.is_world_open(world) => {
            let (needed, won) = (world.stars_to_open, progress.stars());
            format!("{} takes {needed} stars, and you have {won}", world.name)
        }
        _ => format!("play level {} first", number - 1),
    };
    Err(Failure::Impossible(format!("level {number} is not open yet: {cause}")))
}
