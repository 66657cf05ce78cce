//! The name and the type of the file that a worksheet is saved as.

use std::path::{PathBuf, is_separator};

use crate::print::Medium;
use crate::store::typed;
use crate::tui::event::Input;
use crate::tui::widgets::{self, turned};
use crate::worksheet::SheetFormat;

#[derive(Clone, Copy, PartialEq)]
pub struct FileType {
    extension: &'static str,
    pub name: &'static str,
    pub format: SheetFormat,
}

/// The first is the usual one.
const FILE_TYPES: &[FileType] = &[
    #[cfg(feature = "pdf")]
    FileType { extension: "pdf", name: "PDF", format: SheetFormat::Print(Medium::Pdf) },
    FileType { extension: "png", name: "picture", format: SheetFormat::Print(Medium::Png) },
    FileType { extension: "html", name: "web page", format: SheetFormat::Web { countdown: None } },
    FileType { extension: "svg", name: "drawing", format: SheetFormat::Print(Medium::Svg) },
];

pub struct Name {
    typed: String,
    /// Whether it is still the suggestion, which typing replaces.
    is_suggested: bool,
    /// It counts unless an extension is typed.
    file_type: FileType,
}

impl Name {
    pub fn suggested(stem: String) -> Self {
        Self { typed: stem, is_suggested: true, file_type: FILE_TYPES[0] }
    }

    /// What stands before the extension, and the type.
    fn parts(&self) -> (&str, FileType) {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        if let Some((stem, extension)) = typed.rsplit_once('.')
            && let Some(file_type) =
                FILE_TYPES.iter().find(|it| it.extension.eq_ignore_ascii_case(extension))
        {
            return (stem, *file_type);
        }
        (typed, self.file_type)
    }

    pub fn file_type(&self) -> FileType {
        self.parts().1
    }

    /// Whether there is nothing, or only a folder.
    pub fn is_missing(&self) -> bool {
        let (stem, _) = self.parts();
        stem.is_empty() || stem.ends_with(is_separator)
    }

    pub fn path(&self) -> PathBuf {
        let (stem, file_type) = self.parts();
        typed::path(&format!("{stem}.{}", file_type.extension))
    }

    pub fn turn_type(&mut self, by: isize) {
        let (stem, file_type) = self.parts();
        (self.typed, self.file_type) = (stem.to_owned(), turned(FILE_TYPES, file_type, by));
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
        let ending = format!(".{}", self.file_type().extension);
        let ending = if self.typed.to_lowercase().contains(&ending) { "" } else { &ending };
        tui_input::Input::new(format!("{}{ending}", self.typed))
            .with_cursor(self.typed.chars().count())
    }
}
