//! The words or clues, in columns.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use super::block::{BASELINE, LEADING, PageBlock};
use crate::content::Content;
use crate::print::page::{Anchor, GreyShade, Pen, Point, TextLook};
use crate::print::typeset::{ShapedLine, Typesetter, flow_of, words_of};
use crate::words::Flow;

/// A label that is longer than this, in ems, is wrapped to make room for another column.
const LONGEST_LABEL: f32 = 15.0;
const LONGEST_TIGHT_LABEL: f32 = 9.0;

/// The least and the most space between columns, in ems.
const GUTTER: (f32, f32) = (1.2, 5.0);

/// The least between the longest words of columns that differ in width.
const NARROWEST_GUTTER: f32 = 0.7;

/// The later lines of a label that has no marker are indented so many ems, to show that it is one.
const HANG: f32 = 0.8;

/// A smaller list has to save space, so it is set close and has no boxes to tick.
const ROOMY_SIZE: f32 = 10.0;

/// Below a clue in a roomy list is a line for its answer: this high, and at least this long, in ems.
const ANSWER_LINE: (f32, f32) = (1.7, 11.0);

/// A label of more lines than this may go on in the next column, so that any label can be placed.
const LINES_KEPT_TOGETHER: usize = 4;

/// A list that has not been given a size yet.
#[derive(Clone)]
pub struct SheetList<'a> {
    typesetter: &'a Typesetter<'a>,
    labels: Vec<String>,
    /// Whether each label is a clue.
    are_clues: Vec<bool>,
    marker: Option<Marker>,
    /// The width of the widest label on one line, in ems, up to [`LONGEST_LABEL`].
    widest: f32,
    /// The way most of the labels are read. A list for right-to-left readers is mirrored.
    flow: Flow,
    /// Whether it saves space at any size.
    is_tight: bool,
}

/// What stands before each label.
#[derive(Clone, Copy)]
enum Marker {
    TickBox,
    Number,
}

/// How a list is set.
#[derive(Clone, Copy)]
pub struct ListSetting {
    pub size: f32,
    /// The number of columns.
    pub count: usize,
    /// The space between labels, in ems.
    pub spacing: f32,
    /// By how many ems a phrase may exceed an equal share of the width before it takes another line.
    pub overhang: f32,
    /// Whether the columns keep in line with each other after such a phrase. Clues never do.
    pub is_level: bool,
}

/// A list at one size and width, from which columns are taken.
pub struct ListColumns<'a> {
    list: &'a SheetList<'a>,
    size: f32,
    width: f32,
    count: usize,
    /// Those that have not been drawn yet.
    items: VecDeque<ColumnItem<'a>>,
    /// How many items at the end have one height.
    alike: usize,
    /// The width of the widest item with its marker, once any have been drawn.
    widest: Option<f32>,
    /// How many items each column has, if they stand in level rows.
    level: Option<Vec<usize>>,
}

/// A label, or a part of a very long one. Its lines are shaped only if it is drawn.
struct ColumnItem<'a> {
    /// The label's number, unless this is a later part of it.
    number: Option<usize>,
    lines: Vec<&'a str>,
    flow: Flow,
    has_answer_line: bool,
    height: f32,
}

impl<'a> SheetList<'a> {
    pub fn new(content: &Content, typesetter: &'a Typesetter<'a>) -> Self {
        let items = content.items();
        let (labels, are_clues): (Vec<_>, _) =
            items.iter().map(|item| (item.line(), item.is_clue())).unzip();
        let marker = if content.has_clues() {
            Some(Marker::Number)
        } else {
            (!content.is_solution).then_some(Marker::TickBox)
        };
        let turned = labels.iter().filter(|label| flow_of(label) == Flow::RightToLeft).count();
        let flow = if 2 * turned > labels.len() { Flow::RightToLeft } else { Flow::LeftToRight };
        let widest = widest_label(labels.iter().map(|label| typesetter.width(label)));
        Self { typesetter, labels, are_clues, marker, widest, flow, is_tight: false }
    }

    /// The same list set close, without boxes, and with its phrases wrapped to gain a column.
    pub fn tightened(&self) -> Self {
        let words = self.labels.iter().flat_map(|label| label.split(' '));
        let widest_word = widest_label(words.map(|word| self.typesetter.width(word)));
        let widest = widest_word.max(self.widest.min(LONGEST_TIGHT_LABEL));
        Self { widest, is_tight: true, ..self.clone() }
    }

