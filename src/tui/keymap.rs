//! The keys. This one table feeds the dispatcher, the footers, the help and the settings.

use super::command::Command::{Back, Clear, Erase, Hint, Move, NextWord, Select, Submit, Type};
use super::command::{Command, PageKind, in_bar};
use super::event::Input;
use super::key::Key;
use crate::puzzle::Direction::{E, N, NE, NW, S, SE, SW, W};
use crate::store::{KeyPreset, Settings};
use crate::words::text;

/// Where a key has its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// While the clock runs. Only these keys can be rebound.
    Play,
    Page,
    /// On the title screen, besides the keys of any page.
    Title,
    /// In the worksheet maker, likewise.
    Maker,
}

/// Something that the player can bind a key to.
pub struct Action {
    pub command: Command,
    /// Its name in `config.toml`.
    pub name: &'static str,
    /// Its name on the settings page.
    pub label: &'static str,
    pub help: &'static str,
    keys: &'static str,
    /// The keys that the vim preset adds.
    vim: &'static str,
}

const fn action(
    command: Command,
    name: &'static str,
    keys: &'static str,
    vim: &'static str,
    label: &'static str,
    help: &'static str,
) -> Action {
    Action { command, name, label, help, keys, vim }
}

pub const HELP: Command = Command::Open(PageKind::Help);

/// Terminals send one or the other.
const BACKSPACES: &str = "backspace ctrl-h";

#[rustfmt::skip]
pub const ACTIONS: [Action; 18] = [
    action(Move(W),      "left",       "left",      "h", "Move left",       "move"),
    action(Move(S),      "down",       "down",      "j", "Move down",       "move"),
    action(Move(N),      "up",         "up",        "k", "Move up",         "move"),
    action(Move(E),      "right",      "right",     "l", "Move right",      "move"),
    action(Move(NW),     "up-left",    "home",      "y", "Move up left",    "move diagonally"),
    action(Move(NE),     "up-right",   "pgup",      "u", "Move up right",   "move diagonally"),
    action(Move(SW),     "down-left",  "end",       "b", "Move down left",  "move diagonally"),
    action(Move(SE),     "down-right", "pgdn",      "n", "Move down right", "move diagonally"),
    action(Select,       "select",     "space",     "",  "Select",          "start or end a selection"),
    action(Type,         "type",       "",          "/", "Type (vim keys)", "type a word"),
    action(Submit,       "submit",     "enter",     "",  "Submit",          "submit what you typed"),
    action(Erase,        "erase",      BACKSPACES,  "",  "Delete a letter", "delete a letter"),
    action(Clear,        "clear",      "ctrl-u",    "",  "Clear the box",   "clear the box"),
    action(Hint,         "hint",       "!",         "",  "Hint",            "a hint for the chosen word"),
    action(NextWord(1),  "more-words", "tab",       "",  "Next word",       "choose the next word of the list"),
    action(NextWord(-1), "word-back",  "backtab",   "",  "Word before",     "choose the word before"),
    action(HELP,         "help",       "? f1",      "",  "Help",            "this help"),
    action(Back,         "back",       "esc",       "",  "Cancel or pause", "clear, or cancel, or pause"),
];

/// Far enough to reach the end of any list.
const FAR: isize = 1 << 20;

/// The first key of each is the one that is shown.
const FIXED: [(Scope, Command, &str); 20] = [
    (Scope::Page, Command::Step(-1), "up k"),
    (Scope::Page, Command::Step(1), "down j"),
    (Scope::Page, Command::Turn(-1), "left h"),
    (Scope::Page, Command::Turn(1), "right l"),
    (Scope::Page, Command::Leap(-1), "pgup"),
    (Scope::Page, Command::Leap(1), "pgdn"),
    (Scope::Page, Command::Leap(-FAR), "home"),
    (Scope::Page, Command::Leap(FAR), "end"),
    (Scope::Page, Command::NextPanel(1), "tab"),
    (Scope::Page, Command::NextPanel(-1), "backtab"),
    (Scope::Page, Command::Choose, "enter space"),
    (Scope::Page, Command::Discard, "delete backspace"),
    (Scope::Page, Command::Share, "s"),
    (Scope::Page, Command::Back, "esc q"),
    (Scope::Page, HELP, "? f1"),
    (Scope::Title, Command::Quit, "ctrl-c"),
    (Scope::Maker, Command::Save, "ctrl-s"),
    (Scope::Maker, Command::Shuffle, "ctrl-r"),
    (Scope::Maker, Command::SwapColumns, "ctrl-t"),
    (Scope::Maker, Command::Select, "space"),
];

