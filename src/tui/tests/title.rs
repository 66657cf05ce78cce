use super::*;
use crate::game::Choices;
use crate::generator::Difficulty;

#[test]
fn enter_alone_starts_a_game_and_a_win_sets_a_best() {
    let mut player = after("enter");
    player.sees("Animals · easy · hunt").wait(42.0).win().sees("New best time and score!");
    let grid = player.game().puzzle().grid().clone();
    assert_ne!(player.wait(2.0).keys("enter").game().puzzle().grid(), &grid);
    player.wait(100.0).win().sees("To beat:").sees("· 0:42");
    player.wait(2.0).keys("esc").sees("Animals ★★★");
}

#[test]
fn typing_the_name_of_any_category_plays_it_and_changes_nothing_else() {
    let mut player = Player::at_the_title();
    for category in Catalog::built_in().categories() {
        let keys = category.name.to_lowercase().chars().map(Key::char).collect::<Vec<_>>();
        for key in keys.into_iter().chain([Key::ENTER]) {
            player.app.update(Event::Input(Input::Key(key)), player.now);
        }
        let expected = Choices { category: Some(category.id.clone()), ..Choices::default() };
        assert_eq!(player.app.world.choices, expected);
        player.keys("esc");
    }
}

#[test]
fn a_search_takes_a_part_a_singular_a_slip_or_a_word_of_the_category() {
    for (typed, name) in [
        ("s p a c e", "Space"),
        ("dog", "Dogs"),
        ("instr", "Musical instruments"),
        ("dinasaurs", "Dinosaur days"),
        ("aardva", "Animals"),
        ("birds space hard", "Birds"),
        ("german", "Tiere"),
        ("j k backspace backspace birds", "Birds"),
    ] {
        assert_eq!(after(typed).keys("enter").run().title(), name);
    }
    after("zzz").sees("Nothing matches").keys("enter esc").sees("▸ Animals");
}

#[test]
fn a_search_leads_to_the_other_pages() {
    for (typed, seen) in
        [("own space words", "Your own words"), ("classic", "Secret word"), ("help", "How to play")]
    {
        after(typed).keys("enter").sees(seen).does_not_see("Journey");
    }
    after("8 spanish enter").sees("▸ Animales");
    after("8 zzz").sees("Nothing matches");
}

#[test]
fn enter_keeps_the_value_that_was_chosen_under_custom() {
    after("7 right enter")
        .sees("Point out 6 listed")
        .keys("enter")
        .sees("Animals · easy · classic");
}

#[test]
fn the_categories_have_most_of_the_room_wherever_the_list_is() {
    let (mut player, catalog) = (Player::at_the_title(), Catalog::built_in());
    for _ in 0..14 {
        let screen = player.keys("pgdn").sees("Daily").screen();
        let shown = catalog.categories().iter().filter(|it| screen.contains(&it.name));
        assert!(shown.count() >= 24 && !screen.contains('…'), "{screen}");
    }
}

#[test]
fn the_arrows_only_move_and_tab_sets_the_level() {
    let mut player = after("right down");
    player.sees("▸ Bugs").keys("up up").sees("▸ Daily").keys("left").sees("▸ More");
    assert_eq!(player.keys("esc").sees("▸ Birds").app.world.choices, Choices::default());
    player.keys("tab tab").sees("[hard]").keys("enter").sees("Birds · hard");
}

#[test]
fn custom_changes_the_game_shows_that_it_is_on_and_can_be_reset() {
    let mut player = after("tab 7 right down left down right");
    player.sees("sets no best").keys("esc").sees("● on").sees("Custom: 1:00, 13×13");
    let game = player.keys("enter").game();
    assert_eq!((game.puzzle().grid().width(), game.listed(), game.kind()), (13, 6, &CLASSIC));
    assert_eq!(game.countdown().limit(), TimeLimit::Seconds(60));
    player.win().does_not_see("New best").wait(2.0).keys("esc 7").click_on("Reset").keys("esc");
    player.does_not_see("● on").keys("enter").sees("Animals · easy · hunt");
}

#[test]
fn a_shape_a_hidden_message_and_a_secret_word_can_be_chosen() {
    let mut player = after("7 down down down right down right down right esc enter");
    let puzzle = player.sees("a bonus word").game().puzzle();
    assert!(puzzle.message.is_some() && puzzle.secret.is_some());
    assert!(puzzle.grid().rows().flatten().any(|cell| cell.is_none()));
}

#[test]
fn a_first_try_of_a_game_is_on_easy_unless_its_own_level_is_turned() {
    let level = |player: &mut Player| player.game().rules().level;
    assert_eq!(level(&mut after("backtab 5")), Difficulty::Easy);
    assert_eq!(level(&mut after(&format!("backtab {TRAILS} enter"))), Difficulty::Easy);
    assert_eq!(
        level(&mut after("backtab 7 right right right right esc enter")),
        Difficulty::Expert
    );
    assert_eq!(level(&mut after("backtab trails tab enter")), Difficulty::Normal);
    assert_eq!(level(after("tab 5").win().wait(2.0).keys("esc 5")), Difficulty::Normal);
}

#[test]
fn other_languages_are_behind_one_choice_and_are_remembered() {
    let mut player = after("end");
    player.does_not_see("Tiere").keys("8 deutsch enter").sees("▸ Tiere").does_not_see("Animals");
    let world = &player.keys("enter").app.world;
    let mut again = Player::at_the_title();
    again.app.world.choices = world.choices.clone();
    again.send(Event::CatalogGrown(Catalog::built_in())).sees("▸ Tiere");
}

#[test]
fn the_title_screen_takes_the_mouse() {
    let mut player = Player::at_the_title();
    player.click_on("expert").sees("[expert]").click_on("More").click_on("Records");
    player.sees("Overview").click_on("Bests").sees("Category").click_on("esc");
    player.click_on("Daily").sees("One try counts");
    player.click_on("Birds").click_on("▸ Birds").sees("Birds · expert");
}

#[test]
fn the_smallest_window_reaches_everything() {
    let mut player = Player::halloween(&HUNT);
    player.keys("or enter esc").click_on("Menu").resize(40, 12);
    for text in ["▸ Continue", "Trails", "Custom", "More", "Animals"] {
        player.sees(text);
    }
    player
        .keys("down")
        .sees("[easy]")
        .keys("7")
        .sees("Secret word")
        .keys("esc 9 end")
        .sees("▸ Quit");
}

#[test]
fn a_game_with_no_move_leaves_no_save_unless_it_is_a_daily_that_was_studied() {
    for (keys, seconds, saves) in [("enter", 60.0, 0), ("2 enter", 3.0, 0), ("2 enter", 60.0, 1)] {
        assert_eq!(after(keys).wait(seconds).keys("ctrl-c").saves.len(), saves, "{keys}");
    }
}

#[test]
fn a_waiting_game_is_chosen_comes_back_paused_and_can_be_discarded() {
    let mut player = Player::halloween(&HUNT);
    player.keys("or enter").wait(20.0).keys("esc").click_on("Menu").wait(60.0);
    player.sees("▸ Continue").keys("enter").sees("Paused").sees("1:40");
    player.keys("enter").sees("✓ OR").keys("esc").click_on("Menu").keys("saved enter");
    player.sees("Halloween").sees("1/3 · 1:40 left").keys("delete esc").sees("Halloween");
    assert_eq!(player.keys("delete delete").does_not_see("Halloween").saves.len(), 0);
    player.keys("esc").does_not_see("Continue").sees("▸ Animals");
}
