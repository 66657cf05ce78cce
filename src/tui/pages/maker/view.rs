//! Draws the worksheet maker.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Maker, Panel};
use crate::puzzle::Puzzle;
use crate::tui::board::{Geometry, Lettering, Ribbon, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::keymap::Scope;
use crate::tui::look::Dye;
use crate::tui::pages::sheet;
use crate::tui::widgets::{
    InputBox, Look, cells, draw_footer, heading, paragraph, spinner, take_bottom, take_left,
    take_top,
};
use crate::tui::world::World;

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
    canvas.draw(
        Paragraph::new(notes.clone()),
        take_bottom(&mut area, cells(notes.len()).clamp(most_notes / 2, most_notes)),
    );
    take_bottom(&mut area, u16::from(most_notes > 4));
    if world.area.width < WIDE {
        draw_panel(maker, maker.focus, area, canvas, world);
    } else {
        for (panel, least) in [(Panel::Words, 22), (Panel::Fields, 25)] {
            draw_panel(maker, panel, take_left(&mut area, (width / 4).max(least)), canvas, world);
            take_left(&mut area, 1 + width / 50);
        }
        draw_panel(maker, Panel::Preview, area, canvas, world);
    }
    draw_footer(
        Scope::Maker,
        &keys(maker, world),
        take_bottom(&mut { world.area }, 1),
        canvas,
        world,
    );
}

fn draw_panel(maker: &Maker, panel: Panel, area: Rect, canvas: &mut Canvas, world: &World) {
    let (theme, has_focus) = (&world.theme, maker.focus == panel);
    match panel {
        Panel::Words => {
            let count = match maker.reading {
                Some(since) => spinner("reading", since, world.now.instant),
                None => format!("{}/{}", maker.draft.ticked().count(), maker.draft.words.len()),
            };
            let mut area = heading("Words", &count, area, canvas, theme);
            let line = take_top(&mut area, 1);
            maker.editor.form.draw_as(
                Look::focused_if(has_focus),
                &maker.word_rows(world),
                area,
                canvas,
                theme,
            );
            let prompt = if maker.editor.editing.is_some() { "edit ›" } else { "›" };
            InputBox {
                prompt,
                input: &maker.editor.input,
                placeholder: "type or paste",
                has_focus,
            }
            .draw(line, canvas, theme);
            if !has_focus {
                canvas.target(line, Command::NextPanel(-1));
            }
        }
        Panel::Fields => {
            let area = heading("Worksheet", "", area, canvas, theme);
            maker.fields.draw_as(
                Look::focused_if(has_focus),
                &maker.field_rows(world),
                area,
                canvas,
                theme,
            );
        }
        Panel::Preview => {
            let puzzle =
                maker.preview.as_ref().and_then(|made| made.as_ref().ok()).map(|made| &made.value);
            let note = match maker.making {
                Some(since) => spinner("making", since, world.now.instant),
                None => puzzle.map(|puzzle| puzzle.grid().size().to_string()).unwrap_or_default(),
            };
            let card = heading("Preview", &note, area, canvas, theme);
            puzzle.into_iter().for_each(|puzzle| {
                draw_preview(puzzle, maker.draft.choices.lower_case, card, canvas, world)
            });
            canvas.target(card, Command::Shuffle);
        }
    }
}

fn draw_preview(
    puzzle: &Puzzle,
    is_lower_case: bool,
    card: Rect,
    canvas: &mut Canvas,
    world: &World,
) {
    let (grid, size) = (puzzle.grid(), puzzle.grid().size());
    let shown = |letter: &str| {
        if is_lower_case { puzzle.language.lower_case(letter) } else { letter.to_owned() }
    };
    let letters =
        Vec::from_iter(grid.rows().flatten().map(|cell| cell.map(|letter| shown(letter.as_str()))));
    let letter = |at| letters[size.index(at)].as_deref();
    let words = puzzle.words().iter().enumerate();
    let ribbons = words
        .map(|(nth, word)| Ribbon::new(Vec::from_iter(word.cells()), Dye::Word(nth)))
        .collect();
    let lettering = Lettering::of(size, letters.iter().flatten().map(String::as_str));
    Scene { ribbons, ..Scene::new(&letter) }.draw(
        &Geometry::fitted(lettering, card, &world.theme),
        canvas,
        &world.theme,
    );
}

/// Why the words do not fit comes first.
fn notes(maker: &Maker, width: u16, world: &World) -> Vec<Line<'static>> {
    let theme = &world.theme;
    let (refusal, made_notes) = match &maker.preview {
        Some(Ok(made)) => (None, &made.notes[..]),
        Some(Err(refusal)) => (Some(refusal), &[][..]),
        None => (None, &[][..]),
    };
    let refusal = refusal
        .into_iter()
        .flat_map(|refusal| paragraph(&format!("✗ {refusal}"), width, theme.bad));
    let notes = maker
        .notes
        .iter()
        .chain(made_notes)
        .flat_map(|note| paragraph(&format!("! {note}"), width, theme.gold));
    let lines = Vec::from_iter(refusal.chain(notes));
    if lines.is_empty() && maker.focus == Panel::Words {
        let advice = "Type a word and press Enter. For a clue, type: otter = it swims";
        return paragraph(advice, width, theme.muted);
    }
    lines
}

fn keys(maker: &Maker, world: &World) -> Vec<(Command, &'static str)> {
    let mut keys = match maker.focus {
        Panel::Words if !maker.editor.input.value().is_empty() => vec![(Command::Choose, "add")],
        Panel::Words if maker.chosen_word(world).is_some() => {
            vec![(Command::Discard, "remove"), (Command::Choose, "edit"), (Command::Select, "tick")]
        }
        Panel::Words | Panel::Preview => Vec::new(),
        Panel::Fields => vec![(Command::Turn(1), "change")],
    };
    keys.extend([
        (Command::Shuffle, "shuffle"),
        (Command::NextPanel(1), "next"),
        (Command::Save, "save"),
        (Command::Back, "back"),
    ]);
    keys
}
