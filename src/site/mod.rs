//! The maker in a browser. Its script, in `assets/site/`, only shows what it is told here.
//!
//! - [`request`], [`reply`]: what the script asks, and is told
//! - [`words`]: reading what was typed, dropped or picked
//! - `exports`: the WebAssembly functions that carry the messages
//!
//! This file holds the [`Engine`] that answers. A request has all that its answer needs, so the script
//! can end a worker at any time and ask a new one.

#[cfg(target_family = "wasm")]
mod exports;
mod reply;
mod request;
#[cfg(test)]
mod tests;
mod words;

use std::io::Cursor;
use std::ops::ControlFlow;

use crate::notes::{Note, Noted, Remedy};
use crate::print::{FontSources, Medium, Paper, PrintError, Proof, Purpose};
use crate::puzzle::Puzzle;
use crate::worksheet::{self, Job, JobError, SheetFormat, Stage};
use reply::Reply;
use request::{FileKind, Inputs, Request, Task, View};
use words::Words;

/// Takes a reply, and the bytes of the page or file that it is about.
type Outbox<'a> = &'a (dyn Fn(&Reply, &[u8]) + Sync);

#[derive(Default)]
pub struct Engine {
    /// The last worksheet, so that turning its pages or saving it does not make it again.
    made: Option<(Inputs, Worksheet)>,
}

struct Worksheet {
    puzzles: Vec<Puzzle>,
    notes: Vec<Note>,
    shared_words: Vec<String>,
    /// A web page can still be made of puzzles whose letters no font has.
    proof: Result<Proof, PrintError>,
}

/// What the inputs ask for.
struct Order<'a> {
    inputs: &'a Inputs,
    job: Job,
}

impl Engine {
    /// The last reply is [`Reply::Done`] or [`Reply::Refused`].
    pub fn answer(&mut self, request: &[u8], file: Vec<u8>, font: Vec<u8>, send: Outbox) {
        let request = serde_json::from_slice(request)
            .map_err(|_| Note::new("the stored choices are damaged; press \"Start again\""));
        let outcome = request.and_then(|Request { task, view, locale, year, form }| {
            self.carry_out(task, view, &Inputs { form, locale, year, file, font }, send)
        });
        match outcome {
            Ok(()) => send(&Reply::Done, &[]),
            Err(note) => send(&Reply::Refused { reason: worded(&note) }, &[]),
        }
    }

    fn carry_out(
        &mut self,
        task: Task,
        view: View,
        inputs: &Inputs,
        send: Outbox,
    ) -> Result<(), Note> {
        if task == Task::Start {
            send(&Reply::start(), &[]);
            return Ok(());
        }
        let (words, choices) = (Words::read(inputs), &inputs.form.choices);
        if task == Task::Preview {
            send(&Reply::form(choices, words.as_ref().ok()), &[]);
        }
        let paper = Paper::for_locale(&inputs.locale);
        let order = Order { inputs, job: choices.job(words?.sources, paper, inputs.year) };
        let done = match task {
            Task::Start | Task::Check => Ok(()),
            Task::Preview => self.preview(&order, view, send),
            Task::Save(kind) => self.save(&order, kind, view, send),
        };
        done.map_err(|error| error.note())
    }

    /// The first page of a class set is shown before the rest are made.
    fn preview(&mut self, order: &Order, view: View, send: Outbox) -> Result<(), JobError> {
        let is_a_set = order.job.total() > 1 && !order.inputs.form.choices.is_book();
        if is_a_set && view == View::default() && !self.has_made(order) {
            let first = order.job.first(worksheet::UNWATCHED)?.value;
            let proof = Proof::new(&[first], &order.job.pages, order.fonts())?;
            send(&Reply::Glimpse, &proof.draw(0, Medium::Svg)?);
        }
        let Worksheet { puzzles, notes, shared_words, proof } = self.made(order, send)?;
        let proof = proof.as_ref().map_err(Clone::clone)?;
        let view = view.within(proof);
        let reply = Reply::Page {
            view,
            puzzles: puzzles.len(),
            puzzle_pages: proof.first_solution(),
            answer_pages: proof.pages() - proof.first_solution(),
            points: proof.size(),
            notes: notes.iter().chain(proof.notes()).map(worded).collect(),
            shared_words,
        };
        send(&reply, &proof.draw(view.page(proof), Medium::Svg)?);
        Ok(())
    }

