//! A typed line, which may hold several guesses.

use super::claim::{self, Claim, MOST_PARTS_IN_A_PLACE, is_gap};
use super::{BUILT_IN, Game};
use crate::words::loose_key;

/// No name has more words than this, unless it is the whole line.
const MOST_WORDS_IN_A_PHRASE: usize = 5;

impl Game {
    /// The guesses in a line: "turtle snake" is two, and "polar bear" is one. Each may have a
    /// place before or after it. Each is judged, so a long line is no way to guess for nothing.
    pub fn guesses_in(&self, line: &str) -> Vec<String> {
        let parts: Vec<&str> =
            line.split(is_gap).filter(|part| !loose_key(part).is_empty()).collect();
        let is_known = |word: &str| self.look_up(word).is_some() || self.is_the_answer(word);
        let is_one_with_its_place = claim::claims_in(line).any(|(word, _)| is_known(word))
            && !parts.last().is_some_and(|last| is_known(last));
        // "Wild west" is one guess at a riddle, even where it is wrong.
        let is_in_the_grid = |part: &&str| !self.paths_of(&loose_key(part)).is_empty();
        let is_one_guess = self.may_solve()
            && !parts.iter().any(|part| is_known(part))
            && !parts.iter().all(is_in_the_grid);
        if is_one_with_its_place
            || is_one_guess
            || is_known(line)
            || self.asked().is_some()
            || parts.is_empty()
        {
            return vec![line.to_owned()];
        }
        let (mut guesses, mut rest) = (Vec::new(), &parts[..]);
        let is_place = |text: &str| text.parse::<Claim>().is_ok();
        let is_phrase = |text: &str| text.contains(' ') && self.is_phrase(text);
        while !rest.is_empty() {
            let before = take_longest(&mut rest, MOST_PARTS_IN_A_PLACE, is_place);
            let word = take_longest(&mut rest, MOST_WORDS_IN_A_PHRASE, is_known)
                .or_else(|| take_longest(&mut rest, MOST_WORDS_IN_A_PHRASE, is_phrase))
                .or_else(|| take_longest(&mut rest, 1, |_| true))
                .unwrap_or_default();
            match before.or_else(|| take_longest(&mut rest, MOST_PARTS_IN_A_PLACE, is_place)) {
                Some(place) => guesses.push(format!("{word} {place}").trim().into()),
                None => guesses.extend(self.run_together(&word)),
            }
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

/// Takes as many of the first parts as pass a test together, up to `most`.
fn take_longest(parts: &mut &[&str], most: usize, test: impl Fn(&str) -> bool) -> Option<String> {
    let count = (1..=most.min(parts.len())).rfind(|&count| test(&parts[..count].join(" ")))?;
    Some(parts.split_off(..count)?.join(" "))
}
