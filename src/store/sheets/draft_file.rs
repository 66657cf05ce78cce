//! Keeping the form in `worksheet.json`. Other windows may keep theirs in it too, so a window never
//! writes its whole form: it makes the changes that it has made itself.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use crate::store::Store;
use crate::store::versioned::{Versioned, follow};
use crate::worksheet::{Draft, DraftWord, Listed, SheetChoices, SheetLevel};

const FILE: &str = "worksheet.json";

impl Versioned for Draft {
    const VERSION: u64 = 2;

    /// Version 1 had a switch each for clues and for three levels, and one number of copies.
    fn migrate(version: u64, json: &[u8]) -> Option<Self> {
        let old: Value = serde_json::from_slice(json).ok().filter(|_| version == 1)?;
        let is_on = |name| old["choices"][name] == true;
        let mut draft = Self::deserialize(&old).ok()?;
        let choices = &mut draft.choices;
        if is_on("clues") {
            choices.listed = Listed::Clues;
        }
        if is_on("all_levels") {
            choices.level = SheetLevel::Three;
            [choices.lowest_copies, choices.middle_copies, choices.highest_copies] =
                [choices.copies; 3];
        }
        Some(draft)
    }
}

#[derive(Default)]
pub struct DraftFile {
    /// This window's form, when it was read or last written.
    saved: Draft,
    /// A later state of it, which could not be written.
    unsaved: Option<Draft>,
}

impl DraftFile {
    pub fn open(&mut self, store: &mut Store) -> Draft {
        self.retry(store);
        self.unsaved.clone().unwrap_or_else(|| {
            self.saved = store.load(&store.data_folder.join(FILE)).unwrap_or_default();
            self.saved.clone()
        })
    }

    pub fn keep(&mut self, draft: Draft, store: &mut Store) {
        if self.unsaved.is_some() || draft != self.saved {
            self.unsaved = Some(draft);
            self.retry(store);
        }
    }

    pub fn retry(&mut self, store: &mut Store) {
        let (saved, path) = (&self.saved, store.data_folder.join(FILE));
        let is_written = |draft: &mut Draft| {
            store.update(&path, saved.clone(), |kept| kept.follow(saved, draft)).1
        };
        if let Some(draft) = self.unsaved.take_if(is_written) {
            self.saved = draft;
        }
    }

    /// What the user loses if the program ends now.
    pub fn loss(&self) -> Option<String> {
        self.unsaved.as_ref().map(|_| "your latest changes to the worksheet's form".into())
    }
}

impl Draft {
    /// Makes the changes that lead from `before` to `after`.
    fn follow(&mut self, before: &Self, after: &Self) {
        if self.words == before.words {
            self.words.clone_from(&after.words);
            self.source.clone_from(&after.source);
        } else if before.words != after.words {
            follow_words(self.words_mut(), &before.words, &after.words);
        }
        follow_lines(&mut self.typing, &before.typing, &after.typing);
        follow(&mut self.title, &before.title, &after.title);
        follow(&mut self.introductions, &before.introductions, &after.introductions);
        self.choices.follow(&before.choices, &after.choices);
    }
}

impl SheetChoices {
    fn follow(&mut self, before: &Self, after: &Self) {
        let before = before.values();
        for (key, value) in after.values() {
            if before.get(&key) != Some(&value) {
                self.set(&key, value);
            }
        }
    }
}

/// All of a word but its tick. To edit one is to remove it and add another.
type WordKey<'a> = (&'a str, &'a str, bool, &'a Option<String>);

fn key(word: &DraftWord) -> WordKey<'_> {
    (&word.text, &word.clue, word.is_own, &word.list)
}

fn ticks(words: &[DraftWord]) -> HashMap<WordKey<'_>, bool> {
    words.iter().map(|word| (key(word), word.is_ticked)).collect()
}

fn follow_words(kept: &mut Vec<DraftWord>, before: &[DraftWord], after: &[DraftWord]) {
    let (was, is) = (ticks(before), ticks(after));
    let is_new = |word: &DraftWord| !was.contains_key(&key(word));
    // As in one window, a category or a file replaces the words of the last one.
    let has_new_list = after.iter().any(|word| !word.is_own && is_new(word));
    let is_added = |word: &DraftWord| is_new(word) || has_new_list && !word.is_own;
    kept.retain_mut(|word| {
        let (was, is) = (was.get(&key(word)).copied(), is.get(&key(word)).copied());
        if let (Some(was), Some(is)) = (was, is) {
            follow(&mut word.is_ticked, &was, &is);
        }
        // What both windows have added comes again below.
        let is_replaced = has_new_list && !word.is_own;
        was.is_some() == is.is_some() && !is_replaced
    });
    kept.extend(after.iter().filter(|word| is_added(word)).cloned());
}

