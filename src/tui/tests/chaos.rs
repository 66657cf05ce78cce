//! Random keys, clicks, pastes, resizes and waits.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::game::Ending;
use crate::puzzle::testing::seeded;
use crate::words::loose_key;

#[derive(Clone, Debug)]
pub enum Act {
    Input(Input),
    Resize(u16, u16),
    Wait(f64),
    /// Types some listed words, so that games get somewhere.
    Answer(usize),
}

impl Act {
    pub fn happen_to(self, player: &mut Player) {
        match self {
            Self::Input(input) => player.input(input),
            Self::Resize(width, height) => player.resize(width, height),
            Self::Wait(seconds) => player.wait(seconds),
            Self::Answer(_) if player.app.run().is_none() => player,
            Self::Answer(count) => player.keys("ctrl-u").find_words(count),
        };
    }
}

pub fn acts() -> impl Strategy<Value = Act> {
    let names = "enter enter enter esc space tab up down left right home end pgup pgdn backspace ctrl-u ctrl-z f1 delete ! ? / , d m s t p g x w o c e v r q j a ctrl-r 1 1 2 3 4 5 6 7 8 9";
    let keys =
        select(names.split(' ').map(|name| name.parse::<Key>().unwrap()).collect::<Vec<_>>());
    let point = || (0..100_u16, 0..30_u16).prop_map(|at| Point::from(at).into());
    let mouse = prop_oneof![
        point().prop_map(Input::Press),
        point().prop_map(Input::Drag),
        point().prop_map(Input::Release),
        (point(), -1..2_isize, -1..2_isize).prop_map(|(at, down, right)| Input::Wheel {
            at,
            down,
            right
        }),
    ];
    prop_oneof![
        24 => keys.prop_map(|key| Act::Input(Input::Key(key))),
        2 => any::<char>().prop_map(|c| Act::Input(Input::Key(Key::char(c)))),
        10 => mouse.prop_map(Act::Input),
        1 => "(?s).{0,20}|sectbl|cat, dog".prop_map(|text| Act::Input(Input::Paste(text))),
        1 => (30..130_u16, 9..50_u16).prop_map(|(width, height)| Act::Resize(width, height)),
        3 => select(vec![0.1, 2.0, 45.0]).prop_map(Act::Wait),
        4 => (1..5_usize).prop_map(Act::Answer),
    ]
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

/// The keys that lead from the title screen to each kind of game, and to the busiest pages.
pub const OPENINGS: [&str; 11] = [
    "",
    "enter",
    "7 right esc enter",
    "2",
    "3 enter",
    "4",
    "5",
    "6",
    "worksheet enter",
    // Lantern, spin and fuse; and tide, gold and relay.
    "7 end up up up up right up right up up right esc enter",
    "7 end up up right up right up up up right esc enter",
];

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn nothing_a_player_does_breaks_the_game(
        plays in prop::collection::vec(prop::collection::vec(acts(), 180), OPENINGS.len()),
    ) {
        for (opening, acts) in OPENINGS.into_iter().zip(plays) {
            check_each_act(after(opening), acts);
        }
    }
}

fn check_each_act(mut player: Player, acts: Vec<Act>) {
    for act in acts {
        let before = player.app.run().cloned();
        act.happen_to(&mut player);
        let screen = player.screen();
        assert!(!screen.contains(|c: char| c.is_control() && c != '\n'));

        let Some(run @ Run { id, game, .. }) = player.app.run() else { continue };
        let says_all_are_found = matches!(game.ending(), Some(Ending::Won | Ending::FinishedLate));
        assert_eq!(says_all_are_found || game.is_last_call(), has_every_word(game));
        assert!(!screen.contains("Congratulations") || has_every_word(game));
        let is_recorded = player
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Finish(run) if run.id == *id));
        assert!(is_recorded || run.ending().is_none());
        if let Some(earlier) =
            before.filter(|before| (before.id, before.grid_number()) == (*id, run.grid_number()))
        {
            assert!(game.turns().starts_with(earlier.game.turns()));
            assert!(game.countdown().elapsed() >= earlier.game.countdown().elapsed());
            assert!(earlier.ending().is_none() || run.score() == earlier.score());
            // Whatever has been done is on the disk.
            let saved =
                player.saves.iter().find(|saved| saved.id == *id).map(|saved| saved.game.turns());
            assert!(run.ending().is_some() || saved.unwrap_or_default() == game.turns());
        }
    }
}
