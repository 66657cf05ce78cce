//! Random keys, clicks, pastes, resizes and waits, in every game and on every page.
//! `PROPTEST_CASES=20 cargo test nothing_a_player_does` plays for longer.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::kinds::{CASCADE, KINDS, TRAILS};
use crate::game::tests::{make, twists};
use crate::game::twists::TWISTS;
use crate::game::{Choices, Ending, Plan, journey};
use crate::puzzle::testing::seeded;
use crate::store::{KeyPreset, Store};
use crate::tui::pointer::Pointer;
use crate::words::loose_key;

#[derive(Clone, Debug)]
pub enum Act {
    Input(Input),
    /// The mouse, on one of the characters that are not blank.
    Aim(fn(Pointer) -> Input, Index),
    Resize(u16, u16),
    Wait(f64),
    /// Types some listed words, so that games get somewhere.
    Answer(usize),
}

fn acts() -> impl Strategy<Value = Act> {
    let names = "enter enter enter esc space space tab backtab up up down down left left right right \
        home end pgup pgdn backspace delete ctrl-u ctrl-z ctrl-r ctrl-s ctrl-t f1 ! ! ? , a e j s t \
        1 1 2 3 4 5 6 7 8 9";
    let keys: Vec<Key> = names.split(' ').map(|name| name.parse().unwrap()).collect();
    // With a slash, the maker could be led to any folder of this computer.
    let no_slash = |text: String| text.replace('/', "-");
    let letter = any::<char>().prop_map(|c| Key::char(if c == '/' { '-' } else { c }));
    let pasted = "(?s).{0,20}|sectbl|cat, dog|cat\tgato\ndog\tperro|qxzqxz".prop_map(no_slash);
    let point = || (0..100_u16, 0..30_u16).prop_map(|at| Point::from(at).into());
    let mouse = || {
        let kinds: [fn(Pointer) -> Input; 5] =
            [Input::Press, Input::Press, Input::Drag, Input::Release, Input::Hover];
        select(kinds.to_vec())
    };
    let wheel = (point(), -1..2_isize, -1..2_isize);
    prop_oneof![
        24 => select(keys).prop_map(|key| Act::Input(Input::Key(key))),
        2 => letter.prop_map(|key| Act::Input(Input::Key(key))),
        8 => (mouse(), any::<Index>()).prop_map(|(mouse, nth)| Act::Aim(mouse, nth)),
        2 => (mouse(), point()).prop_map(|(mouse, at)| Act::Input(mouse(at))),
        1 => wheel.prop_map(|(at, down, right)| Act::Input(Input::Wheel { at, down, right })),
        2 => pasted.prop_map(|text| Act::Input(Input::Paste(text))),
        1 => (30..130_u16, 9..50_u16).prop_map(|(width, height)| Act::Resize(width, height)),
        4 => select(vec![0.1, 0.3, 2.0, 9.0, 45.0]).prop_map(Act::Wait),
        4 => (1..4_usize).prop_map(Act::Answer),
    ]
}

/// Where random play begins. The seed chooses the grid, and any day, level or mix of twists.
const OPENINGS: [fn(u8) -> Player; 41] = [
    |_| after(""),
    |_| after("7"),
    |_| after("8"),
    |_| after("9"),
    |_| after("help enter"),
    |_| after("open enter"),
    |_| after("3"),
    |_| after("settings enter"),
    |_| after("earlier enter"),
    |_| after("own enter"),
    |_| after("code enter"),
    |_| then(after("enter"), |it| it.win().wait(2.0).keys("esc records enter")),
    |_| {
        then(after("enter"), |it| it.find_words(2).keys("esc").click_on("Menu").keys("saved enter"))
    },
    |_| then(after("enter"), |it| it.win().wait(2.0).click_on("Share")),
    |_| after("7 right esc enter").with(Setting::Keys(KeyPreset::Vim)),
    |_| then(after("enter"), |it| it.find_words(1).keys("esc")),
    |_| after("3 enter"),
    |_| after("5"),
    |_| after("6"),
    // Lantern, spin and fuse; and tide, gold and relay.
    |_| after("7 end up up up up right up right up up right esc enter enter"),
    |_| after("7 end up up right up right up up up right esc enter enter"),
    |seed| begun(twists::run_of(&pick(twists::every_mix(), seed), seed.into())),
    |seed| begun(twists::run_of(&Choices { kind: &CLASSIC, ..Choices::default() }, seed.into())),
    daily,
    |_| then(daily(0), |it| it.wait(999.0).wait(2.0)),
    |seed| then(daily(seed), Player::win),
    |seed| level(seed, false),
    |seed| level(seed, true),
    |seed| rush(seed, 1),
    |seed| then(rush(seed, 2), |it| it.keys("1")),
    |seed| then(rush(seed, 6), |it| it.keys("1")),
    |seed| boss(seed, &HUNT),
    |seed| boss(seed, &TRAILS),
    |seed| boss(seed, &CASCADE),
    challenge,
    |_| after("worksheet enter"),
    |_| then(glossary(), |it| it.click_on("See the table")),
    |_| then(glossary(), |it| it.click_on("From a file")),
    |_| then(glossary(), |it| it.click_on("More choices")),
    |_| book(),
    |_| then(book(), |it| it.keys("ctrl-s")),
];

