//! The words that have been collected: the categories that have any, and the words of one.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::game::records::Collected;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::pages::{command, footer, scroll, sheet, usually};
use crate::tui::widgets::{Row, bar, draw_lines, heading, take_top};
use crate::tui::world::{Page, Request, World};
use crate::words::{Category, loose_key, text};

/// The categories that a word has been found in, the fullest first, each with a bar.
pub fn rows(width: u16, world: &World) -> Vec<Row> {
    let (theme, all) = (&world.theme, world.catalog.categories().iter().enumerate());
    let begun = all.filter(|(_, category)| world.records.collected.contains_key(&category.id));
    let mut begun: Vec<_> =
        begun.map(|(index, it)| (index, &it.name, world.records.collection(it))).collect();
    begun.sort_by_key(|(.., Collected { found, of })| std::cmp::Reverse(1000 * found / of.max(&1)));
    let row = |(index, name, Collected { found, of }): (usize, &String, Collected)| {
        let bar = bar(found as f32 / of.max(1) as f32, width.saturating_sub(32), theme.good, theme);
        let note = format!("{found}/{of} {}{}", bar[0].content, bar[1].content);
        Row::new(name, Command::Item(index))
            .with_note(note, if found >= of { theme.gold } else { theme.muted })
    };
    begun.into_iter().map(row).collect()
}

pub struct CollectionPage {
    category: Category,
    top: usize,
}

impl CollectionPage {
    pub fn of(category: &Category) -> Self {
        Self { category: category.clone(), top: 0 }
    }

    /// The found words in alphabetical order, in columns.
    fn lines(&self, world: &World) -> Vec<Line<'static>> {
        let mut words = world.records.collected_words(&self.category);
        words.sort_by_cached_key(|word| loose_key(word));
        let column = words.iter().map(|word| word.width()).max().unwrap_or(0) + 3;
        let across = (usize::from(sheet(world).width) / column).max(1);
        let cell = |word: &&str| Span::raw(text::pad(word, column));
        words.chunks(across).map(|row| row.iter().map(cell).collect()).collect()
    }
}

impl Page for CollectionPage {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let Some(command) = command(input, world) else { return Vec::new() };
        let hidden = (self.lines(world).len() + 2).saturating_sub(sheet(world).height.into());
        scroll(&mut self.top, hidden, command);
        usually(if command == Command::Choose { Command::Back } else { command })
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let Collected { found, of } = world.records.collection(&self.category);
        let note = format!("{found} of {of} collected");
        let mut area = heading(&self.category.name, &note, sheet(world), canvas, &world.theme);
        take_top(&mut area, 1);
        draw_lines(self.lines(world), self.top, area, canvas, &world.theme);
        canvas.focus(area.as_position());
        footer(&[(Command::Step(1), "scroll"), (Command::Back, "back")], canvas, world);
    }
}
