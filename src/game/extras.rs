//! Extra words: those that are in the grid without being in the list.

use std::cmp::Reverse;
use std::sync::Arc;

use super::twists::HIDDEN;
use super::{BUILT_IN, Game, Move, Outcome};
use crate::puzzle::Position;
use crate::words::dictionary::{self, Verdict};
use crate::words::{BlockList, Category, Language, loose_key};

const SHOWN_AT_THE_END: usize = 5;

/// The category that a game's words were drawn from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub category: String,
    /// The loose keys of the unlisted words that the grid holds or may come to: the category's own, and
    /// the short ones of its group, which the dictionary lacks.
    pub unlisted: Vec<String>,
}

impl Game {
    /// The same new game, in which the unlisted words of its category count as extras.
    #[must_use]
    pub(super) fn drawn_from(self, category: &Category) -> Self {
        let group = BUILT_IN.categories().iter().filter(|other| other.group == category.group);
        let least = self.rules.least_letters_of_an_extra.into();
        let short = group.flat_map(Category::words).filter(|word| word.chars().count() < least);
        let mut keys: Vec<String> = category.words().chain(short).map(loose_key).collect();
        keys.retain(|key| !self.keys.contains(key));
        keys.sort_unstable();
        let mut unlisted = Vec::new();
        let mut visit = |text: &str, _: &[Position]| {
            let nearest = keys.get(keys.partition_point(|key| key.as_str() < text));
            if let Some(key) = nearest
                && key == text
                && !unlisted.contains(key)
            {
                unlisted.push(key.clone());
            }
            nearest.is_some_and(|key| key.starts_with(text))
        };
        self.boards_to_come().iter().for_each(|board| self.explore_on(board, &mut visit));
        self.with_origin(Some(Origin { category: category.id.clone(), unlisted }))
    }

    #[must_use]
    pub fn with_origin(self, origin: Option<Origin>) -> Self {
        Self { origin: origin.map(Arc::new), ..self }
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_deref()
    }

    fn is_of_category(&self, key: &String) -> bool {
        self.origin().is_some_and(|origin| origin.unlisted.contains(key))
    }

    /// The extra words that have been found, the earliest first.
    pub fn extras(&self) -> impl Iterator<Item = &str> {
        let turns = self.turns.iter().filter(|turn| matches!(turn.made, Move::Extra { .. }));
        turns.map(|turn| turn.spelled.as_str())
    }

    /// The longest few of the common words that were there to be found.
    pub fn extras_left(&self) -> Vec<Vec<Position>> {
        if !self.rules.judges_unlisted {
            return Vec::new();
        }
        let Some(dictionary) = dictionary::of(&self.puzzle.language) else { return Vec::new() };
        let mut common = Vec::new();
        self.explore(&mut |text, cells| {
            let verdict = dictionary.look_up(text);
            if verdict == Verdict::Common {
                common.push((text.to_owned(), cells.to_vec()));
            }
            verdict != Verdict::Nothing
        });
        common.sort_by(|a, b| (Reverse(a.1.len()), &a.0).cmp(&(Reverse(b.1.len()), &b.0)));
        common.dedup_by(|a, b| a.0 == b.0);
        let is_news = |(key, cells): &(String, Vec<Position>)| {
            let holds_listed = self.keys.iter().any(|listed| key.contains(listed));
            // The dictionary has no accents, so it would vouch for RARÈS.
            let is_as_spelled = self.board.letters_at(cells) == *key;
            !holds_listed && is_as_spelled && self.could_be_extra(cells) && !self.is_blocked(cells)
        };
        common.into_iter().filter(is_news).take(SHOWN_AT_THE_END).map(|(_, cells)| cells).collect()
    }

    /// Credits the first of some paths that makes an extra word. `None` if none spells a word.
    pub(super) fn judge_extra(&mut self, paths: &[Vec<Position>]) -> Option<Outcome> {
        let words: Vec<&Vec<Position>> = paths.iter().filter(|cells| self.is_word(cells)).collect();
        if let Some(&cells) = words.iter().find(|cells| self.could_be_extra(cells)) {
            self.make(Move::Extra { cells: cells.clone() })?;
            return Some(Outcome::Extra);
        }
        if words.iter().any(|cells| self.was_credited(&self.key_at(cells))) {
            return Some(Outcome::ExtraBefore);
        }
        words.iter().any(|cells| self.is_part_of_word(cells)).then_some(Outcome::PartOfWord)
    }

    /// All that is asked of an extra word but that it be a word. A save is not held to that, since
    /// the dictionary may have changed.
    pub(super) fn could_be_extra(&self, cells: &[Position]) -> bool {
        let key = self.key_at(cells);
        (self.is_long_enough(cells) || self.is_of_category(&key))
            && self.is_path(cells)
            && !self.keys.contains(&key)
            && !self.was_credited(&key)
            && !self.is_part_of_word(cells)
    }

    fn is_word(&self, cells: &[Position]) -> bool {
        let key = self.key_at(cells);
        let is_known = self.is_of_category(&key)
            || self.is_long_enough(cells) && knows(&self.puzzle.language, &key);
        is_known && !self.is_blocked(cells)
    }

    fn is_long_enough(&self, cells: &[Position]) -> bool {
        cells.len() >= self.rules.least_letters_of_an_extra.max(1).into()
    }

    /// Whether some letters are in the grid, but too few for an extra word.
    pub(super) fn is_too_short(&self, letters: &str) -> bool {
        let key = loose_key(letters);
        let is_short = key.chars().count() + 1 == usize::from(self.rules.least_letters_of_an_extra);
        let is_short = is_short && !letters.contains(HIDDEN);
        self.rules.judges_unlisted && is_short && !self.paths_of(&key).is_empty()
    }

    fn was_credited(&self, key: &str) -> bool {
        self.extras().any(|extra| loose_key(extra) == key)
    }

    pub(super) fn is_part_of_word(&self, cells: &[Position]) -> bool {
        let is_same = |part: &[Position]| part == cells || part.iter().eq(cells.iter().rev());
        let holds = |word: usize| self.board.words[word].windows(cells.len()).any(is_same);
        !cells.is_empty() && (0..self.states.len()).any(holds)
    }

    fn is_blocked(&self, cells: &[Position]) -> bool {
        let letters = self.board.grid.spell(cells).unwrap_or_default();
        BlockList::new(self.puzzle.language.clone(), &[]).severity(&letters).is_some()
    }

    fn key_at(&self, cells: &[Position]) -> String {
        loose_key(&self.board.letters_at(cells))
    }
}

/// Whether a loose key is a word of the language. One with no dictionary has its categories.
fn knows(language: &Language, key: &str) -> bool {
    if let Some(dictionary) = dictionary::of(language) {
        return matches!(dictionary.look_up(key), Verdict::Common | Verdict::Rare);
    }
    let categories = BUILT_IN.categories().iter().filter(|category| category.language == *language);
    categories.flat_map(|category| category.words()).any(|word| loose_key(word) == key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_language_has_the_words_of_its_categories() {
        let spanish = "es".parse().unwrap();
        assert!(knows(&spanish, "LEON") && !knows(&spanish, "LION"));
    }
}
