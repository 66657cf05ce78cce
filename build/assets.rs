//! Finds the mistakes in the files of `assets/`. A TOML file must fit the type that the program
//! reads it as, and then each string in it must pass the rule for its key.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use serde::de::{DeserializeOwned, IgnoredAny};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::formats::read::vocabulary::{self, Vocabulary};
use crate::game::assets::{Calendar, Journey, Phrases, RushFile};
use crate::puzzle::{Direction, outlines};
use crate::words::wording::{self, Wording};
use crate::words::{Language, Letter, Spelling, text};

/// The kinds of game, the twists and the difficulties that a level of the journey can have.
const KINDS: [&str; 4] = ["hunt", "classic", "trails", "cascade"];
const TWISTS: [&str; 6] = ["lantern", "tide", "spin", "fuse", "gold", "relay"];
const DIFFICULTIES: [&str; 4] = ["easy", "normal", "hard", "expert"];

/// A line, and what is wrong with it.
type Mistake = (usize, String);

/// The first mistake in the file at `path`. `categories` are the ids of the built-in ones.
pub fn check(path: &str, file: &str, categories: &[&str]) -> Result<(), Mistake> {
    match path {
        "assets/config.toml" => check_toml::<IgnoredAny>(file, |_, _| Ok(())),
        "assets/daily.toml" => check_daily(file, categories),
        "assets/journey.toml" => check_journey(file, categories),
        "assets/letters.txt" => check_letters(file),
        "assets/phrases.toml" => check_phrases(file),
        "assets/rush.toml" => check_rush(file),
        "assets/vocabulary.toml" => check_toml::<Vocabulary>(file, |_, name| {
            require(vocabulary::name(name) == name, "must be in lower case, without punctuation")
        }),
        _ if path.starts_with("assets/wording/") => check_wording(path, file),
        _ => Err((1, "build/assets.rs has no check for this file".to_owned())),
    }
}

fn check_daily(file: &str, categories: &[&str]) -> Result<(), Mistake> {
    let is_date = |day: &str| day.parse::<toml::value::Datetime>().is_ok() && day.len() == 10;
    let letters = |text: &str| Spelling::default().letters(text).len();
    let mut riddles = HashSet::new();
    check_toml::<Calendar>(file, |key, value| match key.trim_start_matches("ordinary.") {
        "special.category" | "category" => one_of(categories, value, "built-in category"),
        "special.riddle" | "riddle" => {
            require(riddles.insert(value.to_owned()), "is the riddle of an earlier theme")?;
            within(1..=46, value.chars().count(), "characters")
        }
        "special.answers" | "answers" => within(3..=24, letters(value), "letters"),
        "special.message" | "message" => within(36..=48, letters(value), "letters"),
        "special.on" => require(
            // A leap year has every day.
            is_date(value) || is_date(&format!("2024-{value}")),
            "is not a date such as 12-25 or 2027-03-28",
        ),
        _ => Err("has no effect here".to_owned()),
    })
}

fn check_journey(file: &str, categories: &[&str]) -> Result<(), Mistake> {
    let mut ids = HashSet::new();
    check_toml::<Journey>(file, |key, value| match key.trim_start_matches("world.levels.") {
        "id" => require(ids.insert(value.to_owned()), "is the id of an earlier level"),
        "title" => within(1..=24, value.chars().count(), "characters"),
        "brings" => within(1..=56, value.chars().count(), "characters"),
        "category" => one_of(categories, value, "built-in category"),
        "rules" => one_of(&DIFFICULTIES, value, "difficulty"),
        "kind" => one_of(&KINDS, value, "kind of level"),
        "twists" => one_of(&TWISTS, value, "twist"),
        "world.road" => {
            require(value.chars().all(|c| c == '.' || c.is_ascii_digit()), "is not a road")
        }
        "shape" => one_of(&outlines::BUILT_IN.map(|(name, _)| name), value, "built-in shape"),
        "directions" => require(value.parse::<Direction>().is_ok(), "is not a direction"),
        _ => Ok(()),
    })
}

