use super::*;
use crate::words::{Accents, BlockList, Severity};

const SOURCE: &str = include_str!("../../../categories.toml");
const OWN: &str = include_str!("../../../tests/fixtures/frozen/categories-v1.toml");
const GRADED: &str = include_str!("../../../tests/fixtures/frozen/categories-v2.toml");
const RELEASED: &str = include_str!("../../../tests/fixtures/frozen/category-list-v1.json");

fn read(toml: &str) -> Result<Catalog, CatalogError> {
    let mut catalog = Catalog::default();
    catalog.add(toml).map(|()| catalog)
}

/// The first letter of each word's grade.
fn grades(category: &Category) -> String {
    let entries = category.entries(&Spelling::default());
    entries.iter().map(|entry| ['f', 'k', 'r'][category.familiarity(entry) as usize]).collect()
}

#[test]
fn every_built_in_category_is_large_and_clean() {
    for category in Catalog::built_in().categories() {
        let id = &category.id;
        let entries =
            category.entries(&Spelling { accents: Accents::Strip, ..Spelling::default() });
        assert!(entries.len() >= 30 || id == "planets", "{id} is too small");
        let block_list = BlockList::new(category.language.clone(), &[]);
        for entry in entries {
            assert_ne!(block_list.severity(entry.letters()), Some(Severity::Offensive), "{entry}");
        }
    }
}

