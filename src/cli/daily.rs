//! `wordsearch daily`.

use clap::Args;
use jiff::civil::Date;

use super::context::{Context, LookArgs};
use super::report::Failure;
use super::screen;
use crate::game::daily;
use crate::tui::Start;

/// Play today's riddle, the same for everyone; each weekday has its own kind
#[derive(Args)]
#[command(after_help = "Examples:\n  wordsearch daily\n  wordsearch daily --date 2025-12-25")]
pub struct DailyArgs {
    /// Play an earlier day's, which does not count towards a streak
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
    #[command(flatten)]
    look: LookArgs,
}

impl DailyArgs {
    pub fn run(&self, context: Context) -> Result<(), Failure> {
        let today = jiff::ZonedDateTime::now().date();
        let date = self.date.unwrap_or(today);
        if date > today {
            return Err(Failure::BadInput(format!("{date} has not come yet; today is {today}")));
        }
        let Some(puzzle) = daily::Daily::on(date) else {
            let first = daily::FIRST;
            return Err(Failure::BadInput(format!(
                "{date} has no daily; the first was on {first}"
            )));
        };
        screen::full_screen(context, Some(&self.look), Start::Plan(puzzle.plan(today)), Vec::new())
    }
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text).or(Err("expected a real date, written as 2025-12-25"))
}
