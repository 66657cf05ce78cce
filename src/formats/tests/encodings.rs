//! From bytes to text.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_874};
use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};

use super::*;

fn decoded(bytes: &[u8], language: &str) -> String {
    decode(file(bytes), &language.parse().unwrap()).unwrap_or_else(|error| error.to_string())
}

#[test]
fn utf_16_is_read_by_its_mark_and_refused_without() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = |text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>();
        assert_eq!(decoded(&bytes("\u{FEFF}кот\nねこ"), "und"), "кот\nねこ");
        assert!(decoded(&bytes("cat\ndog"), "und").ends_with("save it as UTF-8 text or CSV"));
    }
}

#[test]
fn a_code_page_is_that_of_the_language_or_else_the_detectors() {
    for (encoding, language, text) in [
        (WINDOWS_1252, "und", "café\nGröße\nniño\n"),
        (WINDOWS_1252, "und", "crème brûlée"),
        (WINDOWS_1251, "und", "кошка\nсобака\nлошадь\n"),
        (WINDOWS_1251, "ru", "К О Т\nИ Ь Ы\nТ Э Ю\n"),
        (WINDOWS_1253, "el", "γάτα\nσκύλος\n"),
        (WINDOWS_1254, "tr", "ılık\nşiş\ndağ\n"),
        (WINDOWS_1250, "hu", "erdő\nfűz\n"),
        (WINDOWS_874, "th", "ปลา\nนก"),
        (SHIFT_JIS, "ja", "さくら\nおりがみ\n"),
        (BIG5, "zh-TW", "學校\n老師\n朋友\n電腦\n"),
        (GBK, "zh", "学校\n老师\n朋友\n电脑\n"),
    ] {
        assert_eq!(decoded(&encoding.encode(text).0, language), text);
    }
}

#[test]
fn whatever_is_not_unicode_gets_a_note() {
    let note = "file: it is not UTF-8, and is read as windows-1252; if letters are wrong, give \
        --language, or save the file as UTF-8";
    assert_eq!(read_words("file", b"caf\xE9\ntea").unwrap().notes, [note]);
    assert_eq!(read_words("file", "café\ntea".as_bytes()).unwrap().notes, [""; 0]);
}

#[test]
fn damage_after_a_byte_order_mark_is_reported_with_its_line() {
    let bytes = ["\u{FEFF}été\nçà\n".as_bytes(), b"caf\xE9\n"].concat();
    assert_eq!(
        decoded(&bytes, "und"),
        "file, line 3: a character is not valid UTF-8; save the file as UTF-8"
    );
}

#[test]
fn layout_is_kept_and_escape_sequences_are_not() {
    check(
        &[
            ("a\r\nb\rc\r\r\n\td  e\u{A0}f\u{1A}", "a\nb\nc\n\td  e f"),
            ("\x1B[1;31mC\x1B(B\x1B[m A\x1B]0;title\x07T\x1B]8;;x\x1B\\\x1B\nS", "C AT\nS"),
        ],
        |text| decoded(text.as_bytes(), "und"),
    );
}
