//! The keys of play. This one table feeds the dispatcher, the footer, the help and the settings.

use super::key::Key;
use crate::puzzle::Direction;
use crate::store::{KeyPreset, Settings};
use crate::words::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Select,
    Submit,
    Hint,
    Help,
    Back,
    Erase,
    Clear,
    MoreWords,
    /// Starts typing, in the preset where letters move.
    Type,
}

pub struct Action {
    pub command: Command,
    /// Its name in `config.toml`.
    pub name: &'static str,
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
    help: &'static str,
) -> Action {
    Action { command, name, help, keys, vim }
}

#[rustfmt::skip]
pub const ACTIONS: [Action; 17] = [
    action(Command::Move(Direction::W),  "left",       "left",             "h", "move"),
    action(Command::Move(Direction::S),  "down",       "down",             "j", "move"),
    action(Command::Move(Direction::N),  "up",         "up",               "k", "move"),
    action(Command::Move(Direction::E),  "right",      "right",            "l", "move"),
    action(Command::Move(Direction::NW), "up-left",    "home",             "y", "move diagonally"),
    action(Command::Move(Direction::NE), "up-right",   "pgup",             "u", "move diagonally"),
    action(Command::Move(Direction::SW), "down-left",  "end",              "b", "move diagonally"),
    action(Command::Move(Direction::SE), "down-right", "pgdn",             "n", "move diagonally"),
    action(Command::Select,              "select",     "space",            "",  "start or finish a selection"),
    action(Command::Type,                "type",       "",                 "/", "type a word"),
    action(Command::Submit,              "submit",     "enter",            "",  "submit what you typed"),
    action(Command::Erase,               "erase",      "backspace ctrl-h", "",  "delete a letter"),
    action(Command::Clear,               "clear",      "ctrl-u",           "",  "clear the box"),
    action(Command::Hint,                "hint",       "!",                "",  "hint: a word's start, then its direction"),
    action(Command::MoreWords,           "more-words", "tab",              "",  "scroll a long list"),
    action(Command::Help,                "help",       "? f1",             "",  "this help"),
    action(Command::Back,                "back",       "esc",              "",  "clear, or cancel, or pause"),
];

#[derive(Clone, Debug)]
pub struct Keymap {
    /// Whether letters are commands until the player asks to type.
    pub is_modal: bool,
    bindings: Vec<(Key, Command)>,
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
        let mut keymap = Self { is_modal, bindings: preset.collect() };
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

    pub fn command(&self, key: Key) -> Option<Command> {
        self.bindings.iter().find(|binding| binding.0 == key).map(|binding| binding.1)
    }

    fn keys(&self, command: Command) -> impl Iterator<Item = String> {
        self.bindings
            .iter()
            .filter(move |binding| binding.1 == command)
            .map(|binding| binding.0.to_string())
    }

    /// The name of a command's main key.
    pub fn key(&self, command: Command) -> String {
        self.keys(command).next().unwrap_or_default()
    }

    /// The names of all of a command's keys.
    pub fn all_keys(&self, command: Command) -> String {
        self.keys(command).collect::<Vec<_>>().join(", ")
    }

    /// The keys for the four straight moves, in short.
    pub fn moves(&self) -> String {
        self.group(&ACTIONS[..4])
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
        let keys: Vec<String> = actions.iter().map(|action| self.key(action.command)).collect();
        if keys == ["left", "down", "up", "right"] {
            "arrows".into()
        } else if keys.iter().all(|key| key.chars().count() == 1) {
            keys.concat()
        } else {
            keys.join(" ")
        }
    }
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
        assert_eq!(keymap.all_keys(Command::Help), "f1");
        assert_eq!(keymap.command(Key::char('!')), None);
        assert_eq!(keymap.moves(), "hjkl");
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
