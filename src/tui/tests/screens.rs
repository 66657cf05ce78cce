use unicode_width::UnicodeWidthStr;

use super::*;
use crate::generator::{Difficulty, Generator, Options};
use crate::puzzle::testing::puzzle;
use crate::store::ThemeName;

/// A way to reach a screen.
type Reach = fn() -> Player;

const SCREENS: [(&str, Reach); 11] = [
    ("menu", Player::at_the_menu),
    ("options", || from_the_menu("tab")),
    ("help", || from_the_menu("?")),
    ("settings", || from_the_menu(",")),
    ("words", || from_the_menu("w otter enter heron")),
    ("records", || {
        then(from_the_menu("enter"), |player| player.wait(42.0).win().wait(2.0).keys("esc r"))
    }),
    ("hunt", || {
        then(Player::halloween(Mode::Hunt), |player| player.keys("or enter ! ! ze").wait(36.0))
    }),
    ("classic", || then(Player::halloween(Mode::Classic), |player| player.keys("space pgdn pgdn"))),
    ("pause", || then(Player::halloween(Mode::Hunt), |player| player.keys("esc"))),
    ("lost", || {
        then(Player::halloween(Mode::Hunt), |player| player.keys("or enter").wait(120.0).wait(2.0))
    }),
    ("share", || {
        then(Player::halloween(Mode::Hunt), |player| {
            player.win().wait(2.0).keys("right right enter")
        })
    }),
];

fn from_the_menu(keys: &str) -> Player {
    then(Player::at_the_menu(), |player| player.keys(keys))
}

fn then(mut player: Player, act: impl FnOnce(&mut Player) -> &mut Player) -> Player {
    act(&mut player);
    player
}

#[test]
fn each_screen_looks_as_designed() {
    for (name, reach) in SCREENS {
        insta::assert_snapshot!(name, reach().screen());
    }
    insta::assert_snapshot!(
        "wide",
        from_the_menu("d d enter").win().wait(2.0).resize(140, 48).screen()
    );
}

#[test]
fn every_screen_can_be_drawn_at_every_small_size() {
    let expert: Reach =
        || then(from_the_menu("/ capital left enter"), |player| player.keys("! space pgdn"));
    for (name, reach) in SCREENS.into_iter().chain([("expert", expert)]) {
        let mut player = reach();
        for (width, height) in
            (0..=80).flat_map(|width| (0..=24).map(move |height| (width, height)))
        {
            let is_refused = player.resize(width, height).screen().contains("small");
            assert!(!is_refused || width < 40 || height < 12, "{name} at {width}×{height}");
        }
    }
}

#[test]
fn every_preset_of_every_category_fits_80_by_24() {
    for category in Catalog::built_in().categories() {
        for difficulty in Difficulty::ALL {
            let generator =
                Generator::from_category(category, &Options::default().difficulty(difficulty))
                    .unwrap();
            let mut player = Player::playing(generator.generate(1).unwrap(), Mode::Hunt);
            player.does_not_see("▾").does_not_see("▸");
            let clues = Vec::from_iter(
                player
                    .game()
                    .puzzle()
                    .words()
                    .iter()
                    .filter_map(|word| word.entry().clue().map(String::from)),
            );
            clues.iter().for_each(|clue| _ = player.sees(clue));
        }
    }
}

#[test]
fn the_panels_are_whole_in_a_large_window() {
    let screen = from_the_menu("enter").resize(200, 60).screen();
    let inside = screen
        .lines()
        .skip_while(|line| !line.contains('╭'))
        .skip(1)
        .take_while(|line| !line.contains('╰'));
    assert_eq!(
        inside.map(|line| line.matches('│').count()).collect::<std::collections::HashSet<_>>(),
        [4].into()
    );
}

#[test]
fn the_score_shows_at_the_end_in_the_smallest_window() {
    Player::halloween(Mode::Hunt)
        .win()
        .resize(40, 12)
        .sees("Congratulations!")
        .sees("0:00 · Score 540");
    Player::halloween(Mode::Hunt)
        .keys("or enter")
        .wait(120.0)
        .resize(40, 12)
        .sees("Time is up")
        .sees("Score 60");
}

#[test]
fn the_ascii_look_has_nothing_else() {
    for (name, reach) in SCREENS {
        let screen = reach().with(Setting::Theme(ThemeName::Ascii)).screen();
        assert!(screen.is_ascii(), "{name}:\n{screen}");
    }
}

#[test]
fn wide_letters_and_clusters_keep_their_columns() {
    for (rows, word) in [("さくらA かぴBC", "さくら"), ("नमस्तेक कखगघ", "नमस्ते")]
    {
        let mut player = Player::playing(puzzle(rows, word), Mode::Hunt);
        let (buffer, grid) = (player.buffer(), player.game().puzzle().grid().clone());
        let origin = player.focus();
        let next = player.keys("pgdn").focus();
        for at in grid.size().positions() {
            let (x, y) = (
                origin.x + at.col as u16 * (next.x - origin.x),
                origin.y + at.row as u16 * (next.y - origin.y),
            );
            assert_eq!(buffer[(x, y)].symbol(), grid.letter(at).unwrap().as_str());
            assert!(buffer[(x, y)].symbol().width() < usize::from(next.x - origin.x));
        }
        player.keys(word).keys("enter").sees("Congratulations!");
    }
}
