//! A puzzle in text or CSV. Once the grid is found, the rest is a title, words, or an answer key.

use super::evidence::Witness;
use super::grid::{self, Finder, Found, Line, Run};
use super::{Fault, Notes, ReadOptions, Section, Words, list, offset_in, prose};
use crate::formats::write::{csv::unguarded, text::underline};
use crate::puzzle::{Place, Puzzle};
use crate::words::Entry;

/// A title or an instruction is looked for among this many lines, and no further.
const TOP_LINES: usize = 10;

/// This many words are enough to judge a list by.
const SAMPLE_WORDS: usize = 100;

pub fn puzzle(
    text: &str,
    words: Words,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Puzzle, Fault> {
    let (marked_title, body) = split_marked_title(text);
    let all = grid::lines(body)?;
    let (lines, key) = all.split_at(answer_key(&all).unwrap_or(all.len()));
    let finder = Finder { lines, spelling: &options.spelling, words };
    let found = finder.find()?;
    let page = Page { text: body.text, all: &all, found: &found, options };

    let below = page.below(&finder);
    if below.end < lines.len() || key.iter().any(|line| prose::is_words_heading(line.text)) {
        notes.more_puzzles();
    }
    let (title, entries) = match words {
        Words::Elsewhere => (page.title(), Vec::new()),
        Words::InThisFile => page.title_and_entries(below, notes)?,
    };
    let title = marked_title.or(title).unwrap_or_default();
    if title.is_empty()
        && let Some(line) = page.likely_title_row(&entries)
    {
        notes.remark(line, "read as a row; if it is a title, put a blank line below it");
    }
    Ok(Puzzle::new(found.grid, entries).titled(&title))
}

/// Takes off a title that is marked as one, since it may look like anything, even a row.
fn split_marked_title(text: &str) -> (Option<String>, Section<'_>) {
    let mut lines = text.splitn(4, '\n');
    let first = lines.next().unwrap_or_default();
    if let (Some(rule), Some(""), Some(rest)) = (lines.next(), lines.next(), lines.next())
        && rule.starts_with('=')
        && rule == underline(first)
    {
        return (Some(first.to_owned()), Section { text: rest, first_line: 4 });
    }
    match prose::labelled_title(first).zip(text.split_once('\n')) {
        Some((title, (_, rest))) => {
            let title = unquoted(title.trim_start_matches('"'));
            (Some(title), Section { text: rest, first_line: 2 })
        }
        None => (None, Section::whole(text)),
    }
}

/// The text of a line that may be one field of a spreadsheet's row.
fn unquoted(line: &str) -> String {
    let field = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) => unguarded(inner).replace("\"\"", "\""),
        None => unguarded(field).to_owned(),
    }
}

/// Where the answers start. SOLUTION and KEY are also words to find, so their name is not enough.
fn answer_key(lines: &[Line]) -> Option<usize> {
    let gives_places =
        |text: &str| prose::without_marker(text).contains(|c: char| c.is_ascii_digit());
    let is_answer = |line: &Line| {
        let mut top = lines.iter().take(TOP_LINES).filter(|above| above.number < line.number);
        let repeats_a_row = top.any(|above| above.text.eq_ignore_ascii_case(line.text));
        line.is_separated() || repeats_a_row || line.text.contains("..") || gives_places(line.text)
    };
    // Above the grid such a heading would be the title.
    let first = if lines.first()?.is_separated() { 1 } else { 2 };
    (first..lines.len()).find(|&index| {
        let Line { text, after_break, .. } = lines[index];
        let (label, rest) = text.split_once(':').filter(|(label, _)| !label.contains(',')).unzip();
        if !(after_break || label.is_some() || text.starts_with('#'))
            || prose::boxed(text).is_some()
        {
            return false;
        }
        match prose::name(label.unwrap_or(text)).as_str() {
            name if name.starts_with("answer key") => true,
            "answers" | "answer" | "solution" | "solutions" | "key" | "secret table" => {
                let answers_follow =
                    rest.is_some_and(gives_places) || lines.get(index + 1).is_some_and(is_answer);
                prose::is_remark(text) || after_break && answers_follow
            }
            _ => false,
        }
    })
}

struct Page<'a> {
    text: &'a str,
    all: &'a [Line<'a>],
    found: &'a Found,
    options: &'a ReadOptions,
}

