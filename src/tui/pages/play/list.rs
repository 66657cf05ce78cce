//! The words to find. Those still missing stand out, and stay in view.

use std::cell::Cell;
use std::collections::HashMap;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{Phase, Play, scene};
use crate::game::{Fit, Game, Hint, ListItem, Minutes, Shown, WordIndex};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::look::Theme;
use crate::tui::widgets::{cells, heading, mark_more, scrolled, take_top};
use crate::tui::world::World;
use crate::words::{Letter, text};

/// The columns for the mark before a word, and for its length or its time after it.
const MARK: usize = 2;
const FIGURE: usize = 5;
const WIDEST_WORD: usize = 28;
const WIDEST_PAIR: usize = 60;
const SECRET: &str = "a bonus word";

/// How the list is laid out. It depends on the words alone, so nothing moves as they are found.
#[derive(Clone, Copy, Debug)]
pub struct ListShape {
    items: usize,
    word_width: usize,
    /// The widest that a word and its own clue are together, or 0 if there are no clues.
    pair_width: usize,
}

/// A shape in some room.
struct ListColumns {
    columns: usize,
    column_width: usize,
    /// Two if clues go under their words, or there is room for air.
    lines_each: usize,
    is_clue_below: bool,
    /// Whether blanks have room for spaces between them.
    is_spaced: bool,
}

impl ListShape {
    pub fn of(game: &Game) -> Self {
        let entries = || game.indexed_words().map(|(_, word)| word.entry());
        let widths = entries().map(|entry| entry.text().width().max(entry.len()));
        let pairs =
            entries().filter_map(|entry| Some(entry.text().width() + 1 + entry.clue()?.width()));
        let secret = if game.puzzle().secret.is_some() { SECRET.len() } else { 0 };
        Self {
            items: entries().count(),
            word_width: widths.max().unwrap_or(0).clamp(secret, WIDEST_WORD),
            pair_width: pairs.max().unwrap_or(0).min(WIDEST_PAIR),
        }
    }

    pub fn items(self) -> u16 {
        cells(self.items)
    }

    /// At the end the words matter more than their clues, which get only the room that is left.
    pub fn without_clues(self) -> Self {
        Self { pair_width: 0, ..self }
    }

    pub fn least_width(self) -> u16 {
        cells(MARK + self.pair_width.max(self.word_width + 3))
    }

    /// The width that would show every word, with its blanks spaced, in so many rows.
    pub fn liked_width(self, rows: u16) -> u16 {
        let column = MARK + self.word_width + self.pair_width.max(self.word_width + FIGURE);
        cells(column * self.items.div_ceil(rows.max(1).into()))
    }

    /// The least rows that show every word in this width.
    pub fn rows_in(self, width: u16) -> u16 {
        cells(self.items.div_ceil(self.most_columns(width)))
    }

    fn most_columns(self, width: u16) -> usize {
        ((usize::from(width) + 2) / (usize::from(self.least_width()) + 4)).max(1)
    }

    fn arrange(self, area: Rect) -> ListColumns {
        let rows = usize::from(area.height).max(1);
        let columns = self.items.div_ceil(rows).clamp(1, self.most_columns(area.width));
        let column_width = (usize::from(area.width) + 2) / columns - 2;
        let has_air = 2 * self.items <= rows;
        let is_clue_below =
            self.pair_width > 0 && (has_air || MARK + self.pair_width > column_width);
        let beside = if is_clue_below { 0 } else { self.pair_width };
        ListColumns {
            columns,
            column_width,
            lines_each: 1 + usize::from(is_clue_below || has_air),
            is_clue_below,
            is_spaced: MARK + self.word_width + beside.max(self.word_width) <= column_width + 1,
        }
    }
}

/// Which part of a long list is in view. Only drawing knows how much fits.
#[derive(Default)]
pub struct Scroll {
    top: Cell<usize>,
    shown: Cell<usize>,
    wanted: Option<WordIndex>,
}

