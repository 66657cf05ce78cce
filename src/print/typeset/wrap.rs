//! Breaking text into lines of a given width.

use std::{iter, mem, rc::Rc};

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use super::{LONGEST_LINE, ShapedLine, Typesetter, flow_of};

impl Typesetter<'_> {
    /// `text` in as few parts as will each fit a line. Only as much is measured as is taken.
    pub fn wrap<'t>(&self, text: &'t str, width: f32) -> impl Iterator<Item = &'t str> {
        whole_or(text, self.width(text) <= width, move || self.break_up(text, width))
    }

    /// Whether `count` lines hold all of `text`.
    pub fn holds(&self, text: &str, width: f32, count: usize) -> bool {
        self.wrap(text, width).nth(count).is_none()
    }

    /// As few lines, but of much the same length, as centred text should have.
    pub fn wrap_evenly(&self, text: &str, width: f32) -> Vec<Rc<ShapedLine>> {
        if self.width(text) <= width {
            return vec![self.line(text)];
        }
        let widest: Vec<_> = self.break_up(text, width).collect();
        let count = widest.len();
        let longest_piece = self.pieces(text, width).map(|it| it.1).fold(0.0, f32::max);
        let narrower = (10..20).rev().map(|twentieths| width * twentieths as f32 / 20.0);
        let narrowest = (narrower.take_while(|&width| width >= longest_piece))
            .map(|width| self.break_up(text, width).collect::<Vec<_>>())
            .take_while(|parts| parts.len() == count)
            .last();
        self.lines(text, &narrowest.unwrap_or(widest))
    }

    /// At most `count` lines, ending in an ellipsis if the text needs more.
    pub fn abridge(&self, text: &str, width: f32, count: usize) -> Vec<Rc<ShapedLine>> {
        // A title heads every page, so the part of it that cannot show is not even read.
        let text = &text[..text.floor_char_boundary((count + 2) * LONGEST_LINE)];
        if self.holds(text, width, count) {
            return self.wrap_evenly(text, width);
        }
        let mut parts: Vec<_> = self.break_up(text, width - self.width("…")).take(count).collect();
        let last = format!("{}…", parts.pop().unwrap_or_default());
        parts.push(&last);
        self.lines(text, &parts)
    }

    fn lines(&self, paragraph: &str, parts: &[&str]) -> Vec<Rc<ShapedLine>> {
        let flow = flow_of(paragraph);
        parts.iter().map(|part| self.line_flowing(part, flow)).collect()
    }

    fn break_up<'t>(&self, text: &'t str, width: f32) -> impl Iterator<Item = &'t str> {
        let (mut pieces, mut rest) = (self.pieces(text, width).peekable(), text);
        iter::from_fn(move || {
            let (mut len, mut used) = pieces.next()?;
            while let Some((more, wider)) =
                pieces.next_if(|&(more, wider)| used + wider <= width && len + more <= LONGEST_LINE)
            {
                (len, used) = (len + more, used + wider);
            }
            let part;
            (part, rest) = rest.split_at(len);
            Some(part.trim())
        })
    }

    /// The length and the width of each thing that a line may not break inside. That is a word if
    /// it fits a line, so that those of a Japanese word bank stay whole. Otherwise it is each part
    /// between the breaks that Unicode allows, or as a last resort each letter.
    fn pieces(&self, text: &str, width: f32) -> impl Iterator<Item = (usize, f32)> {
        let fits =
            move |piece: &str| self.width(piece) <= width || self.width(piece.trim_end()) <= width;
        words_of(text)
            .flat_map(move |word| whole_or(word, fits(word), || split_at_breaks(word, |_| true)))
            .flat_map(move |part| whole_or(part, fits(part), || part.graphemes(true)))
            .map(|piece| (piece.len(), self.width(piece)))
    }
}

/// Splits `text` after its spaces, and after the hyphens that join two words. The hyphen of an
/// ending, as in `Ei (-er)`, stays with it.
pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    split_at_breaks(text, |before| match before.strip_suffix('-') {
        Some(word) => word.ends_with(char::is_alphanumeric),
        None => before.ends_with(' '),
    })
}

/// Splits `text` where Unicode lets a line end, if `is_wanted` accepts what comes before.
fn split_at_breaks(text: &str, is_wanted: fn(&str) -> bool) -> impl Iterator<Item = &str> {
    let ends = linebreaks(text).map(|(end, _)| end);
    ends.filter(move |&end| end == text.len() || is_wanted(&text[..end]))
        .scan(0, |start, end| Some(&text[mem::replace(start, end)..end]))
}

fn whole_or<'t, Parts: Iterator<Item = &'t str>>(
    text: &'t str,
    fits: bool,
    split: impl FnOnce() -> Parts,
) -> impl Iterator<Item = &'t str> {
    fits.then_some(text).into_iter().chain((!fits).then(split).into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::typeset::Fonts;

    fn broken(wrap: impl Fn(&Typesetter) -> Vec<Rc<ShapedLine>>) -> String {
        let lines = wrap(&Typesetter::new(&Fonts::new(None, false).unwrap()));
        lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("|")
    }

    fn wrapped(text: &str, width: f32) -> String {
        broken(|it| it.wrap(text, width).map(|part| it.line(part)).collect())
    }

    #[test]
    fn lines_break_between_words_unless_one_is_too_wide() {
        assert_eq!(wrapped("one two three", 5.0), "one two|three");
        assert_eq!(wrapped("0123456789", 2.6), "0123|4567|89");
    }

    #[test]
    fn a_line_ends_only_where_the_script_allows() {
        assert_eq!(wrapped("00 11\u{A0}22", 4.0), "00|11\u{A0}22");
        assert_eq!(wrapped("00 1111 ?", 4.6), "00|1111 ?");
        assert_eq!(wrapped("00/abc—def", 3.0), "00/|abc—|def");
    }

    #[test]
    fn a_hyphen_ends_a_line_only_between_two_words() {
        assert_eq!(wrapped("00 aa-bbbb", 4.0), "00 aa-|bbbb");
        assert_eq!(wrapped("00 (-bbbb)", 4.0), "00|(-bbbb)");
        assert_eq!(wrapped("00, -bbbb", 4.0), "00,|-bbbb");
    }

    /// No bundled font has Chinese or Japanese, but a smiley breaks by the same rules.
    #[test]
    fn text_without_spaces_fills_its_lines_but_starts_none_with_a_comma() {
        assert_eq!(wrapped("☺☺☺,☺☺(☺)", 3.2), "☺☺|☺,☺|☺(☺)");
        assert_eq!(wrapped("☺☺ ☺☺", 3.6), "☺☺|☺☺");
    }

    #[test]
    fn even_lines_leave_no_word_alone() {
        assert_eq!(wrapped("00 11 22 33", 5.0), "00 11 22|33");
        assert_eq!(broken(|it| it.wrap_evenly("00 11 22 33", 5.0)), "00 11|22 33");
    }

    #[test]
    fn abridged_text_shows_that_it_goes_on() {
        assert_eq!(broken(|it| it.abridge("00 11 22 33", 5.0, 1)), "00 11…");
    }

    /// No bundled font has the last letter, so it would be missed if it were ever shaped.
    #[test]
    fn the_end_of_a_long_text_is_not_shaped_to_show_its_start() {
        let fonts = Fonts::new(None, false).unwrap();
        for filler in ["00 ", "000"] {
            let (typesetter, text) = (Typesetter::new(&fonts), filler.repeat(6000) + "猫");
            assert_eq!(typesetter.abridge(&text, 5.0, 2).len(), 2);
            assert!(typesetter.into_missing().is_empty());
        }
    }
}
