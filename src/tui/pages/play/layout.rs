//! Where the parts of the play screen are, for drawing and for the mouse alike.
//!
//! The board is on the left, as large as it can be. The side column has the gauges and the list.
//! The remark and the box go under the board if it leaves them room, and otherwise in the column.

use ratatui::layout::{Rect, Size};

use super::gauges::Gauges;
use super::list::ListShape;
use crate::puzzle::Position;
use crate::tui::board::{Geometry, Lettering, Pitch};
use crate::tui::widgets::{centred, take_bottom, take_left, take_top};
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
    pub fn new(lettering: Lettering, list: ListShape, first_cell: Position, world: &World) -> Self {
        let Size { width, height } = world.area.as_size();
        let (gap, most_rows) = (1 + width / 50, height.saturating_sub(1));
        let least_side =
            list.least_width().max(if width < NARROW { 13 } else { 20 }).min(width * 19 / 40);
        let most_board = width.saturating_sub(least_side + gap + 1);
        let pitch = largest_pitch(lettering, list, most_board, gap, world);
        let needed = lettering.extent(pitch);
        let is_cramped_below = needed.height.saturating_add(ENTRY_BELOW + 2) > most_rows;
        let is_entry_below = pitch.y == 1
            || !(is_cramped_below && holds_entry(column_beside(needed, gap, world), list, world));
        let has_footer_row = pitch.y == 1 || needed.height <= most_rows;

        // The whole grows to most of the window, and the card with it.
        let roomy_entry = if height < 30 { ENTRY_BELOW + 1 } else { ENTRY_BELOW + 4 };
        let wanted = needed
            .height
            .saturating_add(2 * pitch.y + if is_entry_below { roomy_entry } else { 0 });
        let usual = if height < 30 { most_rows } else { most_rows * 5 / 6 };
        let rows = if has_footer_row {
            wanted.max(usual).max(list.items().saturating_add(8)).min(most_rows)
        } else {
            height
        };
        let entry_rows =
            rows.saturating_sub(needed.height.saturating_add(2)).clamp(ENTRY_BELOW, roomy_entry);
        let card_rows = if is_entry_below { rows.saturating_sub(entry_rows) } else { rows };

        let least_board = needed.width.min(most_board);
        let liked_side = list.liked_width(rows.saturating_sub(10)).max(30).max(width * 3 / 10);
        let side_width = liked_side.min(width.saturating_sub(least_board + gap + 1));
        let spare = width.saturating_sub(least_board + gap + side_width + 2);
        let board_width = least_board + spare.min(2 * card_rows.saturating_sub(needed.height));

        let screen = Rect { height: if has_footer_row { most_rows } else { height }, ..world.area };
        let mut side = centred(screen, board_width + gap + side_width + 1, rows);
        let across = (width < NARROW).then(|| take_bottom(&mut side, rows - card_rows));
        let mut card = take_left(&mut side, board_width);
        take_left(&mut side, gap);
        side.width = side.width.saturating_sub(1);
        let footer = if has_footer_row { world.last_rows(1) } else { take_bottom(&mut side, 2) };
        let mut entry = match across {
            Some(entry) => entry,
            None if is_entry_below => take_bottom(&mut card, entry_rows),
            None => take_bottom(
                &mut side,
                if rows < list.items() + 24 { ENTRY_BESIDE } else { ENTRY_BESIDE + 3 },
            ),
        };
        if !is_entry_below {
            take_bottom(&mut entry, 1);
        }
        let input_rows = if entry.height < 5 { 1 } else { 3 };
        let input = take_bottom(&mut entry, input_rows);
        if side.height >= list.items() + 12 {
            take_top(&mut side, 1);
        }
        Self {
            board: Geometry::new(lettering, pitch, card, first_cell),
            gauges: Gauges::fitting(
                side.width,
                side.height.saturating_sub(list.rows_in(side.width) + 2),
            ),
            side,
            remark: entry,
            input,
            footer,
        }
    }
}

fn column_beside(board: Size, gap: u16, world: &World) -> u16 {
    world.area.width.saturating_sub(board.width.saturating_add(gap + 1))
}

/// Whether a column has room for the remark and the box, as well as the whole list.
fn holds_entry(column: u16, list: ListShape, world: &World) -> bool {
    world.area.width >= NARROW
        && column >= COLUMN_WITH_ENTRY
        && list.rows_in(column).saturating_add(ENTRY_BESIDE + 6) <= world.area.height
}

/// Rows cannot come closer than one apart, so height does not count against those pitches.
fn largest_pitch(
    lettering: Lettering,
    list: ListShape,
    most_width: u16,
    gap: u16,
    world: &World,
) -> Pitch {
    let height = world.area.height;
    let fits = |&pitch: &Pitch| {
        let needed = lettering.extent(pitch);
        let column = column_beside(needed, gap, world);
        let holds_entry = holds_entry(column, list, world);
        let is_low_enough = match height.checked_sub(needed.height) {
            None => false,
            Some(0) => holds_entry && column >= COLUMN_WITH_FOOTER,
            Some(spare) => holds_entry || spare > ENTRY_BELOW,
        };
        needed.width <= most_width && (pitch.y == 1 || is_low_enough)
    };
    lettering.pitches(&world.theme).find(fits).unwrap_or(Pitch::CLOSEST)
}
