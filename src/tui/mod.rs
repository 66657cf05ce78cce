//! The full-screen game.
//!
//! An [`event`] goes to [`App::update`](app::App::update), which changes the state and returns
//! effects; the [`runtime`] carries those out and draws. Only the runtime and the [`terminal`] do
//! I/O, so any game can be replayed in a test.
//!
//! - [`app`]: a stack of [`pages`], and the [`notices`] over them
//! - [`remedies`]: what to do about a note or an error, in words without flags
//! - [`world`]: what a page is, and what it can see and ask for
//! - [`pointer`](mod@pointer): where the mouse is
//! - [`key`], [`command`], [`keymap`]: one table of keys, for dispatch, footers and help
//! - [`canvas`]: what a page draws on, which also says what a click means
//! - [`look`], [`board`], [`pixels`], [`widgets`], [`fit`], [`bidi`]: how it is drawn

mod app;
mod bidi;
mod board;
mod canvas;
mod command;
mod event;
mod fit;
mod key;
mod keymap;
mod look;
mod notices;
mod pages;
mod paste;
mod pixels;
mod pointer;
mod remedies;
mod runtime;
mod terminal;
mod widgets;
mod world;

pub use app::Start;
pub use look::Depth;
pub use runtime::run;

#[cfg(test)]
mod tests;
