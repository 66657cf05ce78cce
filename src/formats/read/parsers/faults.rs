//! The refusals that several parsers share.

use std::fmt::Display;

use crate::formats::read::Fault;

pub fn damaged(cause: impl Display) -> Fault {
    Fault::new(format_args!("the file is damaged ({cause}); open it and save it again"))
}

pub fn locked() -> Fault {
    Fault::new("the file is protected by a password; save a copy without one")
}
