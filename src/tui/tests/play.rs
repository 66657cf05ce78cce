use ratatui::style::Modifier;

use super::*;
use crate::generator::{Generator, Options};
use crate::store::KeyPreset;
use crate::tui::event::Bell;

const TO_TRICK: &str = "down down down down";

#[test]
fn a_word_is_found_by_typing_by_the_cursor_and_by_the_mouse() {
    let mut player = Player::halloween(&HUNT);
    let cell = player.cells();
    player.keys("o r enter").sees("✓ OR found +60").sees("Words 1/3").sees("Score 60");
    player.keys(TO_TRICK).keys("space pgup pgup").sees("Selecting TRI");
    player.keys("pgup pgup enter").sees("TRICK found");
    player.drag(&[cell(0, 1), cell(4, 1)]).sees("Selecting TAERT");
    player.input(Input::Release(cell(4, 1).into())).sees("Congratulations!");
}

#[test]
fn clicking_both_ends_selects_and_a_drag_ignores_an_earlier_click() {
    let mut player = Player::halloween(&CLASSIC);
    let cell = player.cells();
    player.click(cell(4, 0)).click(cell(0, 4)).sees("TRICK found");
    player
        .click(cell(4, 0))
        .drag(&[cell(3, 4), cell(3, 3)])
        .input(Input::Release(cell(3, 3).into()));
    player.sees("OR found");
}

#[test]
fn classic_asks_where_a_typed_word_is() {
    let mut player = Player::halloween(&CLASSIC);
    player.keys("trick enter").sees("Where is TRICK?").keys("enter").sees("TRICK is not at that");
    player.keys("4 space 0 space 1 enter").sees("TRICK would run off");
    player.keys(TO_TRICK).keys("enter").sees("TRICK found");
    player.keys("trick enter").sees("TRICK was found before");
    player.keys("candy enter").sees("CANDY is not in the grid");
    player.keys("treet enter").sees("So close!").does_not_see("TREET");
}

#[test]
fn a_line_of_several_words_finds_each_and_a_miss_shows_its_price_first() {
    let mut player = Player::halloween(&HUNT);
    player.keys("trick space or enter").sees("TRICK, OR found +240");
    player.keys("hint enter").sees("! for a hint");
    let mut player = after("tab tab enter");
    player.sees("miss -1s").keys("qqq space www space xxx enter").sees("miss -3s");
    player.sees("QQQ, WWW, XXX not in the grid");
}

#[test]
fn a_line_says_which_of_its_words_did_not_count() {
    Player::halloween(&HUNT).keys("or space trik enter").sees("OR found; TRIK not counted");
}

#[test]
fn a_long_clock_cuts_off_no_count() {
    after("7 down left left left enter enter").sees("30:00").sees("Score 0").sees("1 ○○○");
}

#[test]
fn rulers_show_only_where_places_are_typed_and_never_run_together() {
    Player::halloween(&HUNT).does_not_see("0 1 2 3 4");
    Player::halloween(&CLASSIC).sees("0 1 2 3 4");
    after(&format!("{CLASSIC_MODE} tab enter")).sees("8 · 10 · 12");
}

#[test]
fn typing_marks_the_blanks_that_it_could_fill_and_leaves_the_grid_alone() {
    let mut player = Player::halloween(&HUNT);
    let (cell, before) = (player.cells(), player.buffer());
    player.keys("tr").sees("› T R _ _ _").does_not_see("› O");
    let after = player.buffer();
    assert!(
        crate::puzzle::Size::square(5)
            .positions()
            .all(|Position { row, col }| { before[cell(row, col)] == after[cell(row, col)] })
    );
    player.keys("oubles").does_not_see("› T R");
}

#[test]
fn the_player_chooses_which_word_a_hint_is_for() {
    let mut player = Player::halloween(&HUNT);
    player.keys("tab tab").sees("▸ O _").keys("!").sees("It starts at the marked");
    assert_eq!(player.game().hinted_cells(1), [Position::new(3, 4)]);
    player.click_on("T _ _ _ _").click_on("T _ _ _ _").sees("! gives a hint");
    assert_eq!(player.keys("trick! ctrl-u").game().hints_bought(), 1);
    player.keys("!").sees("marked letter -150");
    assert_eq!(player.game().hinted_cells(0), [Position::new(4, 0)]);
}

