//! Twists on the screen: without colour and without motion, and under Custom.

use super::*;
use crate::game::twists::{TWISTS, Twists};

/// Halloween with some twists, waiting at its briefing, in a look that a test can read.
fn twisted(name: &str) -> Player {
    twisted_on(halloween_puzzle(), name)
}

/// The same in the smallest window, with both words in the last rows of a grid that is too high for it.
fn out_of_view(name: &str) -> Player {
    let tall = puzzle(&format!("{}CATQQ DOGQQ", "QQQQQ ".repeat(12)), "cat dog");
    then(twisted_on(tall, name), |player| player.resize(40, 12).keys("enter"))
}

fn twisted_on(puzzle: Puzzle, name: &str) -> Player {
    let twists = Twists::named(&[name]).unwrap();
    let terms = Terms { kind: Some(&HUNT), time: Some(TimeLimit::Seconds(120)), twists };
    let run = Run::new(RunId(0), OWN, Game::of_puzzle(puzzle, terms));
    let mut player =
        Player::at_the_title().with(Setting::Animations(false)).with_colours(Depth::None, None);
    player.app.start(Start::Run(run.into()));
    player
}

#[test]
fn each_twist_explains_itself_while_the_grid_is_hidden_and_the_clock_waits() {
    for twist in TWISTS {
        let mut player = twisted(twist.name);
        for (width, height) in [(40, 12), (80, 24)] {
            player.resize(width, height).wait(30.0).sees(&format!("{}: ", twist.title()));
            player.sees(twist.rule.rsplit(' ').next().unwrap());
        }
        assert!(player.app.boards().is_empty() && player.run().time_taken().is_zero());
        player.keys("enter").wait(1.0).does_not_see("Any key").sees(&format!("· {}", twist.name));
        player.keys("esc").sees(&format!("{}: ", twist.title())).keys("esc").win();
        player.sees("Congratulations!");
    }
}

#[test]
fn the_lantern_follows_the_cursor_or_the_mouse_whichever_moved_last() {
    let mut player = twisted("lantern");
    let corner = player.keys("enter home home").does_not_see("É").focus();
    let far = player.keys("pgdn pgdn pgdn pgdn").sees("É").focus();
    player.input(Input::Hover(corner.into())).does_not_see("É").sees("[T] T O");
    assert_eq!(player.focus(), corner);
    player.keys("space").input(Input::Hover(far.into())).sees("É").sees("Selecting T");
    player.keys("right").does_not_see("É");
    assert!(Player::halloween(&HUNT).app.ignores(&Event::Input(Input::Hover(far.into()))));
}

#[test]
fn water_hides_letters_from_the_eye_and_from_a_selection() {
    let mut player = twisted("tide");
    player.keys("enter").sees("É").wait(30.0).does_not_see("É").sees("~ ~ ~ ~ ~");
    player.keys("space down down down down").sees("Selecting TYA··").keys("space");
    player.sees("TYA·· is not").wait(19.0).sees("É");
}

#[test]
fn the_cursor_turns_with_its_letter() {
    let mut player = twisted("spin");
    player.keys("enter down").sees("[Y]").find_words(1).sees("T I A [Y] T");
}

#[test]
fn a_fuse_is_marked_by_arrows_counts_down_and_says_what_it_cost() {
    let mut player = twisted("fuse");
    player.keys("enter").wait(7.0).sees("17s").sees("* ");
    assert!(player.shows("◂") || player.shows("▴"));
    player.wait(17.0).sees("The fuse burnt out -6s");
}

#[test]
fn gold_is_starred_and_is_named_when_it_pays() {
    let mut player = twisted("gold");
    player.keys("enter").sees("◆◆◇ fades in 18s").sees("*").find_words(1).sees("Gold ×3");
}

#[test]
fn an_arrow_points_to_a_twist_that_acts_out_of_view() {
    for (name, title) in [("fuse", "Fuse"), ("gold", "Gold"), ("tide", "Tide")] {
        let mut player = out_of_view(name);
        player.wait(10.0).sees(&format!("{title}↓"));
        player.keys(&"down ".repeat(13)).sees(&format!("{title} ")).does_not_see("↓");
    }
}

#[test]
fn a_relay_scrolls_to_the_end_of_the_word_that_was_found() {
    let mut player = out_of_view("relay");
    let first = player.game().name_of(player.game().next_in_relay().unwrap());
    player.does_not_see("‹").keys(&format!("{first} enter")).sees("‹");
}

#[test]
fn custom_offers_the_twists_and_names_those_that_clash() {
    let mut player = after("7");
    player.click_on("Lantern").click_on("Tide").sees("lantern cannot go with tide");
    player.click_on("Gold").sees("pays triple").keys("esc").sees("Custom: lantern, gold");
    player.keys("enter").sees("Lantern: ").sees("Gold: ").sees("Any key");
    assert_eq!(player.game().in_a_word(), "lantern + gold");
}
