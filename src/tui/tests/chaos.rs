//! Random keys, clicks, pastes, resizes and waits.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::game::Ending;
use crate::puzzle::testing::seeded;

#[derive(Clone, Debug)]
enum Act {
    Input(Input),
    Resize(u16, u16),
    Wait(f64),
    /// Types a listed word, so that games get somewhere.
    Answer(usize),
}

fn acts() -> impl Strategy<Value = Act> {
    let names = "enter enter enter esc space tab up down left right home end pgup pgdn backspace ctrl-u ctrl-z f1 ! ? / , d m s t w c r q j 4";
    let keys = select(Vec::from_iter(names.split(' ').map(|name| name.parse::<Key>().unwrap())));
    let point = || (0..100_u16, 0..30_u16).prop_map(Point::from);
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
        4 => (0..18_usize).prop_map(Act::Answer),
    ]
}

fn round_of(player: &Player) -> Option<Run> {
    player.app.session.as_ref().map(|session| session.round.clone())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn nothing_a_player_does_breaks_the_game(acts in prop::collection::vec(acts(), 300)) {
        let mut player = Player::at_the_menu();
        for act in acts {
            let before = round_of(&player);
            match (act, &before) {
                (Act::Input(input), _) => player.input(input),
                (Act::Resize(width, height), _) => player.resize(width, height),
                (Act::Wait(seconds), _) => player.wait(seconds),
                (Act::Answer(word), Some(Run { game, .. })) => player.input(Input::Paste(game.name_of(word % game.listed()))).keys("enter"),
                (Act::Answer(_), None) => &mut player,
            };
            prop_assert!(!player.screen().contains(|c: char| c.is_control() && c != '\n'));

            let Some(Run { id, game, .. }) = round_of(&player) else { continue };
            prop_assert!(game.finds().all(|(word, cells)| game.letters_at(cells) == game.word(word).entry().capitals()));
            prop_assert_eq!(game.ending() == Some(Ending::Won), game.found() == game.listed());
            let finishes = player.effects.iter().filter(|effect| matches!(effect, Effect::Finish(round) if round.id == id));
            prop_assert_eq!(finishes.count(), usize::from(game.ending().is_some()));
            if let Some(Run { game: earlier, .. }) = before.filter(|before| before.id == id) {
                prop_assert!(game.turns().starts_with(earlier.turns()));
                prop_assert!(game.countdown().elapsed() >= earlier.countdown().elapsed());
                prop_assert!(earlier.ending().is_none() || (game.ending(), game.score()) == (earlier.ending(), earlier.score()));
            }
        }
    }
}