#[test]
fn a_game_with_plain_rules_shows_no_chain_and_no_hints_to_earn() {
    let game = Game::of_puzzle(halloween_puzzle(), Terms { kind: Some(&HUNT), ..Terms::default() });
    let game = game.afresh(game.rules().plain(TimeLimit::Off));
    let mut player = Player::at_the_title();
    player.app.start(Start::Run(Run::new(RunId(0), OWN, game).into()));
    player.keys("or enter").sees("Score").does_not_see("Chain").does_not_see("○");
    Player::halloween(&HUNT).sees("Chain").sees("○");
}

#[test]
fn the_mouse_reaches_the_hint_the_help_and_the_pause_menu() {
    let mut player = Player::halloween(&HUNT);
    assert_eq!(player.click_on("! hint").game().hints_bought(), 1);
    player.click_on("? help").sees("How to play").click_on("esc back");
    player.click_on("esc pause").click_on("Give up").click_on("Yes, give up").sees("You gave up");
    player.wait(2.0).click_on("Menu").sees("Animals");
}

#[test]
fn each_found_word_has_a_ribbon_of_its_own_colour() {
    let mut player = Player::halloween(&HUNT);
    let cell = player.cells();
    player.keys("trick enter or enter").wait(2.0);
    let [trick, or, bare] = [cell(4, 0), cell(3, 4), cell(4, 4)].map(|at| player.tint(at));
    assert!(trick != or && trick != bare && or != bare);
    assert!((0..5).all(|row| player.tint(cell(row, 4 - row)) == trick));
    assert_eq!([player.tint(cell(3, 3)), player.tint(cell(3, 2))], [or, bare]);
}

#[test]
fn with_no_colour_the_four_marks_still_differ() {
    let mut player = Player::halloween(&HUNT).with_colours(Depth::None, None);
    let cell = player.cells();
    player.keys("or enter ! space right").wait(2.0).sees("<T>").sees("[T]").sees("(T)");
    let buffer = player.buffer();
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    assert_eq!(
        [4, 2].map(|col| buffer[cell(3, col)].modifier.contains(Modifier::REVERSED)),
        [true, false]
    );
}

#[test]
fn the_terminals_cursor_is_where_the_focus_is() {
    let mut player = Player::halloween(&HUNT);
    assert_eq!(player.keys("pgdn").focus().x, player.find("[A]").x + 1);
    let typed = player.keys("zeb").find("zeb");
    assert_eq!(player.focus(), Point::new(typed.x + 3, typed.y));
}

#[test]
fn esc_clears_then_cancels_then_pauses() {
    let mut player = Player::halloween(&HUNT);
    player.keys("space zeb esc").does_not_see("zeb").sees("Selecting");
    player.keys("esc").does_not_see("Selecting").keys("esc").sees("Paused");
}

#[test]
fn the_very_first_game_explains_itself_and_waits_for_a_key_that_counts() {
    let mut player = Player::at_the_title();
    player.app.world.is_newcomer = true;
    player.keys("enter").wait(500.0).sees("Any key starts the clock.");
    assert_eq!(
        (player.game().countdown().elapsed(), player.app.next_wake()),
        (Duration::ZERO, None)
    );
    player.keys("z").wait(3.0).sees("› z").does_not_see("Any key");
    assert_eq!(player.game().countdown().elapsed(), Duration::from_secs(3));
    player.keys("ctrl-u").win().wait(2.0).keys("enter").sees("Words 0/6").does_not_see("Any key");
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
        let mut player = Player::halloween(&HUNT);
        interrupt(player.wait(10.0).sees("Y A Z C M"));
        assert_eq!(player.app.next_wake(), None);
        player.wait(500.0).does_not_see("Y A Z C M").resize(80, 24).keys(back).wait(1.0);
        assert_eq!(player.game().countdown().left(), Some(Duration::from_secs(109)));
    }
}

#[test]
fn a_bar_drains_through_the_last_ten_seconds() {
    let mut player = Player::halloween(&HUNT).with(Setting::Animations(false));
    let mut bar_after = |seconds| {
        let buffer = player.wait(seconds).buffer();
        let left = (0..80).find(|&x| buffer[(x, 5)].bg != Color::Reset).unwrap();
        (0..24).filter(|&y| buffer[(left, y)].symbol() == "█").count()
    };
    let [none, full, half] = [109.5, 1.0, 5.0].map(&mut bar_after);
    assert_eq!((none, half), (0, full / 2));
    assert!(full >= 15);
}

