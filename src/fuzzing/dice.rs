//! A fuzzer's bytes as choices. Raw bytes hardly ever make a grid, so the readers would refuse
//! them at the first line, and the code past it would never run.

/// Small numbers, and those at the edges of the types that might hold them.
#[rustfmt::skip]
pub const NUMBERS: [&str; 10] = [
    "0", "1", "2", "3", "9", "255", "2147483647", "4294967295",
    "9223372036854775807", "18446744073709551615",
];

pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    /// Once the bytes are spent, it is always 0.
    pub fn below(&mut self, sides: usize) -> usize {
        self.0.split_off_first().map_or(0, |&byte| usize::from(byte) % sides)
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn several<T>(&mut self, count: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..count).map(|_| make(self)).collect()
    }

    /// Up to `most` pieces in any order.
    pub fn jumble(&mut self, pieces: &[&str], most: usize) -> String {
        (0..self.below(most + 1)).map(|_| self.pick(pieces)).collect()
    }

    /// Changes, adds and drops a few bytes.
    pub fn damage(&mut self, sound: &[u8]) -> Vec<u8> {
        let mut bytes = sound.to_vec();
        for _ in 0..self.below(4) {
            let at = (self.below(256) << 8 | self.below(256)) % (bytes.len() + 1);
            let end = bytes.len().min(at + self.below(3));
            let added = self.below(3);
            bytes.splice(at..end, self.several(added, |dice| dice.below(256) as u8));
        }
        bytes
    }
}
