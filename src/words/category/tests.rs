use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::words::{Accents, BlockList, Severity};

const OWN: &str = include_str!("../../../tests/fixtures/frozen/categories-v1.toml");
const RELEASED: &str = include_str!("../../../tests/fixtures/frozen/category-list-v1.json");

#[test]
fn every_built_in_category_is_sound() {
    let catalog = Catalog::built_in();
    for category in catalog.categories() {
        let (id, entries) = (category.id.as_str(), category.entries(&Spelling::default()));
        assert!(id.bytes().all(|b| b.is_ascii_lowercase() || b == b'-'), "{id}");
        assert!((1..=20).contains(&category.name.width()), "{id}: the name does not fit the menu");
        for key in [id, &category.name] {
            assert_eq!(catalog.find(key).unwrap().id, id, "two categories answer to {key}");
        }
        assert_eq!(entries.len(), category.words().len(), "{id} has an unusable word");
        assert!(entries.iter().map(|entry| category.familiarity(entry)).is_sorted(), "{id}");
        assert!(entries.len() >= 30 || id == "planets", "{id} is too small");
        let different: HashSet<String> = category.words().map(loose_key).collect();
        assert_eq!(different.len(), category.words().len(), "{id} has a word twice");

        let block_list = BlockList::new(category.language.clone(), &[]);
        for entry in category.entries(&Spelling { accents: Accents::Strip, ..Spelling::default() })
        {
            assert!((3..=14).contains(&entry.len()), "{id}: {entry}");
            assert_ne!(block_list.severity(entry.letters()), Some(Severity::Offensive), "{entry}");
            assert_eq!(entry.clue().is_some(), category.has_clues(), "{id}: {entry}");
            let line = entry.text().width() + entry.clue().unwrap_or_default().width();
            assert!(line <= 28, "{id}: {entry} and its clue do not fit beside an expert grid");
            let clue = loose_key(entry.clue().unwrap_or_default());
            assert!(!clue.contains(&loose_key(entry.text())), "{id}: the clue gives {entry} away");
        }
    }
}

#[test]
fn every_language_has_plenty() {
    let catalog = Catalog::built_in();
    let sizes = |tag| -> Vec<usize> {
        let categories = catalog.categories().iter().filter(|c| c.language.tag() == tag);
        categories.map(|category| category.words().len()).collect()
    };
    let mut english = sizes("en");
    english.sort_unstable();
    assert!(english.len() >= 120 && english[(english.len() - 1) / 2] >= 60);
    for tag in ["es", "fr", "de", "ru", "el"] {
        assert!(sizes(tag).len() >= 10, "{tag}");
    }
    assert_eq!(catalog.find("planets").unwrap().words().len(), 8);
}

/// Records and scripts name categories by id, and may ask for as many words as one had.
#[test]
fn a_released_category_keeps_its_id_and_never_shrinks() {
    let catalog = Catalog::built_in();
    let released: Vec<serde_json::Value> = serde_json::from_str(RELEASED).unwrap();
    for old in released {
        let category = catalog.find(old["id"].as_str().unwrap()).unwrap();
        assert_eq!(old["id"], category.id);
        assert!(category.words().len() as u64 >= old["count"].as_u64().unwrap(), "{old}");
    }
}

#[test]
fn a_built_in_file_gives_words_clues_and_familiarity_and_names_a_stray_line() {
    let parse = |file| built_in::parse(file, &Language::default());
    let file = "group: Nature\n[young] Young ones\nfamiliar: Cub = Baby bear, Kid\nrare: Elver";
    let category = &parse(file).unwrap()[0];
    assert_eq!([&category.group, &category.id, &category.name], ["Nature", "young", "Young ones"]);
    let entries = category.entries(&Spelling::default());
    let read = entries.iter().map(|it| (it.text(), it.clue(), category.familiarity(it)));
    assert!(read.eq([
        ("Cub", Some("Baby bear"), Familiarity::Familiar),
        ("Kid", None, Familiarity::Familiar),
        ("Elver", None, Familiarity::Rare),
    ]));
    assert_eq!(parse("[young] Young ones\nrair: Elver").unwrap_err().line, 2);
    assert_eq!(parse("rare: Elver").unwrap_err().line, 1);
}

#[test]
fn a_category_is_found_by_name_and_a_misspelled_one_suggests_the_nearest() {
    let catalog = Catalog::built_in();
    assert_eq!(catalog.find("capital cities").unwrap().id, "capitals");
    assert_eq!(catalog.find("colours").unwrap_err().nearest, "colors");
    assert_eq!(catalog.find("anmals").unwrap_err().nearest, "animals");
}

#[test]
fn a_version_1_file_adds_its_categories_first() {
    let mut catalog = Catalog::built_in();
    catalog.add(OWN).unwrap();
    let own = &catalog.categories()[0];
    assert_eq!((own.name.as_str(), own.group.as_str()), ("Spelling, week 12", "Class 3"));
    assert_eq!(own.entries(&Spelling::default())[5].clue(), Some("4 + 4"));
    assert!(catalog.find("animals").is_ok());
}

#[test]
fn a_mistake_is_shown_with_its_line_and_adds_nothing() {
    for (right, wrong, message) in [
        ("\"friend\"", "\"f\"", "line 8: \"f\" has only one letter"),
        ("\"friend\"", "7", "line 8: expected \"Word\""),
        ("\"friend\", ", "", "line 4: \"week-12\" has 5 different words"),
        ("group", "grup", "line 6: unknown field `grup`"),
        ("\"en\"", "\"English\"", "line 7: \"English\" is not a language tag"),
        ("= 1", "= 2", "line 1: the file is from a newer release"),
    ] {
        let mut catalog = Catalog::default();
        let error = catalog.add(&OWN.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
        assert!(catalog.categories().is_empty());
    }
}
