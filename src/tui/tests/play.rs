use ratatui::style::{Color, Modifier};

use super::*;
use crate::generator::{Generator, Options};
use crate::puzzle::Message;
use crate::store::{KeyPreset, ThemeName};
use crate::tui::event::Bell;

const TO_TRICK: &str = "down down down down";

#[test]
fn a_word_is_found_by_typing_by_the_cursor_and_by_the_mouse() {
    let mut player = Player::halloween(Mode::Hunt);
    player.keys("o r enter").sees("✓ OR found  +60").sees("1/3 · Score 60");
    player
        .keys(TO_TRICK)
        .keys("space pgup pgup")
        .sees("Selecting TRI")
        .keys("pgup pgup enter")
        .sees("TRICK found");
    let (from, to) = (player.cell(0, 1), player.cell(4, 1));
    player
        .input(Input::Press(from))
        .input(Input::Drag(to))
        .sees("Selecting TAERT")
        .input(Input::Release(to));
    player.sees("Congratulations!").sees("Time 0:00 · Score 540");
}

#[test]
fn clicking_both_ends_selects_and_a_drag_ignores_an_earlier_click() {
    let mut player = Player::halloween(Mode::Classic);
    let [start, end, o, r] =
        [(4, 0), (0, 4), (3, 4), (3, 3)].map(|(row, col)| player.cell(row, col));
    player.click(start).click(end).sees("TRICK found");
    player
        .click(start)
        .input(Input::Press(o))
        .input(Input::Drag(r))
        .input(Input::Release(r))
        .sees("OR found");
}

#[test]
fn classic_asks_where_a_typed_word_is() {
    let mut player = Player::halloween(Mode::Classic);
    player
        .keys("trick enter")
        .sees("Where is TRICK?")
        .keys("enter")
        .sees("TRICK is not at that place");
    player.keys("4 space 0 space 1 enter").sees("TRICK would run off the grid");
    player.keys(TO_TRICK).keys("enter").sees("TRICK found");
    player
        .keys("trick enter")
        .sees("TRICK was found before")
        .keys("candy enter")
        .sees("CANDY is not in the list");
    player.keys("treet enter").sees("So close!").does_not_see("TREET");
}

#[test]
fn a_found_word_has_one_colour_of_its_own_in_the_grid_and_the_list() {
    let mut player = Player::halloween(Mode::Hunt);
    player.keys("trick enter or enter").wait(1.0);
    let buffer = player.buffer();
    let (trick, or) = (buffer[player.find("TRICK")].bg, buffer[player.find(" OR ")].bg);
    assert!(trick != or && trick != Color::Reset && or != Color::Reset);
    for row in 0..5 {
        assert_eq!(buffer[player.cell(row, 4 - row)].bg, trick);
    }
    assert_eq!(
        [(3, 4), (3, 3), (3, 2)].map(|(row, col)| buffer[player.cell(row, col)].bg),
        [or, or, Color::Reset]
    );
}

#[test]
fn every_theme_has_a_colour_for_each_word_of_the_largest_preset() {
    use clap::ValueEnum;
    for &name in ThemeName::value_variants().iter().filter(|&&name| name != ThemeName::Monochrome) {
        let colours: std::collections::HashSet<_> =
            (0..18).map(|word| Theme::new(name, false).word(word).bg).collect();
        assert_eq!(colours.len(), 18, "{name:?}");
    }
}

#[test]
fn with_no_colour_the_four_marks_still_differ() {
    let mut player = Player::halloween(Mode::Hunt);
    player.app.world.no_color = true;
    let mut player = player.with(Setting::Theme(ThemeName::Dark));
    player.keys("or enter ! space right").wait(1.0).sees("<T>").sees("[T]").sees("(T)");
    let buffer = player.buffer();
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    assert_eq!(
        [4, 2].map(|col| buffer[player.cell(3, col)].modifier.contains(Modifier::REVERSED)),
        [true, false]
    );
}

#[test]
fn the_terminals_cursor_is_where_the_focus_is() {
    let mut player = Player::halloween(Mode::Hunt);
    assert_eq!(player.keys("pgdn").focus(), player.cell(1, 1));
    let typed = player.keys("zeb").find("zeb");
    assert_eq!(player.focus(), Point::new(typed.x + 3, typed.y));
}

#[test]
fn esc_clears_then_cancels_then_pauses() {
    let mut player = Player::halloween(Mode::Hunt);
    player.keys("space zeb esc").does_not_see("zeb").sees("Selecting");
    player.keys("esc").does_not_see("Selecting").keys("esc").sees("Paused");
}

#[test]
fn the_clock_stops_and_the_grid_hides_whenever_play_is_interrupted() {
    let interruptions: [fn(&mut Player); 4] = [
        |player| _ = player.keys("esc"),
        |player| _ = player.keys("?"),
        |player| _ = player.keys("ctrl-z"),
        |player| _ = player.resize(30, 8),
    ];
    for (interrupt, back) in interruptions.into_iter().zip(["enter", "esc", "enter", ""]) {
        let mut player = Player::halloween(Mode::Hunt);
        interrupt(player.wait(10.0));
        assert_eq!(player.app.next_wake(), None);
        player
            .wait(500.0)
            .does_not_see("Z")
            .resize(80, 24)
            .keys(back)
            .sees("1:50")
            .wait(1.0)
            .sees("1:49");
    }
}

