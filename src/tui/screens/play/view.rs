//! Draws a game: in play, paused, or ended.

use crate::tui::canvas::Canvas;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::layout::PlayLayout;
use super::{EndScreen, Phase, Session, buttons};
use crate::game::{Ending, Mode, Occasion};
use crate::tui::keymap::Command;
use crate::tui::screens::draw_row;
use crate::tui::widgets::{
    CountdownBar, Footer, GridView, InputBox, ResultCard, Status, StatusBar, Tone, WordList,
    inside, panel,
};
use crate::tui::world::World;
use crate::words::text;

pub fn draw(session: &Session, frame: &mut Canvas, world: &World) {
    let (layout, game, theme) = (session.layout(world), &session.round.game, &world.theme);
    draw_header(session, layout.header, frame, world);
    if let Phase::Paused { button } = session.phase {
        return draw_pause(session, button, &layout, frame, world);
    }
    let is_playing = matches!(session.phase, Phase::Playing);
    let grid = GridView {
        game,
        geometry: layout.grid,
        cursor: is_playing.then_some(session.cursor),
        selection: match session.phase {
            Phase::Ended(end) => end.spotlight.and_then(|word| game.word(word).place()),
            _ => session.selection(),
        },
        flourish: session.flourish(world),
        theme,
    };
    frame.render_widget(grid, layout.grid.panel);
    frame.mark_grid(layout.grid.panel);
    frame.render_widget(
        WordList { game, shape: session.list, top: session.first_word, theme },
        layout.list,
    );
    match session.phase {
        Phase::Ended(end) => draw_end(session, end, &layout, frame, world),
        _ => draw_controls(session, &layout, frame, world),
    }
}

fn draw_header(session: &Session, area: Rect, frame: &mut Canvas, world: &World) {
    let clock_width = (area.width * 2 / 5).clamp(15, 44);
    let [heading, clock] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(clock_width)]).areas(area);
    let text = text::shorten(&session.round.heading(), heading.width.into());
    let (title, details) = text.split_at(text.find(" · ").unwrap_or(text.len()));
    let line = Line::from(vec![
        Span::styled(title, Style::new().bold()),
        Span::styled(details, world.theme.muted),
    ]);
    frame.render_widget(line, heading);
    frame.render_widget(
        CountdownBar { countdown: session.round.game.countdown(), theme: &world.theme },
        clock,
    );
}

fn draw_controls(session: &Session, layout: &PlayLayout, frame: &mut Canvas, world: &World) {
    let (game, theme, keymap) = (&session.round.game, &world.theme, &world.keymap);
    let key = |command| keymap.key(command);
    let is_typing = !session.typed.value().is_empty() || keymap.is_modal && session.is_typing;
    let prompt = match (keymap.is_modal, is_typing) {
        (false, _) => "›",
        (true, true) => "TYPE ›",
        (true, false) => "MOVE ›",
    };
    let placeholder = match (game.asked(), game.mode()) {
        (Some(_), _) => format!(
            "{} on either end of it, or row, column and direction: 4 0 9",
            key(Command::Submit)
        ),
        _ if keymap.is_modal && !is_typing => {
            format!("select a word, or {} to type one", key(Command::Type))
        }
        (None, Mode::Hunt) => "type a word that you see, or select it".into(),
        (None, Mode::Classic) => "select a word, or type it".into(),
    };
    let input = InputBox { prompt, input: &session.typed, placeholder: &placeholder, theme };
    let on_grid = layout.grid.point(session.cursor).filter(|_| !is_typing);
    frame.set_cursor_position(on_grid.unwrap_or_else(|| input.cursor(layout.input)));
    frame.render_widget(input, layout.input);

    let live = session
        .anchor
        .map(|_| Status::new(Tone::Neutral, format!("Selecting {}", session.traced())));
    frame.render_widget(
        StatusBar { status: live.as_ref().unwrap_or(&session.status), game, theme },
        layout.status,
    );

    let (select, back) = match (is_typing, session.anchor) {
        (true, _) => ("", "clear"),
        (false, Some(_)) => ("finish", "cancel"),
        (false, None) => ("select", if game.asked().is_some() { "cancel" } else { "pause" }),
    };
    let (shown, words) = session.list.capacity(layout.list);
    let keys = [
        (true, keymap.moves(), "move"),
        (!is_typing, key(Command::Select), select),
        (is_typing, key(Command::Submit), "submit"),
        (!is_typing && keymap.is_modal, key(Command::Type), "type"),
        (true, key(Command::Hint), "hint"),
        (shown < words, key(Command::MoreWords), "more words"),
        (true, key(Command::Help), "help"),
        (true, key(Command::Back), back),
    ];
    let keys: Vec<(&str, &str)> =
        keys.iter().filter(|key| key.0).map(|(_, key, does)| (key.as_str(), *does)).collect();
    frame.render_widget(Footer { keys: &keys, theme }, layout.footer);
}

fn draw_pause(
    session: &Session,
    chosen: usize,
    layout: &PlayLayout,
    frame: &mut Canvas,
    world: &World,
) {
    let (area, theme) = (buttons::pause_panel(world), &world.theme);
    frame.render_widget(
        StatusBar { status: &session.status, game: &session.round.game, theme },
        layout.status,
    );
    frame.render_widget(panel("Paused", theme), area);
    for (index, ((_, label), row)) in
        buttons::WHEN_PAUSED.into_iter().zip(inside(area).rows()).enumerate()
    {
        draw_row(frame, row, [label, ""], index == chosen, theme);
    }
    frame.render_widget(
        Footer { keys: &[("↑↓", "choose"), ("enter", "go on"), ("esc", "resume")], theme },
        layout.footer,
    );
}

fn draw_end(
    session: &Session,
    end: EndScreen,
    layout: &PlayLayout,
    frame: &mut Canvas,
    world: &World,
) {
    let (game, theme) = (&session.round.game, &world.theme);
    let streak = match session.round.occasion {
        Occasion::Daily { date, .. } if game.ending() == Some(Ending::Won) => {
            Some(world.records.daily_streak(date).current)
        }
        _ => None,
    };
    let card = ResultCard {
        game,
        feats: end.feats,
        is_custom: matches!(session.round.occasion, Occasion::Category { preset: false, .. }),
        streak: streak.filter(|&days| days > 0),
        status: &session.status,
        theme,
    };
    frame.render_widget(card, layout.input.union(layout.status));

    let is_listening = world.now.instant >= end.deaf_until;
    for (index, (_, label, area)) in buttons::end_buttons(layout.footer).enumerate() {
        let line = match (is_listening, index == end.button) {
            (false, _) => Line::styled(format!("  {label}"), theme.muted),
            (true, false) => Line::raw(format!("  {label}")),
            (true, true) => Line::styled(format!("▸ {label}"), theme.chosen),
        };
        frame.render_widget(line, area);
        if index == end.button {
            frame.set_cursor_position(area.as_position());
        }
    }
}
