use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::puzzle::testing::seeded;

/// Every kind of sequence, with what it means.
const SEQUENCES: [(&[u8], &str); 31] = [
    (b"\x1b[A", "up"),
    (b"\x1b[Z", "backtab"),
    (b"\x1b[1;5D", "ctrl-left"),
    (b"\x1b[5~", "pgup"),
    (b"\x1b[15;2~", "f5"),
    (b"\x1bOB", "down"),
    (b"\x1bOP", "f1"),
    (b"\x1b[[A", "f1"),
    (b"\x1b[<0;12;7M", "press 11,6"),
    (b"\x1b[<32;12;7M", "drag 11,6"),
    (b"\x1b[<0;12;7m", "release 11,6"),
    (b"\x1b[<35;12;7M", "hover 11,6"),
    (b"\x1b[<2;12;7M", ""),
    (b"\x1b[32;12;7M", "press 11,6"),
    (b"\x1b[M \xa1'", "press 128,6"),
    (b"\x1b[I", "Focused"),
    (b"\x1b[O", ""),
    (b"\x1b]11;rgb:ffff/8080/0000\x07", "Rgb([255, 128, 0])"),
    (b"\x1b]11;rgb:ff/80/00\x1b\\", "Rgb([255, 128, 0])"),
    (b"\x1b]11;rgba:ff/80/00/ff\x1b\\", ""),
    (b"\x1b[?62;22c", "attributes"),
    (b"\x1b[6;20;10t", "Cell(CellSize([10, 20]))"),
    (b"\x1b[4;480;800t", "WindowSize"),
    (b"\x1b[?1016;2$y", "FineMouse"),
    (b"\x1b[?1;0;256S", "SixelColours(256)"),
    (b"\x1b[0n", "Receipt"),
    (b"\x1b_Gi=31;OK\x1b\\", "Kitty"),
    (b"\x1b[<0;-12;7m", "release 0,6"),
    (b"\x1b[200~a \xc3\xa9\r\x1b[Ab\x1b[201~", r#""a é\r\u{1b}[Ab""#),
    ("é".as_bytes(), "é"),
    ("🐈".as_bytes(), "🐈"),
];

const UNFINISHED: [&[u8]; 17] = [
    b"\x1b[",
    b"\x1b[?",
    b"\x1b[>",
    b"\x1b[?62;",
    b"\x1b[1;",
    b"\x1b[<0;1",
    b"\x1b[[",
    b"\x1b[20",
    b"\x1bO",
    b"\x1b]",
    b"\x1b]11;rgb:ff",
    b"\x1b]0;a title",
    b"\x1bP",
    b"\x1bP1$r",
    b"\x1b_Gi=1",
    b"\xc3",
    b"\xf0\x9f",
];

/// A decoder with a clock of its own.
struct Line {
    decoder: Decoder,
    now: Instant,
    heard: Vec<String>,
}

impl Line {
    fn new() -> Self {
        Self { decoder: Decoder::default(), now: Instant::now(), heard: Vec::new() }
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        let name = |decoded| match decoded {
            Decoded::Input(Input::Key(key)) => key.to_string(),
            Decoded::Input(Input::Paste(text)) => format!("{text:?}"),
            Decoded::Input(Input::Press(at)) => format!("press {},{}", at.at.x, at.at.y),
            Decoded::Input(Input::Hover(at)) => format!("hover {},{}", at.at.x, at.at.y),
            Decoded::Input(Input::Drag(at)) => format!("drag {},{}", at.at.x, at.at.y),
            Decoded::Input(Input::Release(at)) => format!("release {},{}", at.at.x, at.at.y),
            Decoded::Input(other) => format!("{other:?}"),
            Decoded::Answer(Answer::Background(colour)) => format!("{colour:?}"),
            Decoded::Answer(Answer::Attributes { .. }) => "attributes".to_owned(),
            Decoded::Answer(other) => format!("{other:?}"),
        };
        self.heard.extend(self.decoder.decode(bytes.as_ref(), self.now).into_iter().map(name));
        self
    }

    /// The decoder is called only when it has asked to be.
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.decoder.deadline().filter(|&deadline| deadline <= end) {
            self.now = deadline;
            self.send("");
        }
        self.now = end;
        self
    }

    fn send_each<'a>(&mut self, reads: impl IntoIterator<Item = &'a [u8]>, gap: u64) -> &mut Self {
        reads.into_iter().fold(self, |line, read| line.wait(gap).send(read))
    }

    fn heard(&self) -> String {
        self.heard.join(" ")
    }
}

fn words(parts: &[&str]) -> String {
    parts.iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join(" ")
}

/// An escape that is followed by a long silence cannot be told from the key. Nothing else is lost.
#[test]
fn every_sequence_is_understood_however_it_is_split() {
    for (sequence, meaning) in SEQUENCES {
        let cuts = || 1..sequence.len();
        for (first, second) in cuts().flat_map(|a| (a..sequence.len()).map(move |b| (a, b))) {
            for gap in [0, 20, 40, 150, 450] {
                let is_esc = first == 1 && sequence[0] == ESC && gap > 40;
                if is_esc && second == 2 && sequence[1] == b'O' {
                    continue;
                }
                let start = [b"x", &sequence[..first]].concat();
                let end = [&sequence[second..], b"y"].concat();
                let reads = [&start, &sequence[first..second], &end];
                let sent = reads.into_iter().filter(|read| !read.is_empty());
                let heard = Line::new().send_each(sent, gap).heard();
                let expected = words(&["x", if is_esc { "esc" } else { "" }, meaning, "y"]);
                assert_eq!(heard, expected, "{reads:?}, {gap} ms apart");
            }
        }
    }
}

