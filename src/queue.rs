//! A priority queue for searches whose priorities never fall and rise by bounded steps.

const END: u32 = u32::MAX;

/// A ring of buckets, each a linked list. Spent nodes are reused, so memory follows the size of
/// the frontier and not that of the whole search.
pub(crate) struct BucketQueue<T> {
    heads: Vec<u32>,
    nodes: Vec<(T, u32)>,
    spare: u32,
    /// The lowest priority that may be in the queue.
    lowest: u32,
}

impl<T: Copy> BucketQueue<T> {
    /// A queue for priorities up to `longest_step` above the last one taken, which starts as 0.
    pub(crate) fn new(longest_step: usize) -> Self {
        let heads = vec![END; (longest_step + 1).next_power_of_two()];
        Self { heads, nodes: Vec::with_capacity(64), spare: END, lowest: 0 }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, priority: u32, item: T) {
        debug_assert!(((priority - self.lowest) as usize) < self.heads.len());
        let bucket = self.bucket(priority);
        let node = (item, self.heads[bucket]);
        if let Some(spare) = self.nodes.get_mut(self.spare as usize) {
            self.heads[bucket] = self.spare;
            self.spare = std::mem::replace(spare, node).1;
        } else {
            self.heads[bucket] = self.nodes.len() as u32;
            self.nodes.push(node);
        }
    }

    /// Moves on to the lowest priority that has an item, if any has.
    #[inline(always)]
    pub(crate) fn advance(&mut self) -> Option<u32> {
        let mut ring = self.lowest..self.lowest + self.heads.len() as u32;
        self.lowest = ring.find(|&priority| self.heads[self.bucket(priority)] != END)?;
        Some(self.lowest)
    }

    /// Takes an item of the priority that [`Self::advance`] last returned.
    #[inline(always)]
    pub(crate) fn take(&mut self) -> Option<T> {
        let bucket = self.bucket(self.lowest);
        let head = self.heads[bucket];
        let (item, next) = self.nodes.get_mut(head as usize)?;
        self.heads[bucket] = std::mem::replace(next, self.spare);
        self.spare = head;
        Some(*item)
    }

    #[inline(always)]
    fn bucket(&self, priority: u32) -> usize {
        priority as usize & (self.heads.len() - 1)
    }
}
