//! The choices between the grids of a rush.

use super::*;

fn at_the_first_break() -> Player {
    then(after("4 enter"), |player| player.win().wait(0.7).sees("Grid 1 cleared"))
}

#[test]
fn a_perk_and_then_a_grid_are_taken_by_keys_digits_or_clicks_while_the_clock_stands() {
    let mut player = at_the_first_break();
    let (perk, route) = (player.run().perks_on_offer()[1], player.run().routes().remove(1));
    let left = player.game().countdown().left();
    player.sees(&route.reward()).sees(route.game.puzzle().title()).wait(500.0).keys("right enter");
    assert_eq!(player.saves[0].perks(), std::slice::from_ref(perk));
    let title = format!("2 {}", route.game.puzzle().title());
    player.click_on(&title).sees("start the clock").click_on(&title).sees("rush 2/12");
    assert_eq!(
        (player.game().puzzle(), player.game().countdown().left()),
        (route.game.puzzle(), left)
    );
    player.sees(&perk.name).win().keys("4 1").sees("rush 3/12").wait(3000.0).wait(2.0);
    player.sees("Grids cleared 2").sees("▸ Rush again");
    assert_eq!(player.run().perks().len(), 1);
}

#[test]
fn a_word_that_was_being_typed_takes_nothing() {
    let mut player = after("4 enter");
    player.win().keys("q u a i l").wait(1.0).keys("s enter").sees("▸ 1 ");
    assert!(player.run().perks().is_empty());
    assert_eq!(player.wait(2.0).keys("enter").run().perks().len(), 1);
}

#[test]
fn a_sixth_perk_asks_which_to_let_go_in_any_window() {
    for (width, height) in [(80, 24), (40, 12)] {
        let mut player = after("4 enter");
        (0..5).for_each(|_| _ = player.resize(width, height).win().keys("1 1"));
        let (held, perk) = (player.run().perks().to_vec(), player.win().run().perks_on_offer()[2]);
        player.keys("3").sees(&format!("Which makes room for {}?", perk.name));
        player.keys("esc").sees("▸ 3 ").keys("enter down enter").sees("Choose the next grid");
        assert_eq!(
            player.run().perks(),
            [&held[..1], std::slice::from_ref(perk), &held[2..]].concat()
        );
    }
}

#[test]
fn a_perk_that_pays_is_named_and_stands_out() {
    let mut player = after("4 enter");
    while player.game().turns().iter().all(|turn| {
        turn.bonuses.iter().all(|it| player.run().perks().iter().all(|perk| perk.name != it.name))
    }) {
        if player.run().is_between_grids() {
            player.keys("1 1");
        }
        player.find_words(1);
    }
    let name = player.game().turns().last().unwrap().bonuses.last().unwrap().name.clone();
    let (screen, at) = (player.screen(), player.find(&name));
    assert!(screen.matches(&name).count() >= 2, "{screen}");
    assert!(player.buffer()[at].modifier.contains(ratatui::style::Modifier::REVERSED));
}

#[test]
fn the_title_screen_counts_only_the_words_that_a_waiting_rush_needs() {
    let mut player = after("4 enter");
    let (needed, listed) = (player.game().needed(), player.game().listed());
    player.find_words(1).keys("esc").click_on("Menu");
    player.sees(&format!("1/{needed}")).does_not_see(&format!("1/{listed}"));
}

#[test]
fn a_rush_can_be_left_or_given_up_between_grids() {
    let mut player = at_the_first_break();
    let screen = player.screen();
    player.keys("esc").click_on("Menu").keys("enter").sees("Paused").keys("enter");
    assert_eq!(player.screen(), screen);
    player.keys("esc").click_on("Give up").click_on("Yes").wait(2.0).sees("You gave up");
    assert_eq!(player.app.world.records.rush.best[0].grids, 1);
}
