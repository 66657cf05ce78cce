//! The real binary, as a user meets it. Memory and CPU time are read from Linux's `/proc`.
//!
//! `cargo bench --bench program -- NAME` runs one part.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a benchmark that cannot run should stop")]

mod camouflage;
mod data;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/mod.rs"]
mod support;

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::json;
use support::terminal::{END_FRAME, KITTY, SIXEL, Terminal};
use support::{BINARY, Home};
use wordsearch::{Difficulty, Generator, Options, Puzzle};

fn main() {
    let parts: [(&str, fn()); 12] = [
        ("start", start),
        ("keys", keys),
        ("idle", idle),
        ("motion", motion),
        ("pixels", pixels),
        ("solve", solve),
        ("batch", batch),
        ("book", book),
        ("craft", craft),
        ("filler", filler),
        ("message", message),
        ("density", density),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn summary(times: impl Iterator<Item = Duration>) -> String {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    format!(
        "median {:.2?}, 95% within {:.2?}",
        times[times.len() / 2],
        times[(times.len() * 95).div_ceil(100) - 1]
    )
}

fn peak_megabytes(pid: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kilobytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}

/// From before the terminal is opened until the last line of the menu is on it.
fn start() {
    let (fresh, veteran) = (Home::new(), Home::new());
    veteran.write("records.json", full_records(&veteran).to_string());
    assert_eq!(veteran.run("stats --format json").json()["played"], 100_000);
    for (name, home) in [("a new player", fresh), ("100,000 games on record", veteran)] {
        let first_frame = |_| {
            let start = Instant::now();
            let mut game = Terminal::start(&home, "");
            game.sees("ctrl-c quit");
            let elapsed = start.elapsed();
            game.send("\x03").wait();
            elapsed
        };
        println!("first frame, {name}: {}", summary((0..100).map(first_frame)));
    }
}

/// The records as large as 100,000 games can make them: every best, and ten years of dailies.
fn full_records(home: &Home) -> serde_json::Value {
    let categories = home.run("categories --format json").json();
    let presets = ["easy", "normal", "hard", "expert"]
        .map(|level| [(level, "hunt"), (level, "classic")])
        .concat();
    let bests = categories.as_array().unwrap().iter().flat_map(|category| {
        presets.iter().map(|(level, mode)| {
            json!({"category": category["id"], "difficulty": level, "mode": mode, "millis": 61_000, "score": 900, "wins": 150})
        })
    });
    let recent = (0..100).map(|id| json!({"id": id, "date": "2026-01-01", "title": "Animals", "won": true, "seconds": 61, "score": 900}));
    let days = jiff::civil::date(2016, 1, 1).series(jiff::Span::new().days(1)).take(3650);
    let result =
        json!({"won": true, "seconds": 61, "score": 900, "unaided": 10, "hinted": 0, "missed": 0});
    let daily: serde_json::Map<_, _> = days.map(|day| (day.to_string(), result.clone())).collect();
    json!({
        "version": 1, "played": 100_000, "won": 90_000, "wins_in_a_row": {"current": 3, "longest": 70},
        "bests": bests.collect::<Vec<_>>(), "recent": recent.collect::<Vec<_>>(), "daily": daily,
    })
}

const EASY: &str = "--category animals --seed 1";
const EXPERT: &str = "--category animals --difficulty expert --seed 1";

/// A game in true colour, on a terminal that has said what its background is.
fn in_true_colour(home: &Home, arguments: &str, size: (u16, u16)) -> Terminal {
    let command =
        ["env", "COLORTERM=truecolor", BINARY, "play"].into_iter().chain(arguments.split(' '));
    let mut game = Terminal::spawn(home, &command.collect::<Vec<_>>(), size);
    game.sees("Words 0/")
        .send("\x1b]11;rgb:1b/1e/26\x07z")
        .sees("› z")
        .send("\x7f")
        .sees("esc pause");
    game
}

/// The share of a core that a process uses during some work.
fn share_of_a_core(pid: u32, work: impl FnOnce()) -> f64 {
    let cpu_nanos = || -> f64 {
        let tasks = fs::read_dir(format!("/proc/{pid}/task")).unwrap();
        let stats =
            tasks.map(|task| fs::read_to_string(task.unwrap().path().join("schedstat")).unwrap());
        stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap()).sum()
    };
    let (before, elapsed) = (cpu_nanos(), time(work));
    (cpu_nanos() - before) / elapsed.as_nanos() as f64
}

/// The last seconds of a game with most of its ribbons drawn, and then the win.
fn motion() {
    for (game, size) in [(EXPERT, (80, 24)), (EXPERT, (200, 60)), (EASY, (200, 60))] {
        let home = Home::new();
        let words = home.words(game);
        let mut terminal = in_true_colour(&home, &format!("{game} --time 9"), size);
        for (name, words) in [("finds and the fuse", &words[1..]), ("the win", &words[..1])] {
            let (mut frames, seconds) = (0, 1.8);
            terminal.count_frames(Duration::ZERO);
            terminal.send(&(words.join("\r") + "\r"));
            let share = share_of_a_core(terminal.pid(), || {
                frames = terminal.count_frames(Duration::from_secs_f64(seconds));
            });
            let rate = frames as f64 / seconds;
            println!(
                "{name}, {game}, {size:?}: {rate:.0} frames a second, {:.1}% of a core",
                100.0 * share
            );
        }
    }
}

/// From writing a key until its effect is on the screen.
fn keys() {
    for size in [(80, 24), (200, 60)] {
        let home = Home::new();
        let mut game = in_true_colour(&home, &format!("{EXPERT} --animations off"), size);
        let mut press = |key: &str| {
            std::thread::sleep(Duration::from_millis(3));
            let before = game.catch_up().screen().cursor_position();
            time(|| _ = game.send(key).until(|screen| screen.cursor_position() != before))
        };
        println!(
            "a key to its frame, {size:?}: {}",
            summary(["\x1b[C", "\x1b[D"].repeat(250).into_iter().map(&mut press))
        );
        let find = |word: &String| {
            press(word);
            press("\r")
        };
        println!(
            "a found word to its frame, saved and synced: {}",
            summary(home.words(EXPERT)[1..].iter().map(find))
        );
        println!("peak memory: {:.1} MB", peak_megabytes(game.pid()).unwrap());
    }
}

fn idle() {
    let home = Home::new();
    let game = in_true_colour(&home, EXPERT, (80, 24));
    let share = share_of_a_core(game.pid(), || std::thread::sleep(Duration::from_secs(20)));
    println!("idle for 20 s: {:.3}% of a core", 100.0 * share);
}

/// The board in pixels, at 120×35 with cells of 10×20, on a terminal that keeps up.
fn pixels() {
    let games = [EASY, EXPERT, "--category animals --trails --seed 1"];
    for (name, [offer, picture]) in [("kitty", KITTY), ("sixel", SIXEL)] {
        for game in games {
            let home = Home::new();
            let words = home.words(game);
            let start = |time| {
                let line = format!("play {game} --time {time}");
                let command: Vec<_> = [BINARY].into_iter().chain(line.split(' ')).collect();
                let mut terminal = Terminal::spawn(&home, &command, (120, 35));
                terminal.offer(offer).receives(picture);
                terminal
            };
            let mut terminal = start(600);
            terminal.send(&(words[1..].join("\r") + "\r")).count_frames(Duration::from_secs(2));
            terminal.count_frames(Duration::from_secs(3));
            let idle = terminal.received.matches(picture).count();
            let (times, sizes): (Vec<_>, Vec<_>) =
                sweep().map(|key| step(&mut terminal, key, picture)).unzip();
            println!("{name}, {game}");
            println!("  a step of the cursor: {}", summary(times.into_iter()));
            println!("  at most {} bytes; {idle} pictures while idle", sizes.iter().max().unwrap());
            terminal.send("\x03").wait();

            let (early, late) = words.split_at(words.len() - 5);
            let mut terminal = start(11);
            terminal.send(&(early.join("\r") + "\r")).count_frames(Duration::from_millis(1500));
            for (what, words) in [("finds and the fuse", &late[1..]), ("the win", &late[..1])] {
                let (mut quarters, mut words) = ([0; 7], words.iter());
                let share = share_of_a_core(terminal.pid(), || {
                    for (nth, rate) in quarters.iter_mut().enumerate() {
                        if nth % 2 == 0
                            && let Some(word) = words.next()
                        {
                            terminal.send(&format!("{word}\r"));
                        }
                        *rate = 4 * terminal.count_frames(Duration::from_millis(250));
                    }
                });
                let (mean, least) =
                    (quarters.iter().sum::<usize>() / 7, quarters.iter().min().unwrap());
                println!(
                    "  {what}: {mean} frames a second, {least} in the worst quarter; {:.0}% of a core",
                    100.0 * share
                );
            }
            println!("  peak memory: {:.1} MB", peak_megabytes(terminal.pid()).unwrap());
        }
        let home = Home::new();
        let line = "play --category animals --cascade --difficulty normal --seed 1";
        let command: Vec<_> = [BINARY].into_iter().chain(line.split(' ')).collect();
        let mut terminal = Terminal::spawn(&home, &command, (120, 35));
        let frames =
            terminal.offer(offer).receives(picture).count_frames(Duration::from_millis(750));
        println!("{name}, a Cascade board pours in: {} frames a second", frames * 4 / 3);
    }
}

/// The arrows that take the cursor to and fro over seven rows and six columns, and back up.
fn sweep() -> impl Iterator<Item = &'static str> {
    let row = |way| [way; 5].into_iter().chain(["\x1b[B"]);
    let down = ["\x1b[C", "\x1b[D"].into_iter().cycle().take(6).flat_map(row);
    down.chain(["\x1b[A"; 6]).cycle().take(192)
}

