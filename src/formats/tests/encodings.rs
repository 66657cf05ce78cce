//! From bytes to text.

use encoding_rs::{
    SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
};

use super::*;

fn decoded(bytes: &[u8], language: &str) -> String {
    decode(file(bytes), &language.parse().unwrap()).unwrap_or_else(|error| error.to_string())
}

#[test]
fn utf_16_is_read_with_or_without_its_mark() {
    for text in ["cat\ndog", "кот\nпёс", "\u{FEFF}ねこ", "一つ\n一人\n"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(decoded(&bytes, "und"), text.trim_start_matches('\u{FEFF}'));
        }
    }
}

#[test]
fn legacy_encodings_are_recognised() {
    for (encoding, language, text) in [
        (WINDOWS_1252, "und", "café\nGröße\nniño\n"),
        (WINDOWS_1252, "und", "Å Ä Ö\nÉ X Ñ\n"),
        (WINDOWS_1252, "und", "crème brûlée"),
        (WINDOWS_1251, "und", "кошка\nсобака\nлошадь\n"),
        (WINDOWS_1251, "ru", "К О Т\nИ Ь Ы\nТ Э Ю\n"),
        (WINDOWS_1253, "el", "γάτα\nσκύλος\n"),
        (WINDOWS_1254, "tr", "ılık\nşiş\ndağ\n"),
        (WINDOWS_1250, "pl", "żółw\nźrebię\nłoś\n"),
        (SHIFT_JIS, "ja", "さくら\nおりがみ\n"),
    ] {
        assert_eq!(decoded(&encoding.encode(text).0, language), text);
    }
}

#[test]
fn damage_in_utf_8_is_reported_with_its_line() {
    let bytes = ["été\nçà\n".as_bytes(), b"caf\xE9\n"].concat();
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