#[test]
fn the_clock_warns_and_time_is_up_with_no_key_pressed() {
    let mut player = Player::halloween(Mode::Hunt);
    player.keys("or enter").wait(100.5).sees("0:20!");
    assert_eq!(player.app.next_wake(), Some(player.now.instant + Duration::from_millis(500)));
    player.wait(19.5).sees("Time is up").sees("✗  TRICK").sees("Found 1 of 3");
    assert!(player.buffer()[player.cell(2, 2)].modifier.contains(Modifier::UNDERLINED));
    player.keys("down").sees("TRICK is at R4 C0 D9").wait(5.0);
    assert_eq!(
        (
            player.app.next_wake(),
            player.count_effects(|effect| matches!(effect, Effect::Finish(_)))
        ),
        (None, 1)
    );
}

#[test]
fn keys_that_were_still_being_typed_do_not_dismiss_the_end() {
    let mut player = Player::halloween(Mode::Hunt);
    player.keys("s").wait(120.0);
    for key in ["q", "u", "i", "d", "enter", "space", "q"] {
        player.wait(0.5).keys(key).sees("Time is up");
    }
    player.wait(2.0).keys("enter").sees("2:00").does_not_see("Time is up");
}

#[test]
fn the_game_is_saved_on_each_find_and_hint_and_on_leaving() {
    let mut player = Player::halloween(Mode::Hunt);
    let saves = |player: &Player| player.count_effects(|effect| matches!(effect, Effect::Save(_)));
    assert_eq!(saves(player.keys("down candy enter")), 0);
    assert_eq!(saves(player.keys("or enter !")), 2);
    assert_eq!(saves(player.send(Event::Terminate)), 3);
}

#[test]
fn a_pdf_can_be_saved_from_the_pause_menu_and_at_the_end() {
    let mut player = Player::halloween(Mode::Hunt);
    player
        .keys("esc down down down enter")
        .send(Event::PdfSaved(Ok("Saved it".into())))
        .sees("✓ Saved it");
    player.keys("down enter").sees("You gave up").wait(2.0).keys("right right right enter");
    assert_eq!(player.count_effects(|effect| matches!(effect, Effect::SavePdf(_))), 2);
}

#[test]
fn a_large_grid_and_list_scroll_and_say_so() {
    let options = Options::default().size(40, 40).count(60);
    let mut player = Player::playing(
        Generator::for_category("animals", &options).unwrap().generate(1).unwrap(),
        Mode::Classic,
    );
    player.sees("▸").sees("▾").does_not_see("▴").does_not_see("39");
    player.keys(&"pgdn ".repeat(45)).sees("◂").sees("39").does_not_see("▸");
    let last = player.game().name_of(59);
    player.does_not_see(&last).keys("tab tab tab").sees(&last);
}

#[test]
fn the_vim_keys_move_until_slash_starts_typing() {
    let mut player = Player::halloween(Mode::Classic).with(Setting::Keys(KeyPreset::Vim));
    player.sees("MOVE").sees("hjkl move").keys("jjjj space uuuu space").sees("TRICK found");
    player
        .keys("/")
        .sees("TYPE")
        .keys("hull!")
        .sees("hull!")
        .keys("esc")
        .sees("MOVE")
        .keys("?")
        .sees("yubn");
}

#[test]
fn the_footer_and_the_help_follow_a_rebound_key() {
    let mut player = Player::halloween(Mode::Hunt)
        .with(Setting::Binding { action: "hint", key: Some("f2".into()) });
    player.sees("f2 hint").keys("f2").sees("starts at row 4").keys("?").sees("f2  ");
}

#[test]
fn animations_end_by_themselves_and_can_be_turned_off() {
    for (is_on, wake_millis) in [(true, 30), (false, 1000)] {
        let mut player = Player::halloween(Mode::Hunt).with(Setting::Animations(is_on));
        player.keys("trick enter");
        assert_eq!(
            player.app.next_wake(),
            Some(player.now.instant + Duration::from_millis(wake_millis))
        );
        assert_eq!(player.buffer()[player.cell(0, 4)].bg == Color::Reset, is_on);
        assert_eq!(player.win().wait(2.0).app.next_wake(), None);
    }
}

#[test]
fn the_bell_rings_only_when_asked_for() {
    for is_on in [false, true] {
        let mut player = Player::halloween(Mode::Hunt).with(Setting::Bell(is_on));
        player.keys("or enter candy enter");
        assert_eq!(
            player.count_effects(|effect| matches!(effect, Effect::Ring(Bell::Right))),
            usize::from(is_on)
        );
        assert_eq!(
            player.count_effects(|effect| matches!(effect, Effect::Ring(Bell::Wrong))),
            usize::from(is_on)
        );
    }
}

#[test]
fn a_win_reveals_the_message_and_a_paste_cannot_steer_the_terminal() {
    let message = Some(Message { text: "To eye".into(), letters: 5 });
    let mut player = Player::playing(Puzzle { message, ..trick_or_treat() }, Mode::Hunt);
    player
        .input(Input::Paste("a\x1b[2Jb".into()))
        .sees("a [2Jb")
        .keys("ctrl-u")
        .does_not_see("To eye");
    player.win().sees("The hidden message: To eye");
}
