//! Finding words, under the plain rules.

use super::*;
use crate::game::claim::ClaimError;
use crate::puzzle::Place;
use crate::puzzle::testing::trick_or_treat;
use crate::words::Entry;

const TRICK: WordIndex = 0;
const OR: WordIndex = 1;
const TREAT: WordIndex = 2;

fn plain(puzzle: Puzzle, kind: &'static Kind, limit: TimeLimit) -> Game {
    Game::new(puzzle, kind, (kind.rules)(Difficulty::Normal, limit).plain(limit))
}

fn game(kind: &'static Kind) -> Game {
    plain(trick_or_treat(), kind, TimeLimit::Seconds(60))
}

fn select(game: &mut Game, from: (usize, usize), to: (usize, usize)) -> Outcome {
    let (from, to) = (Position::new(from.0, from.1), Position::new(to.0, to.1));
    let place = Place::snapped(from, to, game.puzzle().grid().size()).unwrap();
    game.select(&place.positions().collect::<Vec<_>>())
}

#[test]
fn in_hunt_typing_a_word_finds_it_once() {
    let mut game = game(&HUNT);
    assert!(!game.shows(TRICK));
    assert_eq!(game.submit(" Tri-ck ", None), Outcome::Found(TRICK));
    assert_eq!(game.submit("trick", None), Outcome::FoundBefore(TRICK));
    assert_eq!(game.submit("pumpkin", None), Outcome::NotListed);
    assert_eq!((game.found(), game.score(), game.shows(TRICK)), (1, 120, true));
}

#[test]
fn in_classic_a_typed_word_needs_its_place() {
    let mut game = game(&CLASSIC);
    assert_eq!(game.submit("trick", Some(Position::new(2, 2))), Outcome::WhereIs(TRICK));
    assert_eq!(game.submit("4 0 1", None), Outcome::OffGrid(TRICK));
    assert_eq!(game.submit("9 9 6", None), Outcome::OffGrid(TRICK));
    assert_eq!(game.submit("4 0 6", None), Outcome::NotThere(TRICK));
    assert_eq!(game.submit("4", None), Outcome::BadPlace(ClaimError::NotAPlace));
    assert!(matches!(game.submit("4 0 5", None), Outcome::BadPlace(ClaimError::Direction(_))));
    assert_eq!(game.submit("4 0 9", None), Outcome::Found(TRICK));
    assert_eq!(game.asked(), None);
    assert_eq!(game.submit("treat 4 0 9", None), Outcome::NotThere(TREAT));
    assert_eq!(game.submit("treat 4", None), Outcome::BadPlace(ClaimError::NotAPlace));
    assert_eq!(game.submit("treat 4 1 N", None), Outcome::Found(TREAT));
    assert_eq!(game.submit("treat 0 0 6", None), Outcome::FoundBefore(TREAT));
}

#[test]
fn in_classic_a_row_and_a_column_are_enough_and_no_answer_is_a_miss() {
    let rules = (CLASSIC.rules)(Difficulty::Hard, TimeLimit::Seconds(60));
    let mut game = Game::new(trick_or_treat(), &CLASSIC, rules);
    game.play("trick right top-left there");
    assert_eq!(game.submit("2 2", None), Outcome::NotThere(TRICK));
    assert_eq!(game.submit("0 4", None), Outcome::Found(TRICK));
    game.play("right down");
    assert_eq!(game.submit("treat 4, 1", None), Outcome::Found(TREAT));
    assert_eq!(game.misses(), 0);
}

