//! What each cell does to a roll. Every engine for tiles gets it from [`Terrain::advance`].

use crate::grid::{Cell, Grid, Heading};
use crate::level::{Ball, Edge, Tile, TileMap};

/// All of a level that never moves.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) map: &'a TileMap,
    pub(crate) ball: Ball,
}

/// A piece in motion.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Piece {
    pub(super) at: Cell,
    pub(super) heading: Heading,
    /// For the ball, a bit for each gem that is left. `None` for a blocker.
    pub(super) gems: Option<u64>,
}

/// What came of trying to go one cell further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Advance {
    Blocked,
    /// It went over the edge.
    Fell,
    Entered(Cell, Fate),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    RollsOn,
    Rests,
    Lost,
}

impl Fate {
    /// What becomes of a piece on `tile`. A tile that ends a roll does nothing else to it.
    pub(super) fn on(tile: Tile) -> Self {
        match tile {
            Tile::Land => Self::Rests,
            Tile::Pit => Self::Lost,
            Tile::Floor | Tile::Gem | Tile::Slash | Tile::Backslash | Tile::Portal => Self::RollsOn,
        }
    }
}

/// All of a level that does move.
#[derive(Clone)]
pub(crate) struct Layout {
    /// The ball, then the blockers.
    pub(crate) pieces: Vec<Cell>,
    /// A bit for each gem that is left.
    pub(crate) gems: u64,
}

/// A whole move.
#[derive(Clone, Copy)]
pub(crate) struct Roll {
    pub(crate) to: Cell,
    pub(crate) gems: u64,
    pub(crate) cost: u32,
    pub(crate) is_lost: bool,
}

impl Terrain<'_> {
    /// Takes `piece` one cell on. `is_taken` says where the other pieces are.
    #[inline(always)]
    pub(super) fn advance(&self, piece: &mut Piece, is_taken: impl Fn(Cell) -> bool) -> Advance {
        let next = match self.neighbour(piece.at, piece.heading) {
            None if self.map.edge == Edge::Fall => return Advance::Fell,
            None => return Advance::Blocked,
            Some(next) => next,
        };
        let is_fenced = self.map.at(piece.at).has_fence(piece.heading);
        if is_fenced || self.grid.is_wall(next) || is_taken(next) {
            return Advance::Blocked;
        }
        piece.at = next;
        let tile = self.map.at(next).tile();
        let mut fate = Fate::on(tile);
        match tile {
            Tile::Floor if piece.gems == Some(0) && self.ball.catches(next) => fate = Fate::Rests,
            Tile::Floor | Tile::Land | Tile::Pit => {}
            Tile::Gem => piece.gems = piece.gems.map(|left| left & !self.gem_bit(next)),
            Tile::Slash => piece.heading = slash(piece.heading),
            Tile::Backslash => piece.heading = slash(piece.heading).opposite(),
            Tile::Portal => {
                let portal = self.map.portal_at(next);
                if !is_taken(portal.to) {
                    piece.at = portal.to;
                    fate = if portal.stops { Fate::Rests } else { Fate::RollsOn };
                }
            }
        }
        Advance::Entered(next, fate)
    }

    /// Rolls piece number `mover`, and shows `trail` each cell that it is on. `None` if that is
    /// not a move.
    pub(crate) fn roll(
        &self,
        pieces: &[Cell],
        gems: u64,
        mover: usize,
        heading: Heading,
        mut trail: impl FnMut(Cell),
    ) -> Option<Roll> {
        let from = pieces[mover];
        let is_taken = |cell| cell != from && pieces.contains(&cell);
        let mut piece = Piece { at: from, heading, gems: (mover == 0).then_some(gems) };
        // Brent's way to find a loop: look out for a mark, and move it after ever longer waits.
        let (mut mark, mut cells) = (piece, 0_usize);
        let is_lost = loop {
            let (entered, fate) = match self.advance(&mut piece, is_taken) {
                Advance::Blocked if cells == 0 => return None,
                Advance::Blocked => break false,
                Advance::Fell => break true,
                Advance::Entered(cell, fate) => (cell, fate),
            };
            cells += 1;
            trail(entered);
            if piece.at != entered {
                trail(piece.at);
            }
            if fate != Fate::RollsOn || piece == mark {
                break fate != Fate::Rests;
            } else if cells.is_power_of_two() {
                mark = piece;
            }
        };
        let (gems, cost) = (piece.gems.unwrap_or(gems), self.ball.metric.price(cells));
        Some(Roll { to: piece.at, gems, cost, is_lost })
    }

    /// Where the pieces are before the first move.
    pub(crate) fn layout(&self, blockers: &[Cell]) -> Layout {
        let gems = (0..self.map.gems.len()).fold(0, |bits, _| bits << 1 | 1);
        Layout { pieces: [&[self.ball.start], blockers].concat(), gems }
    }

    pub(crate) fn is_won(&self, ball: Cell, gems: u64) -> bool {
        ball == self.ball.goal && gems == 0
    }

    /// Whether a piece could stand on `cell`.
    pub(super) fn fits(&self, cell: Cell) -> bool {
        !self.grid.is_wall(cell) && self.map.at(cell).tile() != Tile::Pit
    }

    /// The next cell, be it a wall or behind a fence. `None` at an edge that does not wrap.
    #[inline(always)]
    pub(crate) fn neighbour(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let (next, rows, cols) = (cell.towards(heading, 1), self.grid.rows(), self.grid.cols());
        if self.grid.contains(next) {
            return Some(next);
        }
        let wrapped = |index: usize, len: usize| index.wrapping_add(len) % len;
        (self.map.edge == Edge::Wrap)
            .then(|| Cell::new(wrapped(next.row, rows), wrapped(next.col, cols)))
    }

    fn gem_bit(&self, cell: Cell) -> u64 {
        self.map.gems.iter().position(|&gem| gem == cell).map_or(0, |index| 1 << index)
    }
}

impl Layout {
    pub(crate) fn apply(&mut self, mover: usize, roll: Roll) {
        (self.pieces[mover], self.gems) = (roll.to, roll.gems);
    }
}

/// What `/` makes of a heading.
fn slash(heading: Heading) -> Heading {
    match heading {
        Heading::Down => Heading::Left,
        Heading::Left => Heading::Down,
        Heading::Right => Heading::Up,
        Heading::Up => Heading::Right,
    }
}
