//! Worksheets on their way to a file, with this computer's fonts and paper.
//!
//! - [`rendered`]: files that have been drawn, and are not yet in place
//! - [`export`]: making a worksheet and saving it, in one step
//! - [`draft_file`]: keeping the form, when the disk is full or another window keeps its own

mod draft_file;
mod export;
mod rendered;

use std::path::{Path, PathBuf};

pub use draft_file::DraftFile;
pub use export::{Export, ExportError, Saved};
pub use rendered::Rendered;

use super::files;
use super::system_fonts::system_font;
use crate::content::Presentation;
use crate::formats::Solution;
use crate::game::Game;
use crate::notes::Noted;
use crate::print::{FontSources, Medium, Paper, PrintError, Proof, SheetOptions};
use crate::worksheet::{Draft, Job, JobError, OnStage, SheetFormat, Stage, UNWATCHED, file_stem};

/// The paper that the locale calls for.
pub fn usual_paper() -> Paper {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().find_map(set);
    #[cfg(windows)]
    let locale = regional_format().or(locale);
    locale.map_or_else(Paper::default, |locale| Paper::for_locale(&locale))
}

pub fn this_year() -> i16 {
    jiff::ZonedDateTime::now().date().year()
}

/// What a form comes to, here and now.
pub fn job(draft: &Draft) -> Job {
    draft.job(usual_paper(), Some(this_year()))
}

/// The locale that Windows has for dates and measures, such as `en-GB`. Its display language would
/// not do, as much of the world reads Windows in American English.
#[cfg(windows)]
fn regional_format() -> Option<String> {
    let settings = windows_registry::CURRENT_USER.open(r"Control Panel\International").ok()?;
    settings.get_string("LocaleName").ok()
}

/// Saves a game's worksheet in a folder, named after its title and over no other file. Until
/// the game is over, the sheet gives away no more than the screen does.
pub fn save_pdf(game: &Game, folder: &Path) -> Result<PathBuf, ExportError> {
    let (puzzle, is_over) = (game.puzzle(), game.ending().is_some() && game.shows_answers());
    let options = SheetOptions {
        paper: usual_paper(),
        solution: if is_over { Solution::Outline } else { Solution::None },
        presentation: Presentation { list: Some(game.list_to_print()), ..Presentation::default() },
        ..SheetOptions::default()
    };
    let format = SheetFormat::Print(Medium::Pdf);
    let mut pdf = Rendered::new(std::slice::from_ref(puzzle), &options, format, None, UNWATCHED)?;
    let stem = file_stem(puzzle.title());
    let path = files::unused_path(|number| match number {
        1 => folder.join(format!("{stem}.pdf")),
        _ => folder.join(format!("{stem}-{number}.pdf")),
    });
    pdf.write(&path)?;
    Ok(path)
}

/// How many pages a worksheet will have, and what there is to say of them.
pub fn count_pages(job: &Job, on_stage: OnStage) -> Result<Noted<usize>, JobError> {
    let fonts = FontSources { user: None, system: &system_font };
    let proof = Proof::new(&job.make(on_stage)?.value, &job.pages, fonts)?;
    if on_stage(Stage::Saving).is_break() {
        return Err(PrintError::Cancelled.into());
    }
    Ok(Noted { value: proof.pages(), notes: proof.notes().to_vec() })
}