impl Scroll {
    pub fn show(&mut self, word: Option<WordIndex>) {
        self.wanted = word;
    }

    pub fn by(&mut self, lines: isize) {
        self.wanted = None;
        self.top.set(self.top.get().saturating_add_signed(lines));
    }

    pub fn by_pages(&mut self, pages: isize) {
        self.by(pages * self.shown.get() as isize);
    }

    fn settle(&self, items: &[ListItem], shown: usize) -> usize {
        let wanted = items.iter().position(|item| Some(item.word) == self.wanted);
        let top = scrolled(self.top.get(), wanted.unwrap_or(self.top.get()), shown, items.len());
        self.top.set(top);
        self.shown.set(shown);
        top
    }
}

pub fn draw(play: &Play, area: Rect, canvas: &mut Canvas, world: &World) {
    let (game, theme) = (play.game(), &world.theme);
    let title = format!("Words {}/{}", game.found(), game.needed());
    let mut items = game.list();
    let mut area = heading(&title, &note(play, &items), area, canvas, theme);
    if area.height > 2 * play.list.items() {
        take_top(&mut area, 1);
    }
    let is_over = matches!(play.phase, Phase::Ended(_));
    let shape = if is_over { play.list.without_clues() } else { play.list };
    let arrangement = shape.arrange(area);
    let ListColumns { columns, column_width, lines_each, .. } = arrangement;
    let shown = (usize::from(area.height) / lines_each).max(1) * columns;

    if items.len() > shown {
        items.sort_by_key(|item| item.is_found);
    }
    let top = play.scroll.settle(&items, shown);
    mark_more(area, top > 0, top + shown < items.len(), canvas, theme);
    let times = if is_over { game.word_times().into_iter().collect() } else { HashMap::new() };
    let list = List { play, arrangement, times, theme };
    let per_column = shown.min(play.list.items).div_ceil(columns).max(1);
    for (slot, item) in items.iter().skip(top).take(shown).enumerate() {
        let x = area.x + cells(slot / per_column * (column_width + 2));
        let y = area.y + cells(slot % per_column * lines_each);
        list.draw_item(
            item,
            Rect::new(x, y, cells(column_width), cells(lines_each)).intersection(area),
            canvas,
        );
    }
}

/// How a friend stood at this moment, or else the extra words so far, or else what the mark of a
/// buried word means.
fn note(play: &Play, items: &[ListItem]) -> String {
    let game = play.game();
    let is_any_buried = items.iter().any(|item| item.is_buried);
    match (play.run.occasion.ghost(), game.extras().count()) {
        (Some(ghost), _) => format!("friend {}", ghost.words_by(game.countdown().elapsed())),
        (None, 0) if is_any_buried && game.ending().is_none() => "░ buried".into(),
        (None, 0) if game.needed() < game.listed() => format!("any {}", game.needed()),
        (None, 0) => String::new(),
        (None, extras) => format!("+{extras} extra"),
    }
}

struct List<'a> {
    play: &'a Play,
    arrangement: ListColumns,
    times: HashMap<WordIndex, Duration>,
    theme: &'a Theme,
}

