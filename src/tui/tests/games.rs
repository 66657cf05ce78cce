//! The daily, the journey, a challenge and Trails.

use super::*;

#[test]
fn the_daily_shows_its_own_options_is_played_once_and_is_then_shared() {
    let mut player = after("up");
    let screen = player.sees("▸ Daily").sees("#1165").screen();
    assert_eq!(player.keys("tab").screen(), screen);

    player
        .keys("enter enter")
        .wait(61.0)
        .win()
        .sees("And the answer")
        .wait(20.0)
        .wait(2.0)
        .sees("Daily streak: 1 day")
        .sees("▸ More ");
    player.keys("esc").sees("★★").keys("enter").sees("in 1:01");
    assert!(player.app.farewell(&[]).to_share[0].contains("#1165"));
}

#[test]
fn no_screen_names_the_dailys_theme_until_its_riddle_is_solved() {
    let (mut player, theme) = (after("up"), "Soccer");
    player.resize(200, 60).sees("Use your head").does_not_see(theme);
    player.keys("earlier enter").sees("Use your head").does_not_see(theme).keys("enter");
    for keys in ["", "enter !", "esc", "esc esc end up enter"] {
        player.keys(keys).sees("Use your head").does_not_see(theme).does_not_see("soccer");
    }
    player.keys("enter enter football enter").sees("Riddle solved: Soccer +1650");
    player.does_not_see("Use your head").win().wait(2.0).sees("if you play soccer");
}

#[test]
fn a_daily_that_was_given_up_gets_no_tick() {
    let mut player = after("2 enter esc");
    player.click_on("Give up").sees("Only your first try").click_on("Yes");
    player.wait(2.0).keys("esc").sees("✗");
}

#[test]
fn a_daily_can_be_finished_unscored_and_hides_its_answers_until_then() {
    let mut player = after("2 enter");
    player
        .wait(1000.0)
        .wait(2.0)
        .sees("Time is up")
        .does_not_see("✗")
        .keys("down")
        .does_not_see("▸ A");
    player.keys("enter").win().wait(2.0).sees("Finished, after").sees("Score 0");
    assert!(!player.app.world.records.daily[&player.now.date].won);
}

#[test]
fn the_calendar_opens_earlier_days_and_no_later_ones() {
    let mut player = after("earlier enter");
    player
        .sees("March 2027")
        .keys("right down")
        .sees("#1165")
        .keys("pgup left")
        .sees("February 2027");
    player.keys("enter enter esc").sees("#1136");
    assert!(matches!(
        player.run().occasion,
        AnyOccasion::Daily(crate::game::daily::OfTheDay { is_late: true, .. })
    ));
}

#[test]
fn the_journey_opens_level_by_level_and_enter_leads_on() {
    let mut player = after("3");
    player.sees("Journey · Meadow").keys("right enter").sees("try the level before");
    player.keys("down").sees("opens at").keys("up enter").sees("Level 1 · ").wait(99.0);
    assert!(
        player.app.draw().buffer == player.wait(99.0).buffer()
            && player.run().time_taken().is_zero()
    );
    player.keys("enter").sees("level 1").does_not_see("Any key").does_not_see("Selecting");
    player.win().wait(2.0).does_not_see("▾").sees("▸ Level 2").keys("enter").sees("level 2");
    player.win().wait(2.0).keys("esc").sees("Journey · Meadow").sees("★★★").sees("3. ");
    player.keys("enter esc").sees("Journey · Meadow");
}

#[test]
fn a_challenge_shows_how_many_words_the_friend_had_by_now() {
    let mut player = Player::halloween(&HUNT);
    player.wait(10.0).find_words(2).wait(20.0).win().wait(2.0).click_on("Share");
    let Some(Effect::Copy(code)) = player.effects.pop() else { panic!("nothing was copied") };

    let mut newcomer = after("code enter");
    newcomer.app.world.is_newcomer = true;
    newcomer.input(Input::Paste(code.clone())).keys("enter").sees("starts the race");

    for (seconds, count, verdict) in [(11.0, 2, "You win the race!"), (31.0, 3, "Your friend wins")]
    {
        let mut friend = after("code enter");
        friend.input(Input::Paste(code.clone())).keys("enter").sees("friend 0");
        friend.sees("A race! Your friend found").wait(seconds).sees(&format!("friend {count}"));
        friend.does_not_see("TRICK").win().sees(verdict).does_not_see("Congratulations");
        friend.sees("Friend: 3 words in 0:30").sees("Decided by time");
    }
}