#[derive(Clone, Debug)]
pub struct Keymap {
    /// Whether letters are commands until the player asks to type.
    pub is_modal: bool,
    bindings: Vec<(Key, Command)>,
    /// Those of any page come last, so that the others can take their keys.
    fixed: Vec<(Scope, Key, Command)>,
}

impl Keymap {
    /// The preset with the user's bindings, and what was wrong with any of those.
    pub fn new(settings: &Settings) -> (Self, Vec<String>) {
        let is_modal = settings.keys == KeyPreset::Vim;
        let preset = ACTIONS.iter().flat_map(|action| {
            let names =
                if is_modal { action.vim } else { "" }.split(' ').chain(action.keys.split(' '));
            names.flat_map(str::parse).map(|key| (key, action.command))
        });
        let mut keymap = Self { is_modal, bindings: preset.collect(), fixed: fixed_keys() };
        let mistakes = settings.bindings.iter().filter_map(|(name, keys)| {
            let mistake = keymap.rebind(name, keys).err()?;
            Some(text::clean(&format!("config.toml, binding \"{name}\": {mistake}")))
        });
        let mistakes = mistakes.collect();
        (keymap, mistakes)
    }

    fn rebind(&mut self, name: &str, keys: &[String]) -> Result<(), String> {
        let command = ACTIONS
            .iter()
            .find(|action| action.name == name)
            .ok_or("there is no such action")?
            .command;
        let read = |name: &String| {
            let key = name.parse().map_err(|()| format!("\"{name}\" is not the name of a key"))?;
            self.check(key).map(|()| key)
        };
        let keys = keys.iter().map(read).collect::<Result<Vec<Key>, String>>()?;
        self.bindings.retain(|(key, bound)| *bound != command && !keys.contains(key));
        self.bindings.extend(keys.into_iter().map(|key| (key, command)));
        Ok(())
    }

    /// Says why a key cannot be bound, if it cannot.
    pub fn check(&self, key: Key) -> Result<(), String> {
        if [Key::QUIT, Key::SUSPEND, Key::REPAINT].contains(&key)
            || key.to_string().parse() != Ok(key)
        {
            Err(format!("{key} cannot be rebound"))
        } else if !self.is_modal && key.text().is_some_and(char::is_alphanumeric) {
            Err(format!("{key} is needed for typing, except with the vim keys"))
        } else {
            Ok(())
        }
    }

    /// What a key, a click or the wheel means.
    pub fn command(&self, scope: Scope, input: &Input) -> Option<Command> {
        match *input {
            Input::Key(key) => self.table(scope).find(|row| row.0 == key).map(|row| row.1),
            Input::Command(command) => Some(command),
            Input::Wheel { down, .. } if down != 0 => Some(Command::Step(down)),
            _ => None,
        }
    }

    /// What a key does in play.
    pub fn bound_to(&self, key: Key) -> Option<Command> {
        self.command(Scope::Play, &Input::Key(key))
    }

    fn table(&self, scope: Scope) -> impl Iterator<Item = (Key, Command)> {
        let bindings = if scope == Scope::Play { &self.bindings[..] } else { &[] };
        let fixed = self
            .fixed
            .iter()
            .filter(move |&&(of, ..)| of == scope || (of == Scope::Page && scope != Scope::Play));
        bindings.iter().copied().chain(fixed.map(|&(_, key, command)| (key, command)))
    }

