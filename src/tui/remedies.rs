//! Notes and errors in the words of the full-screen game, which has no flags. A remedy that cannot
//! be followed on the page that shows it is left out.

use crate::notes::{Note, Remedy};
use crate::puzzle::Size;
use crate::words::text;
use crate::worksheet::SheetChoices;

pub fn in_game(note: &Note) -> String {
    text::clean(&note.worded(anywhere))
}

pub fn in_form(note: &Note) -> String {
    text::clean(&note.worded(|remedy| by_a_field(remedy).or_else(|| anywhere(remedy))))
}

fn anywhere(remedy: &Remedy) -> Option<String> {
    use Remedy::*;
    Some(match remedy {
        Plain(advice) => advice.clone(),
        Language => "if letters are wrong, save the file as UTF-8".into(),
        OneList | OneColumn => "to use only one, type or paste it by itself".into(),
        AllColumns | SplitAtSpaces => "if they are separate words, list them one a line".into(),
        NoHeader | NoTitle => "if it is a word, move it down the list".into(),
        Title => "if it is a title, put \"Title:\" before it".into(),
        OtherColumns | HeaderOrOtherColumns => return None,
        AsWordList => "open it as a word list".into(),
        FewerWords { asked, .. } => format!("choose one with {asked} words or more"),
        SizeThatWorks(..) => "use fewer or shorter words".into(),
        Crossings => "the normal level lets words cross".into(),
        MoreWords(_) | TrySize(_) | BoardForAll(_) | BoardForSome(_) | Repeats => return None,
        OneLanguage | OnePage(..) | LargerPaper(_) | FontWithLetter | OtherFont => return None,
    })
}

/// A size or a paper is named only if the form offers it.
fn by_a_field(remedy: &Remedy) -> Option<String> {
    use Remedy::*;
    let has_side = |side| SheetChoices::SIDES.contains(&side);
    let has_paper = |paper| SheetChoices::PAPERS.contains(&paper);
    Some(match *remedy {
        TrySize(size) | SizeThatWorks(size, _) if !has_side(size.longer_side()) => {
            "set Size to \"to suit\"".into()
        }
        TrySize(size) => format!("try Size {size}"),
        SizeThatWorks(size, _) => format!("Size {size} works"),
        OnePage(Some(side), _) if has_side(side) => {
            format!("Size {} fits one page", Size::square(side))
        }
        OnePage(_, Some(paper)) if has_paper(paper) => format!("Paper {paper} fits one page"),
        OnePage(..) => "for one page, untick some words".into(),
        LargerPaper(paper) if has_paper(paper) => format!("try Paper {paper}, or a smaller Size"),
        LargerPaper(_) => "try a smaller Size".into(),
        OneColumn => "to use only one, see the table".into(),
        AllColumns => "if both are words, see the table, and set Words to \"all\"".into(),
        NoHeader => "if it is an entry, see the table, and set Header to \"no\"".into(),
        Title => "if it is a title, see the table, and set Title line to \"yes\"".into(),
        NoTitle => "if it is a word, see the table, and set Title line to \"no\"".into(),
        SplitAtSpaces => "if they are separate words, see the table, and split at spaces".into(),
        OneLanguage => "set Language, so that fewer words are blocked".into(),
        FontWithLetter => "save it as a web page".into(),
        OtherFont => "save it as a picture".into(),
        _ => return None,
    })
}
