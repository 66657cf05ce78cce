//! `wordsearch stats`.

use std::io::{self, Write};

use clap::Args;
use jiff::civil::Date;
use serde_json::json;

use super::report::{self, Failure};
use super::{Context, TextOrJson};
use crate::game::Minutes;
use crate::game::records::{Best, RecentGame, Records};
use crate::words::text;

/// Show your records
#[derive(Args)]
#[command(after_help = "Examples:\n  wordsearch stats\n  wordsearch stats --format json")]
pub struct Stats {
    /// The format
    #[arg(short, long, default_value = "text")]
    format: TextOrJson,
}

impl Stats {
    pub fn run(&self, context: &mut Context) -> Result<(), Failure> {
        let (records, today) = (context.store.records(), jiff::ZonedDateTime::now().date());
        report::notes(&context.store.take_notices());
        report::to_stdout(|out| match self.format {
            TextOrJson::Text => write_text(&records, today, out),
            TextOrJson::Json => writeln!(out, "{}", to_json(&records, today)),
        })
    }
}

fn write_text(records: &Records, today: Date, out: &mut dyn Write) -> io::Result<()> {
    if records.played == 0 {
        return writeln!(out, "No games yet. `wordsearch` starts one.");
    }
    for (label, value) in records.summary(today) {
        writeln!(out, "{label:14} {value}")?;
    }
    let scores: Vec<u32> =
        records.recent.iter().rev().take(40).rev().map(|game| game.score).collect();
    let highest = scores.iter().copied().max().unwrap_or(0).max(1);
    let bar = |&score: &u32| {
        ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']
            [(7 * u64::from(score) / u64::from(highest)) as usize]
    };
    writeln!(out, "{:14} {}", "Recent scores", scores.iter().map(bar).collect::<String>())?;
    if !records.bests.is_empty() {
        writeln!(
            out,
            "\n{:22} {:10} {:8} {:>9} {:>10} {:>5}",
            "Category", "Difficulty", "Mode", "Best time", "Best score", "Wins"
        )?;
    }
    for best @ Best { category, difficulty, mode, score, wins, .. } in &records.bests {
        let (category, time) = (text::pad(&text::clean(category), 22), Minutes(best.time()));
        writeln!(out, "{category} {difficulty:10} {mode:8} {time:>9} {score:>10} {wins:>5}")?;
    }
    Ok(())
}

/// Spelled out here, so that the stored format can change without breaking anyone's script.
fn to_json(records: &Records, today: Date) -> serde_json::Value {
    let best = |best @ Best { category, difficulty, mode, score, wins, .. }: &Best| {
        let seconds = best.time().as_secs_f64();
        json!({"category": category, "difficulty": difficulty, "mode": mode, "seconds": seconds, "score": score, "wins": wins})
    };
    let recent = |RecentGame { date, title, won, seconds, score, .. }: &RecentGame| json!({"date": date, "title": title, "won": won, "seconds": seconds, "score": score});
    json!({
        "version": 1,
        "played": records.played,
        "won": records.won,
        "win_streak": records.wins_in_a_row,
        "daily_streak": records.daily_streak(today),
        "bests": records.bests.iter().map(best).collect::<Vec<_>>(),
        "recent": records.recent.iter().map(recent).collect::<Vec<_>>(),
    })
}
