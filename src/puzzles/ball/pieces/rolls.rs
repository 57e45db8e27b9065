//! Makes any move on a key. A straight roll comes from the table. Any other is played by the rules,
//! and the table takes it over each stretch of bare floor.

use super::keys::{BLANK, Key, Keys, load};
use super::straight::Straights;
use crate::error::Result;
use crate::grid::Heading;
use crate::level::{MAX_PIECES, State};
use crate::puzzles::ball::Terrain;
use crate::puzzles::ball::advance::Piece;
use crate::puzzles::ball::roll::Rolled;
use crate::search::{Budget, Hashed, Successors};
use crate::sort::sort_few;

pub(super) struct Roller<'a> {
    pub(super) terrain: Terrain<'a>,
    pub(super) keys: Keys<'a>,
    pub(super) straights: Straights,
}

impl<'a> Roller<'a> {
    pub(super) fn new(terrain: Terrain<'a>, start: &State) -> Result<Self> {
        Ok(Self {
            terrain,
            keys: Keys::new(terrain.grid, start),
            straights: Straights::new(&terrain)?,
        })
    }

    #[inline(never)]
    pub(super) fn is_won(&self, key: &Key) -> bool {
        self.terrain.map.is_won(self.terrain.ball, &self.keys.unpack(key))
    }

    /// Makes a move with the piece at that place in `key`, or with all of them if the board tilts,
    /// and gives its cost. `None` if that is no move or loses, and `key` is then of no use.
    #[inline(always)]
    pub(super) fn make_move(
        &self,
        key: &mut Key,
        piece: usize,
        heading: Heading,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let Rolled { cells, loss } = match self.terrain.map.tilt {
            true => self.tilt(key, heading),
            false => self.roll(key, piece, heading),
        };
        budget.spend(1 + cells / 4)?;
        self.keys.sort(&mut key[..self.keys.pieces]);
        Ok((cells > 0 && loss.is_none()).then(|| self.terrain.ball.metric.price(cells)))
    }

    /// Rolls the pieces of each line from the front. One line has no effect on another, so the order
    /// of the marks will do.
    fn tilt(&self, key: &mut Key, heading: Heading) -> Rolled {
        let mut order = [0; MAX_PIECES];
        let order = &mut order[..self.keys.pieces];
        for (piece, entry) in order.iter_mut().enumerate() {
            *entry = usize::from(self.straights.mark(key[piece], heading)) * MAX_PIECES + piece;
        }
        sort_few(order, |a, b| a > b);
        Rolled::in_turn(order.iter().map(|entry| self.roll(key, entry % MAX_PIECES, heading)))
    }

    #[inline(always)]
    fn roll(&self, key: &mut Key, piece: usize, heading: Heading) -> Rolled {
        match self.straight(key, key[piece], heading) {
            (cells, Some(to)) => {
                key[piece] = to;
                Rolled { cells, loss: None }
            }
            (_, None) => self.roll_by_the_rules(key, piece, heading),
        }
    }

    #[inline(always)]
    fn straight(&self, key: &Key, from: u16, heading: Heading) -> (usize, Option<u16>) {
        self.straights.roll(from, heading, &key[..self.keys.pieces], self.keys.crates(key))
    }

    #[inline(never)]
    fn roll_by_the_rules(&self, key: &mut Key, piece: usize, heading: Heading) -> Rolled {
        let (mut state, index) =
            (self.keys.unpack(key), |cell| self.terrain.grid.index(cell) as u16);
        let skip = |Piece { at, heading, is_pushing, .. }| {
            // The key does not know where a crate that is being pushed has got to.
            let (cells, end) =
                if is_pushing { (0, None) } else { self.straight(key, index(at), heading) };
            // A straight roll may end on land, which the piece must enter by the rules.
            cells.saturating_sub(end.is_some().into())
        };
        let rolled = self.terrain.roll(&mut state, piece, heading, skip, |_| {});
        key[piece] = index(state.cell(piece));
        self.keys.pack_board(key, &state);
        rolled
    }
}

impl Hashed for Roller<'_> {
    fn start(&self) -> Vec<u16> {
        self.keys.start()[..self.keys.len].into()
    }

    fn is_goal(&self, stored: &[u16]) -> bool {
        let mut key = BLANK;
        load(&mut key, stored);
        self.is_won(&key)
    }

    fn branching(&self) -> usize {
        Heading::ALL.len() * if self.terrain.map.tilt { 1 } else { self.keys.pieces }
    }

    fn successors(
        &self,
        stored: &[u16],
        found: &mut Successors,
        budget: &mut Budget,
    ) -> Result<()> {
        let mut before = BLANK;
        load(&mut before, stored);
        for number in 0..self.branching() {
            let (mut key, piece, heading) = (before, number / 4, Heading::ALL[number % 4]);
            if let Some(price) = self.make_move(&mut key, piece, heading, budget)? {
                found.keys.extend_from_slice(&key[..stored.len()]);
                found.prices.push(price);
            }
        }
        Ok(())
    }
}
