//! Fitting things into the room that there is.

use ratatui::layout::Rect;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::words::text;

/// The middle of `area`, at most this large.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    let (left, above) = ((area.width - width).div_ceil(2), (area.height - height).div_ceil(2));
    Rect::new(area.x + left, area.y + above, width, height)
}

/// A count as a length on the screen.
pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// The first row to show, as near to `top` as keeps the row `wanted` in view.
pub fn scrolled(top: usize, wanted: usize, shown: usize, total: usize) -> usize {
    top.min(wanted).max((wanted + 1).saturating_sub(shown)).min(total.saturating_sub(shown))
}

/// Text with `right` at its far end, in exactly `width` columns.
pub fn spread(left: &str, right: &str, width: usize) -> [String; 2] {
    let room = width.saturating_sub(right.width());
    [
        text::pad(&text::shorten(left, room.saturating_sub(usize::from(!right.is_empty()))), room),
        right.to_owned(),
    ]
}

/// Breaks text into lines at its spaces, or anywhere in a word that is too long.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        let mut line = lines.pop().unwrap_or_default();
        if !line.is_empty() && line.width() + 1 + word.width() > width {
            lines.push(std::mem::take(&mut line));
        }
        if !line.is_empty() {
            line.push(' ');
        }
        let mut used = line.width();
        for cluster in word.graphemes(true) {
            if used + cluster.width() > width {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            line.push_str(cluster);
            used += cluster.width();
        }
        lines.push(line);
    }
    lines
}

/// Cuts up to so many rows off the top of an area, and returns them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let top = take_top(area, area.height.saturating_sub(rows));
    std::mem::replace(area, top)
}

pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: left.right(), width: area.width - left.width, ..*area };
    left
}

/// Places things of these widths side by side in the middle of an area's last rows. Returns
/// `None` if they do not all fit.
pub fn flow(widths: &[u16], gap: u16, area: Rect) -> Option<Vec<Rect>> {
    let length = |row: &[u16]| row.iter().map(|width| width + gap).sum::<u16>().saturating_sub(gap);
    let (mut rows, mut rest) = (Vec::new(), widths);
    while !rest.is_empty() {
        let count = (1..=rest.len()).rfind(|&count| length(&rest[..count]) <= area.width)?;
        rows.push(rest.split_off(..count)?);
    }
    let top = area.y + area.height.checked_sub(cells(rows.len()))?;
    let mut places = Vec::new();
    for (y, row) in (top..).zip(rows) {
        let mut x = area.x + (area.width - length(row)) / 2;
        for &width in row {
            places.push(Rect::new(x, y, width, 1));
            x += width + gap;
        }
    }
    Some(places)
}

/// An index moved along a list, stopping at its ends.
pub fn moved(index: usize, by: isize, len: usize) -> usize {
    index.saturating_add_signed(by).min(len.saturating_sub(1))
}

/// The choice `by` places after `current`, going round. One that is not on offer counts as first.
pub fn turned<T: Copy + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0) as isize;
    (index + by)
        .checked_rem_euclid(choices.len() as isize)
        .map_or(current, |index| choices[index as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_inside_long_words() {
        assert_eq!(
            wrap("a bb ccc dddddddd さくら", 5),
            ["a bb", "ccc", "ddddd", "ddd", "さく", "ら"]
        );
    }
}
