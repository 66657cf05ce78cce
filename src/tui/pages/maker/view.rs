//! Draws the worksheet maker.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::fields::long_list;
use super::{Maker, Panel};
use crate::puzzle::Puzzle;
use crate::tui::board::{Ribbon, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::keymap::Scope;
use crate::tui::look::Hue;
use crate::tui::pages::sheet;
use crate::tui::remedies::in_form;
use crate::tui::widgets::{
    Emphasis, InputBox, Row, cells, draw_footer, heading, paragraph, spinner, take_bottom,
    take_left, take_top,
};
use crate::tui::world::World;
use crate::words::text;

/// The least width in which the three panels stand side by side.
const WIDE: u16 = 80;

/// The panels that Tab goes round.
pub fn panels(world: &World) -> &'static [Panel] {
    if world.area.width < WIDE {
        &[Panel::Words, Panel::Fields, Panel::Preview]
    } else {
        &[Panel::Words, Panel::Fields]
    }
}

pub fn draw(maker: &Maker, canvas: &mut Canvas, world: &World) {
    let mut area = sheet(world);
    let (width, most_notes) = (area.width, area.height / 3);
    let notes = notes(maker, width, world);
    let foot = take_bottom(&mut area, cells(notes.len()).clamp(most_notes / 2, most_notes));
    canvas.draw(Paragraph::new(notes), foot);
    take_bottom(&mut area, u16::from(most_notes > 4));

    let words = maker.word_rows(world);
    let mut draw_panel = |panel, area| match panel {
        Panel::Words => draw_words(maker, &words, area, canvas, world),
        Panel::Fields => draw_fields(maker, area, canvas, world),
        Panel::Preview => draw_preview(maker, area, canvas, world),
        Panel::Table => draw_table(maker, area, canvas, world),
    };
    if world.area.width < WIDE || maker.focus == Panel::Table {
        draw_panel(maker.focus, area);
    } else {
        for (panel, least) in [(Panel::Words, 21), (Panel::Fields, 26)] {
            draw_panel(panel, take_left(&mut area, (width / 4).max(least)));
            take_left(&mut area, 1 + width / 50);
        }
        draw_panel(Panel::Preview, area);
    }
    draw_footer(Scope::Maker, &keys(maker, &words, world), world.last_rows(1), canvas, world);
}

fn draw_words(maker: &Maker, rows: &[Row], area: Rect, canvas: &mut Canvas, world: &World) {
    let (theme, editor, has_focus) = (&world.theme, &maker.editor, maker.focus == Panel::Words);
    let count = match maker.reading {
        Some(since) => spinner("reading", since, world.now.instant),
        None => format!("{}/{}", maker.draft.ticked().count(), maker.draft.words.len()),
    };
    let mut area = heading("Words", &count, area, canvas, theme);
    let line = take_top(&mut area, 1);
    editor.form.draw_as(Emphasis::focused_if(has_focus), rows, area, canvas, theme);
    let prompt = if editor.editing.is_some() { "edit ›" } else { "›" };
    let input = InputBox { prompt, input: &editor.input, placeholder: "type or paste", has_focus };
    input.draw(line, canvas, theme);
    if !has_focus {
        canvas.target(line, Command::NextPanel(-1));
    }
}

fn draw_table(maker: &Maker, area: Rect, canvas: &mut Canvas, world: &World) {
    let count = match maker.reading {
        Some(since) => spinner("reading", since, world.now.instant),
        None => text::counted(maker.draft.ticked().count(), "word"),
    };
    maker.table.iter().for_each(|table| table.draw(area, &count, canvas, world));
}

fn draw_fields(maker: &Maker, area: Rect, canvas: &mut Canvas, world: &World) {
    let area = heading("Worksheet", "", area, canvas, &world.theme);
    let look = Emphasis::focused_if(maker.focus == Panel::Fields);
    maker.fields.draw_as(look, &maker.field_rows(world), area, canvas, &world.theme);
}

fn draw_preview(maker: &Maker, area: Rect, canvas: &mut Canvas, world: &World) {
    let puzzle = match &maker.preview {
        Some(Ok(made)) => Some(&made.value),
        _ => None,
    };
    let note = match maker.making {
        Some(since) => spinner("making", since, world.now.instant),
        None => puzzle.map(|puzzle| puzzle.grid().size().to_string()).unwrap_or_default(),
    };
    let card = heading("Preview", &note, area, canvas, &world.theme);
    if let Some(puzzle) = puzzle {
        canvas.fitted_board(solution(puzzle, maker.draft.choices.lower_case), card, &world.theme);
    }
    canvas.target(card, Command::Shuffle);
}

fn solution(puzzle: &Puzzle, is_lower_case: bool) -> Scene {
    let (grid, size) = (puzzle.grid(), puzzle.grid().size());
    let shown = |letter: &str| {
        if is_lower_case { puzzle.language.lower_case(letter) } else { letter.to_owned() }
    };
    let letters = size.positions().filter_map(|at| Some((at, shown(grid.letter(at)?.as_str()))));
    let words = puzzle.words().iter().enumerate();
    let ribbons = words
        .map(|(nth, word)| Ribbon::new(word.cells().collect::<Vec<_>>(), Hue::Word(nth)))
        .collect();
    Scene { ribbons, ..Scene::new(size, letters) }
}

/// Why the words do not fit comes first.
fn notes(maker: &Maker, width: u16, world: &World) -> Vec<Line<'static>> {
    let theme = &world.theme;
    let say = |mark, note, style| paragraph(&format!("{mark} {}", in_form(note)), width, style);
    let (mut lines, mut notes) = (Vec::new(), maker.notes.iter().collect::<Vec<_>>());
    match &maker.preview {
        Some(Ok(made)) => notes.extend(&made.notes),
        Some(Err(refusal)) => lines = say("✗", refusal, theme.bad),
        None => {}
    }
    lines.extend(notes.iter().flat_map(|note| say("!", note, theme.gold)));
    if lines.is_empty() && maker.focus == Panel::Words {
        let advice = "Type a word and press Enter. For a clue, type: otter = it swims";
        return paragraph(advice, width, theme.muted);
    }
    match maker.chosen_field(world) {
        Some(field) if maker.focus == Panel::Fields && !matches!(maker.preview, Some(Err(_))) => {
            [paragraph(field.help, width, theme.muted), lines].concat()
        }
        _ => lines,
    }
}

fn keys(maker: &Maker, words: &[Row], world: &World) -> Vec<(Command, &'static str)> {
    let mut keys = match maker.focus {
        Panel::Words if !maker.editor.input.value().is_empty() => vec![(Command::Choose, "add")],
        Panel::Words if maker.editor.chosen_word(words).is_some() => {
            vec![(Command::Discard, "remove"), (Command::Choose, "edit"), (Command::Select, "tick")]
        }
        Panel::Table => {
            return vec![
                (Command::SwapColumns, "swap"),
                (Command::Turn(1), "change"),
                (Command::Choose, "go on"),
            ];
        }
        Panel::Words | Panel::Preview => Vec::new(),
        Panel::Fields => match maker.chosen_field(world) {
            Some(field) if long_list(field).is_none() => vec![(Command::Turn(1), "change")],
            _ => vec![(Command::Choose, "open")],
        },
    };
    keys.extend([
        (Command::Shuffle, "shuffle"),
        (Command::NextPanel(1), "next"),
        (Command::Save, "save"),
        (Command::Back, "back"),
    ]);
    keys
}