impl Page<'_> {
    /// The lines below the grid, up to the next puzzle.
    fn below(&self, finder: &Finder) -> Run {
        let mut start = self.found.lines.end;
        let mut next = finder.next_grid(self.found, start);
        // A second grid before any word is a solution, and the words may follow it.
        if let Some(solution) = next.take_if(|run| run.start == start) {
            start = solution.end;
            next = finder.next_grid(self.found, start);
        }
        let Some(next) = next else { return start..finder.lines.len() };
        let above = &self.all[next.start - 1];
        let is_title = above.after_break && next.start - 1 > start
            || prose::labelled_title(above.text).is_some();
        start..(next.start - usize::from(is_title)).max(start)
    }

    /// The first line above the grid that names the puzzle.
    fn title(&self) -> Option<String> {
        let is_title = |line: &&Line| {
            let is_form = line.text.contains("___") || line.text.starts_with("sep=");
            !is_form && !prose::is_words_heading(line.text) && !prose::is_blank(line.text)
        };
        let line = self.all[..self.found.lines.start].iter().find(is_title)?;
        let title = unquoted(prose::labelled_title(line.text).unwrap_or(line.text));
        let is_decoration = |c: char| c.is_whitespace() || "#*=-|│║".contains(c);
        Some(title.trim_matches(is_decoration).to_owned())
    }

    /// The line of a packed top row that no word uses, and without which the grid would be square.
    fn likely_title_row(&self, entries: &[Entry]) -> Option<usize> {
        let (grid, top) = (&self.found.grid, &self.all[self.found.lines.start]);
        let has_extra_row = grid.height() == grid.width() + 1 && grid.width() > 3;
        if !has_extra_row || !top.is_packed() || prose::size(top.text).is_some() {
            return None;
        }
        let places = self.witness().places(entries.iter().take(SAMPLE_WORDS).map(Entry::text));
        let is_below = |place: &Place| place.positions().all(|at| at.row > 0);
        let mut present = places.iter().filter(|places| !places.is_empty()).peekable();
        let is_unused =
            present.peek().is_some() && present.all(|places| places.iter().any(is_below));
        is_unused.then_some(top.number)
    }

    fn witness(&self) -> Witness<'_> {
        Witness { grid: &self.found.grid, spelling: &self.options.spelling }
    }

    /// How many of the first entries can be read in the grid.
    fn held(&self, entries: &[Entry]) -> usize {
        self.witness().count(entries.iter().take(SAMPLE_WORDS).map(Entry::text))
    }

    /// The words are below the grid, unless it holds more of those above it.
    fn title_and_entries(
        &self,
        below: Run,
        notes: &mut Notes,
    ) -> Result<(Option<String>, Vec<Entry>), Fault> {
        let mut notes_below = Notes::default();
        let entries = self.entries(self.after_instructions(below), &mut notes_below)?;
        if let Some(above) = self.list_above(&entries) {
            let title = self.title().filter(|_| above.start > 0);
            return Ok((title, self.entries(above, notes)?));
        }
        notes.append(notes_below);
        Ok((self.title(), entries))
    }

    /// The lines above the grid, past any title, if they make a better list than `below`.
    fn list_above(&self, below: &[Entry]) -> Option<Run> {
        let top = self.found.lines.start;
        let (_, rest) = self.all[..top].split_first()?;
        // A list below that is longer than all the lines above needs no search to win.
        if below.len() > top.max(3) {
            return None;
        }
        let is_first_set_apart = rest.first().is_some_and(|line| line.after_break)
            || rest.iter().any(|line| prose::is_remark(line.text));
        let is_titled = is_first_set_apart && !self.is_mostly_held(&self.trial(0..1));
        let above = self.after_instructions(usize::from(is_titled)..top);
        let words = self.trial(above.clone());
        let is_better = self.held(&words) > self.held(below) && self.is_mostly_held(&words);
        let is_headed =
            self.all[above.clone()].iter().any(|line| prose::is_words_heading(line.text));
        (is_better || is_headed && below.is_empty()).then_some(above)
    }

    fn is_mostly_held(&self, entries: &[Entry]) -> bool {
        2 * self.held(entries) >= entries.len().clamp(1, SAMPLE_WORDS)
    }

    /// Skips what comes before a heading such as "Words to find", unless words are among it.
    fn after_instructions(&self, run: Run) -> Run {
        let is_heading = |line: &Line| {
            (line.after_break || prose::is_remark(line.text)) && prose::is_words_heading(line.text)
        };
        let skipped = self.all[run.clone()].iter().take(TOP_LINES).position(is_heading);
        let heading = run.start + skipped.unwrap_or(0);
        let has_words_before =
            heading > run.start && self.held(&self.trial(run.start..heading)) > 0;
        if has_words_before { run } else { heading..run.end }
    }

    /// What the lines would give as a list, without a word to the user.
    fn trial(&self, run: Run) -> Vec<Entry> {
        self.entries(run, &mut Notes::default()).unwrap_or_default()
    }

    fn entries(&self, run: Run, notes: &mut Notes) -> Result<Vec<Entry>, Fault> {
        let Some(first) = self.all[run.clone()].first() else { return Ok(Vec::new()) };
        let offset = |line: &Line| offset_in(self.text, line.text);
        let end = self.all.get(run.end).map_or(self.text.len(), offset);
        let section = Section { text: &self.text[offset(first)..end], first_line: first.number };
        list::entries(section, Some(&self.found.grid), self.options, notes)
    }
}
