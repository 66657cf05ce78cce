//! What the pupil is to do.

use super::Content;
use crate::puzzle::{Direction, Orientation, Puzzle, Word};
use crate::words::{Flow, Sentences, Wording, text};

impl Content<'_> {
    /// Sentence by sentence. A solution has none.
    pub fn instructions(&self) -> Vec<String> {
        if self.is_solution {
            return Vec::new();
        }
        if let Some(own) = &self.presentation.instructions {
            let own = text::clean(own);
            return if own.is_empty() { Vec::new() } else { vec![own] };
        }
        let (puzzle, wording) = (self.puzzle, self.wording());
        let mut sentences = Vec::new();
        if self.has_clues() {
            sentences.push(wording.sentences.clues.clone());
        } else if self.hides_words() && puzzle.words.len() > 1 {
            let Sentences { theme, hidden, .. } = &wording.sentences;
            let sentence = if puzzle.title().is_empty() { hidden } else { theme };
            sentences.push(sentence.replace("{n}", &puzzle.words.len().to_string()));
        }
        sentences.extend(puzzle.ways(wording));
        if puzzle.is_cascade() {
            sentences.push(wording.sentences.falling.clone());
        }
        if puzzle.secret.is_some() {
            sentences.push(wording.sentences.bonus.clone());
        }
        sentences.extend(puzzle.message_instruction(wording));
        sentences
    }
}

impl Puzzle {
    /// Says which ways the words run, in plain English.
    pub(crate) fn directions_sentence(&self) -> String {
        self.ways(Wording::english()).join(" ")
    }

    /// For Trails, these are its rules as far as this board keeps them.
    fn ways(&self, wording: &Wording) -> Vec<String> {
        if !self.is_trails() {
            let directions: Vec<_> = self.words.iter().filter_map(Word::direction).collect();
            return covering(&directions, self.flow(), wording).into_iter().collect();
        }
        let rules = [
            (true, &wording.sentences.bending),
            (self.is_tiled(), &wording.sentences.every_letter),
            (self.key_word().is_some(), &wording.sentences.key_word),
        ];
        rules.into_iter().filter(|(holds, _)| *holds).map(|(_, rule)| rule.clone()).collect()
    }

    /// Tells how to find the message, without giving it away.
    pub(crate) fn message_instruction(&self, wording: &Wording) -> Option<String> {
        let letters = self.message.as_ref()?.letters;
        let sentence = match letters {
            _ if letters == self.unused_cells().len() => &wording.sentences.message,
            1 => &wording.sentences.one_letter_message,
            _ => &wording.sentences.short_message,
        };
        let way = match self.message_flow() {
            Flow::LeftToRight => "",
            Flow::RightToLeft => &wording.from_the_right,
        };
        Some(sentence.replace("{n}", &letters.to_string()).replace("{way}", way))
    }
}

/// A sentence that covers every one of `directions`.
fn covering(directions: &[Direction], flow: Flow, wording: &Wording) -> Option<String> {
    let names = [&wording.across, &wording.down, &wording.diagonally];
    let ways: Vec<&str> = (Orientation::ALL.into_iter().zip(names))
        .filter(|way| directions.iter().any(|d| d.axis().orientation() == way.0))
        .map(|way| way.1.as_str())
        .collect();
    let ways = match ways.split_last()? {
        (only, []) => (*only).to_owned(),
        (last, rest) => rest.join(&wording.comma) + &wording.and + last,
    };
    let all_forward = directions.iter().all(|direction| direction.as_read(flow).is_forward());
    let sentence = match (all_forward, flow) {
        (true, Flow::LeftToRight) => &wording.sentences.forwards,
        (true, Flow::RightToLeft) => &wording.sentences.forwards_from_the_right,
        (false, _) => &wording.sentences.either_way,
    };
    Some(sentence.replace("{ways}", &ways))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sentence_names_only_the_ways_in_use() {
        use {Direction::*, Flow::*};
        for (directions, flow, ways) in [
            (&[E, E][..], LeftToRight, "across"),
            (&[NE, S, E], LeftToRight, "across, down and diagonally"),
            (&[W, S], LeftToRight, "across and down, forwards or backwards"),
            (&[W, S], RightToLeft, "across and down, forwards from the right"),
            (&[E, S], RightToLeft, "across and down, forwards or backwards"),
        ] {
            let sentence = covering(directions, flow, Wording::english());
            assert_eq!(sentence, Some(format!("Words run {ways}.")));
        }
    }
}
