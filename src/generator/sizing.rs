//! Settles the size of the grid: as given, roomy, tight, or just right for a message.

use super::arrange::{Arrangement, Arranger, Effort, ExactFit, FULL_STEPS};
use super::error::{Cause, Obstacle, Unclean, Works};
use super::frame::Frame;
use super::options::SizeChoice;
use crate::limits::GRID_SIDE;
use crate::puzzle::{Shape, Size};
use crate::words::text;

/// The smallest grid for a category.
pub const CATEGORY_SIDE: usize = 12;
const LARGEST: Size = Size::square(GRID_SIDE.max);
/// A grid is roomy while the words' letters are at most this share of its cells.
pub const ROOMY_PERCENT: usize = 66;
/// Past this share, words are not packed for the sake of a page.
const PACKED_PERCENT: usize = 85;
/// Where the words fail at this share or less, lack of room is not the reason.
const SPARSE_PERCENT: usize = 10;
/// How many sizes are tried for a message to fit exactly.
const EXACT_SIZES_TRIED: usize = 5;
/// The steps for the best of those sizes, times its cells, as a step takes longer in a larger grid.
/// Most exact fits are found early or never, and thirty that fail must not keep a teacher waiting.
const EXACT_WORK: usize = 1_500_000;
/// Each of the other sizes gets this part of that.
const EXACT_WORK_DIVISOR: usize = 8;
/// Words that may not cross get this many times the work, as they are slower to fit.
const UNCROSSED_FACTOR: usize = 3;
/// The first puzzle of a run is often the only one, so it is worth this many times the work.
const FIRST_PUZZLE_FACTOR: usize = 8;

/// The grids that suit a printed page.
#[derive(Clone, Debug)]
pub struct PageFit {
    pub usual: Size,
    /// The largest that the page holds in each of its arrangements, from the best.
    pub limits: Vec<Size>,
}

/// The sizes that a puzzle may have.
#[derive(Clone, Debug)]
pub struct Sizing {
    pub choice: SizeChoice,
    pub shape: Option<Shape>,
    /// The size to start from when it is free to grow.
    pub usual: Size,
    /// Sizes that it passes only if packing the words into them has failed.
    pub limits: Vec<Size>,
    pub least_side: usize,
}

impl Sizing {
    pub fn frame(&self, size: Size) -> Frame {
        Frame::new(size, self.shape.as_ref())
    }

    /// The size that is tried first.
    pub fn first_size(&self) -> Size {
        match self.choice {
            SizeChoice::Fixed(size) => size,
            SizeChoice::Roomy | SizeChoice::Tight => self.usual,
        }
    }

    pub fn arrange(&self, arranger: &mut Arranger) -> Result<Arrangement, Cause> {
        match self.choice {
            SizeChoice::Fixed(size) => self.fixed(arranger, size),
            SizeChoice::Roomy => self.within_limits(arranger),
            SizeChoice::Tight => self.tight(arranger),
        }
    }

    fn fixed(&self, arranger: &mut Arranger, size: Size) -> Result<Arrangement, Cause> {
        let obstacle = match arranger.arrange(&self.frame(size), Effort::Full, None)? {
            Ok(arrangement) => return Ok(arrangement),
            Err(obstacle) => obstacle,
        };
        // Each try at a long list is slow, so fewer sizes are tried.
        let sizes = growing(size).step_by(1 + arranger.lexicon.words() / 1000).skip(1);
        let sizes = sizes.chain((size != LARGEST).then_some(LARGEST));
        let larger = self.first_that_works(arranger, sizes, Effort::Brief)?;
        Err(no_room(arranger, size, obstacle, larger.map(|found| found.grid.size())))
    }

    fn within_limits(&self, arranger: &mut Arranger) -> Result<Arrangement, Cause> {
        let needed = arranger.lexicon.letters + arranger.lexicon.message.len();
        let mut from = self.usual;
        for (index, limit) in self.limits.iter().map(|limit| limit.within(LARGEST)).enumerate() {
            let mut sizes: Vec<Size> = growing(from).map(|size| size.within(limit)).collect();
            sizes.dedup();
            if let Some(found) =
                self.first_that_works(arranger, sizes.into_iter(), Effort::Roomy)?
            {
                return Ok(found);
            }
            // Past the last limit the letters shrink, which is worse than another mix of directions.
            let effort = if index + 1 < self.limits.len() { Effort::Mixed } else { Effort::Brief };
            if 100 * needed <= PACKED_PERCENT * limit.area()
                && let Ok(packed) = arranger.arrange(&self.frame(limit), effort, None)?
            {
                return Ok(packed);
            }
            from = limit;
        }
        self.roomy(arranger, from)
    }

    fn roomy(&self, arranger: &mut Arranger, from: Size) -> Result<Arrangement, Cause> {
        let (letters, message) = (arranger.lexicon.letters, arranger.lexicon.message.len());
        let needed = (100 * letters / ROOMY_PERCENT).max(letters + message);
        let sizes = growing(from).skip_while(|size| size.area() < needed);
        match self.first_that_works(arranger, sizes, Effort::Roomy)? {
            Some(arrangement) => Ok(arrangement),
            None if arranger.failed_fills == 0 => self.fixed(arranger, LARGEST),
            None => Err(no_room(arranger, from, Obstacle::Crowded, None)),
        }
    }

