//! Nothing overlaps or leaves the page, whatever the puzzle, the paper and the options.

use super::*;
use crate::print::page::{Figure, PathStep, Point, Stroke};
use crate::print::typeset::ShapedLine;

/// Printers cannot print nearer to the edge than this, in points.
const UNPRINTABLE: f32 = 14.0;

/// The upright box around some ink.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub from: Point,
    pub to: Point,
}

impl Bounds {
    fn of_line(line: &ShapedLine, origin: Point, size: f32) -> Self {
        let (from, to) = (Point::new(0.0, -line.ascent), Point::new(line.width, line.descent));
        Self { from: origin + from * size, to: origin + to * size }
    }

    fn of_figure(figure: &Figure) -> Self {
        let path = figure.path();
        path.iter()
            .filter_map(PathStep::end)
            .map(|to| Self { from: to, to })
            .reduce(Self::union)
            .unwrap()
    }

    fn union(self, other: Self) -> Self {
        Self {
            from: Point::new(self.from.x.min(other.from.x), self.from.y.min(other.from.y)),
            to: Point::new(self.to.x.max(other.to.x), self.to.y.max(other.to.y)),
        }
    }

    fn meets(self, other: Self) -> bool {
        let starts_before = |a: Self, b: Self| a.from.x < b.to.x && a.from.y < b.to.y;
        starts_before(self, other) && starts_before(other, self)
    }
}

pub fn bounds(mark: &Mark) -> Option<Bounds> {
    match mark {
        Mark::Stroke(Stroke { figure, .. }) => return Some(Bounds::of_figure(figure)),
        Mark::Row(row) => {
            assert!(row.letters().all(|(_, it)| row.size > 0.0 && it.width * row.size < row.pitch));
        }
        Mark::Text(_) => {}
    }
    let lines = mark.lines().into_iter();
    lines.map(|(line, origin, look)| Bounds::of_line(line, origin, look.size)).reduce(Bounds::union)
}

/// Frames and outlines go around letters and cross each other. Text may lie wholly within a frame
/// or on a band. Nothing else may touch.
fn may_touch(a: &Mark, b: &Mark) -> bool {
    match (a, b) {
        (Mark::Stroke(stroke), text @ Mark::Text(_))
        | (text @ Mark::Text(_), Mark::Stroke(stroke)) => {
            let Bounds { from, to } = Bounds::of_figure(&stroke.figure);
            let half = Point::new(stroke.pen.width, stroke.pen.width) * 0.5;
            let around = Bounds { from: from - half, to: to + half };
            bounds(text).is_none_or(|text| around.union(text) == around)
        }
        (Mark::Stroke(_), _) | (_, Mark::Stroke(_)) => true,
        _ => false,
    }
}

pub fn check_page(page: &[Mark], paper: Paper, case: &str) {
    let mut inked: Vec<_> = page.iter().filter_map(|mark| Some((bounds(mark)?, mark))).collect();
    inked.sort_by(|a, b| a.0.from.y.total_cmp(&b.0.from.y));
    for (index, &(own, mark)) in inked.iter().enumerate() {
        let margins = [own.from.x, own.from.y, paper.width() - own.to.x, paper.height() - own.to.y];
        assert!(margins.iter().all(|&it| it >= UNPRINTABLE), "{case}: {own:?} leaves the page");
        let level = inked[index + 1..].iter().take_while(|(other, _)| other.from.y < own.to.y);
        for (other, _) in level.filter(|(_, other)| !may_touch(mark, other)) {
            assert!(!own.meets(*other), "{case}: {own:?} overlaps {other:?}");
        }
    }
}

