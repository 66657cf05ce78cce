//! Asks for something to play: a puzzle file, some words, or a code.

use std::path::{Path, PathBuf};
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Page, body, footer};
use crate::formats::{self, ReadOptions, Source};
use crate::game::{Plan, Terms};
use crate::limits::FILE_BYTES;
use crate::notes::Noted;
use crate::store::imports::{self, ImportError, Opened};
use crate::store::typed::{self, Completion};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::{Effect, Input, Reply};
use crate::tui::key::Key;
use crate::tui::paste::Pace;
use crate::tui::remedies::in_game;
use crate::tui::widgets::{
    self, InputBox, SPIN, centred, heading, paragraph, spinner, take_bottom,
};
use crate::tui::world::{Request, World};
use crate::words::text;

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
    pace: Pace,
    /// The file that has been asked for, and when.
    opening: Option<(PathBuf, Instant)>,
}

impl Prompt {
    pub fn new(question: Question) -> Self {
        Self {
            question,
            earlier: String::new(),
            input: tui_input::Input::default(),
            refusal: None,
            offered: Vec::new(),
            pace: Pace::default(),
            opening: None,
        }
    }

    /// It opens on the words that it had last, so that one can be mended or added.
    pub fn for_words(world: &World) -> Self {
        Self { earlier: world.own_words.clone(), ..Self::new(Question::Words) }
    }

    fn close(&mut self) -> Vec<Request> {
        if self.question != Question::Words {
            return vec![Request::Close];
        }
        if !self.input.value().trim().is_empty() {
            self.paste("");
        }
        vec![Request::KeepOwnWords(std::mem::take(&mut self.earlier)), Request::Close]
    }

    fn complete(&mut self, Completion { typed, names }: Completion) {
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
            let line =
                self.input.value_and_reset() + &pasted.replace("\r\n", "\n").replace('\r', "\n");
            // A whole code takes the place of one that was refused.
            if self.question == Question::Code && imports::code(&line, Terms::default()).is_ok() {
                self.earlier.clear();
            }
            self.earlier.extend([line.trim_end(), "\n"]);
        }
    }

    fn enter(&mut self, world: &World) -> Vec<Request> {
        let typed = self.input.value().trim().to_owned();
        if self.takes_lines() && !typed.is_empty() {
            self.paste("");
        }
        match self.question.clone() {
            Question::File | Question::WordFile(_) if typed.is_empty() => Vec::new(),
            Question::File => self.open(typed::path(&typed), None, world),
            Question::WordFile(grid) => self.open(grid, Some(typed::path(&typed)), world),
            Question::Words | Question::Code if self.earlier.is_empty() => Vec::new(),
            Question::Words if !typed.is_empty() => Vec::new(),
            Question::Words => {
                let mut requests = vec![Request::KeepOwnWords(self.earlier.clone())];
                requests.extend(self.answer(play_words(&self.earlier, world)));
                requests
            }
            Question::Code => {
                let plan = imports::code(&self.earlier, Terms::default());
                self.answer(plan.map(|plan| plan.map(Request::Play)))
            }
        }
    }

    fn open(&mut self, file: PathBuf, words: Option<PathBuf>, world: &World) -> Vec<Request> {
        if self.is_opening(&file) {
            return Vec::new();
        }
        self.opening = Some((file.clone(), world.now.instant));
        vec![Request::Do(Effect::Open { file, words })]
    }

    fn is_opening(&self, file: &Path) -> bool {
        self.opening.as_ref().is_some_and(|(asked_for, _)| asked_for == file)
    }

    /// Plays a file, or asks for the words that its grid lacks.
    fn take_file(
        &mut self,
        file: PathBuf,
        opened: Result<Noted<Opened>, ImportError>,
        world: &World,
    ) -> Vec<Request> {
        self.opening = None;
        if let (Err(ImportError::NoWords(_)), Question::File) = (&opened, &self.question) {
            *self = Self::new(Question::WordFile(file));
            return Vec::new();
        }
        self.answer(opened.map(|loaded| loaded.map(|opened| play(opened, world))))
    }

    /// Starts the game, or says why there is none.
    fn answer(&mut self, played: Result<Noted<Request>, ImportError>) -> Vec<Request> {
        match played {
            Ok(Noted { value, notes }) => {
                notes.iter().map(in_game).map(Request::Notice).chain([value]).collect()
            }
            Err(error) => {
                self.refusal = Some(in_game(&error.note()));
                Vec::new()
            }
        }
    }

    /// The title, the advice and an example.
    fn wording(&self) -> [&'static str; 3] {
        match self.question {
            Question::File => [
                "Open a puzzle file",
                "Type its path, or drag the file here. A word list will do too.",
                "puzzle.txt",
            ],
            Question::WordFile(_) => [
                "Open its word list",
                "That file has only a grid. Where are its words?",
                "words.txt",
            ],
            Question::Words => [
                "Your own words",
                "Type or paste words, one a line or with commas between them. Enter on an empty line plays them, and Ctrl-U clears them.",
                "otter, heron, water vole",
            ],
            Question::Code => [
                "Enter a code",
                "Paste a friend's puzzle or challenge. It does no harm if it was split over lines.",
                "",
            ],
        }
    }

    /// Takes the last line back into the box.
    fn take_back(&mut self) {
        let start = self.earlier.trim_end().rfind('\n').map_or(0, |end| end + 1);
        widgets::insert(&mut self.input, self.earlier.split_off(start).trim_end());
    }
}

