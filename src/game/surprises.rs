//! A hidden message or a secret word that the game chooses, so that the player cannot know it.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::built_in::PHRASES;
use crate::generator::{Difficulty, Options, SizeChoice};
use crate::puzzle::Size;
use crate::words::{Category, Entry, Spelling, loose_key};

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
            options.secret = secret(&options.drawing_on(category), options.difficulty, rng);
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

/// A short word, of the grades that the level deals first, or else of those that it deals next.
fn secret(category: &Category, level: Difficulty, rng: &mut ChaCha8Rng) -> Option<String> {
    let wait = |word: &Entry| level.wait_for(category.familiarity(word));
    let mut words = category.entries(&Spelling::default());
    words.retain(|word| SECRET_LETTERS.contains(&word.len()));
    let soonest = words.iter().map(wait).min()?;
    words.retain(|word| wait(word) == soonest);
    words.choose(rng).map(|word| word.text().to_owned())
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
    use std::collections::BTreeSet;

    use super::*;
    use crate::game::tests::make;
    use crate::game::{BUILT_IN, Choices};
    use crate::words::Catalog;

    fn secrets(category: &Category, level: Difficulty) -> BTreeSet<String> {
        let surprises = Surprises { secret: true, message: false };
        let options = Options::default().difficulty(level);
        let secret = |seed| surprises.added_to(options.clone(), category, seed).secret.unwrap();
        (0..200).map(secret).collect()
    }

    #[test]
    fn a_secret_word_is_as_familiar_as_the_words_of_its_level() {
        let babies = BUILT_IN.find("baby-animals").unwrap();
        let has = |level| {
            let secrets = secrets(babies, level);
            ["Puppy", "Maggot", "Cria", "Puggle"].map(|word| secrets.contains(word))
        };
        assert_eq!(has(Difficulty::Easy), [true, false, false, false]);
        assert_eq!(has(Difficulty::Normal), [true, true, false, false]);
        assert_eq!(has(Difficulty::Hard), [true, true, true, true]);
        assert_eq!(has(Difficulty::Expert), [false, true, true, true]);
    }

    #[test]
    fn a_secret_word_is_of_the_next_grade_if_none_of_the_first_is_short() {
        let toml = r#"
            [[category]]
            id = "zoo"
            known_from = "Otter"
            rare_from = "Okapi"
            words = ["Elephant", "Kangaroo", "Cat", "Otter", "Okapi", "Tapir"]"#;
        let mut catalog = Catalog::default();
        catalog.add(toml).unwrap();
        assert_eq!(secrets(&catalog.categories()[0], Difficulty::Easy), ["Otter".into()].into());
    }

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
