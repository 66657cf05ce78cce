use std::collections::HashSet;
use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::generator::{Difficulty, Generator, Options};
use crate::store::ThemeName;

/// A way to reach a screen.
type Reach = fn() -> Player;

fn halloween(keys: &str, seconds: f64) -> Player {
    then(Player::halloween(&HUNT), |player| player.keys(keys).wait(seconds).wait(4.0))
}

fn won(keys: &str) -> Player {
    then(halloween("", 38.0), |player| player.win().wait(2.0).keys(keys))
}

const SCREENS: [(&str, Reach); 24] = [
    ("title", Player::at_the_title),
    ("custom", || after("7 down down down right")),
    ("search", || after("sea")),
    ("more", || after("9")),
    ("briefing", || after("3 enter")),
    ("collection", || {
        then(after("enter"), |player| player.win().wait(2.0).keys("esc records enter left enter"))
    }),
    ("help", || after("?")),
    ("settings", || after("settings enter")),
    ("words", || after("own enter otter enter heron")),
    ("maker", || {
        then(after("worksheet enter enter birds enter"), |player| player.keys("tab down"))
    }),
    ("saving", || after("worksheet enter otter ctrl-s")),
    ("journey", || after("3")),
    ("choosing", || then(after("4 enter"), |player| player.win().keys("1 1").win().wait(2.0))),
    ("riddle", || after("2")),
    ("lantern", || after("7 end up up right up up up up right esc enter enter")),
    ("calendar", || after("earlier enter")),
    ("records", || won("esc records enter")),
    ("saves", || halloween("or enter esc end up enter saved enter", 0.0)),
    ("hunt", || halloween("trick enter ! tr", 0.0)),
    ("classic", || then(Player::halloween(&CLASSIC), |player| player.keys("space pgdn pgdn"))),
    ("pause", || halloween("esc", 0.0)),
    ("lost", || halloween("or enter", 120.0)),
    ("won", || won("")),
    ("share", || won("right right enter")),
];

/// The text, then a letter for each character's style, and then what those letters stand for.
fn with_styles(player: &Player) -> String {
    let (buffer, mut styles, mut text) = (player.buffer(), Vec::new(), player.screen());
    for row in buffer.content.chunks(buffer.area.width.into()) {
        for style in row.iter().map(|cell| (cell.fg, cell.bg, cell.modifier)) {
            if !styles.contains(&style) {
                styles.push(style);
            }
            text.push(name_of_style(styles.iter().position(|&other| other == style).unwrap()));
        }
        text.push('\n');
    }
    for (nth, (ink, paper, modifiers)) in styles.into_iter().enumerate() {
        writeln!(text, "{} {ink} on {paper} {modifiers:?}", name_of_style(nth)).unwrap();
    }
    text
}

fn name_of_style(nth: usize) -> char {
    ['.'].into_iter().chain('a'..='z').chain('A'..='Z').chain('α'..).nth(nth).unwrap()
}

#[test]
fn each_screen_looks_as_designed() {
    for (name, reach) in SCREENS {
        insta::assert_snapshot!(name, with_styles(&reach()));
    }
    insta::assert_snapshot!(
        "large",
        with_styles(
            Player::playing(trick_or_treat(), &HUNT).keys("trick enter").wait(2.0).resize(120, 35)
        )
    );
    for (name, depth) in
        [("indexed", Depth::Indexed), ("sixteen", Depth::Sixteen), ("colourless", Depth::None)]
    {
        let player =
            halloween("trick enter treat enter ! space right", 0.0).with_colours(depth, None);
        insta::assert_snapshot!(name, with_styles(&player));
    }
}

#[test]
fn every_screen_can_be_drawn_at_any_size() {
    let others: [(&str, Reach); 3] = [
        ("expert", || after("capital backtab enter ! space pgdn")),
        ("expert won", || then(after("backtab enter"), |player| player.win().wait(0.5))),
        ("trails", || after("5 ! !")),
    ];
    let widths = [40, 41, 49, 57, 60, 69, 70, 72, 76, 80, 81, 100, 106, 141, 250];
    for (nth, (name, reach)) in SCREENS.into_iter().chain(others).enumerate() {
        let mut player = reach();
        // Each screen meets every height, at another width than the screen before it did.
        let all_heights = widths.into_iter().cycle().skip(nth).zip(13..=60);
        for (width, height) in widths.map(|width| (width, 12)).into_iter().chain(all_heights) {
            assert!(
                !player.resize(width, height).screen().contains("small"),
                "{name} at {width}×{height}"
            );
        }
        player.resize(0, 0).buffer();
        player.resize(39, 24).sees("too small").resize(80, 11).sees("too small");
    }
}