#[test]
fn nothing_overlaps_or_leaves_the_page() {
    let everything = SheetOptions { name_line: true, ..with_clues() };
    let variants = [
        with_solution(),
        SheetOptions {
            solution: Solution::Letters,
            ..presented(|it| (it.lower_case, it.listing) = (true, Listing::CluesAndBank))
        },
        SheetOptions { large_print: true, ..everything },
        SheetOptions { solutions_per_page: Some(6), ..book::bound() },
        SheetOptions {
            large_print: true,
            presentation: with_clues().presentation,
            ..book::bound()
        },
    ];
    let papers = ["a4", "letter", "a5", "297x210", "100x100", "100x2000", "2000x100", "a0"];
    for (sample, (name, puzzles)) in samples::all().into_iter().enumerate() {
        for (turn, paper) in (sample..).zip(papers) {
            // The variants take turns, so that any two of sample, paper and variant meet. The
            // smallest paper gets them all.
            let is_due = |variant| paper == "100x100" || variant == turn % variants.len();
            for (variant, options) in variants.iter().enumerate().filter(|it| is_due(it.0)) {
                let options = SheetOptions { paper: paper.parse().unwrap(), ..options.clone() };
                for (index, page) in laid_out(&puzzles, &options).pages.iter().enumerate() {
                    let case = format!("{name} on {paper}, variant {variant}, page {index}");
                    check_page(page, options.paper, &case);
                }
            }
        }
    }
}

#[test]
fn the_largest_puzzle_stays_on_its_pages() {
    let document = laid_out(&[samples::crowded(250, 5000)], &with_solution());
    document.pages.iter().for_each(|page| check_page(page, Paper::A4, "250×250"));
    let note = document.notes[0].to_string();
    assert!(note.contains("--paper 1000x1400 would do"), "{note}");
}

#[test]
fn the_elements_fit_one_readable_page() {
    for paper in ["a4", "letter"] {
        let options =
            SheetOptions { paper: paper.parse().unwrap(), name_line: true, ..with_solution() };
        let document = laid_out(&[samples::elements()], &options);
        assert_eq!((document.pages.len(), document.notes), (2, vec![]), "{paper}");
    }
}

#[test]
fn large_print_has_nothing_under_16_points() {
    for paper in ["a4", "letter", "6x9in"] {
        let paper = paper.parse().unwrap();
        let options = SheetOptions { paper, large_print: true, ..SheetOptions::default() };
        for mark in laid_out(&[samples::category("animals", &samples::sized(13, 13, 12))], &options)
            .pages
            .concat()
        {
            match mark {
                Mark::Text(text) => assert!(text.look.size >= 16.0),
                Mark::Row(row) => assert!(row.size >= 16.0),
                Mark::Stroke(_) => {}
            }
        }
    }
}

#[test]
fn an_outline_holds_just_the_letters_of_its_word() {
    let document = laid_out(&[samples::tiny()], &with_solution());
    let (mut letters, mut outlines) = (Vec::new(), Vec::new());
    for mark in &document.pages[1] {
        match mark {
            Mark::Row(row) => letters.extend(row.letters().map(|(x, letter)| {
                (Point::new(x, row.at.y - letter.ascent * row.size / 2.0), &letter.text)
            })),
            Mark::Stroke(Stroke { figure: Figure::Outline { corners, .. }, .. }) => {
                outlines.push(corners);
            }
            _ => {}
        }
    }
    let holds = |corners: &[Point; 4], point: Point| {
        let sides = (0..4).map(|n| (corners[(n + 1) % 4] - corners[n], point - corners[n]));
        sides.into_iter().all(|(side, to)| side.x * to.y > side.y * to.x)
    };
    let held = |corners| letters.iter().filter(move |it| holds(corners, it.0)).map(|it| &**it.1);
    // The first outline is the frame, and the letters come in reading order.
    let words: Vec<String> = outlines[1..].iter().map(|corners| held(corners).collect()).collect();
    assert_eq!(words, ["KCIRT", "RO", "TAERT"]);
}

#[test]
fn solutions_are_four_to_a_page_unless_that_is_unreadable() {
    let solution_pages =
        |puzzle: Puzzle| laid_out(&vec![puzzle; 8], &with_solution()).pages.len() - 8;
    assert_eq!(
        [15, 25, 34, 60].map(|side| solution_pages(samples::crowded(side, 5))),
        [2, 2, 4, 8]
    );
}
