//! Saving a worksheet: its name, a question before anything is replaced, and what to do next.

use std::path::PathBuf;

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::name::Name;
use crate::game::{Plan, Terms};
use crate::notes::Noted;
use crate::puzzle::Puzzle;
use crate::store::sheets::{Export, ExportError, Saved};
use crate::store::{Store, files, sheets};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::{Effect, Input, Reply};
use crate::tui::pages::{Page, body, command, footer, usually};
use crate::tui::remedies::in_form;
use crate::tui::widgets::{Form, InputBox, Row, bar, cells, centred, heading, paragraph, take_top};
use crate::tui::world::{Request, World};
use crate::words::text;
use crate::worksheet::{Draft, ListUse, SheetFormat, Stage, file_stem};

const WIDTH: u16 = 72;

const OPEN: Command = Command::Item(0);
const PLAY: Command = Command::Item(1);
const KEEP: Command = Command::Item(2);
const REPLACE: Command = Command::Item(3);

pub struct Saving {
    draft: Draft,
    /// How many puzzles there will be, and on how many pages once that is known.
    puzzles: usize,
    pages: Option<Noted<usize>>,
    name: Name,
    /// The files that the user has agreed to lose, since the name was last given.
    may_replace: Vec<PathBuf>,
    step: SavingStep,
    form: Form,
}

enum SavingStep {
    Naming {
        refusal: Option<String>,
    },
    /// With the share of the work that is done.
    Working(f32),
    Asking {
        taken: PathBuf,
    },
    Done {
        paths: Vec<PathBuf>,
        puzzle: Box<Puzzle>,
        command: Option<String>,
        notes: Vec<String>,
        is_kept: bool,
    },
}

impl Saving {
    pub fn open(draft: Draft) -> Vec<Request> {
        let job = sheets::job(&draft);
        let page = Self {
            puzzles: job.total(),
            pages: None,
            name: Name::suggested(file_stem(draft.shown_title().unwrap_or_default())),
            draft,
            may_replace: Vec::new(),
            step: SavingStep::Naming { refusal: None },
            form: Form::compact(),
        };
        vec![Request::Push(Box::new(page)), Request::Do(Effect::CountPages(job.into()))]
    }

    /// The pages, unless the file is a web page, which has none.
    fn printed(&self) -> Option<&Noted<usize>> {
        self.pages
            .as_ref()
            .filter(|_| matches!(self.name.file_type().format, SheetFormat::Print(_)))
    }

    fn go_to(&mut self, step: SavingStep) {
        (self.step, self.form) = (step, Form::compact());
    }

    fn save(&mut self) -> Vec<Request> {
        if self.name.is_missing() {
            self.go_to(SavingStep::Naming { refusal: Some("The file needs a name.".into()) });
            return Vec::new();
        }
        self.go_to(SavingStep::Working(0.0));
        let export = Export {
            job: sheets::job(&self.draft),
            format: self.name.file_type().format,
            path: self.name.path(),
            may_replace: self.may_replace.clone(),
            source: self.draft.source.clone(),
            is_each_list: self.draft.choices.lists != ListUse::Together,
        };
        vec![Request::Do(Effect::SaveSheets(export.into()))]
    }

    fn take_refusal(&mut self, error: ExportError) {
        let refusal = match error {
            // That was an earlier try, and this one goes on.
            ExportError::Job(error) if error.is_cancelled() => return,
            ExportError::Taken(taken) => return self.go_to(SavingStep::Asking { taken }),
            ExportError::Job(error) => in_form(&error.note()),
            error => text::clean(&error.to_string()),
        };
        self.go_to(SavingStep::Naming { refusal: Some(refusal) });
    }

    fn rows(&self) -> Vec<Row> {
        match &self.step {
            SavingStep::Naming { .. } => {
                vec![Row::choice("Kind", self.name.file_type().name, |by| Command::Adjust(0, by))]
            }
            SavingStep::Working(_) => Vec::new(),
            SavingStep::Asking { .. } => vec![
                Row::new("Choose another name", Command::Back),
                Row::new("Replace it", REPLACE),
            ],
            SavingStep::Done { is_kept, .. } => vec![
                Row::new("Open it", OPEN),
                Row::new("Play it", PLAY),
                if *is_kept {
                    let name = self.draft.shown_title().unwrap_or(Store::UNTITLED_CATEGORY);
                    Row::fact(&format!("Kept as \"{name}\""), "")
                } else {
                    Row::new("Keep the list as a category", KEEP)
                },
                Row::new("Back to the form", Command::Back),
            ],
        }
    }

    fn obey(&mut self, command: Command) -> Vec<Request> {
        match (&mut self.step, command) {
            (SavingStep::Naming { .. }, Command::Adjust(_, by)) => self.name.turn_type(by),
            (SavingStep::Working(_), Command::Back) => {
                self.go_to(SavingStep::Naming { refusal: None });
                return vec![Request::Do(Effect::CancelMaking)];
            }
            (SavingStep::Asking { .. }, Command::Back) => {
                self.go_to(SavingStep::Naming { refusal: None })
            }
            (SavingStep::Asking { taken }, REPLACE) => {
                self.may_replace.push(taken.clone());
                return self.save();
            }
            (SavingStep::Done { paths, .. }, OPEN) => {
                return paths
                    .first()
                    .map(|path| Request::Do(Effect::Show(path.clone())))
                    .into_iter()
                    .collect();
            }
            (SavingStep::Done { puzzle, .. }, PLAY) => {
                return vec![Request::Play(Plan::for_puzzle(
                    Puzzle::clone(puzzle),
                    Terms::default(),
                ))];
            }
            (SavingStep::Done { .. }, KEEP) => {
                let mut list = self.draft.list();
                list.title = self.draft.shown_title().map(String::from);
                let language = self.draft.choices.language.clone().unwrap_or_default();
                return vec![Request::Do(Effect::KeepCategory(list, language))];
            }
            _ => return usually(command),
        }
        Vec::new()
    }