/// The time from a key to the end of its frame, and the size of that.
fn step(terminal: &mut Terminal, key: &str, picture: &str) -> (Duration, usize) {
    terminal.count_frames(Duration::from_millis(5));
    let start = Instant::now();
    terminal.send(key);
    loop {
        let frame = terminal.next_output();
        if frame.contains(picture) && frame.contains(END_FRAME) {
            return (start.elapsed(), frame.len());
        }
    }
}

/// Runs a command to its end, and prints its time and its peak memory.
fn measure(home: &Home, arguments: &str) {
    let mut peak = 0.0;
    let elapsed = time(|| {
        let mut child = home.command(arguments).stdout(Stdio::null()).spawn().unwrap();
        while let Some(megabytes) = peak_megabytes(child.id()) {
            peak = megabytes;
            std::thread::sleep(Duration::from_millis(1));
        }
        assert!(child.wait().unwrap().success());
    });
    println!("{arguments}: {elapsed:.2?}, {peak:.0} MB");
}

fn solve() {
    let home = Home::new();
    home.write("words.txt", data::dictionary(100_000));
    for (name, letters) in [("even.txt", data::EVEN), ("english.txt", data::ENGLISH)] {
        home.write(name, data::grid(1000, letters));
        measure(&home, &format!("solve {name} words.txt"));
        measure(&home, &format!("solve {name} words.txt --format json"));
    }
}

