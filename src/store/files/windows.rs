//! What Windows does differently with files. It compiles everywhere, so that it is tested
//! everywhere.

use std::io::{self, ErrorKind};
use std::time::Duration;

const LONGEST_NAME: usize = 255;
const FORBIDDEN: [char; 7] = ['<', '>', ':', '"', '|', '?', '*'];

/// Whether a file's name is that of a device, in any folder.
pub fn is_device(name: &str) -> bool {
    matches!(
        name.trim_end().to_ascii_uppercase().as_bytes(),
        b"CON"
            | b"PRN"
            | b"AUX"
            | b"NUL"
            | [b'C', b'O', b'M', b'1'..=b'9']
            | [b'L', b'P', b'T', b'1'..=b'9']
    )
}

/// Windows takes some of these names without a word, and then makes no such file: what follows a
/// colon is a hidden stream, and `con.pdf` is the console.
pub fn check_name(name: &str) -> io::Result<()> {
    let refuse = |cause: String| Err(io::Error::new(ErrorKind::InvalidFilename, cause));
    if let Some(mark) = name.chars().find(|c| FORBIDDEN.contains(c)) {
        return refuse(format!("on Windows, the name of a file cannot have {mark} in it"));
    }
    if name.encode_utf16().count() > LONGEST_NAME {
        return refuse(format!(
            "on Windows, the name of a file has up to {LONGEST_NAME} characters"
        ));
    }
    match name.split_once('.') {
        Some((stem, _)) if is_device(stem) => refuse(format!("on Windows, {stem} is a device")),
        _ => Ok(()),
    }
}

/// A virus scanner, or another game, can keep a file to itself for a moment. This tries again for
/// half a second.
pub fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // Access is denied, a sharing violation, and a lock violation.
    retry_on(if cfg!(windows) { &[5, 32, 33] } else { &[] }, attempt)
}

fn retry_on<T>(codes: &[i32], mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for millis in [1, 4, 15, 60, 120, 300] {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(|code| codes.contains(&code)) => {
                std::thread::sleep(Duration::from_millis(millis));
            }
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_would_make_no_file_is_refused_with_its_cause() {
        let cause = |name: &str| check_name(name).unwrap_err().to_string();
        assert_eq!(cause("Week 1: owls.pdf"), "on Windows, the name of a file cannot have : in it");
        assert_eq!(cause("Con.tar.pdf"), "on Windows, Con is a device");
        assert!(cause(&"n".repeat(256)).ends_with("up to 255 characters"));
        assert!(
            ["condor.pdf", "com10.txt", "a.nul", ".pdf"].iter().all(|it| check_name(it).is_ok())
        );
        assert_eq!(["nul", "LPT1", "null"].map(is_device), [true, true, false]);
    }

    #[test]
    fn only_a_file_that_is_busy_is_tried_again() {
        let after = |failures: &[i32]| {
            let mut errors = failures.iter().map(|&code| io::Error::from_raw_os_error(code));
            retry_on(&[32], || errors.next().map_or(Ok(()), Err)).map_err(|e| e.raw_os_error())
        };
        assert_eq!([after(&[32, 32]), after(&[32, 2])], [Ok(()), Err(Some(2))]);
    }
}
