use proptest::prelude::*;

use super::*;
use crate::puzzle::audit::Audit;
use crate::puzzle::testing::seeded;
use crate::words::Wording;

fn instruction(puzzle: &Puzzle) -> String {
    puzzle.message_instruction(Wording::english()).unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_unused_cells_start_with_the_message(
        message in "[A-Z]{4,40}",
        difficulty in prop::sample::select(&Difficulty::ALL[..]),
        seed: u64,
    ) {
        let options = with_message(&message, level(difficulty).size(10, 10));
        let puzzle = sound("otter,heron,badger,willow,trout,beaver", &options, seed);
        prop_assert!(unused_letters(&puzzle).starts_with(&message));
    }
}

#[test]
fn a_categorys_words_are_chosen_to_leave_just_the_message() {
    for (seed, difficulty) in (0..).zip(Difficulty::ALL) {
        let options = with_message("Well done, Class 3!", level(difficulty));
        let puzzle = Generator::for_category("animals", &options).unwrap().generate(seed).unwrap();
        assert_sound(&puzzle, &options);
        assert_eq!(unused_letters(&puzzle), "WELLDONECLASS3", "{difficulty}");
    }
}

#[test]
fn the_size_is_chosen_to_leave_just_the_message() {
    let puzzle =
        sound(ANIMALS, &with_message("See you at the zoo on Monday", level(Difficulty::Normal)), 1);
    assert_eq!(unused_letters(&puzzle), "SEEYOUATTHEZOOONMONDAY");
    assert_eq!(instruction(&puzzle), "The unused letters spell a hidden message.");
}

#[test]
fn a_message_that_cannot_fit_exactly_says_how_long_it_is() {
    let puzzle = sound("otter,heron", &with_message("Hello", Options::default().size(9, 9)), 1);
    assert_eq!(instruction(&puzzle), "A hidden message is in the first 5 unused letters.");
}

#[test]
fn words_break_up_a_message_that_filler_follows() {
    let words =
        "because,friend,people,school,Wednesday,necessary,separate,definitely,rhythm,island";
    let mut plain = 0;
    for (seed, difficulty) in (1..=40).zip(Difficulty::ALL.into_iter().cycle()) {
        let side = difficulty.size().width;
        // To be sound, the puzzle must have a word across the end of CLASS.
        let options = with_message("Well done class", level(difficulty).size(side, side));
        let cells = sound(words, &options, seed).message_cells();
        plain += usize::from(cells.chunk_by(|a, b| a.col + 1 == b.col).any(|run| run.len() > 7));
    }
    assert!(plain <= 4, "{plain}");
}

#[test]
fn a_short_message_is_seldom_left_in_whole_words() {
    let words = "because,friend,people,school,Wednesday,eight,rain,train";
    let options = with_message("Well done", level(Difficulty::Normal).size(14, 14));
    let is_plain = |&seed: &u64| {
        let cells = sound(words, &options, seed).message_cells();
        cells.chunk_by(|a, b| a.col + 1 == b.col).any(|run| run.len() > 3)
    };
    let plain = (1..=40).filter(is_plain).count();
    assert!(plain <= 8, "{plain}");
}

#[test]
fn filler_follows_the_message_when_the_search_for_an_exact_fit_fails() {
    // The letters add up to the cells, but a word across and a word down have to share one.
    let options = Options { mix: "1,1,0".parse().unwrap(), ..level(Difficulty::Hard).size(5, 5) };
    let options = with_message("Good work, my pupil", options);
    let generator = own("otter,heron", &options);
    // A run's first puzzle would get a much longer search.
    let puzzle = generator.orders(1).nth(1).unwrap().fill(UNWATCHED).unwrap().puzzle;
    assert_sound(&puzzle, &options);
    let unused = unused_letters(&puzzle);
    assert!(unused.starts_with("GOODWORKMYPUPIL") && unused.len() == 16, "{unused}");
}

#[test]
fn a_hebrew_message_runs_from_the_right_and_its_words_run_forwards() {
    for (side, seed) in [4, 9].into_iter().flat_map(|side| (1..=3).map(move |seed| (side, seed))) {
        let options = with_message("תודה", Options::default().size(side, side));
        let puzzle = sound("ספר,מים,לחם", &options, seed);
        let mut cells = puzzle.unused_cells();
        cells.sort_by_key(|at| (at.row, side - at.col));
        let letters = cells[..4].iter().filter_map(|&at| puzzle.grid().letter(at));
        assert_eq!(Letter::join(letters), "תודה");
        assert_eq!(puzzle.message_cells(), cells[..4]);
        assert!(instruction(&puzzle).ends_with(", from right to left."));
        assert!(puzzle.directions_sentence().ends_with(", forwards from the right."));
    }
}

#[test]
fn a_stored_hebrew_message_that_runs_from_the_left_is_still_found() {
    let mut puzzle = crate::puzzle::testing::puzzle("תודהא ברפסג", "ספר");
    puzzle.message = Some(Message { text: "תודה".into(), letters: 4 });
    assert_eq!(puzzle.message_cells(), puzzle.unused_cells()[..4]);
    assert!(instruction(&puzzle).ends_with("first 4 unused letters."));
}

#[test]
fn the_secret_word_is_placed_once_and_not_listed() {
    let puzzle =
        sound(ANIMALS, &Options { secret: Some("Unicorn".into()), ..Options::default() }, 1);
    assert_eq!((puzzle.words().len(), puzzle.secret.unwrap().entry().text()), (20, "Unicorn"));
}

#[test]
fn crossings_and_false_starts_rise_from_level_to_level() {
    let per_word = Difficulty::ALL.map(|difficulty| {
        let made = run(&Generator::for_category("animals", &level(difficulty)).unwrap(), 1, 40);
        let audits: Vec<Audit> =
            made.iter().map(|made| Audit::of(&made.puzzle, &BlockList::default())).collect();
        let mean = |count: fn(&Audit) -> usize| {
            audits.iter().map(count).sum::<usize>() as f64 / (40 * difficulty.words()) as f64
        };
        (mean(|audit| audit.crossings), mean(|audit| audit.false_starts))
    });
    assert_eq!(per_word[0].0, 0.0);
    assert!(
        per_word.is_sorted_by(|easier, harder| easier.0 < harder.0 && easier.1 < harder.1),
        "{per_word:?}"
    );
}
