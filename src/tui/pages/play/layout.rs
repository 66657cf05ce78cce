//! Where the parts of the play screen are, for drawing and for the mouse alike.
//!
//! The board is on the left, as large as it can be. The side column has the gauges and the list.
//! The remark and the box go under the board if it leaves them room, and otherwise in the column.

use ratatui::layout::{Rect, Size};

use super::gauges::Gauges;
use super::list::ListShape;
use super::{Play, status};
use crate::puzzle;
use crate::tui::board::{Geometry, Lettering, Scale};
use crate::tui::widgets::{cells, centred, take_bottom, take_left, take_top, wrap};
use crate::tui::world::World;

/// The least rows for the remark and the box: under the board, and in the column.
const ENTRY_BELOW: u16 = 2;
const ENTRY_BESIDE: u16 = 5;
/// The least width of a column that holds them, and of one that holds the footer too.
const COLUMN_WITH_ENTRY: u16 = 28;
const COLUMN_WITH_FOOTER: u16 = 38;
/// In a narrower window they run under the column as well.
const NARROW: u16 = 70;

pub struct PlayLayout {
    pub board: Geometry,
    /// The heading, the gauges and the list, or at the end the result.
    pub side: Rect,
    pub gauges: Gauges,
    pub remark: Rect,
    pub input: Rect,
    pub footer: Rect,
}

impl PlayLayout {
    pub fn new(play: &Play, world: &World) -> Self {
        let Play { lettering, list, first_cell, .. } = *play;
        let Size { width, height } = world.area.as_size();
        let room = Room { width, height, gap: 1 + width / 50, list };
        // A board that turns is laid out as a square, so that nothing jumps.
        let square = puzzle::Size::square(play.board().grid().size().longer_side());
        let largest = if play.game().spins() { lettering.with_size(square) } else { lettering };
        let scale = Scale::largest(largest, &world.theme, |scale| room.holds(largest, scale));
        let board = scale.extent(largest);
        let rows = room.rows(board, scale);
        let (card_width, side_width) = room.widths(board, &rows);

        let screen = Rect { height: height.saturating_sub(rows.footer), ..world.area };
        let mut side = centred(screen, card_width + room.gap + side_width + 1, rows.all);
        let across = (width < NARROW).then(|| take_bottom(&mut side, rows.entry));
        let mut card = take_left(&mut side, card_width);
        take_left(&mut side, room.gap);
        side.width = side.width.saturating_sub(1);
        let footer = if rows.footer > 0 { world.last_rows(1) } else { take_bottom(&mut side, 2) };
        let mut remark = match across {
            Some(entry) => entry,
            None if rows.entry > 0 => take_bottom(&mut card, rows.entry),
            None => {
                let air = if rows.all < list.items() + 24 { 0 } else { 3 };
                let mut entry = take_bottom(&mut side, ENTRY_BESIDE + air);
                take_bottom(&mut entry, 1);
                entry
            }
        };
        let input_rows = if remark.height < 5 { 1 } else { 3 };
        let input = take_bottom(&mut remark, input_rows);
        if side.height >= list.items() + 12 {
            take_top(&mut side, 1);
        }
        let status = cells(status::rows(play.game(), None, side.width, 0, &world.theme).len());
        let above_list = side.height.saturating_sub(list.rows_in(side.width) + status + 2);
        // With no chains and no hints to earn, there are only the clock and the score to show.
        let gauges = if play.game().rules().has_chains() {
            Gauges::fitting(side.width, above_list)
        } else {
            Gauges::Small
        };
        Self {
            board: Geometry::new(lettering, scale, card, first_cell),
            gauges,
            side,
            remark,
            input,
            footer,
        }
    }