fn trails() -> (Player, Vec<Point>, String) {
    let mut player = after(&format!("{TRAILS} enter"));
    let cell = player.cells();
    let path = player.game().cells_of(0).iter().map(|at| cell(at.row, at.col)).collect();
    let letters = player.game().board().letters_at(&player.game().cells_of(0));
    (player, path, letters)
}

#[test]
fn a_bending_word_is_traced_by_a_drag_that_can_step_back() {
    let (mut player, path, letters) = trails();
    let between = |pair: &[Point]| {
        [pair[0], Point::new((pair[0].x + pair[1].x) / 2, (pair[0].y + pair[1].y) / 2), pair[1]]
    };
    player
        .drag(&path.windows(2).flat_map(between).collect::<Vec<_>>())
        .sees(&format!("Selecting {letters}"));
    player.input(Input::Drag(path[path.len() - 2].into())).does_not_see(&letters);
    player.input(Input::Release(path[path.len() - 1].into())).sees("Words 1/");
}

#[test]
fn a_bending_word_is_traced_by_clicks() {
    let (mut player, path, _) = trails();
    path.iter().for_each(|&point| _ = player.click(point));
    player.sees("Words 0/").click(path[path.len() - 1]).sees("Words 1/");
}

fn arrows(from: Position, to: Position) -> String {
    let steps = [
        "down ".repeat(to.row.saturating_sub(from.row)),
        "up ".repeat(from.row.saturating_sub(to.row)),
        "right ".repeat(to.col.saturating_sub(from.col)),
        "left ".repeat(from.col.saturating_sub(to.col)),
    ];
    steps.concat()
}

#[test]
fn every_bending_word_is_found_by_space_the_four_arrows_and_enter() {
    let mut player = after(&format!("{TRAILS} enter"));
    let (game, mut cursor) = (player.game().clone(), Position::default());
    for word in game.missing() {
        let cells = game.cells_of(word);
        player.keys(&arrows(cursor, cells[0])).keys("space");
        for (nth, &[from, to]) in cells.array_windows().enumerate() {
            // The way round a corner must not be the way that the trace came.
            let (down, across) = (Position::new(to.row, from.col), Position::new(from.row, to.col));
            let corner = if cells[..nth].last() == Some(&down) { across } else { down };
            player.keys(&arrows(from, corner)).keys(&arrows(corner, to));
            // The last corner is left uncut, which must do no harm.
            if from.row != to.row && from.col != to.col && nth + 2 < cells.len() {
                player.keys("space");
            }
        }
        cursor = cells[cells.len() - 1];
        assert!(player.keys("enter").game().is_found(word), "{}", player.screen());
    }
    player.sees("Congratulations!");
}

#[test]
fn each_arrow_extends_a_bending_trace_and_space_cuts_its_corner() {
    let mut player = after(&format!("{TRAILS} enter"));
    let game = player.game().clone();
    let mut selects = |keys, cells: &[(usize, usize)]| {
        let cells: Vec<_> = cells.iter().map(|&(row, col)| Position::new(row, col)).collect();
        let screen = player.keys(keys).sees("space corner to diagonal").screen();
        let selected = screen.split_whitespace().skip_while(|&word| word != "Selecting").nth(1);
        assert_eq!(selected, Some(&*game.board().letters_at(&cells)), "after {keys}");
    };
    selects("space down down right", &[(0, 0), (1, 0), (2, 0), (2, 1)]);
    selects("space space", &[(0, 0), (1, 0), (2, 1)]);
    selects("right left pgup", &[(0, 0), (1, 0), (2, 1), (1, 2)]);
    selects("backspace backspace left", &[(0, 0), (1, 0)]);
}

#[test]
fn a_trails_board_has_large_cells_and_no_list_even_at_80_by_24() {
    let (mut player, ..) = trails();
    let cell = player.cells();
    assert!(cell(1, 1).x - cell(0, 0).x >= 6);
    player.does_not_see("_").sees("no time limit");
}