#[test]
fn every_preset_of_every_category_fits_80_by_24() {
    let (mut player, mut drawn) = (Player::at_the_title(), HashSet::new());
    for category in Catalog::built_in().categories() {
        for difficulty in Difficulty::ALL {
            let options = Options::default().difficulty(difficulty);
            let puzzle = Generator::from_category(category, &options).unwrap().generate(1).unwrap();
            // Puzzles that agree in all that the layout goes by are drawn only once.
            let entries = || puzzle.words().iter().map(|word| word.entry());
            let word = entries().map(|entry| entry.text().width()).max();
            let pair =
                entries().map(|entry| Some(entry.text().width() + entry.clue()?.width())).max();
            if !drawn.insert((puzzle.grid().width(), entries().count(), word, pair)) {
                continue;
            }
            let screen = player.begin(puzzle.clone(), &HUNT).screen();
            let mut clues = entries().filter_map(|entry| entry.clue());
            assert!(
                !screen.contains(['▾', '▸']) && clues.all(|clue| screen.contains(clue)),
                "{screen}"
            );
        }
    }
}

#[test]
fn no_rule_or_count_is_cut_in_any_game() {
    let check = |player: &mut Player| {
        for (width, height) in [(120, 35), (80, 24)] {
            player.resize(width, height).wait(0.5).does_not_see("…");
        }
    };
    // The maker's rows end in dots where they lead on.
    for (_, reach) in SCREENS.into_iter().filter(|(name, _)| !["maker", "saving"].contains(name)) {
        check(&mut reach());
    }
    for mode in ["", CLASSIC_MODE, TRAILS, "7 down down down down right down right esc"] {
        for level in ["", "tab", "tab tab", "backtab"] {
            let mut player = after(&format!("{mode} instruments {level} enter"));
            for keys in ["", "! !", "qqqqqq enter help enter", "esc"] {
                check(player.keys(keys));
            }
            check(player.click_on("Give up").click_on("Yes").wait(4.0));
        }
    }
    let mut rush = after("4 enter");
    while rush.run().ending().is_none() {
        let count = format!("rush {}/12", rush.run().grid_number());
        check(rush.sees(&count));
        check(rush.win().wait(2.0));
        rush.keys("1 1");
        if rush.shows("Choose ") {
            rush.keys("1");
        }
    }
    check(&mut rush);
}

#[test]
fn a_large_window_is_filled_to_three_quarters_of_its_height() {
    let games = ["", "enter", "tab enter", "tab tab enter", "backtab enter", "5"].map(after);
    for mut player in games.into_iter().chain([won("esc records enter"), halloween("", 0.0)]) {
        let buffer = player.resize(200, 60).buffer();
        let is_used = |y: &u16| {
            (0..200).any(|x| buffer[(x, *y)].symbol() != " " || buffer[(x, *y)].bg != Color::Reset)
        };
        let (top, bottom) = ((0..59).find(is_used).unwrap(), (0..59).rfind(is_used).unwrap());
        assert!(bottom + 1 - top >= 45, "{}", player.screen());
    }
}

#[test]
fn each_theme_keeps_to_the_colours_that_the_terminal_has() {
    let needs = |colour| match colour {
        Color::Reset => Depth::None,
        Color::Indexed(..16) => Depth::Sixteen,
        Color::Indexed(_) => Depth::Indexed,
        _ => Depth::True,
    };
    for (name, reach) in SCREENS {
        let mut player = reach();
        for theme in ThemeName::ALL {
            for depth in [Depth::None, Depth::Sixteen, Depth::Indexed] {
                player = player.with(Setting::Theme(theme)).with_colours(depth, Some(Rgb::WHITE));
                let most = player
                    .buffer()
                    .content
                    .iter()
                    .flat_map(|cell| [cell.fg, cell.bg])
                    .map(needs)
                    .max();
                assert!(most <= Some(depth), "{name} in {theme:?} at {depth:?}");
            }
        }
    }
}

#[test]
fn the_ascii_look_has_nothing_else() {
    for (name, reach) in SCREENS {
        let screen = reach().with(Setting::Theme(ThemeName::Ascii)).screen();
        assert!(screen.replace('É', "").is_ascii(), "{name}:\n{screen}");
    }
    after("own enter “Mum’s”—list").with(Setting::Theme(ThemeName::Ascii)).sees("\"Mum's\"-list");
}

#[test]
fn an_easy_grid_of_wide_clusters_is_whole_at_80_by_24() {
    let rows = ["क्षत्रियकखगघचछजझट"; 12].join(" ");
    let mut player = Player::playing(puzzle(&rows, "क्षत्रिय"), &HUNT);
    assert_eq!(player.sees("ट").does_not_see("▸").game().puzzle().grid().width(), 12);
}

#[test]
fn wide_letters_and_clusters_keep_their_columns() {
    for (rows, word) in [("さくらA かぴBC", "さくら"), ("नमस्तेक कखगघ", "नमस्ते")]
    {
        let mut player = Player::playing(puzzle(rows, word), &HUNT);
        let (cell, grid) = (player.cells(), player.game().puzzle().grid().clone());
        let buffer = player.buffer();
        for at in grid.size().positions() {
            let symbol = buffer[cell(at.row, at.col)].symbol();
            assert_eq!(symbol, grid.letter(at).unwrap().as_str());
            assert!(symbol.width() < usize::from(cell(0, 1).x - cell(0, 0).x));
        }
        player.keys(word).keys("enter").sees("Congratulations!");
    }
}
