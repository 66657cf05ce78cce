//! A board whose letters fall: which one is shown, what goes with its tiles, and what the mouse means
//! while they are in the air.

use std::time::{Duration, Instant};

use super::Play;
use super::fall::Fall;
use super::motion::Motion;
use super::selecting::Held;
use crate::game::{Board, WordIndex};
use crate::puzzle::Position;
use crate::tui::pointer::Pointer;
use crate::tui::world::World;
use crate::words::text;

impl Play {
    /// The board on the screen. At the end it may be an earlier or a later one than the game's.
    pub(super) fn board(&self) -> &Board {
        self.fall.as_ref().map_or(self.game().board(), Fall::board)
    }

    /// Pours in the board as it was dealt, after a pause.
    pub(super) fn pour(&mut self, pause: Duration, world: &World) {
        let Some(fall) = &mut self.fall else { return };
        let dealt = Board::dealt(self.run.game.puzzle());
        if world.settings.animations {
            fall.pour(dealt, world.now.instant + pause);
        } else {
            *fall = Fall::at_rest(dealt);
        }
    }

    fn drop_to(&mut self, later: Board, world: &World) {
        match &mut self.fall {
            Some(fall) if world.settings.animations => fall.drop_to(later, world.now.instant),
            Some(fall) => *fall = Fall::at_rest(later),
            None => {}
        }
    }

    /// Follows the game after a find. The cursor and a held button keep to their tiles, and a
    /// selection is called off, since it would no longer be of the same letters.
    pub(super) fn let_fall(&mut self, world: &World) {
        let Some(fall) = &self.fall else { return };
        let later = self.game().board().clone();
        let moves: Vec<_> = fall.board().moves_to(&later).collect();
        if moves.iter().all(|&(_, at, to)| to == Some(at)) {
            return;
        }
        let moved = |cell| moves.iter().find(|&&(_, at, _)| at == cell).and_then(|&(.., to)| to);
        self.cursor = moved(self.cursor).unwrap_or(self.cursor);
        self.held = match self.held {
            Some(Held::Still(at)) => moved(at).map(Held::Still),
            _ => None,
        };
        self.trace = None;
        // A board that scrolls follows its heap down.
        let top = moves.iter().filter_map(|&(.., to)| Some(to?.row)).min().unwrap_or(0);
        self.first_cell.row = self.first_cell.row.max(top);
        self.chosen.take_if(|word| self.run.game.is_buried(*word));
        self.motions.stop(|motion| matches!(motion, Motion::Glow(..)));
        self.drop_to(later, world);
    }

    /// At the end, takes away the words that bury one, and says which they were. After a win it
    /// starts from the board as it was dealt.
    pub(super) fn unearth(&mut self, word: WordIndex, world: &World) {
        let (game, true) = (self.game(), self.fall.is_some()) else { return };
        let is_won = game.has_found_all();
        let from = if is_won { Board::dealt(game.puzzle()) } else { game.board().clone() };
        let (before, later) = from.way_to(word).unwrap_or((Vec::new(), from.clone()));
        let names = text::some_of(before.iter().map(|&word| game.name_of(word)));
        let told = match (game.name_of(word), before.len()) {
            (name, _) if !is_won && game.is_found(word) => format!("{name} was found"),
            (name, 0) => format!("{name} could be read"),
            (name, 1..=2) => format!("{name} comes after {names}"),
            (name, count) => format!("{name} comes after {count} other words"),
        };
        self.say(told);
        self.fall = Some(Fall::at_rest(from));
        self.drop_to(later, world);
    }

    /// The highest letter at or under a cell, or else the floor.
    pub(super) fn ground_under(&self, at: Position) -> Position {
        let grid = self.board().grid();
        let mut column = (at.row..grid.height()).map(|row| Position::new(row, at.col));
        let floor = Position::new(grid.height() - 1, at.col);
        column.find(|&at| grid.letter(at).is_some()).unwrap_or(floor)
    }

    /// The empty cell just over a column, where a label hides no letter and rides on none.
    pub(super) fn air_over(&self, col: usize) -> Position {
        let top = self.ground_under(Position::new(0, col));
        let is_bare = self.board().grid().letter(top).is_none();
        Position::new(top.row.saturating_sub(usize::from(!is_bare)), col)
    }

    /// The cell of the tile that was seen at a point at some moment.
    pub(super) fn tile_at(&self, point: Pointer, when: Instant, world: &World) -> Option<Position> {
        let (fall, board) = (self.fall.as_ref()?, self.layout(world).board);
        let [_, row] = board.to_grid(point.exactly());
        fall.tile_at(board.nearest(point).col, row, when)
    }

    /// The cell that a drag from `start` has reached. A hand may follow the tiles down, or keep to
    /// where they were when it pressed. So of those two and the cell itself, it is one that ends a
    /// word, or else one that is in line.
    pub(super) fn dragged_to(&self, start: Position, point: Pointer, world: &World) -> Position {
        let (game, cell) = (self.game(), self.layout(world).board.nearest(point));
        if self.fall.is_none() {
            return cell;
        }
        let moments = [Some(world.now.instant), self.grip.map(|grip| grip.since)];
        let tiles = moments.into_iter().filter_map(|when| self.tile_at(point, when?, world));
        let ends_a_word = |end: Position| {
            let mut words = game.missing().filter_map(|word| game.readable_cells(word));
            words.any(|cells| {
                [start, end].iter().all(|it| [cells.first(), cells.last()].contains(&Some(it)))
            })
        };
        let rank = |&end: &Position| {
            (end == start || !ends_a_word(end), end.row != start.row && end.col != start.col)
        };
        tiles.chain([cell]).min_by_key(rank).unwrap_or(cell)
    }
}
