//! A board. A page describes it as a [`Scene`], and says with a [`Geometry`] where its cells are.
//! The window hands both to a painter, [`characters`]. A [`sketch`] is a scene made up for show.

pub mod characters;
mod geometry;
mod scene;
mod sketch;

pub use geometry::{Geometry, Lettering, Pitch};
pub use scene::{Label, Light, Marking, Ribbon, Scene, Scrap, Vanishing};
