//! Bytes to plain text: finds the encoding, refuses what is not text, and evens out the rest.

use std::{borrow::Cow, iter::Peekable, str::Chars};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::Fault;
use crate::limits;
use crate::words::{Language, text};

/// How the files start that people most often mistake for text.
const DOCUMENTS: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a spreadsheet, a document or an archive"),
    (b"\xD0\xCF\x11\xE0", "a spreadsheet or a document"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF\xE0", "a picture"),
];

/// The detector takes its hint as a country's domain. Most tags are one already; these are not.
#[rustfmt::skip]
const COUNTRIES: [(&str, &str); 18] = [
    ("ar", "sa"), ("be", "by"), ("ca", "es"), ("cs", "cz"), ("da", "dk"), ("el", "gr"),
    ("en", "uk"), ("et", "ee"), ("fa", "ir"), ("he", "il"), ("ja", "jp"), ("ko", "kr"),
    ("sl", "si"), ("sr", "rs"), ("sv", "se"), ("uk", "ua"), ("vi", "vn"), ("zh", "cn"),
];

/// The detector is slow, and this much text is plenty for it.
const SAMPLE_BYTES: usize = 64 * 1024;

pub fn text(bytes: &[u8], language: &Language) -> Result<String, Fault> {
    limits::FILE_BYTES.check(bytes.len())?;
    let not_text = |what| {
        Fault::new(format_args!("the file is {what}, not plain text; save it as text or CSV"))
    };
    if let Some((_, what)) = DOCUMENTS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(not_text(*what));
    }
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes, language), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[bom..]);
    // Zeros without a byte-order mark are UTF-16 only if all of the file bears that out.
    if is_binary(&text) || (is_damaged && bom == 0 && bytes.contains(&0)) {
        return Err(not_text("binary"));
    }
    let text = plain(text);
    match text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged) {
        None => Ok(text),
        Some((before, _)) => Err(Fault::at(
            before.matches('\n').count() + 1,
            format_args!("a character is not valid {}; save the file as UTF-8", encoding.name()),
        )),
    }
}

fn guess(bytes: &[u8], language: &Language) -> &'static Encoding {
    // Every line end and space of UTF-16 has a zero byte, always on the same side.
    if bytes.contains(&0) {
        let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
        let has_line_end = |end: [u8; 2]| bytes.as_chunks().0.contains(&end);
        let (little, big) =
            ((has_line_end([b'\n', 0]), zeros(1)), (has_line_end([0, b'\n']), zeros(0)));
        return if little >= big { UTF_16LE } else { UTF_16BE };
    }
    if str::from_utf8(bytes).is_ok() || is_damaged_utf8(bytes) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let telling = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    detector.feed(&telling.flatten().copied().take(SAMPLE_BYTES).collect::<Vec<_>>(), false);
    let tag = language.tag();
    let country = COUNTRIES.iter().find(|pair| pair.0 == tag).map_or(tag, |pair| pair.1);
    detector.guess((!language.is_unstated()).then_some(country.as_bytes()), Utf8Detection::Deny)
}

/// Legacy text forms few valid UTF-8 sequences by chance, so mostly valid ones mean damage.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    valid >= 2 * invalid
}

/// Text has no zeros, and few control characters besides those that lay it out.
fn is_binary(text: &str) -> bool {
    let is_odd = |byte: &u8| matches!(byte, 1..=6 | 14..=25 | 28..=31);
    text.contains('\0') || text.bytes().filter(is_odd).count() > 2 + text.len() / 50
}

fn plain(text: Cow<str>) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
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
