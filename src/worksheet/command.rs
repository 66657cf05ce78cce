//! The shell command that makes the same worksheet as the form.

use std::path::Path;

use serde_json::json;

use super::Draft;
use super::choices::{SheetChoices, given};
use crate::formats::{self, ReadOptions, Source};
use crate::generator::Difficulty;
use crate::words::{Entry, Language, Spelling};

impl Draft {
    /// The command that saves the same worksheet, in the simplest form that carries these words.
    pub fn command(&self, seed: u64, path: &Path) -> String {
        if !self.source.is_empty() {
            let source: Vec<&str> = self.source.iter().map(String::as_str).collect();
            return self.choices.command(&source, seed, path);
        }
        let title = self.shown_title().unwrap_or_default().to_owned();
        let choices = SheetChoices { title, ..self.choices.clone() };
        let entries = self.list().entries;
        let words: Vec<&str> = entries.iter().map(Entry::text).collect();
        // An argument goes into the grid whole.
        let is_whole = |it: &Entry| choices.spelling().letters(it.text()) == it.letters();
        if !choices.clues && entries.iter().all(|it| is_an_argument(it.text()) && is_whole(it)) {
            return choices.command(&words, seed, path);
        }
        let generate = choices.command(&["--words", "-"], seed, path);
        format!("{} | {generate}", printf(&entries, choices.spelling()))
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
    fn command(&self, words: &[&str], seed: u64, path: &Path) -> String {
        let has_level = !self.all_levels && self.level != Difficulty::default();
        let values = [
            ("--title", given(&self.title)),
            ("--difficulty", has_level.then(|| self.level.name().to_lowercase())),
            ("--size", self.size.map(|side| side.to_string())),
            ("--shape", self.shape.clone()),
            ("--message", given(&self.message)),
            ("--language", self.language.as_ref().map(Language::to_string)),
            ("--puzzles", (self.copies > 1).then(|| self.copies.to_string())),
            ("--paper", self.paper.clone()),
            ("--seed", Some(seed.to_string())),
            ("--output", Some(path.display().to_string())),
        ];
        let switches = [
            ("--all-levels", self.all_levels),
            ("--clues", self.clues),
            ("--lower-case", self.lower_case),
            ("--large-print", self.large_print),
            ("--name-line", self.name_line),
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
        let command = draft.command(7, Path::new("a.pdf"));
        assert!(command.contains(r#""letters":"PARISTEXAS","text":"Paris, Texas""#), "{command}");
    }

    #[test]
    fn the_command_has_every_choice_and_is_safe_in_a_shell() {
        let (title, message) = ("-Pam's $5".into(), "Well done".into());
        let choices =
            SheetChoices { title, message, clues: true, copies: 3, ..SheetChoices::default() };
        assert_eq!(
            choices.command(&["--words", "my list.txt"], 4, Path::new("a.pdf")),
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
