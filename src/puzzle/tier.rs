//! Which version of a worksheet a puzzle is.

/// One of three versions of the same words, for pupils who need more or less help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Lowest = 1,
    Middle,
    Highest,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Lowest, Self::Middle, Self::Highest];

    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|&tier| tier as u8 == number)
    }

    /// Dots, which tell the teacher what a word such as "easy" would also tell the class.
    pub fn mark(self) -> String {
        "•".repeat(self as usize)
    }
}
