//! The clock, the score, the chain and the hints, as large as there is room for.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::Play;
use super::motion::Motion;
use crate::game::{HintBank, Minutes, TimeLimit};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::look::Theme;
use crate::tui::widgets::{LargeDigits, bar, cells, take_left, take_top};
use crate::tui::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauges {
    Small,
    Large,
    Huge,
}

impl Gauges {
    pub fn fitting(width: u16, rows: u16) -> Self {
        match (width, rows) {
            (42.., 18..) => Self::Huge,
            (28.., 6..) => Self::Large,
            _ => Self::Small,
        }
    }

    /// Draws them at the top of an area, and returns the room below.
    pub fn draw(self, play: &Play, mut area: Rect, canvas: &mut Canvas, world: &World) -> Rect {
        let readings = Readings { play, world, theme: &world.theme };
        match self {
            Self::Small => readings.draw_small(take_top(&mut area, 2), canvas),
            Self::Large => readings.draw_large(take_top(&mut area, 5), canvas),
            Self::Huge => readings.draw_huge(take_top(&mut area, 17), canvas),
        }
        area
    }
}

struct Readings<'a> {
    play: &'a Play,
    world: &'a World,
    theme: &'a Theme,
}

impl Readings<'_> {
    fn draw_small(&self, mut area: Rect, canvas: &mut Canvas) {
        let (time, style) = self.time();
        let is_low = self.play.game().clock().is_low();
        let mut clock = Line::from(Span::styled(time + if is_low { "! " } else { " " }, style));
        clock.extend(self.seconds());
        clock.extend(self.time_bar(area.width.saturating_sub(cells(clock.width()))));
        canvas.draw(clock, take_top(&mut area, 1));

        let mut line = Line::from(self.score(area.width >= 18));
        line.extend(self.multiplier().map(|(text, style)| Span::styled(format!(" {text}"), style)));
        let room = area.width.saturating_sub(cells(line.width()) + 1);
        let mut hints = Line::from(self.hint_marks());
        if self.play.game().rules().has_chains()
            && let Some(spare) = room.checked_sub(cells(hints.width()))
        {
            line.extend(self.chain_bar(spare.min(6)));
            let label = self.label("Hints ");
            if line.width() + label.width() + hints.width() < area.width.into() {
                hints.spans.insert(0, label);
            }
            canvas.draw(hints.right_aligned(), area);
        }
        canvas.draw(line, area);
    }

    fn draw_large(&self, mut area: Rect, canvas: &mut Canvas) {
        // Ten minutes or more would leave too little room for the score.
        if self.time().0.len() == "10:00".len() && area.width < 31 {
            take_top(&mut area, 1);
            return self.draw_small(area, canvas);
        }
        let mut top = take_top(&mut area, 3);
        let clock = self.draw_clock(1, top.as_position(), canvas);
        let width = top.width;
        take_left(&mut top, clock.max(width.saturating_sub(22)) + 2);
        let (multiplier, style) = self.multiplier().unwrap_or(("×1".into(), self.theme.muted));
        let mut chain = Line::from(vec![self.label("Chain "), Span::styled(multiplier, style)]);
        chain.extend(self.chain_bar(top.width.saturating_sub(8)));
        let hints = Line::from_iter([self.label("Hints ")].into_iter().chain(self.hint_marks()));
        canvas.draw(Paragraph::new(vec![self.score(true).into(), chain, hints]), top);
        canvas.target(Rect { y: top.y + 2, height: 1, ..top }, Command::Hint);
        self.draw_time_line(take_top(&mut area, 1), canvas);
    }

    fn draw_huge(&self, mut area: Rect, canvas: &mut Canvas) {
        let theme = self.theme;
        take_top(&mut area, 1);
        self.draw_clock(2, take_top(&mut area, 6).as_position(), canvas);
        self.draw_time_line(take_top(&mut area, 2), canvas);

        let mut right = take_top(&mut area, 5);
        let mut left = take_left(&mut right, area.width - 16);
        canvas.draw(self.label("Score"), take_top(&mut left, 1));
        let score = LargeDigits { text: &self.play.run.score().to_string(), scale: 1 };
        score.draw(left.as_position(), self.pulsed(theme.strong), canvas);
        canvas.draw(self.label("Chain"), take_top(&mut right, 1));
        let (multiplier, style) = self.multiplier().unwrap_or(("×1".into(), theme.faint));
        let style = if self.is_pulsing() { theme.strong } else { style };
        let multiplier = LargeDigits { text: &multiplier, scale: 1 };
        multiplier.draw(take_top(&mut right, 3).as_position(), style, canvas);
        canvas.draw(Line::from_iter(self.chain_bar(17).into_iter().skip(1)), right);

        take_top(&mut area, 1);
        let HintBank { extras, extras_needed, .. } = self.play.game().hints();
        let mut hints = Line::from(self.label("Hints "));
        hints.extend(self.hint_marks());
        let to_go = format!("  {extras} of {extras_needed} extras to the next");
        hints.push_span(Span::styled(to_go, theme.muted));
        let row = take_top(&mut area, 1);
        canvas.draw(hints, row);
        canvas.target(row, Command::Hint);
    }

    fn label(&self, text: &'static str) -> Span<'static> {
        Span::styled(text, self.theme.muted)
    }

    fn time(&self) -> (String, Style) {
        let countdown = self.play.game().clock();
        let style = match countdown.left() {
            None => self.theme.muted,
            Some(_) if countdown.is_low() => self.theme.bad,
            Some(_) => self.theme.strong,
        };
        (Minutes(countdown.face()).to_string(), style)
    }

    /// Returns its width.
    fn draw_clock(&self, scale: u16, at: Position, canvas: &mut Canvas) -> u16 {
        let (time, style) = self.time();
        // An hour or more would not fit in large digits.
        if time.len() > 5 || (self.theme.is_ascii && scale == 1) {
            canvas.put(Position::new(at.x, at.y + scale), &time, style);
            return cells(time.len());
        }
        let digits = LargeDigits { text: &time, scale };
        digits.draw(at, style, canvas);
        digits.width()
    }

    fn draw_time_line(&self, row: Rect, canvas: &mut Canvas) {
        let mut line = Line::from_iter(self.seconds());
        line.extend(self.time_bar(row.width.saturating_sub(cells(line.width()))));
        canvas.draw(line, row);
    }

    /// The bar, with the price of the next miss at its end.
    fn time_bar(&self, width: u16) -> Vec<Span<'static>> {
        let countdown = self.play.game().clock();
        let (Some(left), TimeLimit::Seconds(limit)) = (countdown.left(), countdown.limit()) else {
            return vec![self.label("no time limit")];
        };
        let style = if countdown.is_low() { self.theme.bad } else { self.theme.good };
        let price = match self.play.game().price_of_a_miss() {
            price @ 1.. if width >= 13 => format!(" miss -{price}s"),
            _ => String::new(),
        };
        let width = width.saturating_sub(cells(price.len()));
        let bar = bar(left.as_secs_f32() / limit.max(1) as f32, width, style, self.theme);
        bar.into_iter().chain([Span::styled(price, self.theme.muted)]).collect()
    }

    /// The seconds that have just been won or lost.
    fn seconds(&self) -> Option<Span<'static>> {
        let changes =
            self.play.motions.running(self.world.now.instant).filter_map(|(motion, progress)| {
                match *motion {
                    Motion::Seconds(seconds) => Some((seconds, progress)),
                    _ => None,
                }
            });
        let (seconds, progress) = changes.last()?;
        let style = if seconds < 0 { self.theme.bad } else { self.theme.good };
        Some(Span::styled(format!("{seconds:+}s "), self.theme.fading(style, progress.powi(4))))
    }

    fn is_pulsing(&self) -> bool {
        self.play.motions.progress(&Motion::Pulse, self.world.now.instant) < 0.6
    }

    fn pulsed(&self, style: Style) -> Style {
        if self.is_pulsing() { self.theme.gold } else { style }
    }

    fn score(&self, is_labelled: bool) -> Vec<Span<'static>> {
        vec![
            self.label(if is_labelled { "Score " } else { "" }),
            Span::styled(self.play.run.score().to_string(), self.pulsed(self.theme.strong)),
        ]
    }

    fn multiplier(&self) -> Option<(String, Style)> {
        let style = if self.is_pulsing() { self.theme.gold.reversed() } else { self.theme.gold };
        Some((format!("×{}", self.play.game().chain()?.multiplier), style))
    }

    /// A space and the chain's timer, in this width.
    fn chain_bar(&self, width: u16) -> Vec<Span<'static>> {
        let timer = self.play.game().chain().and_then(|chain| chain.left.zip(chain.window));
        let Some((left, window)) = timer else { return Vec::new() };
        let timer = bar(
            left.div_duration_f32(window),
            width.saturating_sub(1),
            self.theme.gold,
            self.theme,
        );
        [Span::raw(" ")].into_iter().chain(timer).collect()
    }

    /// The free hints, and a dot for each extra word on the way to another.
    fn hint_marks(&self) -> Vec<Span<'static>> {
        let HintBank { free, extras, extras_needed, .. } = self.play.game().hints();
        vec![
            Span::styled(
                format!("{free} "),
                if free > 0 { self.theme.gold } else { self.theme.muted },
            ),
            Span::styled("●".repeat(extras as usize), self.theme.gold),
            Span::styled(
                "○".repeat(extras_needed.saturating_sub(extras) as usize),
                self.theme.muted,
            ),
        ]
    }
}
