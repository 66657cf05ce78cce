//! A hidden message or a secret word that the game chooses, so that the player cannot know it.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::assets::PHRASES;
use crate::generator::{Options, SizeChoice};
use crate::puzzle::Size;
use crate::words::{Category, loose_key};

const SECRET_LETTERS: std::ops::RangeInclusive<usize> = 4..=7;
/// About how many cells a word of a category takes, with its share of a message.
const CELLS_FOR_A_WORD: usize = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surprises {
    pub message: bool,
    pub secret: bool,
}

impl Surprises {
    pub(super) fn added_to(self, mut options: Options, category: &Category, seed: u64) -> Options {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        if self.secret {
            let suits = |word: &&str| SECRET_LETTERS.contains(&loose_key(word).chars().count());
            let words: Vec<&str> = category.words().filter(suits).collect();
            options.secret = words.choose(rng).map(|&word| word.to_owned());
        }
        if self.message {
            let mut least_letters = 1;
            if self.sets_size(&options) {
                let size = Size::square((options.difficulty.words() * CELLS_FOR_A_WORD).isqrt());
                (options.size, options.any_size) = (SizeChoice::Fixed(size), true);
                // Words that had to fill more of the grid would be slow to place.
                least_letters = size.area() / 3;
            } else {
                // A count keeps the generator from drawing words until the grid is full.
                let words = options.difficulty.words();
                options.count = (category.words().len() > 2 * words).then_some(words);
            }
            options.message = Some(message(category, least_letters, rng));
        }
        options
    }

    /// A message is best when it takes every spare cell, so the grid is made to suit it. In a grid
    /// whose size or shape was chosen, it takes only the first few.
    pub(super) fn sets_size(self, options: &Options) -> bool {
        self.message && options.size == SizeChoice::Roomy && options.shape.is_none()
    }
}

/// Phrases in the category's language, or else its name.
fn message(category: &Category, least_letters: usize, rng: &mut ChaCha8Rng) -> String {
    let tag = if category.language.is_unstated() { "en" } else { category.language.tag() };
    let Some(phrases) = PHRASES.get(tag) else { return category.name.clone() };
    let mut message = String::new();
    for phrase in phrases.sample(rng, phrases.len()) {
        if loose_key(&message).chars().count() < least_letters {
            message += &format!("{phrase}! ");
        }
    }
    message.trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::make;
    use crate::game::{BUILT_IN, Choices};
    use crate::generator::Difficulty;

    #[test]
    fn a_category_has_both_surprises_in_its_own_language() {
        let levels = Difficulty::ALL.into_iter().cycle();
        for ((category, level), seed) in
            BUILT_IN.categories().iter().step_by(9).zip(levels).zip(0..)
        {
            let choices =
                Choices { difficulty: level, message: true, secret: true, ..Choices::default() };
            let run = make(&choices.plan(category).unwrap(), seed);
            let puzzle = run.game.puzzle();
            let (message, secret) = (puzzle.message.as_ref(), puzzle.secret.as_ref());
            let (message, phrases) = (message.unwrap(), &PHRASES[category.language.tag()]);
            assert!(phrases.iter().any(|phrase| message.text.starts_with(phrase)));
            assert_eq!(message.letters, puzzle.unused_cells().len(), "{}", category.id);
            assert!(category.words().any(|word| word == secret.unwrap().entry.text()));
        }
    }
}