fn check_rush(file: &str) -> Result<(), Mistake> {
    let mut names = HashSet::new();
    check_toml::<RushFile>(file, |key, value| match key {
        "grids.rules" | "grids.boss" => one_of(&DIFFICULTIES, value, "difficulty"),
        "perks.name" => {
            require(names.insert(value.to_owned()), "is the name of an earlier perk")?;
            within(1..=12, value.chars().count(), "characters")
        }
        "perks.text" => within(1..=60, value.chars().count(), "characters"),
        _ => Ok(()),
    })
}

fn check_phrases(file: &str) -> Result<(), Mistake> {
    check_toml::<Phrases>(file, |tag, phrase| {
        require(is_language(tag), &format!("is under `{tag}`, which is not a language tag"))?;
        require(!Spelling::default().letters(phrase).is_empty(), "has no letters")
    })
}

fn check_wording(path: &str, file: &str) -> Result<(), Mistake> {
    if !wording::FILES.iter().any(|(tag, _)| path.ends_with(&format!("/{tag}.toml"))) {
        return Err((1, "add this language to src/words/wording.rs".to_owned()));
    }
    // If the English has a mistake, its own check reports it.
    let english: HashMap<_, _> = strings(wording::FILES[0].1).into_iter().flatten().collect();
    check_toml::<Wording>(file, |key, value| {
        require(!value.trim().is_empty(), "is empty")?;
        if let Some(english) = english.get(key).map(Spanned::get_ref) {
            let complaint = format!("must have the placeholders of {english:?}");
            require(placeholders(value) == placeholders(english), &complaint)?;
        }
        // The reader of text files knows the labels and the instructions by their form.
        match key {
            "words_to_find" | "word_bank" | "instructions" | "answer_key" => {
                require(value.ends_with([':', '：']), "must end in a colon")
            }
            _ if key.starts_with("sentences.") => require(
                value.ends_with(['.', '。']) && !value.starts_with('{'),
                "must start with a word and end in a full stop",
            ),
            _ => Ok(()),
        }
    })
}

fn placeholders(template: &str) -> Vec<&str> {
    let mut names: Vec<&str> = template.split(['{', '}']).skip(1).step_by(2).collect();
    names.sort_unstable();
    names
}

fn check_letters(file: &str) -> Result<(), Mistake> {
    for (number, line) in (1..).zip(file.lines()).filter(|(_, line)| !line.starts_with('#')) {
        let (tag, groups) = line.split_once(' ').unwrap_or_default();
        let letters = Spelling::default().letters(groups);
        let written = groups.replace(' ', "");
        let cause = if !is_language(tag) || letters.is_empty() || groups.split(' ').count() > 3 {
            "expected a language tag and up to three groups of letters"
        } else if Letter::join(&letters) != written || letters.len() != written.chars().count() {
            "expected capitals that stay apart when they are written together"
        } else if letters.iter().collect::<HashSet<_>>().len() < letters.len() {
            "a letter is listed twice"
        } else {
            continue;
        };
        return Err((number, cause.to_owned()));
    }
    Ok(())
}

fn is_language(tag: &str) -> bool {
    tag.parse::<Language>().is_ok_and(|language| language.tag() == tag)
}

/// `rule` is given each string after its key, such as `world.levels.id`.
fn check_toml<T: DeserializeOwned>(
    file: &str,
    mut rule: impl FnMut(&str, &str) -> Result<(), String>,
) -> Result<(), Mistake> {
    let strings = toml::from_str::<T>(file).and_then(|_| strings(file)).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        (text::line_at(file, offset), text::clean(error.message()))
    })?;
    strings.iter().try_for_each(|(key, value)| {
        rule(key, value.get_ref()).map_err(|complaint| {
            (text::line_at(file, value.span().start), format!("{:?} {complaint}", value.get_ref()))
        })
    })
}

/// Every string of a TOML file, after its key.
fn strings(file: &str) -> Result<Vec<(String, Spanned<String>)>, toml::de::Error> {
    fn under(key: &str, value: &Spanned<DeValue>) -> Vec<(String, Spanned<String>)> {
        match value.get_ref() {
            DeValue::String(text) => {
                vec![(key.to_owned(), Spanned::new(value.span(), text.to_string()))]
            }
            DeValue::Array(items) => items.iter().flat_map(|item| under(key, item)).collect(),
            DeValue::Table(table) => {
                table.iter().flat_map(|(name, it)| under(&format!("{key}.{name}"), it)).collect()
            }
            _ => Vec::new(),
        }
    }
    let table = DeTable::parse(file)?.into_inner();
    Ok(table.iter().flat_map(|(key, value)| under(key.get_ref(), value)).collect())
}

