//! What is among the words of real lists and is no word: marks, prose and markup.

use super::titles::read;
use super::*;

/// The letters of each entry, or the error.
fn letters_of(name: &str, bytes: &[u8]) -> String {
    match read_words(name, bytes) {
        Ok(list) => list.value.iter().map(Entry::capitals).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

pub fn letters(text: &str) -> String {
    letters_of("file", text.as_bytes())
}

#[test]
fn grammar_marks_and_readings_stay_out_of_the_grid() {
    check(
        &[
            ("aider [qqn]\tto help\nparler\tto speak", "AIDER PARLER"),
            ("rosa f. (Gen. rosae);Rose\nbonus/a/um;gut\nsaepe (Adv.);oft", "ROSA BONUS SAEPE"),
            ("magnus, -a, -um\nHund, -e\nparvus\nTisch\nStuhl", "MAGNUS HUND PARVUS TISCH STUHL"),
            (
                "(to) run\n(se) laver\namigo/a\nlend sb sth\nrapid adj.",
                "RUN LAVER AMIGO LEND RAPID",
            ),
            (
                "電話（でんわ）\n図書館【としょかん】\n時間(じかん)\n銀行[ぎんこう]",
                "電話 図書館 時間 銀行",
            ),
            ("食[た]べ 物[もの]\tfood\n飲む\tto drink", "食べ物 飲む"),
            ("cat /kæt/\nAC/DC\nx-ray\nvitamin C", "CAT ACDC XRAY VITAMINC"),
            ("1. night ______\n2. light ______", "NIGHT LIGHT"),
        ],
        letters,
    );
    assert_eq!(read("電話（でんわ）\n時間"), "| 電話=でんわ, 時間 |");
    assert_eq!(read("woman/women\nox"), "| woman, women, ox | line 1");
}

#[test]
fn the_parts_of_a_word_are_never_joined() {
    check(
        &[
            ("die Gabel, -n - fork\nder Teller, - - plate\nheiß - hot", "DIEGABEL DERTELLER HEISS"),
            ("die Nuss, Nüsse - nut\ngo, went, gone - gehen", "DIENUSS GO"),
            ("Word,Clue\nsofa; couch,sofá\n\"canō, canere\",sing", "SOFA CANŌ"),
            ("Nuss/Nüsse;nut\nel actor / la actriz;actor", "NUSS ELACTOR"),
            ("le/la professeur - teacher\nun/une élève - pupil", "LEPROFESSEUR UNÉLÈVE"),
            ("Leute (Pl.) (no singular);people\nsich (Dat.) merken;note", "LEUTE SICHMERKEN"),
            ("kaufen + Akk. - buy\nHaus (n. - house", "KAUFEN HAUS"),
            ("cat–gato\ndog–perro", "CAT DOG"),
            ("helfen (half, geholfen),to help\nami(e),friend", "HELFEN AMI"),
            ("вода voda - water\n学校 xuéxiào - school\n先生 せんせい - teacher", "ВОДА 学校 先生"),
            ("キロ; キログラム\tkg\nキロ; キロメートル\tkm", "キロ キロメートル"),
            ("1. ox\n2. mercury, Mercury\n3. sofa; couch\n4. hen", "OX MERCURY SOFA COUCH HEN"),
            ("ox\nhen\nowl\nbee\nScree: loose stones\ntarn=lake", "OX HEN OWL BEE SCREE TARN"),
            (
                "Washington, D.C.\nвитамин C\n24/7 shop\nox, hen",
                "WASHINGTONDC ВИТАМИНC 247SHOP OX HEN",
            ),
        ],
        letters,
    );
    assert_eq!(read("sofa; couch\tsofá\nbed\tcama"), "| sofa; couch=sofá, bed=cama | line 1");
    assert_eq!(read("νερό nero\nψωμί psomi"), "| νερό=nero, ψωμί=psomi |");
}

#[test]
fn separators_of_any_script_or_of_the_users_own_are_known() {
    check(
        &[
            ("شمس، قمر صغير، نجم", "| شمس, قمر صغير, نجم |"),
            ("on edge::nervous, tense\nat sea::lost", "| on edge=nervous, tense, at sea=lost |"),
            ("cat - it mews; dog - it barks", "| cat=it mews, dog=it barks |"),
            ("Column1,Column2\ncat,a pet\ndog,a pal", "| cat=a pet, dog=a pal |"),
            ("cat → chat\ndog → chien", "| cat=chat, dog=chien |"),
            ("cat=chat\ndog=chien", "| cat=chat, dog=chien |"),
            ("cat\tit mews;dog\tit barks;", "| cat=it mews, dog=it barks |"),
            ("1. cat\t3. owl\n2. dog\t4. hen", "| cat, owl, dog, hen |"),
            ("1,cat,3,owl\n2,dog,4,hen", "| cat, owl, dog, hen |"),
            (
                "pun\t\"a play\nrhyme\tlike \"sounds\nepic\tlong",
                "| pun=\"a play, rhyme=like \"sounds, epic=long |",
            ),
            ("#,Kind,Term,Hint\n1,noun,cat,mews\n2,verb,run,go fast", "| cat=mews, run=go fast |"),
            ("Unnamed: 0,word\n0,cat\n1,dog", "| cat, dog |"),
            (
                "#separator:tab\nA {{c1::cat::pet}} and a {{c2::dog}}\t",
                "| cat=A ___ and a ___, dog=A ___ and a ___ |",
            ),
        ],
        read,
    );
}

#[test]
fn lists_outrank_the_prose_round_them_which_is_named() {
    check(
        &[
            (
                "Name: _____\nDate: _____\ncat\ndog\nowl\nTest on Monday.",
                "| cat, dog, owl | line 1 line 6",
            ),
            ("1. cat\n2. dog\n\nLook, say, cover, write, check", "| cat, dog | line 4"),
            ("Write each word twice\n\ncat\ndog\n\nDue Friday", "| cat, dog | line 1"),
            ("cat\ndog\nowl\n\nWell done, and good luck!", "| cat, dog, owl | line 5"),
            ("Mrs Lee\nClass 4B\nFor next week\n\n1. cat\n2. dog\nowl", "| cat, dog, owl | line 1"),
            (
                "- Look at it, then cover it.\n- Write it down twice.\n\ncat\ndog\nowl",
                "| cat, dog, owl | line 1",
            ),
            (
                "1. otter\n   - lives in rivers\n2. heron\n   - a tall bird",
                "| otter=lives in rivers, heron=a tall bird |",
            ),
            (
                "Word,Clue\ncat,mews\ndog,barks\nLearn these by Friday.,",
                "| cat=mews, dog=barks | line 4",
            ),
            (
                "Martin Luther King Jr.\nYahoo!\nHow are you?\ncat\ndog",
                "| Martin Luther King Jr., Yahoo!, How are you?, cat, dog |",
            ),
        ],
        read,
    );
}

#[test]
fn what_is_kept_and_does_not_look_like_words_gets_a_note() {
    for (text, note) in [
        ("cat\ndog\n<b>owl</b>\nhen", "line 3: read as an entry, though it looks like markup"),
        (
            "Time is money.\nHaste makes waste.",
            "line 1: read as an entry, though it looks like a sentence",
        ),
        (
            "The otter swam up the river until it came to the mill.",
            "line 1: read as several words: \"The otter swam up the river u…\"",
        ),
        (
            "its\nit's\nwell\nwe'll",
            "line 2: the same letters in a grid, so only the first is kept: \"its\" and \"it's\", \"well\" and \"we'll\"",
        ),
        ("cat\ndog\ncat", "line 3: listed more than once, and hidden once: \"cat\""),
        ("Word,Clue\ncat,mews\n,barks", "line 3: \"barks\" has no word beside it"),
    ] {
        assert!(notes(text).concat().contains(note), "{text:?}: {:?}", notes(text));
    }
}

#[test]
fn other_containers_are_refused_by_name_and_flat_yaml_is_read() {
    for (name, text, outcome) in [
        ("a.txt", "<?xml version=\"1.0\"?><a>cat</a>", "the file is XML"),
        ("a.xml", "<words>cat</words>", "the file is XML"),
        ("a.txt", "<w>cat</w>\n<w>dog</w>", "looks like markup or code"),
        ("a.js", "const words = [\n  'cat', 'dog'\n];", "the file is program code"),
        ("a.txt", "{\\rtf1 cat}", "the file is rich text"),
        ("a.json", "// ours\n[\"cat\"]", "line 1: the JSON is broken"),
        ("a.gdoc", "{\"doc_id\": \"x\"}", "only a link to Google Drive"),
        ("a.yaml", "- word: cat\n- word: dog", "line 1: this YAML is more than a flat list"),
        ("a.yml", "options:\n  size: 9\npets:\n  - cat", "line 2: this YAML"),
        ("a.yaml", "pets: [cat, dog]", "line 1: this YAML"),
        (
            "a.yaml",
            "---\n# ours\npets:\n  - cat # soft\n  - \"sea lion\"\nbirds:\n- owl",
            "CAT SEALION OWL",
        ),
        ("a.yaml", "cat: mews\ndog: barks", "CAT DOG"),
    ] {
        let found = letters_of(name, text.as_bytes());
        assert!(
            found == outcome || found.starts_with(name) && found.contains(outcome),
            "{text:?}: {found}"
        );
    }
}

#[test]
fn a_count_and_the_words_may_stand_between_the_size_and_the_grid() {
    let rows = "catxq\nzvowl\njkqzx\nhenqj\nxzvkq";
    for top in ["5\n5\n3\n", "5 5\n3\n", "3\n"] {
        let read = summary(load(&format!("{top}cat\nowl\nhen\n{rows}")));
        assert_eq!(read, "| CATXQ ZVOWL JKQZX HENQJ XZVKQ | cat, owl, hen", "{top:?}");
    }
}
