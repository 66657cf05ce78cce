//! The promises of a Trails board, each checked by brute force.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::generator::tests::{STATES, UNWATCHED, entries, run};
use crate::generator::{Difficulty, GenerateError, Generator, Options, SizeChoice};
use crate::puzzle::{Direction, Position, Puzzle, Shape, Size, flaws, oracle};
use crate::words::{BlockList, Catalog, Letter};

const PETS: &str = "hamster,rabbit,parrot,goldfish,kitten,puppy,pony,gerbil";

fn trails() -> Options {
    Options::default().trails(true)
}

fn own(words: &str, options: &Options, seed: u64) -> Result<Puzzle, GenerateError> {
    let puzzle = Generator::new(&entries(words), options)?.generate(seed)?;
    assert_sound(&puzzle, options);
    Ok(puzzle)
}

fn refusal(words: &str, options: &Options) -> String {
    own(words, options, 1).unwrap_err().to_string()
}

fn assert_sound(puzzle: &Puzzle, options: &Options) {
    assert_tiled(puzzle);
    assert_one_piece_with_no_hole(puzzle);
    assert_eq!(flaws::of(puzzle, &BlockList::new(puzzle.language.clone(), &[])).unwrap(), []);
    assert_no_crossing(puzzle);
    assert_one_trail_each(puzzle);
    oracle::clean::assert_clean(puzzle);
    assert_none_of_the_users_blocked_words(puzzle, options);
    let (size, key) = (puzzle.grid().size(), puzzle.key_word().unwrap().path());
    let rows: BTreeSet<usize> = key.iter().map(|cell| cell.row).collect();
    let cols: BTreeSet<usize> = key.iter().map(|cell| cell.col).collect();
    assert!(rows.len() == size.height || cols.len() == size.width);
    assert!(puzzle.words().iter().all(|word| word.path().len() <= key.len()));
}

fn assert_tiled(puzzle: &Puzzle) {
    let mut cells: Vec<Position> =
        puzzle.words().iter().flat_map(|it| it.path()).copied().collect();
    cells.sort();
    let has_letter = |&cell: &Position| puzzle.grid().letter(cell).is_some();
    assert_eq!(cells, puzzle.grid().size().positions().filter(has_letter).collect::<Vec<_>>());
    for word in puzzle.words() {
        let letters = word.path().iter().map(|&cell| puzzle.grid().letter(cell).unwrap());
        assert!(letters.eq(word.entry().letters()) && word.places().is_empty());
        let steps = word.path().array_windows().map(|&[a, b]| a.step_to(b).map(|it| it as u8));
        assert!(steps.collect::<BTreeSet<_>>().len() > 1, "{} is straight", word.entry());
    }
}

/// With a margin round the grid, its letters are one region and the rest is one other.
fn assert_one_piece_with_no_hole(puzzle: &Puzzle) {
    let grid = puzzle.grid();
    let has_letter = |at: Position| {
        grid.letter(Position::new(at.row.wrapping_sub(1), at.col.wrapping_sub(1))).is_some()
    };
    let mut unseen: Vec<_> = Size::new(grid.width() + 2, grid.height() + 2).positions().collect();
    for _ in 0..2 {
        let mut edge = vec![unseen.remove(0)];
        while let Some(at) = edge.pop() {
            let is_beside = |it: Position| it.row.abs_diff(at.row) + it.col.abs_diff(at.col) == 1;
            edge.extend(
                unseen.extract_if(.., |it| is_beside(*it) && has_letter(*it) == has_letter(at)),
            );
        }
    }
    assert_eq!(unseen, [], "{grid:?}");
}

/// Whether a walk keeps to one word of the board, either way.
fn runs_along_a_word(walk: &[Position], puzzle: &Puzzle) -> bool {
    let mut runs = puzzle.words().iter().flat_map(|word| word.path().windows(walk.len()));
    runs.any(|run| run == walk || run.iter().rev().eq(walk))
}

/// Two steps between neighbours cross only if they have the same middle.
fn assert_no_crossing(puzzle: &Puzzle) {
    let mut middles = BTreeSet::new();
    for &[a, b] in puzzle.words().iter().flat_map(|word| word.path().array_windows()) {
        assert!(oracle::touch(a, b) && middles.insert((a.row + b.row, a.col + b.col)));
    }
}