#[test]
fn a_line_is_split_into_guesses_but_never_inside_a_name() {
    let mut puzzle =
        puzzle("TURTLEXXX SNAKELION POLARBEAR SEAXXXXXX", "turtle snake lion polarbear sea");
    puzzle.words[3].entry = Entry::new("Polar bear").unwrap();
    let game = plain(puzzle, &HUNT, TimeLimit::Off);
    for (line, guesses) in [
        ("turtle snake", &["turtle", "snake"][..]),
        ("polar bear", &["polar bear"]),
        ("snakes, polar bears  zebra", &["snakes", "polar bears", "zebra"]),
        ("sea lion", &["sea", "lion"]),
        ("guinea pig turtle", &["guinea pig", "turtle"]),
        ("pollar bear", &["pollar bear"]),
        ("s n a k e", &["s n a k e"]),
        ("turtlesnake", &["TURTLE", "SNAKE"]),
        ("snake 1 0 E", &["snake 1 0 E"]),
        ("snake 1 0 sideways", &["snake 1 0 sideways"]),
        ("snake 1 0 polar bear 2,0 right lion", &["snake 1 0", "polar bear 2 0 right", "lion"]),
        ("snake 1 0 lion", &["snake 1 0", "lion"]),
        ("1 0 snake row 0 col 0 turtle", &["snake 1 0", "turtle row 0 col 0"]),
        ("1 0", &["1 0"]),
    ] {
        assert_eq!(game.guesses_in(line), guesses);
    }
}

#[test]
fn a_plural_or_a_singular_finds_its_word_typed_or_selected() {
    let farm =
        || plain(puzzle("GOATS EGGSX HENSX XXHEN", "goat eggs hens hen"), &HUNT, TimeLimit::Off);
    let mut game = farm();
    for (typed, word) in [("goats", 0), ("egg", 1), ("hen", 3)] {
        assert_eq!(game.submit(typed, None), Outcome::Found(word));
    }
    assert_eq!(game.submit("hen", None), Outcome::FoundBefore(3));
    let mut game = farm();
    assert_eq!(select(&mut game, (0, 4), (0, 0)), Outcome::Found(0));
    assert_eq!(select(&mut game, (1, 0), (1, 2)), Outcome::Found(1));
}

#[test]
fn a_selection_may_overshoot_by_one_cell() {
    let farm = || plain(puzzle("QCOWQQ QQQQQQ", "cow"), &HUNT, TimeLimit::Off);
    assert_eq!(select(&mut farm(), (0, 1), (0, 4)), Outcome::Found(0));
    assert_eq!(select(&mut farm(), (0, 3), (0, 0)), Outcome::Found(0));
    assert_eq!(select(&mut farm(), (0, 1), (0, 5)), Outcome::NotListed);
}

#[test]
fn in_classic_the_cursor_on_either_end_gives_the_place() {
    let mut game = game(&CLASSIC);
    assert_eq!(game.submit("trick", Some(Position::new(0, 4))), Outcome::Found(TRICK));
    assert_eq!(game.point(Position::new(4, 1)), None);
    game.submit("treat", None);
    assert_eq!(game.point(Position::new(2, 1)), Some(Outcome::NotThere(TREAT)));
    assert_eq!(game.point(Position::new(4, 1)), Some(Outcome::Found(TREAT)));
}

#[test]
fn a_selection_is_judged_by_its_letters_from_either_end() {
    let mut game = game(&CLASSIC);
    assert_eq!(select(&mut game, (0, 4), (4, 0)), Outcome::Found(TRICK));
    assert_eq!(select(&mut game, (4, 0), (0, 4)), Outcome::FoundBefore(TRICK));
    assert_eq!(select(&mut game, (4, 1), (1, 1)), Outcome::NotListed);
    assert_eq!(game.board().marks().next().unwrap().1[0], Position::new(4, 0));
}

#[test]
fn any_true_place_counts_and_mirrored_words_can_both_be_found() {
    let mut game =
        plain(puzzle("CATSTAR XXXXXXX CATRATS", "cat star rats"), &CLASSIC, TimeLimit::Off);
    assert_eq!(game.submit("cat 2 0 6", None), Outcome::Found(0));
    assert_eq!(select(&mut game, (0, 3), (0, 6)), Outcome::Found(1));
    assert_eq!(select(&mut game, (2, 6), (2, 3)), Outcome::Found(2));
}

