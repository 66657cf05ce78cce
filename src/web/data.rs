//! What the page's script is given. `assets/web/data.js` describes each field.

use std::time::Duration;

use serde::Serialize;

use crate::content::Content;
use crate::puzzle::{Position, Word};
use crate::words::{Flow, WebWording, Wording};

#[derive(Serialize)]
pub struct Data<'a> {
    phrases: WebPhrases<'a>,
    puzzles: Vec<(String, WebPuzzle<'a>)>,
}

#[derive(Serialize)]
struct WebPhrases<'a> {
    #[serde(flatten)]
    own: &'a WebWording,
    bonus: &'a str,
    key: &'a str,
    message: &'a str,
    bending: &'a str,
}

#[derive(Serialize)]
struct WebPuzzle<'a> {
    title: &'a str,
    caption: String,
    instructions: String,
    language: &'a str,
    direction: &'static str,
    columns: usize,
    letters: String,
    bends: bool,
    words: Vec<WebWord>,
    bank: Vec<String>,
    message: Option<WebMessage<'a>>,
    seconds: Option<u64>,
    stars: [usize; 3],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct WebWord {
    text: String,
    prompt: Option<String>,
    is_clue: bool,
    role: WordRole,
    cells: Vec<usize>,
    hints: Vec<usize>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum WordRole {
    Listed,
    Key,
    Bonus,
}

#[derive(Serialize)]
struct WebMessage<'a> {
    text: &'a str,
    cells: Vec<usize>,
}

impl<'a> Data<'a> {
    pub fn new(
        contents: &[Content<'a>],
        wording: &'a Wording,
        countdown: Option<Duration>,
    ) -> Self {
        let phrases = WebPhrases {
            own: &wording.web,
            bonus: &wording.bonus_word,
            key: &wording.key_word,
            message: &wording.hidden_message,
            bending: &wording.sentences.bending,
        };
        let with_id = |content: &Content<'a>| {
            let sheet = WebPuzzle::new(content, countdown);
            (sheet.id(content.number), sheet)
        };
        Self { phrases, puzzles: contents.iter().map(with_id).collect() }
    }
}

impl<'a> WebPuzzle<'a> {
    fn new(content: &Content<'a>, countdown: Option<Duration>) -> Self {
        let puzzle = content.puzzle;
        let letters = puzzle.grid().rows().flatten();
        let letters = letters.map(|letter| letter.map(|it| content.letter(it)).unwrap_or_default());
        let words = answers(content);
        let all_hints = words.iter().map(|word| word.hints.len()).sum();
        Self {
            title: never_empty(content.title(), content.wording()),
            caption: content.caption(),
            instructions: content.instructions().join(" "),
            language: if puzzle.language.is_unstated() { "" } else { puzzle.language.tag() },
            direction: if puzzle.flow() == Flow::RightToLeft { "rtl" } else { "ltr" },
            columns: puzzle.grid().width(),
            letters: letters.collect::<Vec<_>>().join(" "),
            bends: puzzle.is_trails(),
            words,
            bank: content.word_bank(),
            message: puzzle.message.as_ref().map(|message| WebMessage {
                text: &message.text,
                cells: indices(content, puzzle.message_cells()),
            }),
            seconds: countdown.map(|countdown| countdown.as_secs()),
            stars: [all_hints, puzzle.words().len().div_ceil(3), 0],
        }
    }

    /// The name that a browser keeps progress under. It goes by the task and not by its wording,
    /// so a page that is made again, by any release, finds what a pupil has done.
    fn id(&self, number: Option<usize>) -> String {
        let words: Vec<_> = self.words.iter().map(|it| (&it.cells, it.prompt.is_some())).collect();
        let task = serde_json::json!([number, self.columns, self.letters, words, self.seconds]);
        let hash = hmac_sha256::Hash::hash(task.to_string().as_bytes());
        hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// A page always has a title, for its tab and for screen readers.
pub fn never_empty<'a>(title: &'a str, wording: &'a Wording) -> &'a str {
    if title.is_empty() { &wording.word_search } else { title }
}

/// The listed words in the order of the list, and then the bonus word.
fn answers(content: &Content) -> Vec<WebWord> {
    let puzzle = content.puzzle;
    let answer = |word: &Word, text, prompt, is_clue, role| {
        let cells = indices(content, word.cells());
        let hints = hints(cells.len(), puzzle.is_trails());
        WebWord { text, prompt, is_clue, role, cells, hints }
    };
    let key = puzzle.key_word();
    let mut answers = Vec::new();
    for (item, solved) in content.items().into_iter().zip(content.solution().items()) {
        let is_clue = item.is_clue();
        let prompt = if item.gives_word {
            None
        } else if item.is_blank() {
            Some(blanks(item.word))
        } else {
            Some(item.label)
        };
        let role = if key == Some(item.word) { WordRole::Key } else { WordRole::Listed };
        answers.push(answer(item.word, solved.line(), prompt, is_clue, role));
    }
    if let Some(word) = &puzzle.secret {
        let prompt = Some(blanks(word));
        answers.push(answer(word, content.name_of(word), prompt, false, WordRole::Bonus));
    }
    answers
}

/// The first letter, then the way that the word sets off, and then all of it.
fn hints(letters: usize, bends: bool) -> Vec<usize> {
    let mut steps = vec![1, if bends { letters.div_ceil(2) } else { 2 }, letters];
    steps.dedup();
    steps
}

fn blanks(word: &Word) -> String {
    let letters = word.entry().len();
    format!("{}\u{A0}({letters})", "•".repeat(letters))
}

fn indices(content: &Content, cells: impl IntoIterator<Item = Position>) -> Vec<usize> {
    let size = content.puzzle.grid().size();
    cells.into_iter().map(|cell| size.index(cell)).collect()
}
