use proptest::prelude::*;

use crate::generator::tests::{STATES, UNWATCHED, entries, run};
use crate::generator::{Difficulty, Generator, Options};
use crate::puzzle::cascade::flaws;
use crate::puzzle::oracle::falling::{Heap, assert_sound};
use crate::puzzle::testing::seeded;
use crate::puzzle::{Direction, Puzzle, Word};
use crate::words::{BlockList, Catalog};

fn at(level: Difficulty) -> Options {
    Options::default().difficulty(level).cascade(true)
}

fn board(words: &str, options: &Options, seed: u64) -> Result<Puzzle, String> {
    let made = Generator::new(&entries(words), options).and_then(|it| it.generate(seed));
    made.map_err(|error| error.to_string())
}

/// One board of every so many categories.
fn boards(level: Difficulty, every: usize) -> Vec<Puzzle> {
    let catalog = Catalog::built_in();
    let categories = catalog.categories().iter().skip(level as usize).step_by(every).zip(0..);
    let make =
        |(it, seed)| Generator::from_category(it, &at(level)).unwrap().generate(seed).unwrap();
    categories.map(make).collect()
}

#[test]
fn no_order_of_play_gets_stuck_or_shows_a_stray() {
    for (level, every) in Difficulty::ALL.into_iter().zip([9, 9, 29, 53]) {
        for board in boards(level, every) {
            let survey = flaws::of(&board, &BlockList::new(board.language.clone(), &[])).unwrap();
            assert_eq!((assert_sound(&board), survey.flaws), (survey.states, vec![]));
        }
    }
}

#[test]
fn above_easy_at_most_half_of_the_words_can_be_read_at_first() {
    for (level, words) in
        [(Difficulty::Normal, 10), (Difficulty::Hard, 13), (Difficulty::Expert, 16)]
    {
        let boards = boards(level, 11);
        let listed: usize = boards.iter().map(|it| it.words().len()).sum();
        let readable: usize = boards.iter().map(|it| Heap::of(it).readable(it).len()).sum();
        assert!(2 * readable <= listed, "{level}: {readable} of {listed}");
        assert_eq!(boards.iter().map(|it| it.words().len()).max(), Some(words));
    }
}

#[test]
fn on_easy_words_run_the_way_that_they_are_read() {
    let ways = |words| {
        let boards = (0..5).map(|seed| board(words, &at(Difficulty::Easy), seed).unwrap());
        let mut ways: Vec<_> =
            boards.flat_map(|it| it.words).filter_map(|it| it.direction()).collect();
        ways.sort();
        ways.dedup();
        ways
    };
    assert_eq!(ways("otter,heron,vole,newt,pike"), [Direction::E, Direction::S]);
    assert_eq!(ways("חתול,כלב,ארנב,סוס,נמר"), [Direction::S, Direction::W]);
}

#[test]
fn own_words_of_any_alphabet_are_all_stacked() {
    for words in [
        "otter",
        "ox,level,water vole,grass,assassin,night",
        "été,forêt,élève,château,œuf",
        "किताब,विद्यालय,पानी,सूरज,चाँदनी",
        "さくら,やま,うみ,ひこうき,でんしゃ",
        "pneumonoultramicroscopic,cat,dog,bird",
    ] {
        let board = board(words, &at(Difficulty::Normal), 1).unwrap();
        assert!(board.words().iter().map(Word::entry).eq(&entries(words)));
        assert_sound(&board);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// With so few letters, words are forever spelled by the tiles of others.
    #[test]
    fn words_of_few_letters_are_sound_or_refused_as_nested(
        words in prop::collection::btree_set("[ABEST]{3,5}", 2..7),
        seed: u64,
    ) {
        let words = words.into_iter().collect::<Vec<_>>().join(",");
        match board(&words, &at(Difficulty::Hard), seed) {
            Ok(board) => _ = assert_sound(&board),
            Err(error) => prop_assert!(error.contains("inside another"), "{}", error),
        }
    }
}

#[test]
fn a_word_that_the_user_blocks_is_never_seen() {
    let blocked = entries("ee,to,an");
    let options = Options { blocked: blocked.clone(), ..at(Difficulty::Normal) };
    let strays = |options| {
        let board = board("otter,heron,newt,snail,eagle,trout", options, 1).unwrap();
        flaws::of(&board, &BlockList::new(board.language.clone(), &blocked)).unwrap().flaws.len()
    };
    assert!(strays(&options) == 0 && strays(&at(Difficulty::Normal)) > 0);
}

#[test]
fn a_seed_gives_one_board_and_a_run_deals_each_word_before_it_repeats_one() {
    let generator = Generator::for_category("animals", &at(Difficulty::Normal)).unwrap();
    insta::assert_snapshot!(generator.generate(1).unwrap().grid().to_string());
    let words = run(&generator, 1, 4).into_iter().flat_map(|made| made.puzzle.words);
    assert_eq!(
        words.map(|word| word.entry.to_string()).collect::<std::collections::HashSet<_>>().len(),
        40
    );
}

#[test]
fn a_long_list_is_drawn_from_and_the_rest_are_named() {
    let make =
        |options| Generator::new(&entries(STATES), &options).unwrap().make(1, UNWATCHED).unwrap();
    let made = make(at(Difficulty::Normal));
    assert_eq!((made.puzzle.words().len(), made.left_out.len()), (10, 40));
    let made = make(at(Difficulty::Normal).count(24));
    assert_eq!((made.puzzle.words().len(), made.note()), (24, None));
}

#[test]
fn a_list_that_cannot_be_stacked_is_told_what_would_work() {
    let (options, pond) = (at(Difficulty::Normal), "otter,heron,vole,newt,pike");
    let refusals = [
        board("cat,catfish,star,rats,dog", &options, 1),
        board(&format!("cat,{}", "ab".repeat(16)), &options, 1),
        board(pond, &options.clone().size(4, 4), 1),
        board(pond, &options.clone().size(2, 40), 1),
        board(pond, &options.clone().count(9), 1),
        board(STATES, &options.clone().count(25), 1),
        board(pond, &options.clone().directions(&[Direction::E]), 1),
    ];
    let refusals = refusals.map(Result::unwrap_err);
    let side = refusals[2].split("--size ").nth(1).unwrap().trim_end_matches(" works");
    let size = side.parse().unwrap();
    assert_sound(&board(pond, &Options { size, ..options }, 1).unwrap());
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn the_words_that_an_error_says_to_leave_out_are_enough() {
    let words = ["ab", "cd", "ac", "bd", "ad", "bc", "aa", "bb", "cc", "dd"];
    let error = board(&words.join(","), &at(Difficulty::Easy), 1).unwrap_err();
    let rest: Vec<_> =
        words.into_iter().filter(|it| !error.contains(&format!("\"{it}\""))).collect();
    assert!(rest.len() > 1, "{error}");
    assert_sound(&board(&rest.join(","), &at(Difficulty::Easy), 1).unwrap());
}
