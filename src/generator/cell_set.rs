//! A set of cells as bits, which lets the search try a word at 64 places at once.

/// An index into the long row of cells that a grid is laid out as.
pub type Cell = usize;

#[derive(Clone, Debug)]
pub struct CellSet(Vec<u64>);

/// How many blocks of bits a set of this many cells has. The last stays empty, so that
/// [`shifted`] can always read a block's neighbour.
pub fn blocks_for(cells: usize) -> usize {
    cells.div_ceil(64) + 1
}

/// The blocks of the set of cells that lie `distance` before those of `blocks`.
pub fn shifted(blocks: &[u64], distance: usize) -> impl Iterator<Item = u64> {
    let (blocks, bits) = (blocks.get(distance / 64..).unwrap_or_default(), distance % 64);
    blocks
        .windows(2)
        .map(move |pair| ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> bits) as u64)
}

/// Puts a cell in, or takes it out.
pub fn toggle(blocks: &mut [u64], cell: Cell) {
    blocks[cell / 64] ^= 1 << (cell % 64);
}

impl CellSet {
    pub fn empty(cells: usize) -> Self {
        Self(vec![0; blocks_for(cells)])
    }

    pub fn blocks(&self) -> &[u64] {
        &self.0
    }

    pub fn blocks_mut(&mut self) -> &mut [u64] {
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
