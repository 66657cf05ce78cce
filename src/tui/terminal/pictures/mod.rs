//! The pictures of a frame, as the bytes that turn the last frame's into them.
//!
//! The characters that show pixels are cut into small patches. One is drawn again only where its
//! marks have changed, and is sent only if its pixels then have.
//!
//! - [`palette`]: a picture in few colours
//! - [`kitty`], [`sixel`]: the two ways to send one

mod kitty;
mod palette;
mod sixel;

use std::collections::HashMap;
use std::fmt::Write;
use std::rc::Rc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

pub use kitty::REMOVE_ALL;

use self::palette::Indexed;
use crate::tui::look::{Protocol, Rgb};
use crate::tui::pixels::{self, Area, Drawing, Image, Mark, Stencils};

/// The largest patch, in characters. Three rows are mostly a whole number of sixel's bands.
const PATCH: Size = Size::new(6, 3);

/// With fewer colours than this, each patch needs them all to itself.
const COLOURS_FOR_A_STRIP: u16 = 256;

#[derive(Default)]
pub struct Pictures {
    shown: HashMap<Rect, Patch>,
    stencils: Stencils,
    last_id: kitty::Id,
}

struct Patch {
    marks: Vec<Rc<Mark>>,
    image: Image,
    id: Option<kitty::Id>,
}

impl Patch {
    /// Draws again where other marks may look different. Returns the area in which they do.
    fn take(
        &mut self,
        marks: Vec<Rc<Mark>>,
        background: Rgb,
        stencils: &mut Stencils,
    ) -> Option<Area> {
        if marks == self.marks {
            return None;
        }
        let old = std::mem::replace(&mut self.marks, marks);
        let (stay, gone): (Vec<_>, Vec<_>) = old.iter().partition(|it| self.marks.contains(it));
        let (stayed, new): (Vec<_>, Vec<_>) = self.marks.iter().partition(|it| old.contains(it));
        let bounds = gone.into_iter().chain(new).map(|mark| mark.bounds()).reduce(Area::union);
        let whole = self.image.area;
        let area = bounds.filter(|_| stay == stayed).map_or(whole, |it| it.intersection(whole));
        self.image.paste(&Image::of(&self.marks, area, background, stencils))
    }
}

impl Pictures {
    /// Goes before the screen is erased, which takes sixel with it.
    pub fn forget(&mut self, out: &mut String) {
        if self.shown.drain().any(|(_, patch)| patch.id.is_some()) {
            out.push_str(REMOVE_ALL);
        }
    }

    pub fn forget_sixel(&mut self) {
        self.shown.retain(|_, patch| patch.id.is_some());
    }

    /// Goes after the text, which has turned the characters of `old` into those of `new`.
    pub fn update(&mut self, old: &Buffer, new: &Buffer, drawing: &Drawing, out: &mut String) {
        let (mut before, mut changes) = (std::mem::take(&mut self.shown), Vec::new());
        let (background, stencils) = (drawing.background, &mut self.stencils);
        for row in patches(new, drawing).chunk_by(|a, b| a.y / PATCH.height == b.y / PATCH.height) {
            let band = drawing.area(row.iter().copied().reduce(Rect::union).unwrap_or_default());
            let near = drawing.marks.iter().filter(|it| !it.bounds().intersection(band).is_empty());
            let near: Vec<_> = near.collect();
            for &place in row {
                let area = drawing.area(place);
                let marks = near.iter().filter(|it| it.touches(area)).map(|&it| Rc::clone(it));
                let marks: Vec<_> = marks.collect();
                // A character that has been written has lost its part of a sixel picture.
                let is_intact = place.rows().all(|row| cells(old, row) == cells(new, row));
                let (patch, changed) = match is_intact.then(|| before.remove(&place)).flatten() {
                    Some(mut patch) => {
                        let changed = patch.take(marks, background, stencils);
                        (patch, changed)
                    }
                    None => {
                        let image = Image::of(&marks, area, background, stencils);
                        (Patch { marks, image, id: None }, Some(area))
                    }
                };
                changes.extend(changed.map(|area| (place, area.characters(drawing.pixels.cell))));
                self.shown.insert(place, patch);
            }
        }
        match drawing.pixels.protocol {
            Protocol::Kitty => changes.iter().for_each(|it| self.replace(it.0, background, out)),
            Protocol::Sixel { colours, largest } => {
                self.overlay(&changes, drawing, colours, largest[0], out);
            }
        }
        before.into_values().filter_map(|patch| patch.id).for_each(|id| kitty::remove(id, out));
    }

