//! SIGKILL in the middle of a move, in every kind of game and on every page that stores something.
//! Nothing that was shown is lost, and nothing counts twice. With `KILL_AT_EVERY_WORD` set, there is
//! a kill at each word, and not only at the last two of a grid.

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

/// The keys that find each word of the grid in play, in an order that leaves none buried.
pub fn answers(home: &Home) -> Vec<String> {
    let saved = saved(home);
    let game = saved["games"].as_array().unwrap().last().unwrap();
    home.write("code.txt", game["puzzle"].as_str().unwrap());
    if game["kind"] == "cascade" {
        let answer =
            |line: &str| Some(line.split_once(": R")?.0.split_once(". ")?.1.to_owned() + "\r");
        return home.run("solve code.txt").ok().lines().filter_map(answer).collect();
    }
    let puzzle = home.run("print code.txt --format json").json();
    let answer = |word: &Value| {
        let (text, at) = (word["text"].as_str().unwrap(), &word["places"][0]);
        match at["direction"].as_str().filter(|_| game["kind"] == "classic") {
            Some(way) => format!("{text} {} {} {way}\r", at["row"], at["col"]),
            None => format!("{text}\r"),
        }
    };
    puzzle["words"].as_array().unwrap().iter().map(answer).collect()
}

/// What the save says is being played: "daily hunt spin fuse".
fn in_play(home: &Home) -> String {
    let saved = saved(home);
    let game = saved["games"].as_array().unwrap().last().unwrap();
    let twists = ["lantern", "tide", "spin", "fuse", "gold", "relay"];
    let twists = twists.into_iter().filter(|twist| game["rules"].get(twist).is_some());
    let names = [&saved["occasion"]["name"], &game["kind"]].map(|name| name.as_str().unwrap());
    names.into_iter().chain(twists).collect::<Vec<_>>().join(" ")
}

struct Trial {
    game: Terminal,
    home: Home,
    rng: ChaCha8Rng,
    kills: usize,
}

impl Trial {
    fn start(home: Home, arguments: &str) -> Self {
        let mut game = Terminal::start(&home, arguments);
        game.until(vt100::Screen::alternate_screen);
        Self { game, home, rng: ChaCha8Rng::seed_from_u64(arguments.len() as u64), kills: 0 }
    }

    /// Starts a game, and takes a hint so that it is saved.
    fn of(arguments: &str, keys: &str) -> Self {
        let home = Home::new();
        home.write("words.txt", "otter\nheron\nvole\n");
        let mut trial = Self::start(home, arguments);
        with_a_hint(trial.game.send(keys));
        trial
    }

    fn stats(&self) -> Value {
        self.home.run("stats --format json").json()
    }

    fn shows(&self, text: &str) -> bool {
        self.game.screen().contents().contains(text)
    }

    fn words_on_screen(&self) -> Vec<String> {
        self.game.screen().contents().split_whitespace().map(String::from).collect()
    }

    /// Short waits are as likely as long ones, so the kill comes before the save, during it or
    /// after the frame, however quick the machine is.
    fn kill_after(&mut self, keys: &str) {
        let pid = Pid::from_raw(self.game.pid().cast_signed()).unwrap();
        self.game.send(keys);
        std::thread::sleep(Duration::from_secs_f64(10_f64.powf(self.rng.random_range(-4.0..-1.0))));
        kill_process(pid, Signal::KILL).unwrap();
        self.game.wait();
        self.kills += 1;
    }

