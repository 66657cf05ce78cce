use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::prelude::*;

use super::*;
use crate::puzzle::audit::Audit;
use crate::puzzle::testing::seeded;

fn any_level() -> impl Strategy<Value = Options> {
    prop::sample::select(&Difficulty::ALL[..]).prop_map(level)
}

fn lists(word: &'static str, most: usize) -> impl Strategy<Value = String> {
    prop::collection::btree_set(word, 1..most)
        .prop_map(|words| words.into_iter().collect::<Vec<_>>().join(","))
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_words_make_a_sound_puzzle(words in lists("[a-z]{2,11}", 30), options in any_level(), seed: u64) {
        prop_assert_eq!(sound(&words, &options, seed).words().len(), entries(&words).len());
    }

    #[test]
    fn two_letter_words_make_a_sound_puzzle(words in lists("[aeinostwm]{2}", 14), options in any_level(), seed: u64) {
        sound(&words, &options, seed);
    }

    /// These are full of nested words, mirrored pairs and palindromes.
    #[test]
    fn a_tiny_alphabet_makes_a_sound_puzzle(words in lists("[ast]{2,6}", 9), options in any_level(), seed: u64) {
        sound(&words, &options, seed);
    }

    #[test]
    fn other_scripts_make_a_sound_puzzle(
        words in prop_oneof![lists("[а-я]{3,8}", 12), lists("[α-ω]{3,8}", 12), lists("[さ-ほ]{2,5}", 12), lists("[0-9]{3,6}", 12), lists("[aáeéxsñ]{3,7}", 12)],
        options in any_level(),
        seed: u64,
    ) {
        sound(&words, &options, seed);
    }

    #[test]
    fn a_shape_holds_a_sound_puzzle(name in prop::sample::select(Shape::names().collect::<Vec<_>>()), options in any_level(), seed: u64) {
        let options = Options { shape: Shape::named(name), ..options };
        let puzzle = Generator::for_category("animals", &options).unwrap().generate(seed).unwrap();
        assert_sound(&puzzle, &options);
        let cells: Vec<bool> = puzzle.grid().rows().flatten().map(|cell| cell.is_some()).collect();
        prop_assert_eq!(cells, Shape::named(name).unwrap().cells(puzzle.grid().size()));
    }

    #[test]
    fn a_grid_of_any_proportions_holds_a_sound_puzzle(width in 12..40_usize, height in 12..20_usize, options in any_level(), seed: u64) {
        let options = options.size(width, height).count(8);
        let puzzle = Generator::for_category("countries", &options).unwrap().generate(seed).unwrap();
        assert_sound(&puzzle, &options);
        prop_assert_eq!(puzzle.grid().size(), Size::new(width, height));
    }
}

#[test]
fn every_category_keeps_every_preset() {
    for (category, turn) in Catalog::built_in().categories().iter().zip(0..) {
        for difficulty in Difficulty::ALL {
            let made = run(&Generator::from_category(category, &level(difficulty)).unwrap(), 1, 2);
            // Brute force is slow, so each category has it at one level.
            if difficulty == Difficulty::ALL[turn % 4] {
                assert_sound(&made[0].puzzle, &level(difficulty));
            }
            made.iter().for_each(|made| assert_preset(made, category, difficulty));
        }
    }
}

fn assert_preset(made: &Made, category: &Category, difficulty: Difficulty) {
    let (words, id) = (made.puzzle.words(), &category.id);
    assert_eq!(made.puzzle.grid().size(), difficulty.size(), "{id}");
    assert_eq!(words.len(), difficulty.words().min(category.words().len()), "{id}");
    assert!(!made.mix_gave_way, "{id}");
    for word in words {
        assert!(difficulty.directions().contains(&word.places[0].direction()), "{id}");
        assert_eq!(words.iter().filter(|it| word.entry.holds(&it.entry)).count(), 1, "{id}");
    }
}

#[test]
fn the_directions_keep_their_shares_and_the_words_are_spread_evenly() {
    const PUZZLES: usize = 500;
    for (difficulty, expected) in [
        (Difficulty::Easy, [40.0, 40.0, 10.0, 10.0, 0.0, 0.0, 0.0, 0.0]),
        (Difficulty::Hard, [20.0, 20.0, 5.0, 5.0, 20.0, 20.0, 5.0, 5.0]),
    ] {
        let generator = Generator::for_category("animals", &level(difficulty)).unwrap();
        let (mut shares, mut quarters, half) = ([0.0; 8], [0.0; 4], difficulty.size().width / 2);
        for made in run(&generator, 1, PUZZLES) {
            let mut orientations = [false; 3];
            for place in made.puzzle.words().iter().map(|word| word.places[0]) {
                orientations[place.direction().axis().orientation() as usize] = true;
                shares[place.direction() as usize] += 100.0 / (PUZZLES * difficulty.words()) as f64;
                place.positions().for_each(|at| quarters[at.row / half * 2 + at.col / half] += 1.0);
            }
            assert_eq!(orientations, [true; 3]);
        }
        let is_near = |(share, expected): (&f64, f64)| (share - expected).abs() < 1.0;
        assert!(shares.iter().zip(expected).all(is_near), "{shares:?}");
        let mean = quarters.iter().sum::<f64>() / 4.0;
        assert!(quarters.iter().all(|quarter| (quarter / mean - 1.0).abs() < 0.05), "{quarters:?}");
    }
}

#[test]
fn the_mix_and_the_directions_can_be_chosen() {
    let count = |options: &Options| {
        Audit::of(&sound(ANIMALS, options, 1), &BlockList::default()).orientations
    };
    assert_eq!(
        count(&Options { mix: "0,25,75".parse().unwrap(), ..Options::default() }),
        [0, 5, 15]
    );
    assert_eq!(count(&Options::default().directions(&[Direction::E, Direction::N])), [10, 10, 0]);
}