    /// What is said above the rows, and below them.
    fn messages(&self, width: u16, world: &World) -> [Vec<Line<'static>>; 2] {
        let theme = &world.theme;
        let say = |text: String, style| paragraph(&text, width, style);
        let (mut above, mut below) = (Vec::new(), Vec::new());
        match &self.step {
            SavingStep::Naming { refusal: None } => {
                let advice =
                    "It goes in the current folder, or in one that you type: ~/Desktop/week3";
                below = say(advice.into(), theme.muted);
                let notes = self.printed().into_iter().flat_map(|pages| &pages.notes);
                below.extend(notes.flat_map(|it| say(format!("! {}", in_form(it)), theme.gold)));
            }
            SavingStep::Naming { refusal: Some(cause) } => {
                below = say(format!("✗ {cause}"), theme.bad)
            }
            SavingStep::Working(share) => {
                above.push(Line::from_iter(bar(*share, width, theme.good, theme)))
            }
            SavingStep::Asking { taken } => {
                let name = files::brief(taken);
                above = say(format!("There is already a file called {name}."), theme.gold);
            }
            SavingStep::Done { paths, command, notes, .. } => {
                let names = text::some_of(paths.iter().map(|path| files::name(path)));
                above = say(format!("✓ Saved {names}"), theme.good);
                below.extend(notes.iter().flat_map(|note| say(format!("! {note}"), theme.gold)));
                if let Some(command) = command {
                    let offer = format!("This command does the same:\n{command}");
                    below.extend(say(offer, theme.muted));
                }
            }
        }
        [above, below]
    }
}

/// How much of the work is done. Making the puzzles counts as half.
fn share(stage: Stage) -> f32 {
    let half = |done: usize, total: usize| done as f32 / total.max(1) as f32 / 2.0;
    match stage {
        Stage::Packing(_) => 0.0,
        Stage::Making { done, total } => half(done, total),
        Stage::Drawing { done, total } => 0.5 + half(done, total),
        Stage::Saving => 1.0,
    }
}

impl Page for Saving {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let is_naming = matches!(self.step, SavingStep::Naming { .. });
        if is_naming && self.name.type_into(input) {
            return Vec::new();
        }
        match command(input, world) {
            Some(Command::Choose) if is_naming => {
                self.may_replace.clear();
                self.save()
            }
            Some(command) => match self.form.handle(command, &self.rows()) {
                Some(command) => self.obey(command),
                None => Vec::new(),
            },
            None => Vec::new(),
        }
    }

    fn handle_reply(&mut self, reply: Reply, _: &World) -> Vec<Request> {
        match (&mut self.step, reply) {
            (SavingStep::Working(so_far), Reply::Stage(stage)) => *so_far = share(stage),
            (SavingStep::Working(_), Reply::SheetsSaved(Err(error))) => self.take_refusal(error),
            // A save that was called off too late has still been made.
            (_, Reply::SheetsSaved(Ok(saved))) => {
                let Noted { value: Saved { paths, first, source_holds }, notes } = *saved;
                if !source_holds {
                    self.draft.source.clear();
                }
                let command = self.draft.command(&self.name.path());
                let share = command.clone().map(Request::LeaveToShare);
                self.go_to(SavingStep::Done {
                    paths,
                    puzzle: first.into(),
                    command,
                    notes: notes.iter().map(in_form).collect(),
                    is_kept: false,
                });
                return share.into_iter().collect();
            }
            (_, Reply::PagesCounted(Ok(pages))) => self.pages = Some(pages),
            (SavingStep::Naming { refusal }, Reply::PagesCounted(Err(error)))
                if !error.is_cancelled() =>
            {
                *refusal = Some(in_form(&error.note()));
            }
            (SavingStep::Done { is_kept, .. }, Reply::CategoryKept) => *is_kept = true,
            _ => {}
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let (theme, rows) = (&world.theme, self.rows());
        let mut amount = text::counted(self.puzzles, "puzzle");
        if let Some(pages) = self.printed() {
            amount += &format!(" on {}", text::counted(pages.value, "page"));
        }
        let [above, below] = self.messages(body(world).width.min(WIDTH), world);
        let height = cells(above.len() + rows.len() + below.len() + 4).max(20);
        let area = centred(body(world), WIDTH, height);
        let mut area = heading("Save the worksheet", &amount, area, canvas, theme);
        let gap = u16::from(area.height > 12);
        take_top(&mut area, gap);
        let top = take_top(&mut area, cells(above.len()).max(1));
        canvas.draw(Paragraph::new(above), top);
        take_top(&mut area, gap);
        let list = take_top(&mut area, cells(rows.len()));
        self.form.draw(&rows, Rect { width: list.width.min(36), ..list }, canvas, theme);
        take_top(&mut area, gap);
        canvas.draw(Paragraph::new(below), area);
        let keys: &[_] = match self.step {
            SavingStep::Naming { .. } => {
                let (input, placeholder) = (&self.name.shown(), "a name");
                InputBox { prompt: "›", input, placeholder, has_focus: true }
                    .draw(top, canvas, theme);
                &[(Command::Turn(1), "kind"), (Command::Choose, "save"), (Command::Back, "back")]
            }
            SavingStep::Working(_) => &[(Command::Back, "cancel")],
            _ => {
                &[(Command::Step(1), "choose"), (Command::Choose, "go on"), (Command::Back, "back")]
            }
        };
        footer(keys, canvas, world);
    }
}
