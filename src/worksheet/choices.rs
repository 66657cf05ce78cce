//! The few things that the form asks, and the command that would do the same.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Job, WordSource};
use crate::content::{Listing, Presentation};
use crate::generator::{Difficulty, Options, SizeChoice};
use crate::print::{KeyStyle, SheetOptions};
use crate::puzzle::{Shape, Size};
use crate::store::sheets;
use crate::words::Language;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// If it is empty, the list's own is used.
    pub title: String,
    pub level: Difficulty,
    /// Easy, medium and hard versions together, in place of `level`.
    pub all_levels: bool,
    pub size: Option<usize>,
    /// One of [`Shape::names`].
    pub shape: Option<String>,
    pub message: String,
    pub clues: bool,
    pub lower_case: bool,
    pub large_print: bool,
    pub name_line: bool,
    pub language: Option<Language>,
    /// Each has a grid of its own.
    pub copies: usize,
    /// As `--paper` takes it. Without one, the locale decides.
    pub paper: Option<String>,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            title: String::new(),
            level: Difficulty::default(),
            all_levels: false,
            size: None,
            shape: None,
            message: String::new(),
            clues: false,
            lower_case: false,
            large_print: false,
            name_line: true,
            language: None,
            copies: 1,
            paper: None,
        }
    }
}

impl Choices {
    pub fn job(&self, source: WordSource, seed: u64) -> Job {
        let options = Options {
            difficulty: self.level,
            size: self.size.map(Size::square).map_or(SizeChoice::Roomy, SizeChoice::Fixed),
            shape: self.shape.as_deref().and_then(Shape::named),
            message: given(&self.message),
            language: self.language.clone(),
            title: given(&self.title),
            ..Options::default()
        };
        let (all_levels, count) = (self.all_levels, self.copies.max(1));
        Job { sources: vec![source], options, all_levels, omit_articles: false, count, seed }
    }

    pub fn sheet_options(&self) -> SheetOptions {
        let paper = self.paper.as_ref().and_then(|name| name.parse().ok());
        SheetOptions {
            paper: paper.unwrap_or_else(sheets::usual_paper),
            solution: Some(KeyStyle::Outline),
            name_line: self.name_line,
            large_print: self.large_print,
            countdown: None,
            presentation: Presentation {
                listing: if self.clues { Listing::Clues } else { Listing::Words },
                lower_case: self.lower_case,
                ..Presentation::default()
            },
            ..SheetOptions::default()
        }
    }

    /// `words` are the arguments that give the words, such as `--category` and an id.
    pub fn command(&self, words: &[&str], seed: u64, path: &Path) -> String {
        let has_level = !self.all_levels && self.level != Difficulty::default();
        let values = [
            ("--title", given(&self.title)),
            ("--difficulty", has_level.then(|| self.level.name().to_lowercase())),
            ("--size", self.size.map(|side| side.to_string())),
            ("--shape", self.shape.clone()),
            ("--message", given(&self.message)),
            ("--language", self.language.as_ref().map(Language::to_string)),
            ("--puzzles", (self.copies > 1).then(|| self.copies.to_string())),
            ("--paper", self.paper.clone()),
            ("--seed", Some(seed.to_string())),
            ("--output", Some(path.display().to_string())),
        ];
        let switches = [
            ("--all-levels", self.all_levels),
            ("--clues", self.clues),
            ("--lower-case", self.lower_case),
            ("--large-print", self.large_print),
            ("--name-line", self.name_line),
        ];
        let mut parts = vec!["wordsearch generate".to_owned()];
        parts.extend(words.iter().map(|word| quoted(word)));
        parts.extend(switches.iter().filter(|(_, is_on)| *is_on).map(|(flag, _)| flag.to_string()));
        for (flag, value) in values {
            let Some(value) = value else { continue };
            let joint = if value.starts_with('-') { '=' } else { ' ' };
            parts.push(format!("{flag}{joint}{}", quoted(&value)));
        }
        parts.join(" ")
    }
}

fn given(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.to_owned())
}

/// One argument for a shell. Double quotes are preferred, since Windows takes them too.
pub(super) fn quoted(argument: &str) -> String {
    // Between double quotes, a backslash stands for itself unless it has something to escape.
    let has_escape = argument.contains(r"\\") || argument.ends_with('\\');
    if !argument.is_empty() && argument.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
        argument.to_owned()
    } else if argument.contains(['"', '$', '`', '!']) || has_escape {
        format!("'{}'", argument.replace('\'', r"'\''"))
    } else {
        format!("\"{argument}\"")
    }
}
