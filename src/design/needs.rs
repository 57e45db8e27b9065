//! This module tests whether a level *needs* a kind of tile, meaning that it is unsolvable without
//! it.
//!
//! The table of tiles says what "without" means for each kind, as a [`Need`]: the tiles become
//! floor, or walls, or each in turn. Each such test that leaves the level solvable is a *bypass*.
//! For example, a level that can be won with its crates removed, but not with them turned into
//! walls, has one bypass.
//!
//! `src/js/ui/model/uses.ts` follows the same table for the editor and the command line.

use super::candidate::Candidate;
use super::report::Evaluator;
use crate::error::{Error, Recoverable, Result, catch, error};
use crate::level::{Level, Need, Placement, Role, Tile};

/// Fails if `kinds` has one that no level can need, such as pits, which only forbid moves.
pub(super) fn check_needs(kinds: &[Tile]) -> Result<()> {
    let Some(kind) = kinds.iter().find(|kind| kind.traits().need == Need::Never) else {
        return Ok(());
    };
    let error = error!(
        InvalidOption,
        "cannot-need",
        "{key} mainly restrict the player, so needs cannot list them; ask for them in tiles",
        key = kind.key()
    );
    Err(error.about("needs"))
}

/// Returns the error for a level that is required to need `kind` but has no such tile.
pub(crate) fn missing_kind_error(kind: Tile) -> Error {
    let key = kind.key();
    error!(InvalidOption, "nothing-to-need", "a level with no {key} cannot need them", key)
        .about("needs")
}

/// Returns the kind whose tiles are replaced to test whether `kind` is needed. That is doors for
/// keys, and otherwise `kind` itself.
pub(super) fn kind_to_replace(kind: Tile) -> Tile {
    if kind.traits().need == Need::Doors { Tile::DOOR } else { kind }
}

impl Evaluator<'_> {
    /// Counts the bypasses of `kinds` in `level`. Zero means that the level needs them all.
    ///
    /// A kind that is tested both as floor and as walls can count twice, so that the annealer sees
    /// progress when one of the two tests passes.
    pub(super) fn count_bypasses(&mut self, level: &Candidate, kinds: &[Tile]) -> Result<usize> {
        let mut bypasses = 0;
        for &kind in kinds {
            let need = kind.traits().need;
            if need != Need::Doors {
                let as_floor = level.level_without(&|placed| placed.tile.kind() == kind)?;
                bypasses += usize::from(!self.is_unsolvable(as_floor)?);
            }
            if need != Need::Floor {
                bypasses +=
                    usize::from(!self.is_unsolvable_as_walls(level, kind_to_replace(kind))?);
            }
        }
        Ok(bypasses)
    }

    /// Returns true if `level` is proven unsolvable once every tile of `kind` is a wall. Other
    /// tiles on those cells are removed, and burying a gem or a goal counts as unsolvable.
    fn is_unsolvable_as_walls(&mut self, level: &Candidate, kind: Tile) -> Result<bool> {
        let (mut walled, all) = (level.copy()?, level.tiles());
        all.of_kind(kind).for_each(|placed| walled.flip(placed.at));
        let is_buried = |placed: &Placement| {
            all.of_kind(kind).any(|wall| wall.at == placed.at || wall.at == placed.to)
                && placed.tile != Tile::FENCE
        };
        let must_be_reached = |tile: Tile| tile == Tile::GEM || tile.traits().role == Role::Target;
        if all.placements.iter().any(|placed| must_be_reached(placed.tile) && is_buried(placed)) {
            return Ok(true);
        }
        self.is_unsolvable(walled.level_without(&is_buried)?)
    }

    /// Returns true if `level` is proven unsolvable. An invalid level, passed as `None`, proves
    /// nothing, and nor does a search that runs out of states.
    fn is_unsolvable(&mut self, level: Option<Level>) -> Result<bool> {
        let Some(level) = level else { return Ok(false) };
        self.budget.ceiling = None;
        Ok(catch(Recoverable::TooManyStates, self.cost(&level))? == Some(None))
    }
}
