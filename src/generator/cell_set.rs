//! A set of cells as bits, which lets the search try a word at hundreds of places at once.

/// An index into the long row of cells that a grid is laid out as.
pub type Cell = usize;

#[derive(Clone, Debug)]
pub struct CellSet(Vec<u64>);

/// How many blocks of bits are worked on together, which the processor does on vectors.
pub const LANES: usize = 4;

/// The bits of the cells from `first` onwards, as many as the lanes hold.
#[inline(always)]
pub fn bits_from(blocks: &[u64], first: Cell) -> [u64; LANES] {
    let (blocks, bits) = (&blocks[first / 64..][..LANES + 1], first % 64);
    std::array::from_fn(|lane| blocks[lane] >> bits | blocks[lane + 1] << 1 << (63 - bits))
}

/// Puts a cell in, or takes it out.
pub fn toggle(blocks: &mut [u64], cell: Cell) {
    blocks[cell / 64] ^= 1 << (cell % 64);
}

impl CellSet {
    /// It has spare blocks, so that [`bits_from`] can start at any cell.
    pub fn empty(cells: usize) -> Self {
        Self(vec![0; cells.div_ceil(64) + LANES])
    }

    /// The cells that hold `wanted`.
    pub fn of<T: PartialEq>(cells: &[T], wanted: T) -> Self {
        let mut set = Self::empty(cells.len());
        for (block, cells) in set.0.iter_mut().zip(cells.chunks(64)) {
            *block =
                cells.iter().rev().fold(0, |bits, cell| bits << 1 | u64::from(*cell == wanted));
        }
        set
    }

    pub fn blocks(&self) -> &[u64] {
        &self.0
    }

    /// Blocks may be added and taken away, but only a set of the full length suits [`bits_from`].
    pub fn blocks_mut(&mut self) -> &mut Vec<u64> {
        &mut self.0
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|block| block.count_ones() as usize).sum()
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(index, &block)| ones(block).map(move |bit| 64 * index + bit))
    }

    /// Takes out the cell that has `rank` others before it.
    pub fn remove_nth(&mut self, mut rank: usize) -> Option<Cell> {
        for (index, block) in self.0.iter_mut().enumerate() {
            if let Some(later) = rank.checked_sub(block.count_ones() as usize) {
                rank = later;
                continue;
            }
            let bit = ones(*block).nth(rank)?;
            *block ^= 1 << bit;
            return Some(64 * index + bit);
        }
        None
    }
}

fn ones(mut block: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if block == 0 {
            return None;
        }
        let bit = block.trailing_zeros() as usize;
        block &= block - 1;
        Some(bit)
    })
}