/// What each window has left in its box takes a line.
fn follow_lines(kept: &mut String, before: &str, after: &str) {
    if kept == before {
        after.clone_into(kept);
    } else if before != after {
        let is_ours = |line: &str| before.lines().chain(after.lines()).any(|ours| ours == line);
        let lines: Vec<&str> =
            kept.lines().filter(|line| !is_ours(line)).chain(after.lines()).collect();
        *kept = lines.join("\n");
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use proptest::prelude::*;
    use tempfile::TempDir;

    use super::*;
    use crate::formats::WordList;
    use crate::puzzle::testing::seeded;
    use crate::words::Entry;

    struct OpenForm {
        store: Store,
        file: DraftFile,
        form: Draft,
    }

    impl OpenForm {
        fn open(home: &TempDir) -> Self {
            let (mut store, mut file) = (Store::in_folder(home.path()), DraftFile::default());
            Self { form: file.open(&mut store), store, file }
        }

        fn change(&mut self, change: impl FnOnce(&mut Draft)) {
            change(&mut self.form);
            self.file.keep(self.form.clone(), &mut self.store);
        }

        fn add(&mut self, word: &str) {
            let word = DraftWord::new(&Entry::new(word).unwrap(), true);
            self.change(|form| form.words_mut().push(word));
        }

        fn take(&mut self, title: &str, words: [&str; 2]) {
            let entries = words.map(|word| Entry::new(word).unwrap()).into();
            self.change(|form| {
                form.take(Some(title.into()), &[WordList::new(None, entries)], vec![])
            });
        }

        fn words(&self) -> Vec<&str> {
            self.form.words.iter().map(|word| word.text.as_str()).collect()
        }
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_file_has_every_word_that_was_typed_and_not_deleted_in_any_window(
            steps in prop::collection::vec((0..3_usize, 0..6_u8, any::<prop::sample::Index>()), 12),
        ) {
            let (home, mut expected) = (TempDir::new().unwrap(), BTreeSet::new());
            let mut windows = [(); 3].map(|()| OpenForm::open(&home));
            for (number, (window, action, which)) in steps.into_iter().enumerate() {
                let window = &mut windows[window];
                let chosen = which.index(window.form.words.len().max(1));
                match action {
                    0 => *window = OpenForm::open(&home),
                    1 if !window.form.words.is_empty() => window.change(|form| {
                        expected.remove(&form.words_mut().remove(chosen).text);
                    }),
                    2 if !window.form.words.is_empty() => {
                        window.change(|form| form.words_mut()[chosen].is_ticked ^= true);
                    }
                    _ => {
                        expected.insert(format!("word{number}"));
                        window.add(&format!("word{number}"));
                    }
                }
            }
            windows.iter_mut().for_each(|window| window.change(|_| {}));
            let next = OpenForm::open(&home);
            let mut words = next.words();
            words.sort_unstable();
            prop_assert_eq!(words, expected.iter().collect::<Vec<_>>());
        }
    }

    #[test]
    fn two_windows_keep_their_boxes_ticks_and_choices_and_the_later_list() {
        let home = TempDir::new().unwrap();
        OpenForm::open(&home).add("otter");
        let (mut one, mut two) = (OpenForm::open(&home), OpenForm::open(&home));
        one.add("vole");
        two.add("vole");
        one.change(|form| (form.typing, form.choices.copies) = ("her".into(), 3));
        two.change(|form| (form.typing, form.choices.trails) = ("new".into(), true));
        one.change(|form| (form.typing, form.words[0].is_ticked) = ("heron".into(), false));
        two.add("trout");
        let next = OpenForm::open(&home);
        assert_eq!(next.words(), ["otter", "vole", "trout"]);
        let Draft { typing, choices, words, .. } = next.form;
        assert_eq!((&*typing, choices.copies, choices.trails), ("new\nheron", 3, true));
        assert!(!words[0].is_ticked);

        one.take("Pets", ["cat", "dog"]);
        two.take("Farm", ["cow", "dog"]);
        let next = OpenForm::open(&home);
        assert_eq!(next.words(), ["otter", "vole", "trout", "cow", "dog"]);
        assert_eq!(next.form.title.as_deref(), Some("Farm"));
    }

    #[test]
    fn a_form_that_could_not_be_written_is_still_there_and_is_written_later() {
        let home = TempDir::new().unwrap();
        let (mut window, lock) = (OpenForm::open(&home), home.path().join("worksheet.lock"));
        fs::create_dir(&lock).unwrap();
        window.add("otter");
        let told = window.store.take_notices();
        assert!(told[0].starts_with("cannot save") && window.file.loss().is_some());
        assert_eq!(window.file.open(&mut window.store), window.form);

        fs::remove_dir(&lock).unwrap();
        OpenForm::open(&home).add("heron");
        window.file.retry(&mut window.store);
        assert_eq!((window.store.take_withdrawn(), window.file.loss()), (told, None));
        assert_eq!(OpenForm::open(&home).words(), ["heron", "otter"]);
    }

    #[test]
    fn a_file_that_has_gone_is_not_taken_for_words_that_were_deleted() {
        let home = TempDir::new().unwrap();
        let mut window = OpenForm::open(&home);
        window.add("otter");
        fs::remove_file(home.path().join("worksheet.json")).unwrap();
        window.add("heron");
        assert_eq!(OpenForm::open(&home).words(), ["otter", "heron"]);
    }

    #[test]
    fn version_2_opens_whole() {
        let home = TempDir::new().unwrap();
        let frozen = include_str!("../../../tests/fixtures/frozen/worksheet-v2.json");
        fs::write(home.path().join("worksheet.json"), frozen).unwrap();
        let mut opened = serde_json::to_value(OpenForm::open(&home).form).unwrap();
        opened["version"] = 2.into();
        assert_eq!(opened, frozen.parse::<Value>().unwrap());
    }

    #[test]
    fn version_1_opens_whole() {
        let home = TempDir::new().unwrap();
        let frozen = include_str!("../../../tests/fixtures/frozen/worksheet-v1.json");
        fs::write(home.path().join("worksheet.json"), frozen).unwrap();
        let draft = OpenForm::open(&home).form;
        assert_eq!(
            (draft.words.len(), draft.words[1].is_own, draft.typing.as_str()),
            (3, true, "new")
        );
        assert_eq!(
            draft.command("a.pdf".as_ref()).unwrap(),
            "printf '%s\\t%s\\n' word clue otter \"it swims\" \"water vole\" \"\" | wordsearch generate \
             --words - --clues --lower-case --large-print --title \"River life\" --levels \"2,2,2\" \
             --size 15 --shape fish --message Hello --language es --paper letter --seed 1 --output a.pdf"
        );
    }
}
