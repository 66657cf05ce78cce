//! What a built-in category must be beyond [the schema](super::schema). `build.rs` holds the
//! repository's file to this. Users' files are free of it.

use std::collections::{HashMap, HashSet};

use unicode_width::UnicodeWidthStr;

use super::schema::{self, CatalogError, Definition, Mistake, Scope};
use crate::words::loose_key;

/// The menu's width for a name.
const NAME_COLUMNS: usize = 20;
/// The room for a word and its clue beside an expert grid.
const CLUE_COLUMNS: usize = 28;
/// The screens' width for the phrase of a set or a subject.
const SCOPE_COLUMNS: usize = 30;
/// How a subject's phrase begins in each language. A player tells it from a set by that.
const ALL_ABOUT: [&str; 6] =
    ["All about", "Todo sobre", "Tout sur", "Alles über", "Всё о", "Όλα για"];
/// The words that must be left besides the general: more than an expert game's 18, and with more
/// letters than the 72 of an expert Trails board.
const LEAST_GUESSABLE: usize = 24;
/// Trails has no use for a shorter word.
const TRAIL_LETTERS: usize = 4;

pub fn read(toml: &str) -> Result<Vec<Definition>, CatalogError> {
    let categories = schema::read(toml)?;
    check(&categories).map_err(|mistake| mistake.within(toml))?;
    Ok(categories)
}

fn check(categories: &[Definition]) -> Result<(), Mistake> {
    // `--category` takes an id or a name, in any case.
    let mut owners = HashMap::new();
    for (index, category) in categories.iter().enumerate() {
        check_heading(category, &categories[..index])?;
        let id = &category.id;
        for name in category.name.iter().chain([id.get_ref()]) {
            if let Some(other) = owners.insert(loose_key(name), id).filter(|&other| other != id) {
                return Err(Mistake::at(id, format!("\"{id}\" has the name of \"{other}\"")));
            }
        }
        check_scope(category)?;
        check_words(category)?;
    }
    Ok(())
}

fn check_heading(category: &Definition, earlier: &[Definition]) -> Result<(), Mistake> {
    let Definition { id, name, group, language, .. } = category;
    let is_in_group = |other: &Definition| other.group == *group;
    let fault = if !id.get_ref().bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-') {
        "must be in lower-case ASCII and hyphens".to_owned()
    } else if !name.as_ref().is_some_and(|name| (1..=NAME_COLUMNS).contains(&name.width())) {
        format!("needs a name of at most {NAME_COLUMNS} columns")
    } else if group.as_ref().is_none_or(String::is_empty) || language.is_unstated() {
        "needs a group and a language".to_owned()
    } else if earlier.iter().any(is_in_group) && !earlier.last().is_some_and(is_in_group) {
        "stands apart from the rest of its group".to_owned()
    } else {
        return Ok(());
    };
    Err(Mistake::at(id, format!("\"{id}\" {fault}")))
}

fn check_scope(category: &Definition) -> Result<(), Mistake> {
    let Definition { id, scope, words, general, .. } = category;
    let is_all_about = |phrase: &str| ALL_ABOUT.iter().any(|start| phrase.starts_with(start));
    let (least, letters) = (LEAST_GUESSABLE, TRAIL_LETTERS);
    let is_guessable =
        |place: &usize| !general.contains(place) && words[*place].get_ref().len() >= letters;
    let fault = match scope {
        None => "needs a `set` or a `subject`".to_owned(),
        Some(scope) if scope.phrase().width() > SCOPE_COLUMNS => {
            format!("needs a phrase of at most {SCOPE_COLUMNS} columns")
        }
        Some(Scope::Set(phrase)) if is_all_about(phrase) => {
            "has a set that reads like a subject".to_owned()
        }
        Some(Scope::Subject(phrase)) if !is_all_about(phrase) => {
            format!("needs a subject that begins with one of {ALL_ABOUT:?}")
        }
        _ if !general.is_empty() && (0..words.len()).filter(is_guessable).count() < least => {
            format!("needs {least} words of {letters} letters or more besides the general")
        }
        _ => return Ok(()),
    };
    Err(Mistake::at(id, format!("\"{id}\" {fault}")))
}

fn check_words(category: &Definition) -> Result<(), Mistake> {
    let has_clues = category.words.iter().any(|word| word.get_ref().clue().is_some());
    let mut seen = HashSet::new();
    for word in &category.words {
        let entry = word.get_ref();
        let (key, clue) = (loose_key(entry.text()), entry.clue().unwrap_or_default());
        let fault = if !(3..=14).contains(&entry.len()) {
            "must have 3 to 14 letters".to_owned()
        } else if has_clues && clue.is_empty() {
            "needs a clue, as other words of its category have one".to_owned()
        } else if entry.text().width() + clue.width() > CLUE_COLUMNS {
            format!("and its clue take more than {CLUE_COLUMNS} columns")
        } else if loose_key(clue).contains(&key) {
            "is given away by its clue".to_owned()
        } else if !seen.insert(key) {
            "is listed twice".to_owned()
        } else {
            continue;
        };
        return Err(Mistake::at(word, format!("\"{entry}\" {fault}")));
    }
    Ok(())
}