    fn save(
        &mut self,
        order: &Order,
        kind: FileKind,
        view: View,
        send: Outbox,
    ) -> Result<(), JobError> {
        let Worksheet { puzzles, proof, .. } = self.made(order, send)?;
        let proof = || proof.as_ref().map_err(Clone::clone);
        let stem = worksheet::file_stem(match &order.job.pages.purpose {
            Purpose::Book(book) => &book.title,
            _ => puzzles.first().map_or("", Puzzle::title),
        });
        let file = |ending: &str, bytes: &[u8]| {
            send(&Reply::File { name: format!("{stem}{ending}") }, bytes)
        };
        let whole = |format| -> Result<Vec<u8>, PrintError> {
            let mut out = Cursor::new(Vec::new());
            worksheet::render(puzzles, &order.job.pages, order.fonts(), format, &mut out, &|it| {
                report(it, send)
            })?;
            Ok(out.into_inner())
        };
        match kind {
            FileKind::Pdf => file(".pdf", &whole(SheetFormat::Print(Medium::Pdf))?),
            FileKind::Web => file(".html", &whole(SheetFormat::Web { countdown: None })?),
            FileKind::Picture => {
                let (proof, view) = (proof()?, view.within(proof()?));
                let side = if view.answers { "-solution" } else { "" };
                let number =
                    if view.index > 0 { format!("-{}", view.index + 1) } else { String::new() };
                file(&format!("{side}{number}.png"), &proof.draw(view.page(proof), Medium::Png)?);
            }
            FileKind::Pages => {
                let total = proof()?.pages();
                for page in 0..total {
                    file(".svg", &proof()?.draw(page, Medium::Svg)?);
                    _ = report(Stage::Drawing { done: page + 1, total }, send);
                }
            }
        }
        Ok(())
    }

    fn has_made(&self, order: &Order) -> bool {
        self.made.as_ref().is_some_and(|(inputs, _)| inputs == order.inputs)
    }

    fn made(&mut self, order: &Order, send: Outbox) -> Result<&Worksheet, JobError> {
        let made = match self.made.take().filter(|(inputs, _)| inputs == order.inputs) {
            Some(made) => made,
            None => (order.inputs.clone(), order.make(send)?),
        };
        Ok(&self.made.insert(made).1)
    }
}

impl Order<'_> {
    fn make(&self, send: Outbox) -> Result<Worksheet, JobError> {
        let Noted { value: puzzles, mut notes } = self.job.make(&|stage| report(stage, send))?;
        notes.extend(self.job.notes());
        let proof = Proof::new(&puzzles, &self.job.pages, self.fonts());
        let is_cut = notes.iter().any(|note| note.remedies == [Remedy::AllSharedWords]);
        let shared_words = if is_cut { self.job.shared_words() } else { Vec::new() };
        Ok(Worksheet { puzzles, notes, shared_words, proof })
    }

    /// A page cannot read the computer's fonts.
    fn fonts(&self) -> FontSources<'static> {
        let user = Some(self.inputs.font.clone()).filter(|font| !font.is_empty());
        FontSources { user, system: &|_, _| None }
    }
}

/// The script calls work off by ending the worker, so it always goes on.
fn report(stage: Stage, send: Outbox) -> ControlFlow<()> {
    match stage {
        Stage::Making { done, total } => {
            send(&Reply::Progress { is_drawing: false, done, total }, &[])
        }
        Stage::Drawing { done, total } => {
            send(&Reply::Progress { is_drawing: true, done, total }, &[])
        }
        Stage::Packing(_) | Stage::Saving => {}
    }
    ControlFlow::Continue(())
}

fn worded(note: &Note) -> String {
    worksheet::in_form(note, |remedy| match remedy {
        Remedy::FontWithLetter => Some("choose a font that has it, under \"More choices\""),
        Remedy::AllSharedWords => Some("they are all listed under your words"),
        Remedy::OtherFont => Some("choose another, under \"More choices\""),
        _ => None,
    })
}