fn batch() {
    let home = Home::new();
    measure(&home, "generate --category animals --puzzles 10000 --format json");
    measure(&home, "generate --category animals --puzzles 1000000 --format json");
    home.write("long.txt", include_str!("lists/twelve-letters.txt"));
    measure(&home, "generate --words long.txt --puzzles 30");
    if cfg!(feature = "pdf") {
        measure(&home, "generate --category animals --difficulty hard --puzzles 100 -o book.pdf");
        println!("book.pdf: {:.2} MB", home.read("book.pdf").len() as f64 / 1e6);
    }
}

fn book() {
    if !cfg!(feature = "pdf") {
        return;
    }
    let home = Home::new();
    let make = |command: &str| {
        measure(&home, command);
        let pages = lopdf::Document::load_mem(&home.read("book.pdf")).unwrap().get_pages().len();
        println!("book.pdf: {pages} pages");
    };
    home.write("themes.csv", support::themes(100, &[12]));
    make(support::GOLDEN_YEARS);
    let themes = support::themes(60, &[20, 21, 22, 23, 24]);
    assert!(themes.lines().count() > 60 * 20);
    home.write("themes.csv", themes);
    for paper in ["8.5x11in", "6x9in"] {
        make(&format!(
            "generate --words themes.csv --each-list --book --large-print --paper {paper} -o book.pdf"
        ));
    }
}

