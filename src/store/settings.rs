//! `config.toml`. People edit it too, so a change keeps their comments and their other lines.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use toml_edit::{Array, DocumentMut, Item, Value};

use super::versioned::{self, Trouble};
use super::{Store, files};
use crate::formats;
use crate::words::{Language, text};

/// Version 1 is the same, without `graphics`.
const VERSION: i64 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Terminal,
    Dark,
    Light,
    HighContrast,
    ColorBlind,
    Monochrome,
    Ascii,
}

impl ThemeName {
    pub const ALL: [Self; 7] = {
        use ThemeName::*;
        [Terminal, Dark, Light, HighContrast, ColorBlind, Monochrome, Ascii]
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KeyPreset {
    #[default]
    Standard,
    Vim,
}

impl KeyPreset {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Vim];
}

/// Whether boards are drawn in pixels, and how those are sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Graphics {
    #[default]
    Auto,
    Off,
    Kitty,
    Sixel,
}

impl Graphics {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Off, Self::Kitty, Self::Sixel];
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: i64,
    pub theme: ThemeName,
    pub graphics: Graphics,
    pub keys: KeyPreset,
    pub bell: bool,
    pub animations: bool,
    /// The names of the keys for each action that has been rebound.
    pub bindings: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: ThemeName::default(),
            graphics: Graphics::default(),
            keys: KeyPreset::default(),
            bell: false,
            animations: true,
            bindings: BTreeMap::new(),
        }
    }
}

/// What a theme or a preset is called: in the file, on the command line and on the screen.
pub fn name_of(choice: &impl Serialize) -> String {
    serde_json::to_value(choice).and_then(serde_json::from_value).unwrap_or_default()
}

/// A change to one setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme(ThemeName),
    Graphics(Graphics),
    Keys(KeyPreset),
    Bell(bool),
    Animations(bool),
    /// With no key, the action goes back to its preset's.
    Binding {
        action: &'static str,
        key: Option<String>,
    },
}

impl Settings {
    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Graphics(graphics) => self.graphics = graphics,
            Setting::Keys(keys) => self.keys = keys,
            Setting::Bell(on) => self.bell = on,
            Setting::Animations(on) => self.animations = on,
            Setting::Binding { action, key: Some(key) } => {
                _ = self.bindings.insert(action.into(), vec![key])
            }
            Setting::Binding { action, key: None } => _ = self.bindings.remove(action),
        }
    }
}

impl Setting {
    fn write_in(&self, document: &mut DocumentMut) {
        match self {
            Self::Theme(theme) => replace(&mut document["theme"], name_of(theme).into()),
            Self::Graphics(graphics) => {
                replace(&mut document["version"], VERSION.into());
                replace(&mut document["graphics"], name_of(graphics).into());
            }
            Self::Keys(keys) => replace(&mut document["keys"], name_of(keys).into()),
            Self::Bell(on) => replace(&mut document["bell"], Value::from(*on)),
            Self::Animations(on) => replace(&mut document["animations"], Value::from(*on)),
            Self::Binding { action, key } => {
                let bindings = document["bindings"].or_insert(toml_edit::table());
                let Some(bindings) = bindings.as_table_like_mut() else { return };
                if let Some(key) = key {
                    let keys = Array::from_iter([key]);
                    replace(bindings.entry(action).or_insert(Item::None), keys.into());
                } else {
                    bindings.remove(action);
                }
            }
        }
    }
}

#[expect(clippy::expect_used, reason = "a mistake in an asset fails the build")]
fn new_file() -> DocumentMut {
    include_str!("../../assets/config.toml").parse().expect("a checked asset")
}

/// Keeps the comment and the spaces around the old value.
fn replace(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = value.into();
}

enum Config {
    Missing,
    Sound(Settings, Box<DocumentMut>),
    Mistaken(String),
}

fn read(path: &Path) -> Result<Config, Trouble> {
    let Some(input) = versioned::read_bytes(path)?.filter(|input| !input.bytes.is_empty()) else {
        return Ok(Config::Missing);
    };
    let name = files::brief(path);
    let source = formats::Source { name: &name, ..input.source() };
    let toml = match formats::decode(source, &Language::default()) {
        Ok(toml) => toml,
        Err(error) => return Ok(Config::Mistaken(error.to_string())),
    };
    let document = toml.parse::<DocumentMut>().unwrap_or_default();
    if document.get("version").and_then(Item::as_integer).is_some_and(|version| version > VERSION) {
        return Err(Trouble::Newer(path.into()));
    }
    Ok(match toml::from_str(&toml) {
        Ok(settings) => Config::Sound(settings, document.into()),
        Err(error) => {
            let line = text::line_at(&toml, error.span().map_or(0, |span| span.start));
            Config::Mistaken(format!("{name}, line {line}: {}", text::clean(error.message())))
        }
    })
}

impl Store {
    pub fn settings_path(&self) -> PathBuf {
        self.settings_folder.join("config.toml")
    }

    /// The settings, or the defaults if the file has a mistake. The file stays for its owner to
    /// mend.
    pub fn settings(&mut self) -> Settings {
        match read(&self.settings_path()) {
            Ok(Config::Sound(settings, _)) => return settings,
            Ok(Config::Missing) => {}
            Ok(Config::Mistaken(mistake)) => self.notices.push(mistake),
            Err(trouble) => self.report(&trouble),
        }
        Settings::default()
    }

    /// Changes one line of the file. A file with a mistake is first set aside.
    pub fn set(&mut self, setting: &Setting) {
        self.unsaved.settings.push(setting.clone());
        self.write_settings();
    }

    pub(super) fn write_settings(&mut self) {
        if self.unsaved.settings.is_empty() {
            return;
        }
        let path = self.settings_path();
        let written = versioned::lock(&path).and_then(|_lock| {
            let config = read(&path)?;
            if matches!(config, Config::Mistaken(_)) {
                self.set_aside(&path)?;
            }
            let mut document = match config {
                Config::Sound(_, document) => *document,
                Config::Missing | Config::Mistaken(_) => new_file(),
            };
            document["version"].or_insert(VERSION.into());
            self.unsaved.settings.iter().for_each(|setting| setting.write_in(&mut document));
            files::write(&path, document.to_string().as_bytes())
                .map_err(|error| Trouble::Unwritable(path.clone(), error))
        });
        if self.note_write(&path, written) {
            self.unsaved.settings.clear();
        }
    }
}