#[test]
fn the_repositorys_file_as_a_users_own_gives_the_same_categories() {
    let (built_in, mut copied) = (Catalog::built_in(), Catalog::built_in());
    copied.add(SOURCE).unwrap();
    assert_eq!(copied.categories().len(), built_in.categories().len());
    let all_of = |it: &Category| {
        let heading = [&it.id, &it.name, &it.group, &it.language.to_string()].map(String::clone);
        let scope = (it.scope.clone(), it.general.clone());
        (heading, scope, it.entries(&Spelling::default()), grades(it))
    };
    for (copy, original) in copied.categories().iter().zip(built_in.categories()) {
        assert!(matches!(copy.words, Words::Own(_)));
        assert_eq!(all_of(copy), all_of(original));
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
    assert_eq!(grades(own), "ffffff");
    assert!(catalog.find("animals").is_ok());
}

#[test]
fn a_version_1_file_may_repeat_a_word_and_have_other_keys_beside_a_clue() {
    let loose = OWN.replace("\"friend\"", "\"friend\", \"Friend\"").replace(" }", ", page = 4 }");
    for toml in [&loose, &loose.replace("version = 1", "")] {
        assert_eq!(grades(&read(toml).unwrap().categories()[0]), "ffffff");
    }
}

#[test]
fn a_version_2_file_has_grades_and_a_clue_may_hold_a_comma() {
    let catalog = read(GRADED).unwrap();
    let river = catalog.find("river").unwrap();
    assert_eq!(grades(river), "fffkkrr");
    assert_eq!(river.entries(&Spelling::default())[4].clue(), Some("Tall, grey and patient"));
}

#[test]
fn each_grade_is_optional_and_counts_in_a_file_of_any_version() {
    for (old, new, expected) in [
        ("version = 2", "version = 1", "fffkkrr"),
        ("known_from", "# known_from", "fffffrr"),
        ("rare_from", "# rare_from", "fffkkkk"),
        ("= \"Otter\"", "= \"DUCK\"", "kkkkkrr"),
        ("\"Caddis fly\"", "\"Otter\", \"Duck\", \"Caddis fly\"", "fffkkrr"),
    ] {
        let catalog = read(&GRADED.replace(old, new)).unwrap();
        assert_eq!(grades(&catalog.categories()[0]), expected, "{new}");
    }
}

#[test]
fn a_set_has_only_members_and_a_subject_names_its_general_words() {
    let catalog = Catalog::built_in();
    let has = |category: &Category, word| category.words().any(|other| other == word);
    let trees = catalog.find("trees").unwrap();
    assert_eq!(trees.scope(), Some("Kinds of tree"));
    assert!(!has(trees, "Bark") && !has(trees, "Trunk"));
    for (id, scope, general, telling) in [
        ("video-games", "All about video games", "Win", "Joystick"),
        ("video-games", "All about video games", "Race", "Arcade"),
        ("rainforest", "All about the rainforest", "Green", "Toucan"),
        ("de-sport", "Alles über Sport", "Gewinnen", "Fußball"),
    ] {
        let category = catalog.find(id).unwrap();
        let guessable = category.without_general_words();
        assert_eq!(category.scope(), Some(scope));
        assert!(has(category, general) && !has(&guessable, general) && has(&guessable, telling));
    }
}

#[test]
fn a_users_category_may_have_a_set_or_a_subject_in_a_file_of_any_version() {
    for (line, expected) in [
        ("", None),
        ("set = ' '", None),
        ("set = 'River  animals'", Some("River animals")),
        ("subject = 'Rivers'", Some("Rivers")),
    ] {
        for toml in [OWN, GRADED] {
            let catalog = read(&toml.replace("words =", &format!("{line}\nwords ="))).unwrap();
            assert_eq!(catalog.categories()[0].scope(), expected);
        }
    }
}

#[test]
fn without_the_general_words_the_others_keep_their_grades_and_clues() {
    let toml = GRADED.replace("\"Caddis fly\"", "\"Caddis fly\", \"FISH\", \"Vole\"");
    for (general, expected) in [
        ("", "fffkkrrr"),
        ("'fish'", "ffkkrrr"),
        ("'Otter', 'Otter'", "fffkrrr"),
        ("'Dipper', 'Duck'", "ffkkrr"),
    ] {
        let catalog = read(&format!("{toml}general = [{general}]")).unwrap();
        let guessable = catalog.categories()[0].without_general_words();
        assert_eq!(grades(&guessable), expected, "{general}");
        assert!(guessable.has_clues());
    }
}

#[test]
fn a_mistake_is_shown_with_its_line_and_adds_nothing() {
    let twice = format!("\n]\n{}", GRADED.replace("version = 2\n\n", ""));
    let huge = format!("#{}\nwords", "-".repeat(8 << 20));
    for (right, wrong, message) in [
        ("\"Frog\",", "\"Frog\"", "line 11: missing comma"),
        ("\"Frog\"", "\"f\"", "line 11: \"f\" has only one letter"),
        ("\"Frog\"", "7", "line 11: expected \"Word\""),
        ("\"Frog\", \"Fish\"", "\"DUCK\"", "line 4: \"river\" has 5 different words"),
        ("\"river\"", "\"?\"", "line 4: the id \"?\" is empty"),
        ("\n]\n", &twice, "line 18: the id \"river\" is empty or used twice"),
        ("id = \"river\"", "", "line 3: missing field `id`"),
        ("clue =", "clew =", "line 13: expected \"Word\""),
        ("group", "grup", "line 6: unknown field `grup`"),
        (" }", ", rare = true }", "line 13: unknown field `rare`"),
        ("\"en\"", "\"English\"", "line 7: \"English\" is not a language tag"),
        ("= \"Otter\"", "= \"Oter\"", "line 8: \"Oter\" is not among the words of \"river\""),
        ("= \"Dipper\"", "= \"\"", "line 9: \"\" is not among the words"),
        ("= \"Dipper\"", "= \"Frog\"", "line 8: the known words must begin before the rare"),
        ("= \"Dipper\"", "= \"Otter\"", "line 8: the known words must begin before the rare"),
        ("words", "set = 'A'\nsubject = 'B'\nwords", "line 11: a category has a `set` or a"),
        ("words", "general = ['Duck',\n'Wet']\nwords", "line 11: \"Wet\" is not among the words"),
        ("words", "general = ['Duck', 'Fish']\nwords", "line 10: \"river\" has 5 words besides"),
        ("= 2", "= 3", "line 1: the file is from a newer release"),
        ("= 2", "= 3\nshelves = []", "line 1: the file is from a newer release"),
        ("words", &huge, "line 10: past the limit of 8,388,608 bytes"),
    ] {
        let (mut catalog, toml) = (Catalog::default(), GRADED.replace(right, wrong));
        let error = catalog.add(&toml).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
        assert!(catalog.categories().is_empty());
        assert_eq!(built_in_rules::read(&toml).err(), Some(error));
    }
}

#[test]
fn a_built_in_category_is_held_to_more_than_a_users_own() {
    let sound = r#"
        [[category]]
        id = "pets"
        name = "Our pets"
        group = "Home"
        language = "en"
        words = ["Cat", "Dog", "Fish", "Mouse", "Rabbit", "Pony", "Snake"]
        subject = "All about pets"
        [[category]]
        id = "trees"
        name = "Trees"
        group = "Nature"
        language = "en"
        words = ["Oak", "Elm", "Ash", "Fir", "Yew", "Pine"]
        set = "Kinds of tree"
        [[category]]
        id = "young"
        name = "Young ones"
        group = 'Nature'
        language = 'en'
        words = [
          { word = "Cub", clue = "Bear, lion" }, { word = "Kid", clue = "Goat" },
          { word = "Foal", clue = "Horse" }, { word = "Lamb", clue = "Sheep" },
          { word = "Calf", clue = "Cow" }, { word = "Fawn", clue = "Deer" },
        ]
        set = "Young animals""#;
    assert_eq!(built_in_rules::read(sound).unwrap().len(), 3);
    for (right, wrong, message) in [
        ("\"pets\"", "\"Pets\"", "line 3: \"Pets\" must be in lower-case"),
        ("Our pets", "The pets that we keep", "line 3: \"pets\" needs a name"),
        ("name = \"Trees\"", "", "line 10: \"trees\" needs a name"),
        ("group = 'Nature'", "", "line 17: \"young\" needs a group and a language"),
        ("language = 'en'", "", "line 17: \"young\" needs a group and a language"),
        ("'Nature'", "'Home'", "line 17: \"young\" stands apart"),
        ("Young ones", "PETS", "line 17: \"young\" has the name of \"pets\""),
        ("set = \"Kinds of tree\"", "", "line 10: \"trees\" needs a `set` or a `subject`"),
        ("of tree", "of tree that grow near us", "line 10: \"trees\" needs a phrase of at most 30"),
        ("Kinds of tree", "All about trees", "line 10: \"trees\" has a set that reads like"),
        ("All about pets", "Pets", "line 3: \"pets\" needs a subject that begins with"),
        ("subject", "general = ['Fish']\nsubject", "line 3: \"pets\" needs 24 words of 4 letters"),
        ("Snake", "Póny", "line 7: \"Póny\" is listed twice"),
        ("Snake", "Ox", "line 7: \"Ox\" must have 3 to 14 letters"),
        ("Snake", "Boa constrictors", "line 7: \"Boa constrictors\" must have 3 to 14"),
        ("Horse", "", "line 23: \"Foal\" needs a clue"),
        ("Horse", "A mare has one, in spring", "line 23: \"Foal\" and its clue take more"),
        ("Sheep", "Lambkin", "line 23: \"Lamb\" is given away"),
    ] {
        let toml = sound.replace(right, wrong);
        let error = built_in_rules::read(&toml).err().unwrap().to_string();
        assert!(error.starts_with(message), "{error}");
        assert!(read(&toml).is_ok(), "{wrong}");
    }
}
