//! The first of a lone ball's cheapest routes, in the dictionary order of its moves.

use super::made::Made;
use super::seen::Group;
use crate::error::Result;
use crate::memory::TryPush;
use crate::pages::Pages;
use crate::search::{NO_WAY, each_slot};

/// Where a move leads, and by how much it raises the total. An illegal move has the rise [`NO_WAY`].
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) to: Group,
    pub(super) rise: u32,
}

impl Link {
    const NONE: Self = Self { to: 0, rise: NO_WAY };

    /// Turns a state's four moves into links. `before` is the state's bound, and `hopeful` has a bit for
    /// each move that is legal and may still lead to a win.
    #[inline(always)]
    pub(super) fn all(made: &[Made; 4], hopeful: u32, before: u16) -> [Self; 4] {
        each_slot(|slot| match hopeful >> slot & 1 {
            1 => Self { to: made[slot].group, rise: made[slot].rise(before) },
            _ => Self::NONE,
        })
    }
}

#[derive(Clone, Copy)]
struct Entry {
    /// The state's least total, or [`NO_WAY`] if the search has not taken its moves.
    total: u32,
    /// The move with each heading.
    links: [Link; 4],
}

/// What a search has found out about each state. With one piece, a state is a group by itself.
pub(super) struct Ledger(Pages<Entry>);

impl Ledger {
    pub(super) fn new() -> Self {
        Self(Pages::new(1))
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.bytes()
    }

    #[inline(always)]
    pub(super) fn note(&mut self, state: Group, total: u32, links: [Link; 4]) -> Result<()> {
        self.entry(state).map(|entry| *entry = Entry { total, links })
    }

    #[inline(always)]
    fn entry(&mut self, state: Group) -> Result<&mut Entry> {
        while self.0.len() <= state as usize {
            self.0.push(&[&[Entry { total: NO_WAY, links: [Link::NONE; 4] }]])?;
        }
        Ok(&mut self.0.row_mut(state)[0])
    }

    /// Walks depth first, in the order of the headings, to the first state that is won, and gives the
    /// headings on the way. The level costs `cheapest`, and the ledger has every state whose total is
    /// less. So no detour is let in, and no state need be entered twice.
    ///
    /// `look_at` gives the links of a state that the search did not come to, or `None` if it is won.
    pub(super) fn first_route(
        mut self,
        start: Link,
        cheapest: u32,
        mut look_at: impl FnMut(Group) -> Result<Option<[Link; 4]>>,
    ) -> Result<Vec<u32>> {
        // The moves not yet tried, the first on top. Each has the moves before it, and its total.
        let (mut pending, mut route) = (vec![(0_usize, 0, start.to, start.rise)], Vec::new());
        loop {
            let (depth, heading, state, total) = pending.pop().expect("the search found a way");
            let entry = self.entry(state)?;
            let is_known = entry.total != NO_WAY;
            if total > entry.total {
                continue;
            }
            // Clearing the links keeps the walk from going on from here a second time.
            let known = std::mem::replace(entry, Entry { total, links: [Link::NONE; 4] }).links;
            route.truncate(depth);
            route.try_push(heading)?;
            let Some(links) = (if is_known { Some(known) } else { look_at(state)? }) else {
                // The first item stands for the start, and is no move.
                route.remove(0);
                return Ok(route);
            };
            for (heading, Link { to, rise }) in (0..4).zip(links).rev() {
                if total.saturating_add(rise) <= cheapest {
                    pending.try_push((route.len(), heading, to, total + rise))?;
                }
            }
        }
    }
}
