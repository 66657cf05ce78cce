//! The shell command that makes the same worksheet as the form.

use std::path::Path;

use serde_json::json;

use super::Draft;
use super::choices::{ListUse, Listed, SheetChoices, Ways, given};
use crate::formats::{self, ReadOptions, Source};
use crate::generator::Difficulty;
use crate::words::{Accents, Entry, Language, Spelling};

impl Draft {
    /// The command that saves the same worksheet, in the simplest form that carries these words.
    /// Several lists are too long for one, unless a file still holds them.
    pub fn command(&self, path: &Path) -> Option<String> {
        if !self.source.is_empty() {
            let source: Vec<&str> = self.source.iter().map(String::as_str).collect();
            return Some(self.choices.in_force().command(&source, self.lists().len(), path));
        }
        if self.choices.lists != ListUse::Together {
            return None;
        }
        let title = self.shown_title().unwrap_or_default().to_owned();
        let choices = SheetChoices { title, ..self.choices.in_force() };
        let entries = self.list().entries;
        let words: Vec<&str> = entries.iter().map(Entry::text).collect();
        // An argument goes into the grid whole.
        let is_whole = |it: &Entry| choices.spelling().letters(it.text()) == it.letters();
        let needs_clues = !matches!(choices.listed, Listed::Words | Listed::Nothing);
        if !needs_clues && entries.iter().all(|it| is_an_argument(it.text()) && is_whole(it)) {
            return Some(choices.command(&words, 1, path));
        }
        let generate = choices.command(&["--words", "-"], 1, path);
        Some(format!("{} | {generate}", printf(&entries, choices.spelling())))
    }
}

/// Whether `generate` takes it for one word, and not for a flag, several words or a file.
fn is_an_argument(word: &str) -> bool {
    !word.starts_with('-') && !word.contains([',', ';', '.', '/'])
}

/// A command that writes out some entries, for `--words -`.
fn printf(entries: &[Entry], spelling: Spelling) -> String {
    let rows: Vec<[&str; 2]> =
        entries.iter().map(|it| [it.text(), it.clue().unwrap_or_default()]).collect();
    let table = [&[["word", "clue"]], &rows[..]].concat();
    let text: String = table.iter().map(|[word, clue]| format!("{word}\t{clue}\n")).collect();
    let options = ReadOptions { spelling, ..ReadOptions::default() };
    let read = formats::read_list(Source { name: "", bytes: text.as_bytes() }, &options);
    if read.is_ok_and(|read| read.value.title.is_none() && read.value.entries == entries) {
        let cells: Vec<String> = table.into_iter().flatten().map(quoted).collect();
        return format!(r"printf '%s\t%s\n' {}", cells.join(" "));
    }
    // The reader of lists passes over what looks like a comment, a heading or a remark. The words
    // of a puzzle are taken as they are, and its grid is not used.
    let word =
        |it: &Entry| json!({ "text": it.text(), "letters": it.capitals(), "clue": it.clue() });
    let puzzle = json!({ "grid": ["X"], "words": entries.iter().map(word).collect::<Vec<_>>() });
    format!("printf %s {}", quoted(&puzzle.to_string()))
}

