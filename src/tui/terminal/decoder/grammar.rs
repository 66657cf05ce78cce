//! Where a sequence ends, and which bytes cannot be part of it.

pub const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;

/// Nothing that a terminal says is longer, but for a paste.
const LONGEST: usize = 1024;

/// What a byte is to the unfinished sequence before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteRole {
    Middle,
    Last,
    /// The escape that starts a string's terminator.
    Terminator,
    Foreign,
}

/// By the standards, which let nearly any letter end a sequence.
pub fn part(sequence: &[u8], byte: u8) -> ByteRole {
    let is_text = matches!(byte, b' '..=b'~');
    match (sequence, byte) {
        _ if sequence.len() >= LONGEST => ByteRole::Foreign,
        ([], ESC | 0xc2..=0xf4) => ByteRole::Middle,
        ([], _) => ByteRole::Last,
        ([lead @ 0xc2..=0xf4, rest @ ..], 0x80..=0xbf) => {
            if rest.len() + 2 < lead.leading_ones() as usize {
                ByteRole::Middle
            } else {
                ByteRole::Last
            }
        }

        ([ESC], b'[' | b'O' | b']' | b'P' | b'_') => ByteRole::Middle,
        ([ESC], b'\\') => ByteRole::Last,

        // The arrows, Home, End and F1 to F4. rxvt has small letters for arrows with Ctrl.
        ([ESC, b'O', ..], b'0'..=b'9' | b';') => ByteRole::Middle,
        ([ESC, b'O', ..], b'A'..=b'F' | b'H' | b'P'..=b'S' | b'a'..=b'd') => ByteRole::Last,

        // The oldest kind of mouse report has three more bytes, and 0 for a place too far to name.
        ([ESC, b'[', b'M', _, _], 0 | b' '..) => ByteRole::Last,
        ([ESC, b'[', b'M', ..], 0 | b' '..) => ByteRole::Middle,
        // The Linux console has a second bracket for its function keys.
        ([ESC, b'['], b'M' | b'[') => ByteRole::Middle,
        ([ESC, b'[', b'['], b'A'..=b'E') => ByteRole::Last,
        ([ESC, b'[', b'[' | b'M', ..], _) => ByteRole::Foreign,
        ([ESC, b'[', ..], b' '..=b'?') => ByteRole::Middle,
        ([ESC, b'['], b'A'..=b'Z' | b'a'..=b'd') => ByteRole::Last,
        ([ESC, b'[', rest @ ..], b'@'..=b'~') if rest.iter().any(u8::is_ascii_digit) => {
            ByteRole::Last
        }

        ([ESC, b']'], b'0'..=b'9')
        | ([ESC, b'P'], b'0'..=b'9' | b'>' | b'!' | b'$' | b'+' | b'=')
        | ([ESC, b'_'], b'G') => ByteRole::Middle,
        ([ESC, b']', _, ..], BEL) => ByteRole::Last,
        ([ESC, b']' | b'P' | b'_', _, ..], ESC) => ByteRole::Terminator,
        ([ESC, b']' | b'P' | b'_', _, ..], _) if is_text => ByteRole::Middle,

        _ => ByteRole::Foreign,
    }
}

/// Whether terminals really go on with `byte`, which `more` follows at once. After a pause, any
/// other byte is more likely to have been typed.
pub fn is_expected(sequence: &[u8], byte: u8, more: &[u8]) -> bool {
    match (sequence, byte) {
        ([ESC, b'O', ..] | [ESC, b'['], b'a'..=b'z') => false,
        ([ESC, b'[', b'M' | b'[', ..], _) => true,
        ([ESC, b'[', ..], b'0'..=b'9' | b';') | ([ESC, b'['], b'<' | b'?') => true,
        ([ESC, b'[', b'<', .., b';'], b'-') => true,
        ([ESC, b'[', b'<', ..], _) => {
            matches!(byte, b'M' | b'm') && sequence.iter().filter(|&&it| it == b';').count() >= 2
        }
        ([ESC, b'[', b'?', .., b'$'], _) => byte == b'y',
        ([ESC, b'[', b'?', ..], _) => matches!(byte, b'c' | b'S' | b'$'),
        ([ESC, b'[', b'0'], b'n') | ([ESC, b'[', b'4' | b'6', b';', ..], b't') => true,
        ([ESC, b'[', ..], _) => b"~[ABCDEFHIMOPQRSZ".contains(&byte),
        ([ESC, b']' | b'P' | b'_', body @ ..], ESC) => {
            more.starts_with(b"\\")
                || body.iter().filter(|&&it| it == b'/').count() >= 2
                || body == b"Gi=31;OK"
        }
        ([ESC, kind @ (b']' | b'P' | b'_'), body @ ..], _) => {
            let end = more.iter().position(u8::is_ascii_control).unwrap_or(more.len());
            byte == BEL
                || matches!(more[end..], [BEL, ..] | [ESC, b'\\', ..])
                || *kind == b']' && starts_colour(&[body, &[byte]].concat())
                || *kind == b'_' && starts_kitty(&[body, &[byte]].concat())
        }
        _ => true,
    }
}

/// Whether it is the start of an answer to the question about kitty's pictures.
fn starts_kitty(text: &[u8]) -> bool {
    b"Gi=31;OK".starts_with(text)
}

/// Whether it is the start of a text such as `11;rgb:ffff/8080/0000`.
fn starts_colour(text: &[u8]) -> bool {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_value = |value: &[u8]| value.iter().all(|&it| it.is_ascii_hexdigit() || it == b'/');
    let rest = &text[digits..];
    [&b";rgb:"[..], b";rgba:"]
        .into_iter()
        .any(|name| name.starts_with(rest) || rest.strip_prefix(name).is_some_and(is_value))
}
