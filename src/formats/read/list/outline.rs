//! Which headings each word is under. The words under the same headings are one list.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::collection::{Collection, WordList};
use crate::formats::read::document::HeadingLevel;
use crate::formats::read::vocabulary::{KNOWN, name};
use crate::formats::read::{Notes, names, prose};
use crate::limits::{self, OverLimit};
use crate::words::{Entry, text};

pub type ListId = usize;

/// The headings over a list, from the outermost.
type Path = Vec<(HeadingLevel, String)>;

/// No name is longer, however much was put in its cell.
const NAME_COLUMNS: usize = 200;

/// An introduction that is this long gets no more paragraphs.
const INTRODUCTION_BYTES: usize = 2000;

#[derive(Default)]
pub struct HeadingTree {
    open: Path,
    lists: Vec<Path>,
    ids: HashMap<Path, ListId>,
    /// What introduces a list, with the line that it starts on.
    introductions: BTreeMap<ListId, (usize, String)>,
    /// Of all the paths, as a heading is copied for each list under it.
    bytes: usize,
}

impl HeadingTree {
    pub fn open(&mut self, level: HeadingLevel, heading: &str) {
        // Of two lines that look like headings, one straight above the other is over it.
        if let [.., (level @ HeadingLevel::Caption, _)] = &mut self.open[..]
            && self.lists.is_empty()
        {
            *level = HeadingLevel::Section(u8::MAX);
        }
        self.open.retain(|&(outer, _)| outer < level);
        self.open.push((level, tidy(heading)));
    }

    /// The list that a word here belongs to.
    pub fn list(&mut self) -> Result<ListId, OverLimit> {
        self.id(self.open.clone())
    }

    /// The list of a word here that also has a heading of its own, unless that is empty.
    pub fn list_within(&mut self, heading: &str) -> Result<ListId, OverLimit> {
        self.id([&self.open[..], &[(HeadingLevel::Column, tidy(heading))]].concat())
    }

    /// Adds a paragraph to the introduction of a list. A table may repeat it in every row.
    pub fn introduce(&mut self, list: ListId, line: usize, paragraph: &str) {
        let paragraph = text::clean(prose::opening(paragraph));
        if prose::is_blank(&paragraph) {
            return;
        }
        let (_, so_far) = self.introductions.entry(list).or_insert((line, String::new()));
        if so_far.len() < INTRODUCTION_BYTES && !so_far.contains(&paragraph) {
            *so_far = format!("{so_far} {paragraph}").trim_start().to_owned();
        }
    }

    /// Whether each text is one of the headings, perhaps with a page number after it.
    pub fn has_all<'t>(&self, mut texts: impl Iterator<Item = &'t str>) -> bool {
        let bare = |text| names::stem(prose::without_marker(text));
        let headings: HashSet<_> = self.lists.iter().flatten().map(|it| bare(&it.1)).collect();
        texts.all(|text| headings.contains(&names::stem(text)))
    }

    fn id(&mut self, mut path: Path) -> Result<ListId, OverLimit> {
        // "Words to find" says only that a list follows.
        path.retain(|(_, name)| {
            !name.is_empty() && !prose::is_words_heading(name) && self::name(name) != "word"
        });
        // A table has up to two paths without words for each that has some.
        limits::LISTS.check(self.lists.len() / 3)?;
        limits::LIST_BYTES.check(self.bytes)?;
        Ok(*self.ids.entry(path).or_insert_with_key(|path| {
            self.bytes += size_of_val(&path[..]) + path.iter().map(|it| it.1.len()).sum::<usize>();
            self.lists.push(path.clone());
            self.lists.len() - 1
        }))
    }

    pub fn into_collection(
        self,
        entries: impl Iterator<Item = (ListId, Entry)>,
        notes: &mut Notes,
    ) -> Result<Collection, OverLimit> {
        let empty = |path| (path, WordList::default());
        let mut lists: Vec<_> = self.lists.into_iter().map(empty).collect();
        entries.for_each(|(id, entry)| lists[id].1.entries.push(entry));
        for (id, (line, introduction)) in self.introductions {
            match &mut lists[id].1 {
                list if list.entries.is_empty() => {
                    notes.leave_out(line, &introduction, "is taken for prose");
                }
                list => list.introduction = Some(introduction),
            }
        }
        lists.retain(|(_, list)| !list.entries.is_empty());
        limits::LISTS.check(lists.len())?;

        let (paths, lists): (Vec<Path>, Vec<_>) = lists.into_iter().unzip();
        let mut lists_under: HashMap<&[_], usize> = HashMap::new();
        for path in &paths {
            (1..=path.len()).for_each(|len| *lists_under.entry(&path[..len]).or_default() += 1);
        }
        let shared_by = |path: &'_ Path, count: usize| -> Vec<(HeadingLevel, String)> {
            let depths = (1..=path.len()).filter(|&len| lists_under[&path[..len]] == count);
            depths.map(|len| path[len - 1].clone()).collect()
        };
        let is_named = |(level, name): &&(HeadingLevel, String)| {
            *level != HeadingLevel::Sheet
                || !names::is_placeholder(name) && !KNOWN.placeholders.has(&names::stem(name))
        };
        // The title is over every list. One on the sheet is better than the sheet's name.
        let over_all = paths.first().map(|path| shared_by(path, paths.len())).unwrap_or_default();
        let title =
            over_all.iter().filter(is_named).min_by_key(|(level, _)| *level == HeadingLevel::Sheet);
        // A list's name is the outermost heading that is over no other.
        let list = |(path, list): (&Path, _)| {
            let own = shared_by(path, 1);
            let name =
                if paths.len() == 1 { title } else { own.iter().find(is_named).or(path.last()) };
            let headings = path.iter().map(|(_, heading)| heading.clone()).collect();
            (WordList { title: name.map(|(_, name)| name.clone()), ..list }, headings)
        };
        let title = title.map(|(_, title)| title.clone());
        let mut lists: Vec<_> = paths.iter().zip(lists).map(list).collect();
        drop_numbers(&mut lists);
        Ok(Collection::new(title, lists))
    }
}

/// Where most lists are numbered, each is named without its number, as a book gives its own. Lists
/// that differ in nothing else keep theirs.
fn drop_numbers(lists: &mut [(WordList, Vec<String>)]) {
    let bare =
        |list: &WordList| list.title.as_deref().and_then(names::after_number).map(String::from);
    let mut uses: HashMap<Option<String>, usize> = HashMap::new();
    for (list, _) in &*lists {
        *uses.entry(bare(list).or_else(|| list.title.clone())).or_default() += 1;
    }
    let numbered = lists.iter().filter_map(|(list, _)| bare(list)).count();
    if numbered > 1 && 2 * numbered > lists.len() {
        for (list, _) in lists {
            if let name @ Some(_) = bare(list)
                && uses[&name] == 1
            {
                list.title = name;
            }
        }
    }
}

fn tidy(heading: &str) -> String {
    let heading = &heading[..heading.floor_char_boundary(8 * NAME_COLUMNS)];
    text::shorten(
        &text::clean(prose::unwrapped(heading).trim_end_matches([':', '：'])),
        NAME_COLUMNS,
    )
}
