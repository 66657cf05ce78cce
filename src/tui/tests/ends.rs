use ratatui::style::Modifier;

use super::*;
use crate::formats;
use crate::puzzle::Message;

#[test]
fn a_win_shows_its_stars_its_sum_and_the_time_of_each_word() {
    let mut player = Player::halloween(&HUNT);
    player.wait(20.0).keys("trick enter").wait(5.0).keys("or enter").wait(60.0).keys("treat enter");
    player.resize(120, 35).wait(3.0).sees("Congratulations!").sees("☆ within 1:20");
    player.sees("Words +300").sees("Chains +60").sees("Time left +175").sees("Score 535");
    player.sees("✓ TRICK 0:20").sees("✓ OR 0:05").sees("✓ TREAT 1:00");
}

#[test]
fn when_the_time_is_up_the_missed_words_are_drawn_one_by_one() {
    let mut player = Player::halloween(&HUNT);
    let cell = player.cells();
    let bare = player.tint(cell(4, 4));
    player.keys("or enter").wait(120.0).sees("Time is up").sees("✗ TRICK").sees("Words 1/3");
    let drawn = |player: &Player| [cell(0, 4), cell(0, 1)].map(|end| player.tint(end) != bare);
    assert_eq!(drawn(player.wait(0.41)), [true, false]);
    assert_eq!(drawn(player.wait(2.0)), [true, true]);
    assert_ne!(player.tint(cell(0, 4)), player.tint(cell(0, 1)));
    assert!(player.buffer()[cell(2, 2)].modifier.contains(Modifier::UNDERLINED));

    player.keys("down down").sees("▸ TREAT");
    assert_eq!(player.app.next_wake(), None);
    assert_eq!(player.count_effects(|effect| matches!(effect, Effect::Finish(_))), 1);
}

#[test]
fn keys_that_were_still_being_typed_do_not_dismiss_the_end() {
    let mut player = Player::halloween(&HUNT);
    player.keys("s").wait(120.0);
    for key in ["q", "u", "i", "d", "enter", "space", "q", "s"] {
        player.wait(0.5).keys(key).sees("Time is up");
    }
    player.wait(2.0).keys("enter").sees("Words 0/3").does_not_see("Time is up");
}

#[test]
fn giving_up_has_to_be_confirmed() {
    let mut player = Player::halloween(&HUNT);
    player.keys("esc").click_on("Give up").sees("Give up?").keys("enter").sees("Words 0/3");
    assert_eq!(player.game().ending(), None);
}

#[test]
fn a_pdf_can_be_saved_from_the_pause_menu_and_at_the_end() {
    let mut player = Player::halloween(&HUNT);
    player
        .keys("esc")
        .click_on("Save as PDF")
        .keys("esc")
        .win()
        .wait(2.0)
        .does_not_see("PDF")
        .click_on("Share")
        .keys("right right enter");
    assert_eq!(player.count_effects(|effect| matches!(effect, Effect::SavePdf(_))), 2);
    player.send(Event::Notice("saved it".into())).sees("! saved it").sees("Play again");
}

#[test]
fn a_win_reveals_the_message() {
    let message = Some(Message { text: "To eye".into(), letters: 5 });
    let mut player = Player::playing(Puzzle { message, ..trick_or_treat() }, &HUNT);
    player.does_not_see("To eye").win().sees("To eye");
}

#[test]
fn the_smallest_window_shows_the_ending_the_score_and_every_button() {
    let mut player = Player::halloween(&HUNT);
    player.win().wait(2.0).resize(40, 12).sees("Congratulations!").sees("Score 1200").sees("Quit");
    let mut player = Player::halloween(&HUNT);
    player
        .keys("or enter")
        .wait(120.0)
        .wait(2.0)
        .resize(40, 12)
        .sees("Time is up")
        .sees("Score 60");
}

#[test]
fn the_shared_code_plays_the_same_puzzle() {
    let mut player = Player::halloween(&HUNT);
    player
        .win()
        .wait(2.0)
        .keys("right right enter")
        .sees("VS2-")
        .keys("right")
        .sees("play this puzzle");
    let code = formats::to_code(&halloween_puzzle());
    assert!(matches!(player.effects.last(), Some(Effect::Copy(copied)) if *copied == code));

    let mut friend = after("code enter");
    friend.input(Input::Paste(code[..30].into())).keys("enter").sees("damaged or cut short");
    assert_eq!(friend.input(Input::Paste(code)).keys("enter").game().puzzle(), &halloween_puzzle());
}

fn with_a_secret() -> Player {
    let mut puzzle = halloween_puzzle();
    puzzle.secret = puzzle.words.pop();
    then(Player::playing(puzzle, &HUNT), |player| player.wait(20.0).win())
}

#[test]
fn the_last_listed_word_leaves_a_few_seconds_for_the_secret_one() {
    let mut player = with_a_secret();
    player.sees("a bonus word is left").wait(9.0).keys("candy enter treat enter");
    player.wait(2.0).sees("Congratulations!").sees("Time 0:20").sees("★ TREAT");
    assert_eq!(player.game().stars(), 3);
}

#[test]
fn a_secret_word_that_was_not_found_looks_missed() {
    for mut player in
        [then(with_a_secret(), |it| it.wait(10.0)), then(with_a_secret(), |it| it.keys("esc"))]
    {
        player.wait(2.0).sees("Congratulations!").sees("✗ TREAT").sees("Time 0:20");
    }
}