fn assert_one_trail_each(puzzle: &Puzzle) {
    for word in puzzle.words() {
        let same = |a: &Letter, b: &Letter| a.unaccented() == b.unaccented();
        for walk in oracle::walks_by(puzzle.grid(), word.entry().letters(), same) {
            let is_own = runs_along_a_word(&walk, puzzle);
            assert!(is_own, "{} is also at {walk:?} in {:?}", word.entry(), puzzle.grid());
        }
    }
}

fn assert_none_of_the_users_blocked_words(puzzle: &Puzzle, options: &Options) {
    for entry in &options.blocked {
        for walk in oracle::walks(&puzzle.grid().unaccented(), entry.letters()) {
            assert!(runs_along_a_word(&walk, puzzle), "{entry}");
        }
    }
}

#[test]
fn every_category_fills_a_board_and_few_mild_words_give_way() {
    let mut mild = Vec::new();
    for (category, seed) in Catalog::built_in().categories().iter().zip(0..) {
        let board = Generator::from_category(category, &trails()).unwrap().generate(seed).unwrap();
        assert_sound(&board, &trails());
        let expected = if category.id == "planets" { "6×7" } else { "6×8" };
        assert_eq!(board.grid().size().to_string(), expected, "{}", category.id);
        mild.extend(oracle::clean::search(&board).mild);
    }
    assert!(mild.len() <= 10, "{mild:?}");
}

#[test]
fn boards_grow_with_the_level() {
    for (level, size) in
        [(Difficulty::Normal, "7×8"), (Difficulty::Hard, "7×9"), (Difficulty::Expert, "8×9")]
    {
        for id in ["animals", "passover", "es-comida", "fr-ecole", "de-haus", "ru-eda"] {
            let options = trails().difficulty(level);
            let board = Generator::for_category(id, &options).unwrap().generate(1).unwrap();
            assert_sound(&board, &options);
            assert_eq!(board.grid().size().to_string(), size);
        }
    }
}

#[test]
fn own_words_in_no_stated_language_are_clean_in_all() {
    for seed in 0..5 {
        own("computadora,pupitre,mochila,cuaderno,maestra,regla", &trails(), seed).unwrap();
    }
    let hard = "Mortgage,Liability,Invoice,Penny,Trade,Inflation,Budget,Recession,Dividend,\
                Discount,Ledger";
    own(hard, &trails(), 1).unwrap();
}

#[test]
fn own_words_are_placed_whatever_they_are_or_hold() {
    own("assassin,castle,knight,dragon,queen,shield,sword", &trails(), 1).unwrap();
    own("sexy,cockatoo,peacock,hello,world,arsenal", &trails(), 1).unwrap();
}

#[test]
fn the_key_word_seldom_keeps_to_the_edge() {
    let boards = run(&Generator::for_category("animals", &trails()).unwrap(), 1, 20);
    let is_inland = |cell: &Position| (2..6).contains(&cell.row) && (1..5).contains(&cell.col);
    let keys = boards.iter().map(|made| made.puzzle.key_word().unwrap().path());
    assert!(keys.filter(|key| key.iter().any(is_inland)).count() >= 12);
}

