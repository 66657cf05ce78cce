//! Notes and errors in the words of the full-screen game, which has no flags. A remedy that cannot
//! be followed on the page that shows it is left out.

use crate::notes::{Note, Remedy};
use crate::words::text;
use crate::worksheet;

pub fn in_game(note: &Note) -> String {
    text::clean(&note.worded(Remedy::anywhere))
}

pub fn in_form(note: &Note) -> String {
    worksheet::in_form(note, |remedy| match remedy {
        Remedy::FontWithLetter => Some("save it as a web page"),
        Remedy::OtherFont => Some("save it as a picture"),
        _ => None,
    })
}
