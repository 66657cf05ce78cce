//! The files from which authors make books: many lists, each with a name and perhaps a fact.

use super::*;

/// Each list of some Markdown as `Name (fact): word, word`, and the notes.
fn read(text: &str) -> (String, String) {
    let lists = ListChoice { names: Vec::new(), is_each: true };
    let source = Source { name: "a.md", bytes: text.as_bytes() };
    let read = read_lists(source, &ReadOptions { lists, ..Default::default() }).unwrap();
    let shown = |list: WordList| {
        let fact = list.introduction.map(|it| format!(" ({it})")).unwrap_or_default();
        format!("{}{fact}: {}", list.title.unwrap_or_default(), listing(&list.entries))
    };
    (read.value.each().map(shown).collect::<Vec<_>>().join("; "), concat(&read.notes))
}

fn lists(text: &str) -> String {
    read(text).0
}

/// A paragraph for each part between bars.
fn paragraphs(text: &str) -> String {
    lists(&text.replace('|', "\n\n"))
}

const TWO: &str = "Birds: Owl, Hen, Blue jay; Trees: Oak, Elm, Ash";

#[test]
fn a_bold_numbered_line_above_plain_words_is_their_heading() {
    check(
        &[
            ("**1. Birds**|Owl|Hen|Blue jay|**2. Trees**|Oak|Elm|Ash", TWO),
            ("1. **Birds**|Owl, Hen, Blue jay|2. **Trees**|Oak, Elm, Ash", TWO),
            ("**1. Birds**|- Owl|- Hen|- Blue jay|**2. Trees**|- Oak|- Elm|- Ash", TWO),
            ("1. **Owl**|2. Hen|3. Jay|4. Tit", ": Owl, Hen, Jay, Tit"),
        ],
        paragraphs,
    );
}
