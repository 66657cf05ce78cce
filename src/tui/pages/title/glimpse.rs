//! A picture of a game: a few words on a grid of dots.

use ratatui::layout::Rect;

use crate::game::Choices;
use crate::game::kinds::Sample;
use crate::puzzle::{Position, Shape, Size};
use crate::tui::board::{Ribbon, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::look::{Hue, Theme};
use crate::words::Spelling;

/// It has the kind and the shape of the choices.
pub fn draw(choices: &Choices, words: &[String], card: Rect, canvas: &mut Canvas, theme: &Theme) {
    if card.height >= 4 {
        let shape = choices.shape.as_deref().and_then(Shape::named);
        let scene =
            choices.kind.texts.sample.map_or_else(|| on_dots(words, shape, card, theme), sketch_of);
        canvas.fitted_board(Scene { has_blocks: choices.kind.falls(), ..scene }, card, theme);
    }
}

fn on_dots(words: &[String], shape: Option<Shape>, card: Rect, theme: &Theme) -> Scene {
    let (across, down) = match card.height {
        ..14 if theme.pixels.is_some() => (2, 1),
        _ if theme.pixels.is_some() && shape.is_none() => (4, 2),
        ..28 if card.width < 26 || shape.is_some() => (2, 1),
        ..15 => (3, 1),
        28.. if shape.is_none() => (8, 4),
        _ => (4, 2),
    };
    let margin = u16::from(card.height > 8 || theme.pixels.is_some());
    let mut size = Size::new(
        usize::from(card.width.saturating_sub(3) / across).clamp(1, 18),
        usize::from((card.height - margin + u16::from(down == 2)) / down).clamp(1, 14),
    );
    if shape.is_some() {
        size = Size::square(size.shorter_side());
    }
    let mut scene =
        Scene::of_dots(size, &shape.map_or(vec![true; size.area()], |shape| shape.cells(size)));
    for word in words {
        if scene.ribbons.len() < 2 + size.area() / 28 {
            scene.write(&Spelling::default().letters(word));
        }
    }
    scene
}

fn sketch_of(sample: Sample) -> Scene {
    let mut scene = Scene::of_rows(sample.rows);
    for (nth, path) in sample.words.iter().enumerate() {
        let cells = path.iter().map(|&(row, col)| Position::new(row, col));
        scene.ribbons.push(Ribbon::new(cells.collect::<Vec<_>>(), Hue::Word(nth)));
    }
    scene
}