impl List<'_> {
    fn draw_item(&self, item: &ListItem, mut area: Rect, canvas: &mut Canvas) {
        let Self { play, theme, .. } = *self;
        canvas.target(area, Command::Item(item.word));
        let row = take_top(&mut area, 1);
        let mut text = Line::from(self.mark(item));
        text.extend(self.name(item));
        let room = usize::from(row.width).saturating_sub(text.width() + 1);
        let after = match (self.times.get(&item.word), item.clue, &item.shown) {
            (Some(&time), ..) => Minutes(time).to_string(),
            (None, Some(clue), _) if !self.arrangement.is_clue_below => text::shorten(clue, room),
            (None, _, Shown::Blanks(_)) => play.game().word(item.word).entry().len().to_string(),
            _ => String::new(),
        };
        if after.width() <= room {
            canvas.draw(Line::from(Span::styled(after, theme.muted)).right_aligned(), row);
        }
        canvas.draw(text, row);
        if self.arrangement.is_clue_below
            && let Some(clue) = item.clue
        {
            let clue = text::shorten(clue, usize::from(row.width).saturating_sub(MARK));
            canvas.draw(Span::styled(format!("  {clue}"), theme.muted), area);
        }
    }

    fn mark(&self, item: &ListItem) -> Span<'static> {
        let (game, theme) = (self.play.game(), self.theme);
        let swatch = theme.swatch(scene::hue_of(item.word, self.play));
        let (mark, style) = match item.word {
            word if self.play.chosen == Some(word) => ("▸ ", theme.accent),
            _ if !item.is_found && game.shows_answers() => ("✗ ", theme.bad),
            word if game.is_secret(word) => ("★ ", theme.gold),
            word if game.is_key(word) => ("★ ", swatch),
            _ if item.is_found => ("✓ ", swatch),
            word if game.asked() == Some(word) => ("? ", theme.accent),
            word if game.fuse().is_some_and(|fuse| fuse.word == word) => ("* ", theme.bad),
            word if game.next_in_relay() == Some(word) => ("→ ", theme.accent),
            _ if item.is_buried => ("░ ", theme.muted),
            _ if item.hint != Hint::None => ("! ", theme.gold),
            _ if self.fit(item) != Fit::No => ("› ", theme.accent),
            _ => ("  ", Style::new()),
        };
        Span::styled(mark, style)
    }

    fn fit(&self, item: &ListItem) -> Fit {
        self.play.game().fit(item.word, self.play.typed.value())
    }

    fn name(&self, item: &ListItem) -> Vec<Span<'static>> {
        let (game, theme, fit) = (self.play.game(), self.theme, self.fit(item));
        let swatch = theme.swatch(scene::hue_of(item.word, self.play));
        let is_over = matches!(self.play.phase, Phase::Ended(_));
        let style = match fit {
            _ if item.is_found && game.has_found_all() => swatch,
            _ if item.is_found && is_over => theme.muted,
            _ if item.is_found => theme.muted.crossed_out(),
            _ if game.shows_answers() => theme.strong,
            _ if item.is_buried => theme.muted,
            Fit::Whole => theme.good,
            Fit::SoFar => theme.accent,
            Fit::No if self.play.typed.value().is_empty() => theme.strong,
            Fit::No => theme.muted,
        };
        let room = self.arrangement.column_width.saturating_sub(MARK);
        vec![match &item.shown {
            Shown::Word(name) => Span::styled(text::shorten(name, room), style),
            Shown::Secret => Span::styled(SECRET, theme.muted),
            Shown::Blanks(blanks) => Span::styled(self.filled(blanks, fit), style),
        }]
    }

    /// Blanks that can be counted, with the typed letters in them if they could go there.
    fn filled(&self, blanks: &str, fit: Fit) -> String {
        // With no first letter to go by, every long word would fill up alike.
        let is_telling = fit == Fit::Whole || (fit == Fit::SoFar && !blanks.starts_with('_'));
        let typed = if is_telling { self.play.typed.value() } else { "" };
        let typed = self.play.game().puzzle().language.upper_case(typed);
        let mut letters = typed.graphemes(true).filter(|cluster| Letter::is_letter(cluster));
        let (blank, gap) = if self.arrangement.is_spaced { ("_", " ") } else { ("•", "") };
        let slots = blanks.graphemes(true).map(|slot| match slot {
            " " if self.arrangement.is_spaced => "/",
            " " => slot,
            "_" => letters.next().unwrap_or(blank),
            given => letters.next().map_or(given, |_| given),
        });
        slots.collect::<Vec<_>>().join(gap)
    }
}