#[test]
fn a_seed_repeats_and_a_run_does_not() {
    let generator = Generator::for_category("animals", &trails()).unwrap();
    let boards = run(&generator, 1, 4);
    assert_eq!(generator.generate(1).unwrap(), boards[0].puzzle);
    let grids = boards.iter().map(|made| made.puzzle.grid().to_string());
    assert_eq!(grids.collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn own_words_are_all_used_in_any_alphabet() {
    for (words, size) in [
        (PETS, "6×8"),
        ("кошка,собака,лошадь,корова,медведь", "5×6"),
        ("ひまわり,あさがお,たんぽぽ,すいせん", "4×4"),
        ("שולחן,מחברת,עיפרון,ילקוט,תלמידים", "4×7"),
        ("crème,éclair,gâteau,pâté,tarte,flan", "5×6"),
        ("一石二鳥,十人十色,温故知新", "3×4"),
        ("banana,papaya,cocoa,kayak,coffee", "4×7"),
        ("crocodile", "3×3"),
    ] {
        let board = own(words, &trails(), 1).unwrap();
        assert_eq!(board.grid().size().to_string(), size);
        assert!(board.words().iter().map(|word| word.entry()).eq(&entries(words)));
    }
}

/// `cargo bench --bench boards -- spellings` takes them all.
#[test]
fn a_weeks_spellings_are_taken_as_they_are() {
    let lines = include_str!("../../../tests/fixtures/spellings.txt").lines();
    let names = ["short a", "-ight", "-ain", "homophones", "tricky words 1"];
    let lists = lines.filter_map(|line| line.split_once(": ")).filter(|it| names.contains(&it.0));
    assert_eq!(lists.clone().count(), names.len());
    for ((name, words), seed) in lists.zip(0..) {
        let words: Vec<&str> = words.split(' ').take(13 - seed % 4).collect();
        let board = own(&words.join(","), &trails(), seed as u64).expect(name);
        assert!(board.words().iter().map(|word| word.entry().text()).eq(words));
    }
}

#[test]
fn short_nested_and_mirrored_words_and_any_number_of_letters_get_a_board() {
    for words in ["cat", "otter,heron,beaver,mallard", "rain,train,mum,see", "star,rats,côte,côté"]
    {
        let board = own(words, &trails(), 1).unwrap();
        assert!(board.words().iter().map(|word| word.entry()).eq(&entries(words)));
    }
}

#[test]
fn any_size_up_to_the_largest_is_filled() {
    for (width, height) in [(3, 4), (8, 6), (3, 20), (11, 11)] {
        let board = own(STATES, &trails().size(width, height), 1).unwrap();
        assert_eq!((board.grid().width(), board.grid().height()), (width, height));
    }
}

#[test]
fn the_words_that_a_board_leaves_out_are_named() {
    let generator = Generator::new(&entries("ox,otter,heron,swan,newt"), &trails().size(3, 3));
    let made = generator.unwrap().make(1, UNWATCHED).unwrap();
    assert_eq!(made.left_out.len() + made.puzzle.words().len(), 5);
    let note = made.note().unwrap();
    assert!(note.starts_with("the list is too long for a board of 3×3; left out: ox, "), "{note}");
}

#[test]
fn the_users_blocked_words_are_kept_out_too() {
    let options = Options { blocked: entries("tire,rite,tore,bite,pole,tiger"), ..trails() };
    for seed in 0..3 {
        own(PETS, &options, seed).unwrap();
        let board = Generator::for_category("animals", &options).unwrap().generate(seed).unwrap();
        assert_sound(&board, &options);
        assert!(board.words().iter().all(|word| word.entry().text() != "Tiger"));
    }
}

#[test]
fn a_list_that_cannot_be_tiled_is_told_what_would_work() {
    let short_words =
        |count: u32| (100..100 + count).map(|it| it.to_string()).collect::<Vec<_>>().join(",");
    let refusals = [
        refusal("otter,heron,ox,eel", &trails()),
        refusal(&short_words(25), &trails()),
        refusal(&short_words(41), &trails()),
        refusal(PETS, &trails().size(8, 8)),
        refusal(PETS, &trails().size(2, 24)),
        // Every cell has three neighbours, and the E may have only the L.
        refusal(
            "crocodile",
            &Options { blocked: entries("ce,re,oe,de,ie"), ..trails().size(3, 3) },
        ),
    ];
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn options_that_mean_nothing_here_are_refused_by_name() {
    let text = Some("hello".to_owned());
    for (flag, options) in [
        ("--count", trails().count(6)),
        ("--directions", trails().directions(&[Direction::E])),
        ("--mix", Options { mix: "1,1,1".parse().unwrap(), ..trails() }),
        ("--shape", Options { shape: Shape::named("heart"), ..trails() }),
        ("--message", Options { message: text.clone(), ..trails() }),
        ("--secret", Options { secret: text, ..trails() }),
        ("--allow-repeats", trails().allow_repeats(true)),
        ("--size tight", Options { size: SizeChoice::Tight, ..trails() }),
    ] {
        assert!(refusal(PETS, &options).starts_with(&format!("{flag} does not go with --trails")));
    }
}

#[test]
fn a_long_search_can_be_called_off() {
    let generator = Generator::new(&entries("aaaaaaaab"), &trails()).unwrap();
    let error = generator.make(1, &|_| ControlFlow::Break(())).unwrap_err();
    assert_eq!(error.to_string(), "cancelled");
}
