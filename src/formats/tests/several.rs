//! Files with several named lists.

use super::*;

/// `Name: word, word; Name: word`, with any title before a bar.
pub fn lists_of(name: &str, bytes: &[u8], is_each: bool) -> String {
    let options =
        ReadOptions { lists: ListChoice { names: Vec::new(), is_each }, ..Default::default() };
    let shown =
        |list: WordList| format!("{}: {}", list.title.unwrap_or_default(), listing(&list.entries));
    match read_lists(Source { name, bytes }, &options) {
        Ok(lists) => lists.value.each().map(shown).collect::<Vec<_>>().join("; "),
        Err(error) => error.to_string(),
    }
}

fn lists(text: &str) -> String {
    lists_of("file", text.as_bytes(), false)
}

const TWO: &str = "Pets: cat, dog; Birds: owl, hen";

#[test]
fn a_heading_a_column_a_key_or_a_theme_names_each_list() {
    let files = [
        "Pets:\ncat\ndog\n\nBirds:\nowl\nhen",
        "Pets:\ncat\ndog\nBirds:\nowl\nhen",
        "# Zoo\n## Pets\n### Words\n- cat\n- dog\n## Birds\n### Words\n- owl\n- hen",
        "## Read me\nExported today\nby us\n## Pets\ncat\ndog\n## Birds\nowl\nhen\n## See also\n- Fish\n- Trees",
        "[Pets]\ncat\ndog\n[Birds]\nowl\nhen",
        "Pets\ncat\ndog\n\nBirds\nowl\nhen",
        "Pets\n1. cat\n2. dog\n\nBirds\n1. owl\n2. hen",
        "- Pets\n  - cat\n  - dog\n- Birds\n  - owl\n  - hen",
        "Pets,Birds\ncat,owl\ndog,hen",
        "Theme,Word\nPets,cat\nBirds,owl\nPets,dog\nBirds,hen",
        "Word;Category\ncat;Pets\ndog;Pets\nowl;Birds\nhen;Birds",
        "Topic,Word\nPets,cat\n,dog\nBirds,owl\n,hen",
        "Theme,Word 1,Word 2\nPets,cat,dog\nBirds,owl,hen",
        "Pets,cat\nPets,dog\nBirds,owl\nBirds,hen",
        r#"{"Pets": ["cat", "dog"], "Birds": ["owl", "hen"]}"#,
        r#"{"version": 3, "themes": {"Pets": {"words": ["cat", "dog"]}, "Birds": {"words": ["owl", "hen"]}}}"#,
        r#"[{"title": "Pets", "words": ["cat", "dog"]}, {"name": "Birds", "words": [{"word": "owl"}, {"word": "hen"}]}]"#,
        "{\"theme\": \"Pets\", \"word\": \"cat\"}\n{\"theme\": \"Pets\", \"word\": \"dog\"}\n{\"theme\": \"Birds\", \"word\": \"owl\"}\n{\"theme\": \"Birds\", \"word\": \"hen\"}",
    ];
    check(&files.map(|text| (text, TWO)), lists);
}

