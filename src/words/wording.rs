//! What a pupil reads, in each language. The texts are in `assets/wording/`.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::Language;
use crate::asset;

macro_rules! files {
    ($($tag:literal),*) => {
        [$(($tag, include_str!(concat!("../../assets/wording/", $tag, ".toml")))),*]
    };
}

/// English is first, as it stands in for the languages that have no file.
pub const FILES: &[(&str, &str)] =
    &files!["en", "es", "fr", "de", "it", "pt", "nl", "ru", "el", "ja", "he", "ar"];

/// The texts of one language. `assets/wording/en.toml` says what each is for.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    pub language: String,
    pub is_right_to_left: bool,
    pub word_search: String,
    pub name: String,
    pub date: String,
    pub puzzle: String,
    pub solution: String,
    pub solutions: String,
    pub contents: String,
    pub continued: String,
    pub continued_from: String,
    pub turn_over: String,
    pub words_to_find: String,
    pub word_bank: String,
    pub instructions: String,
    pub answer_key: String,
    pub bonus_word: String,
    pub key_word: String,
    pub hidden_message: String,
    pub is_bonus_word: String,
    pub is_key_word: String,
    pub is_absent: String,
    pub across: String,
    pub down: String,
    pub diagonally: String,
    pub comma: String,
    pub and: String,
    pub from_the_right: String,
    pub sentences: Sentences,
    pub book: BookWording,
    pub web: WebWording,
}

/// What only a book says.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BookWording {
    pub rights: String,
    pub owner: String,
    pub how_to_play: String,
    pub find: String,
    pub crossings: String,
    pub phrases: String,
    pub example: String,
    pub solutions_from: String,
    pub solution_on: String,
}

/// What the web page says. Its script is handed these by name.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct WebWording {
    pub hint: String,
    pub hints: String,
    pub time: String,
    pub words: String,
    pub won: String,
    pub time_up: String,
    pub again: String,
    pub next: String,
    pub choose: String,
    pub zoom_in: String,
    pub zoom_out: String,
    pub pan: String,
    pub found: String,
    pub miss: String,
    pub selected: String,
    pub place: String,
    pub how_to_select: String,
    pub how_to_trace: String,
    pub restart: String,
    pub restart_question: String,
    pub restart_warning: String,
    pub keep: String,
    pub erase: String,
    pub erase_all: String,
    pub already: String,
    pub elsewhere: String,
    pub go_on: String,
    pub bonus_left: String,
    pub answers_shown: String,
    pub more: String,
    pub how_to_move: String,
    pub keys: String,
    pub no_script: String,
}

/// What the instructions are made of.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sentences {
    pub forwards: String,
    pub forwards_from_the_right: String,
    pub either_way: String,
    pub bending: String,
    pub every_letter: String,
    pub key_word: String,
    pub falling: String,
    pub clues: String,
    pub theme: String,
    pub hidden: String,
    pub bonus: String,
    pub message: String,
    pub short_message: String,
    pub one_letter_message: String,
}

impl Wording {
    pub fn english() -> &'static Self {
        Self::numbered(0)
    }

    pub fn of(language: &Language) -> &'static Self {
        Self::numbered(FILES.iter().position(|(tag, _)| *tag == language.tag()).unwrap_or(0))
    }

    /// Every language, with its tag.
    pub fn all() -> impl Iterator<Item = (&'static str, &'static Self)> {
        FILES.iter().enumerate().map(|(index, (tag, _))| (*tag, Self::numbered(index)))
    }

    fn numbered(index: usize) -> &'static Self {
        static READ: [OnceLock<Wording>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        READ[index].get_or_init(|| asset::parse(FILES[index].1))
    }

    /// Whether a line of a text file is one of the usual instructions.
    pub fn is_instruction(&self, line: &str) -> bool {
        self.sentences.all().into_iter().any(|template| is_filled_in(template, line))
    }
}

impl Sentences {
    fn all(&self) -> [&str; 14] {
        [
            &self.forwards,
            &self.forwards_from_the_right,
            &self.either_way,
            &self.bending,
            &self.every_letter,
            &self.key_word,
            &self.falling,
            &self.clues,
            &self.theme,
            &self.hidden,
            &self.bonus,
            &self.message,
            &self.short_message,
            &self.one_letter_message,
        ]
    }
}

/// Whether `line` is `template` with something in the place of its placeholders.
fn is_filled_in(template: &str, line: &str) -> bool {
    match template.split_once('{').zip(template.rsplit_once('}')) {
        Some(((start, _), (_, end))) => line.starts_with(start) && line.ends_with(end),
        None => line == template,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_without_a_file_gets_english() {
        let name = |tag: &str| &Wording::of(&tag.parse().unwrap()).name;
        assert_eq!(["es-MX", "fi", "und"].map(name), ["Nombre", "Name", "Name"]);
    }
}
