//! One HTML file that plays puzzles in a browser. Its script and style are in `assets/web/`.
//!
//! - [`data`]: the puzzles and their answers, as the script is given them
//!
//! This file puts the page together.

mod data;
#[cfg(test)]
mod tests;

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::content::{Content, PRIMER, Presentation, shared_title, shared_wording};
use crate::limits::{self, OverLimit};
use crate::puzzle::Puzzle;
use crate::words::{Wording, text::xml_escaped};
use data::Data;

macro_rules! assets {
    ($($name:literal),*) => {
        concat!($(include_str!(concat!("../../assets/web/", $name))),*)
    };
}

const TEMPLATE: &str = assets!("page.html");
const STYLE: &str = assets!("page.css");
/// The files share one scope, and the last one starts the page.
const SCRIPT: &str = assets!(
    "dom.js",
    "data.js",
    "grid.js",
    "progress.js",
    "game.js",
    "selection.js",
    "viewport.js",
    "board.js",
    "panel.js",
    "list.js",
    "chooser.js",
    "play.js",
    "pointer.js",
    "keys.js",
    "restart.js",
    "main.js"
);

/// The page, in the language of the first puzzle. Without a `countdown` its clock counts up.
pub fn page(
    puzzles: &[Puzzle],
    presentation: &Presentation,
    countdown: Option<Duration>,
) -> Result<String, OverLimit> {
    let instructions = presentation.instructions.as_ref().map_or(0, String::len);
    limits::INSTRUCTIONS_IN_A_PAGE.check(instructions * puzzles.len())?;
    let contents = Content::all(puzzles, presentation, puzzles.len() > 1);
    let wording = shared_wording(&contents);
    let tag = Wording::all().find(|(_, it)| it.language == wording.language).map(|(tag, _)| tag);
    let title = data::never_empty(shared_title(&contents), wording);
    let (style, script) = (without_comments(STYLE), without_comments(SCRIPT));
    Ok(fill(
        &without_comments(TEMPLATE),
        &[
            ("language", tag.unwrap_or_default()),
            ("direction", if wording.is_right_to_left { "rtl" } else { "ltr" }),
            ("policy", &policy(&script, &style)),
            ("title", &xml_escaped(title)),
            ("no_script", &xml_escaped(&wording.web.no_script)),
            ("data", &scrambled(&Data::new(&contents, wording, countdown))),
            ("fonts", &if presentation.lower_case { primer() } else { String::new() }),
            ("style", &style),
            ("script", &script),
        ],
    ))
}

/// The font for early readers, for the script to load. Each file is whole, and so has its licence.
fn primer() -> String {
    let notice = "<!-- The font Primer is derived from Andika, copyright SIL International, under the \
                  SIL Open Font License 1.1. Each font file below holds the licence. -->";
    let weights = ["700", "400"].into_iter().zip(PRIMER).map(|(weight, file)| {
        let file = BASE64_STANDARD.encode(file);
        format!("\n<script data-weight=\"{weight}\" type=\"text/plain\">{file}</script>")
    });
    notice.to_owned() + &weights.collect::<String>()
}

/// Forbids everything but this very script and style.
fn policy(script: &str, style: &str) -> String {
    let [script, style] = [script, style]
        .map(|text| BASE64_STANDARD.encode(hmac_sha256::Hash::hash(text.as_bytes())));
    format!(
        "default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; \
         base-uri 'none'; form-action 'none'"
    )
}

/// Keeps the answers from a glance at the source, though not from a programmer. It also leaves
/// no character that HTML would take for markup.
fn scrambled(data: &Data) -> String {
    // Strings and numbers always serialise.
    let json = serde_json::to_vec(data).unwrap_or_default();
    let masked = json.iter().zip((0..251).cycle()).map(|(byte, mask)| byte ^ mask);
    BASE64_STANDARD.encode(masked.collect::<Vec<_>>())
}

/// Drops the indentation, the lines that are only a comment, and the line breaks that part nothing:
/// a third of the size.
fn without_comments(source: &str) -> String {
    let is_comment = |line: &str| {
        let is_inside_one = line == "*" || line == "*/" || line.starts_with("* ");
        is_inside_one || line.starts_with("//") || line.starts_with("/*")
    };
    let lines = source.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    lines.flat_map(|line| [line, if line.ends_with([';', '{']) { "" } else { "\n" }]).collect()
}

/// Fills each `{{name}}` in one pass, so that nothing in a value is taken for a gap.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let value = |name| values.iter().find(|(it, _)| *it == name).map_or("", |(_, value)| value);
    let parts = template.split("{{").flat_map(|part| match part.split_once("}}") {
        Some((name, rest)) => [value(name), rest],
        None => ["", part],
    });
    parts.collect()
}
