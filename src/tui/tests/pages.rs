use super::*;
use crate::game::rush::RushResult;
use crate::store::typed::Completion;

#[test]
fn typed_and_pasted_words_are_played_at_once() {
    let mut player = after("own enter otter enter");
    player.input(Input::Paste("water vole\r\nx\r\nheron".into())).wait(1.0).keys("enter");
    player.sees("Words 0/3").sees("WATER VOLE").sees("\"x\" has only one letter");
}

#[test]
fn own_words_are_still_there_after_leaving_and_after_playing() {
    let mut player = after("own enter otter enter heron esc own enter");
    player.sees("otter").sees("heron").keys("vole enter").wait(1.0).keys("enter").sees("Words 0/3");
    player.keys("esc").click_on("Menu").keys("own enter backspace").sees("› vole");
    player.keys("ctrl-u esc own enter").sees("› otter, heron");
}

#[test]
fn keys_that_come_faster_than_typing_are_a_paste() {
    let mut player = after("own enter otter tab swims enter enter heron tab wades enter");
    assert!(player.app.run().is_none());
    player.wait(0.2).keys("enter").sees("Words 0/2").sees("wades");
}

#[test]
fn a_file_with_only_a_grid_is_followed_by_a_question_for_its_words() {
    let mut player = after("file enter 'grid.txt' enter");
    player.sees("only a grid").keys("words.txt enter").sees("Halloween");
    let is_both = |effect: &Effect| matches!(effect, Effect::Open { file, words: Some(words) } if [file, words] == ["grid.txt", "words.txt"].map(std::path::Path::new));
    assert_eq!(player.count_effects(is_both), 1);
}

#[test]
fn a_file_that_was_given_up_on_is_not_played_in_place_of_the_next() {
    for change_of_mind in
        ["esc file enter", "ctrl-u", "backspace backspace backspace backspace backspace backspace"]
    {
        let mut player = after("file enter slow/a enter");
        player.keys(change_of_mind).keys("slow/b enter").send(opened("slow/a")).sees("reading");
        player.send(opened("slow/b")).sees("Halloween");
    }
}

#[test]
fn tab_completes_a_path_and_lists_the_names_that_it_could_be() {
    let mut player = after("file enter w tab");
    assert!(matches!(player.effects.pop(), Some(Effect::Complete(typed)) if typed == "w"));
    let completed = |typed: &str, names| {
        Event::Reply(Reply::Completed(Completion { typed: typed.into(), names }))
    };
    let names = (1..=30).map(|week| format!("week{week}.txt")).collect();
    player.send(completed("week", names)).sees("› week").sees("week2.txt").sees("and 15 more");
    player.keys("x").does_not_see("week2.txt");
    player.send(completed("weekx", Vec::new())).sees("no file's name starts like that");
}

#[test]
fn the_notes_of_a_new_puzzle_reach_the_player() {
    let mut player = Player::at_the_title();
    let effects = player.app.update(Event::Input(Input::Key(Key::ENTER)), player.now);
    let Some(&Effect::Make { id, .. }) = effects.last() else { panic!("nothing is being made") };
    let made = Noted {
        value: Player::halloween(&HUNT).run().clone(),
        notes: vec![Note::new("a tight fit")],
    };
    player
        .sees("Packing")
        .send(Event::Reply(Reply::Made(id, Ok(made.into()))))
        .sees("! a tight fit");
}

#[test]
fn a_setting_takes_effect_at_once_and_a_key_in_use_is_refused() {
    let mut player = after("settings enter");
    let before = player.tint(Point::ORIGIN);
    assert_ne!(player.keys("right").sees("‹ dark ›").tint(Point::ORIGIN), before);
    player
        .keys("end enter tab")
        .sees("tab is the key for \"Next word\"")
        .keys("enter f5")
        .sees("Cancel or pause f5");
    player.keys("backspace").sees("Cancel or pause esc");
    assert_eq!(player.count_effects(|effect| matches!(effect, Effect::Set(_))), 3);
}

#[test]
fn the_records_are_whole_in_a_small_window_and_list_the_words_collected() {
    let mut player = after("enter");
    let word = player.game().word(0).entry().text().to_owned();
    let score = player.wait(42.0).win().wait(2.0).run().score();
    player
        .keys("esc records enter")
        .resize(60, 20)
        .sees("1 of 1")
        .sees(&format!("up to {score}"))
        .sees("Wins in a row 1, longest 1");
    player
        .keys("right")
        .sees(&format!("Animals ★★★ {score} 0:42"))
        .keys("right")
        .sees("Stars Wins")
        .does_not_see("Earlier best")
        .keys("right right")
        .sees("Animals 6/");
    player.keys("enter").sees("6 of ").sees(&word);
}

#[test]
fn scores_that_do_not_compare_with_todays_are_shown_as_earlier_ones() {
    let mut player = after("enter");
    player.win().wait(2.0);
    let (date, records) = (player.now.date, &mut player.app.world.records);
    records.bests[0].earlier_score = Some(777);
    records.rush.earlier.push(RushResult { date, score: 888, words: 9, grids: 2, seconds: 60 });
    player.keys("esc records enter right right").sees("Earlier best").sees("777");
    player.keys("right").sees("Earlier rushes").sees("888 9 2 1:00");
}

#[test]
fn a_notice_stays_until_there_has_been_time_to_read_it() {
    let notice = || Event::Notice("cannot save".into());
    let mut player = Player::at_the_title();
    player
        .send(notice())
        .keys("down")
        .wait(9.0)
        .sees("! cannot save")
        .keys("down")
        .does_not_see("cannot");
    let mut player = Player::halloween(&HUNT);
    player.send(notice()).keys("a").wait(4.0).sees("! cannot save").wait(1.0).sees("esc clear");
    player.send(notice()).sees("! cannot save").send(Event::Withdrawn("cannot save".into()));
    assert_eq!(player.app.farewell(&[]).notices, [""; 0]);
}

#[test]
fn a_long_notice_is_whole_in_a_game_until_the_player_types() {
    let notice = format!("/home/{}letter.docx: two lists are read together", "folder/".repeat(4));
    for keys in ["enter", "5"] {
        let mut player = after(keys);
        let cell = player.cells();
        let size = player.game().puzzle().grid().size();
        let letters = |player: &Player| {
            let buffer = player.buffer();
            size.positions().map(|at| buffer[cell(at.row, at.col)].clone()).collect::<Vec<_>>()
        };
        let before = letters(&player);
        assert_eq!(letters(player.send(Event::Notice(notice.clone())).sees("together")), before);
        player.keys("z").sees("› z");
    }
}
