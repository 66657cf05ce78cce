//! A month of dailies. Any day up to today can be played, though a late win mends no streak.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::share::Share;
use super::{Page, command, footer, sheet, usually};
use crate::game::daily::{self, Daily, Day};
use crate::game::{Minutes, stars_drawn};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::look::Hue;
use crate::tui::widgets::{heading, paragraph, take_bottom, take_top};
use crate::tui::world::{Request, World};
use crate::words::text;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub struct CalendarPage {
    chosen: Date,
}

impl CalendarPage {
    pub fn new(world: &World) -> Self {
        Self { chosen: world.now.date }
    }

    fn go_to(&mut self, date: Option<Date>, world: &World) {
        self.chosen = date.unwrap_or(self.chosen).max(daily::FIRST).min(world.now.date);
    }

    fn play(&self, world: &World) -> Vec<Request> {
        let Some(daily) = Daily::on(self.chosen) else { return Vec::new() };
        vec![Request::Play(daily.plan(world.now.date))]
    }

    fn description(&self, world: &World) -> String {
        let Some(daily) = Daily::on(self.chosen) else { return String::new() };
        let style = daily.in_a_word();
        let outcome = match world.records.daily.get(&self.chosen) {
            Some(result) if result.won => {
                format!("won in {}", Minutes(std::time::Duration::from_secs(result.seconds)))
            }
            Some(_) => "lost".into(),
            None if self.chosen < world.now.date => "no part of a streak".into(),
            None => "today".into(),
        };
        format!(
            "{} {} · {style} · {outcome}",
            daily::name(self.chosen),
            daily.title(&world.records)
        )
    }
}

impl Page for CalendarPage {
    /// One click chooses a day, and a second plays it.
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let later = |span: jiff::Span| self.chosen.checked_add(span).ok();
        match command(input, world) {
            Some(Command::Turn(by)) => self.go_to(later((by.signum() as i32).days()), world),
            Some(Command::Step(by)) => self.go_to(later((by.signum() as i32).weeks()), world),
            Some(Command::Leap(by)) => {
                self.go_to(later((by.clamp(-1200, 1200) as i32).months()), world)
            }
            Some(Command::Item(day)) if day == self.chosen.day() as usize => {
                return self.play(world);
            }
            Some(Command::Item(day)) => {
                self.go_to(self.chosen.with().day(day as i8).build().ok(), world)
            }
            Some(Command::Choose) => return self.play(world),
            Some(Command::Share) => {
                return world
                    .records
                    .daily_to_share(self.chosen)
                    .map(Share::result)
                    .unwrap_or_default();
            }
            Some(other) => return usually(other),
            None => {}
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let theme = &world.theme;
        let month = self.chosen.strftime("%B %Y").to_string();
        let streak = text::counted(world.records.daily_streak(world.now.date).current, "day");
        let mut area = heading(&month, &format!("streak of {streak}"), sheet(world), canvas, theme);
        let rows = if area.height < 14 { 1 } else { 2 };
        let description = text::shorten(&self.description(world), area.width.into());
        canvas
            .draw(Line::styled(description, theme.strong).centered(), take_bottom(&mut area, rows));
        draw_month(self.chosen, Some(self.chosen), area, canvas, world);
        let mut keys = vec![(Command::Leap(1), "later"), (Command::Leap(-1), "earlier")];
        if world.records.daily.contains_key(&self.chosen) {
            keys.push((Command::Share, "share"));
        }
        keys.extend([(Command::Choose, "play"), (Command::Back, "back")]);
        footer(&keys, canvas, world);
    }
}

/// Draws the month that a date is in, as large as fits. A click on a day is that day's item.
pub fn draw_month(
    month: Date,
    chosen: Option<Date>,
    mut area: Rect,
    canvas: &mut Canvas,
    world: &World,
) {
    let first = month.first_of_month();
    let lead = first.weekday().to_monday_zero_offset() as u16;
    let weeks = (lead + month.days_in_month() as u16).div_ceil(7);
    let names = take_top(&mut area, 1);
    let (width, height) = (area.width / 7, (area.height / weeks).max(1));
    let left = area.x + (area.width - 7 * width) / 2;
    for (column, name) in (0..).zip(WEEKDAYS) {
        let place = Rect { x: left + column * width, width, ..names };
        canvas.draw(Span::styled(format!(" {name}"), world.theme.muted), place);
    }
    for (slot, date) in (lead..).zip(first.series(1.day()).take(month.days_in_month() as usize)) {
        let square = Rect::new(left + slot % 7 * width, area.y + slot / 7 * height, width, height)
            .intersection(area);
        draw_day(date, chosen == Some(date), square, canvas, world);
        if (daily::FIRST..=world.now.date).contains(&date) {
            canvas.target(square, Command::Item(date.day() as usize));
        }
    }
}

fn draw_day(date: Date, is_chosen: bool, square: Rect, canvas: &mut Canvas, world: &World) {
    let (theme, day) = (&world.theme, world.records.day(date));
    let is_open = (daily::FIRST..=world.now.date).contains(&date);
    let is_large = square.width >= 9 && square.height >= 2;
    let tile = Rect {
        width: square.width.saturating_sub(u16::from(square.width > 4)),
        height: square.height - u16::from(square.height > 2),
        ..square
    };
    let (mark, hue) = match day {
        Day::Unplayed => (String::new(), None),
        Day::Lost => ("✗".into(), Some(Hue::Wrong)),
        Day::Won { stars: stars @ 1.. } if is_large => (stars_drawn(stars), Some(Hue::Word(0))),
        Day::WonLater { stars: stars @ 1.. } if is_large => {
            (stars_drawn(stars), Some(Hue::Word(2)))
        }
        Day::Won { .. } => ("★".into(), Some(Hue::Word(0))),
        Day::WonLater { .. } => ("✓".into(), Some(Hue::Word(2))),
    };
    let style = match (hue, theme.card(None, 0.0)) {
        _ if is_chosen => theme.chosen,
        (Some(hue), _) if theme.has_colour() => theme.fill(None, hue, 0.8).style(),
        _ if !is_open => theme.faint,
        (_, Some(card)) if is_large => Style::new().bg(card),
        _ => Style::new(),
    };
    canvas.buffer_mut().set_style(tile, style);
    let number = Span::styled(
        format!("{:>2}", date.day()),
        if date == world.now.date { theme.strong.underlined() } else { Style::new() },
    );
    let mut lines =
        vec![Line::from(vec![number, Span::raw(if is_large { " " } else { "" }), Span::raw(mark)])];
    let room = tile.inner(Margin::new(u16::from(tile.width > 3), u16::from(tile.height > 4)));
    if is_large
        && is_open
        && let Some(daily) = Daily::on(date)
    {
        // A theme is a secret until its day has been played.
        let shows_theme = room.width >= 12 && room.height >= 3 && day != Day::Unplayed;
        let text = if shows_theme {
            daily.topic.theme().into()
        } else {
            daily.in_a_word().replace(" + ", " ")
        };
        lines.extend(paragraph(&text, room.width, Style::new()));
    }
    canvas.draw(Paragraph::new(lines), Rect { width: tile.right().saturating_sub(room.x), ..room });
    if is_chosen {
        canvas.focus(square.as_position());
    }
}
