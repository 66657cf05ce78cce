//! The game as plain lines, for screen readers, dumb terminals and scripts.
//!
//! [`setup`] asks for a puzzle, [`view`] shows it, and this file plays it.

mod setup;
mod view;

use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

use crate::game::{Claim, Ending, Game, Minutes, Outcome, TimeLimit, WordIndex};
use crate::limits::FILE_BYTES;
use crate::store::imports::ImportError;

/// Why the dialogue ends before the game does.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("end of input")]
    EndOfInput,
    #[error(transparent)]
    BadFile(ImportError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub output: &'a mut dyn Write,
    /// Takes the notes that are no part of the dialogue.
    pub note: &'a mut dyn FnMut(&str),
    pub clock: &'a dyn Fn() -> Instant,
}

impl Console<'_> {
    /// Plays a new game's puzzle under the plain rules, whatever its own are.
    pub fn play(&mut self, game: &Game, limit: TimeLimit) -> Result<(), Stop> {
        let mut game = game.afresh(game.rules().plain(limit));
        game.tick((self.clock)(), true);
        self.show(&game)?;
        while game.ending().is_none() {
            let typed = self.ask("Enter the word:")?;
            game.tick((self.clock)(), true);
            if typed == "!" && game.ending().is_none() {
                let hint = game.hint(None).map(|word| format!("Hint: {}.", game.hint_text(word)));
                self.say(hint.as_deref().unwrap_or("There are no more hints."))?;
                continue;
            }
            // A script counts on one answer to each line, so a line is one guess here.
            let outcome = match game.submit(&typed, None) {
                Outcome::WhereIs(word) => self.ask_place(&mut game, word)?,
                outcome => outcome,
            };
            game.forget_question();
            self.answer(&game, &outcome)?;
        }
        self.conclude(&game)
    }

    fn ask_place(&mut self, game: &mut Game, word: WordIndex) -> Result<Outcome, Stop> {
        let question = "Enter the row number, the column number, and the direction (1-4 or 6-9):";
        let claim =
            self.ask_until(question, |line| line.parse::<Claim>().map_err(|e| e.to_string()))?;
        game.tick((self.clock)(), true);
        Ok(game.claim(word, claim))
    }

    fn answer(&mut self, game: &Game, outcome: &Outcome) -> Result<(), Stop> {
        self.say(match outcome {
            Outcome::Found(word) if game.is_secret(*word) => "The bonus word is found!",
            Outcome::Found(_) => "The word is found!",
            Outcome::FoundBefore(_) => "The input word has already been matched before.",
            Outcome::NotListed
            | Outcome::NearMiss
            | Outcome::AskedForHelp
            | Outcome::Solved
            | Outcome::SolvedBefore
            | Outcome::NotTheAnswer { .. }
            | Outcome::Extra
            | Outcome::ExtraBefore
            | Outcome::PartOfWord
            | Outcome::Miss
            | Outcome::MissedBefore => "The input word is not in the word list.",
            Outcome::Buried(_) | Outcome::BuriedAgain(_) => "The input word is still buried.",
            Outcome::OffGrid(_) => "The search exceeds the boundary of the letter grid.",
            Outcome::NotThere(_) => "The input word cannot be found in the given location.",
            Outcome::BadPlace(cause) => return self.refuse(&cause.to_string()),
            Outcome::Revealed => {
                return self.say(&view::places("Secret Table", game, 0..game.listed()));
            }
            Outcome::WhereIs(_) | Outcome::TooLate => return Ok(()),
        })?;
        if game.ending().is_none() { self.show(game) } else { Ok(()) }
    }

    fn show(&mut self, game: &Game) -> Result<(), Stop> {
        self.say(&view::grid(game))?;
        self.say(&view::list(game))?;
        match game.countdown().left() {
            Some(left) => self.say(&format!("Time left: {}", Minutes(left))),
            None => Ok(()),
        }
    }

    fn conclude(&mut self, game: &Game) -> Result<(), Stop> {
        if game.ending() != Some(Ending::Won) {
            self.say("Time is up!")?;
            return self.say(&view::places("Missed Words", game, game.missing()));
        }
        self.say(&view::list(game))?;
        if let Some(message) = &game.puzzle().message {
            self.say(&format!("The hidden message: {}", message.text))?;
        }
        self.say("You have finished the puzzle.\nCongratulations!")
    }

    fn say(&mut self, lines: &str) -> Result<(), Stop> {
        Ok(writeln!(self.output, "{lines}")?)
    }

    fn refuse(&mut self, cause: &str) -> Result<(), Stop> {
        self.say(&format!("Invalid input: {cause}."))
    }

    fn ask(&mut self, question: &str) -> Result<String, Stop> {
        self.say(question)?;
        self.next_line()
    }

    /// Asks until `read` takes the answer, and says each time why it did not.
    fn ask_until<T>(
        &mut self,
        question: &str,
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        loop {
            match read(&self.ask(question)?) {
                Ok(answer) => return Ok(answer),
                Err(cause) => self.refuse(&cause)?,
            }
        }
    }

    /// The next line that is not blank.
    fn next_line(&mut self) -> Result<String, Stop> {
        self.output.flush()?;
        loop {
            let mut line = Vec::new();
            if (&mut self.input).take(FILE_BYTES.max as u64).read_until(b'\n', &mut line)? == 0 {
                return Err(Stop::EndOfInput);
            }
            match String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim() {
                "" => {}
                line => return Ok(line.to_owned()),
            }
        }
    }
}

#[cfg(test)]
mod tests;
