use super::flaws::{self, StackFlaw};
use super::*;
use crate::puzzle::oracle::falling::assert_sound;
use crate::puzzle::testing::{heap, solved, stacked};
use crate::puzzle::{Size, Unplayable};
use crate::words::BlockList;

/// FOX and ELK can each be read only once the other is gone.
fn knotted() -> Puzzle {
    stacked("...H FLKE EOXN", "...2 0112 1002", "fox elk hen")
}

/// Finding DOG drops a T beside the first two letters of CAB.
fn with_a_listed_stray() -> Puzzle {
    stacked("..B...... ..TOY.... CADOG.CAT", "..0...... ..111.... 00222.333", "cab toy dog cat")
}

fn unclean() -> Puzzle {
    stacked("..A.. ..XYZ SEDOG", "..0.. ..111 00222", "sea xyz dog")
}

fn flaws(puzzle: &Puzzle) -> Vec<String> {
    let describe = |(flaw, found): (StackFlaw, Vec<&Word>)| {
        let found: Vec<_> = found.iter().map(|word| word.entry.text()).collect();
        match flaw {
            StackFlaw::Stuck => format!("stuck after {found:?}"),
            StackFlaw::Repeated(word, at) => format!("{} at {at} after {found:?}", word.entry),
            StackFlaw::Blocked(word, at) => format!("{word} at {at} after {found:?}"),
        }
    };
    flaws::of(puzzle, &BlockList::default()).unwrap().flaws.into_iter().map(describe).collect()
}

#[test]
fn tiles_fall_straight_down_and_columns_do_not_close_up() {
    let (puzzle, stack) = (heap(), heap().stack());
    let after = |found: &[usize]| {
        let left = found.iter().fold(stack.words(), |left, &word| left.without(word));
        let rows = puzzle.grid.with_codes(stack.codes(left)).to_string().replace(' ', "");
        (rows.replace('\n', " "), stack.readable(left).iter().collect::<Vec<_>>())
    };
    assert_eq!(after(&[]), (".GO..H .OWATE CLAMBN ".into(), vec![0, 3]));
    assert_eq!(after(&[0]), (".....H .GO..E COWATN ".into(), vec![1, 3]));
    assert_eq!(after(&[0, 1]), (".....H .....E .GOATN ".into(), vec![2, 3]));
    assert_eq!((puzzle.states().unwrap().len(), assert_sound(&puzzle)), (8, 8));
}

#[test]
fn tiles_are_in_neighbouring_columns_or_in_order_in_one() {
    let way = |cells: &[(usize, usize)]| {
        let cells = cells.iter().map(|&(row, col)| Position::new(row, col)).collect();
        Tiles::new(cells, Size::square(4)).map(|tiles| tiles.direction())
    };
    assert_eq!(way(&[(0, 2), (3, 1), (1, 0)]), Some(Direction::W));
    assert_eq!(way(&[(3, 1), (1, 1), (0, 1)]), Some(Direction::N));
    for cells in [&[(0, 0), (0, 2)][..], &[(0, 0), (2, 0), (1, 0)], &[(0, 3), (0, 4)], &[(0, 0)]] {
        assert_eq!(way(cells), None, "{cells:?}");
    }
}

#[test]
fn a_board_is_known_by_its_words_only_if_one_is_buried_and_they_clear_it() {
    assert!(heap().is_cascade());
    assert!(!solved("CAT DOG", "cat dog").is_cascade());
    assert!(!solved("FLK EOX", "fox elk").is_cascade());
    assert!(!solved(".GO..H .OWATE CLAMBN", "lamb cow goat").is_cascade());
}

#[test]
fn what_is_no_board_is_told_why() {
    let at = Position::new;
    assert_eq!(stacked("OX O.", "00 1.", "ox").check_tiles(), Err(NoCascade::Floating(at(0, 1))));
    assert_eq!(stacked("OXZ", "00.", "ox").check_tiles(), Err(NoCascade::Spare(at(0, 2))));
    assert_eq!(stacked("OX", "00", "ax").check_tiles(), Err(NoCascade::BadTiles("ax".into())));
    assert_eq!(
        stacked("OX OX", "00 11", "ox ox").check_tiles(),
        Err(NoCascade::Twice("ox".into()))
    );
    let mut shared = stacked("OXY", "000", "oxy xy");
    shared.words[1].tiles = Tiles::new(vec![at(0, 1), at(0, 2)], Size::new(3, 1));
    assert_eq!(shared.check_tiles(), Err(NoCascade::Shared(at(0, 1))));
}

#[test]
fn each_flaw_is_found_in_the_state_that_has_it() {
    assert_eq!(flaws(&heap()), [""; 0]);
    assert_eq!(flaws(&knotted()), [r#"stuck after ["hen"]"#]);
    assert_eq!(flaws(&with_a_listed_stray()), [r#"cat at R2 C0 D6 after ["dog"]"#]);
    assert_eq!(flaws(&unclean()), [r#"SEX at R2 C0 D6 after ["dog"]"#]);
    assert_eq!(knotted().settle(), Err(Unplayable::CanGetStuck));
}

#[test]
fn the_oracle_refuses_the_same_boards() {
    for board in [knotted, with_a_listed_stray, unclean] {
        assert!(std::panic::catch_unwind(|| assert_sound(&board())).is_err());
    }
}

#[test]
fn a_board_of_millions_of_states_is_refused_without_walking_them() {
    let words: Vec<String> = ('A'..='X').map(|letter| format!("{letter}Z")).collect();
    let owners: String = (0..24).filter_map(|word| char::from_digit(word, 36)).collect();
    let rows = format!("{} {}", ('A'..='X').collect::<String>(), "Z".repeat(24));
    let mut board = stacked(&rows, &owners.repeat(2), &words.join(" "));
    assert_eq!(board.check_tiles(), Ok(()));
    assert!(board.settle().unwrap_err().to_string().contains("5,000 states"));
}
