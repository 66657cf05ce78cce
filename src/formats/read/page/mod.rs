//! A puzzle in text or CSV. Once the grid is found, the rest is a title, words, or an answer key.

mod key;

use super::document::{self, Document, Row};
use super::grid::{self, Finder, FoundGrid, LineRange, PageLine, beside::Beside, fold};
use super::lookup::{Lookup, SAMPLE_WORDS};
use super::{Fault, Notes, ReadOptions, Section, WordsAre, list, offset_in, prose};
use crate::formats::write::{csv::unguarded, text::underline};
use crate::puzzle::{Place, Puzzle};
use crate::words::{Entry, Spelling, merge_duplicates};
use key::answer_key;

/// A title or an instruction is looked for among this many lines, and no further.
const TOP_LINES: usize = 10;

/// The puzzle of a document whose text is given. A page about a puzzle may show it in a block of
/// its own, and that block is taken if it has just the words that the grid holds.
pub fn within(
    text: &str,
    document: &Document,
    words: WordsAre,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Puzzle, Fault> {
    let held = |puzzle: &Puzzle| {
        let entries = puzzle.words.iter().map(|word| &word.entry);
        Lookup { grid: &puzzle.grid, spelling: &options.spelling }.held(entries)
    };
    let is_sound = |puzzle: &Puzzle| held(puzzle) == puzzle.words.len().clamp(1, SAMPLE_WORDS);
    let mut page_notes = Notes::default();
    let whole = puzzle(text, words, options, &mut page_notes);
    if words == WordsAre::InThisFile && !whole.as_ref().is_ok_and(is_sound) {
        let least = whole.as_ref().map_or(0, held);
        let alone = |block: &[Row]| {
            let text = document::text(block).ok().filter(|_| !block[0].in_table)?;
            puzzle(&text, words, options, &mut Notes::default()).ok()
        };
        let mut inner = document::blocks(&document.rows).take(SAMPLE_WORDS).filter_map(alone);
        if let Some(puzzle) = inner.find(|inner| is_sound(inner) && held(inner) >= least) {
            notes.about_file("the puzzle is one block of the page; the rest was not read");
            return Ok(puzzle.titled(whole.as_ref().map_or("", Puzzle::title)));
        }
    }
    notes.append(page_notes);
    whole
}

/// The puzzle that a short text is beyond doubt, though it was given as a list of words.
pub fn whole(text: &str, spelling: &Spelling) -> Option<Puzzle> {
    let options = &ReadOptions { spelling: spelling.clone(), ..ReadOptions::default() };
    let text = Some(text).filter(|text| text.len() < 20_000)?;
    let puzzle = puzzle(text, WordsAre::InThisFile, options, &mut Notes::default()).ok()?;
    let (grid, entries) = (&puzzle.grid, puzzle.words.iter().map(|word| &word.entry));
    // Short words can be read in any lines of one length.
    let held = Lookup { grid, spelling }
        .held(entries.filter(|it| it.len() > 3 && it.len() < grid.width()));
    (grid.height() > 4 && held > 1 && 2 * held >= puzzle.words.len().min(SAMPLE_WORDS))
        .then_some(puzzle)
}

pub fn puzzle(
    text: &str,
    words: WordsAre,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Puzzle, Fault> {
    let Some(beside) = Beside::find(text) else { return read(text, None, words, options, notes) };
    let mut trial_notes = Notes::default();
    match read(&beside.page, Some(&beside), words, options, &mut trial_notes) {
        Ok(puzzle) => {
            notes.append(trial_notes);
            Ok(puzzle)
        }
        // With the words still on them, the sound rows would be blamed for a ragged one.
        Err(fault) if beside.is_plain && fault != Fault::no_grid() => {
            read(text, None, words, options, notes).map_err(|_| fault)
        }
        Err(_) => read(text, None, words, options, notes),
    }
}

fn read(
    text: &str,
    beside: Option<&Beside>,
    words: WordsAre,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Puzzle, Fault> {
    let (marked_title, body) = split_marked_title(text);
    let all = grid::lines(body)?;
    let (lines, key) = all.split_at(answer_key(&all).unwrap_or(all.len()));
    let finder = Finder { lines, spelling: &options.spelling, words };
    let found = finder.find()?;
    let page = PuzzlePage { text: body.text, all: &all, found: &found, options };

    let below = page.below(&finder);
    if below.end < lines.len() || key.iter().any(|line| prose::is_words_heading(line.text)) {
        notes.more_puzzles();
    }
    let (title, mut entries) = match words {
        WordsAre::Elsewhere => (page.title(), Vec::new()),
        WordsAre::InThisFile => page.title_and_entries(below, notes)?,
    };
    let title = marked_title.or(title).unwrap_or_default();
    if let Some(beside) = beside {
        let listed = page.entries_beside(beside, notes)?;
        if words == WordsAre::InThisFile {
            entries = merge_duplicates(&[listed, entries].concat());
        }
    }
    page.note_stranded_row(notes);
    page.note_spare_row(&entries, title.is_empty(), notes);
    let grid = fold::folded(found.grid, &entries, &options.spelling, notes)?;
    Ok(Puzzle::new(grid, entries).titled(&title))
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
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let mut field = line.trim_matches(is_padding);
    // Some programs quote even the empty fields.
    while let Some(before) = field.strip_suffix("\"\"").filter(|it| it.ends_with([',', ';', '\t']))
    {
        field = before.trim_end_matches(is_padding);
    }
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) => unguarded(inner).replace("\"\"", "\""),
        None => unguarded(field).to_owned(),
    }
}

struct PuzzlePage<'a> {
    text: &'a str,
    all: &'a [PageLine<'a>],
    found: &'a FoundGrid,
    options: &'a ReadOptions,
}