    fn keys(&self, scope: Scope, command: Command) -> impl Iterator<Item = String> {
        self.table(scope).filter(move |row| row.1 == command).map(|row| row.0.to_string())
    }

    /// The name of a command's main key, or of the keys that go with it.
    pub fn key(&self, scope: Scope, command: Command) -> String {
        match command {
            Command::Move(_) => self.group(&ACTIONS[..4]),
            Command::Step(_) => "↑↓".into(),
            Command::Turn(_) => "←→".into(),
            _ => self.keys(scope, command).next().unwrap_or_default(),
        }
    }

    /// The names of all of a command's keys in play.
    pub fn all_keys(&self, command: Command) -> String {
        self.keys(Scope::Play, command).collect::<Vec<_>>().join(", ")
    }

    /// A line of help for each thing that the keys do.
    pub fn help(&self) -> impl Iterator<Item = (String, &'static str)> {
        let groups = ACTIONS.chunk_by(|a, b| a.help == b.help).map(|group| match group {
            [only] => (self.all_keys(only.command), only.help),
            moves => (self.group(moves), moves[0].help),
        });
        groups.filter(|(keys, _)| !keys.is_empty())
    }

    fn group(&self, actions: &[Action]) -> String {
        let keys: Vec<String> = actions
            .iter()
            .filter_map(|action| self.keys(Scope::Play, action.command).next())
            .collect();
        if keys == ["left", "down", "up", "right"] {
            "arrows".into()
        } else if keys.iter().all(|key| key.chars().count() == 1) {
            keys.concat()
        } else {
            keys.join(" ")
        }
    }
}

fn fixed_keys() -> Vec<(Scope, Key, Command)> {
    let bar = in_bar().zip('1'..='9').map(|(it, digit)| (Scope::Title, Key::char(digit), it));
    let others = FIXED.into_iter().flat_map(|(scope, command, names)| {
        names.split(' ').flat_map(str::parse).map(move |key| (scope, key, command))
    });
    let mut keys: Vec<_> = bar.chain(others).collect();
    keys.sort_by_key(|&(scope, ..)| scope == Scope::Page);
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keymap(keys: KeyPreset, action: &str, names: &[&str]) -> (Keymap, Vec<String>) {
        let mut settings = Settings::default();
        settings.keys = keys;
        settings.bindings.insert(action.into(), names.iter().map(|&name| name.into()).collect());
        Keymap::new(&settings)
    }

    #[test]
    fn a_binding_replaces_an_actions_keys_and_takes_its_key_from_any_other() {
        let (keymap, mistakes) = keymap(KeyPreset::Vim, "hint", &["?", "x"]);
        assert_eq!(mistakes, [""; 0]);
        assert_eq!(keymap.all_keys(Command::Hint), "?, x");
        assert_eq!(keymap.all_keys(HELP), "f1");
        assert_eq!(keymap.bound_to(Key::char('!')), None);
        assert_eq!(keymap.key(Scope::Play, Move(E)), "hjkl");
    }

    #[test]
    fn a_bad_binding_is_named_and_changes_nothing() {
        for (action, key, cause) in [
            ("hint", "x", "x is needed for typing"),
            ("hint", "ctrl-c", "ctrl-c cannot be rebound"),
            ("hint", "hyper", "\"hyper\" is not the name of a key"),
            ("fly", "f2", "there is no such action"),
        ] {
            let (keymap, mistakes) = keymap(KeyPreset::Standard, action, &[key]);
            assert!(mistakes[0].contains(cause), "{mistakes:?}");
            assert_eq!(keymap.all_keys(Command::Hint), "!");
        }
    }

    #[test]
    fn the_new_settings_file_names_every_action() {
        let file = include_str!("../../assets/config.toml");
        let words: Vec<&str> = file.split([' ', ',', '.', '\n']).collect();
        assert!(ACTIONS.iter().all(|action| words.contains(&action.name)));
    }
}
