//! Rules as data, and a board that changes.

use serde_json::Value;

use super::*;
use crate::generator::Difficulty::Hard;
use crate::puzzle::GridBuilder;

const STEPS: &str = "3 lion 1.5 rose daisy yak 2 lamp desk wind ! ! 5 horse otter";

/// The rules of a hard hunt, with each of their figures changed.
pub fn retuned(change: impl Fn(u64) -> u64) -> Rules {
    let mut rules = serde_json::to_value(hunt(Hard, TimeLimit::Seconds(60))).unwrap();
    for value in rules.as_object_mut().unwrap().values_mut() {
        if let Some(figure) = value.as_u64() {
            *value = Value::from(change(figure));
        }
    }
    serde_json::from_value(rules).unwrap()
}

fn played(rules: Rules) -> Run {
    let mut game = zoo(rules);
    game.play(STEPS);
    game.give_up();
    Run::new(RunId(1), OWN, game)
}

#[test]
fn a_challenge_keeps_every_figure_whatever_the_usual_ones_are() {
    let sent = played(retuned(|figure| figure + 1));
    assert_ne!(sent.score(), played(retuned(|figure| figure)).score());
    let run = challenges::accept(&sent.challenge_code().unwrap()).unwrap();
    let ghost = run.occasion.ghost().unwrap();
    assert_eq!(run.game.rules(), sent.game.rules());
    assert_eq!((ghost.score, ghost.time), (sent.score(), sent.time_taken()));
}

#[test]
fn absurd_figures_still_make_a_game_whose_parts_add_up() {
    let all = [0, 1, u16::MAX.into()].map(|absurd| retuned(|_| absurd));
    let richest = Rules { first_miss_price: 0, ..all[2].clone() };
    assert_eq!(played(richest.clone()).score(), i32::MAX);
    for rules in all.into_iter().chain([richest]) {
        let run = played(rules);
        let parts = run.score_parts().iter().map(|part| part.points).sum::<i64>();
        assert_eq!(parts, i64::from(run.score()));
        challenges::accept(&run.challenge_code().unwrap()).unwrap();
        records::Records::default().add(&run, daily::FIRST);
    }
}

/// A hunt in which a find takes its row away, and the rows above it fall.
static FALLING: Kind = Kind { on_find: take_row, ..HUNT };

fn take_row(board: &mut Board, _: WordIndex, cells: &[Position]) {
    let mut rows: Vec<Vec<_>> =
        board.grid.rows().map(|row| row.map(|letter| letter.cloned()).collect()).collect();
    rows[cells[0].row].fill(None);
    rows[..=cells[0].row].rotate_right(1);
    let mut grid = GridBuilder::default();
    rows.iter().for_each(|row| grid.push_row(row).unwrap());
    board.grid = grid.finish().unwrap();
    board.words.iter_mut().flatten().filter(|at| at.row < cells[0].row).for_each(|at| at.row += 1);
}

#[test]
fn play_reads_the_board_as_it_is_and_a_turn_keeps_what_it_spelled() {
    let dealt = zoo(hunt(Hard, TimeLimit::Off));
    let fresh = Game::new(dealt.puzzle.clone(), &FALLING, dealt.rules.clone());
    let mut game = fresh.clone();
    assert_eq!(game.play("lamp lion"), Some(Outcome::Found(2)));
    assert_eq!(game.extras().collect::<Vec<_>>(), ["LAMP"]);
    assert_eq!(game.play("lamp"), Some(Outcome::ExtraBefore));
    assert_eq!((game.puzzle(), game.list_order()), (dealt.puzzle(), dealt.list_order()));

    game.hint(Some(0));
    assert_eq!(game.hinted_cells(0), [Position::new(1, 0)]);
    assert_eq!(game.select(&dealt.cells_of(0)), Outcome::NotListed);
    assert_eq!(game.play("horse otter"), Some(Outcome::Found(1)));
    let moves = game.turns().iter().map(|turn| (turn.at, turn.made.clone()));
    assert_eq!(fresh.replayed(moves, Duration::ZERO).unwrap().turns(), game.turns());
}
