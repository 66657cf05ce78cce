//! The settings, beside a small game that shows the theme at work.

use crate::tui::canvas::Canvas;
use clap::ValueEnum;
use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Paragraph, Wrap};

use super::{Screen, body, draw_row, nav};
use crate::game::{Game, Kind, Mode, Rules, TimeLimit};
use crate::generator::{Generator, Options};
use crate::puzzle::{Place, Position};
use crate::store::{KeyPreset, Setting, ThemeName, files, name_of};
use crate::tui::event::Input;
use crate::tui::key::{Key, Nav, moved, turned};
use crate::tui::keymap::{ACTIONS, Action};
use crate::tui::widgets::{
    Footer, GridGeometry, GridView, Pitch, Status, Tone, centred, inside, mark_more, panel, row_at,
    scrolled,
};
use crate::tui::world::{Request, World};
use crate::words::Entry;

const SWITCHES: [&str; 4] = ["Theme", "Keys", "Bell", "Animations"];
const ROWS: usize = SWITCHES.len() + ACTIONS.len();

pub struct SettingsPage {
    row: usize,
    top: usize,
    /// Whether the next key is to be bound to the chosen action.
    is_listening: bool,
    refusal: Option<String>,
    preview: Option<Game>,
}

impl SettingsPage {
    pub fn new() -> Self {
        Self { row: 0, top: 0, is_listening: false, refusal: None, preview: preview() }
    }

    fn action(row: usize) -> Option<&'static Action> {
        ACTIONS.get(row.checked_sub(SWITCHES.len())?)
    }

    fn turn(&self, by: isize, world: &World) -> Option<Setting> {
        let settings = &world.settings;
        [
            Setting::Theme(turned(ThemeName::value_variants(), settings.theme, by)),
            Setting::Keys(turned(KeyPreset::value_variants(), settings.keys, by)),
            Setting::Bell(!settings.bell),
            Setting::Animations(!settings.animations),
        ]
        .into_iter()
        .nth(self.row)
    }

    fn choose(&mut self, world: &World) -> Option<Setting> {
        self.is_listening = Self::action(self.row).is_some();
        self.turn(1, world)
    }

    fn bind(&mut self, key: Key, world: &World) -> Option<Setting> {
        self.is_listening = false;
        let action = Self::action(self.row).filter(|_| key != Key::ESC)?;
        let holder = ACTIONS.iter().find(|other| {
            other.name != action.name && world.keymap.command(key) == Some(other.command)
        });
        self.refusal = holder
            .map(|other| format!("{key} is the key for {}", other.name))
            .or(world.keymap.check(key).err());
        self.refusal
            .is_none()
            .then(|| Setting::Binding { action: action.name, key: Some(key.to_string()) })
    }

    fn react(&mut self, input: &Input, world: &World) -> Option<Setting> {
        match (input, nav(input)) {
            (&Input::Key(key), _) if self.is_listening => {
                return self.bind(key, world);
            }
            (Input::Key(Key { code: KeyCode::Backspace | KeyCode::Delete, .. }), _) => {
                return Some(Setting::Binding { action: Self::action(self.row)?.name, key: None });
            }
            (&Input::Press(at), _) => {
                self.row = row_at(inside(layout(world)[0]), at)
                    .map(|row| row + self.top)
                    .filter(|&row| row < ROWS)?;
                return self.choose(world);
            }
            (_, Some(Nav::Choose)) => return self.choose(world),
            (_, Some(Nav::Turn(by))) => return self.turn(by, world),
            (_, Some(Nav::Move(by))) => {
                (self.row, self.is_listening) = (moved(self.row, by, ROWS), false)
            }
            _ => {}
        }
        None
    }

    fn row_text(&self, row: usize, world: &World) -> [String; 2] {
        let (settings, switch) = (&world.settings, |on| if on { "on" } else { "off" }.to_owned());
        match Self::action(row) {
            Some(action) if self.is_listening && row == self.row => {
                [format!("Key for {}", action.name), "press a key".into()]
            }
            Some(action) => {
                let keys =
                    Some(world.keymap.all_keys(action.command)).filter(|keys| !keys.is_empty());
                [format!("Key for {}", action.name), keys.unwrap_or_else(|| "none".into())]
            }
            None => {
                let values = [
                    name_of(&settings.theme),
                    name_of(&settings.keys),
                    switch(settings.bell),
                    switch(settings.animations),
                ];
                [SWITCHES[row].into(), format!("‹ {} ›", values[row])]
            }
        }
    }

    fn draw_preview(&self, frame: &mut Canvas, area: Rect, world: &World) {
        let Some(game) = self.preview.as_ref().filter(|_| area.height >= 8 && area.width >= 20)
        else {
            return;
        };
        let grid = game.puzzle().grid();
        let traced = game.missing().last().and_then(|word| game.word(word).place());
        let selection =
            traced.and_then(|place| Place::new(place.start(), place.direction(), 3, grid.size()));
        let geometry = GridGeometry::new(grid, Pitch::ALL[2], area, Position::default());
        let view = GridView {
            game,
            geometry,
            cursor: selection.map(Place::end),
            selection,
            flourish: None,
            theme: &world.theme,
        };
        frame.render_widget(view, area);
    }
}