    /// By kitty's protocol, a patch is one picture.
    fn replace(&mut self, place: Rect, background: Rgb, out: &mut String) {
        let Some(patch) = self.shown.get_mut(&place) else { return };
        let picture = Indexed::new(&patch.image, 256);
        let id = (picture.colours != [background]).then(|| self.last_id.advance());
        if let Some(id) = id {
            go_to(place.as_position(), out);
            kitty::place(&picture, background, id, place.as_size(), out);
        }
        std::mem::replace(&mut patch.id, id).into_iter().for_each(|id| kitty::remove(id, out));
    }

    /// Sixel goes over what is there, so only the characters that have changed in each patch are
    /// sent. Those side by side go as one picture, since xterm is slow to start one, and remembers
    /// only sixteen.
    fn overlay(
        &self,
        changes: &[(Rect, Rect)],
        drawing: &Drawing,
        colours: u16,
        widest: u16,
        out: &mut String,
    ) {
        let may_join = |(one, changed): &(Rect, Rect), (other, next): &(Rect, Rect)| {
            let is_level = (one.y, one.height) == (other.y, other.height);
            is_level && changed.right() == next.x && colours >= COLOURS_FOR_A_STRIP
        };
        let most = (widest / drawing.pixels.cell.width() / PATCH.width).max(1);
        for strip in changes.chunk_by(may_join).flat_map(|strip| strip.chunks(most.into())) {
            let place = strip.iter().map(|it| it.1).reduce(Rect::union).unwrap_or_default();
            let mut image = Image::blank(drawing.area(place), drawing.background);
            for patch in strip.iter().filter_map(|(place, _)| self.shown.get(place)) {
                image.paste(&patch.image);
            }
            go_to(place.as_position(), out);
            sixel::place(&Indexed::new(&image, colours), out);
        }
    }
}

fn cells(buffer: &Buffer, row: Rect) -> &[Cell] {
    &buffer.content[buffer.index_of(row.x, row.y)..][..row.width.into()]
}

/// Rectangles that cover the characters which show pixels, in rows from the top. None is in the
/// last row of the window, where sixel would scroll it.
fn patches(buffer: &Buffer, drawing: &Drawing) -> Vec<Rect> {
    let window = Rect { height: buffer.area.height.saturating_sub(1), ..buffer.area };
    let mut size = PATCH;
    if let Protocol::Sixel { largest: [width, height], .. } = drawing.pixels.protocol {
        size.width = (width / drawing.pixels.cell.width()).clamp(1, size.width);
        size.height =
            if height / drawing.pixels.cell.height() < size.height { 1 } else { size.height };
    }
    let mut all = Vec::new();
    for y in (0..window.height).step_by(size.height.into()) {
        for x in (0..window.width).step_by(size.width.into()) {
            let first = all.len();
            for row in Rect::new(x, y, size.width, size.height).intersection(window).rows() {
                let mut run = Rect { width: 0, ..row };
                for alike in cells(buffer, row)
                    .chunk_by(|a, b| pixels::is_picture(a) == pixels::is_picture(b))
                {
                    (run.x, run.width) = (run.right(), alike.len() as u16);
                    let is_above =
                        |it: &&mut Rect| (it.x, it.width, it.bottom()) == (run.x, run.width, run.y);
                    match all[first..].iter_mut().find(is_above) {
                        _ if !pixels::is_picture(&alike[0]) => {}
                        Some(above) => above.height += 1,
                        None => all.push(run),
                    }
                }
            }
        }
    }
    all
}

fn go_to(Position { x, y }: Position, out: &mut String) {
    let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
}
