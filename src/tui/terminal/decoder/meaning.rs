//! What a whole key or sequence means.

use crossterm::event::KeyCode;
use termina::escape::csi::{Csi, Device};
use termina::escape::osc::{ColorOrQuery, DynamicColorNumber, Osc};
use termina::event::{KeyCode as Code, KeyEvent, Modifiers, MouseButton, MouseEventKind};
use termina::style::RgbColor;

use super::Decoded;
use super::grammar::ESC;
use crate::tui::event::Input;
use crate::tui::key::Key;
use crate::tui::look::Rgb;
use crate::tui::terminal::mouse_input;

const BACKGROUND: DynamicColorNumber = DynamicColorNumber::TextBackgroundColor;

pub fn of(whole: &[u8]) -> Option<Decoded> {
    let mut parser = termina::Parser::default();
    parser.parse(whole, false);
    match parser.pop()? {
        termina::Event::Key(key) => {
            // The parser gives up halfway through some sequences, and takes the rest for text.
            let is_debris = |key: &Key| whole[0] == ESC && key.text().is_some();
            key_of(key).filter(|key| !is_debris(key)).map(Input::Key).map(Decoded::Input)
        }
        termina::Event::Mouse(mouse) => mouse_input!(mouse).map(Decoded::Input),
        termina::Event::Osc(Osc::ChangeDynamicColors(BACKGROUND, colours)) => match colours[..] {
            [ColorOrQuery::Color(RgbColor { red, green, blue })] => {
                Some(Decoded::Background(Rgb([red, green, blue])))
            }
            _ => None,
        },
        termina::Event::Csi(Csi::Device(Device::DeviceAttributes(()))) => Some(Decoded::Attributes),
        _ => None,
    }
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
