//! Where the parts of the play screen are, for drawing and for the mouse alike.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::puzzle::{Grid, Position};
use crate::tui::widgets::{GridGeometry, ListShape, Pitch, centred};

/// The rows of the header, the input line, the status bar and the footer.
const FIXED_ROWS: u16 = 4;
/// The rows that a border round the input line adds.
const BOX_ROWS: u16 = 2;
/// Small puzzles are padded to this, which leaves the status bar room to speak.
const USUAL_WIDTH: u16 = 78;

/// Past this width, a grid that is spread right out is hard to take in.
const WIDEST_SPREAD: u16 = 84;

pub struct PlayLayout {
    pub header: Rect,
    pub grid: GridGeometry,
    pub list: Rect,
    pub input: Rect,
    pub status: Rect,
    pub footer: Rect,
}

impl PlayLayout {
    pub fn new(area: Rect, grid: &Grid, list: ListShape, first_cell: Position) -> Self {
        let most_rows = area.height.saturating_sub(FIXED_ROWS);
        let least_list = list.widths(most_rows).0.min(area.width * 19 / 40);
        // The list gives up a little more, if that saves the grid from scrolling.
        let closest = GridGeometry::panel_for(grid, Pitch::ALL[3]).width;
        let grid_room = area.width.saturating_sub(least_list).max(closest.min(area.width * 3 / 5));
        // Rows cannot come closer than one apart, so height does not count against those pitches.
        let fits = |&pitch: &Pitch| {
            let panel = GridGeometry::panel_for(grid, pitch);
            let is_easy_to_scan = pitch.y < 3 || panel.width <= WIDEST_SPREAD;
            is_easy_to_scan
                && panel.width <= grid_room
                && (pitch.y == 1 || panel.height + BOX_ROWS <= most_rows)
        };
        let pitch = Pitch::ALL.into_iter().find(fits).unwrap_or(Pitch::ALL[3]);
        let panel = GridGeometry::panel_for(grid, pitch);

        let input_rows = if panel.height + BOX_ROWS <= most_rows { 1 + BOX_ROWS } else { 1 };
        let panel_rows =
            (panel.height + 2).max(list.height()).min((most_rows + 1).saturating_sub(input_rows));
        let wanted = panel.width.saturating_add(list.widths(panel_rows).1);
        let width = wanted.max(USUAL_WIDTH).min(area.width);
        // What is left over is shared, so that neither panel looks empty.
        let grid_width = panel.width.min(grid_room) + width.saturating_sub(wanted) / 2;

        let whole = centred(area, width, panel_rows + input_rows + FIXED_ROWS);
        let [header, panels, input, status, _, footer] = Layout::vertical([
            Length(1),
            Length(panel_rows),
            Length(input_rows),
            Length(1),
            Fill(1),
            Length(1),
        ])
        .areas(whole);
        let [grid_panel, list] = Layout::horizontal([Length(grid_width), Fill(1)]).areas(panels);
        let inset =
            |line: Rect| if line.height == 1 { line.inner(Margin::new(2, 0)) } else { line };
        Self {
            header: inset(header),
            grid: GridGeometry::new(grid, pitch, grid_panel, first_cell),
            list,
            input: inset(input),
            status: inset(status),
            footer: Rect { x: area.x, width: area.width, ..footer },
        }
    }
}
