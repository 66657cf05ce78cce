//! Notes and errors in the words of a form, which has fields and no flags.

use super::SheetChoices;
use crate::notes::{Note, Remedy};
use crate::puzzle::Size;
use crate::words::text;

/// `own` words the remedies that depend on where the form runs.
pub fn in_form(note: &Note, own: fn(&Remedy) -> Option<&'static str>) -> String {
    let word = |remedy: &Remedy| {
        own(remedy).map(String::from).or_else(|| by_a_field(remedy)).or_else(|| remedy.anywhere())
    };
    text::clean(&note.worded(word))
}

/// A size or a paper is named only if the form offers it.
fn by_a_field(remedy: &Remedy) -> Option<String> {
    use Remedy::*;
    let has_side = |side| SheetChoices::SIDES.contains(&side);
    let offered = |paper| SheetChoices::PAPERS.iter().find(|it| it.0 == paper).map(|it| it.1);
    Some(match *remedy {
        TrySize(size) | SizeThatWorks(size, _) if !has_side(size.longer_side()) => {
            "set Size to \"to suit\"".into()
        }
        TrySize(size) => format!("try Size {size}"),
        SizeThatWorks(size, _) => format!("Size {size} works"),
        OnePage(Some(side), _) if has_side(side) => {
            format!("Size {} fits one page", Size::square(side))
        }
        OnePage(_, paper) => match paper.and_then(offered) {
            Some(paper) => format!("Paper {paper} fits one page"),
            None => "for one page, use fewer words".into(),
        },
        LargerPaper(paper) => match offered(paper) {
            Some(paper) => format!("try Paper {paper}, or a smaller Size"),
            None => "try a smaller Size".into(),
        },
        OneList => "for a puzzle of each, set Make to \"a sheet each\" or \"a book\"".into(),
        OneColumn => "to use only one, see the table".into(),
        AllColumns => "if both are words, see the table, and set Words to \"all\"".into(),
        NoHeader => "if it is an entry, see the table, and set Header to \"no\"".into(),
        Title => "if it is a title, see the table, and set Title line to \"yes\"".into(),
        NoTitle => "if it is a word, see the table, and set Title line to \"no\"".into(),
        SplitAtSpaces => "if they are separate words, see the table, and split at spaces".into(),
        OneLanguage => "set Language, so that fewer words are blocked".into(),
        _ => return None,
    })
}
