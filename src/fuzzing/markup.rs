//! Documents for the model and the chooser: sound ones, whose words are known, and any jumble.

use super::dice::Dice;

const WORDS: [&str; 8] = ["otter", "sea lion", "élan", "heron", "кошка", "vole", "newt", "yak"];

/// A heading, what opens a list, one of its items, and what closes it, in each language of markup.
/// `@` is a name or a word.
#[rustfmt::skip]
const LISTS: [(&str, [&str; 4]); 7] = [
    ("a.html", ["<h2>@</h2>", "<ul>", "<li>@", "</ul>"]),
    ("a.html", ["<h3><i>@</i></h3>", "<table><tr><th>Word<th>Clue", "<tr><td>@<td>it lives", "</table>"]),
    ("a.html", ["<p><b>@</b></p>", "<ol>", "<li><b>@</b> - it lives</li>", "</ol>"]),
    ("a.md", ["## @\n\n", "", "1. @\n", "\n"]),
    ("a.md", ["@\n---\n\n", "|Word|Clue|\n|-|-|\n", "|@|it lives|\n", "\n"]),
    ("a.txt", ["@:\n", "", "@\n", "\n"]),
    ("a.txt", ["# @\n", "", "- @\n", "\n"]),
];

#[rustfmt::skip]
pub const PIECES: [&str; 52] = [
    "<table>", "</table>", "<tr>", "<td>", "<th colspan=2>", "<td rowspan=3>", "<ul>", "<li>", "</ul>",
    "<h1>", "</h1>", "<p>", "<b>", "<br>", "<pre>", "<dl><dt>", "<dd>", "\n", "\n\n", "\n- ", "\n  - ",
    "\n# ", "\n|-|-|\n", "|", ",", "\t", ";", "\"", ": ", " - ", " (f)", "/", "Word", "Clue", "Theme",
    "Week 1", "Birds", "1", "2. ", "cat", "sea lion", "é", "A", "Learn them all.", "____", "{{c1::ox}}",
    "[\"", "\":{\"", "<li hidden>", "<td style=visibility:hidden>", "<col hidden>", "<span hidden>",
];

pub struct Sound {
    pub name: &'static str,
    pub text: String,
    /// The words of each list.
    pub lists: Vec<Vec<&'static str>>,
}

impl Sound {
    pub fn new(dice: &mut Dice) -> Self {
        let (name, [heading, open, item, close]) = dice.pick(&LISTS);
        let (mut text, mut lists) = (String::new(), Vec::new());
        for number in 0..=dice.below(3) {
            let words = WORDS.into_iter().cycle().skip(dice.below(WORDS.len()));
            let words: Vec<_> = words.take(2 + dice.below(5)).collect();
            text += &heading.replace('@', ["Rivers", "Ponds", "Lakes"][number]);
            text += open;
            text.extend(words.iter().map(|word| item.replace('@', word)));
            text += close;
            text += dice.pick(&["", "Please bring them back on Friday.\n\n"]);
            lists.push(words);
        }
        Self { name, text, lists }
    }
}
