//! The pictures of a frame, as the bytes that turn the last frame's into them.
//!
//! The characters that show pixels are cut into small patches. One is drawn again only if the marks
//! that touch it have changed, and is sent only if its pixels then have.
//!
//! - [`palette`]: a picture in few colours
//! - [`kitty`], [`sixel`]: the two ways to send one

mod kitty;
mod palette;
mod sixel;

use std::collections::HashMap;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

pub use kitty::REMOVE_ALL;

use self::palette::Indexed;
use crate::tui::look::{Protocol, Rgb};
use crate::tui::pixels::{self, Drawing, Image, Mark, Stencils};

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
    /// Of its pixels.
    hash: u64,
    id: Option<kitty::Id>,
}

impl Pictures {
    /// Goes before the screen is erased, which takes sixel with it.
    pub fn forget(&mut self, out: &mut String) {
        if self.shown.drain().any(|(_, patch)| patch.id.is_some()) {
            out.push_str(REMOVE_ALL);
        }
    }

    /// Goes after the text, which has turned the characters of `old` into those of `new`.
    pub fn update(&mut self, old: &Buffer, new: &Buffer, drawing: &Drawing, out: &mut String) {
        let (mut before, mut strip) = (std::mem::take(&mut self.shown), Strip::default());
        let mut in_row: (Option<u16>, Vec<&Rc<Mark>>) = (None, Vec::new());
        for place in patches(new, drawing) {
            let top = place.y - place.y % PATCH.height;
            if in_row.0.replace(top) != Some(top) {
                let row = drawing.area(Rect::new(0, top, new.area.width, PATCH.height));
                let is_in_row = |mark: &&Rc<Mark>| !mark.bounds().intersection(row).is_empty();
                in_row.1 = drawing.marks.iter().filter(is_in_row).collect();
            }
            let area = drawing.area(place);
            let marks = in_row.1.iter().filter(|mark| mark.touches(area));
            let marks: Vec<_> = marks.map(|&mark| Rc::clone(mark)).collect();
            // A character that has been written has lost its part of a sixel picture.
            let is_intact = place.positions().all(|at| old[at] == new[at]);
            let kept = before.get(&place).filter(|_| is_intact);
            let kept_hash = kept.map(|patch| patch.hash);
            let image = kept
                .is_none_or(|patch| patch.marks != marks)
                .then(|| pixels::render(&marks, area, drawing.background, &mut self.stencils));
            let hash = image.as_ref().map(hash_of).or(kept_hash).unwrap_or_default();
            let id = match (image.filter(|_| Some(hash) != kept_hash), drawing.pixels.protocol) {
                (None, _) => before.remove(&place).and_then(|patch| patch.id),
                (Some(image), Protocol::Kitty) => self.send_by_kitty(&image, place, drawing, out),
                (Some(image), Protocol::Sixel { colours, largest }) => {
                    strip.add(image, place, colours, largest[0], out);
                    None
                }
            };
            self.shown.insert(place, Patch { marks, hash, id });
        }
        strip.send(out);
        before.into_values().filter_map(|patch| patch.id).for_each(|id| kitty::remove(id, out));
    }

    fn send_by_kitty(
        &mut self,
        image: &Image,
        place: Rect,
        drawing: &Drawing,
        out: &mut String,
    ) -> Option<kitty::Id> {
        let picture = Indexed::new(image, 256);
        (picture.colours != [drawing.background]).then(|| {
            let id = self.last_id.advance();
            go_to(place.as_position(), out);
            kitty::place(&picture, drawing.background, id, place.as_size(), out);
            id
        })
    }
}

/// Patches side by side, which go as one sixel picture. xterm is slow to start one, and remembers
/// only sixteen.
#[derive(Default)]
struct Strip {
    place: Rect,
    images: Vec<Image>,
    colours: u16,
}

impl Strip {
    fn add(&mut self, image: Image, place: Rect, colours: u16, widest: u16, out: &mut String) {
        let Rect { y, height, .. } = self.place;
        let follows = (place.x, place.y, place.height) == (self.place.right(), y, height);
        if !follows || colours < COLOURS_FOR_A_STRIP || self.width() + image.width > widest.into() {
            self.send(out);
        }
        self.place = if self.images.is_empty() { place } else { self.place.union(place) };
        self.colours = colours;
        self.images.push(image);
    }

    fn width(&self) -> usize {
        self.images.iter().map(|image| image.width).sum()
    }

    fn send(&mut self, out: &mut String) {
        let Some(height) = self.images.first().map(Image::height) else { return };
        let mut whole = Image { width: self.width(), pixels: Vec::new() };
        for (y, image) in (0..height).flat_map(|y| self.images.iter().map(move |it| (y, it))) {
            whole.pixels.extend_from_slice(&image.pixels[y * image.width..][..image.width]);
        }
        go_to(self.place.as_position(), out);
        sixel::place(&Indexed::new(&whole, self.colours), out);
        self.images.clear();
    }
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
                let cells = &buffer.content[buffer.index_of(row.x, row.y)..][..row.width.into()];
                let mut run = Rect { width: 0, ..row };
                for alike in cells.chunk_by(|a, b| pixels::is_picture(a) == pixels::is_picture(b)) {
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

fn hash_of(image: &Image) -> u64 {
    let mut hasher = DefaultHasher::new();
    for run in image.pixels.chunk_by(Rgb::eq) {
        hasher.write_u64(u64::from(run[0].number()) << 32 | run.len() as u64);
    }
    hasher.finish()
}

fn go_to(Position { x, y }: Position, out: &mut String) {
    let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
}