#[test]
fn every_sequence_is_understood_a_byte_at_a_time() {
    for (sequence, meaning) in SEQUENCES {
        assert_eq!(Line::new().send_each(sequence.chunks(1), 30).wait(5000).heard(), meaning);
        let (start, rest) = sequence.split_at(2);
        assert_eq!(Line::new().send(start).send_each(rest.chunks(1), 900).heard(), meaning);
    }
}

#[test]
fn a_sequence_that_is_not_ours_types_nothing() {
    for sequence in ["\x1b[=1c", "\x1b[;5A", "\x1b[>0;9q", "\x1b[?1;2$y", "\x1b[a", "\x1b]4;x\x07"]
    {
        assert_eq!(Line::new().send(sequence).send("y").heard(), "y", "{sequence:?}");
    }
    assert_eq!(Line::new().send("\x1bP>|x").wait(300).send("term(390)\x1b\\y").heard(), "y");
}

#[test]
fn esc_alone_comes_within_50_ms() {
    assert_eq!(Line::new().send("\x1b").wait(50).heard(), "esc");
    assert_eq!(Line::new().send("\x1b[<2;9;9M\x1b").wait(50).heard(), "esc");
    assert_eq!(Line::new().send("\x1b[?").wait(200).send("\x1b").wait(50).heard(), "esc");
    assert_eq!(Line::new().send("\x1b]11;").wait(200).send("\x1b").wait(50).heard(), "esc");
}

#[test]
fn an_esc_is_itself_however_soon_the_next_key_comes() {
    assert_eq!(Line::new().send("\x1b\x03").heard(), "esc ctrl-c");
    assert_eq!(Line::new().send("\x1b\x1b\x1b[A").heard(), "esc esc up");
    assert_eq!(Line::new().send("\x1bPé\x1b]\n\x1bOT").heard(), "esc P é esc ] enter esc O T");
}

#[test]
fn what_is_typed_after_esc_is_no_sequence() {
    let typed = |keys: &str| Line::new().send_each(keys.as_bytes().chunks(1), 100).heard();
    assert_eq!(typed("\x1bOAK"), "esc O A K");
    assert_eq!(typed("\x1b[1] "), "esc [ 1 ] space");
    assert_eq!(Line::new().send("\x1b").wait(3000).send("[A").heard(), "esc [ A");
}

#[test]
fn the_escape_at_the_end_of_a_flood_waits_for_its_sequence() {
    let flood = "\x1b[<2;9;9M".repeat(40) + "\x1b";
    assert_eq!(Line::new().send(flood).wait(500).send("[B").heard(), "down");
}

#[test]
fn no_key_is_lost_after_an_unfinished_sequence() {
    for start in UNFINISHED {
        let typed = |keys: &str, gap| {
            Line::new().send(start).send_each(keys.as_bytes().chunks(1), gap).heard()
        };
        assert_eq!(typed("otter", 100), "o t t e r", "{start:?}");
        assert_eq!(typed("4 1\r", 100), "4 space 1 enter", "{start:?}");
        assert_eq!(typed("ace\r", 100), "a c e enter", "{start:?}");
        assert_eq!(typed("A", 2500), "A", "{start:?}");
        assert_eq!(Line::new().send(start).wait(100).send("\x1b[A").heard(), "up", "{start:?}");
    }
    assert_eq!(Line::new().send("\x1b[").wait(200).send("?").wait(200).send("c").heard(), "? c");
    assert_eq!(Line::new().send("\x1b[?otter").heard(), "o t t e r");
    assert_eq!(Line::new().send(b"\xc3a\xff\x80b\xed\xa0\x80c").heard(), "a b c");
}

#[test]
fn a_paste_that_does_not_end_is_kept_and_lets_go_of_the_keys() {
    let unended =
        |gap, then: &str| Line::new().send("\x1b[200~cat").wait(gap).send(then).wait(50).heard();
    assert_eq!(unended(1100, "x"), r#""cat" x"#);
    assert_eq!(unended(0, "\x03"), r#""cat" ctrl-c"#);
    assert_eq!(unended(9000, "s\r\x1b[201~x"), r#""cat" "s\r" x"#);
    assert_eq!(unended(0, "\x03\x1b[201~"), r#""cat\u{3}""#);
}

#[test]
fn a_terminal_that_names_its_keys_may_name_a_cyrillic_one() {
    assert_eq!(Line::new().send("\x1b[99;5u\x1b[1089;5u").heard(), "ctrl-c ctrl-c");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn ctrl_c_works_after_anything(
        reads in prop::collection::vec((
            prop_oneof![
                select(UNFINISHED.to_vec()).prop_map(<[u8]>::to_vec),
                select(vec![PASTE_START, PASTE_END, b"\x1b[M", b"\x1b"]).prop_map(<[u8]>::to_vec),
                prop::collection::vec(select(b"\x1b[];?<09Mmcu~ \x07\\\xc3".to_vec()), 1..6),
            ],
            select(vec![0, 20, 100, 1500, 3000]),
        ), 1..8),
    ) {
        let mut line = Line::new();
        for (read, gap) in reads {
            line.send(read).wait(gap);
        }
        let heard = line.send([CTRL_C]).wait(50).heard();
        prop_assert!(heard.ends_with("ctrl-c"), "{heard}");
    }
}
