//! Two programs at once, on one folder.

use super::*;

const REFUSAL: &str = "open in another window";

#[test]
fn two_games_at_once_keep_a_result_and_a_save() {
    let home = Home::new();
    let (mut one, mut two, words) = (playing(&home), playing(&home), home.words(ANIMALS));
    one.send(&(words[0].clone() + "\r")).sees("Words 1/6");
    two.send(&(words.join("\r") + "\r")).sees("Congratulations!");
    home.run("resume").fails(1, "open in another window");
    one.send(CTRL_C).wait();
    Terminal::start(&home, "resume")
        .sees("Paused")
        .send(&format!("\r{}\r", words[1..].join("\r")))
        .sees("Congratulations!");
    assert_eq!(home.run("stats --format json").json()["won"], 2);
}

#[test]
fn a_daily_a_level_or_a_rush_is_refused_in_a_second_window_before_its_first_move() {
    for arguments in ["daily", "journey --level 1", "rush"] {
        let home = Home::new();
        let mut first = Terminal::start(&home, arguments);
        first.sees("Words 0/");
        home.run(arguments).fails(1, REFUSAL);
    }
}

#[test]
fn a_menu_that_was_open_all_along_refuses_the_daily_and_then_goes_on_with_it() {
    let home = Home::new();
    let (mut title, mut calendar) = (Terminal::start(&home, ""), Terminal::start(&home, ""));
    title.sees("type a name");
    calendar.sees("type a name").send("earlier\r").sees("streak of");
    let mut first = Terminal::start(&home, "daily");
    with_a_hint(&mut first);
    title.send("2").sees(REFUSAL).sees("type a name");
    calendar.send("\r").sees(REFUSAL);
    first.send(CTRL_C).wait();
    title.send("2").sees("Paused");
}

#[test]
fn a_challenge_in_two_windows_is_two_games() {
    let challenge =
        format!("play --code {}", include_str!("../../fixtures/frozen/challenge-v1.code"));
    let home = Home::new();
    let mut windows = [(); 2].map(|()| Terminal::start(&home, &challenge));
    windows.iter_mut().for_each(|window| _ = with_a_hint(window));
    windows.iter_mut().for_each(|window| _ = window.send(CTRL_C).wait());
    let mut resumed = Terminal::start(&home, "resume");
    resumed.sees("Paused");
    Terminal::start(&home, "resume").sees("Paused");
}

#[test]
fn the_forms_of_three_windows_lose_no_word_whichever_closes_last() {
    let home = Home::new();
    let mut forms = [(); 3].map(|()| Terminal::start(&home, "make"));
    forms.iter_mut().for_each(|form| _ = form.sees("Preview"));
    forms[0].send("\x1b[200~otter\nheron\x1b[201~").sees("2/2");
    forms[1].send("\x1b[200~vole\ntrout\x1b[201~newt").sees("› newt");
    forms.iter_mut().for_each(|form| _ = form.send(CTRL_C).wait());
    Terminal::start(&home, "make").sees("4/4").sees("otter").sees("trout").sees("› newt");
}
