//! From puzzles to the bytes of a worksheet's files.

use std::io::{Seek, Write};
use std::time::Duration;

use super::{OnStage, Stage};
use crate::print::{self, FontSources, Medium, PrintError, Printed, SheetOptions};
use crate::puzzle::Puzzle;
use crate::web;
use crate::words::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetFormat {
    Print(Medium),
    /// Without a countdown, the page's clock counts up.
    Web {
        countdown: Option<Duration>,
    },
}

/// Writes the files to `out`, one after another.
pub fn render(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    fonts: FontSources,
    format: SheetFormat,
    out: &mut (impl Write + Seek),
    on_stage: OnStage,
) -> Result<Printed, PrintError> {
    match format {
        SheetFormat::Print(medium) => {
            let on_page = &mut |done, total| on_stage(Stage::Drawing { done, total });
            print::print(puzzles, options, fonts, medium, out, on_page)
        }
        SheetFormat::Web { countdown } => {
            print::check_book(puzzles)?;
            let start = out.stream_position()?;
            out.write_all(web::page(puzzles, &options.presentation, countdown)?.as_bytes())?;
            let first = start..out.stream_position()?;
            Ok(Printed { first, beside: Vec::new(), notes: Vec::new() })
        }
    }
}

/// A name for a worksheet's file, without the extension.
pub fn file_stem(title: &str) -> String {
    text::slug("wordsearch", title).chars().take(50).collect()
}
