//! Asks for something to play: a puzzle file, some words, or a share code.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::tui::canvas::Canvas;
use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Screen, body};
use crate::formats::{self, ReadOptions, Source};
use crate::limits::FILE_BYTES;
use crate::store::imports::{self, ImportError};
use crate::store::typed::{self, Completion};
use crate::tui::event::{Effect, Input};
use crate::tui::key::Key;
use crate::tui::widgets::{self, Footer, InputBox, centred, inside, panel, wrap};
use crate::tui::world::{Request, World};
use crate::words::text;

/// Keys that come closer together than this are a paste that the terminal did not bracket.
const FASTER_THAN_TYPING: Duration = Duration::from_millis(25);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    File,
    /// The word list for a file that has only a grid.
    WordFile(PathBuf),
    Words,
    Code,
}

pub struct Prompt {
    question: Question,
    /// The lines that have been entered or pasted before the one in the box.
    earlier: String,
    input: tui_input::Input,
    refusal: Option<String>,
    /// The files that the path in the box may go on to name.
    offered: Vec<String>,
    last_key: Option<Instant>,
}

impl Prompt {
    pub fn new(question: Question) -> Self {
        let input = tui_input::Input::default();
        Self {
            question,
            earlier: String::new(),
            input,
            refusal: None,
            offered: Vec::new(),
            last_key: None,
        }
    }

    /// Says why the answer did not make a game, or asks for the words that a grid lacks.
    pub fn refuse(&mut self, error: &ImportError) {
        match (error, &self.question) {
            (ImportError::NoWords(_), Question::File) => {
                *self = Self::new(Question::WordFile(typed::path(self.input.value())))
            }
            _ => self.refusal = Some(text::clean(&error.to_string())),
        }
    }

    pub fn complete(&mut self, Completion { typed, names }: Completion) {
        self.input.reset();
        widgets::insert(&mut self.input, &typed);
        match names.len() {
            0 => self.refusal = Some("no file's name starts like that".into()),
            1 => {}
            _ => self.offered = names,
        }
    }

    fn takes_lines(&self) -> bool {
        matches!(self.question, Question::Words | Question::Code)
    }

    fn paste(&mut self, pasted: &str) {
        if !self.takes_lines() {
            widgets::insert(&mut self.input, pasted.trim());
        } else if let Err(over) = FILE_BYTES.check(self.earlier.len() + pasted.len()) {
            self.refusal = Some(format!("that is {over}"));
        } else {
            // A whole code takes the place of one that was refused.
            if self.question == Question::Code
                && formats::from_code(&format!("{}{pasted}", self.input.value())).is_ok()
            {
                self.earlier.clear();
            }
            self.earlier.extend([
                &self.input.value_and_reset(),
                pasted.replace("\r\n", "\n").replace('\r', "\n").trim_end(),
                "\n",
            ]);
        }
    }

    fn enter(&mut self) -> Vec<Request> {
        let typed = self.input.value().trim().to_owned();
        let open = |file, words| vec![Request::Do(Effect::Open { file, words })];
        if self.takes_lines() && !typed.is_empty() {
            self.paste("");
        }
        let played = match &self.question {
            Question::File | Question::WordFile(_) if typed.is_empty() => return Vec::new(),
            Question::File => return open(typed::path(&typed), None),
            Question::WordFile(grid) => return open(grid.clone(), Some(typed::path(&typed))),
            Question::Words | Question::Code if self.earlier.is_empty() => return Vec::new(),
            Question::Words if !typed.is_empty() => return Vec::new(),
            Question::Words => {
                let source = Source { name: "your words", bytes: self.earlier.as_bytes() };
                let words =
                    formats::read_list(source, &ReadOptions::default()).map_err(ImportError::from);
                words.map(|words| (words.notes, Request::PlayWords(words.value)))
            }
            Question::Code => imports::code(&self.earlier, None, None)
                .map(|plan| (plan.notes, Request::Play(plan.value))),
        };
        match played {
            Ok((notes, play)) => notes.into_iter().map(Request::Notice).chain([play]).collect(),
            Err(error) => {
                self.refuse(&error);
                Vec::new()
            }
        }
    }

    /// Takes the last line back into the box.
    fn take_back(&mut self) {
        let start = self.earlier.trim_end().rfind('\n').map_or(0, |end| end + 1);
        widgets::insert(&mut self.input, self.earlier.split_off(start).trim_end());
    }
}