    fn is_roomy(&self, size: f32) -> bool {
        size >= ROOMY_SIZE && !self.is_tight
    }

    /// The width that a label's line for the answer needs, in ems.
    fn least_width(&self, size: f32) -> f32 {
        if self.is_roomy(size) && self.are_clues.contains(&true) { ANSWER_LINE.1 } else { 0.0 }
    }

    /// The width that `count` columns need.
    pub fn width(&self, count: usize, size: f32) -> f32 {
        let column = self.indent(size) + self.widest.max(self.least_width(size)) + GUTTER.0;
        // The little that is added keeps rounding from costing a column or wrapping a word.
        size * (count as f32 * column - GUTTER.0 + 0.01)
    }

    /// Whether `count` columns have a line for each label, which is quicker told than laid out.
    pub fn might_fit(&self, count: usize, size: f32, height: f32) -> bool {
        self.labels.len() as f32 * LEADING * size <= count as f32 * height
    }

    /// The list in as many columns as `width` has room for.
    pub fn columns(&self, size: f32, width: f32) -> ListColumns<'_> {
        self.columns_past(size, width, f32::INFINITY)
    }

    /// The same with the least height that they need, unless that exceeds `room`.
    pub fn columns_within(
        &self,
        size: f32,
        width: f32,
        room: f32,
    ) -> Option<(ListColumns<'_>, f32)> {
        let columns = self.columns_past(size, width, room);
        columns.height_within(room).map(|height| (columns, height))
    }

    /// The same for a setting of the caller's. A long word makes its own column wider, and is not
    /// broken unless it has the whole width.
    pub fn set_within(
        &self,
        setting: ListSetting,
        width: f32,
        room: f32,
    ) -> Option<(ListColumns<'_>, f32)> {
        let mut columns = self.set(setting, width, room, setting.count > 1);
        if setting.is_level && !self.are_clues.contains(&true) {
            columns.level_rows();
        }
        let height = columns.height_within(room)?;
        let widths = columns.widths(&columns.lengths(room));
        let gutters = widths.len().saturating_sub(1) as f32 * NARROWEST_GUTTER * setting.size;
        (widths.iter().sum::<f32>() + gutters <= width + 0.01).then_some((columns, height))
    }

    /// How many columns of one width there is room for.
    pub fn most_columns(&self, size: f32, width: f32) -> usize {
        let fitting = (2..=self.labels.len()).take_while(|&n| self.width(n, size) <= width);
        fitting.last().unwrap_or(1)
    }

    fn columns_past(&self, size: f32, width: f32, height: f32) -> ListColumns<'_> {
        let spacing = if self.is_roomy(size) { 0.35 } else { 0.0 };
        self.set(
            ListSetting {
                size,
                count: self.most_columns(size, width),
                spacing,
                overhang: 0.0,
                is_level: false,
            },
            width,
            height,
            false,
        )
    }

    /// Stops once the columns are plainly higher than `height`. Many sizes are tried, and each try
    /// should cost no more than a page does.
    fn set(&self, setting: ListSetting, width: f32, height: f32, may_jut: bool) -> ListColumns<'_> {
        let ListSetting { size, count, spacing, overhang, .. } = setting;
        let room = (width / size + GUTTER.0) / count as f32 - GUTTER.0 - self.indent(size);
        let room_for = |label: &str, is_clue: bool| {
            let whole = self.typesetter.width(label);
            let room = if may_jut && !is_clue { room + overhang } else { room };
            if whole <= room {
                return whole + 0.01;
            }
            let words = words_of(label).map(str::trim_end).filter(|_| count > 1);
            let word = widest_label(words.map(|word| self.typesetter.width(word)));
            (room - self.hang(1, size)).max(if may_jut { word + 0.01 } else { word.min(room) })
        };

        let mut lines_left = (count as f32 * height.max(0.0) / (LEADING * size) + 2.0) as usize;
        let mut items = Vec::new();
        for (label, number) in self.labels.iter().zip(1..) {
            let lines: Vec<_> = self
                .typesetter
                .wrap(label, room_for(label, self.are_clues[number - 1]))
                .take(lines_left)
                .collect();
            let (last, flow) =
                (lines.len().saturating_sub(1) / LINES_KEPT_TOGETHER, flow_of(label));
            for (part, lines) in lines.chunks(LINES_KEPT_TOGETHER).enumerate() {
                let has_answer_line =
                    part == last && self.is_roomy(size) && self.are_clues[number - 1];
                let below = spacing + if has_answer_line { ANSWER_LINE.0 } else { 0.0 };
                let ems = lines.len() as f32 * LEADING + if part == last { below } else { 0.0 };
                let (number, lines) = ((part == 0).then_some(number), lines.to_vec());
                items.push(ColumnItem { number, lines, flow, has_answer_line, height: ems * size });
            }
            lines_left -= lines.len();
            if lines_left == 0 {
                break;
            }
        }
        let alike = items.chunk_by(|a, b| a.height == b.height).next_back().map_or(0, <[_]>::len);
        let items = items.into();
        ListColumns { list: self, size, width, count, items, alike, widest: None, level: None }
    }

    fn shaped(&self, item: &ColumnItem) -> impl Iterator<Item = Rc<ShapedLine>> {
        item.lines.iter().map(|line| self.typesetter.line_flowing(line, item.flow))
    }

    fn marker(&self, size: f32) -> Option<Marker> {
        self.marker.filter(|marker| matches!(marker, Marker::Number) || self.is_roomy(size))
    }

    /// The room for the marker, in ems.
    fn indent(&self, size: f32) -> f32 {
        match self.marker(size) {
            None => 0.0,
            Some(Marker::TickBox) => 1.3,
            Some(Marker::Number) => self.number(self.labels.len()).width + 0.6,
        }
    }

    fn hang(&self, line: usize, size: f32) -> f32 {
        if line > 0 && self.marker(size).is_none() { HANG } else { 0.0 }
    }

    fn number(&self, number: usize) -> Rc<ShapedLine> {
        self.typesetter.bold().line(&number.to_string())
    }
}

