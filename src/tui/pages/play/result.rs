//! How the game went. It takes the place of the gauges, so that the grid stays in view.

use std::cmp::Ordering;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::Play;
use super::ending::End;
use super::motion::{Motion, eased};
use crate::game::records::{Feats, ToBeat};
use crate::game::{Ending, Goal, Minutes, Remark, Run, Tone, stars_drawn};
use crate::puzzle::{Shape, Size};
use crate::tui::canvas::Canvas;
use crate::tui::look::{Theme, font};
use crate::tui::widgets::{cells, flow, paragraph, spread, take_top, wrap};
use crate::tui::world::World;
use crate::words::text;

/// Draws at the top of an area, and returns what is left for the list. What matters most comes
/// first, and the rest gives way when there is little room.
pub fn draw(play: &Play, end: &End, mut area: Rect, canvas: &mut Canvas, world: &World) -> Rect {
    let (game, theme, width) = (play.game(), &world.theme, area.width);
    let tally = eased(play.motions.progress(&Motion::Tally, world.now.instant));
    let totals = totals(play, tally, width, theme);
    let news = news(&play.run, &end.feats, world).into_iter();
    let news: Vec<_> = news.flat_map(|(text, style)| paragraph(&text, width, style)).collect();
    let for_list = 1 + play.list.without_clues().rows_in(width).min(area.height * 3 / 10);
    let mut spare = area.height.saturating_sub(cells(totals.len() + news.len()) + for_list);
    let mut afford = |rows: u16| spare.checked_sub(rows).map(|left| spare = left).is_some();

    let has_stars = game.rules().has_stars && play.run.ending() == Some(Ending::Won);
    let (parts, goals) = (score_parts(play, width, theme), goal_lines(game.goals(), width, theme));
    let unmet = game.goals().into_iter().filter(|goal| has_stars && !goal.is_met);
    let mut unmet = goal_lines(unmet, width, theme);
    let has_parts = afford(cells(parts.len()));
    if !afford(cells(unmet.len())) {
        unmet.clear();
    }
    let may_draw = has_stars && !theme.is_ascii;
    let star_rows = match width {
        // The largest are drawn only if they leave as many rows again to the list.
        48.. if may_draw && afford(14) => Some(7),
        28.. if may_draw && afford(4) => Some(4),
        _ => None,
    };
    if has_stars && star_rows.is_none() {
        afford(1);
    }
    let has_goals = has_stars && afford(cells(goals.len() - unmet.len()));
    let gap = usize::from(afford(if star_rows.is_some() { 4 } else { 2 }));

    let stars = (tally * f32::from(game.stars()) + 0.2) as u8;
    if let Some(rows) = star_rows {
        take_top(&mut area, cells(gap));
        match take_top(&mut area, rows) {
            place if theme.pixels.is_some() => canvas.stars(tally * f32::from(game.stars()), place),
            place => draw_stars(stars, place, canvas, theme),
        }
        take_top(&mut area, cells(gap));
    } else if has_stars {
        canvas
            .draw(Line::styled(stars_drawn(stars), theme.gold).centered(), take_top(&mut area, 1));
    }
    let goals = if has_goals { goals } else { unmet };
    let parts = if has_parts { parts } else { Vec::new() };
    let blank = vec![Line::default(); gap];
    let lines = [goals, blank.clone(), parts, totals, news, blank].concat();
    let rows = cells(lines.len());
    canvas.draw(Paragraph::new(lines), take_top(&mut area, rows));
    area
}

/// "Congratulations!", or "Time is up", or who won the race.
pub fn verdict(run: &Run, theme: &Theme) -> Line<'static> {
    let (text, style) = match (run.race().map(|(verdict, _)| verdict), run.ending()) {
        (Some(Ordering::Greater), _) => ("You win the race!", theme.good),
        (Some(Ordering::Equal), _) => ("A dead heat!", theme.accent),
        (Some(Ordering::Less), _) => ("Your friend wins", theme.bad),
        (_, Some(Ending::Won)) if let Some(fallen) = run.occasion.boss() => {
            return Line::styled(fallen, theme.gold.reversed()).centered();
        }
        (_, Some(won @ (Ending::Won | Ending::FinishedLate))) => (won.heading(), theme.good),
        (_, lost) => (lost.map_or("", Ending::heading), theme.bad),
    };
    Line::styled(text, style.reversed()).centered()
}

/// Three stars as high as the area, in the star shape of the puzzles.
fn draw_stars(won: u8, area: Rect, canvas: &mut Canvas, theme: &Theme) {
    let size = Size::new(4 * usize::from(area.height), 2 * usize::from(area.height));
    let Some(dots) = Shape::named("star").map(|star| star.cells(size)) else { return };
    let places = flow(&[2 * area.height; 3], area.height / 2, area).unwrap_or_default();
    // Without colour, a faint star would be too like a bright one.
    let shown = if theme.has_colour() { 3 } else { won };
    for (nth, place) in (0..shown).zip(places) {
        for at in Rect::from((Position::ORIGIN, (place.width, area.height).into())).positions() {
            let first = 2 * (usize::from(at.y) * size.width + usize::from(at.x));
            let inked = [0, 1, size.width, size.width + 1].map(|step| dots[first + step]);
            let style = if nth < won { theme.gold } else { theme.faint };
            canvas.put(Position::new(place.x + at.x, area.y + at.y), font::quadrants(inked), style);
        }
    }
}

