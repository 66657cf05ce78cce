//! Selecting on the grid, by the cursor, by clicks or by a drag.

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
        (self.trace, self.cursor) = (Some(Trace::new(at, self.game().kind().bends)), at);
    }

    /// A trace of one cell is called off, unless it answers "where is it?".
    pub(super) fn finish_trace(&mut self, world: &World) -> Option<Request> {
        match self.trace.take()?.cells() {
            [_] => self.point(world),
            cells => {
                let outcome = self.run.game.select(cells);
                self.answer(&outcome, &self.game().board().letters_at(cells), world)
            }
        }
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

    pub(super) fn press(&mut self, point: Pointer, world: &World) {
        self.held = self.layout(world).board.hit(point).map(Held::Still);
    }

    /// Once the mouse has left the cell where it was pressed, it is selecting from there.
    pub(super) fn drag(&mut self, point: Pointer, world: &World) {
        let (board, bends) = (self.layout(world).board, self.game().kind().bends);
        let reached = if bends { board.caught(point) } else { Some(board.nearest(point)) };
        let (Some(held), Some(at)) = (self.held, reached) else { return };
        if let Held::Still(pressed) = held {
            if at == pressed {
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
            self.start_trace(at);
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
