//! Selecting on the grid, by the cursor, by clicks or by a drag.

use std::time::Instant;

use super::Play;
use super::trace::Trace;
use crate::game::Outcome;
use crate::puzzle::{Direction, Position};
use crate::tui::pointer::Pointer;
use crate::tui::world::{Request, World};

/// The mouse button, while it is down.
#[derive(Clone, Copy)]
pub enum Held {
    /// On the cell where it went down, so it may yet be a click.
    Still(Position),
    Dragging,
}

/// Where on the screen the mouse button went down, and when. The tile there may have been in the air.
#[derive(Clone, Copy)]
pub struct Grip {
    pub cell: Position,
    pub since: Instant,
}

impl Play {
    pub(super) fn move_cursor(&mut self, direction: Direction, world: &World) {
        let size = self.game().board().grid().size();
        self.cursor = self.cursor.moved(direction, 1, size).unwrap_or(self.cursor);
        if let Some(trace) = &mut self.trace {
            trace.follow(self.cursor, size);
        }
        self.show_cell(self.cursor, world);
    }

    pub(super) fn step_back(&mut self) {
        if let Some(trace) = &mut self.trace {
            self.cursor = trace.step_back();
        }
    }

    pub(super) fn start_trace(&mut self, at: Position) {
        (self.trace, self.cursor, self.pointed) =
            (Some(Trace::new(at, self.game().kind())), at, None);
    }

    /// The cells that are being selected. In a heap, the air at either end is left out.
    pub(super) fn selection(&self) -> Option<Vec<Position>> {
        let is_air =
            |at: &Position| self.fall.is_some() && self.board().grid().letter(*at).is_none();
        let cells = self.trace.as_ref()?.cells().iter().copied();
        Some(cells.skip_while(is_air).take_while(|at| !is_air(at)).collect())
    }

    /// A trace of one cell is called off, unless it answers "where is it?".
    pub(super) fn finish_trace(&mut self, world: &World) -> Option<Request> {
        let cells = self.selection()?;
        self.trace = None;
        if cells.len() < 2 {
            return self.point(world);
        }
        let letters = self.game().letters_in_sight(&cells);
        let outcome = self.run.game.select(&cells);
        self.answer(&outcome, &letters, world)
    }

    /// Space ends a straight selection. In a bending one it cuts the last corner, unless the
    /// word is whole.
    pub(super) fn select_on(&mut self, world: &World) -> Option<Request> {
        let (game, trace) = (&self.run.game, self.trace.as_mut()?);
        if !game.kind().bends || matches!(game.clone().select(trace.cells()), Outcome::Found(_)) {
            return self.finish_trace(world);
        }
        trace.cut_corner();
        None
    }

    /// Answers "where is it?" with the cursor.
    pub(super) fn point(&mut self, world: &World) -> Option<Request> {
        let outcome = self.run.game.point(self.cursor)?;
        self.answer(&outcome, "", world)
    }

    /// A press on a tile in the air means that tile, and not the cell that it is passing.
    pub(super) fn press(&mut self, point: Pointer, world: &World) {
        let (cell, since) = (self.layout(world).board.hit(point), world.now.instant);
        self.grip = cell.map(|cell| Grip { cell, since });
        self.held = cell.map(|cell| Held::Still(self.tile_at(point, since, world).unwrap_or(cell)));
    }

    /// Once the mouse has left the cell where it was pressed, it is selecting from there.
    pub(super) fn drag(&mut self, point: Pointer, world: &World) {
        let (board, bends) = (self.layout(world).board, self.game().kind().bends);
        let start = match (self.held, &self.trace) {
            (Some(Held::Still(pressed)), _) => pressed,
            (Some(Held::Dragging), Some(trace)) => trace.cells()[0],
            (Some(Held::Dragging), None) => self.cursor,
            (None, _) => return,
        };
        let reached =
            if bends { board.caught(point) } else { Some(self.dragged_to(start, point, world)) };
        let Some(at) = reached else { return };
        if let Some(Held::Still(pressed)) = self.held {
            if at == pressed
                || self.grip.is_some_and(|grip| grip.cell == board.nearest(point)) && !bends
            {
                return;
            }
            let goes_on = bends && self.trace.as_ref().is_some_and(|trace| trace.end() == pressed);
            if !goes_on {
                self.start_trace(pressed);
            }
            self.held = Some(Held::Dragging);
        }
        self.go_to(at);
    }

    pub(super) fn release(&mut self, point: Pointer, world: &World) -> Option<Request> {
        self.drag(point, world);
        match self.held.take()? {
            Held::Dragging => self.finish_trace(world),
            Held::Still(at) => self.click(at, world),
        }
    }

    /// A straight word takes a click on each end. A bending one takes a click at each bend as
    /// well, and one more on the last letter.
    pub(super) fn click(&mut self, at: Position, world: &World) -> Option<Request> {
        let Some(trace) = &self.trace else {
            self.cursor = at;
            if let Some(found @ Outcome::Found(_)) = self.run.game.point(at) {
                return self.answer(&found, "", world);
            }
            if self.fall.is_none() || self.board().grid().letter(at).is_some() {
                self.start_trace(at);
            }
            return None;
        };
        let is_last_click = !self.game().kind().bends || trace.end() == at;
        if !self.go_to(at) {
            self.start_trace(at);
        }
        if is_last_click { self.finish_trace(world) } else { None }
    }

    /// Moves the cursor, and the trace with it. Says whether the trace could follow.
    fn go_to(&mut self, at: Position) -> bool {
        let size = self.game().board().grid().size();
        let follows = self.trace.as_mut().is_none_or(|trace| trace.reach(at, size));
        if follows {
            self.cursor = at;
        }
        follows
    }
}
