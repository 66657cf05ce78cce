//! Words that are too general to be guessed from their category's subject.

use super::*;
use crate::game::kinds::TRAILS;
use crate::generator::Generator;
use crate::words::{Category, loose_key};

fn general_keys(category: &Category) -> Vec<String> {
    let guessable = category.without_general_words();
    let is_general = |word: &&str| guessable.words().all(|other| other != *word);
    category.words().filter(is_general).map(loose_key).collect()
}

/// How many general words some games of Video games hide, their secret words included.
fn general_words_dealt(kind: &'static Kind, difficulty: Difficulty) -> usize {
    let category = BUILT_IN.find("video-games").unwrap();
    let choices = Choices { kind, difficulty, secret: true, ..Choices::default() };
    let (plan, general) = (choices.plan(category).unwrap(), general_keys(category));
    let keys = (0..8).flat_map(|seed| make(&plan, seed).game.keys.to_vec());
    keys.filter(|key| general.contains(key)).count()
}

#[test]
fn none_is_dealt_where_the_list_gives_no_letter() {
    use Difficulty::*;
    for (kind, level) in [(&HUNT, Hard), (&HUNT, Expert), (&TRAILS, Easy), (&TRAILS, Hard)] {
        assert_eq!(general_words_dealt(kind, level), 0, "{} {level}", kind.name);
    }
}

#[test]
fn they_are_dealt_where_the_list_gives_a_letter_or_the_word() {
    use Difficulty::*;
    for (kind, level) in [(&HUNT, Easy), (&HUNT, Normal), (&CLASSIC, Normal)] {
        assert_ne!(general_words_dealt(kind, level), 0, "{} {level}", kind.name);
    }
}

#[test]
fn one_that_a_grid_holds_by_chance_is_an_extra() {
    let plan = preset("video-games", Difficulty::Hard);
    let mut games = (0..100).map(|seed| make(&plan, seed).game);
    // WIN is too short for an extra, but for being a word of the category.
    assert!(games.any(|mut game| game.play("win") == Some(Outcome::Extra)));
}

#[test]
fn a_seed_gives_the_same_puzzle_to_play_as_to_print_and_a_large_count_takes_them_too() {
    let options = Options::default().difficulty(Difficulty::Hard);
    let made = |options: &Options| Generator::for_category("video-games", options)?.generate(3);
    assert_eq!(
        make(&preset("video-games", Difficulty::Hard), 3).game.puzzle(),
        &made(&options).unwrap()
    );
    assert_eq!(made(&options.count(50)).unwrap().words().len(), 50);
}

#[test]
fn the_categories_with_fewest_left_fill_an_expert_grid_and_an_expert_board() {
    let mut thinned: Vec<_> =
        BUILT_IN.categories().iter().filter(|it| !general_keys(it).is_empty()).collect();
    thinned.sort_by_cached_key(|it| it.without_general_words().words().len());
    for category in &thinned[..8] {
        let deal = |kind| {
            let choices = Choices { kind, difficulty: Difficulty::Expert, ..Choices::default() };
            make(&choices.plan(category).unwrap(), 1).game
        };
        assert_eq!(deal(&HUNT).listed(), 18, "{}", category.id);
        assert_eq!(deal(&TRAILS).keys.concat().chars().count(), 72, "{}", category.id);
    }
}
