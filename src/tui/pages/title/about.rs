//! Describes what is chosen, under a glimpse of it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Paragraph;

use super::{Title, bar, custom, glimpse, kind_of, poster};
use crate::game::records::Collected;
use crate::game::{Choices, Minutes, TimeLimit};
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, TitleGame};
use crate::tui::pages::saves;
use crate::tui::widgets::{cells, heading, paragraph, take_bottom};
use crate::tui::world::World;
use crate::words::Category;

struct About {
    title: String,
    text: String,
    figures: Vec<String>,
    /// What the glimpse spells.
    words: Vec<String>,
}

pub fn draw(title: &Title, chosen: Command, area: Rect, canvas: &mut Canvas, world: &World) {
    let (theme, mut choices) = (&world.theme, world.choices.clone());
    let about = match chosen {
        Command::Item(index) => of_category(&world.catalog.categories()[index], world),
        Command::Play(TitleGame::Continue) if let Some(run) = world.saves.first() => {
            choices = Choices { kind: run.game.kind(), ..Choices::default() };
            About::new("Continue", &run.heading(), "WELCOME BACK KEEP GOING")
                .with([saves::progress(run)])
        }
        Command::Play(TitleGame::Pinned(index)) => {
            let (poster, kind) = (poster(index, world), kind_of(chosen, world));
            choices = Choices { kind: kind.unwrap_or_default(), ..Choices::default() };
            let level = kind.map(|kind| format!("Any category, on {}", title.level(kind, world)));
            About::new(&poster.title(), &poster.text, poster.words)
                .with(poster.standing)
                .with(level)
        }
        other => About::new(bar::name(other, world), &bar::summary(other), "YOUR OWN WAY PLAY"),
    };
    let mut area = heading(&about.title, "", area, canvas, theme);
    let figures = about.figures.iter().flat_map(|text| paragraph(text, area.width, theme.muted));
    let lines: Vec<_> =
        paragraph(&about.text, area.width, Style::new()).into_iter().chain(figures).collect();
    // The glimpse keeps its size from one category to the next.
    let rows = cells(lines.len()).max(if area.height < 18 { 6 } else { 7 });
    let text = take_bottom(&mut area, rows);
    take_bottom(&mut area, 1);
    glimpse::draw(&choices, &about.words, area, canvas, theme);
    canvas.draw(Paragraph::new(lines), text);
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
    let count = choices.kind.words(choices.difficulty).min(category.words().len());
    let summary = choices.kind.texts.summary.replace("{n}", &count.to_string());
    let summary = match choices.time_limit() {
        TimeLimit::Off => summary,
        time => format!("{} in {time}.", summary.trim_end_matches('.')),
    };
    let Collected { found, of } = world.records.collection(category);
    let best = world.records.best(&category.id, choices.difficulty, choices.kind);
    let best = best.map(|best| format!("Best {} · {}", Minutes(best.time), best.shown_score()));
    let words = category.words().take(24).map(String::from).collect();
    let text = category.scope().unwrap_or(&category.name).to_owned();
    About { title: category.name.clone(), text, figures: vec![summary], words }
        .with([format!("{found} of {of} collected")])
        .with(custom::summary(choices).or(best))
}
