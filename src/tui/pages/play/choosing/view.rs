//! Draws the choices between two grids: all of them as cards, or in a small window those of one
//! decision as a list.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};

use super::{Choosing, Decision};
use crate::game::assets::Perk;
use crate::game::rush::{self, PERKS_HELD, Route};
use crate::game::{Minutes, Run};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::look::{Hue, Theme};
use crate::tui::pages::{body, footer};
use crate::tui::widgets::{Form, Row, cells, centred, heading, paragraph, take_bottom, take_top};
use crate::tui::world::World;
use crate::words::text;

/// The least room for the cards.
const ROOM_FOR_CARDS: (u16, u16) = (68, 23);
const NONE: &str = "Take none";

pub fn colour_of(perk: &Perk, theme: &Theme) -> Style {
    theme.swatch(Hue::Word(perk.suit as usize))
}

pub fn draw(choosing: &Choosing, run: &Run, canvas: &mut Canvas, world: &World) {
    let (theme, mut area) = (&world.theme, centred(body(world), 104, 33));
    let has_cards = area.width >= ROOM_FOR_CARDS.0 && area.height >= ROOM_FOR_CARDS.1;
    let left = Minutes(run.game.countdown().left().unwrap_or_default());
    let title = format!("Grid {} cleared", run.grid_number());
    let [after, before] = if area.width < 50 { [""; 2] } else { [" left", "Score "] };
    area =
        heading(&title, &format!("{left}{after} · {before}{}", run.score()), area, canvas, theme);
    let view = View { choosing, run, theme };
    if has_cards {
        view.draw_cards(area, canvas);
    } else {
        view.draw_list(area, canvas);
    }
    let is_list = !has_cards || matches!(choosing.decision, Decision::Replace(_));
    let (take, back) = match choosing.decision {
        Decision::Perk => ("take", "pause"),
        Decision::Replace(_) => ("let it go", "back"),
        Decision::Route => ("start the clock", "pause"),
    };
    let arrows = if is_list { Command::Step(1) } else { Command::Turn(1) };
    footer(&[(Command::Back, back), (arrows, "choose"), (Command::Choose, take)], canvas, world);
}

struct View<'a> {
    choosing: &'a Choosing,
    run: &'a Run,
    theme: &'a Theme,
}

struct Card {
    title: String,
    lines: Vec<(String, Style)>,
    foot: String,
    colour: Style,
}

