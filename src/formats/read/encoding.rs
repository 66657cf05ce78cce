//! Bytes to plain text: finds the encoding, refuses what is not text, and evens out the rest.

use std::{borrow::Cow, iter::Peekable, str::Chars};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, KOI8_U, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{Fault, Notes};
use crate::notes::{Note, Remedy};
use crate::words::{Language, text};

/// What Windows saves each language in. A grid is random letters, which no detector can judge.
const CODE_PAGES: [(&[&str], &Encoding); 13] = [
    (&["bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl"], WINDOWS_1250),
    (&["be", "bg", "mk", "ru", "uk"], WINDOWS_1251),
    (&["ca", "da", "de", "es", "fi", "fr", "is", "it", "nb", "nl", "no", "pt", "sv"], WINDOWS_1252),
    (&["el"], encoding_rs::WINDOWS_1253),
    (&["az", "tr"], encoding_rs::WINDOWS_1254),
    (&["he"], encoding_rs::WINDOWS_1255),
    (&["et", "lt", "lv"], encoding_rs::WINDOWS_1257),
    (&["ar", "fa", "ur"], encoding_rs::WINDOWS_1256),
    (&["vi"], encoding_rs::WINDOWS_1258),
    (&["th"], encoding_rs::WINDOWS_874),
    (&["ja"], encoding_rs::SHIFT_JIS),
    (&["ko"], encoding_rs::EUC_KR),
    (&["zh"], encoding_rs::GBK),
];

/// The detector is slow, and this much text is plenty for it.
const SAMPLE_BYTES: usize = 64 * 1024;

pub fn text(bytes: &[u8], language: &Language, notes: &mut Notes) -> Result<String, Fault> {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes, language), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[bom..]);
    // Zeros without a byte-order mark are UTF-16 only if all of the file bears that out.
    if is_binary(&text) || (is_damaged && bom == 0 && bytes.contains(&0)) {
        return Err(Fault::new("the file is binary, not plain text; save it as text or CSV"));
    }
    let text = plain(text);
    if is_doubtful(encoding, &text) && language.is_unstated() {
        let note = Note::new(format_args!("read as {}", encoding.name()));
        notes.suggest(None, note.with(Remedy::Language));
    }
    if is_damaged && let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
        let cause = format!("a character is not valid {}; save the file as UTF-8", encoding.name());
        return Err(Fault::at(text::line_at(&text, at), cause));
    }
    Ok(text)
}

fn guess(bytes: &[u8], language: &Language) -> &'static Encoding {
    if bytes.contains(&0) {
        return utf_16(bytes).unwrap_or(UTF_8);
    }
    if str::from_utf8(bytes).is_ok() || is_damaged_utf8(bytes) {
        return UTF_8;
    }
    let stated = CODE_PAGES.iter().find(|(tags, _)| tags.contains(&language.tag()));
    let likeliest = stated.map_or_else(|| detect(bytes), |&(_, encoding)| encoding);
    // A short list gives the detector little to go on, and it does not know an old Mac's files.
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let reads_well =
        |encoding: &&'static Encoding| !is_garbled(&encoding.decode_without_bom_handling(sample).0);
    let is_latin = [WINDOWS_1252, WINDOWS_1250].contains(&likeliest)
        || 3 * sample.iter().filter(|it| !it.is_ascii()).count() < sample.len();
    // Only an old Mac ends its lines with a bare carriage return.
    let is_mac = sample.contains(&b'\r') && !sample.contains(&b'\n');
    let mut candidates = vec![likeliest];
    if is_latin {
        if stated.is_none() {
            candidates.extend([WINDOWS_1252, WINDOWS_1250]);
        }
        candidates.insert(if is_mac { 0 } else { candidates.len() }, MACINTOSH);
    }
    candidates.into_iter().find(reads_well).unwrap_or(likeliest)
}

/// Whether a text has what a wrong encoding makes of accents: `cafŽ`, `¿aba`, `cafÃ©`.
pub fn is_garbled(text: &str) -> bool {
    let is_symbol = |c: char| match c {
        '¿' => !text.contains('?'),
        '¡' => !text.contains('!'),
        _ => "¢¤¥¦§¨©¬¯±³¶¸¹¼½¾×÷ƒˆ˜†‡‰\u{FFFD}".contains(c) || ('\u{80}'..='\u{9F}').contains(&c),
    };
    let thirds = text.chars().skip(2).chain([' ']);
    text.chars().zip(text.chars().skip(1)).zip(thirds).any(|((first, second), third)| {
        (first.is_lowercase() && first != 'ß'
            || first.is_alphabetic() && third.is_ascii_lowercase())
            && second.is_uppercase()
            && !second.is_ascii()
            || first.is_alphabetic() && is_symbol(second)
            || second.is_alphabetic() && is_symbol(first)
            || first.is_lowercase() && second == '–' && third.is_lowercase()
    })
}

/// Every line end and space of UTF-16 has a zero byte, always on the same side.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, []) = bytes.as_chunks::<2>() else { return None };
    let signs = |low: usize| {
        let narrow = || units.iter().filter(|unit| unit[1 - low] == 0);
        (narrow().filter(|unit| unit[low] == b'\n').count(), narrow().count())
    };
    let (encoding, (line_ends, _)) =
        if signs(0) >= signs(1) { (UTF_16LE, signs(0)) } else { (UTF_16BE, signs(1)) };
    (2 * line_ends >= bytes.iter().filter(|&&byte| byte == b'\n').count()).then_some(encoding)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    // The detector judges letters by their neighbours, so those of a spaced grid only mislead it.
    let words = bytes.split(|byte| b" ,;\t\r\n".contains(byte)).filter(|word| !word.is_ascii());
    let words = words.filter(|word| word.len() > 1).flat_map(|word| word.iter().chain(b" "));
    let sample: Vec<u8> = words.copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    match detector.guess(None, Utf8Detection::Deny) {
        // Its small letters are the capitals of the far commoner Windows code page.
        guess if guess == KOI8_U => WINDOWS_1251,
        guess => guess,
    }
}

/// A few accents in the Western code page are too usual to remark on, unless they are the
/// Icelandic letters that Turkish ones turn into.
fn is_doubtful(encoding: &'static Encoding, text: &str) -> bool {
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    let is_western = || 3 * letters().filter(|c| !c.is_ascii()).count() < letters().count();
    encoding.output_encoding() != UTF_8
        && !(encoding == WINDOWS_1252
            && is_western()
            && !text.contains(['þ', 'ð', 'ý', 'Þ', 'Ð', 'Ý']))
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
