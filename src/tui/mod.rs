//! The full-screen game.
//!
//! An [`event`] goes to [`App::update`](app::App::update), which changes the state and returns
//! effects; the [`runtime`] carries those out and draws. Only the runtime and the [`terminal`] do
//! I/O, so any game can be replayed in a test.
//!
//! - [`app`]: the state, and which of the [`screens`] is in front
//! - [`world`]: what all the screens can see
//! - [`key`], [`keymap`]: one table of bindings, for the dispatcher, the footer and the help
//! - [`theme`], [`widgets`]: the look

mod app;
mod bidi;
mod canvas;
mod event;
mod key;
mod keymap;
mod notices;
mod runtime;
mod screens;
mod terminal;
mod theme;
mod widgets;
mod world;

pub use app::Start;
pub use runtime::run;
pub use theme::WORD_COLOURS;

/// Whether the user has asked for no colour at all.
pub fn no_color() -> bool {
    std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

#[cfg(test)]
mod tests;
