//! Trails and Cascade boards: the spread of their times over every category, on one thread.
//!
//! `cargo bench --bench boards -- [trails|cascade] [SEEDS] [LEVEL]` makes 20 boards of each category,
//! or one for each of SEEDS, and fails if any cannot be made. Percentiles are the point, which a mean
//! would hide. `-- spellings [SEEDS]` does the same for Trails boards of a teacher's own lists.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::process::ExitCode;
use std::time::{Duration, Instant};

use wordsearch::{Difficulty, Entry, Generator, Options, Word};

const LEVELS: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let seeds = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(20);
    let level = LEVELS.into_iter().find(|level| arguments.contains(&level.to_string()));
    let options = Options::default().difficulty(level.unwrap_or_default());
    let mut kinds =
        vec![("trails", options.clone().trails(true)), ("cascade", options.cascade(true))];
    let is_named = |name: &str| arguments.iter().any(|argument| argument == name);
    if is_named("spellings") {
        measure("spellings", spellings(), seeds);
        return ExitCode::SUCCESS;
    }
    if kinds.iter().any(|(name, _)| is_named(name)) {
        kinds.retain(|(name, _)| is_named(name));
    }
    let failures: usize = kinds.iter().map(|(name, it)| measure(name, categories(it), seeds)).sum();
    if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns the number of failures.
fn measure(kind: &str, generators: Vec<(String, Generator)>, seeds: u64) -> usize {
    let (mut stacked, mut readable) = (0, 0);
    let (mut all, mut by_category, mut failures) = (Vec::new(), Vec::new(), 0);
    for (id, generator) in generators {
        let mut times = Vec::new();
        for seed in 0..seeds {
            let start = Instant::now();
            let board = generator.generate(seed);
            times.push(start.elapsed());
            match board {
                Ok(board) if board.is_cascade() => {
                    stacked += board.words().len();
                    readable += board.words().iter().filter(|word| is_whole(word)).count();
                }
                Ok(_) => {}
                Err(error) => {
                    println!("{id}, seed {seed}: {error}");
                    failures += 1;
                }
            }
        }
        all.extend(&times);
        by_category.push((spread(times), id));
    }
    by_category.sort();
    println!("{kind}: {} boards, {failures} failures", all.len());
    if let Some(percent) = (100 * readable).checked_div(stacked) {
        println!("{percent}% of the words can be read at first");
    }
    println!("{:16} {:>10} {:>10} {:>10}", "", "median", "99%", "slowest");
    let slowest = by_category.into_iter().rev().take(3);
    for ([median, most, last], name) in [(spread(all), "all".to_owned())].into_iter().chain(slowest)
    {
        println!("{name:16} {median:>10.2?} {most:>10.2?} {last:>10.2?}");
    }
    failures
}

fn is_whole(word: &Word) -> bool {
    word.tiles().array_windows().all(|[a, b]| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1)
}

/// The median, the 99th percentile and the maximum.
fn spread(mut times: Vec<Duration>) -> [Duration; 3] {
    times.sort();
    [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100])
}

fn categories(options: &Options) -> Vec<(String, Generator)> {
    let file: toml::Table = include_str!("../categories.toml").parse().unwrap();
    let categories = file["category"].as_array().unwrap().iter();
    let ids = categories.map(|category| category["id"].as_str().unwrap());
    ids.map(|id| (id.to_owned(), Generator::for_category(id, options).unwrap())).collect()
}

/// The first 10, 11, 12 and 13 words of each line, in no stated language.
fn spellings() -> Vec<(String, Generator)> {
    let lines = include_str!("../tests/fixtures/spellings.txt").lines();
    let mut generators = Vec::new();
    for (name, words) in lines.filter_map(|line| line.split_once(": ")) {
        let words: Vec<Entry> = words.split(' ').map(|word| Entry::new(word).unwrap()).collect();
        for count in 10..=13 {
            let generator = Generator::new(&words[..count], &Options::default().trails(true));
            generators.push((format!("{name}, {count}"), generator.unwrap()));
        }
    }
    generators
}
