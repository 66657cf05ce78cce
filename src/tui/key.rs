//! A key press, and its name.

use std::{fmt, str::FromStr};

use crossterm::event::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    pub ctrl: bool,
}

const NAMED: [(&str, KeyCode); 16] = [
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pgup", KeyCode::PageUp),
    ("pgdn", KeyCode::PageDown),
    ("space", KeyCode::Char(' ')),
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("backtab", KeyCode::BackTab),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
];

/// The letter keys of a Latin keyboard, row by row, and the same keys of others.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
const LAYOUTS: [&str; 5] = [
    "йцукенгшщзфывапролдячсмить",
    // Where Ukrainian and Belarusian differ from Russian.
    "        ў  і              ",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
];

impl Key {
    pub const ESC: Self = Self::plain(KeyCode::Esc);
    pub const ENTER: Self = Self::plain(KeyCode::Enter);
    pub const DELETE: Self = Self::plain(KeyCode::Delete);
    pub const TAB: Self = Self::plain(KeyCode::Tab);
    pub const QUIT: Self = Self::ctrl('c');
    pub const SUSPEND: Self = Self::ctrl('z');
    pub const REPAINT: Self = Self::ctrl('l');

    pub const fn plain(code: KeyCode) -> Self {
        Self { code, ctrl: false }
    }

    pub const fn char(c: char) -> Self {
        Self::plain(KeyCode::Char(c))
    }

    pub const fn ctrl(c: char) -> Self {
        Self { code: KeyCode::Char(c), ctrl: true }
    }

    /// The character that the key types, if any.
    pub fn text(self) -> Option<char> {
        self.code.as_char().filter(|c| !self.ctrl && !c.is_control())
    }

    /// The key that a terminal reports. A line feed comes as Ctrl-J, from a paste that is not
    /// bracketed.
    pub fn pressed(code: KeyCode, ctrl: bool) -> Self {
        let key = Self::new(code, ctrl);
        if key == Self::ctrl('j') { Self::ENTER } else { key }
    }

    fn new(code: KeyCode, ctrl: bool) -> Self {
        match code {
            KeyCode::Char(c) if ctrl => Self::ctrl(latin_on_the_key_of(c)),
            _ => Self { code, ctrl },
        }
    }
}

/// A Ctrl key goes by its small Latin letter, but Windows reports the letter that the key would
/// type, in the layout and the case of the moment.
fn latin_on_the_key_of(c: char) -> char {
    let small = c.to_lowercase().next().unwrap_or(c);
    let mut keys = LAYOUTS.iter().flat_map(|layout| layout.chars().zip(LATIN.chars()));
    keys.find(|&(own, _)| own == small && own != ' ').map_or(small, |(_, latin)| latin)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.ctrl { "ctrl-" } else { "" })?;
        match (NAMED.iter().find(|named| named.1 == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(name),
            (None, KeyCode::Char(c)) => write!(f, "{c}"),
            (None, KeyCode::F(number)) => write!(f, "f{number}"),
            (None, other) => write!(f, "{other}"),
        }
    }
}

impl FromStr for Key {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let lower = text.to_lowercase();
        let (ctrl, name) = match lower.strip_prefix("ctrl-").or(lower.strip_prefix("ctrl+")) {
            Some(name) => (true, name),
            None => (false, text),
        };
        let code = if let Ok(c) = name.parse::<char>()
            && !c.is_control()
        {
            KeyCode::Char(c)
        } else if let Some(number) = name.strip_prefix(['f', 'F']) {
            KeyCode::F(number.parse().map_err(|_| ())?)
        } else {
            NAMED.iter().find(|named| named.0.eq_ignore_ascii_case(name)).ok_or(())?.1
        };
        Ok(Self::new(code, ctrl))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_from_its_own_name() {
        for name in ["ctrl-u", "f2", "f", "H", "!", "-", "space", "ctrl-left", "pgdn"] {
            assert_eq!(name.parse::<Key>().unwrap().to_string(), name);
        }
        assert_eq!("Ctrl+U".parse(), Ok(Key::ctrl('u')));
        assert_eq!("hyper-x".parse::<Key>(), Err(()));
    }

    #[test]
    fn a_ctrl_key_is_the_same_in_any_case_and_layout() {
        let pressed = |c, ctrl| Key::pressed(KeyCode::Char(c), ctrl);
        for (latin, others) in [
            ('c', "cCсСψΨבؤ"),
            ('s', "SыЫіІσΣדس"),
            ('r', "RкКρΡרق"),
            ('u', "UгГθΘוع"),
            ('m', "MьЬμΜצة"),
            (' ', " "),
            ('ü', "Ü"),
        ] {
            for c in others.chars() {
                assert_eq!(pressed(c, true), Key::ctrl(latin), "{c}");
                assert_eq!(pressed(c, false), Key::char(c));
            }
        }
        assert_eq!("ctrl-ы".parse(), Ok(Key::ctrl('s')));
    }
}
