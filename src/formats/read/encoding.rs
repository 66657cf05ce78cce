//! Bytes to plain text: decodes them, refuses what is not text, and evens out the rest.

use std::{borrow::Cow, iter::Peekable, str::Chars};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{Fault, Notes};
use crate::notes::{Note, Remedy};
use crate::words::{Language, text};

/// What Windows saves each language in. A grid is random letters, which no detector can judge.
const CODE_PAGES: [(&[&str], &Encoding); 12] = [
    (&["bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl"], encoding_rs::WINDOWS_1250),
    (&["be", "bg", "mk", "ru", "uk"], encoding_rs::WINDOWS_1251),
    (&["ca", "da", "de", "es", "fi", "fr", "is", "it", "nb", "nl", "no", "pt", "sv"], WINDOWS_1252),
    (&["el"], encoding_rs::WINDOWS_1253),
    (&["az", "tr"], encoding_rs::WINDOWS_1254),
    (&["he"], encoding_rs::WINDOWS_1255),
    (&["ar", "fa", "ur"], encoding_rs::WINDOWS_1256),
    (&["et", "lt", "lv"], encoding_rs::WINDOWS_1257),
    (&["vi"], encoding_rs::WINDOWS_1258),
    (&["th"], encoding_rs::WINDOWS_874),
    (&["ja"], encoding_rs::SHIFT_JIS),
    (&["ko"], encoding_rs::EUC_KR),
];

/// The detector is slow, and this much text is plenty for it.
const SAMPLE_BYTES: usize = 64 * 1024;

/// A byte-order mark names the encoding. Without one it is UTF-8, or else that of the user's
/// language, or else the detector's guess.
pub fn text(bytes: &[u8], language: &Language, notes: &mut Notes) -> Result<String, Fault> {
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let stated = CODE_PAGES.iter().find(|(tags, _)| tags.contains(&language.tag())).map(|it| it.1);
    let encoding = if is_unicode { UTF_8 } else { stated.unwrap_or_else(|| detect(bytes)) };
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    if is_binary(&text) {
        return Err(Fault::new("the file is binary, not plain text; save it as UTF-8 text or CSV"));
    }
    let text = plain(text);
    if is_damaged && let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
        let cause = format!("a character is not valid {}; save the file as UTF-8", encoding.name());
        return Err(Fault::at(text::line_at(&text, at), cause));
    }
    if !is_unicode {
        let note = Note::new(format_args!("it is not UTF-8, and is read as {}", encoding.name()));
        notes.suggest(None, note.with(Remedy::Language));
    }
    Ok(text)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(100)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE_BYTES)], rest.len() <= SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Deny)
}

/// Text has no zeros, and few control characters besides those that lay it out.
fn is_binary(text: &str) -> bool {
    let is_odd = |byte: &u8| matches!(byte, 1..=6 | 14..=25 | 28..=31);
    text.contains('\0') || text.bytes().filter(is_odd).count() > 2 + text.len() / 50
}

pub fn plain(text: Cow<str>) -> String {
    if text.chars().all(|c| matches!(c, ' '..='~' | '\n' | '\t' | 'À'..='ɏ')) {
        return text.into_owned();
    }
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' => {
                // A file that was converted twice ends its lines with CR CR LF.
                if !chars.clone().take(2).eq(['\r', '\n']) && chars.peek() != Some(&'\n') {
                    plain.push('\n');
                }
            }
            '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\t' | '\u{3000}' => plain.push(c),
            '\u{1B}' => skip_escape(&mut chars),
            _ if c.is_whitespace() => plain.push(' '),
            _ if c.is_control() || text::is_invisible(c) => {}
            _ => plain.push(c),
        }
    }
    if is_nfc(&plain) { plain } else { plain.nfc().collect() }
}

/// Skips what follows an escape character, but never a line end.
fn skip_escape(chars: &mut Peekable<Chars>) {
    let mut skip = |is_part: fn(&char) -> bool| chars.next_if(is_part).is_some();
    if skip(|&c| c == '[') {
        while skip(|c| (' '..='?').contains(c)) {}
        skip(char::is_ascii_graphic);
    } else if skip(|c| matches!(c, ']' | 'P' | 'X' | '^' | '_')) {
        // These carry a string, which ends at a bell or at another escape.
        while skip(|c| !c.is_control()) {}
    } else {
        while skip(|c| ('!'..='/').contains(c)) {}
        skip(char::is_ascii_graphic);
    }
}
