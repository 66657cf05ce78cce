//! The tests of the real binary. They are one program, as each further one takes seconds to build.

#![cfg(test)]

#[allow(dead_code, reason = "some of it is for the benchmarks, or for one system or feature")]
#[path = "../support/mod.rs"]
mod support;

mod cli;
mod files;
mod lists;
mod pages;
#[cfg(unix)]
mod terminal;
