//! The pages of a Trails board.

use super::*;
use crate::print::page::{Figure, GreyShade, Point, Stroke};
use crate::puzzle::testing::garden;

#[test]
fn a_ribbon_runs_through_the_letters_of_its_word_and_the_key_words_is_darker() {
    let document = laid_out(&[garden()], &with_solution());
    let (mut letters, mut ribbons) = (Vec::new(), Vec::new());
    for mark in &document.pages[1] {
        match mark {
            Mark::Row(row) => letters.extend(row.letters().map(|(x, letter)| {
                (Point::new(x, row.at.y - letter.ascent * row.size / 2.0), &letter.text)
            })),
            Mark::Stroke(Stroke { figure: Figure::Chain(points), pen }) => {
                assert!(letters.is_empty(), "a ribbon would hide the letters");
                ribbons.push((points, pen.shade));
            }
            _ => {}
        }
    }
    let letter_at = |&point: &Point| {
        let is_here = |at: Point| (at.x - point.x).abs() + (at.y - point.y).abs() < 5.0;
        letters.iter().find(|(at, _)| is_here(*at)).unwrap().1.as_str()
    };
    let words_in = |shade| -> Vec<String> {
        let inked = ribbons.iter().filter(|ribbon| ribbon.1 == shade);
        inked.map(|(points, _)| points.iter().map(letter_at).collect()).collect()
    };
    assert_eq!(words_in(GreyShade::Grey), ["FLOWER"]);
    assert_eq!(words_in(GreyShade::LightGrey), ["GIANT", "MOSSY"]);
}

#[test]
fn a_pupil_is_given_the_words_or_else_the_theme() {
    let says = |hides_words, text| {
        let options = presented(|it| it.hides_words = hides_words);
        lines(&laid_out(&[garden()], &options).pages[0]).join(" ").contains(text)
    };
    assert!(says(true, "Find 3 words on this theme.") && !says(true, "FLOWER"));
    assert!(says(false, "FLOWER"));
}
