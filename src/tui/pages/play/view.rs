//! Draws a game: in play, or ended.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::ending::End;
use super::gauges::Gauges;
use super::layout::PlayLayout;
use super::motion::Motion;
use super::{Phase, Play, briefing, choosing, heading, list, result, scene, status};
use crate::game::{HintBank, Remark, Tone};
use crate::puzzle::Direction;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::keymap::{HELP, Scope};
use crate::tui::widgets::{
    InputBox, cells, draw_footer, flow, paragraph, take_bottom, take_left, take_top, wrap,
};
use crate::tui::world::World;
use crate::words::text;

pub fn draw(play: &Play, canvas: &mut Canvas, world: &World) {
    if let Phase::Choosing(choosing) = &play.phase {
        return choosing::view::draw(choosing, &play.run, canvas, world);
    }
    let mut layout = play.layout(world);
    if !matches!(play.phase, Phase::Briefing(_)) {
        canvas.board(scene::of(play, &layout.board, world), layout.board);
    }
    if let Phase::Ended(end) = &play.phase {
        return draw_end(play, end, &layout, canvas, world);
    }
    let remark = remark(play);
    layout.make_room_for(remark.as_ref().map_or("", |remark| &remark.text));
    let mut side = layout.side;
    let rows = match layout.gauges {
        Gauges::Small if side.height < play.list.rows_in(side.width) + 5 => 1,
        Gauges::Large if side.height >= 2 * play.list.items() + 10 => 3,
        _ => 2,
    };
    let for_riddle = || cells(wrap(play.run.title(), side.width.into()).len().min(3));
    let rows = if play.game().is_riddle_open() { rows.max(for_riddle()) } else { rows };
    heading::draw(&play.run, take_top(&mut side, rows), canvas, world);
    let mut side = layout.gauges.draw(play, side, canvas, world);
    let room = side.height.saturating_sub(1 + play.list.rows_in(side.width));
    let status = status::rows(play.game(), Some(&layout.board), side.width, room, &world.theme);
    let rows = cells(status.len()).min(side.height.saturating_sub(3));
    canvas.draw(Paragraph::new(status), take_top(&mut side, rows));
    list::draw(play, side, canvas, world);
    if let Phase::Briefing(briefing) = &play.phase {
        briefing::draw(briefing, scene::tint(play), layout.board.card, canvas, world);
        let back = if play.run.occasion.world().is_some() { "map" } else { "menu" };
        let keys = [(Command::Submit, "start"), (HELP, "help"), (Command::Back, back)];
        return draw_footer(Scope::Play, &keys, layout.footer, canvas, world);
    }
    if let Some(remark) = remark {
        draw_remark(&remark, shaken(play, layout.remark, world), canvas, world);
    }
    draw_entry(play, &layout, canvas, world);
}

/// What is being selected, or else what was last said, with a mark that shows its tone without
/// colour.
fn remark(play: &Play) -> Option<Remark> {
    match (&play.phase, play.selection()) {
        (Phase::Playing, Some(cells)) => {
            let text = format!("Selecting {}", play.game().letters_in_sight(&cells));
            Some(Remark { tone: Tone::Neutral, text })
        }
        (Phase::Playing, None) => play.remark.clone().map(|Remark { tone, text }| {
            let mark = match tone {
                Tone::Neutral => "",
                Tone::Good => "✓ ",
                Tone::Bad => "✗ ",
            };
            Remark { tone, text: format!("{mark}{text}") }
        }),
        _ => None,
    }
}

fn draw_entry(play: &Play, layout: &PlayLayout, canvas: &mut Canvas, world: &World) {
    let (theme, is_in_box) = (&world.theme, play.is_in_box(world));
    let prompt = match (world.keymap.is_modal, is_in_box) {
        (false, _) => "›",
        (true, true) => "TYPE ›",
        (true, false) => "MOVE ›",
    };
    let placeholder = placeholder(play, world);
    let typed =
        InputBox { prompt, input: &play.typed, placeholder: &placeholder, has_focus: is_in_box };
    typed.draw(shaken(play, layout.input, world), canvas, theme);
    if !is_in_box && let Some(point) = layout.board.point(play.cursor) {
        canvas.focus(point);
    }
    if matches!(play.phase, Phase::Introducing) && layout.remark.height < 3 {
        let foot = layout.remark.union(layout.input).union(layout.footer);
        return draw_introduction(play, foot, canvas, world);
    }
    if matches!(play.phase, Phase::Introducing) {
        draw_introduction(play, layout.remark, canvas, world);
    }
    let hint = match play.game().hints() {
        HintBank { free: 0, price, .. } if play.game().is_scored() => format!("hint -{price}"),
        _ => "free hint".to_owned(),
    };
    draw_footer(Scope::Play, &keys(play, &hint, world), layout.footer, canvas, world);
}

fn draw_introduction(play: &Play, mut area: Rect, canvas: &mut Canvas, world: &World) {
    let area = take_bottom(&mut area, 3);
    canvas.draw(Clear, area);
    let mut lines = play.game().kind().texts.introduction;
    if play.run.occasion.ghost().is_some() {
        lines[2] = "Any key starts the race.";
    }
    let lines = Paragraph::new(lines.join("\n")).style(world.theme.base.patch(world.theme.gold));
    canvas.draw(lines.centered(), area);
}

