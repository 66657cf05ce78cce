use super::*;
use crate::formats;
use crate::game::{Occasion, RunId};
use crate::generator::Made;
use crate::store::imports::ImportError;
use crate::store::typed::Completion;

#[test]
fn enter_alone_starts_a_game_and_a_win_sets_a_best() {
    let mut player = Player::at_the_menu();
    player
        .keys("enter")
        .sees("Animals · easy · hunt")
        .wait(42.0)
        .win()
        .sees("New best time and score!");
    let grid = player.game().puzzle().grid().clone();
    assert_ne!(player.wait(2.0).keys("enter").game().puzzle().grid(), &grid);
    player.wait(50.0).win().does_not_see("New best time").wait(2.0).keys("esc").sees("★ 0:42");
}

#[test]
fn the_options_change_the_game_and_a_custom_one_sets_no_best() {
    let mut player = Player::at_the_menu();
    player
        .keys("right m tab down down right down left")
        .sees("15×15")
        .sees("sets no best")
        .keys("enter");
    player.sees("Animals · normal · classic").sees("2:00");
    assert_eq!((player.game().puzzle().grid().width(), player.game().listed()), (15, 10));
    player.win().does_not_see("New best");
    assert!(player.count_effects(|effect| matches!(effect, Effect::Remember { .. })) > 0);
}

#[test]
fn the_search_finds_a_category_by_its_name_or_by_a_word() {
    let mut player = Player::at_the_menu();
    player
        .keys("/ plan")
        .does_not_see("Birds")
        .keys("ctrl-u zzz")
        .sees("Nothing matches")
        .keys("enter");
    player.keys("ctrl-u neptu enter").sees("Planets · easy");
}

#[test]
fn the_menu_takes_the_mouse() {
    let mut player = Player::at_the_menu();
    let (birds, level) = (player.find("Birds"), player.find("easy"));
    player
        .click(level)
        .sees("normal")
        .click(birds)
        .sees("▸ Birds")
        .click(birds)
        .sees("Birds · normal");
}

#[test]
fn a_saved_game_is_offered_and_comes_back_paused() {
    let mut played = Player::halloween(Mode::Hunt);
    let round = played.keys("or enter").wait(20.0).app.session.take().unwrap().round;
    let mut player = Player::at_the_menu();
    player
        .send(Event::Saves(vec![round.clone()]))
        .keys("home")
        .sees("Continue Halloween")
        .sees("1 of 3 found · 1:40 left");
    assert_eq!(
        player.keys("enter").count_effects(|effect| matches!(effect, Effect::Resume(RunId(0)))),
        1
    );
    player
        .send(Event::Resumed(round.into()))
        .wait(60.0)
        .sees("Paused")
        .keys("enter")
        .sees("1:40")
        .sees("✓  OR");
}

#[test]
fn the_daily_is_played_once_and_then_shared() {
    let mut player = Player::at_the_menu();
    player.keys("home enter").sees("daily 2027-03-10");
    assert!(matches!(player.app.session.as_ref().unwrap().round.occasion, Occasion::Daily { .. }));
    player
        .wait(61.0)
        .win()
        .sees("Daily streak: 1 day")
        .wait(2.0)
        .keys("esc enter")
        .sees("10/10 in 1:01");
    assert!(player.app.farewell().to_share[0].starts_with("wordsearch daily 2027-03-10"));
}

#[test]
fn typed_and_pasted_words_are_played_at_once() {
    let mut player = Player::at_the_menu();
    player
        .keys("w otter enter")
        .input(Input::Paste("water vole\r\nx\r\nheron".into()))
        .wait(1.0)
        .keys("enter");
    player.sees("Words 0/3").sees("WATER VOLE").sees("\"x\" has only one letter");
}

#[test]
fn the_end_screens_code_plays_the_same_puzzle_from_the_menu() {
    let mut player = Player::halloween(Mode::Hunt);
    player.win().wait(2.0).keys("right right enter").sees("WS1-");
    let code = formats::to_code(&trick_or_treat());
    assert!(matches!(player.effects.last(), Some(Effect::Copy(copied)) if *copied == code));

    let mut friend = Player::at_the_menu();
    friend
        .keys("c")
        .input(Input::Paste(code[..30].into()))
        .keys("enter")
        .sees("damaged or cut short");
    friend.input(Input::Paste(code.clone())).keys("enter");
    assert_eq!(friend.game().puzzle(), &trick_or_treat());
}

#[test]
fn a_file_with_only_a_grid_is_followed_by_a_question_for_its_words() {
    let mut player = Player::at_the_menu();
    player
        .keys("o 'grid.txt' enter")
        .send(Event::Opened(Err(ImportError::NoWords("grid.txt".into()))))
        .keys("words.txt enter");
    let Some(Effect::Open { file, words }) = player.effects.pop() else {
        panic!("nothing was opened")
    };
    assert_eq!((file, words), ("grid.txt".into(), Some("words.txt".into())));
}

#[test]
fn tab_completes_a_path_and_lists_the_names_that_it_could_be() {
    let mut player = Player::at_the_menu();
    player.keys("o w tab");
    assert!(matches!(player.effects.pop(), Some(Effect::Complete(typed)) if typed == "w"));
    let completed =
        |typed: &str, names| Event::Completed(Completion { typed: typed.into(), names });
    let names = (1..=30).map(|week| format!("week{week}.txt")).collect();
    player.send(completed("week", names)).sees("› week").sees("week2.txt").sees("and 17 more");
    player.keys("x").does_not_see("week2.txt");
    player.send(completed("weekx", Vec::new())).sees("no file's name starts like that");
}

#[test]
fn the_player_is_told_when_the_mix_gave_way() {
    let mut player = Player::at_the_menu();
    let effects = player.app.update(Event::Input(Input::Key("enter".parse().unwrap())), player.now);
    let Some(&Effect::Make { id, .. }) = effects.last() else { panic!("nothing is being made") };
    let run = crate::game::tests::make(&Plan::for_puzzle(trick_or_treat(), None, None), 0);
    let made = formats::Loaded { value: run, notes: vec![Made::MIX_NOTE.into()] };
    player.send(Event::Made(id, Ok(made.into()))).sees("too tight for the mix");
}

#[test]
fn a_setting_takes_effect_at_once_and_a_key_in_use_is_refused() {
    let mut player = Player::at_the_menu();
    let before = player.keys(",").buffer()[(0, 0)].bg;
    assert_ne!(player.keys("right").sees("‹ dark ›").buffer()[(0, 0)].bg, before);
    player.keys("end enter tab").sees("tab is the key for more-words").keys("enter f5").sees("f5");
    assert_eq!(player.count_effects(|effect| matches!(effect, Effect::Set(_))), 2);
}

#[test]
fn a_notice_stays_until_there_has_been_time_to_read_it() {
    let notice = || Event::Notice("cannot save".into());
    Player::at_the_menu()
        .send(notice())
        .keys("j")
        .wait(9.0)
        .sees("! cannot save")
        .keys("j")
        .does_not_see("cannot save");
    let mut player = Player::halloween(Mode::Hunt);
    player
        .send(notice())
        .keys("a")
        .wait(4.0)
        .sees("! cannot save")
        .wait(1.0)
        .sees("esc clear")
        .send(notice())
        .sees("! cannot save");
}