/// Stops at the first that is as wide as a label gets.
fn widest_label(mut widths: impl Iterator<Item = f32>) -> f32 {
    let widen = |widest: f32, width| (width < LONGEST_LABEL).then(|| widest.max(width));
    widths.try_fold(0.0, widen).unwrap_or(LONGEST_LABEL)
}

/// Columns of 3, 3, 2 and 2 words look better than columns of 3, 3, 3 and 1.
fn shared_out(words: usize, columns: usize) -> Vec<usize> {
    (0..columns).map(|column| (words - column).div_ceil(columns)).collect()
}

impl ListColumns<'_> {
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Makes each item as high as the highest beside it, unless a label is in several parts.
    fn level_rows(&mut self) {
        if self.is_empty() || self.items.iter().any(|item| item.number.is_none()) {
            return;
        }
        let mut heights = vec![0.0_f32; self.items.len().div_ceil(self.count)];
        let lengths = shared_out(self.items.len(), self.items.len().div_ceil(heights.len()));
        let rows = || lengths.iter().flat_map(|&length| 0..length);
        for (item, row) in self.items.iter().zip(rows()) {
            heights[row] = heights[row].max(item.height);
        }
        for (item, row) in self.items.iter_mut().zip(rows()) {
            item.height = heights[row];
        }
        self.level = Some(lengths);
    }

    /// The least height in which the columns hold all that is left, unless that exceeds `room`.
    fn height_within(&self, room: f32) -> Option<f32> {
        if let Some(lengths) = &self.level {
            let height = self.items.iter().take(lengths[0]).map(|item| item.height).sum();
            return (height <= room).then_some(height);
        }
        let count = self.count as f32;
        let add =
            |sum: f32, item: &ColumnItem| Some(sum + item.height).filter(|sum| sum / count <= room);
        let mean = self.items.iter().try_fold(0.0, add)? / count;
        let heights = (0..).map(|steps| mean + steps as f32 * self.size / 4.0);
        (heights.take_while(|&height| height <= room))
            .find(|&height| self.split(height).iter().sum::<usize>() == self.items.len())
    }

    /// Draws as much as fits in `room`, and keeps the rest. The last columns come out level.
    pub fn take(&mut self, room: f32) -> PageBlock {
        let lengths = self.lengths(room);
        let widest = self.widest.unwrap_or_else(|| self.width_of(0..self.items.len()));
        self.widest = Some(widest);
        let gutters = lengths.len().saturating_sub(1) as f32;
        let mut widths = vec![widest; lengths.len()];
        if widths.iter().sum::<f32>() + gutters * 0.99 * GUTTER.0 * self.size > self.width {
            widths = self.widths(&lengths);
        }
        let spare = self.width - widths.iter().sum::<f32>();
        let gutter = (spare / gutters.max(1.0)).min(GUTTER.1 * self.size);
        let mut left = (spare - gutters * gutter) / 2.0;

        let mut block = PageBlock::default();
        for (length, width) in lengths.into_iter().zip(widths) {
            let items: Vec<ColumnItem> = self.items.drain(..length).collect();
            let column = items.iter().map(|item| self.draw(item, left, width));
            block.put(Point::default(), PageBlock::stack(column));
            left += width + gutter;
        }
        block
    }

    /// How many items each column takes of those that fit in `room`.
    fn lengths(&self, room: f32) -> Vec<usize> {
        if let Some(lengths) = &self.level {
            return lengths.clone();
        }
        let lengths = self.split(self.height_within(room).unwrap_or(room));
        if self.items.len() > self.alike {
            return lengths;
        }
        shared_out(lengths.iter().sum(), lengths.len())
    }

    /// The width that each of such columns needs.
    fn widths(&self, lengths: &[usize]) -> Vec<f32> {
        let mut end = 0;
        let width = |length: &usize| {
            end += length;
            self.width_of(end - length..end)
        };
        lengths.iter().map(width).collect()
    }

    fn width_of(&self, items: Range<usize>) -> f32 {
        let lines = self.items.range(items).flat_map(|item| self.list.shaped(item).enumerate());
        let widths = lines.map(|(index, line)| self.list.hang(index, self.size) + line.width);
        let widest = widths.fold(self.list.least_width(self.size), f32::max);
        self.size * (self.list.indent(self.size) + widest)
    }

    /// How many items go in each column, if none may be higher than `height`.
    fn split(&self, height: f32) -> Vec<usize> {
        let mut items = self.items.iter().peekable();
        let column = |_| {
            let (mut length, mut used) = (0, 0.0);
            while let Some(item) = items.next_if(|item| used + item.height <= height) {
                (length, used) = (length + 1, used + item.height);
            }
            length
        };
        (0..self.count).map(column).take_while(|&length| length > 0).collect()
    }

    fn draw(&self, item: &ColumnItem, left: f32, width: f32) -> PageBlock {
        let (size, indent) = (self.size, self.list.indent(self.size));
        let (start, end, edge, step) = match self.list.flow {
            Flow::LeftToRight => (Anchor::Left, Anchor::Right, left, size),
            Flow::RightToLeft => (Anchor::Right, Anchor::Left, self.width - left, -size),
        };
        let point = |along: f32, down: f32| Point::new(edge + along * step, down * size);

        let mut block = PageBlock::space(item.height);
        match self.list.marker(size).zip(item.number) {
            Some((Marker::Number, number)) => {
                let number = self.list.number(number);
                block.write(number, point(indent - 0.6, 0.0), end, TextLook::plain(size));
            }
            Some((Marker::TickBox, _)) => {
                let (from, to) = (point(0.0, BASELINE - 0.73), point(0.73, BASELINE));
                block.marks.push(Pen::solid(0.05 * size, GreyShade::DarkGrey).frame(
                    from,
                    to,
                    0.15 * size,
                ));
            }
            None => {}
        }
        for (index, line) in self.list.shaped(item).enumerate() {
            let top = point(indent + self.list.hang(index, size), index as f32 * LEADING);
            block.write(line, top, start, TextLook::plain(size));
        }
        if item.has_answer_line {
            let down = item.lines.len() as f32 * LEADING + ANSWER_LINE.0 - 0.2;
            let length = width / size - indent;
            let ends = [indent, indent + length].map(|along| point(along, down));
            let left = Point::new(ends[0].x.min(ends[1].x), ends[0].y);
            block.marks.push(Pen::solid(0.6, GreyShade::DarkGrey).rules([left], length * size));
        }
        block
    }
}