#[test]
fn an_exact_match_wins_over_one_without_accents() {
    let mut game =
        plain(puzzle("PAPÁ XXXX PAPA XXXX ÑOÑO", "papá papa ñoño"), &HUNT, TimeLimit::Off);
    assert_eq!(game.submit("papa", None), Outcome::Found(1));
    assert_eq!(game.submit("papa\u{301}", None), Outcome::Found(0));
    assert_eq!(game.submit("nono", None), Outcome::Found(2));
}

#[test]
fn a_word_of_digits_is_not_taken_for_a_place() {
    let mut game = plain(puzzle("409 777", "409"), &HUNT, TimeLimit::Off);
    assert_eq!(game.submit("4 0 9", None), Outcome::Found(0));
}

#[test]
fn a_slip_of_the_finger_is_a_near_miss_only_for_a_missing_word() {
    let mut game = game(&HUNT);
    assert_eq!(game.submit("tirck", None), Outcome::NearMiss);
    game.submit("trick", None);
    assert_eq!(game.submit("tirck", None), Outcome::NotListed);
}

#[test]
fn hints_give_the_start_and_then_the_direction_and_cost_points() {
    let mut game = game(&HUNT);
    assert_eq!(game.hint(None), Some(TRICK));
    assert_eq!(game.hint_text(TRICK), "T____ starts at row 4, column 0");
    assert_eq!(game.hint(None), Some(TRICK));
    assert_eq!(game.hint_text(TRICK), "T____ runs up and right");
    assert_eq!((game.score(), score::parts_of([&game])), (0, vec![]));
    game.submit("trick", None);
    assert_eq!(game.score(), 70);
    assert_eq!(
        [(); 5].map(|()| game.hint(None)),
        [Some(OR), Some(OR), Some(TREAT), Some(TREAT), None]
    );
}

#[test]
fn a_win_stops_the_clock_and_earns_the_time_left() {
    let (mut game, start) = (game(&HUNT), Instant::now());
    game.tick(start, true);
    game.tick(start + Duration::from_secs(20), true);
    for word in ["trick", "or", "treat"] {
        game.submit(word, None);
    }
    game.tick(start + Duration::from_secs(500), true);
    assert_eq!(game.ending(), Some(Ending::Won));
    assert_eq!((game.countdown().elapsed().as_secs(), game.score()), (20, 300 + 2 * 40));
}

#[test]
fn nothing_counts_once_the_time_is_up_or_the_player_has_given_up() {
    let (mut late, start) = (game(&HUNT), Instant::now());
    late.tick(start, true);
    late.tick(start + Duration::from_secs(60), true);
    let mut given_up = game(&HUNT);
    given_up.give_up();
    for (mut game, ending) in [(late, Ending::TimeUp), (given_up, Ending::GaveUp)] {
        assert_eq!(game.submit("trick", None), Outcome::TooLate);
        assert_eq!(select(&mut game, (4, 0), (0, 4)), Outcome::TooLate);
        assert_eq!((game.hint(None), game.ending(), game.shows(TRICK)), (None, Some(ending), true));
    }
}

#[test]
fn the_secret_word_earns_a_bonus_but_is_not_needed() {
    let mut puzzle = trick_or_treat();
    puzzle.secret = puzzle.words.pop();
    let mut game = plain(puzzle, &CLASSIC, TimeLimit::Off);
    assert!(!game.shows(TREAT));
    assert_eq!(game.submit("treet", None), Outcome::NotListed);
    assert_eq!(select(&mut game, (4, 1), (0, 1)), Outcome::Found(TREAT));
    assert_eq!((game.found(), game.listed(), game.score()), (0, 2, 370));
}

#[test]
fn blanks_keep_the_gaps_of_a_phrase() {
    let mut puzzle = puzzle("STLOUISSTRASSE", "stlouis straße");
    puzzle.words[0].entry = Entry::new("St. Louis").unwrap();
    let game = plain(puzzle, &HUNT, TimeLimit::Off);
    assert_eq!([game.blanks(0), game.blanks(1)], ["S_ _____", "S______"]);
}
