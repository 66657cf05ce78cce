//! The categories that are compiled in. `assets/categories/README.md` explains their form.
//!
//! The first frame waits for this, so the words stay in the binary, a line at a time, and a line
//! is split only when its category is used.

use super::{CatalogError, Category, Familiarity, Listed, Words};
use crate::words::Language;

/// Each language's tag and file, in menu order.
const FILES: [(&str, &str); 6] = [
    ("en", include_str!("../../../assets/categories/en.txt")),
    ("es", include_str!("../../../assets/categories/es.txt")),
    ("fr", include_str!("../../../assets/categories/fr.txt")),
    ("de", include_str!("../../../assets/categories/de.txt")),
    ("ru", include_str!("../../../assets/categories/ru.txt")),
    ("el", include_str!("../../../assets/categories/el.txt")),
];

/// Some words of a category, all about as widely known.
#[derive(Clone, Debug)]
pub struct Line {
    pub familiarity: Familiarity,
    words: &'static str,
}

impl Line {
    pub(super) fn listed(&self) -> impl Iterator<Item = Listed<'_>> {
        self.words.split(',').map(|item| match item.split_once('=') {
            Some((word, clue)) => Listed { word: word.trim(), clue: Some(clue.trim()) },
            None => Listed { word: item.trim(), clue: None },
        })
    }
}

#[expect(clippy::expect_used, reason = "the files are compiled in, and the tests read them all")]
pub fn categories() -> Vec<Category> {
    let read = |(tag, file): (&str, &'static str)| {
        parse(file, &tag.parse().expect("a language tag")).expect("a sound built-in file")
    };
    FILES.into_iter().flat_map(read).collect()
}

pub fn parse(file: &'static str, language: &Language) -> Result<Vec<Category>, CatalogError> {
    let (mut categories, mut group) = (Vec::new(), "");
    for (index, line) in file.lines().enumerate() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if let Some(name) = line.strip_prefix("group: ") {
            group = name;
        } else if let Some((id, name)) = heading(line) {
            categories.push(Category {
                id: id.into(),
                name: name.into(),
                group: group.into(),
                language: language.clone(),
                words: Words::BuiltIn(Vec::new()),
            });
        } else if let Some(words) = words(line)
            && let Some(Category { words: Words::BuiltIn(lines), .. }) = categories.last_mut()
        {
            lines.push(words);
        } else {
            let cause = "expected a group, a category's heading or its words".into();
            return Err(CatalogError { line: index + 1, cause });
        }
    }
    Ok(categories)
}

/// The id and the name in `[sea-life] Sea life`.
fn heading(line: &str) -> Option<(&str, &str)> {
    let (id, name) = line.strip_prefix('[')?.split_once(']')?;
    Some((id, name.trim()))
}

fn words(line: &'static str) -> Option<Line> {
    let (label, words) = line.split_once(':')?;
    let familiarity = match label {
        "familiar" => Familiarity::Familiar,
        "known" => Familiarity::Known,
        "rare" => Familiarity::Rare,
        _ => return None,
    };
    Some(Line { familiarity, words })
}