impl Screen for Prompt {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let now = world.now.instant;
        let is_pasted =
            self.last_key.replace(now).is_some_and(|last| now < last + FASTER_THAN_TYPING);
        let is_listing = self.question == Question::Words;
        if matches!(input, Input::Key(_) | Input::Paste(_)) {
            self.refusal = None;
            self.offered.clear();
        }
        match *input {
            Input::Paste(ref pasted) => self.paste(pasted),
            Input::Key(Key::ESC) => return vec![Request::ClosePage],
            Input::Key(key) if key.code == KeyCode::Enter && is_listing && is_pasted => {
                self.paste("")
            }
            Input::Key(key) if key.code == KeyCode::Tab && is_listing => {
                self.earlier.extend([&self.input.value_and_reset(), "\t"]);
            }
            Input::Key(key) if key.code == KeyCode::Enter => return self.enter(),
            Input::Key(key) if key.code == KeyCode::Tab && !self.takes_lines() => {
                return vec![Request::Do(Effect::Complete(self.input.value().into()))];
            }
            Input::Key(key) if key == Key::ctrl('u') => *self = Self::new(self.question.clone()),
            Input::Key(key) if key.code == KeyCode::Backspace && self.input.value().is_empty() => {
                self.take_back()
            }
            Input::Key(key) => widgets::edit(&mut self.input, key),
            _ => {}
        }
        Vec::new()
    }

    fn draw(&self, frame: &mut Canvas, world: &World) {
        let theme = &world.theme;
        let (title, advice, placeholder) = match self.question {
            Question::File => (
                "Open a puzzle file",
                "Type its path, or drag the file here. A word list will do too.",
                "puzzle.txt",
            ),
            Question::WordFile(_) => (
                "Open its word list",
                "That file has only a grid. Where are its words?",
                "words.txt",
            ),
            Question::Words => (
                "Your own words",
                "Type or paste words, one a line or with commas between them. Enter on an empty line plays them.",
                "otter, heron, water vole",
            ),
            Question::Code => (
                "Play a share code",
                "Paste the code. It does no harm if it was split over lines.",
                "",
            ),
        };
        let area = centred(body(world), 72, if self.takes_lines() { 18 } else { 14 });
        let [above, entry] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).areas(area);
        let (width, rows) = (usize::from(inside(above).width), usize::from(inside(above).height));

        let (said, style) =
            self.refusal.as_deref().map_or((advice, theme.muted), |refusal| (refusal, theme.bad));
        let mut lines: Vec<Line> = wrap(said, width)
            .into_iter()
            .chain([String::new()])
            .map(|line| Line::styled(line, style))
            .collect();
        let latest: Vec<&str> =
            self.earlier.lines().rev().take(rows.saturating_sub(lines.len())).collect();
        lines.extend(
            latest.iter().rev().map(|line| Line::raw(text::clean(&text::shorten(line, width)))),
        );
        lines.extend(in_columns(&self.offered, width, rows.saturating_sub(lines.len())));
        frame.render_widget(Paragraph::new(lines).block(panel(title, theme)), above);

        let placeholder = if self.earlier.is_empty() { placeholder } else { "" };
        let input = InputBox { prompt: "›", input: &self.input, placeholder, theme };
        frame.set_cursor_position(input.cursor(entry));
        frame.render_widget(input, entry);
        let enter = if self.question == Question::Words
            && (self.earlier.is_empty() || !self.input.value().is_empty())
        {
            "add"
        } else {
            "play"
        };
        let first = if self.takes_lines() { ("ctrl-u", "clear") } else { ("tab", "complete") };
        let keys = &[first, ("enter", enter), ("esc", "back")];
        frame.render_widget(Footer { keys, theme }, world.area);
    }
}

/// File names in two columns, with a count of those for which there is no room.
fn in_columns(names: &[String], width: usize, rows: usize) -> Vec<Line<'static>> {
    let shown = if names.len() > 2 * rows { (2 * rows).saturating_sub(1) } else { names.len() };
    let more = (shown < names.len()).then(|| format!("and {} more", names.len() - shown));
    let cell = |name: String| text::pad(&text::shorten(&(name + " "), width / 2), width / 2);
    let cells =
        Vec::from_iter(names[..shown].iter().map(|name| text::clean(name)).chain(more).map(cell));
    cells.chunks(2).map(|pair| Line::raw(pair.concat())).collect()
}