impl View<'_> {
    fn wording(&self, decision: Decision) -> String {
        let is_boss = rush::bosses().nth(self.run.grid_number()).unwrap_or(false);
        match decision {
            Decision::Perk => "Take a perk".into(),
            Decision::Replace(offer) => {
                format!("Which makes room for {}?", self.choosing.offers[offer].name)
            }
            Decision::Route if is_boss => "Choose a boss".into(),
            Decision::Route => "Choose the next grid".into(),
        }
    }

    fn draw_list(&self, mut area: Rect, canvas: &mut Canvas) {
        let Choosing { offers, routes, decision, chosen, .. } = self.choosing;
        let of_perk = |perk: &Perk| (perk.name.clone(), perk.suit.name().into(), perk.text.clone());
        let of_route = |route: &Route| {
            let told = format!(
                "{}. {}",
                route.game.puzzle().title(),
                rules_of(route, self.run.perks()).join(" ")
            );
            (twists_of(route), route.reward(), told)
        };
        let items: Vec<(String, String, String)> = match decision {
            Decision::Perk => {
                let held = text::some_of(self.run.perks().iter().map(|perk| &perk.name));
                let none = (NONE.into(), String::new(), held);
                offers.iter().map(|perk| of_perk(perk)).chain([none]).collect()
            }
            Decision::Replace(_) => self.run.perks().iter().map(of_perk).collect(),
            Decision::Route => routes.iter().map(of_route).collect(),
        };
        canvas.draw(Line::styled(self.wording(*decision), self.theme.gold), take_top(&mut area, 1));
        let row = |(index, (name, note, _)): (usize, &(String, String, String))| {
            Row::new(&format!("{} {name}", index + 1), Command::Item(index))
                .with_note(note, self.theme.muted)
        };
        let (rows, mut form): (Vec<_>, _) =
            (items.iter().enumerate().map(row).collect(), Form::compact());
        form.choose_index(*chosen);
        form.draw(&rows, take_top(&mut area, cells(rows.len()) + 1), canvas, self.theme);
        let told = items.get(*chosen).map_or("", |item| &item.2);
        canvas.draw(Paragraph::new(paragraph(told, area.width, Style::new())), area);
    }

    fn draw_cards(&self, mut area: Rect, canvas: &mut Canvas) {
        let Choosing { offers, routes, decision, chosen, .. } = self.choosing;
        let air = ((area.height + 1 - ROOM_FOR_CARDS.1) / 5).min(2);
        take_top(&mut area, air.min(1));
        canvas.draw(self.track().centered(), take_top(&mut area, 1 + air));
        self.draw_held(take_bottom(&mut area, 1 + cells(PERKS_HELD)), canvas);

        if !offers.is_empty() {
            let cards = offers.iter().map(|perk| self.perk_card(perk)).collect();
            let row = take_top(&mut area, 6 + air);
            self.draw_row(Decision::Perk, cards, row, canvas);
            self.draw_none(row, canvas);
            take_top(&mut area, 1);
        }
        let cards = routes.iter().map(|route| self.route_card(route)).collect();
        self.draw_row(Decision::Route, cards, take_top(&mut area, 5 + air), canvas);
        if let (Decision::Route, Some(route)) = (decision, routes.get(*chosen)) {
            let rules = rules_of(route, self.run.perks());
            let apart = paragraph(&rules.join("\n"), area.width, self.theme.gold.not_bold());
            let together = paragraph(&rules.join(" "), area.width, self.theme.gold.not_bold());
            let lines = if cells(apart.len()) <= area.height { apart } else { together };
            canvas.draw(Paragraph::new(lines), area);
        }
    }

    /// A mark for each grid. Those of the bosses are diamonds.
    fn track(&self) -> Line<'static> {
        let (theme, cleared) = (self.theme, self.run.grid_number());
        let stop = |(nth, is_boss): (usize, bool)| {
            let (mark, style) = match (is_boss, nth < cleared) {
                (true, true) => ("◆", theme.good),
                (false, true) => ("●", theme.good),
                (true, false) => ("◇", theme.bad),
                (false, false) => ("○", theme.muted),
            };
            let way = if nth < cleared {
                Span::styled("━━━", theme.good)
            } else {
                Span::styled("───", theme.faint)
            };
            [way, Span::styled(mark, style)]
        };
        rush::bosses().enumerate().flat_map(stop).skip(1).collect()
    }

    fn perk_card(&self, perk: &Perk) -> Card {
        let held = self.run.perks();
        let foot = match held.iter().find(|it| it.suit == perk.suit) {
            _ if held.contains(perk) => "✓ taken".into(),
            None => perk.suit.name().into(),
            Some(fellow) => format!("goes with {}", fellow.name),
        };
        let (lines, colour) =
            (vec![(perk.text.clone(), Style::new())], colour_of(perk, self.theme));
        Card { title: perk.name.clone(), lines, foot, colour }
    }

    fn route_card(&self, route: &Route) -> Card {
        let (game, theme) = (&route.game, self.theme);
        let (size, needed) = (game.board().grid().size(), game.needed());
        let lines = vec![(twists_of(route), theme.strong), (route.reward(), theme.gold)];
        let colour = if game.rules().stakes.is_boss { theme.bad } else { theme.accent };
        let foot = format!("{needed} words in {size}");
        Card { title: game.puzzle().title().into(), lines, foot, colour: colour.not_bold() }
    }

    /// The question, and under it its cards side by side.
    fn draw_row(&self, decision: Decision, cards: Vec<Card>, mut area: Rect, canvas: &mut Canvas) {
        let (theme, is_asked) = (self.theme, self.choosing.decision == decision);
        let style = if is_asked { theme.gold } else { theme.muted };
        canvas.draw(Line::styled(self.wording(decision), style), take_top(&mut area, 1));
        let places =
            Layout::horizontal(vec![Constraint::Fill(1); cards.len()]).spacing(1).split(area);
        for (index, (card, &place)) in cards.into_iter().zip(places.iter()).enumerate() {
            let is_chosen = is_asked && self.choosing.chosen == index;
            let (title, style) = match (is_chosen, is_asked) {
                (true, _) => (format!(" ▸ {} {} ", index + 1, card.title), theme.chosen),
                (false, true) => (format!(" {} {} ", index + 1, card.title), card.colour.bold()),
                (false, false) => (format!(" {} ", card.title), card.colour),
            };
            let frame = Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(if is_asked { card.colour } else { theme.faint })
                .padding(Padding::new(1, 1, u16::from(place.height > 5), 0))
                .title(Span::styled(title, style))
                .title_bottom(
                    Line::styled(format!(" {} ", card.foot), card.colour).right_aligned(),
                );
            let (inside, is_past) = (frame.inner(place), !is_asked && decision == Decision::Perk);
            let lines = card.lines.iter().flat_map(|(text, style)| {
                paragraph(text, inside.width, if is_past { theme.muted } else { *style })
            });
            canvas.draw(Paragraph::new(lines.collect::<Vec<_>>()).block(frame), place);
            if is_asked {
                self.offer(index, place, canvas);
            }
        }
    }

    /// At the far end of the question.
    fn draw_none(&self, row: Rect, canvas: &mut Canvas) {
        let (index, theme) = (self.choosing.offers.len(), self.theme);
        if self.choosing.decision == Decision::Perk {
            let (mark, style) = if self.choosing.chosen == index {
                ("▸", theme.chosen)
            } else {
                (" ", theme.muted)
            };
            let label = Span::styled(format!(" {mark} {} {NONE} ", index + 1), style);
            let width = cells(label.width());
            let place = Rect { x: row.right() - width, width, height: 1, ..row };
            canvas.draw(label, place);
            self.offer(index, place, canvas);
        }
    }

    fn draw_held(&self, area: Rect, canvas: &mut Canvas) {
        let (theme, decision, held) = (self.theme, self.choosing.decision, self.run.perks());
        let is_asked = matches!(decision, Decision::Replace(_));
        let title = if is_asked { self.wording(decision) } else { "Your perks".into() };
        let area = heading(&title, &format!("{} of {PERKS_HELD}", held.len()), area, canvas, theme);
        for (index, (perk, row)) in held.iter().zip(area.rows()).enumerate() {
            let (mark, style) = match (is_asked, self.choosing.chosen == index) {
                (true, true) => (format!("▸ {}", index + 1), theme.chosen),
                (true, false) => (format!("  {}", index + 1), colour_of(perk, theme)),
                (false, _) => (String::new(), colour_of(perk, theme)),
            };
            let name = Span::styled(format!("{mark} {:13}", perk.name), style.bold());
            let text =
                text::shorten(&perk.text, usize::from(row.width).saturating_sub(name.width() + 1));
            canvas.draw(Line::from(vec![name, Span::raw(" "), Span::raw(text)]), row);
            if is_asked {
                self.offer(index, row, canvas);
            }
        }
    }

    fn offer(&self, index: usize, place: Rect, canvas: &mut Canvas) {
        canvas.target(place, Command::Item(index));
        if index == self.choosing.chosen {
            canvas.focus(place.as_position());
        }
    }
}

fn twists_of(route: &Route) -> String {
    if route.game.is_plain() { "no twist".into() } else { route.game.in_a_word() }
}

fn rules_of(Route { game, .. }: &Route, held: &[Perk]) -> Vec<String> {
    let idle =
        text::some_of(held.iter().filter(|perk| game.cannot_pay(perk)).map(|perk| &perk.name));
    let warning = (!idle.is_empty()).then(|| format!("{idle} cannot pay there."));
    game.kind()
        .explanation()
        .into_iter()
        .chain(game.rules().explanations())
        .chain(warning)
        .collect()
}