impl PuzzlePage<'_> {
    /// The lines below the grid, up to the next puzzle.
    fn below(&self, finder: &Finder) -> LineRange {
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
        let is_title = |line: &&PageLine| {
            let is_form = line.text.contains("___") || line.text.starts_with("sep=");
            let is_of_site = prose::is_menu(line.text) || prose::is_credit(line.text);
            !is_form
                && !self.is_size(line)
                && !is_of_site
                && !prose::is_words_heading(line.text)
                && !prose::is_blank(line.text)
        };
        let line = self.all[..self.found.lines.start].iter().find(is_title)?;
        let title = unquoted(prose::labelled_title(line.text).unwrap_or(line.text));
        let is_decoration = |c: char| c.is_whitespace() || "#*=-|│║".contains(c);
        Some(title.trim_matches(is_decoration).to_owned())
    }

    /// Whether a line gives the grid's size, though other lines part it from the grid.
    fn is_size(&self, line: &PageLine) -> bool {
        let sides = [self.found.grid.width(), self.found.grid.height()];
        prose::size(line.text).is_some_and(|size| size.iter().all(|side| sides.contains(side)))
    }

    /// Points out a row that some text parts from the grid below it.
    fn note_stranded_row(&self, notes: &mut Notes) {
        let Some((above, [top, ..])) = self.all.split_at_checked(self.found.lines.start) else {
            return;
        };
        if let Some(line) = above.iter().rfind(|line| line.is_row_like(top)) {
            notes
                .remark(line.number, "not read as a row; if it is one, move it next to the others");
        }
    }

    /// Points out a packed row at either end that no word uses, and without which the grid would
    /// be square: the top one may be a title, and the bottom one an absent word.
    fn note_spare_row(&self, entries: &[Entry], lacks_title: bool, notes: &mut Notes) {
        let FoundGrid { grid, lines } = self.found;
        let Some([top, .., bottom]) = self.all.get(lines.clone()) else { return };
        let has_extra_row = grid.height() == grid.width() + 1 && grid.width() > 3;
        if !has_extra_row || !top.is_packed() || prose::size(top.text).is_some() {
            return;
        }
        let mut present = self.lookup().places(entries.iter().take(SAMPLE_WORDS).map(Entry::text));
        present.retain(|places| !places.is_empty());
        let is_unused = |row| {
            let avoids = |place: &Place| place.positions().all(|at| at.row != row);
            !present.is_empty() && present.iter().all(|places| places.iter().any(avoids))
        };
        let touches_list = self.all.get(lines.end).is_some_and(|below| !below.after_break);
        let as_word = "read as a row; if it is a word, put a blank line above it";
        match (lacks_title && is_unused(0), touches_list && is_unused(grid.width())) {
            (true, true) => notes.remark(
                bottom.number,
                format_args!("{as_word}, or if line {} is a title, one below that", top.number),
            ),
            (false, true) => notes.remark(bottom.number, as_word),
            (true, false) => notes
                .remark(top.number, "read as a row; if it is a title, put a blank line below it"),
            (false, false) => {}
        }
    }

    /// The words cut from the right of the rows, unless those prove not to be the grid's rows.
    fn entries_beside(&self, beside: &Beside, notes: &mut Notes) -> Result<Vec<Entry>, Fault> {
        let section = Section { text: &beside.words, first_line: beside.first_line };
        let entries = list::read(section, self.options.setup(Some(&self.found.grid)), notes)?;
        let mut rows = self.all.get(self.found.lines.clone()).into_iter().flatten();
        let is_grid = rows.any(|line| line.number == beside.last_line)
            && (beside.is_plain || self.is_mostly_held(&entries));
        if is_grid { Ok(entries) } else { Err(Fault::no_grid()) }
    }

    fn lookup(&self) -> Lookup<'_> {
        Lookup { grid: &self.found.grid, spelling: &self.options.spelling }
    }

    /// The words are below the grid, unless it holds more of those above it.
    fn title_and_entries(
        &self,
        below: LineRange,
        notes: &mut Notes,
    ) -> Result<(Option<String>, Vec<Entry>), Fault> {
        let mut notes_below = Notes::default();
        let entries = self.entries(self.after_instructions(below), &mut notes_below)?;
        if let Some(above) = self.list_above(&entries) {
            let is_titled = above.start > 0 && !self.is_size(&self.all[0]);
            let title = if is_titled { self.title() } else { None };
            return Ok((title, self.entries(above, notes)?));
        }
        notes.append(notes_below);
        Ok((self.title(), entries))
    }

    /// The lines above the grid, past any title, if they make a better list than `below`.
    fn list_above(&self, below: &[Entry]) -> Option<LineRange> {
        let top = self.found.lines.start;
        let (_, rest) = self.all[..top].split_first()?;
        // A list below that is longer than all the lines above needs no search to win.
        if below.len() > top.max(3) {
            return None;
        }
        let is_first_set_apart = rest.first().is_some_and(|line| line.after_break)
            || rest.iter().any(|line| prose::is_remark(line.text));
        let is_titled = is_first_set_apart && !self.is_mostly_held(&self.trial(0..1));
        let first = usize::from(is_titled);
        let sizes = self.all[first..top].iter().take(2).take_while(|it| self.is_size(it)).count();
        let above = self.after_instructions(first + sizes..top);
        let (lookup, words) = (self.lookup(), self.trial(above.clone()));
        let is_better = lookup.held(&words) > lookup.held(below) && self.is_mostly_held(&words);
        let is_headed =
            self.all[above.clone()].iter().any(|line| prose::is_words_heading(line.text));
        (is_better || is_headed && below.is_empty()).then_some(above)
    }

    fn is_mostly_held(&self, entries: &[Entry]) -> bool {
        2 * self.lookup().held(entries) >= entries.len().clamp(1, SAMPLE_WORDS)
    }

    /// Skips what comes before a heading such as "Words to find", unless words are among it.
    fn after_instructions(&self, run: LineRange) -> LineRange {
        let is_heading = |line: &PageLine| {
            (line.after_break || prose::is_remark(line.text)) && prose::is_words_heading(line.text)
        };
        let skipped = self.all[run.clone()].iter().take(TOP_LINES).position(is_heading);
        let heading = run.start + skipped.unwrap_or(0);
        let has_words_before =
            heading > run.start && self.lookup().held(&self.trial(run.start..heading)) > 0;
        if has_words_before { run } else { heading..run.end }
    }

    /// What the lines would give as a list, without a word to the user.
    fn trial(&self, run: LineRange) -> Vec<Entry> {
        self.entries(run, &mut Notes::default()).unwrap_or_default()
    }

    fn entries(&self, run: LineRange, notes: &mut Notes) -> Result<Vec<Entry>, Fault> {
        let Some(first) = self.all[run.clone()].first() else { return Ok(Vec::new()) };
        let offset = |line: &PageLine| offset_in(self.text, line.text);
        let end = self.all.get(run.end).map_or(self.text.len(), offset);
        let section = Section { text: &self.text[offset(first)..end], first_line: first.number };
        list::read(section, self.options.setup(Some(&self.found.grid)), notes)
    }
}