/// The means of what `check` reports, over 300 puzzles at each level.
fn craft() {
    let home = Home::new();
    for level in ["easy", "normal", "hard", "expert"] {
        let puzzles = home
            .run(&format!("generate -c animals -d {level} --seed 1 --puzzles 300 -f json"))
            .ok();
        let mut means = [0.0; 2];
        for report in puzzles.lines().map(|puzzle| home.feed("check -", puzzle).ok()) {
            let figures =
                report.split("Per word:").nth(1).unwrap().split(' ').flat_map(str::parse::<f64>);
            means.iter_mut().zip(figures).for_each(|(mean, figure)| *mean += figure / 300.0);
        }
        println!("{level}: {:.2} crossings and {:.2} false starts per word", means[0], means[1]);
    }
}

/// How well the filler hides the words, over 1,000 puzzles of `animals` at each level.
fn filler() {
    for level in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert] {
        let options = Options::default().difficulty(level);
        let generator = Generator::for_category("animals", &options).unwrap();
        let puzzles: Vec<_> = (0..1000).map(|seed| generator.generate(seed).unwrap()).collect();
        let mean = |measure: fn(&Puzzle) -> f64| puzzles.iter().map(measure).sum::<f64>() / 1000.0;
        let different_letters = |puzzle: &Puzzle| {
            puzzle.grid().rows().flatten().collect::<std::collections::HashSet<_>>().len() as f64
        };
        println!(
            "{level}: give-away {:.2}, with even filler {:.2}; {:.1} different letters",
            mean(camouflage::give_away),
            mean(camouflage::give_away_of_even_filler),
            mean(different_letters),
        );
    }
}

/// Thirty `hard` puzzles with a message: from categories, and as a class set of ten words.
fn message() {
    let home = Home::new();
    let thirty = |words: &str| {
        let command = format!("generate {words} -d hard --seed 1 -p 30 --message Well-done");
        let mut text = String::new();
        let elapsed = time(|| text = home.run(&command).ok());
        (elapsed, text.matches("The unused letters spell").count())
    };
    for category in ["animals", "countries", "us-states"] {
        let (elapsed, exact) = thirty(&format!("-c {category}"));
        println!("{category}: {elapsed:.2?}, {exact} of 30 fit exactly");
    }
    let lists = [include_str!("lists/animals100.txt"), include_str!("lists/states.txt")].concat();
    let words: Vec<_> = lists.lines().collect();
    let class_set = |ten: &[&str]| {
        home.write("ten.txt", ten.join("\n"));
        thirty("-w ten.txt")
    };
    let sets: Vec<_> = words.chunks_exact(10).map(class_set).collect();
    println!(
        "{} lists of ten words: the slowest {:.2?}, {} of {} fit exactly",
        sets.len(),
        sets.iter().map(|set| set.0).max().unwrap(),
        sets.iter().map(|set| set.1).sum::<usize>(),
        30 * sets.len(),
    );
}

/// Each grid that is made is put through `check`.
fn density() {
    let home = Home::new();
    let reachable = [
        ("nato", 11),
        ("one-to-twelve", 6),
        ("mathematicians", 13),
        ("states", 19),
        ("elements", 28),
        ("elements", 27),
    ];
    // These mostly use the whole budget, so they get fewer seeds.
    let doubtful = [("nato", 10), ("mathematicians", 12), ("states", 18)];
    let cases = reachable.map(|case| (case, 20)).into_iter().chain(doubtful.map(|case| (case, 5)));
    for ((list, side), seeds) in cases {
        home.write(
            "words.txt",
            fs::read(format!("{}/benches/lists/{list}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap(),
        );
        let mut packed = 0;
        let times = summary((1..=seeds).map(|seed| {
            let start = Instant::now();
            let ran = home
                .run(&format!("generate -w words.txt -d hard --size {side} --seed {seed} -f json"));
            let elapsed = start.elapsed();
            if ran.status == 0 {
                home.feed("check -", &ran.stdout).ok();
                packed += 1;
            }
            elapsed
        }));
        println!("{list} in {side}: {packed} of {seeds} seeds, {times}");
    }
}
