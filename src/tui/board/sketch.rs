//! A board that is only for show: the title, the help's picture, a glimpse of a category.

use ratatui::layout::Rect;

use super::{DOT, Geometry, Lettering, Ribbon, Role, Scene};
use crate::puzzle::{Direction, Place, Position, Size};
use crate::tui::canvas::Canvas;
use crate::tui::look::{Hue, Theme};
use crate::words::Letter;

pub struct Sketch {
    size: Size,
    letters: Vec<Option<String>>,
    pub ribbons: Vec<Ribbon>,
    pub roles: Vec<(Position, Role)>,
    pub is_faded: bool,
}

impl Sketch {
    /// Rows of equal length, in which a space is a gap.
    pub fn of_rows(rows: &[impl AsRef<str>]) -> Self {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let letters = rows.iter().flat_map(|row| row.as_ref().chars());
        let letters = letters.map(|letter| (letter != ' ').then(|| letter.to_string()));
        Self::new(Size::new(width, rows.len()), letters.collect())
    }

    /// A dot in each cell that a shape has. Made-up letters might spell anything.
    pub fn of_dots(size: Size, has_cell: &[bool]) -> Self {
        Self::new(size, has_cell.iter().map(|has| has.then(|| DOT.to_owned())).collect())
    }

    fn new(size: Size, letters: Vec<Option<String>>) -> Self {
        Self { size, letters, ribbons: Vec::new(), roles: Vec::new(), is_faded: false }
    }

    /// Lays a straight ribbon from a row and a column.
    #[must_use]
    pub fn marked(
        mut self,
        (row, col): (usize, usize),
        way: Direction,
        len: usize,
        hue: Hue,
    ) -> Self {
        let place = Place::new(Position::new(row, col), way, len, self.size);
        self.ribbons.extend(place.map(|place| Ribbon::new(Vec::from_iter(place.positions()), hue)));
        self
    }

    /// Writes a word on a ribbon, where it crosses most and crowds least. Each word runs in the
    /// next of the `ways`, if it can.
    pub fn write(&mut self, word: &[Letter], ways: &[Direction]) {
        let nth = self.ribbons.len();
        let mut ways = ways.iter().cycle().skip(nth).take(ways.len());
        let best = ways.find_map(|&way| {
            let starts = self.size.positions();
            let places = starts.filter_map(|start| Place::new(start, way, word.len(), self.size));
            places.filter_map(|place| Some((self.merit(word, place)?, place))).max()
        });
        let Some((_, place)) = best else { return };
        for (at, letter) in place.positions().zip(word) {
            self.letters[self.size.index(at)] = Some(letter.to_string());
        }
        self.ribbons.push(Ribbon::new(Vec::from_iter(place.positions()), Hue::Word(nth)));
    }

    /// `None` if the word cannot go there, or would be too crowded. Ties are broken by a number
    /// that only looks like chance.
    fn merit(&self, word: &[Letter], place: Place) -> Option<(isize, usize)> {
        let mut crossings = 0;
        for (at, letter) in place.positions().zip(word) {
            match self.letter(at)? {
                DOT => {}
                there if there == letter.as_str() && crossings == 0 => crossings += 1,
                _ => return None,
            }
        }
        let beside = |at: Position| Direction::ALL.map(|way| at.moved(way, 1, self.size));
        let neighbours = place.positions().flat_map(beside).flatten();
        let crowding = neighbours.filter(|&at| self.letter(at).is_some_and(|there| there != DOT));
        let scatter = (self.size.index(place.start()) + 3) * (word.len() * 37 + 11) % 101;
        let merit = 11 * crossings - crowding.count() as isize;
        (merit >= -4).then_some((merit, scatter))
    }

    fn letter(&self, at: Position) -> Option<&str> {
        self.letters.get(self.size.index(at))?.as_deref()
    }

    pub fn lettering(&self) -> Lettering {
        let letters = self.letters.iter().flatten().map(String::as_str);
        Lettering::of(self.size, letters)
    }

    /// Draws it on a card, as large as fits.
    pub fn draw(&self, card: Rect, canvas: &mut Canvas, theme: &Theme) {
        let geometry = Geometry::fitted(self.lettering(), card, theme);
        self.with_scene(|scene| scene.draw(&geometry, canvas, theme));
    }

    pub fn draw_bare(&self, geometry: &Geometry, canvas: &mut Canvas, theme: &Theme) {
        self.with_scene(|scene| scene.draw_bare(geometry, canvas, theme));
    }

    fn with_scene(&self, draw: impl FnOnce(&Scene)) {
        let letter = |at| self.letter(at);
        let (ribbons, roles) = (self.ribbons.clone(), self.roles.clone());
        draw(&Scene { ribbons, roles, is_faded: self.is_faded, ..Scene::new(&letter) });
    }
}