fn pick<T>(mut options: Vec<T>, seed: u8) -> T {
    options.swap_remove(usize::from(seed) % options.len())
}

/// It gets an id that no later game of this player will have.
fn begun(mut run: Run) -> Player {
    run.id = RunId(0);
    let mut player = Player::at_the_title();
    player.app.start(Start::Run(run.into()));
    then(player, |it| it.keys("enter"))
}

fn daily(seed: u8) -> Player {
    let mut player = Player::at_the_title();
    player.now.date += jiff::Span::new().days(seed);
    then(player, |it| it.keys("2 enter"))
}

fn level(seed: u8, is_boss: bool) -> Player {
    let levels = journey::levels().filter(|level| level.is_boss() == is_boss);
    begun(make(&pick(levels.collect(), seed).plan().unwrap(), seed.into()))
}

/// At the break after so many grids.
fn rush(seed: u8, grids: usize) -> Player {
    let mut player = begun(make(&Plan::seeded_rush(seed.into()), 1));
    (1..grids).for_each(|_| _ = player.win().keys("1 1"));
    then(player, |it| it.win().wait(2.0))
}

fn boss(seed: u8, kind: &Kind) -> Player {
    let mut rushes = (0..=u8::MAX).map(|more| rush(seed.wrapping_add(more), 3));
    let chosen = rushes.find_map(|player| {
        let nth = player.run().routes().iter().position(|route| route.game.kind() == kind)?;
        Some(then(player, |it| it.keys(&format!("1 {}", nth + 1))))
    });
    chosen.unwrap()
}

fn challenge(seed: u8) -> Player {
    let mut friend = level(seed, false);
    let code = friend.wait(5.0).find_words(2).wait(5.0).win().wait(20.0).run().challenge_code();
    then(after("code enter"), |it| it.input(Input::Paste(code.unwrap())).keys("enter enter"))
}

fn glossary() -> Player {
    let table = "Theme,Word,Clue\nRiver,otter,swims\nRiver,heron,wades\nSea,whale,sings\nSea,crab,";
    then(after("worksheet enter"), |it| it.input(Input::Paste(table.into())).wait(0.2))
}

fn book() -> Player {
    then(glossary(), |it| it.click_on("Make").keys("right"))
}

/// Each page, or part of one, is known by some text that no other has.
const PAGES: [&str; 27] = [
    "type a name",
    "Custom ─",
    "The language of the categories",
    "More ─",
    "How to play ─",
    "Open a puzzle file",
    "Journey · ",
    "Settings ─",
    "March 2027",
    "Your own words ─",
    "Enter a code ─",
    "Overview",
    "Saved games ─",
    "share another way",
    "Paused",
    "Any key starts the clock",
    "Congratulations",
    "Time is up",
    "Take a perk",
    "Choose the next grid",
    "Which makes room",
    "type or paste",
    "The table ─",
    "Words from a file",
    "Answer key",
    "Subtitle",
    "Save the worksheet",
];

const OCCASIONS: [&str; 10] = [
    "daily",
    "an open riddle",
    "last call",
    "journey",
    "a world's boss",
    "race",
    "perks",
    "hunt boss",
    "trails boss",
    "cascade boss",
];

/// What is true of a game that is being played.
fn traits(Run { game, occasion, .. }: &Run) -> Vec<String> {
    let (kind, rules) = (game.kind().name, game.rules());
    let boss = format!("{kind} boss");
    let some = [
        (game.is_riddle_open(), "an open riddle"),
        (game.is_last_call(), "last call"),
        (occasion.boss().is_some(), "a world's boss"),
        (occasion.ghost().is_some(), "race"),
        (!rules.stakes.perks.is_empty(), "perks"),
        (rules.stakes.is_boss, &boss),
    ];
    let mut traits: Vec<&str> = rules.twists().names().chain([kind, occasion.name()]).collect();
    traits.extend(some.into_iter().filter_map(|(holds, name)| holds.then_some(name)));
    traits.into_iter().map(String::from).collect()
}

/// How many acts have met each page, and each trait of a game.
#[derive(Default)]
pub struct Tally(RefCell<BTreeMap<String, u32>>);

impl Tally {
    fn add(&self, player: &Player, screen: &str) {
        let mut met: Vec<String> =
            PAGES.into_iter().filter(|&text| screen.contains(text)).map(String::from).collect();
        let run = player.app.run().filter(|run| run.ending().is_none() && !run.is_between_grids());
        if met.is_empty() && screen.contains("Words ") {
            met.extend(run.map(traits).unwrap_or_default());
        }
        met.into_iter().for_each(|name| *self.0.borrow_mut().entry(name).or_default() += 1);
    }

    fn has_met_everything(self, times: u32) {
        let counts = self.0.into_inner();
        let games = KINDS.map(|kind| kind.name).into_iter().chain(TWISTS.map(|twist| twist.name));
        let rare: Vec<_> = (games.chain(OCCASIONS).chain(PAGES))
            .filter(|&name| counts.get(name).is_none_or(|&count| count < times))
            .collect();
        println!("{counts:#?}");
        assert!(rare.is_empty(), "too few acts met {rare:?}");
    }
}

