//! Terminals that tell their background at once, late or never.

use vt100::{Color, Screen};

use super::{ANIMALS, Home, Terminal};

const WHITE: &str = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\";
const ATTRIBUTES: &str = "\x1b[?62;22c";

/// The colours of the window's corner and of the card.
const ON_WHITE: [Color; 2] = [Color::Default, Color::Rgb(242, 242, 242)];
const DARK: [Color; 2] = [Color::Rgb(20, 22, 31), Color::Rgb(32, 34, 42)];

fn start(home: &Home) -> Terminal {
    Terminal::shell(home, &format!("COLORTERM=truecolor exec \"$0\" play {ANIMALS}"))
}

fn colours(screen: &Screen) -> [Color; 2] {
    [(23, 79), (1, 10)].map(|(row, col)| screen.cell(row, col).unwrap().bgcolor())
}

#[test]
fn a_terminal_that_answers_never_shows_our_background() {
    let home = Home::new();
    let mut game = start(&home).silent();
    let keeps_its_own = |screen: &Screen| assert_eq!(colours(screen)[0], Color::Default);
    game.until(Screen::alternate_screen).send(&format!("{WHITE}{ATTRIBUTES}")).until(|screen| {
        keeps_its_own(screen);
        colours(screen) == ON_WHITE
    });
    game.send("zz").until(|screen| {
        keeps_its_own(screen);
        screen.contents().contains("› zz ")
    });
}

#[test]
fn a_terminal_that_gives_no_colour_gets_the_dark_theme() {
    start(&Home::new()).until(|screen| colours(screen) == DARK);
}

#[test]
fn so_does_a_silent_one_until_its_late_answer_which_types_nothing() {
    let home = Home::new();
    let mut game = start(&home).silent();
    game.until(|screen| colours(screen) == DARK).send(&format!("z{WHITE}z")).sees("› zz ");
    game.until(|screen| colours(screen) == ON_WHITE);
}