/// A game with three words found, one hinted at, and one to select.
fn preview() -> Option<Game> {
    let words = ["theme", "preview", "color", "hint", "select"];
    let entries: Vec<Entry> = words.into_iter().flat_map(Entry::new).collect();
    let puzzle = Generator::new(&entries, &Options::default().size(10, 9))
        .and_then(|maker| maker.generate(4))
        .ok()?;
    let mut game = Game::new(puzzle, Rules::new(Kind::Plain(Mode::Hunt), TimeLimit::Off));
    words[..3].iter().for_each(|word| _ = game.submit(word, None));
    game.hint(None);
    Some(game)
}

/// The rows, the preview, and the note under it. A narrow window has only the rows.
fn layout(world: &World) -> [Rect; 3] {
    let area = centred(body(world), 80, ROWS as u16 + 2);
    let side = if area.width < 76 { 0 } else { 38 };
    let [rows, side] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]).areas(area);
    let [preview, note] =
        Layout::vertical([Constraint::Length(12), Constraint::Fill(1)]).areas(side);
    [rows, preview, note]
}

impl Screen for SettingsPage {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        if !self.is_listening && nav(input) == Some(Nav::Back) {
            return vec![Request::ClosePage];
        }
        self.refusal = None;
        let setting = self.react(input, world);
        self.top = scrolled(self.top, self.row, inside(layout(world)[0]).height.into(), ROWS);
        Vec::from_iter(setting.map(Request::Set))
    }

    fn draw(&self, frame: &mut Canvas, world: &World) {
        let ([list, preview, note], theme) = (layout(world), &world.theme);
        frame.render_widget(panel("Settings", theme), list);
        for (row, area) in (self.top..ROWS).zip(inside(list).rows()) {
            let [label, value] = self.row_text(row, world);
            draw_row(frame, area, [&label, &value], row == self.row, theme);
        }
        mark_more(
            list,
            self.top,
            ROWS.saturating_sub(self.top + usize::from(inside(list).height)),
            frame.buffer_mut(),
            theme,
        );
        self.draw_preview(frame, preview, world);

        let colour =
            if world.no_color { "NO_COLOR is set, so no theme has any colour.\n\n" } else { "" };
        let note_text =
            format!("{colour}Changes are kept at once, in {}", files::name(&world.settings_path));
        frame.render_widget(
            Paragraph::new(note_text).style(theme.muted).wrap(Wrap { trim: true }),
            inside(note),
        );

        let keys: &[_] = match Self::action(self.row) {
            Some(_) if self.is_listening => &[("any key", "bind it"), ("esc", "cancel")],
            Some(_) => &[
                ("↑↓", "choose"),
                ("backspace", "usual key"),
                ("enter", "rebind"),
                ("esc", "back"),
            ],
            None => &[("↑↓", "choose"), ("←→", "change"), ("esc", "back")],
        };
        match self.refusal.as_ref().zip(world.area.rows().next_back()) {
            Some((refusal, footer)) => {
                let (text, style) = Status::new(Tone::Bad, refusal).marked(theme);
                frame.render_widget(Paragraph::new(text).style(style).centered(), footer);
            }
            None => frame.render_widget(Footer { keys, theme }, world.area),
        }
    }
}