#[test]
fn a_script_that_is_read_from_the_right_runs_leftwards() {
    let forward = Options {
        directions: Some(Directions::AsRead(Direction::FORWARD.to_vec())),
        ..level(Difficulty::Hard)
    };
    for options in [Options::default(), forward] {
        let puzzle = sound("1948,שלום,ספר,כלב,חתול,בית,שמש", &options, 1);
        assert!(puzzle.words().iter().all(|word| word.places[0].direction().step().1 <= 0));
    }
}

#[test]
fn the_shortest_words_are_kept_unique() {
    let first_words = "am,an,as,at,be,by,do,go,he,if,in,is,it,me,my,no,of,on,or,so,to,up,us,we";
    for seed in 0..5 {
        sound(first_words, &Options::default(), seed);
        sound("it,is,in", &Options::default(), seed);
    }
}

#[test]
fn the_users_blocked_words_are_kept_out_too() {
    sound("banana,cabana", &Options { blocked: entries("nn,bab,cc"), ..Options::default() }, 1);
}

#[test]
fn tight_grids_are_sound_and_say_when_the_mix_gave_way() {
    sound(NATO, &level(Difficulty::Hard).size(11, 11), 1);
    let long_words = own("elephant,kangaroo,flamingo", &Options::default().size(8, 3));
    assert!(run(&long_words, 1, 1)[0].mix_gave_way);
}

#[test]
fn the_mix_does_not_give_way_to_keep_out_mild_words() {
    let generator = own(ANIMALS, &Options::default().size(12, 12));
    // The grid is so tight that most seeds give up the mix, or need no mild word.
    let mut made = (1..40).map(|seed| generator.make(seed, UNWATCHED).unwrap());
    let has_mild = |puzzle: &Puzzle| !oracle::clean::search(puzzle).mild.is_empty();
    let made = made.find(|it| !it.mix_gave_way && has_mild(&it.puzzle)).unwrap();
    assert_sound(&made.puzzle, &Options::default());
    assert_eq!(Audit::of(&made.puzzle, &BlockList::default()).orientations, [8, 8, 4]);
}

/// A watcher is told of every 4,096 steps.
fn thousands_of_steps(generator: &Generator, seed: u64) -> (usize, Made) {
    let reports = AtomicUsize::new(0);
    let count = |_| {
        reports.fetch_add(1, Ordering::Relaxed);
        ControlFlow::Continue(())
    };
    let made = generator.make(seed, &count).unwrap();
    (4 * reports.into_inner(), made)
}

#[test]
fn a_grid_too_small_for_a_few_long_words_is_soon_given_up() {
    let generator = own(TWELVE_LETTERS, &Options::default());
    for seed in 0..10 {
        let (steps, made) = thousands_of_steps(&generator, seed);
        assert_eq!((steps, made.puzzle.grid().size()), (0, Size::square(14)));
        assert!(!made.mix_gave_way);
    }
}

#[test]
fn the_states_are_packed_into_fewer_cells_than_they_have_letters() {
    let options = level(Difficulty::Hard).size(19, 19);
    let (steps, made) = thousands_of_steps(&own(STATES, &options), 1);
    assert!(steps < 200, "{steps}");
    assert_sound(&made.puzzle, &options);
}

#[test]
fn tight_finds_the_smallest_square() {
    let tight = Options { size: SizeChoice::Tight, ..level(Difficulty::Hard) };
    assert_eq!(sound("cat,cow,dog", &tight, 1).grid().size(), Size::square(3));
    assert_eq!(sound("ab,cd", &tight, 1).grid().size(), Size::square(2));
}

/// The same on every platform. A release may change it, on purpose.
#[test]
fn a_seed_gives_one_puzzle() {
    let generator = Generator::for_category("planets", &level(Difficulty::Expert)).unwrap();
    insta::assert_snapshot!(generator.generate(1).unwrap().grid());
    assert_eq!(generator.generate(1).unwrap(), run(&generator, 1, 2)[0].puzzle);
    assert_ne!(generator.generate(1).unwrap(), generator.generate(2).unwrap());
}

#[test]
fn easy_has_the_familiar_words_and_the_higher_levels_the_rare_ones() {
    use crate::words::Familiarity::*;
    let catalog = Catalog::built_in();
    let birds = catalog.find("birds").unwrap();
    let drawn_at = |difficulty| {
        let generator = Generator::from_category(birds, &level(difficulty)).unwrap();
        let puzzles: Vec<Puzzle> = (0..8).map(|seed| generator.generate(seed).unwrap()).collect();
        let words = puzzles.iter().flat_map(Puzzle::words);
        words.map(|word| birds.familiarity(word.entry())).collect::<BTreeSet<_>>()
    };
    assert_eq!(drawn_at(Difficulty::Easy), [Familiar].into());
    assert_eq!(drawn_at(Difficulty::Normal), [Familiar, Known].into());
    assert_eq!(drawn_at(Difficulty::Hard), [Familiar, Known, Rare].into());
    assert_eq!(drawn_at(Difficulty::Expert), [Known, Rare].into());
}

#[test]
fn a_run_uses_all_of_a_category_before_it_repeats_a_word() {
    let colors = Catalog::built_in().find("colors").unwrap().words().len();
    let made = run(
        &Generator::for_category("colors", &Options::default()).unwrap(),
        3,
        colors.div_ceil(6),
    );
    let different = |puzzles: &[Made]| {
        puzzles
            .iter()
            .flat_map(|made| made.puzzle.words())
            .map(|word| word.entry().text())
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert_eq!(different(&made[..colors / 6]), colors / 6 * 6);
    assert_eq!(different(&made), colors);
}
