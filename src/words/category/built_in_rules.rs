//! What a built-in category must be beyond [the schema](super::schema). `build.rs` holds the
//! repository's file to this. Users' files are free of it.

use std::collections::{HashMap, HashSet};

use unicode_width::UnicodeWidthStr;

use super::schema::{self, CatalogError, Definition, Mistake};
use crate::words::loose_key;

/// The menu's width for a name.
const NAME_COLUMNS: usize = 20;
/// The room for a word and its clue beside an expert grid.
const CLUE_COLUMNS: usize = 28;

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
