//! A typed line, which may hold several guesses.

use super::answer::{self, is_gap};
use super::{BUILT_IN, Game};
use crate::words::loose_key;

/// No name has more words than this, unless it is the whole line.
const MOST_WORDS_IN_A_PHRASE: usize = 5;

impl Game {
    /// The guesses in a line: "turtle snake" is two, and "polar bear" is one. Each is judged, so a
    /// long line is no way to guess for nothing.
    pub fn guesses_in(&self, line: &str) -> Vec<String> {
        let parts: Vec<&str> =
            line.split(is_gap).filter(|part| !loose_key(part).is_empty()).collect();
        let has_place = answer::claims_in(line).next().is_some();
        if has_place || self.look_up(line).is_some() || self.asked().is_some() || parts.is_empty() {
            return vec![line.to_owned()];
        }
        let (mut guesses, mut rest) = (Vec::new(), &parts[..]);
        while !rest.is_empty() {
            let longest = |is_one: &dyn Fn(&str) -> bool| {
                let most = rest.len().min(MOST_WORDS_IN_A_PHRASE);
                (1..=most).rfind(|&count| is_one(&rest[..count].join(" ")))
            };
            let count = longest(&|text| self.look_up(text).is_some())
                .or_else(|| longest(&|text| text.contains(' ') && self.is_phrase(text)));
            let (guess, after) = rest.split_at(count.unwrap_or(1));
            guesses.extend(self.run_together(&guess.join(" ")));
            rest = after;
        }
        guesses
    }

    /// Whether some words, though not listed, are meant as one name.
    fn is_phrase(&self, text: &str) -> bool {
        let key = loose_key(text);
        let names = BUILT_IN.categories().iter().flat_map(|category| category.words());
        (0..self.keys.len()).any(|word| self.is_near(word, &key))
            || !self.paths_of(&key).is_empty()
            || names.filter(|name| name.contains([' ', '-'])).any(|name| loose_key(name) == key)
    }

    /// Two listed words with no gap between them are two guesses, and anything else is one.
    fn run_together(&self, text: &str) -> Vec<String> {
        let key = loose_key(text);
        let pair = self.keys.iter().find_map(|first| {
            let second = key.strip_prefix(first)?.to_owned();
            self.keys.contains(&second).then(|| vec![first.clone(), second])
        });
        pair.filter(|_| self.look_up(text).is_none()).unwrap_or_else(|| vec![text.to_owned()])
    }
}
