//! SIGKILL in the middle of a move, in every kind of game. Nothing that was shown is lost, and
//! nothing counts twice.

use std::path::PathBuf;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use super::*;

/// A Monday, so its clock is two minutes.
const DAILY: &str = "daily --date 2026-03-02";

pub fn save(home: &Home) -> Option<PathBuf> {
    let files = std::fs::read_dir(home.path("saves")).ok()?.flatten();
    files.map(|file| file.path()).find(|path| path.extension().unwrap() == "json")
}

fn saved(home: &Home) -> Value {
    serde_json::from_slice(&std::fs::read(save(home).unwrap()).unwrap()).unwrap()
}

/// The keys that find each word of the grid in play.
pub fn answers(home: &Home) -> Vec<String> {
    let saved = saved(home);
    let code = saved["games"].as_array().unwrap().last().unwrap()["puzzle"].as_str().unwrap();
    let puzzle = home.write("code.txt", code).run("print code.txt --format json").json();
    let answer = |word: &Value| {
        let (text, at) = (word["text"].as_str().unwrap(), &word["places"][0]);
        match at["direction"].as_str() {
            Some(way) => format!("{text} {} {} {way}\r", at["row"], at["col"]),
            None => format!("{text}\r"),
        }
    };
    puzzle["words"].as_array().unwrap().iter().map(answer).collect()
}

struct Trial {
    game: Terminal,
    home: Home,
    heading: &'static str,
    rng: ChaCha8Rng,
}

impl Trial {
    /// Starts a game, and takes a hint so that it is saved.
    fn of(arguments: &str, keys: &str, heading: &'static str) -> Self {
        let home = Home::new();
        let mut game = Terminal::start(&home, arguments);
        with_a_hint(game.until(vt100::Screen::alternate_screen).send(keys));
        Self { game, home, heading, rng: ChaCha8Rng::seed_from_u64(arguments.len() as u64) }
    }

    fn stats(&self) -> Value {
        self.home.run("stats --format json").json()
    }

    fn shows(&self, text: &str) -> bool {
        self.game.screen().contents().contains(text)
    }

    /// Short waits are as likely as long ones, so the kill comes before the save, during it or
    /// after the frame, however quick the machine is.
    fn kill_after(&mut self, keys: &str) {
        let pid = Pid::from_raw(self.game.pid().cast_signed()).unwrap();
        self.game.send(keys);
        std::thread::sleep(Duration::from_secs_f64(10_f64.powf(self.rng.random_range(-4.0..-1.5))));
        kill_process(pid, Signal::KILL).unwrap();
        self.game.wait();
    }

    fn resume(&mut self) {
        self.game = Terminal::start(&self.home, "resume");
        self.game.sees("Paused").sees(self.heading).send("\r").sees("Words ");
        self.game.send("z").sees("› z").send("\x7f");
    }

    /// Makes a move that changes `before` on the screen to `after`. It is made again only if the
    /// kill came before it was shown.
    fn move_on(&mut self, keys: &str, before: &str, after: &str) {
        self.game.sees(before);
        self.kill_after(keys);
        let was_shown = !self.shows(before);
        self.resume();
        if self.shows(before) {
            assert!(!was_shown, "a move that was shown is lost");
            self.game.send(keys);
        }
        self.game.sees(after);
    }

    /// Finds all the words of the grid but one, and returns the keys for that.
    fn all_but_one(&mut self) -> String {
        let answers = answers(&self.home);
        let [quick @ .., killed, last] = &answers[..] else { panic!("too few words") };
        self.game.send(&quick.concat());
        let [before, after] = [0, 1].map(|more| format!("Words {}/", quick.len() + more));
        self.move_on(killed, &before, &after);
        last.clone()
    }

    /// Makes the last move, and returns the records.
    fn end(&mut self, keys: &str, ending: &str) -> Value {
        self.kill_after(keys);
        if save(&self.home).is_some() {
            assert!(!self.shows(ending), "an ending that was shown is lost");
            self.resume();
            self.game.send(keys).sees(ending);
        }
        let stats = self.stats();
        assert_eq!((stats["recent"].as_array().unwrap().len(), save(&self.home)), (1, None));
        stats
    }

