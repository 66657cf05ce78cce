//! A board. A page describes it as a [`Scene`], and says with a [`Geometry`] where its cells are.
//! The window hands both to a painter: [`pixels`] if the terminal and the [`lettering`] allow, at
//! some [`step`], and otherwise [`characters`], at some [`pitch`]. A [`sketch`] is a scene made up
//! for show.

pub mod characters;
mod geometry;
mod lettering;
mod pitch;
pub mod pixels;
mod scene;
mod sketch;
mod step;

pub use geometry::{Geometry, Metrics, Scale};
pub use lettering::Lettering;
pub use pitch::Pitch;
pub use scene::{Beam, FuseLine, Label, Light, Marking, Ribbon, Scene, Scrap, Vanishing};
pub use step::Step;
