//! `wordsearch make`.

use std::path::PathBuf;

use clap::Args;

use super::context::{Context, LookArgs};
use super::report::Failure;
use super::screen;
use crate::tui::Start;

/// Make a worksheet in a full-screen form, with no flags to learn
#[derive(Args)]
#[command(after_help = "Examples:\n  wordsearch make\n  wordsearch make spelling.docx")]
pub struct MakeArgs {
    /// A word list to start from
    file: Option<PathBuf>,
    #[command(flatten)]
    look: LookArgs,
}

impl MakeArgs {
    pub fn run(self, context: Context) -> Result<(), Failure> {
        screen::full_screen(context, Some(&self.look), Start::Maker(self.file), Vec::new())
    }
}