    fn resume(&mut self) {
        self.game = Terminal::start(&self.home, "resume");
        self.game.sees("Paused").send("\r").until(|screen| !screen.contents().contains("Paused"));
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

    /// Finds all but one of so many words of the grid, and returns the keys for that.
    fn all_but_one_of(&mut self, needed: usize) -> String {
        let mut answers = answers(&self.home);
        answers.truncate(needed);
        let last = answers.pop().unwrap();
        let is_thorough = std::env::var_os("KILL_AT_EVERY_WORD").is_some();
        let quick = if is_thorough { 0 } else { answers.len() - 1 };
        self.game.send(&answers[..quick].concat());
        for (found, keys) in answers.iter().enumerate().skip(quick) {
            self.move_on(keys, &format!("Words {found}/"), &format!("Words {}/", found + 1));
        }
        last
    }

    fn all_but_one(&mut self) -> String {
        self.all_but_one_of(usize::MAX)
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

    fn win(&mut self, keys: &str) -> Value {
        // The heading of a race depends on how long it took, and the buttons do not.
        let stats = self.end(keys, "Share");
        assert_eq!((&stats["played"], &stats["won"]), (&1.into(), &1.into()));
        stats
    }

    #[track_caller]
    fn was_killed(&self, at_least: usize) {
        println!("{} kills", self.kills);
        assert!(self.kills >= at_least, "{} kills", self.kills);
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
    let challenge = include_str!("../../fixtures/frozen/challenge-v1.code");
    let animals = |options| format!("play {ANIMALS} {options}");
    for (arguments, keys, game) in [
        (animals(""), "", "category hunt"),
        (animals("--mode classic"), "", "category classic"),
        (animals("--trails"), "", "category trails"),
        (animals("--cascade"), "", "category cascade"),
        (animals("--twist tide --twist gold --twist relay"), "\r", "category hunt tide gold relay"),
        (animals("--trails --twist lantern --twist spin"), "\r", "category trails lantern spin"),
        ("play --words words.txt".into(), "", "own classic"),
        ("journey".into(), "\r", "journey hunt"),
        (format!("play --code {challenge}"), "", "challenge hunt"),
    ] {
        let mut trial = Trial::of(&arguments, keys);
        let last = trial.all_but_one();
        assert_eq!(in_play(&trial.home), game);
        let levels = trial.win(&last)["journey"]["levels"].as_array().unwrap().len();
        assert_eq!(levels, usize::from(arguments == "journey"));
        trial.was_killed(2);
    }
}

#[test]
fn each_day_of_the_week_keeps_its_solved_riddle_and_is_won_once() {
    let week =
        ["hunt", "hunt gold", "cascade", "trails", "hunt tide", "hunt lantern", "hunt spin fuse"];
    for (day, game) in (2..).zip(week) {
        let mut trial = Trial::of(&format!("daily --date 2026-03-0{day}"), "\r");
        let theme = saved(&trial.home)["games"][0]["category"].as_str().unwrap().replace('-', " ");
        trial.move_on(&format!("{theme}\r"), "Hints 0", "Hints 1");
        let last = trial.all_but_one();
        assert_eq!(in_play(&trial.home), format!("daily {game}"));
        assert_eq!(trial.win(&last)["dailies"].as_array().unwrap().len(), 1);
        trial.was_killed(3);
    }
}

#[test]
fn the_time_for_a_secret_word_goes_on() {
    let mut trial = Trial::of(&format!("play {ANIMALS} --secret wombat"), "");
    let last = trial.all_but_one();
    trial.move_on(&last, "Words 5/6", "Words 6/6");
    trial.win("wombat\r");
    trial.was_killed(3);
}

#[test]
fn a_rush_keeps_its_offers_and_its_perks_from_grid_to_grid_up_to_a_boss_and_ends_once() {
    let (mut trial, mut grids) = (Trial::of("rush --seed 3", ""), Vec::new());
    for (perks, needed) in [4, 4, 5].into_iter().enumerate() {
        let last = trial.all_but_one_of(needed);
        grids.push(in_play(&trial.home));
        trial.move_on(&last, &format!("Words {}/", needed - 1), "Take a perk");
        let offers = trial.words_on_screen();
        trial.kill_after("");
        trial.resume();
        trial.game.sees("Take a perk");
        assert_eq!(trial.words_on_screen(), offers);
        trial.move_on("2", &format!("{perks} of 5"), &format!("{} of 5", perks + 1));
        trial.move_on("1", "cleared", &format!("rush {}/12", perks + 2));
    }
    trial.all_but_one();
    grids.push(in_play(&trial.home));
    assert_eq!(grids, ["rush hunt", "rush hunt lantern", "rush hunt fuse", "rush cascade"]);
    assert_eq!(saved(&trial.home)["occasion"]["perks"].as_array().unwrap().len(), 3);

    // Each miss costs twice the last, and together these take all the time.
    let misses: String = (2..18).map(|times| "qx".repeat(times) + "\r").collect();
    let rush = &trial.end(&misses, "Time is up")["rush"];
    assert_eq!((&rush["played"], &rush["grids_cleared"]), (&1.into(), &3.into()));
    trial.was_killed(17);
}

#[test]
fn a_choice_a_setting_or_a_word_of_the_form_that_was_shown_is_kept() {
    let (right, to_relay) = ("\x1b[C", "7\x1b[F\x1b[A\x1b[A");
    for (arguments, way, page, keys, change) in [
        ("", "", "type a name", "\t", "[normal]"),
        ("", to_relay, "▸ Relay", right, "sets no best"),
        ("", "settings\r", "Keys in play", right, "dark"),
        ("make", "", "Preview", "\x1b[200~otter\nheron\n\x1b[201~", "2/2"),
    ] {
        let mut trial = Trial::start(Home::new(), arguments);
        trial.game.send(way).sees(page);
        assert!(!trial.shows(change));
        // The first kill comes at any moment, and the second once the change has been seen.
        trial.kill_after(keys);
        for _ in 0..2 {
            let was_shown = trial.shows(change);
            trial.game = Terminal::start(&trial.home, arguments);
            trial.game.until(vt100::Screen::alternate_screen).send(way).sees(page);
            if !trial.shows(change) {
                assert!(!was_shown, "{change:?} was shown, and is lost");
                trial.game.send(keys).sees(change);
            }
            trial.kill_after("");
        }
        assert!(!trial.home.names().concat().contains("damaged"));
        trial.was_killed(3);
    }
}

#[test]
fn a_book_stays_in_the_form_and_is_saved_whole_or_not_at_all() {
    let home = Home::new();
    home.write("themes.csv", crate::support::themes(4, &[6]));
    let mut trial = Trial::start(home, "make themes.csv");
    trial.game.sees("A book of them").send("book\r").sees("24 words").send("\r").sees("Subtitle");
    trial.kill_after("");
    let to_the_name = |trial: &mut Trial| {
        trial.game = Terminal::start(&trial.home, "make");
        trial.game.sees("24/24").sees("Subtitle").send("\x13").sees("4 puzzles");
    };
    to_the_name(&mut trial);
    trial.kill_after("\x15killed.svg\r");
    let was_shown = trial.shows("✓ Saved");
    to_the_name(&mut trial);
    trial.game.send("\x15whole.svg\r").sees("✓ Saved");
    match std::fs::read(trial.home.path("killed.svg")) {
        Ok(book) => assert!(book == trial.home.read("whole.svg")),
        Err(_) => assert!(!was_shown, "a book that was said to be saved is lost"),
    }
    assert!(!trial.home.names().concat().contains(".partial"));
    trial.was_killed(2);
}

#[test]
fn a_daily_that_is_played_on_keeps_its_first_result() {
    let mut trial = Trial::of(DAILY, "forest\r");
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
    let mut trial = Trial::of(DAILY, "forest\r");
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
