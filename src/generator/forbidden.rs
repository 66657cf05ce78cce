//! What must not be read by accident: the listed words, the blocked ones, and runs of one letter.
//!
//! Letters are compared by their *bare codes*, which leave out accents, so that ETE in the filler
//! cannot be mistaken for ÉTÉ.

use std::ops::Range;
use std::sync::LazyLock;

use super::cell_set::Cell;
use super::frame::is_letter;
use super::patterns::{Head, Patterns, Ray};
use crate::words::{Alphabet, BlockEntry, BlockList, Code, Language, Letter, Severity};

/// Latin, Greek and Cyrillic letters come before this character, and are their own bare codes.
/// That lets every puzzle share [`BUILT_IN`], whatever its alphabet.
const OTHER_SCRIPTS: Code = 0x530;
/// With fewer letters than this, a grid cannot do without runs.
const LETTERS_TO_AVOID_RUNS: usize = 6;

static BUILT_IN: LazyLock<BuiltIn> = LazyLock::new(|| {
    let codes = |word: &'static str| word.chars().map(|c| c as Code);
    Patterns::new(BlockEntry::all().zip(0..).map(|((word, entry), n)| (codes(word), (entry, n))))
});

/// Each word has its entry and a number of its own.
type BuiltIn = Patterns<(BlockEntry, u16), 32_768>;

#[derive(Debug)]
pub struct Forbidden {
    /// For each code of the alphabet, its bare code.
    pub bare_codes: Vec<Code>,
    /// The listed words, and those that the user blocked.
    own: Patterns<Offence, 4_096>,
    built_in: &'static BuiltIn,
    language: Language,
    avoids_runs: bool,
}

/// A run of cells that spells something forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub first: Cell,
    pub step: usize,
    pub len: usize,
    pub offence: Offence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    /// The listed word with this index.
    Listed(usize),
    /// A blocked word that never gives way.
    Blocked,
    /// No puzzle is refused for one of these.
    Blemish(Blemish),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blemish {
    /// The built-in word with this number.
    MildWord(u16),
    /// Three of this letter.
    Run(Code),
}

impl Reading {
    pub fn is_blemish(self) -> bool {
        matches!(self.offence, Offence::Blemish(_))
    }

    pub fn last(self) -> Cell {
        self.first + (self.len - 1) * self.step
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.len).map(move |index| self.first + index * self.step)
    }
}

impl Forbidden {
    /// `unique` are the words that may be read only once.
    pub fn new(alphabet: &Alphabet, unique: &[&[Code]], block_list: &BlockList) -> Self {
        let (bare, in_bare) = alphabet.unaccented();
        let bare_code = |letter: &Letter| {
            let code = bare.code(letter)?;
            let character = letter.as_str().parse::<char>().ok();
            let own = character.and_then(|character| Code::try_from(character).ok());
            Some(own.filter(|&own| own < OTHER_SCRIPTS).unwrap_or(OTHER_SCRIPTS + code))
        };
        let bare_codes: Vec<Code> =
            in_bare.iter().filter_map(|&code| bare_code(bare.letter(code)?)).collect();

        let listed = unique.iter().enumerate().map(|(index, word)| {
            let codes: Vec<Code> = word.iter().map(|&code| bare_codes[usize::from(code)]).collect();
            (codes, Offence::Listed(index))
        });
        // A word with a letter from outside the alphabet cannot turn up.
        let added = block_list.added().iter().filter_map(|word| {
            Some((word.iter().map(bare_code).collect::<Option<_>>()?, Offence::Blocked))
        });
        let mut own =
            Patterns::new(listed.chain(added).map(|(codes, offence)| (codes.into_iter(), offence)));
        let avoids_runs = bare.len() >= LETTERS_TO_AVOID_RUNS;
        if avoids_runs {
            bare_codes.iter().for_each(|&letter| own.let_through([letter; 3]));
        }
        Self {
            own,
            built_in: &BUILT_IN,
            language: block_list.language().clone(),
            avoids_runs,
            bare_codes,
        }
    }

    /// The length of the longest word.
    pub fn longest(&self) -> usize {
        self.own.longest().max(self.built_in.longest())
    }

    /// Offers `test` each reading that starts `ray`, until one passes.
    #[inline(always)]
    pub fn any(&self, ray: Ray, test: &mut impl FnMut(Reading) -> bool) -> bool {
        self.may_start(Head::of(ray.letters())) && self.search(ray, test)
    }

    /// The same for `ray`, and then for each cell before it on its line, back to a gap or to `stop`.
    #[inline(always)]
    pub fn any_back(
        &self,
        mut ray: Ray,
        stop: Cell,
        test: &mut impl FnMut(Reading) -> bool,
    ) -> bool {
        let [mut a, mut b, mut c, mut d] = ray.letters();
        while ray.first > stop && is_letter(a) {
            if self.may_start(Head::of([a, b, c, d])) && self.search(ray, test) {
                return true;
            }
            ray.first -= ray.step;
            [a, b, c, d] = [ray.cells[ray.first], a, b, c];
        }
        false
    }

    /// Offers `note` every reading along one axis.
    pub fn scan(
        &self,
        cells: &[Code],
        span: Range<Cell>,
        step: usize,
        mut note: impl FnMut(Reading),
    ) {
        let mut test = |reading| {
            note(reading);
            false
        };
        let from = |steps: usize| &cells[span.start + steps * step..][..span.len()];
        let heads = from(0).iter().zip(from(1)).zip(from(2)).zip(from(3));
        // In a loop of their own, the heads are worked out on the processor's vectors.
        let heads: Vec<Head> = heads.map(|(((&a, &b), &c), &d)| Head::of([a, b, c, d])).collect();
        for (head, first) in heads.into_iter().zip(span.start..) {
            if self.may_start(head) {
                self.search(Ray { cells, first, step }, &mut test);
            }
        }
    }

    #[inline(always)]
    fn may_start(&self, head: Head) -> bool {
        self.own.may_start(head) | self.built_in.may_start(head)
    }

    #[inline(never)]
    fn search(&self, ray: Ray, test: &mut impl FnMut(Reading) -> bool) -> bool {
        let mut test =
            |len, offence| test(Reading { first: ray.first, step: ray.step, len, offence });
        let offence_of =
            |(entry, number): (BlockEntry, u16)| match entry.severity_in(&self.language) {
                Severity::Mild => Offence::Blemish(Blemish::MildWord(number)),
                Severity::Crude | Severity::Offensive => Offence::Blocked,
            };
        let start @ [a, b, c, d, _] = ray.letters();
        let (head, is_run) = (Head::of([a, b, c, d]), (a == b) & (b == c) & is_letter(a));
        self.avoids_runs && is_run && test(3, Offence::Blemish(Blemish::Run(a)))
            || self.own.may_start(head) && self.own.any(ray, start, &mut test)
            || self.built_in.may_start(head)
                && self.built_in.any(ray, start, |len, entry| test(len, offence_of(entry)))
    }
}