fn require(holds: bool, complaint: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(complaint.to_owned()) }
}

fn one_of(names: &[&str], name: &str, noun: &str) -> Result<(), String> {
    require(names.contains(&name), &format!("is not a {noun}"))
}

fn within(range: RangeInclusive<usize>, count: usize, units: &str) -> Result<(), String> {
    require(
        range.contains(&count),
        &format!("must have {} to {} {units}", range.start(), range.end()),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Catalog;

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let catalog = Catalog::built_in();
        let ids: Vec<&str> = catalog.categories().iter().map(|it| it.id.as_str()).collect();
        for (name, right, wrong, cause) in [
            ("config.toml", "bell = false", "bell = off", "must be quoted"),
            ("daily.toml", "\"valentines\"", "\"valentine\"", "is not a built-in category"),
            ("daily.toml", "Roses are red, and they are all", "All", "must have 36 to 48 letters"),
            ("daily.toml", "All beach, and no sea", "We know the drill", "of an earlier theme"),
            ("daily.toml", "\"02-14\"", "\"02-30\"", "is not a date"),
            ("daily.toml", "2025-03-04", "2025-02-29", "is not a date"),
            ("journey.toml", "stars_to_open", "stars", "unknown field `stars`"),
            ("journey.toml", "size = 7", "size = -7", "invalid value"),
            ("journey.toml", "look-down", "first-steps", "is the id of an earlier level"),
            ("journey.toml", "Look down", "Look down, and then look up", "1 to 24 characters"),
            ("journey.toml", "Words can run down too.", "", "1 to 56 characters"),
            ("journey.toml", "\"farm\"", "\"Farm\"", "is not a built-in category"),
            ("journey.toml", "rules = \"hard\"", "rules = \"tough\"", "is not a difficulty"),
            ("journey.toml", "kind = \"trails\"", "kind = \"trail\"", "is not a kind"),
            ("journey.toml", "[\"tide\"]", "[\"flood\"]", "is not a twist"),
            ("journey.toml", "shape = \"cross\"", "shape = \"plus\"", "is not a built-in shape"),
            ("journey.toml", "[\"E\"]", "[\"east\"]", "is not a direction"),
            ("letters.txt", "es EAOS", "EAOS", "expected a language tag"),
            ("letters.txt", "JXQZ", "JX QZ", "up to three groups"),
            ("letters.txt", "JXQZ", "JXQz", "expected capitals"),
            ("letters.txt", "JXQZ", "JXQE", "listed twice"),
            ("phrases.toml", "fr = ", "french = ", "not a language tag"),
            ("phrases.toml", "Chapeau", "!", "has no letters"),
            ("rush.toml", "boss = \"easy\"", "boss = \"mild\"", "is not a difficulty"),
            ("rush.toml", "\"Ski Lift\"", "\"Slant\"", "is the name of an earlier perk"),
            ("rush.toml", "when = \"upright\"", "when = \"up\"", "unknown variant `up`"),
            ("vocabulary.toml", "\"pista\"", "\"Pista\"", "must be in lower case"),
            ("wording/en.toml", "pan = ", "drag = ", "unknown field `drag`"),
            ("wording/en.toml", "\"Contents\"", "\" \"", "is empty"),
            ("wording/en.toml", "Word bank:", "Word bank", "must end in a colon"),
            ("wording/en.toml", "used once.", "used once", "end in a full stop"),
            ("wording/es.toml", "{word}", "{palabra}", "placeholders of \"Found: {word}\""),
        ] {
            let path = format!("assets/{name}");
            let file = std::fs::read_to_string(&path).unwrap();
            let (line, said) = check(&path, &file.replacen(right, wrong, 1), &ids).unwrap_err();
            assert_eq!(line, text::line_at(&file, file.find(right).unwrap()), "{said}");
            assert!(said.contains(cause), "{said}");
        }
    }

    #[test]
    fn a_file_that_the_program_does_not_read_is_a_mistake() {
        assert!(check("assets/wording/fi.toml", wording::FILES[0].1, &[]).is_err());
        assert!(check("assets/perks.toml", "", &[]).is_err());
    }
}
