//! The fonts of a document, in the order they are tried: the user's, the bundled ones, and those
//! of the system.

use std::{borrow::Cow, collections::BTreeSet};

use skrifa::{MetadataProvider, raw::TableProvider, string::StringId};

use super::face::{Face, drawn_chars};
use crate::content::PRIMER;
use crate::notes::{Note, Remedy};
use crate::print::PrintError;
use crate::words::{Language, text};

/// The bytes of a font file, and the index of a face in it.
type FontFile = (Vec<u8>, u32);

/// Where fonts come from, since printing itself reads no files.
pub struct FontSources<'a> {
    /// The file named by `--font`.
    pub user: Option<Vec<u8>>,
    /// Finds a font with some of these characters. It is asked only for those that are missing.
    #[allow(clippy::type_complexity, reason = "a name would only hide the signature")]
    pub system: &'a dyn Fn(&[char], &Language) -> Option<FontFile>,
}

/// A font file that is known to be readable.
#[derive(Clone)]
pub struct Font {
    pub data: Cow<'static, [u8]>,
    pub index: u32,
    pub family: String,
    /// Whether it is a bundled font that is kept for bold text.
    pub is_bold: bool,
}

pub struct Fonts(pub Vec<Font>);

impl Font {
    fn read(data: Cow<'static, [u8]>, index: u32) -> Option<Self> {
        let names = Face::new(&data, index, false)?.tables.localized_strings(StringId::FAMILY_NAME);
        let family = names.english_or_first().map(|name| name.to_string());
        let family = text::clean(family.as_deref().unwrap_or("Unnamed"));
        Some(Self { data, index, family, is_bold: false })
    }

    /// A warning, if the font says that it may not be put in a document.
    pub fn licence_note(&self) -> Option<Note> {
        const RESTRICTED: u16 = 0x2;
        const WHOLE_OR_BITMAPS_ONLY: u16 = 0x300;

        let os2 = self.face()?.tables.os2().ok()?;
        let is_forbidden = os2.fs_type() & 0xF == RESTRICTED
            || os2.version() > 1 && os2.fs_type() & WHOLE_OR_BITMAPS_ONLY != 0;
        let advice = Remedy::Plain("check its licence before you share the file".into());
        let note = Note::new(format_args!("the font {} forbids embedding", self.family));
        is_forbidden.then(|| note.with(advice).with(Remedy::OtherFont))
    }

    fn face(&self) -> Option<Face<'_>> {
        Face::new(&self.data, self.index, self.is_bold)
    }
}

impl Fonts {
    pub fn new(user: Option<Vec<u8>>, is_for_early_readers: bool) -> Result<Self, PrintError> {
        let usual = [dejavu::sans::bold(), dejavu::sans::regular()];
        let mut fonts: Vec<_> = user.map(|data| Font::read(data.into(), 0)).into_iter().collect();
        for [bold, regular] in is_for_early_readers.then_some(PRIMER).into_iter().chain([usual]) {
            fonts.push(Font::read(bold.into(), 0).map(|font| Font { is_bold: true, ..font }));
            fonts.push(Font::read(regular.into(), 0));
        }
        fonts.into_iter().collect::<Option<_>>().map(Self).ok_or(PrintError::NotAFont)
    }

    /// Adds fonts from `find` until every one of the `missing` letters is in one of them.
    pub fn fetch(
        &mut self,
        mut missing: Vec<String>,
        find: impl Fn(&[char]) -> Option<FontFile>,
    ) -> Result<(), PrintError> {
        while let Some(letter) = missing.first().cloned() {
            let count = missing.len();
            let chars: BTreeSet<char> = missing.iter().flat_map(|it| drawn_chars(it)).collect();
            let found = find(&chars.into_iter().collect::<Vec<_>>());
            let font = found.and_then(|(data, index)| Font::read(data.into(), index));
            if let Some(face) = font.as_ref().and_then(Font::face) {
                missing.retain(|letter| !face.can_draw(letter));
            }
            if missing.len() == count {
                return Err(PrintError::MissingLetter(letter));
            }
            self.0.extend(font);
        }
        Ok(())
    }

    /// All but the bundled fonts.
    pub fn added(&self) -> impl Iterator<Item = &Font> {
        self.0.iter().filter(|font| matches!(font.data, Cow::Owned(_)))
    }

    pub(super) fn faces(&self) -> Vec<Face<'_>> {
        self.0.iter().filter_map(Font::face).collect()
    }
}
