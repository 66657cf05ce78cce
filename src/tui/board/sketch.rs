//! Scenes that are only for show: the title, the help's picture, a glimpse of a category.

use super::{Light, Ribbon, Scene};
use crate::puzzle::{Direction, Place, Position, Size};
use crate::tui::look::Hue;
use crate::words::Letter;

const WAYS: [Direction; 4] = [Direction::SE, Direction::E, Direction::S, Direction::NE];

impl Scene {
    /// Rows of equal length, in which a space is a gap.
    pub fn of_rows(rows: &[impl AsRef<str>]) -> Self {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let size = Size::new(width, rows.len());
        let letters = rows.iter().flat_map(|row| row.as_ref().matches(|_| true));
        Self::new(size, size.positions().zip(letters).filter(|&(_, letter)| letter != " "))
    }

    /// A dark, empty tile in each cell that a shape has. Made-up letters might spell anything.
    pub fn of_dots(size: Size, has_cell: &[bool]) -> Self {
        let cells = size.positions().filter(|&at| has_cell[size.index(at)]);
        let mut scene = Self::new(size, cells.map(|at| (at, "")));
        scene.light_all(Light::Dark);
        scene
    }

    /// Lays a straight ribbon from a row and a column.
    #[must_use]
    pub fn marked(mut self, from: (usize, usize), way: Direction, len: usize, hue: Hue) -> Self {
        let place = Place::new(Position::new(from.0, from.1), way, len, self.size);
        self.ribbons
            .extend(place.map(|place| Ribbon::new(place.positions().collect::<Vec<_>>(), hue)));
        self
    }

    /// Writes a word on a ribbon, where it crosses most and crowds least. Each word runs in the
    /// next of the [`WAYS`], if it can.
    pub fn write(&mut self, word: &[Letter]) {
        let nth = self.ribbons.len();
        let mut ways = WAYS.into_iter().cycle().skip(nth).take(WAYS.len());
        let best = ways.find_map(|way| {
            let starts = self.size.positions();
            let places = starts.filter_map(|start| Place::new(start, way, word.len(), self.size));
            places.filter_map(|place| Some((self.merit(word, place)?, place))).max()
        });
        let Some((_, place)) = best else { return };
        for (at, letter) in place.positions().zip(word) {
            if let Some(tile) = self.tiles.get_mut(&at) {
                (tile.letter, tile.light) = (letter.as_str().into(), Light::Lit);
            }
        }
        self.ribbons.push(Ribbon::new(place.positions().collect::<Vec<_>>(), Hue::Word(nth)));
    }

    /// `None` if the word cannot go there, or would be too crowded. Ties are broken by a number
    /// that only looks like chance.
    fn merit(&self, word: &[Letter], place: Place) -> Option<(isize, usize)> {
        let mut crossings = 0;
        for (at, letter) in place.positions().zip(word) {
            match self.tiles.get(&at)?.letter.as_str() {
                "" => {}
                there if there == letter.as_str() && crossings == 0 => crossings += 1,
                _ => return None,
            }
        }
        // A letter at the end of a word would be read as part of it.
        let cells: Vec<_> = place.positions().collect();
        let is_lit = |at: Position| self.tiles.get(&at).is_some_and(|it| it.light == Light::Lit);
        let mut others = self.ribbons.iter().flat_map(|ribbon| self.past_the_ends(&ribbon.cells));
        if self.past_the_ends(&cells).any(is_lit) || others.any(|at| cells.contains(&at)) {
            return None;
        }
        let beside = |at: Position| Direction::ALL.map(|way| at.moved(way, 1, self.size));
        let neighbours = place.positions().flat_map(beside).filter_map(|at| self.tiles.get(&at?));
        let crowding = neighbours.filter(|tile| tile.light == Light::Lit);
        let scatter = (self.size.index(place.start()) + 3) * (word.len() * 37 + 11) % 101;
        let merit = 11 * crossings - crowding.count() as isize;
        (merit >= -4).then_some((merit, scatter))
    }

    fn past_the_ends(&self, cells: &[Position]) -> impl Iterator<Item = Position> + use<> {
        let past = |from: Position, end: Position| end.moved(from.step_to(end)?, 1, self.size);
        let before = cells.first_chunk().and_then(|&[end, from]| past(from, end));
        before.into_iter().chain(cells.last_chunk().and_then(|&[from, end]| past(from, end)))
    }
}