    /// Leaves the daily a moment before its time is up, and takes it up again.
    fn run_out_of_time(&mut self) {
        self.game.send(CTRL_C).wait();
        let mut saved = saved(&self.home);
        saved["games"][0]["elapsed_millis"] = 119_999.into();
        std::fs::write(save(&self.home).unwrap(), saved.to_string()).unwrap();
        self.game = Terminal::start(&self.home, "resume");
        self.game.sees("Paused").send("\r").sees("Play on, unscored");
    }
}

#[test]
fn every_game_of_one_grid_is_won_once() {
    let challenge =
        format!("play --code {}", include_str!("../../fixtures/frozen/challenge-v1.code"));
    for (arguments, keys, heading) in [
        ("play --category animals --seed 5", "", "Animals · easy · hunt"),
        (DAILY, "forest\r", "#792"),
        ("journey", "\r", "level 1"),
        ("play --category animals --seed 5 --trails", "", "trails"),
        (&challenge, "", "challenge"),
    ] {
        let mut trial = Trial::of(arguments, keys, heading);
        let last = trial.all_but_one();
        // The heading of a race depends on how long it took, and the buttons do not.
        let stats = trial.end(&last, "Share");
        assert_eq!((&stats["played"], &stats["won"]), (&1.into(), &1.into()), "{heading}");
    }
}

#[test]
fn a_rush_keeps_its_offers_and_its_perk_goes_from_grid_to_grid_and_ends_once() {
    let mut trial = Trial::of("rush --seed 3", "", "· rush ");
    let offers = trial
        .game
        .send(&answers(&trial.home)[..4].concat())
        .sees("Take a perk")
        .catch_up()
        .screen()
        .contents();
    for (keys, sight) in [("", "Take a perk"), ("2", "1 of 5")] {
        trial.game.send(keys).sees(sight);
        trial.kill_after("");
        trial.game = Terminal::start(&trial.home, "resume");
        let screen = trial.game.sees("Paused").send("\r").sees(sight).catch_up().screen();
        assert!(!keys.is_empty() || screen.contents() == offers);
    }
    trial.game.send("1").sees("rush 2/12");
    trial.move_on(&answers(&trial.home)[0], "Words 0/4", "Words 1/4");
    // Each miss costs twice the last, and together these take all the time.
    let misses: String = (2..14).map(|times| "qxz".repeat(times) + "\r").collect();
    let rush = &trial.end(&misses, "Time is up")["rush"];
    assert_eq!((&rush["played"], &rush["grids_cleared"]), (&1.into(), &1.into()));
}

#[test]
fn a_daily_that_is_played_on_keeps_its_first_result() {
    let mut trial = Trial::of(DAILY, "forest\r", "#792");
    trial.run_out_of_time();
    // The button waits for a moment.
    crate::support::terminal::eventually("the game goes on", || {
        !trial.game.send("\r").catch_up().screen().contents().contains("Play on, unscored")
    });
    let last = trial.all_but_one();
    let stats = trial.end(&last, "Finished, after the time");
    assert_eq!((&stats["won"], &stats["dailies"][0]["seconds"]), (&0.into(), &120.into()));
}

#[test]
fn a_daily_that_could_not_be_recorded_stays_in_its_window() {
    let mut trial = Trial::of(DAILY, "forest\r", "#792");
    trial.home.write("records.json", r#"{"version":99}"#);
    trial.run_out_of_time();
    trial.home.run("resume").fails(1, "open in another window");
}

#[test]
fn a_daily_or_a_rush_that_was_left_goes_on_and_does_not_begin_again() {
    for arguments in [DAILY, "rush"] {
        let home = Home::new();
        with_a_hint(&mut Terminal::start(&home, arguments)).send(CTRL_C).wait();
        Terminal::start(&home, arguments).sees("Paused");
    }
}