#[test]
fn lists_keep_their_clues_and_a_name_of_their_own() {
    check(
        &[
            ("Week 1\ncat\ndog\n\nWeek 2\nowl\nhen", "Week 1: cat, dog; Week 2: owl, hen"),
            ("Week 1\ncat\ndog\nWeek 2\nowl\nhen", "Week 1: cat, dog; Week 2: owl, hen"),
            ("Ocean,eel,ray,cod\nFarm,cow,hen,pig", "Ocean: eel, ray, cod; Farm: cow, hen, pig"),
            ("Week 1,Week 2\nCat,Owl\n,Hen", "Week 1: Cat; Week 2: Owl, Hen"),
            (
                "Ocean,Farm,Space\nwhale,cow,Mars\nsquid,hen,comet",
                "Ocean: whale, squid; Farm: cow, hen; Space: Mars, comet",
            ),
            (
                "Birds,Tools,Rivers\nHeron,Saw,Nile\nFinch,Axe,Po",
                "Birds: Heron, Finch; Tools: Saw, Axe; Rivers: Nile, Po",
            ),
            (
                "Week,Word,Clue\n1,cat,mews\n1,dog,barks\n2,owl,hoots",
                "1: cat=mews, dog=barks; 2: owl=hoots",
            ),
            (
                "Theme,Words\nPets,\"cat, dog, rat\"\nBirds,\"owl; hen; tit\"",
                "Pets: cat, dog, rat; Birds: owl, hen, tit",
            ),
            (
                "Pets,\nWord,Clue\ncat,mews\n,\nBirds,\nWord,Clue\nowl,hoots",
                "Pets: cat=mews; Birds: owl=hoots",
            ),
            (
                "# Pets\ncat,mews\ndog,barks\n\n# Birds\nowl,hoots",
                "Pets: cat=mews, dog=barks; Birds: owl=hoots",
            ),
            (
                "# A\n## Easy\nox\n## Hard\nyak\n# B\n## Easy\nbee\n## Long\nwasp",
                "A: Easy: ox; Hard: yak; B: Easy: bee; Long: wasp",
            ),
            ("cat\ndog\n\nBirds:\nowl", "List 1: cat, dog; Birds: owl"),
            (
                "Word,Clue,Word,Clue\ncat,mews,owl,hoots\ndog,barks,,",
                ": cat=mews, owl=hoots, dog=barks",
            ),
        ],
        lists,
    );
}

#[test]
fn items_past_the_deepest_indent_are_of_one_list() {
    let stairs: String = (0..40).map(|step| format!("{}- w{step}\n", "  ".repeat(step))).collect();
    let deepest: Vec<_> = (16..40).map(|step| format!("w{step}")).collect();
    assert_eq!(lists(&stairs), format!("w0: {}", deepest.join(", ")));
}

#[test]
fn columns_about_one_word_are_no_lists() {
    check(
        &[
            (
                "Country,Capital\nPeru,Lima\nChad,Ndjamena\nMali,Bamako",
                ": Peru=Lima, Chad=Ndjamena, Mali=Bamako",
            ),
            ("English,French,German\ncat,chat,Katze\ndog,chien,Hund", ": cat=chat, dog=chien"),
            (
                "Animal,Sound,Kind\ncat,mew,pet\ndog,woof,pet\nrat,eek,pet",
                ": cat=mew, dog=woof, rat=eek",
            ),
        ],
        lists,
    );
}

#[test]
fn asking_for_lists_settles_what_could_be_words_and_clues() {
    for text in ["Home,Wild\ncat,owl\ndog,fox", "Home: cat, dog\nWild: owl, fox"] {
        assert!(lists(text).contains('='));
        assert_eq!(lists_of("file", text.as_bytes(), true), "Home: cat, dog; Wild: owl, fox");
    }
}

#[test]
fn without_a_choice_they_are_one_list_and_a_note_names_them() {
    let read = |names: &[&str]| {
        let lists =
            ListChoice { names: names.iter().map(|&it| it.into()).collect(), is_each: false };
        let text = "# Zoo\n## Pets\ncat\n## Wild\n### Big cats\nlion\n### Birds\nowl\ncat";
        match read_list(file(text), &ReadOptions { lists, ..Default::default() }) {
            Ok(Noted { value, notes }) => {
                (format!("{}: {}", value.title.unwrap(), listing(&value.entries)), concat(&notes))
            }
            Err(error) => (error.to_string(), String::new()),
        }
    };
    let (all, notes) = read(&[]);
    assert_eq!(all, "Zoo: cat, lion, owl");
    assert!(notes.contains(r#"3 lists are read as one: "Pets", "Big cats", "Birds"; --list NAME"#));
    assert_eq!(read(&["big-cats"]).0, "Big cats: lion");
    assert_eq!(read(&["wild"]).0, "Wild: lion, owl, cat");
    assert_eq!(read(&["Pets", "Big cats"]).0, "Zoo: cat, lion");
    assert_eq!(
        read(&["Fish"]).0,
        r#"file: no list is called "Fish"; choose from "Pets", "Big cats", "Birds""#
    );
}
