//! The rules of a board whose letters fall.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::challenges::accept;
use super::*;
use crate::game::kinds::CASCADE;
use crate::puzzle::oracle::falling::Heap;
use crate::puzzle::testing::{heap, stacked};

const LAMB: WordIndex = 0;
const COW: WordIndex = 1;
const GOAT: WordIndex = 2;
const HEN: WordIndex = 3;

fn on(puzzle: Puzzle) -> Game {
    Game::new(puzzle, &CASCADE, (CASCADE.rules)(Difficulty::Normal, TimeLimit::Seconds(600)))
}

fn cells(cells: &[(usize, usize)]) -> Vec<Position> {
    cells.iter().map(|&(row, col)| Position::new(row, col)).collect()
}

fn dealt(category: &str, level: Difficulty, seed: u64) -> Run {
    let choices = Choices { kind: &CASCADE, difficulty: level, ..Choices::default() };
    make(&choices.plan(BUILT_IN.find(category).unwrap()).unwrap(), seed)
}

#[test]
fn in_any_order_of_play_the_board_and_its_hints_are_those_of_the_oracle() {
    for (level, seed) in Difficulty::ALL.into_iter().cycle().zip(0..12) {
        let (mut game, rng) =
            (dealt("birds", level, seed).game, &mut ChaCha8Rng::seed_from_u64(seed));
        let mut heap = Heap::of(game.puzzle());
        while let Some(expected) = heap.as_puzzle() {
            let readable = heap.readable(game.puzzle());
            assert_eq!(game.board().grid(), expected.grid());
            assert!(game.missing().filter(|&word| !game.is_buried(word)).eq(readable.clone()));
            assert!(game.hint(None).is_none_or(|word| readable.contains(&word)));
            let word = *readable.choose(rng).unwrap();
            assert_eq!(game.submit(&game.name_of(word), None), Outcome::Found(word));
            heap = heap.without(word);
        }
        assert_eq!(game.ending(), Some(Ending::Won));
    }
}

#[test]
fn a_buried_word_is_free_the_first_time_and_then_a_miss_once_for_each_board() {
    let mut game = on(heap());
    assert_eq!(game.play("hen goat"), Some(Outcome::Buried(GOAT)));
    assert_eq!(game.remark(&Outcome::Buried(GOAT), "").unwrap().text, "GOAT is still buried");
    assert!(game.chain().is_some() && game.time_taken().is_zero() && game.shows(GOAT));
    assert_eq!((game.play("cow"), game.misses()), (Some(Outcome::Buried(COW)), 0));

    assert_eq!(game.play("goats"), Some(Outcome::BuriedAgain(GOAT)));
    assert!(game.chain().is_none() && !game.time_taken().is_zero());
    assert_eq!((game.play("goat"), game.misses()), (Some(Outcome::Buried(GOAT)), 1));
    assert_eq!(game.play("lamb goat"), Some(Outcome::BuriedAgain(GOAT)));
    assert_eq!(game.play("cow goat"), Some(Outcome::Found(GOAT)));
}

#[test]
fn a_word_is_selected_only_where_it_lies_whole() {
    let mut game = on(heap());
    assert_eq!(game.select(&game.cells_of(COW)), Outcome::NotListed);
    assert_eq!(game.select(&cells(&[(2, 4), (2, 3), (2, 2), (2, 1)])), Outcome::Found(LAMB));
    assert_eq!(game.select(&cells(&[(2, 0), (2, 1), (2, 2), (2, 3)])), Outcome::Found(COW));

    let mut stairs = on(stacked("O. AX", "0. 10", "ox"));
    assert_eq!(stairs.select(&cells(&[(0, 0), (1, 1)])), Outcome::NotListed);
}

#[test]
fn a_hint_is_never_for_a_buried_word_and_stays_on_its_tile() {
    let mut game = on(heap());
    assert_eq!([game.hint(Some(COW)), game.hint(Some(HEN))], [None, Some(HEN)]);

    // With OX gone, the first two letters of HEN fall, and it cannot be read until ELK goes too.
    let mut game = on(stacked("HEN.. OXELK", "000.. 11222", "hen ox elk"));
    game.play("! !");
    assert_eq!(game.hinted_cells(0), cells(&[(0, 0), (0, 1)]));
    game.play("ox");
    assert_eq!((game.is_buried(0), game.hinted_cells(0)), (true, cells(&[(1, 0)])));
    game.play("elk");
    assert_eq!(game.hinted_cells(0), cells(&[(1, 0), (1, 1)]));
}

#[test]
fn a_word_of_the_category_that_a_fall_brings_together_is_an_extra() {
    let board = stacked("..B.. ..TIN CADOG", "..0.. ..111 00222", "cab tin dog");
    let mut game = on(board).drawn_from(BUILT_IN.find("animals").unwrap());
    assert_eq!(game.play("dog cat"), Some(Outcome::Extra));
    assert_eq!(game.board().letters_at(&cells(&[(2, 0), (2, 1), (2, 2)])), "CAT");
}

#[test]
fn the_way_to_a_buried_word_takes_the_fewest_others() {
    let (before, board) = on(heap()).board().way_to(GOAT).unwrap();
    assert_eq!(before, [LAMB, COW]);
    assert_eq!(board.cells_of(GOAT), cells(&[(2, 1), (2, 2), (2, 3), (2, 4)]));
}

#[test]
fn a_board_can_be_raced_and_a_find_of_a_buried_word_is_never_replayed() {
    let mut sent = Run::new(RunId(1), OWN, on(heap()));
    sent.game.play("2 goat goat lamb 3 cow ! 1 goat hen");
    let run = accept(&sent.challenge_code().unwrap()).unwrap();
    let ghost = run.occasion.ghost().unwrap();
    assert_eq!((ghost.score, ghost.time, ghost.won), (sent.score(), sent.time_taken(), true));
    assert_eq!((run.game.kind(), run.game.board().grid()), (&CASCADE, heap().grid()));

    for forged in
        [Move::Find { word: COW, cells: run.game.cells_of(COW) }, Move::Buried { word: 9 }]
    {
        assert!(run.game.clone().replayed([(Duration::ZERO, forged)], Duration::ZERO).is_none());
    }
}
