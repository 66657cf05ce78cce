//! Everything that touches the disk.
//!
//! - [`files`]: reading within the limits, and writing atomically
//! - [`typed`]: paths at a prompt, and their completion
//! - [`imports`], [`sheets`]: the user's own puzzles coming in, and worksheets going out
//! - [`lists`]: word lists from files and folders
//! - [`versioned`]: how the game's own files are kept from ever being lost
//! - [`unsaved`]: changes to them that have yet to be written
//! - [`claims`]: the locks that keep other windows out of a game
//! - [`saves`], [`records`], [`dealt`], [`settings`], [`choices`]: what is in them
//! - [`categories`]: the lists that the user keeps
//! - [`system_fonts`]: installed fonts, for the letters that the bundled one lacks
//!
//! This file holds the [`Store`]. Trouble with the game's own files never stops play, so its
//! methods do not fail: they leave a notice for the front end to show, and can be asked to try again.

mod categories;
mod choices;
mod claims;
mod dealt;
pub mod files;
pub mod imports;
pub mod lists;
mod records;
mod saves;
mod settings;
pub mod sheets;
mod system_fonts;
pub mod typed;
mod unsaved;
mod versioned;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use saves::Unavailable;
pub use settings::{Graphics, KeyPreset, Setting, Settings, ThemeName, name_of};

use self::claims::Claims;
use self::unsaved::Unsaved;
use crate::game::RunId;
use crate::words::{Catalog, Language};

/// The folders for the user's settings and data.
#[derive(Debug)]
pub struct Store {
    settings_folder: PathBuf,
    data_folder: PathBuf,
    /// The run that is being played here.
    in_play: Option<RunId>,
    claims: Claims,
    unsaved: Unsaved,
    notices: Vec<String>,
}

impl Store {
    /// Uses `WORDSEARCH_HOME`, or else the platform's folders. Nothing is created until there is
    /// something to keep.
    pub fn open() -> Self {
        if let Some(home) = std::env::var_os("WORDSEARCH_HOME").filter(|home| !home.is_empty()) {
            return Self::in_folder(home.as_ref());
        }
        match etcetera::choose_base_strategy() {
            Ok(platform) => Self {
                data_folder: platform.data_dir().join("wordsearch"),
                ..Self::in_folder(&platform.config_dir().join("wordsearch"))
            },
            Err(_) => Self::in_folder(".wordsearch".as_ref()),
        }
    }

    pub fn in_folder(home: &Path) -> Self {
        Self {
            settings_folder: home.into(),
            data_folder: home.into(),
            in_play: None,
            claims: Claims::default(),
            unsaved: Unsaved::default(),
            notices: Vec::new(),
        }
    }

    /// Removes the half-written files that a killed game has left.
    pub fn tidy(&self) {
        for folder in [&self.settings_folder, &self.data_folder, &self.saves_folder()] {
            files::drafts::clear_own(folder);
        }
    }

    /// Where the user's own categories are, unless another file is named.
    pub fn categories_path(&self) -> PathBuf {
        self.settings_folder.join("categories.toml")
    }

    /// What has gone wrong since the last call.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// The built-in categories, and the user's from `named` or else from the settings folder.
    pub fn catalog(&mut self, named: Option<&Path>) -> Catalog {
        let mut catalog = Catalog::built_in();
        let usual = self.categories_path();
        if let Some(path) = named.or(usual.exists().then_some(&usual)) {
            let text = imports::text(path, &Language::default()).map_err(|error| error.to_string());
            let added = text.and_then(|text| {
                catalog.add(&text).map_err(|e| format!("{}, {e}", files::brief(path)))
            });
            self.notices.extend(added.err());
        }
        catalog
    }

    fn report(&mut self, trouble: &impl ToString) {
        let notice = trouble.to_string();
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

#[cfg(test)]
mod tests;
