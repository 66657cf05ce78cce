//! Describes the game in hand, beside a glimpse of it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Subject, poster};
use crate::game::Minutes;
use crate::game::kinds::Sample;
use crate::game::records::Collected;
use crate::puzzle::{Position, Shape, Size};
use crate::tui::board::{Ribbon, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::command::Offer;
use crate::tui::look::Hue;
use crate::tui::pages::saves;
use crate::tui::widgets::{cells, heading, paragraph, take_bottom, take_left, take_top};
use crate::tui::world::World;
use crate::words::{Category, Spelling};

struct About {
    title: String,
    text: String,
    figures: Vec<String>,
    /// What the glimpse spells.
    words: Vec<String>,
}

pub fn draw(subject: Option<Subject>, area: Rect, canvas: &mut Canvas, world: &World) {
    let theme = &world.theme;
    let about = match subject {
        Some(Subject::Category(index)) => of_category(&world.catalog.categories()[index], world),
        Some(Subject::Offer(offer)) => of_offer(offer, world),
        None => About::new(
            "Nothing matches",
            "Search for a category, or for a word in one.",
            "TRY AGAIN",
        ),
    };
    let mut area = heading(&about.title, "", area, canvas, theme);
    // The words go under a tall glimpse, and beside a low one.
    let card = if area.height >= 16 {
        let words = take_bottom(&mut area, 6);
        take_top(&mut area, 1);
        std::mem::replace(&mut area, Rect { y: words.y + 1, height: 5, ..words })
    } else if area.height >= 5 && area.width >= 46 {
        let width = area.width * 11 / 20;
        let card = take_left(&mut area, width);
        take_left(&mut area, 2);
        card
    } else {
        Rect::ZERO
    };
    if !card.is_empty() {
        canvas.fitted_board(glimpse(subject, &about.words, card, world), card, theme);
    }
    let figures: Vec<_> =
        about.figures.iter().flat_map(|text| paragraph(text, area.width, theme.muted)).collect();
    let mut lines = paragraph(&about.text, area.width, Style::new());
    if cells(lines.len() + figures.len()) < area.height {
        lines.push(Line::default());
    }
    canvas.draw(Paragraph::new([lines, figures].concat()), area);
}

impl About {
    fn new(title: &str, text: &str, words: &str) -> Self {
        let words = words.split(' ').map(String::from).collect();
        Self { title: title.into(), text: text.into(), figures: Vec::new(), words }
    }

    fn with(mut self, figure: impl IntoIterator<Item = String>) -> Self {
        self.figures.extend(figure);
        self
    }
}

fn of_category(category: &Category, world: &World) -> About {
    let choices = &world.choices;
    let count = choices.difficulty.words().min(category.words().len());
    let text = choices.kind.texts.summary.replace("{n}", &count.to_string());
    let Collected { found, of } = world.records.collection(category);
    let best = world.records.best(&category.id, choices.difficulty, choices.kind);
    let best = best.map(|best| format!("Best {} · {}", Minutes(best.time), best.shown_score()));
    let words = category.words().take(24).map(String::from).collect();
    About { title: category.name.clone(), text, figures: Vec::new(), words }
        .with([format!("{found} of {of} collected")])
        .with(best)
}

fn of_offer(offer: Offer, world: &World) -> About {
    match offer {
        Offer::Continue => {
            let run = world.saves.first();
            About::new(
                "Continue",
                &run.map(|run| run.heading()).unwrap_or_default(),
                "WELCOME BACK KEEP GOING",
            )
            .with(run.map(saves::progress))
        }
        Offer::Pinned(index) => {
            let poster = poster(index, world);
            About::new(&poster.title(), &poster.text, poster.words).with(poster.standing)
        }
        Offer::Random => About::new(
            "Surprise me",
            "Any category, with the options that you have set.",
            "LUCKY DICE CHANCE ANY PICK",
        ),
    }
}

fn glimpse(subject: Option<Subject>, words: &[String], card: Rect, world: &World) -> Scene {
    let is_custom = subject.is_some_and(Subject::takes_options);
    let kind = if is_custom {
        Some(world.choices.kind)
    } else {
        subject.and_then(|it| it.pinned_kind(world))
    };
    if let Some(sample) = kind.and_then(|kind| kind.texts.sample) {
        return sketch_of(sample);
    }
    let shape =
        if is_custom { world.choices.shape.as_deref().and_then(Shape::named) } else { None };
    let (across, down) = match card.height {
        ..15 => (3, 1),
        28.. if shape.is_none() => (8, 4),
        _ => (4, 2),
    };
    let mut size = Size::new(
        usize::from(card.width.saturating_sub(3) / across).clamp(1, 18),
        usize::from((card.height - u16::from(card.height > 8) + u16::from(down == 2)) / down)
            .clamp(1, 14),
    );
    if shape.is_some() {
        size = Size::square(size.shorter_side());
    }
    let mut scene =
        Scene::of_dots(size, &shape.map_or(vec![true; size.area()], |shape| shape.cells(size)));
    for word in words {
        if scene.ribbons.len() < 2 + size.area() / 28 {
            scene.write(&Spelling::default().letters(word));
        }
    }
    scene
}

fn sketch_of(sample: Sample) -> Scene {
    let mut scene = Scene::of_rows(sample.rows);
    for (nth, path) in sample.words.iter().enumerate() {
        let cells = path.iter().map(|&(row, col)| Position::new(row, col));
        scene.ribbons.push(Ribbon::new(cells.collect::<Vec<_>>(), Hue::Word(nth)));
    }
    scene
}
