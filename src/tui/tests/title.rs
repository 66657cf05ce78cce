use super::*;

#[test]
fn enter_alone_starts_a_game_and_a_win_sets_a_best() {
    let mut player = after("enter");
    player.sees("Animals · easy · hunt").wait(42.0).win().sees("New best time and score!");
    let grid = player.game().puzzle().grid().clone();
    assert_ne!(player.wait(2.0).keys("enter").game().puzzle().grid(), &grid);
    player
        .wait(100.0)
        .win()
        .sees("To beat:")
        .sees("· 0:42")
        .wait(2.0)
        .keys("esc")
        .sees("Animals ★★★");
}

#[test]
fn the_options_change_the_game_and_a_custom_one_sets_no_best() {
    let mut player = after("right m tab down down right down left");
    player.sees("15×15").sees("sets no best").keys("enter").sees("Animals · normal");
    let game = player.game();
    assert_eq!((game.puzzle().grid().width(), game.listed(), game.kind()), (15, 10, &CLASSIC));
    assert_eq!(game.countdown().limit(), TimeLimit::Seconds(120));
    player.win().does_not_see("New best");
    assert!(player.count_effects(|effect| matches!(effect, Effect::Remember { .. })) > 0);
}

#[test]
fn a_shape_a_hidden_message_and_a_secret_word_can_be_chosen() {
    let mut player = after("p g x enter");
    let puzzle = player.sees("a bonus word").game().puzzle();
    assert!(puzzle.message.is_some() && puzzle.secret.is_some());
    assert!(puzzle.grid().rows().flatten().any(|cell| cell.is_none()));
}

#[test]
fn the_search_finds_a_category_by_its_name_or_by_a_word() {
    let mut player = after("/ plan");
    player.does_not_see("Birds").keys("ctrl-u zzz").sees("Nothing matches").keys("enter");
    player.keys("ctrl-u aardva enter").sees("Animals · easy");
}

#[test]
fn the_pinned_games_stay_in_view_wherever_the_list_is() {
    let mut player = after("/ camping enter esc");
    player.click_on("Menu");
    for (width, height) in [(80, 24), (60, 20), (40, 12)] {
        player.resize(width, height).sees("▸ Camping").sees("Continue 0/6").sees("Daily");
    }
}

#[test]
fn the_title_screen_takes_the_mouse() {
    let mut player = Player::at_the_title();
    player.click_on("easy").sees("normal").click_on("‹").click_on("‹").sees("expert");
    player.click_on("Records").sees("Overview").click_on("Bests").sees("Category").click_on("esc");
    player.click_on("Daily").sees("Your first try");
    player.click_on("Birds").click_on("▸ Birds").sees("Birds · expert");
}

#[test]
fn a_narrow_window_shows_each_panel_in_turn() {
    let mut player = Player::at_the_title();
    player.resize(40, 12).click_on("tab").sees("Secret word").click_on("tab").sees("Settings");
}

#[test]
fn a_saved_game_comes_back_paused_and_can_be_discarded() {
    let mut player = Player::halloween(&HUNT);
    player.keys("or enter").wait(20.0).keys("esc").click_on("Menu").wait(60.0);
    player
        .keys("1")
        .sees("Paused")
        .sees("1:40")
        .keys("enter")
        .sees("✓ OR")
        .keys("esc")
        .click_on("Menu");
    player.keys("v").sees("Halloween").sees("1/3 · 1:40 left").keys("delete esc").sees("Halloween");
    assert_eq!(player.keys("delete delete").does_not_see("Halloween").saves.len(), 0);
}
