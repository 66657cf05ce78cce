//! The name and the kind of the file that a worksheet is saved as.

use std::path::{PathBuf, is_separator};

use crate::store::typed;
use crate::tui::event::Input;
use crate::tui::widgets::{self, turned};

#[derive(Clone, Copy, PartialEq)]
pub struct Kind {
    extension: &'static str,
    pub name: &'static str,
}

/// The first is the usual one.
const KINDS: &[Kind] = &[
    #[cfg(feature = "pdf")]
    Kind { extension: "pdf", name: "PDF" },
    Kind { extension: "png", name: "picture" },
    Kind { extension: "html", name: "web page" },
    Kind { extension: "svg", name: "drawing" },
];

pub struct Name {
    typed: String,
    /// Whether it is still the suggestion, which typing replaces.
    is_suggested: bool,
    /// It counts unless an extension is typed.
    kind: Kind,
}

impl Name {
    pub fn suggested(stem: String) -> Self {
        Self { typed: stem, is_suggested: true, kind: KINDS[0] }
    }

    /// What stands before the extension, and the kind.
    fn parts(&self) -> (&str, Kind) {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        if let Some((stem, extension)) = typed.rsplit_once('.')
            && let Some(kind) = KINDS.iter().find(|it| it.extension.eq_ignore_ascii_case(extension))
        {
            return (stem, *kind);
        }
        (typed, self.kind)
    }

    pub fn kind(&self) -> Kind {
        self.parts().1
    }

    /// Whether there is nothing, or only a folder.
    pub fn is_missing(&self) -> bool {
        let (stem, _) = self.parts();
        stem.is_empty() || stem.ends_with(is_separator)
    }

    pub fn path(&self) -> PathBuf {
        let (stem, kind) = self.parts();
        typed::path(&format!("{stem}.{}", kind.extension))
    }

    pub fn turn_kind(&mut self, by: isize) {
        let (stem, kind) = self.parts();
        (self.typed, self.kind) = (stem.to_owned(), turned(KINDS, kind, by));
    }

    /// Says whether the input was for the name.
    pub fn type_into(&mut self, input: &Input) -> bool {
        let is_text = match input {
            Input::Key(key) => key.text().is_some(),
            _ => matches!(input, Input::Paste(_)),
        };
        let before = if self.is_suggested && is_text { "" } else { &self.typed };
        let mut line = tui_input::Input::from(before);
        if !widgets::type_into(&mut line, input) {
            return false;
        }
        (self.typed, self.is_suggested) = (line.into(), false);
        true
    }

    /// With its extension, which stays behind the cursor until it is typed.
    pub fn shown(&self) -> tui_input::Input {
        let ending = format!(".{}", self.kind().extension);
        let ending = if self.typed.to_lowercase().contains(&ending) { "" } else { &ending };
        tui_input::Input::new(format!("{}{ending}", self.typed))
            .with_cursor(self.typed.chars().count())
    }
}