    /// A remark that would be cut takes the foot of the column as well.
    pub fn make_room_for(&mut self, remark: &str) {
        let rows =
            |area: Rect| cells(wrap(remark, usize::from(area.width).saturating_sub(1)).len());
        let lacking = rows(self.remark).saturating_sub(self.remark.height);
        if lacking > 0 && self.remark.x == self.side.x {
            let most = self.side.height / 4;
            self.remark = self.remark.union(take_bottom(&mut self.side, lacking.min(most)));
        } else if lacking > 0 && self.remark.right() <= self.side.x {
            self.remark.width = self.side.right() - self.remark.x;
            self.side.height = self.side.height.min(self.remark.y.saturating_sub(self.side.y));
        }
    }
}

/// The window, and the list that shares it with the board.
struct Room {
    width: u16,
    height: u16,
    /// Between the board and the column.
    gap: u16,
    list: ListShape,
}

struct Rows {
    /// Of the board and the column, with the remark and the box.
    all: u16,
    /// Of the remark and the box under the board. There are none if those go in the column.
    entry: u16,
    /// Of the footer, likewise.
    footer: u16,
}

impl Room {
    /// Rows cannot come closer than one apart, so height does not count against those scales.
    fn holds(&self, lettering: Lettering, scale: Scale) -> bool {
        let board = scale.extent(lettering);
        let is_low_enough = match self.height.checked_sub(board.height) {
            None => false,
            // No picture may touch the last row.
            Some(0) if matches!(scale, Scale::Pixels(_)) => false,
            Some(0) => {
                self.holds_entry_beside(board) && self.beside(board.width) >= COLUMN_WITH_FOOTER
            }
            Some(spare) => self.holds_entry_beside(board) || spare > ENTRY_BELOW,
        };
        board.width <= self.widest_board() && (scale.rows() <= 1.0 || is_low_enough)
    }

    /// The width that one part leaves for the other.
    fn beside(&self, width: u16) -> u16 {
        self.width.saturating_sub(width.saturating_add(self.gap + 1))
    }

    fn widest_board(&self) -> u16 {
        let least = if self.width < NARROW { 13 } else { 20 };
        self.beside(self.list.least_width().max(least).min(self.width * 19 / 40))
    }

    /// Whether the column has room for the remark and the box, as well as the whole list.
    fn holds_entry_beside(&self, board: Size) -> bool {
        let column = self.beside(board.width);
        self.width >= NARROW
            && column >= COLUMN_WITH_ENTRY
            && self.list.rows_in(column).saturating_add(ENTRY_BESIDE + 6) <= self.height
    }

    /// The whole grows to most of the window, and the card with it.
    fn rows(&self, board: Size, scale: Scale) -> Rows {
        let most = self.height.saturating_sub(1);
        let is_cramped_below = board.height.saturating_add(ENTRY_BELOW + 2) > most;
        let is_entry_below =
            scale.rows() <= 1.0 || !(is_cramped_below && self.holds_entry_beside(board));
        let (usual, roomy_entry) = match self.height {
            ..30 => (most, ENTRY_BELOW + 1),
            _ => (most * 5 / 6, ENTRY_BELOW + 4),
        };
        let (all, footer) = if scale.rows() <= 1.0 || board.height <= most {
            let air = 2 * scale.rows() as u16 + if is_entry_below { roomy_entry } else { 0 };
            let wanted = board.height.saturating_add(air).max(self.list.items().saturating_add(8));
            (wanted.clamp(usual, most), 1)
        } else {
            (self.height, 0)
        };
        let spare = all.saturating_sub(board.height.saturating_add(2));
        let entry = if is_entry_below { spare.clamp(ENTRY_BELOW, roomy_entry) } else { 0 };
        Rows { all, entry, footer }
    }

    /// Of the card and of the column. The card has as wide a margin as it has a high one.
    fn widths(&self, board: Size, rows: &Rows) -> (u16, u16) {
        let least_card = board.width.min(self.widest_board());
        let liked = self.list.liked_width(rows.all.saturating_sub(10));
        let side = liked.max(30).max(self.width * 3 / 10).min(self.beside(least_card));
        let spare = self.beside(least_card + side + 1);
        let margin = rows.all.saturating_sub(rows.entry).saturating_sub(board.height);
        (least_card + spare.min(2 * margin), side)
    }
}
