//! Breaking text into lines of a given width.

use std::rc::Rc;

use unicode_segmentation::UnicodeSegmentation;

use super::{Line, Typesetter, flow_of};

impl Typesetter<'_> {
    /// `text` in as few lines as will hold it.
    pub fn wrap(&self, text: &str, width: f32) -> Vec<Rc<Line>> {
        let whole = self.line(text);
        if whole.width <= width {
            return vec![whole];
        }
        self.lines(text, &self.break_up(text, width))
    }

    /// The same number of lines, but of much the same length, as centred text should have.
    pub fn wrap_evenly(&self, text: &str, width: f32) -> Vec<Rc<Line>> {
        if self.line(text).width <= width {
            return vec![self.line(text)];
        }
        let widest = self.break_up(text, width);
        let count = widest.len();
        let longest_piece = self.pieces(text, width).map(|it| it.1).fold(0.0, f32::max);
        let narrower = (10..20).rev().map(|twentieths| width * twentieths as f32 / 20.0);
        let narrowest = (narrower.take_while(|&width| width >= longest_piece))
            .map(|width| self.break_up(text, width))
            .take_while(|parts| parts.len() == count)
            .last();
        self.lines(text, &narrowest.unwrap_or(widest))
    }

    /// At most `count` lines, ending in an ellipsis if the text needs more.
    pub fn abridge(&self, text: &str, width: f32, count: usize) -> Vec<Rc<Line>> {
        if self.wrap(text, width).len() <= count {
            return self.wrap_evenly(text, width);
        }
        let mut parts = self.break_up(text, width - self.line("…").width);
        parts.truncate(count);
        let last = format!("{}…", parts.pop().unwrap_or_default());
        parts.push(&last);
        self.lines(text, &parts)
    }

    /// Every line of a paragraph is read the same way, whatever its own first word is.
    fn lines(&self, paragraph: &str, parts: &[&str]) -> Vec<Rc<Line>> {
        let flow = flow_of(paragraph);
        parts.iter().map(|part| self.line_flowing(part, flow)).collect()
    }

    fn break_up<'t>(&self, text: &'t str, width: f32) -> Vec<&'t str> {
        let mut parts = Vec::new();
        let (mut start, mut end, mut used) = (0, 0, 0.0);
        for (piece, piece_width) in self.pieces(text, width) {
            if used + piece_width > width && end > start {
                parts.push(text[start..end].trim());
                (start, used) = (end, 0.0);
            }
            end += piece.len();
            used += piece_width;
        }
        parts.push(text[start..].trim());
        parts
    }

    /// What a line may not break inside, with its width: a word, or each letter of one that is
    /// wider than a line. The latter also serves the scripts that are written without spaces.
    fn pieces<'t>(&self, text: &'t str, width: f32) -> impl Iterator<Item = (&'t str, f32)> {
        let measured = |piece| (piece, self.line(piece).width);
        text.split_inclusive([' ', '-']).flat_map(move |word| {
            if self.line(word.trim_end()).width <= width {
                vec![measured(word)]
            } else {
                word.graphemes(true).map(measured).collect()
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::typeset::Fonts;

    fn broken(wrap: impl Fn(&Typesetter) -> Vec<Rc<Line>>) -> String {
        let lines = wrap(&Typesetter::new(&Fonts::new(None, false).unwrap()));
        lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn lines_break_between_words_unless_one_is_too_wide() {
        assert_eq!(broken(|it| it.wrap("one two three", 5.0)), "one two|three");
        assert_eq!(broken(|it| it.wrap("0123456789", 2.6)), "0123|4567|89");
    }

    #[test]
    fn even_lines_leave_no_word_alone() {
        assert_eq!(broken(|it| it.wrap("00 11 22 33", 5.0)), "00 11 22|33");
        assert_eq!(broken(|it| it.wrap_evenly("00 11 22 33", 5.0)), "00 11|22 33");
    }

    #[test]
    fn abridged_text_shows_that_it_goes_on() {
        assert_eq!(broken(|it| it.abridge("00 11 22 33", 5.0, 1)), "00 11…");
    }
}
