//! What a whole key or sequence means.

use crossterm::event::KeyCode;
use termina::escape::osc::{ColorOrQuery, DynamicColorNumber, Osc};
use termina::event::{KeyCode as Code, KeyEvent, Modifiers, MouseButton, MouseEventKind};
use termina::style::RgbColor;

use super::Decoded;
use super::grammar::ESC;
use crate::tui::event::Input;
use crate::tui::key::Key;
use crate::tui::look::{Answer, Rgb};
use crate::tui::terminal::{answers, mouse_input};

const BACKGROUND: DynamicColorNumber = DynamicColorNumber::TextBackgroundColor;

pub fn of(whole: &[u8]) -> Option<Decoded> {
    let sequence = whole.strip_prefix(&[ESC]).and_then(|rest| str::from_utf8(rest).ok());
    if let Some(answer) = sequence.and_then(answers::meaning) {
        return Some(Decoded::Answer(answer));
    }
    let mut parser = termina::Parser::default();
    match sequence.filter(|it| it.starts_with("[<")) {
        Some(report) => parser.parse(&kept_in_the_window(report), false),
        None => parser.parse(whole, false),
    }
    match parser.pop()? {
        termina::Event::Key(key) => {
            // The parser gives up halfway through some sequences, and takes the rest for text.
            let is_debris = |key: &Key| whole[0] == ESC && key.text().is_some();
            key_of(key).filter(|key| !is_debris(key)).map(Input::Key).map(Decoded::Input)
        }
        termina::Event::Mouse(mouse) => mouse_input!(mouse).map(Decoded::Input),
        termina::Event::Osc(Osc::ChangeDynamicColors(BACKGROUND, colours)) => match colours[..] {
            [ColorOrQuery::Color(RgbColor { red, green, blue })] => {
                Some(Decoded::Answer(Answer::Background(Rgb([red, green, blue]))))
            }
            _ => None,
        },
        _ => None,
    }
}

/// A mouse that counts in pixels goes below 0 when it is dragged out of the window.
fn kept_in_the_window(report: &str) -> Vec<u8> {
    let at_the_edge = |part: &str| match part.strip_prefix('-') {
        Some(rest) => format!("1{}", rest.trim_start_matches(|c: char| c.is_ascii_digit())),
        None => part.to_owned(),
    };
    format!("\x1b{}", report.split(';').map(at_the_edge).collect::<Vec<_>>().join(";")).into()
}

fn key_of(key: KeyEvent) -> Option<Key> {
    let code = match key.code {
        Code::Char(c) => KeyCode::Char(c),
        Code::Function(number) => KeyCode::F(number),
        Code::Enter => KeyCode::Enter,
        Code::Escape => KeyCode::Esc,
        Code::Tab => KeyCode::Tab,
        Code::BackTab => KeyCode::BackTab,
        Code::Backspace => KeyCode::Backspace,
        Code::Delete => KeyCode::Delete,
        Code::Insert => KeyCode::Insert,
        Code::Up => KeyCode::Up,
        Code::Down => KeyCode::Down,
        Code::Left => KeyCode::Left,
        Code::Right => KeyCode::Right,
        Code::Home => KeyCode::Home,
        Code::End => KeyCode::End,
        Code::PageUp => KeyCode::PageUp,
        Code::PageDown => KeyCode::PageDown,
        _ => return None,
    };
    Some(Key::pressed(code, key.modifiers.contains(Modifiers::CONTROL)))
}