    /// Starts from a size that is sure to work, and shrinks it until the search fails.
    fn tight(&self, arranger: &mut Arranger) -> Result<Arrangement, Cause> {
        let mut best = self.roomy(arranger, Size::square(self.least_side))?;
        let mut stride = best.grid.width().div_ceil(32);
        let budget = arranger.work.spent() + FULL_STEPS;
        while stride > 0 && best.grid.width() > self.least_side && arranger.work.spent() < budget {
            let frame = self.frame(Size::square(best.grid.width() - stride));
            let effort = if stride == 1 { Effort::Full } else { Effort::Brief };
            match arranger.arrange(&frame, effort, None)? {
                Ok(smaller) => best = smaller,
                Err(_) => stride /= 2,
            }
        }
        Ok(best)
    }

    fn first_that_works(
        &self,
        arranger: &mut Arranger,
        sizes: impl Iterator<Item = Size>,
        effort: Effort,
    ) -> Result<Option<Arrangement>, Cause> {
        let needed = arranger.lexicon.letters + arranger.lexicon.message.len();
        let mut sparse_failures = 0;
        for frame in sizes.map(|size| self.frame(size)) {
            let effort = match effort {
                Effort::Roomy if 100 * arranger.lexicon.letters > ROOMY_PERCENT * frame.cells => {
                    continue;
                }
                // The usual size is worth some trouble to keep.
                Effort::Roomy if frame.size == self.usual => Effort::Mixed,
                effort => effort,
            };
            match arranger.arrange(&frame, effort, None)? {
                Ok(arrangement) => return Ok(Some(arrangement)),
                Err(Obstacle::Crowded) if 100 * needed < SPARSE_PERCENT * frame.cells => {
                    // Long words can need a larger shape even so, but they never get as far as
                    // the fill.
                    sparse_failures += usize::from(arranger.failed_fills > 0);
                }
                Err(_) => {}
            }
            if sparse_failures > 2 || arranger.is_unfillable {
                break;
            }
        }
        Ok(None)
    }

    /// Looks for a grid in which the message uses every cell that the words leave.
    pub fn fit_message(&self, arranger: &mut Arranger) -> Result<Option<Arrangement>, Cause> {
        let wanted = arranger.lexicon.letters + arranger.lexicon.message.len();
        let most_shared =
            if arranger.never_shares() { 0 } else { 2 * arranger.lexicon.words() / 3 };
        let mut fits: Vec<(Frame, usize)> = (self.sizes_near(wanted, most_shared).into_iter())
            .map(|size| self.frame(size))
            .filter(|frame| arranger.obstacle(frame).is_none())
            .filter_map(|frame| {
                let shared =
                    wanted.checked_sub(frame.cells).filter(|&shared| shared <= most_shared)?;
                Some((frame, shared))
            })
            .collect();
        fits.sort_by_key(|(frame, shared)| (frame.size.width.abs_diff(frame.size.height), *shared));
        // The mix is a guarantee and the exact fit only an aim, so the mix never gives way here.
        let work = match arranger.seed.stream {
            0 => EXACT_WORK * FIRST_PUZZLE_FACTOR,
            _ if arranger.never_shares() => EXACT_WORK * UNCROSSED_FACTOR,
            _ => EXACT_WORK,
        };
        for (rank, (frame, shared)) in fits.into_iter().take(EXACT_SIZES_TRIED).enumerate() {
            let steps =
                work / frame.cells.clamp(64, 256) / if rank == 0 { 1 } else { EXACT_WORK_DIVISOR };
            let fit = Some(ExactFit { shared, steps });
            if let Ok(arrangement) = arranger.arrange(&frame, Effort::Mixed, fit)? {
                return Ok(Some(arrangement));
            }
        }
        Ok(None)
    }

    /// The sizes that might have `cells` cells, or up to `fewer` less.
    fn sizes_near(&self, cells: usize, fewer: usize) -> Vec<Size> {
        match (self.choice, &self.shape) {
            (SizeChoice::Fixed(size), _) => vec![size],
            (SizeChoice::Tight, _) => Vec::new(),
            (SizeChoice::Roomy, Some(_)) => {
                growing(self.usual).take_while(|size| size.area() <= 4 * cells).collect()
            }
            (SizeChoice::Roomy, None) => (self.least_side..=cells.isqrt())
                .flat_map(|height| {
                    (height..=GRID_SIDE.max.min(2 * height))
                        .map(move |width| Size::new(width, height))
                })
                .filter(|size| size.area() <= cells && cells <= size.area() + fewer)
                .take(64)
                .collect(),
        }
    }
}

/// Larger and larger sizes of about the same proportions, up to the limit.
pub fn growing(from: Size) -> impl Iterator<Item = Size> {
    std::iter::successors(Some(from), |size| {
        let grow = |side: usize| (side + side.div_ceil(32)).min(GRID_SIDE.max);
        let larger = Size::new(grow(size.width), grow(size.height));
        (larger != *size).then_some(larger)
    })
}

/// Blames the size if a larger one works, and otherwise whatever kept the fill from finishing.
fn no_room(arranger: &Arranger, size: Size, obstacle: Obstacle, works: Option<Size>) -> Cause {
    let repeated =
        arranger.repeated.keys().map(|&word| format!("\"{}\"", arranger.lexicon.entries[word]));
    let blocked = arranger.blocked.iter().max_by_key(|&(_, times)| times);
    let blocked = blocked.filter(|&(_, times)| Some(times) > arranger.repeated.values().max());
    match (works, blocked) {
        (None, Some((letters, _))) => Cause::NeverClean(Unclean::new(letters, arranger.lexicon)),
        (None, None) if !arranger.repeated.is_empty() => Cause::Repeats(text::some_of(repeated)),
        _ => {
            let could_cross =
                arranger.never_shares() && !matches!(obstacle, Obstacle::LongWord { .. });
            let works = works.map(|size| Works { size, for_first: None });
            Cause::NoRoom { size, obstacle, works, could_cross }
        }
    }
}
