//! The questions that the terminal is asked, and what its answers mean.

use crate::tui::look::{Answer, CellSize};

pub const BACKGROUND: &str = "\x1b]11;?\x1b\\";
pub const CELL: &str = "\x1b[16t";
/// Its window's size, whether it has a mouse that counts in pixels, and then sixel's colours and largest size.
#[cfg_attr(not(unix), allow(dead_code, reason = "it is asked only on Unix"))]
pub const LIMITS: &str = "\x1b[14t\x1b[?1016$p\x1b[?1;1;0S\x1b[?2;1;0S";
/// Whether it could show one black pixel. tmux and screen would take this for a title.
#[cfg_attr(not(unix), allow(dead_code, reason = "it is asked only on Unix"))]
pub const KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub const RECEIPT: &str = "\x1b[5n";
/// Every terminal answers this, and in order, so it shows that nothing else is still to come.
pub const ATTRIBUTES: &str = "\x1b[c";

/// Any answer but the background's, without its first escape.
pub fn meaning(sequence: &str) -> Option<Answer> {
    if sequence == "_Gi=31;OK\x1b\\" {
        return Some(Answer::Kitty);
    }
    let body = sequence.strip_prefix('[')?;
    let (is_private, body) = body.strip_prefix('?').map_or((false, body), |body| (true, body));
    let (numbers, end) = body.split_at(body.find(|c: char| !c.is_ascii_digit() && c != ';')?);
    // A number that is left out is 0, and none that matters is larger than this.
    let number =
        |digits: &str| digits.parse().unwrap_or(if digits.is_empty() { 0 } else { u16::MAX });
    let numbers: Vec<u16> = numbers.split(';').map(number).collect();
    match (is_private, &numbers[..], end) {
        (true, [_, features @ ..], "c") => {
            Some(Answer::Attributes { has_sixel: features.contains(&4) })
        }
        (false, &[6, height, width], "t") => CellSize::new(width, height).map(Answer::Cell),
        (false, [4, _, _], "t") => Some(Answer::WindowSize),
        (true, [1016, 1..=3], "$y") => Some(Answer::FineMouse),
        (true, &[1, 0, colours], "S") => Some(Answer::SixelColours(colours)),
        (true, &[2, 0, width, height], "S") => Some(Answer::SixelSize([width, height])),
        (false, [0], "I") => Some(Answer::Focused),
        (false, [0], "n") => Some(Answer::Receipt),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_read_as_real_terminals_give_them() {
        let attributes = |has_sixel| Some(Answer::Attributes { has_sixel });
        for (sequence, answer) in [
            ("[?63;1;2;4;6;9;15;16;22;28c", attributes(true)),
            ("[?62;c", attributes(false)),
            ("[?4;6c", attributes(false)),
            ("[?64;14;42c", attributes(false)),
            ("[6;20;10t", Some(Answer::Cell(CellSize::USUAL))),
            ("[4;480;800t", Some(Answer::WindowSize)),
            ("[6;0;0t", None),
            ("[6;99999;99999t", None),
            ("[?1016;2$y", Some(Answer::FineMouse)),
            ("[?1016;0$y", None),
            ("[?1016;4$y", None),
            ("[?1;0;65536S", Some(Answer::SixelColours(u16::MAX))),
            ("[?1;3;0S", None),
            ("[?2;0;1000;800S", Some(Answer::SixelSize([1000, 800]))),
            ("_Gi=31;OK\x1b\\", Some(Answer::Kitty)),
            ("_Gi=31;ENOTSUPPORTED:no\x1b\\", None),
            ("[0n", Some(Answer::Receipt)),
            ("[1;5D", None),
        ] {
            assert_eq!(meaning(sequence), answer, "{sequence:?}");
        }
    }
}
