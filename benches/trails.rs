//! Trails boards: the spread of their times over every category, on one thread.
//!
//! `cargo bench --bench trails -- [SEEDS [LEVEL]]` makes 20 boards of each category, or one for each
//! of SEEDS, and fails if any cannot be made. Percentiles are the point, which a mean would hide.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::process::ExitCode;
use std::time::{Duration, Instant};

use wordsearch::{Difficulty, Generator, Options};

const LEVELS: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let seeds = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(20);
    let level = LEVELS.into_iter().find(|level| arguments.contains(&level.to_string()));
    let options = Options::default().difficulty(level.unwrap_or_default()).trails(true);

    let (mut all, mut by_category, mut failures) = (Vec::new(), Vec::new(), 0);
    for id in categories() {
        let generator = Generator::for_category(&id, &options).unwrap();
        let mut times = Vec::new();
        for seed in 0..seeds {
            let start = Instant::now();
            if let Err(error) = generator.generate(seed) {
                println!("{id}, seed {seed}: {error}");
                failures += 1;
            }
            times.push(start.elapsed());
        }
        all.extend(&times);
        by_category.push((spread(times), id));
    }
    by_category.sort();
    println!("{} boards, {failures} failures", all.len());
    println!("{:16} {:>10} {:>10} {:>10}", "", "median", "99%", "slowest");
    let slowest = by_category.into_iter().rev().take(3);
    for ([median, most, last], name) in [(spread(all), "all".to_owned())].into_iter().chain(slowest)
    {
        println!("{name:16} {median:>10.2?} {most:>10.2?} {last:>10.2?}");
    }
    if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The median, the 99th percentile and the maximum.
fn spread(mut times: Vec<Duration>) -> [Duration; 3] {
    times.sort();
    [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100])
}

fn categories() -> Vec<String> {
    let file: toml::Table = include_str!("../categories.toml").parse().unwrap();
    let categories = file["category"].as_array().unwrap().iter();
    categories.map(|category| category["id"].as_str().unwrap().to_owned()).collect()
}
