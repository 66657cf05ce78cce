//! Draws a game: in play, or ended.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::ending::End;
use super::layout::PlayLayout;
use super::motion::Motion;
use super::{Phase, Play, list, result, scene};
use crate::game::{HintBank, Remark, Tone};
use crate::puzzle::Direction;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::keymap::{HELP, Scope};
use crate::tui::widgets::{
    InputBox, cells, draw_footer, flow, paragraph, take_bottom, take_left, take_top,
};
use crate::tui::world::World;
use crate::words::text;

pub fn draw(play: &Play, canvas: &mut Canvas, world: &World) {
    let layout = play.layout(world);
    canvas.board(scene::of(play, &layout.board, world), layout.board);
    if let Phase::Ended(end) = &play.phase {
        draw_end(play, end, &layout, canvas, world);
    } else {
        let mut side = layout.side;
        draw_heading(play, take_top(&mut side, 1), canvas, world);
        list::draw(play, layout.gauges.draw(play, side, canvas, world), canvas, world);
        draw_entry(play, &layout, canvas, world);
    }
}

fn draw_heading(play: &Play, row: Rect, canvas: &mut Canvas, world: &World) {
    let text = text::shorten(&play.run.heading(), row.width.into());
    let (title, details) = text.split_at(text.find(" · ").unwrap_or(text.len()));
    let spans = [Span::styled(title, world.theme.accent), Span::styled(details, world.theme.muted)];
    canvas.draw(Line::from_iter(spans), row);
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
    match (&play.phase, &play.trace, &play.remark) {
        (Phase::Introducing, ..) => draw_introduction(play, layout.remark, canvas, world),
        (_, Some(trace), _) => {
            let text = format!("Selecting {}", play.game().board().letters_at(trace.cells()));
            draw_remark(&Remark { tone: Tone::Neutral, text }, layout.remark, canvas, world);
        }
        (.., Some(remark)) => {
            draw_remark(remark, shaken(play, layout.remark, world), canvas, world)
        }
        (.., None) => {}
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
        (Some(_), _) => "select it, or type: 4 0 NE".into(),
        _ if world.keymap.is_modal && !play.is_typing => {
            format!("{} to type a word", key(Command::Type))
        }
        (_, kind) if kind.bends && play.trace.is_some() => "last letter again to end".into(),
        (_, kind) => kind.texts.prompt.into(),
    }
}

/// A mark shows its tone without colour.
fn draw_remark(remark: &Remark, mut area: Rect, canvas: &mut Canvas, world: &World) {
    let (mark, style) = match remark.tone {
        Tone::Neutral => ("", world.theme.accent.not_bold()),
        Tone::Good => ("✓ ", world.theme.good),
        Tone::Bad => ("✗ ", world.theme.bad),
    };
    take_left(&mut area, 1);
    let text = format!("{mark}{}", remark.text);
    let mut lines = paragraph(&text, area.width, style);
    if lines.len() > area.height.into() {
        let room = usize::from(area.width) * usize::from(area.height);
        lines = paragraph(&text::shorten(&text, room), area.width, style);
    }
    let spare = area.height.saturating_sub(cells(lines.len()));
    take_top(&mut area, spare.div_ceil(2));
    canvas.draw(Paragraph::new(lines), area);
}

fn keys<'a>(play: &Play, hint: &'a str, world: &World) -> Vec<(Command, &'a str)> {
    let (arrows, cancel) = ((Command::Move(Direction::E), "move"), (Command::Back, "cancel"));
    let (doing, back) = match play.trace {
        _ if play.is_in_box(world) => ((Command::Submit, "submit"), (Command::Back, "clear")),
        Some(_) if play.game().kind().bends => {
            return vec![arrows, (Command::Select, "bend"), (Command::Submit, "finish"), cancel];
        }
        Some(_) => return vec![arrows, (Command::Select, "finish"), cancel],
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
    }
    if side.height >= 20 {
        draw_heading(play, take_top(&mut side, 1), canvas, world);
    }
    // A column too narrow for the verdict leaves it to the line under the board.
    let verdict = result::verdict(&play.run, &world.theme);
    let is_narrow = cells(verdict.width()) > side.width;
    canvas.draw(verdict, take_top(if is_narrow { &mut remark } else { &mut side }, 1));
    list::draw(play, result::draw(play, end, side, canvas, world), canvas, world);
    let closing = Remark { tone: Tone::Neutral, text: result::last_word(play, end) };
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
        let line = match (end.is_listening(world.now.instant), index == end.button) {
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
