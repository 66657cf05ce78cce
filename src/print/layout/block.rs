//! Marks that are stacked and moved together.

use std::rc::Rc;

use crate::print::page::{Anchor, Mark, Point, Text, TextLook};
use crate::print::typeset::ShapedLine;
use crate::words::Flow;

/// The distance from one line of text to the next, in ems.
pub const LEADING: f32 = 1.35;

/// How far below the top of a line its baseline lies, in ems.
pub const BASELINE: f32 = 1.0;

/// A horizontal band of a page. Its marks are placed from its own top left.
#[derive(Clone, Default)]
pub struct PageBlock {
    pub height: f32,
    pub marks: Vec<Mark>,
}

impl PageBlock {
    /// An empty band.
    pub fn space(height: f32) -> Self {
        Self { height, marks: Vec::new() }
    }

    /// Some blocks, from the top down.
    pub fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::default();
        blocks.into_iter().for_each(|block| stack.push(block));
        stack
    }

    /// Lines of text, each in the middle of `width`.
    pub fn centred(
        lines: impl IntoIterator<Item = Rc<ShapedLine>>,
        look: TextLook,
        width: f32,
    ) -> Self {
        let mut block = Self::default();
        for line in lines {
            block.write(line, Point::new(width / 2.0, block.height), Anchor::Middle, look);
            block.height += LEADING * look.size;
        }
        block
    }

    /// Lines that start one below another, with the longest in the middle of `width`.
    pub fn flush(lines: Vec<Rc<ShapedLine>>, look: TextLook, width: f32) -> Self {
        let half = look.size * lines.iter().map(|line| line.width).fold(0.0, f32::max) / 2.0;
        let mut block = Self::default();
        for line in lines {
            let (start, anchor) = match line.flow {
                Flow::LeftToRight => (-half, Anchor::Left),
                Flow::RightToLeft => (half, Anchor::Right),
            };
            block.write(line, Point::new(width / 2.0 + start, block.height), anchor, look);
            block.height += LEADING * look.size;
        }
        block
    }

    /// Adds a line of text whose top is at `top`.
    pub fn write(&mut self, line: Rc<ShapedLine>, top: Point, anchor: Anchor, look: TextLook) {
        let at = top + Point::new(0.0, BASELINE * look.size);
        self.marks.push(Mark::Text(Text { line, at, anchor, look }));
    }

    /// Adds `other` at the bottom.
    pub fn push(&mut self, other: Self) {
        self.put(Point::new(0.0, self.height), other);
    }

    /// Adds `other` with its top left at `at`, and grows to hold it.
    pub fn put(&mut self, at: Point, other: Self) {
        self.height = self.height.max(at.y + other.height);
        self.marks.extend(other.into_marks_at(at));
    }

    pub fn into_marks_at(mut self, at: Point) -> Vec<Mark> {
        self.marks.iter_mut().for_each(|mark| mark.shift(at));
        self.marks
    }
}