impl SheetChoices {
    /// `words` are the arguments that give the words, such as `--category` and an id.
    fn command(&self, words: &[&str], lists: usize, path: &Path) -> String {
        let levels = self.levels();
        let difficulty = Some(self.difficulty()).filter(|&it| it != Difficulty::default());
        // With several lists, `--puzzles` counts them all, and `--levels` the copies of each.
        let puzzles = lists * self.copies;
        let directions = self.directions.map(|ways| match ways {
            Ways::Across => "across",
            Ways::AcrossAndDown => "across,down",
            Ways::Forwards => "forward",
            Ways::All => "all",
        });
        let accents = match self.accents {
            Accents::Keep => None,
            Accents::Strip => Some("strip"),
            Accents::Spell => Some("spell"),
        };
        let tag = |language: &Option<Language>| language.as_ref().map(Language::to_string);
        let values = [
            ("--title", given(&self.title)),
            ("--subtitle", given(&self.subtitle)),
            ("--author", given(&self.author)),
            ("--copyright", given(&self.copyright)),
            ("--difficulty", difficulty.map(|level| level.to_string())),
            ("--levels", levels.map(|it| it.counts.map(|count| count.to_string()).join(","))),
            ("--lowest-words", self.lowest_words.map(|count| count.to_string())),
            ("--directions", directions.map(String::from)),
            ("--size", self.size.map(|side| side.to_string())),
            ("--shape", self.shape.clone()),
            ("--message", given(&self.message)),
            ("--language", tag(&self.language)),
            ("--instructions-language", tag(&self.instructions_language)),
            ("--accents", accents.map(String::from)),
            ("--puzzles", (self.copies > 1 && levels.is_none()).then(|| puzzles.to_string())),
            ("--paper", self.paper.clone()),
            ("--solution", (!self.answers).then(|| "none".to_owned())),
            ("--seed", Some(self.seed.to_string())),
            ("--output", Some(path.display().to_string())),
        ];
        let switches = [
            ("--each-list", self.lists != ListUse::Together),
            ("--book", self.is_book()),
            ("--trails", self.trails),
            ("--clues", self.listed == Listed::Clues),
            ("--word-bank", self.listed == Listed::CluesAndBank),
            ("--translations", self.listed == Listed::Pairs),
            ("--no-list", self.listed == Listed::Nothing),
            ("--omit-articles", self.omit_articles),
            ("--keep-order", self.keep_order),
            ("--lower-case", self.lower_case),
            ("--large-print", self.large_print),
            ("--name-line", self.name_line && !self.is_book()),
        ];
        let mut parts = vec!["wordsearch generate".to_owned()];
        parts.extend(words.iter().map(|word| quoted(word)));
        parts.extend(switches.iter().filter(|(_, is_on)| *is_on).map(|(flag, _)| flag.to_string()));
        for (flag, value) in values {
            let Some(value) = value else { continue };
            let joint = if value.starts_with('-') { '=' } else { ' ' };
            parts.push(format!("{flag}{joint}{}", quoted(&value)));
        }
        parts.join(" ")
    }
}

/// One argument for a shell. Double quotes are preferred, since Windows takes them too.
fn quoted(argument: &str) -> String {
    // Between double quotes, a backslash stands for itself unless it has something to escape.
    let has_escape = argument.contains(r"\\") || argument.ends_with('\\');
    if !argument.is_empty() && argument.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
        argument.to_owned()
    } else if argument.contains(['"', '$', '`', '!']) || has_escape {
        format!("'{}'", argument.replace('\'', r"'\''"))
    } else {
        format!("\"{argument}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::worksheet::DraftWord;

    #[test]
    fn a_word_with_a_comma_is_not_given_as_an_argument_which_would_split_it() {
        let word = |text| DraftWord::new(&Entry::new(text).unwrap(), true);
        let draft = Draft { words: ["Paris, Texas", "Rome"].map(word).into(), ..Draft::default() };
        let command = draft.command(Path::new("a.pdf")).unwrap();
        assert!(command.contains(r#""letters":"PARISTEXAS","text":"Paris, Texas""#), "{command}");
    }

    #[test]
    fn the_command_has_every_choice_and_is_safe_in_a_shell() {
        let (title, message) = ("-Pam's $5".into(), "Well done".into());
        let choices = SheetChoices {
            title,
            message,
            listed: Listed::Clues,
            copies: 3,
            seed: 4,
            ..SheetChoices::default()
        };
        assert_eq!(
            choices.command(&["--words", "my list.txt"], 1, Path::new("a.pdf")),
            r#"wordsearch generate --words "my list.txt" --clues --name-line --title='-Pam'\''s $5' --message "Well done" --puzzles 3 --seed 4 --output a.pdf"#
        );
    }

    #[test]
    fn a_windows_path_is_in_double_quotes_unless_a_unix_shell_would_change_it() {
        assert_eq!(
            [r"C:\Users\Ms Lee\list.docx", r"a\\b", r"a\", r"a\$b"].map(quoted),
            [r#""C:\Users\Ms Lee\list.docx""#, r"'a\\b'", r"'a\'", r"'a\$b'"]
        );
    }
}
