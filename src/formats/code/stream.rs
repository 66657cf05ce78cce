//! The two streams of a share code: numbers packed as bits, and texts, which are deflated
//! together. Each is read in the order in which it was written.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::CodeError::{self, Damaged};
use crate::limits;
use crate::words::text;

/// How many bits tell `choices` things apart.
fn bits_for(choices: usize) -> u32 {
    choices.next_power_of_two().ilog2()
}

#[derive(Default)]
pub struct CodeWriter {
    bits: Vec<bool>,
    texts: String,
}

impl CodeWriter {
    pub fn flag(&mut self, flag: bool) {
        self.bits.push(flag);
    }

    /// A number below `choices`.
    pub fn choice(&mut self, value: usize, choices: usize) {
        self.bits.extend((0..bits_for(choices)).rev().map(|bit| value >> bit & 1 == 1));
    }

    /// A number of any size, three bits at a time, each group saying whether another follows.
    pub fn number(&mut self, value: usize) {
        self.choice(value % 8, 8);
        self.flag(value >= 8);
        if value >= 8 {
            self.number(value / 8);
        }
    }

    /// Cleaned text has no line break, which leaves that free to end it.
    pub fn text(&mut self, text: &str) {
        self.texts.push_str(&text::clean(text));
        self.texts.push('\n');
    }

    /// The length of the deflated texts, those texts, and then the numbers.
    pub fn finish(self) -> Vec<u8> {
        let deflated = compress_to_vec(self.texts.as_bytes(), 9);
        let mut whole = Self::default();
        whole.number(deflated.len());
        deflated.into_iter().for_each(|byte| whole.choice(byte.into(), 256));
        whole.bits.extend(self.bits);
        let byte =
            |bits: &[bool]| bits.iter().zip(0..).map(|(&on, at)| u8::from(on) << at).sum::<u8>();
        whole.bits.chunks(8).map(byte).collect()
    }
}

pub struct CodeReader<'a> {
    bytes: &'a [u8],
    bits_read: usize,
    texts: String,
    text_read: usize,
}

impl<'a> CodeReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, CodeError> {
        let mut reader = Self { bytes, bits_read: 0, texts: String::new(), text_read: 0 };
        let deflated: Vec<u8> = (0..reader.number()?)
            .map(|_| reader.choice(256).map(|byte| byte as u8))
            .collect::<Result<_, _>>()?;
        let texts = decompress_to_vec_with_limit(&deflated, limits::FILE_BYTES.max);
        reader.texts = String::from_utf8(texts.or(Err(Damaged))?).or(Err(Damaged))?;
        Ok(reader)
    }

    pub fn flag(&mut self) -> Result<bool, CodeError> {
        let at = self.bits_read;
        self.bits_read += 1;
        Ok(self.bytes.get(at / 8).ok_or(Damaged)? >> (at % 8) & 1 == 1)
    }

    pub fn choice(&mut self, choices: usize) -> Result<usize, CodeError> {
        let mut value = 0;
        for _ in 0..bits_for(choices) {
            value = value << 1 | usize::from(self.flag()?);
        }
        if value < choices { Ok(value) } else { Err(Damaged) }
    }

    /// One of `options`, stored as its index.
    pub fn one_of<T: Clone>(&mut self, options: &[T]) -> Result<T, CodeError> {
        options.get(self.choice(options.len())?).cloned().ok_or(Damaged)
    }

    pub fn number(&mut self) -> Result<usize, CodeError> {
        let mut value = 0;
        for shift in (0..30).step_by(3) {
            value |= self.choice(8)? << shift;
            if !self.flag()? {
                return Ok(value);
            }
        }
        Err(Damaged)
    }

    pub fn text(&mut self) -> Result<String, CodeError> {
        let (line, _) = self.texts[self.text_read..].split_once('\n').ok_or(Damaged)?;
        self.text_read += line.len() + 1;
        Ok(text::clean(line))
    }
}
