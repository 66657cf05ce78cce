//! No puzzle holds a word that must never be read, whatever it takes to keep it out.

use super::*;

const WILDLIFE: &str = "otter,heron,beaver,badger,stoat,weasel,rabbit,squirrel,hedgehog,pheasant";

#[test]
fn a_message_that_fills_the_grid_spells_nothing_with_the_words() {
    for (id, difficulty) in
        ["animals", "es-casa", "fr-ecole", "birds"].into_iter().zip(Difficulty::ALL)
    {
        let options = with_message("Well done", level(difficulty));
        for made in run(&Generator::for_category(id, &options).unwrap(), 6, 4) {
            assert_sound(&made.puzzle, &options);
        }
    }
}

#[test]
fn a_message_is_broken_up_where_it_would_spell_one_by_itself() {
    let speech = "Congratulations to the whole class on the test last night! Bring a pencil and \
                  a packed lunch for our trip to the zoo on Monday.";
    for seed in 0..4 {
        sound(WILDLIFE, &with_message("Well done class", level(Difficulty::Normal)), seed + 6);
        sound(WILDLIFE, &with_message(speech, Options::default()), seed);
        sound("cat,dog", &with_message("Well done class", Options::default().size(60, 60)), seed);
    }
}

#[test]
fn a_message_that_cannot_be_broken_up_is_refused_with_what_would_work() {
    let refusal = |message| {
        let options = with_message(message, Options::default());
        own("elk", &options).generate(1).unwrap_err()
    };
    let error = refusal("Class, pass the glass, the grass, the brass, the compass and the bass");
    assert!(error.is_impossible());
    assert_eq!(
        error.to_string(),
        "every grid tried spelled a blocked word, such as ASS; shorten or reword the message, or \
         add words to break it up"
    );
    assert!(refusal("Bacon, bacon, bacon, bacon, bacon").to_string().contains("CON (fr)"));
}

#[test]
fn a_packed_grid_in_no_stated_language_is_clean_in_all() {
    let words = "computadora,pupitre,mochila,cuaderno,maestra,regla,tijeras,pizarra,patio,tarea";
    for seed in 0..6 {
        sound(words, &level(Difficulty::Hard).size(11, 8), seed);
    }
}
