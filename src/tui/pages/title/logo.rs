//! The game's name, found in a strip of grid.

use ratatui::layout::Rect;

use crate::puzzle::{Direction, Position};
use crate::tui::board::{Geometry, Light, Pitch, Scale, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::look::{Hue, Theme};

const ROWS: [&str; 3] = ["KTFINDBQLMRVEALOGUHZN", "EPLAYWORDJSEARCHTIMYO", "NUZCIGLEYXTQBHUNTKWDA"];
/// Where the name starts in the middle row, and its length with the gap in it.
const NAME: (usize, usize) = (5, 11);

/// The rows that it takes in a window.
pub fn height(window: Rect) -> u16 {
    match (window.width, window.height) {
        (100.., 50..) => 12,
        (80.., 22..) => 4,
        (_, 20..) => 3,
        (_, 15..) => 1,
        _ => 0,
    }
}

pub fn draw(area: Rect, canvas: &mut Canvas, theme: &Theme) {
    let may_be_large = theme.has_colour() && !theme.is_ascii;
    let pitch = match area.height {
        0 => return,
        4.. if may_be_large && area.width < 100 => Pitch { x: 7, ..Pitch::LARGE_LETTERS },
        4.. if may_be_large => Pitch::LARGE_LETTERS,
        9.. => Pitch { x: 6, y: 3 },
        _ => Pitch { x: 3, y: 1 },
    };
    let rows = if area.height >= 3 * pitch.y { &ROWS[..] } else { &ROWS[1..2] };
    let room = usize::from(area.width.saturating_sub(2) / pitch.x).saturating_sub(NAME.1) / 2;
    // In a single row, letters beside the name would be read as part of it.
    let beside = if rows.len() == 1 { 0 } else { room.min(NAME.0) };
    let mut letters: Vec<_> =
        rows.iter().map(|row| row[NAME.0 - beside..NAME.0 + NAME.1 + beside].to_owned()).collect();
    if let [only] = &mut letters[..] {
        *only = only.replace('J', " ");
    }
    let middle = letters.len() / 2;
    let mut scene = Scene::of_rows(&letters)
        .marked((middle, beside), Direction::E, 4, Hue::Word(3))
        .marked((middle, beside + 5), Direction::E, 6, Hue::Word(2));
    scene.light_all(Light::Dim);
    scene.ribbons.iter_mut().for_each(|ribbon| ribbon.strength = 1.25);
    let geometry = match theme.pixels {
        Some(_) => Geometry::fitted(scene.lettering(), area, theme),
        None => {
            Geometry::new(scene.lettering(), Scale::Characters(pitch), area, Position::default())
        }
    };
    canvas.board(Scene { has_card: false, ..scene }, geometry);
}
