use std::collections::HashSet;

use super::*;
use crate::words::{Accents, BlockList, Severity};

const OWN: &str = include_str!("../../../tests/fixtures/frozen/categories-v1.toml");

#[test]
fn every_built_in_category_is_sound() {
    let categories = parse_checked(BUILT_IN).unwrap();
    assert_eq!(categories.len(), Catalog::built_in().categories().len());

    for category in &categories {
        let (id, entries) = (category.id.as_str(), category.entries(&Spelling::default()));
        assert!(id.bytes().all(|b| b.is_ascii_lowercase() || b == b'-'), "{id}");
        assert!(entries.len() >= 30 || id == "planets", "{id} is too small");
        let different: HashSet<String> = category.words().map(loose_key).collect();
        assert_eq!(different.len(), category.words().len(), "{id} has a word twice");

        let block_list = BlockList::new(category.language.clone(), &[]);
        for entry in category.entries(&Spelling { accents: Accents::Strip, ..Spelling::default() })
        {
            assert!((3..=14).contains(&entry.len()), "{id}: {entry}");
            assert_ne!(block_list.severity(entry.letters()), Some(Severity::Offensive), "{entry}");
            let clue = loose_key(entry.clue().unwrap_or_default());
            assert!(!clue.contains(&loose_key(entry.text())), "{id}: the clue gives {entry} away");
        }
    }
}

#[test]
fn there_are_fifty_english_categories_and_three_in_each_other_language() {
    let catalog = Catalog::built_in();
    let count = |tag| catalog.categories().iter().filter(|c| c.language.tag() == tag).count();
    assert!(count("en") >= 50);
    assert_eq!(["es", "fr", "de", "ru", "el"].map(count), [3; 5]);
    for id in ["animals", "colors", "planets"] {
        assert_eq!(catalog.find(id).unwrap().id, id);
    }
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
