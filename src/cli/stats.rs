//! `wordsearch stats`.

use std::io::{self, Write};
use std::time::Duration;

use clap::Args;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::context::Context;
use super::report::{self, Failure};
use super::values::TextOrJson;
use crate::game::daily::DailyResult;
use crate::game::kinds::{HUNT, TRAILS};
use crate::game::records::{Best, Contest, RecentGame, Records, Streak};
use crate::game::rush::RushResult;
use crate::game::{Minutes, journey, stars_drawn};
use crate::puzzle::Layout;
use crate::words::{Catalog, text};

const SCORES_CHARTED: usize = 40;

/// Show your records
#[derive(Args)]
#[command(after_help = "Examples:\n  wordsearch stats\n  wordsearch stats --format json")]
pub struct StatsArgs {
    /// The format
    #[arg(short, long, default_value = "text")]
    format: TextOrJson,
}

impl StatsArgs {
    pub fn run(&self, context: &mut Context) -> Result<(), Failure> {
        let (records, today) = (context.store.records(), jiff::ZonedDateTime::now().date());
        let catalog = context.catalog();
        report::to_stdout(|out| match self.format {
            TextOrJson::Text => write_text(&records, today, out),
            TextOrJson::Json => writeln!(out, "{}", to_json(&records, &catalog, today)),
        })
    }
}

fn write_text(records: &Records, today: Date, out: &mut dyn Write) -> io::Result<()> {
    if records.is_empty() {
        return writeln!(out, "No games yet. `wordsearch` starts one.");
    }
    for (label, value) in records.summary(today) {
        writeln!(out, "{label:14} {value}")?;
    }
    let games = records.comparable_games();
    if let Some(latest) = games.rchunks(SCORES_CHARTED).next() {
        writeln!(out, "{:14} {}", "Recent scores", chart(latest))?;
    }
    write_bests(&records.bests, out)?;
    write_rushes("Rush", &records.rush.best, out)?;
    write_rushes("Earlier", &records.rush.earlier, out)
}

fn chart(games: &[&RecentGame]) -> String {
    let scores = games.iter().map(|game| i64::from(game.score.max(0)));
    let highest = scores.clone().max().unwrap_or(0).max(1);
    scores
        .map(|score| ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(7 * score / highest) as usize])
        .collect()
}

fn write_bests(bests: &[Best], out: &mut dyn Write) -> io::Result<()> {
    if bests.is_empty() {
        return Ok(());
    }
    let has_earlier = bests.iter().any(|best| best.earlier_score.is_some());
    let mut row = |[category, level, mode, time, score, wins, stars, earlier]: [&str; 8]| {
        let (category, earlier) = (text::pad(category, 22), if has_earlier { earlier } else { "" });
        let row = format!(
            "{category} {level:10} {mode:8} {time:>9} {score:>10} {wins:>5} {stars:5} {earlier:>13}"
        );
        writeln!(out, "{}", row.trim_end())
    };
    row([""; 8])?;
    row([
        "Category",
        "Difficulty",
        "Mode",
        "Best time",
        "Best score",
        "Wins",
        "Stars",
        "Earlier best",
    ])?;
    let figure = |score: Option<i32>| score.map_or("-".to_owned(), |score| score.to_string());
    for Best { contest, time, score, earlier_score, stars, wins } in bests {
        row([
            &text::clean(&contest.category),
            contest.difficulty.name(),
            contest.kind.name,
            &Minutes(*time).to_string(),
            &figure(*score),
            &wins.to_string(),
            &if score.is_some() { stars_drawn(*stars) } else { "-".into() },
            &figure(*earlier_score),
        ])?;
    }
    Ok(())
}

fn write_rushes(title: &str, rushes: &[RushResult], out: &mut dyn Write) -> io::Result<()> {
    if !rushes.is_empty() {
        writeln!(out, "\n{:10} {:>7} {:>6} {:>6} {:>6}", title, "Score", "Words", "Grids", "Time")?;
    }
    for RushResult { date, score, words, grids, seconds } in rushes {
        let time = Minutes(Duration::from_secs(*seconds));
        writeln!(out, "{date} {score:>7} {words:>6} {grids:>6} {time:>6}")?;
    }
    Ok(())
}

/// Spelled out here, so that the stored format can change without breaking anyone's script.
fn to_json(records: &Records, catalog: &Catalog, today: Date) -> Value {
    let streak = |Streak { current, longest }| json!({"current": current, "longest": longest});
    let bests = |layout| -> Value {
        let bests = records.bests.iter().filter(|best| best.contest.kind.layout == layout);
        bests.map(best_json).collect()
    };
    let levels = records.journey.0.iter().filter_map(|(id, best)| {
        let journey::LevelBest { stars, time, score } = best.as_ref()?;
        Some(json!({"id": id, "stars": stars, "seconds": time.as_secs_f64(), "score": score}))
    });
    let collected = catalog.categories().iter().filter_map(|category| {
        let words = records.collection(category);
        if words.found == 0 {
            return None;
        }
        Some(json!({"category": category.id, "found": words.found, "of": words.of}))
    });
    json!({
        "version": 1,
        "played": records.played,
        "won": records.won,
        "win_streak": streak(records.wins_in_a_row),
        "daily_streak": streak(records.daily_streak(today)),
        "stars": records.stars,
        "extras": records.extras,
        "bests": bests(Layout::Straight),
        "trails_bests": bests(Layout::Trails),
        "cascade_bests": bests(Layout::Cascade),
        "recent": records.recent.iter().map(recent_json).collect::<Value>(),
        "dailies": records.daily.iter().map(daily_json).collect::<Value>(),
        "journey": {"stars": records.journey.stars(), "levels": levels.collect::<Value>()},
        "rush": {
            "played": records.rush.played,
            "grids_cleared": records.rush.grids_cleared,
            "bests": records.rush.shown().iter().map(rush_json).collect::<Value>(),
            "earlier_bests": records.rush.earlier.iter().map(rush_json).collect::<Value>(),
        },
        "collected": collected.collect::<Value>(),
    })
}

fn best_json(best: &Best) -> Value {
    let Contest { category, difficulty, kind } = &best.contest;
    json!({
        "category": category,
        "difficulty": difficulty,
        "mode": if *kind == &TRAILS { &HUNT } else { kind },
        "seconds": best.time.as_secs_f64(),
        "score": best.shown_score(),
        "earlier_score": best.earlier_score,
        "stars": best.stars,
        "wins": best.wins,
    })
}

fn recent_json(game: &RecentGame) -> Value {
    json!({
        "date": game.date,
        "title": game.title,
        "kind": game.occasion,
        "won": game.won,
        "seconds": game.seconds,
        "score": game.score,
        "stars": game.stars,
    })
}

fn daily_json((date, result): (&Date, &DailyResult)) -> Value {
    json!({
        "date": date,
        "won": result.won,
        "stars": result.stars,
        "late": result.is_late,
        "seconds": result.seconds,
        "score": result.score,
    })
}

fn rush_json(RushResult { date, score, words, grids, seconds }: &RushResult) -> Value {
    json!({"date": date, "score": score, "words": words, "grids": grids, "seconds": seconds})
}