/// From each opening, so many times, `play` is given its number, a player and `length` acts. Every
/// page and every game must meet at least that many acts.
pub fn play_at_random(times: u32, length: usize, play: impl Fn(usize, Player, Vec<Act>, &Tally)) {
    let tally = Tally::default();
    for (nth, opening) in OPENINGS.into_iter().enumerate() {
        let config = ProptestConfig { rng_seed: RngSeed::Fixed(nth as u64), ..seeded(times) };
        proptest!(config, |(nth in Just(nth), seed: u8, acts in prop::collection::vec(acts(), length))| {
            play(nth, opening(seed), acts, &tally);
        });
    }
    tally.has_met_everything(times);
}

impl Act {
    pub fn happen_to(self, player: &mut Player, tally: &Tally) {
        let screen = player.screen();
        assert!(!screen.contains(|c: char| c.is_control() && c != '\n'));
        assert!(!screen.contains("Congratulations") || has_every_word(player.game()));
        tally.add(player, &screen);
        let before = player.app.run().cloned();
        match self {
            Self::Input(input) => _ = player.input(input),
            Self::Aim(mouse, nth) => {
                let buffer = player.buffer();
                let marks = buffer.area.positions().filter(|&at| buffer[at].symbol() != " ");
                player.input(mouse((*nth.get(&marks.collect::<Vec<_>>())).into()));
            }
            Self::Resize(width, height) => _ = player.resize(width, height),
            Self::Wait(seconds) => _ = player.wait(seconds),
            Self::Answer(_) if player.app.run().is_none() => {}
            Self::Answer(count) => _ = player.keys("ctrl-u").find_words(count),
        }
        if let Some(run) = player.app.run() {
            check_run(run, before, player);
        }
    }
}

/// Whether the grid spells each listed word, but for any to spare, along some cells that the player
/// has found, each next to the one before. It goes by the letters, and not by what the game thinks of
/// them. A heap must have no letter left.
fn has_every_word(game: &Game) -> bool {
    let touch = |pair: &[Position]| {
        pair[0].row.abs_diff(pair[1].row).max(pair[0].col.abs_diff(pair[1].col)) == 1
    };
    if game.kind().falls() {
        return game.board().grid().rows().flatten().all(|cell| cell.is_none());
    }
    let paths =
        game.board().marks().map(|(_, cells)| cells).filter(|cells| cells.windows(2).all(touch));
    let spelled: Vec<_> = paths.map(|cells| loose_key(&game.board().letters_at(cells))).collect();
    let words = game.puzzle().words().iter().map(|word| loose_key(word.entry().text()));
    words.filter(|word| !spelled.contains(word)).count()
        <= game.rules().stakes.words_to_spare.into()
}

fn check_run(run: &Run, before: Option<Run>, player: &Player) {
    let Run { id, game, .. } = run;
    let says_all_are_found = matches!(game.ending(), Some(Ending::Won | Ending::FinishedLate));
    assert_eq!(says_all_are_found || game.is_last_call(), has_every_word(game));
    let is_recorded =
        player.effects.iter().any(|effect| matches!(effect, Effect::Finish(run) if run.id == *id));
    assert!(is_recorded || run.ending().is_none());
    if let Some(earlier) =
        before.filter(|before| (before.id, before.grid_number()) == (*id, run.grid_number()))
    {
        assert!(game.turns().starts_with(earlier.game.turns()));
        assert!(game.countdown().elapsed() >= earlier.game.countdown().elapsed());
        assert!(earlier.ending().is_none() || run.score() == earlier.score());
        // Whatever has been done is on the disk.
        let saved = player.saves.iter().find(|saved| saved.id == *id);
        let saved = saved.map(|saved| saved.game.turns());
        let is_saved = saved.unwrap_or_default() == game.turns();
        assert!(is_saved || run.ending().is_some(), "{}", player.screen());
    }
}

/// A real save gives back the run as it stood.
fn check_save(run: &Run) {
    let standing = |run: &Run| {
        let game = &run.game;
        let clock = (game.countdown().left(), game.fuse(), game.flooded_rows(), game.gold());
        let board = (game.board().grid().clone(), game.turns().to_vec());
        (run.occasion.clone(), run.score(), run.ending(), clock, board)
    };
    let home = tempfile::tempdir().unwrap();
    Store::in_folder(home.path()).save(run);
    assert_eq!(standing(&Store::in_folder(home.path()).resume(run.id).unwrap()), standing(run));
}

#[test]
fn nothing_a_player_does_breaks_the_game() {
    play_at_random(2, 50, |_, mut player, acts, tally| {
        acts.into_iter().for_each(|act| act.happen_to(&mut player, tally));
        let saved = player.effects.iter().rev().filter_map(|effect| match effect {
            Effect::Save(run) => Some(run),
            _ => None,
        });
        saved.step_by(4).for_each(|run| check_save(run));
    });
}