fn figure(label: &str, value: &str, styles: [Style; 2], width: u16) -> Line<'static> {
    let spans = spread(label, value, width.into()).into_iter().zip(styles);
    spans.map(|(text, style)| Span::styled(text, style)).collect()
}

fn goal_lines(
    goals: impl IntoIterator<Item = Goal>,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let goal = |goal: Goal| {
        let (mark, style) = if goal.is_met { ("★ ", theme.gold) } else { ("☆ ", theme.muted) };
        let marks = [mark].into_iter().chain(std::iter::repeat("  "));
        let lines = marks.zip(wrap(&goal.text, usize::from(width).saturating_sub(2)));
        lines.map(move |(mark, text)| {
            Line::from(vec![Span::styled(mark, style), Span::styled(text, theme.muted)])
        })
    };
    goals.into_iter().flat_map(goal).collect()
}

fn score_parts(play: &Play, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let parts = play.run.score_parts().into_iter();
    parts
        .map(|part| figure(part.label, &format!("{:+}", part.points), [theme.muted; 2], width))
        .collect()
}

fn totals(play: &Play, tally: f32, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let run = &play.run;
    let score = (f64::from(tally) * f64::from(run.score())).round();
    let mut lines = vec![
        figure("Score", &score.to_string(), [theme.strong, theme.gold], width),
        figure("Time", &Minutes(run.time_taken()).to_string(), [Style::new(), theme.strong], width),
    ];
    if run.occasion.series().is_some() {
        for (label, count) in [("Words", run.words_found()), ("Grids cleared", run.grids_cleared())]
        {
            lines.push(figure(label, &count.to_string(), [Style::new(), theme.strong], width));
        }
    }
    lines
}

/// A new best or the one to beat, and whatever else there is to be glad of.
fn news(run: &Run, feats: &Feats, world: &World) -> Vec<(String, Style)> {
    let (game, theme, mut news) = (&run.game, &world.theme, Vec::new());
    if let Some(topic) = game.riddle().filter(|_| !game.is_riddle_open()) {
        news.push((format!("“{}”", game.puzzle().title()), theme.muted));
        news.push((topic.message.clone(), theme.gold));
    } else if let Some(message) = &game.puzzle().message
        && game.has_found_all()
    {
        news.push((text::shorten(&message.text, 120), theme.gold));
    }
    if !run.perks().is_empty() {
        news.push((
            text::some_of(run.perks().iter().map(|perk| &perk.name)),
            theme.accent.not_bold(),
        ));
    }
    if let Some(ghost) = run.occasion.ghost() {
        news.push((format!("Friend: {}", ghost.result()), theme.strong));
    }
    if let Some((Ordering::Less | Ordering::Greater, decider)) = run.race() {
        news.push((format!("Decided by {decider}"), theme.strong));
    }
    match (feats.best_time, feats.best_score, feats.to_beat) {
        (true, true, _) => news.push(("New best time and score!".into(), theme.gold)),
        (true, false, _) => news.push(("New best time!".into(), theme.gold)),
        (false, true, _) => news.push(("New best score!".into(), theme.gold)),
        (false, false, Some(mark)) => news.push((to_beat(mark), theme.muted)),
        (false, false, None) => {}
    }
    if game.is_revealed() {
        news.push(("Answers shown: no record".into(), theme.muted));
    } else if game.is_fairly_won()
        && let Some(Remark { tone, text }) = run.occasion.after_a_win(&world.records)
    {
        news.push((text, if tone == Tone::Good { theme.gold } else { theme.muted }));
    }
    news.extend(feats.unlocked.clone().map(|text| (text, theme.gold)));
    news
}

fn to_beat(ToBeat { time, score }: ToBeat) -> String {
    let marks = [score.map(|score| score.to_string()), time.map(|time| Minutes(time).to_string())];
    format!("To beat: {}", marks.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

/// What the line under the board says at the end.
pub fn last_word(play: &Play, end: &End) -> String {
    let game = play.game();
    if game.may_play_on() {
        "You can still finish it, for no points.".into()
    } else if !game.is_cleared() {
        "↑↓ points out each missed word".into()
    } else if let Some(secret) = game.missing_secret() {
        format!("You missed the bonus word, {}", game.name_of(secret))
    } else if game.puzzle().message.is_some() {
        let what = if game.riddle().is_some() { "answer" } else { "hidden message" };
        format!("The spare letters spell the {what}.")
    } else if end.extras_left.is_empty() {
        String::new()
    } else {
        format!("Also in the grid: {}", end.extras_left.join(", "))
    }
}
