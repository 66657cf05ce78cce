//! Cascade on the screen: the fall, and selecting while it lasts.

use super::*;
use crate::game::kinds::CASCADE;
use crate::puzzle::testing::stacked;

/// A word in each row. The accent keeps a board out of large letters, which a test cannot read.
fn shelves() -> Puzzle {
    stacked("ÉLAN. VOLE. OTTER PIKES", "0000. 1111. 22222 33333", "élan vole otter pikes")
}

/// ÉLAN lies on top of four columns of four, and so falls a long way when they all go.
fn tower() -> Puzzle {
    stacked("ÉLAN BCDF HJKM PQRV WXYZ", "0000 1234 1234 1234 1234", "élan bhpw cjqx dkry fmvz")
}

/// OX holds up the last letter of ÉLAN.
fn step() -> Puzzle {
    stacked("...N. ÉLAOX", "...0. 00011", "élan ox")
}

fn settled(puzzle: Puzzle) -> Player {
    then(Player::playing(puzzle, &CASCADE), |player| player.wait(0.0).wait(2.0))
}

fn beside(at: Point, columns: u16) -> Point {
    Point::new(at.x + columns, at.y)
}

/// The columns from one letter to the next.
fn pitch(player: &mut Player) -> u16 {
    let (first, next) = (player.focus(), player.keys("right").focus());
    player.keys("left");
    next.x - first.x
}

const CLEAR_THE_TOWER: &str = "bhpw space cjqx space dkry space fmvz enter";

#[test]
fn the_title_screen_starts_it_on_easy() {
    let player = after("backtab 6");
    assert_eq!((player.game().kind(), player.game().listed()), (&CASCADE, 6));
}

#[test]
fn tiles_speed_up_as_they_fall_and_then_rest_where_they_would_be_with_no_animation() {
    let mut player = settled(tower());
    let top = player.find("É").y;
    player.keys(CLEAR_THE_TOWER).sees("Words 4/5");
    let rows: Vec<u16> = (0..18).map(|_| player.wait(0.05).find("É").y).collect();
    let steps: Vec<_> =
        rows.windows(2).map(|it| it[1].saturating_sub(it[0])).filter(|&it| it > 0).collect();
    assert!(
        rows[0] == top && steps.len() > 3 && steps[0] < *steps.iter().max().unwrap(),
        "{rows:?}"
    );

    let mut still = then(Player::at_the_title().with(Setting::Animations(false)), |player| {
        player.begin(tower(), &CASCADE).keys(CLEAR_THE_TOWER)
    });
    assert_eq!(still.find("É"), player.wait(0.2).find("É"));
    assert!(
        still.wait(0.0).app.next_wake().unwrap() > still.now.instant + Duration::from_millis(500)
    );
}

#[test]
fn no_key_waits_for_the_fall() {
    let mut player = Player::playing(step(), &CASCADE);
    player.keys("ox enter elan enter").sees("Congratulations!");
}

#[test]
fn a_drag_along_tiles_in_the_air_means_them_whether_or_not_the_hand_follows_them_down() {
    for (seconds, follows) in [(0.0, false), (0.4, false), (0.4, true)] {
        let mut player = settled(tower());
        let pitch = pitch(&mut player);
        let pressed = player.keys(CLEAR_THE_TOWER).wait(seconds).find("É");
        let landed = player.input(Input::Press(pressed.into())).wait(1.5).find("É");
        assert!(landed.y > pressed.y);
        let end = beside(if follows { landed } else { pressed }, 3 * pitch);
        player.input(Input::Drag(end.into())).sees("Selecting ÉLAN");
        player.input(Input::Release(end.into())).sees("Congratulations!");
    }
}

#[test]
fn a_click_on_a_tile_in_the_air_is_no_drag_when_the_tile_falls_away() {
    let mut player = settled(shelves());
    let pressed = player.keys("otter space pikes enter").find("É");
    player.input(Input::Press(pressed.into())).wait(1.0).input(Input::Release(pressed.into()));
    player.sees("Selecting É").keys("right right right space").sees("ÉLAN found");
}

#[test]
fn a_selection_is_called_off_when_the_board_changes_under_it() {
    let mut player = settled(shelves());
    let (pitch, start) = (pitch(&mut player), player.find("É"));
    let below = player.keys("down").focus();
    player.drag(&[below, beside(below, pitch)]).sees("Selecting VO");
    player.keys("otter enter").wait(1.0).does_not_see("Selecting");
    assert_eq!(player.find("É"), Point::new(start.x, below.y));
    player.input(Input::Release(beside(below, 3 * pitch).into())).sees("Words 1/4");
}

#[test]
fn the_cursor_keeps_to_its_tile_and_a_selection_leaves_out_the_air() {
    let mut player = settled(shelves());
    player.keys("otter enter").wait(1.0);
    assert_eq!(player.focus(), player.find("É"));
    player.keys("up space right right right right down").sees("Selecting ÉLAN");
    player.keys("space").sees("ÉLAN found");
}

#[test]
fn a_buried_word_is_marked_and_named_and_gets_no_hint() {
    let mut player = settled(step());
    player.sees("░ É _ _ _").click_on("░ É").sees("still buried");
    player.keys("elan enter").sees("ÉLAN is still buried").sees("░ ÉLAN");
    player.keys("tab !").sees("(O)").keys("ox enter").does_not_see("░ ÉLAN");
}

#[test]
fn the_end_shows_how_a_missed_word_comes_together_and_offers_no_pdf() {
    let mut player = settled(step());
    player.keys("esc").sees("Give up").does_not_see("PDF").keys("esc").wait(200.0).wait(4.0);
    player.sees("Time is up").does_not_see("É L A N").keys("down").wait(2.0);
    player.sees("ÉLAN comes after OX").sees("É L A N").keys("down").sees("OX could be read");
    player.click_on("Share").sees("Puzzle").does_not_see("PDF");
}

#[test]
fn a_cleared_board_stays_empty_for_a_moment_and_is_then_poured_in_again() {
    let mut player = settled(shelves());
    player.win().wait(0.8).does_not_see("V O L E").wait(3.0).sees("V O L E");
    assert_eq!(player.app.next_wake(), None);
}

#[test]
fn a_board_that_scrolls_follows_its_heap_down() {
    let tower = "É X B C D F G H J K M P Q R V";
    let mut player = settled(stacked(tower, &format!("00{}", "1".repeat(13)), "éx bcdfghjkmpqrv"));
    player.resize(40, 12).keys("down down bcdfghjkmpqrv enter").wait(2.0).sees("X");
}
