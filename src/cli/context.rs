//! What the commands share: the user's files, and the options that may come before any command.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::report;
use crate::store::{Graphics, KeyPreset, Setting, Store, ThemeName};
use crate::words::Catalog;

/// What every command can draw on.
pub struct Context {
    pub store: Store,
    pub categories: Option<PathBuf>,
    /// The settings given before the command's name.
    pub look: LookArgs,
}

impl Context {
    pub fn categories_path(&self) -> PathBuf {
        self.categories.clone().unwrap_or_else(|| self.store.categories_path())
    }

    /// The categories, with any mistake in the user's own reported.
    pub fn catalog(&mut self) -> Catalog {
        let catalog = self.store.catalog(self.categories.as_deref());
        report::notes(&self.store.take_notices());
        catalog
    }
}

/// Settings for this run only.
#[derive(Args)]
#[command(about = None, long_about = None, next_help_heading = "Look and feel")]
pub struct LookArgs {
    /// The colours
    #[arg(long)]
    theme: Option<ThemeName>,
    /// How the board is drawn
    #[arg(long)]
    graphics: Option<Graphics>,
    /// The key bindings
    #[arg(long)]
    keys: Option<KeyPreset>,
    /// Ring for right and wrong answers
    #[arg(long, value_name = "SWITCH")]
    bell: Option<OnOrOff>,
    /// Give motion to finds, misses, the last seconds and the win
    #[arg(long, value_name = "SWITCH")]
    animations: Option<OnOrOff>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum OnOrOff {
    On,
    Off,
}

impl LookArgs {
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        let settings = [
            self.theme.map(Setting::Theme),
            self.graphics.map(Setting::Graphics),
            self.keys.map(Setting::Keys),
            self.bell.map(|bell| Setting::Bell(bell == OnOrOff::On)),
            self.animations.map(|animations| Setting::Animations(animations == OnOrOff::On)),
        ];
        settings.into_iter().flatten()
    }
}