#[test]
fn the_game_is_saved_on_each_move_that_lasts_and_on_leaving() {
    let mut player = Player::halloween(&HUNT);
    let saves = |player: &Player| player.count_effects(|effect| matches!(effect, Effect::Save(_)));
    assert_eq!(saves(player.keys("down treet enter")), 0);
    assert_eq!(saves(player.keys("or enter ! candy enter")), 3);
    assert_eq!(saves(player.send(Event::Terminate)), 4);
}

#[test]
fn a_large_grid_and_list_scroll_and_say_so() {
    let options = Options::default().size(40, 40).count(60);
    let puzzle = Generator::for_category("animals", &options).unwrap().generate(1).unwrap();
    let mut player = Player::playing(puzzle, &CLASSIC);
    player.sees("▸").sees("▾").does_not_see("▴").does_not_see("39");
    player.keys(&"pgdn ".repeat(45)).sees("◂").sees("39").does_not_see("▸");
    let last = player.game().name_of(59);
    player.does_not_see(&last).keys("backtab").sees(&last);
}

#[test]
fn a_list_that_does_not_fit_keeps_the_words_still_to_find_in_view() {
    let mut player = after(&format!("{CLASSIC_MODE} backtab enter"));
    let game = player.resize(60, 20).find_words(15).wait(2.0).game().clone();
    assert_eq!(game.missing().map(|word| _ = player.sees(&game.name_of(word))).count(), 3);
}

#[test]
fn the_vim_keys_move_until_slash_starts_typing() {
    let mut player = Player::halloween(&CLASSIC).with(Setting::Keys(KeyPreset::Vim));
    player.sees("MOVE").sees("hjkl move").keys("jjjj space uuuu space").sees("TRICK found");
    player.keys("/").sees("TYPE").keys("hull!").sees("hull!").keys("esc").sees("MOVE");
    player.keys("? pgdn").sees("yubn");
}

#[test]
fn the_footer_and_the_help_follow_a_rebound_key() {
    let rebound = Setting::Binding { action: "hint", key: Some("f2".into()) };
    let mut player = Player::halloween(&HUNT).with(rebound);
    player.sees("f2 hint").keys("f2").sees("starts at").keys("? pgdn pgdn").sees("f2 a hint");
}

#[test]
fn motions_overlap_hold_up_no_key_and_end_on_the_still_frame() {
    let acts = [
        "trick enter or enter ! candy enter zeb",
        "trick enter or enter treat enter",
        "esc end up up enter down enter",
    ];
    for keys in acts {
        let [mut moving, mut still] = [true, false].map(|is_on| {
            then(Player::halloween(&HUNT).with(Setting::Animations(is_on)), |player| {
                player.keys(keys)
            })
        });
        assert_eq!(moving.game().turns(), still.game().turns());
        assert_eq!(moving.app.next_wake(), Some(moving.now.instant + Duration::from_millis(16)));
        assert!(still.app.next_wake() > Some(still.now.instant + Duration::from_millis(500)));
        assert_ne!(moving.wait(0.1).buffer(), still.wait(0.1).buffer(), "{keys}");
        assert_eq!(moving.wait(3.5).buffer(), still.wait(3.5).buffer(), "{keys}");
        assert_ne!(moving.app.next_wake(), Some(moving.now.instant + Duration::from_millis(16)));
    }
}

#[test]
fn the_bell_rings_only_when_asked_for() {
    for is_on in [false, true] {
        let mut player = Player::halloween(&HUNT).with(Setting::Bell(is_on));
        let rings =
            player.keys("or enter candy enter").effects.iter().filter_map(|effect| match effect {
                Effect::Ring(bell) => Some(*bell),
                _ => None,
            });
        assert_eq!(
            rings.collect::<Vec<_>>(),
            if is_on { vec![Bell::Right, Bell::Wrong] } else { vec![] }
        );
    }
}

#[test]
fn a_paste_cannot_steer_the_terminal() {
    Player::halloween(&HUNT).input(Input::Paste("a\x1b[2Jb".into())).sees("a [2Jb");
}