fn play_words(words: &str, world: &World) -> Result<Noted<Request>, ImportError> {
    let source = Source { name: "your words", bytes: words.as_bytes() };
    let list = formats::read_list(source, &ReadOptions::default())?;
    Ok(list.map(|list| play(Opened::Words(list), world)))
}

fn play(opened: Opened, world: &World) -> Request {
    let choices = &world.choices;
    let terms = Terms { kind: None, ..choices.terms() };
    match opened {
        Opened::Puzzle(puzzle) => Request::Play(Plan::for_puzzle(*puzzle, terms)),
        Opened::Words(list) => {
            let options = choices.kind.options(choices.difficulty);
            let options = options.title(list.title.as_deref().unwrap_or("Your words"));
            Plan::for_words(&list.entries, &options, terms).into()
        }
    }
}

impl Page for Prompt {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let is_pasted = self.pace.is_pasted(world.now.instant);
        let is_listing = self.question == Question::Words;
        if matches!(input, Input::Key(_) | Input::Paste(_) | Input::Command(_)) {
            self.refusal = None;
            self.offered.clear();
        }
        match *input {
            Input::Paste(ref pasted) => self.paste(pasted),
            Input::Key(Key::ESC) | Input::Command(Command::Back) => return self.close(),
            Input::Key(Key::ENTER) if is_listing && is_pasted => self.paste(""),
            Input::Key(Key::ENTER) | Input::Command(Command::Choose) => return self.enter(world),
            Input::Key(Key::TAB) if is_listing => {
                self.earlier.extend([&self.input.value_and_reset(), "\t"]);
            }
            Input::Key(Key::TAB) | Input::Command(Command::NextPanel(_)) if !self.takes_lines() => {
                return vec![Request::Do(Effect::Complete(self.input.value().into()))];
            }
            Input::Key(key) if key == Key::ctrl('u') => *self = Self::new(self.question.clone()),
            Input::Key(key) if key.code == KeyCode::Backspace && self.input.value().is_empty() => {
                self.take_back();
            }
            Input::Key(key) => widgets::edit(&mut self.input, key),
            _ => {}
        }
        Vec::new()
    }

    fn handle_reply(&mut self, reply: Reply, world: &World) -> Vec<Request> {
        match reply {
            Reply::Opened(file, opened) if self.is_opening(&file) => {
                return self.take_file(file, opened, world);
            }
            Reply::Completed(completion) => self.complete(completion),
            _ => {}
        }
        Vec::new()
    }

    fn next_wake(&self, world: &World) -> Option<Instant> {
        self.opening.as_ref().map(|_| world.now.instant + SPIN)
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let ([title, advice, example], theme) = (self.wording(), &world.theme);
        let area = centred(body(world), 72, if self.takes_lines() { 18 } else { 14 });
        let note = match self.opening {
            Some((_, since)) => spinner("reading", since, world.now.instant),
            None => String::new(),
        };
        let mut area = heading(title, &note, area, canvas, theme);
        let entry = take_bottom(&mut area, 3);
        let (width, rows) = (usize::from(area.width), usize::from(area.height));

        let mut lines = match &self.refusal {
            Some(refusal) => paragraph(refusal, area.width, theme.bad),
            None => paragraph(advice, area.width, theme.muted),
        };
        lines.push(Line::default());
        let latest: Vec<_> =
            self.earlier.lines().rev().take(rows.saturating_sub(lines.len())).collect();
        lines.extend(
            latest.iter().rev().map(|line| Line::raw(text::clean(&text::shorten(line, width)))),
        );
        lines.extend(in_columns(&self.offered, width, rows.saturating_sub(lines.len())));
        canvas.draw(Paragraph::new(lines), area);

        let placeholder = if self.earlier.is_empty() { example } else { "" };
        InputBox { prompt: "›", input: &self.input, placeholder, has_focus: true }
            .draw(entry, canvas, theme);
        let is_adding = self.earlier.is_empty() || !self.input.value().is_empty();
        let enter = if self.question == Question::Words && is_adding { "add" } else { "play" };
        let keys = [
            (Command::NextPanel(1), "complete"),
            (Command::Choose, enter),
            (Command::Back, "back"),
        ];
        footer(&keys[usize::from(self.takes_lines())..], canvas, world);
    }
}

/// File names in two columns, with a count of those for which there is no room.
fn in_columns(names: &[String], width: usize, rows: usize) -> Vec<Line<'static>> {
    let shown = if names.len() > 2 * rows { (2 * rows).saturating_sub(1) } else { names.len() };
    let more = (shown < names.len()).then(|| format!("and {} more", names.len() - shown));
    let cell = |name: String| text::pad(&text::shorten(&(name + " "), width / 2), width / 2);
    let cells: Vec<_> =
        names[..shown].iter().map(|name| text::clean(name)).chain(more).map(cell).collect();
    cells.chunks(2).map(|pair| Line::raw(pair.concat())).collect()
}
