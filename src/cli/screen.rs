//! The way into the full screen, for every command that opens it.

use std::io::{self, IsTerminal, Write};

use super::context::{Context, LookArgs};
use super::report::{self, Failure};
use crate::notes::Note;
use crate::store::{Unavailable, files};
use crate::tui::{self, Start};

pub fn resume(mut context: Context, look: &LookArgs) -> Result<(), Failure> {
    let latest = context.store.saved_runs().next();
    let Some(run) = latest else {
        report::notes(&context.store.take_notices());
        return Err(if context.store.is_played_elsewhere() {
            Failure::impossible(Unavailable::Elsewhere)
        } else {
            Failure::impossible("there is no game to resume; `wordsearch` starts one")
        });
    };
    full_screen(context, Some(look), Start::Resume(run.id), Vec::new())
}

pub fn full_screen(
    context: Context,
    look: Option<&LookArgs>,
    start: Start,
    notes: Vec<Note>,
) -> Result<(), Failure> {
    if matches!(&start, Start::Plan(plan) if context.store.is_under_way(plan)) {
        return Err(Failure::impossible(Unavailable::Elsewhere));
    }
    let (what, instead) = match start {
        Start::Maker(_) => ("form", "`wordsearch generate` takes flags"),
        _ => ("game", "`wordsearch console` plays line by line"),
    };
    let no_terminal = |cause: &str| {
        Failure::Impossible(format!("the full-screen {what} needs a terminal ({cause}); {instead}"))
    };
    if !io::stdout().is_terminal() {
        return Err(no_terminal("the output is not one"));
    }
    if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return Err(no_terminal("TERM is dumb"));
    }
    let Context { mut store, categories, look: global } = context;
    if let Start::Run(run) = &start {
        store.note_dealt(run);
    }
    let catalog = store.catalog(categories.as_deref());
    let mut settings = store.settings();
    for flag in global.settings().chain(look.into_iter().flat_map(LookArgs::settings)) {
        settings.apply(flag);
    }

    let farewell = tui::run(store, catalog, settings, start, notes)
        .map_err(|error| no_terminal(&files::cause(&error)))?;
    report::notes(&farewell.notices);
    // After a hang-up there is nowhere to write this, and no harm in that.
    let _ = report::to_stdout(|out| {
        farewell.to_share.iter().try_for_each(|text| writeln!(out, "{text}"))
    });
    Ok(())
}
