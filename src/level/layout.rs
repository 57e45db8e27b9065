//! A level's tiles as one list, so that code can treat every kind alike.

use super::tile::{Placement, Tile};
use super::tiles::{Edge, Mirror, Portal, Slant, Tiles};
use crate::error::Result;
use crate::grid::Cell;
use crate::memory::TryPush;

/// All that [`Tiles`] holds. Nothing need have checked it.
#[derive(Clone, Default)]
pub(crate) struct Layout {
    pub(crate) placements: Vec<Placement>,
    pub(crate) edge: Edge,
}

impl Layout {
    pub(crate) fn is_empty(&self) -> bool {
        self.placements.is_empty() && self.edge == Edge::Wall
    }

    /// Those that a level lists under the key of `kind`.
    pub(crate) fn of_kind(&self, kind: Tile) -> impl Iterator<Item = Placement> + Clone {
        self.placements.iter().copied().filter(move |placed| placed.tile.traits().kind == kind)
    }

    pub(crate) fn cells_of(&self, kind: Tile) -> impl Iterator<Item = Cell> + Clone {
        self.of_kind(kind).map(|placed| placed.at)
    }

    pub(crate) fn first_key(&self) -> Option<&'static str> {
        first_key(self.placements.first().copied(), self.edge)
    }

    pub(crate) fn to_tiles(&self) -> Result<Tiles> {
        let mut tiles = Tiles { edge: self.edge, ..Tiles::default() };
        self.placements.iter().try_for_each(|&placed| tiles.place(placed))?;
        Ok(tiles)
    }
}

/// Among a level's keys, the edge comes before the gems.
fn first_key(first: Option<Placement>, edge: Edge) -> Option<&'static str> {
    let edge = (edge != Edge::Wall).then_some("edge");
    match first.map(|placed| placed.tile) {
        Some(tile @ (Tile::Gem | Tile::Blocker)) => edge.or(Some(tile.key())),
        tile => tile.map(Tile::key).or(edge),
    }
}

impl Tiles {
    /// Whether there is nothing here that a grid of walls alone does not have.
    pub fn is_empty(&self) -> bool {
        self.first_key().is_none()
    }

    /// The name of the first thing that is here.
    pub(crate) fn first_key(&self) -> Option<&'static str> {
        first_key(self.placements().next(), self.edge)
    }

    pub(crate) fn to_layout(&self) -> Result<Layout> {
        let mut layout = Layout { placements: Vec::new(), edge: self.edge };
        for placed in self.placements() {
            layout.placements.try_push(placed)?;
        }
        Ok(layout)
    }

    /// List by list, in the order of their keys.
    pub(crate) fn placements(&self) -> impl Iterator<Item = Placement> + Clone {
        Tile::kinds()
            .flat_map(move |kind| (0..).map_while(move |index| self.placement(kind, index)))
    }

    fn placement(&self, kind: Tile, index: usize) -> Option<Placement> {
        let plain = |cells: &[Cell]| cells.get(index).map(|&at| kind.at(at));
        match kind {
            Tile::Floor => None,
            Tile::Land => plain(&self.land),
            Tile::Pit => plain(&self.pits),
            Tile::Gem => plain(&self.gems),
            Tile::Blocker => plain(&self.blockers),
            Tile::Slash | Tile::Backslash => self.mirrors.get(index).map(|mirror| {
                let is_slash = mirror.slant == Slant::Slash;
                if is_slash { Tile::Slash } else { Tile::Backslash }.at(mirror.at)
            }),
            Tile::Portal | Tile::StoppingPortal => {
                let Portal { at, to, stops } = *self.portals.get(index)?;
                let tile = if stops { Tile::StoppingPortal } else { Tile::Portal };
                Some(Placement { tile, at, to })
            }
            Tile::Fence => self.fences.get(index).map(|&[at, to]| Placement { tile: kind, at, to }),
        }
    }

    /// Adds a tile to the end of its list.
    pub(crate) fn place(&mut self, Placement { tile, at, to }: Placement) -> Result<()> {
        match tile {
            Tile::Floor => Ok(()),
            Tile::Land => self.land.try_push(at),
            Tile::Pit => self.pits.try_push(at),
            Tile::Gem => self.gems.try_push(at),
            Tile::Blocker => self.blockers.try_push(at),
            Tile::Slash => self.mirrors.try_push(Mirror { at, slant: Slant::Slash }),
            Tile::Backslash => self.mirrors.try_push(Mirror { at, slant: Slant::Backslash }),
            Tile::Portal => self.portals.try_push(Portal { at, to, stops: false }),
            Tile::StoppingPortal => self.portals.try_push(Portal { at, to, stops: true }),
            Tile::Fence => self.fences.try_push([at, to]),
        }
    }
}