/// An area, jolted to the side while a miss shakes it.
fn shaken(play: &Play, mut area: Rect, world: &World) -> Rect {
    let progress = play.motions.progress(&Motion::Shake, world.now.instant);
    take_left(&mut area, [2, 0, 2, 0, 1, 0, 0][(6.0 * progress) as usize]);
    area
}

fn placeholder(play: &Play, world: &World) -> String {
    let key = |command| world.keymap.key(Scope::Play, command);
    match (play.game().asked(), play.game().kind()) {
        (Some(_), _) => "select it, or type: row col".into(),
        _ if world.keymap.is_modal && !play.is_typing => {
            format!("{} to type a word", key(Command::Type))
        }
        _ if play.game().is_last_call() && play.game().is_riddle_open() => "the answer".into(),
        _ if play.game().is_last_call() => "the bonus word".into(),
        _ if play.game().is_riddle_open() && play.trace.is_none() => "a word, or the answer".into(),
        (_, kind) if kind.bends && play.trace.is_some() => "an arrow for each letter".into(),
        (_, kind) => kind.texts.prompt.into(),
    }
}

fn draw_remark(Remark { tone, text }: &Remark, mut area: Rect, canvas: &mut Canvas, world: &World) {
    let style = match tone {
        Tone::Neutral => world.theme.accent.not_bold(),
        Tone::Good => world.theme.good,
        Tone::Bad => world.theme.bad,
    };
    take_left(&mut area, 1);
    let mut lines = paragraph(text, area.width, style);
    if lines.len() > area.height.into() {
        let room = usize::from(area.width) * usize::from(area.height);
        lines = paragraph(&text::shorten(text, room), area.width, style);
    }
    let spare = area.height.saturating_sub(cells(lines.len()));
    take_top(&mut area, spare.div_ceil(2));
    canvas.draw(Paragraph::new(lines), area);
}

fn keys<'a>(play: &Play, hint: &'a str, world: &World) -> Vec<(Command, &'a str)> {
    let (arrows, cancel) = ((Command::Move(Direction::E), "move"), (Command::Back, "cancel"));
    let (doing, back) = match play.trace {
        _ if play.is_in_box(world) => {
            return vec![arrows, (Command::Submit, "submit"), (Command::Back, "clear")];
        }
        Some(_) if play.game().kind().bends => {
            let (trace, cut) = ((arrows.0, "trace"), (Command::Select, "corner to diagonal"));
            return vec![(Command::Erase, "undo"), trace, cancel, cut, (Command::Submit, "finish")];
        }
        Some(_) => return vec![arrows, (Command::Select, "finish"), cancel],
        None if play.game().is_last_call() => {
            return vec![arrows, (Command::Select, "select"), (Command::Back, "let it go")];
        }
        None if play.game().asked().is_some() => ((Command::Select, "select"), cancel),
        None => ((Command::Select, "select"), (Command::Back, "pause")),
    };
    vec![
        (Command::NextWord(1), "next word"),
        arrows,
        doing,
        (Command::Hint, hint),
        (HELP, "help"),
        back,
    ]
}

fn draw_end(play: &Play, end: &End, layout: &PlayLayout, canvas: &mut Canvas, world: &World) {
    let PlayLayout { mut side, mut remark, input, footer, .. } = *layout;
    let is_entry_beside = remark.x == side.x;
    if is_entry_beside {
        side = side.union(input);
        remark = take_bottom(&mut side, 2);
    } else if input.height == 1 && footer.width >= 60 {
        remark = remark.union(input);
    }
    if side.height >= 20 {
        let rows = if play.run.heading().width() > side.width.into() { 2 } else { 1 };
        heading::draw(&play.run, take_top(&mut side, rows), canvas, world);
    }
    // A column too narrow for the verdict leaves it to the line under the board.
    let verdict = result::verdict(&play.run, &world.theme);
    let is_narrow = cells(verdict.width()) > side.width;
    canvas.draw(verdict, take_top(if is_narrow { &mut remark } else { &mut side }, 1));
    list::draw(play, result::draw(play, end, side, canvas, world), canvas, world);
    let last_word = || Remark { tone: Tone::Neutral, text: result::last_word(play, end) };
    let closing = play.remark.clone().unwrap_or_else(last_word);
    draw_remark(&closing, remark, canvas, world);
    draw_buttons(play, end, footer, canvas, world);
}

fn draw_buttons(play: &Play, end: &End, footer: Rect, canvas: &mut Canvas, world: &World) {
    let buttons = end.buttons(&play.run);
    let widths: Vec<_> = buttons.iter().map(|(_, label)| cells(label.width() + 3)).collect();
    // Where one row is too short, the buttons take the row of the box as well.
    let rooms = [
        (2, footer),
        (0, footer),
        (0, Rect { y: footer.y - 1, height: footer.height + 1, ..footer }),
    ];
    let places = rooms.into_iter().find_map(|(gap, room)| flow(&widths, gap, room));
    for (index, ((command, label), place)) in
        buttons.into_iter().zip(places.unwrap_or_default()).enumerate()
    {
        let line = match (end.guard.is_listening(world.now.instant), index == end.button) {
            (false, _) => Line::styled(format!("  {label}"), world.theme.muted),
            (true, false) => Line::raw(format!("  {label}")),
            (true, true) => Line::styled(format!("▸ {label}"), world.theme.chosen),
        };
        canvas.draw(line, place);
        canvas.target(place, command);
        if index == end.button {
            canvas.focus(place.as_position());
        }
    }
}
