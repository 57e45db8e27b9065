//! Whether a level needs a kind of tile, which is to say that it has no way without it.
//!
//! The table of tiles says what "without" means for each kind. `src/js/ui/model/uses.ts` follows the
//! same table for the editor and the command.

use super::candidate::Candidate;
use super::report::Evaluator;
use crate::error::{Error, Result, Setback, error, unless};
use crate::level::{Level, Need, Placement, Role, Tile};

/// Refuses a kind that no level can need.
pub(super) fn check_needs(kinds: &[Tile]) -> Result<()> {
    let Some(kind) = kinds.iter().find(|kind| kind.traits().need == Need::Never) else {
        return Ok(());
    };
    let error = error!(
        InvalidOption,
        "cannot-need",
        "{key} only forbid moves, so no level can need them; ask for them in tiles",
        key = kind.key()
    );
    Err(error.about("needs"))
}

/// The error for a level that is to need a kind, and has none of it.
pub(crate) fn lacks(kind: Tile) -> Error {
    let key = kind.key();
    error!(InvalidOption, "nothing-to-need", "a level with no {key} cannot need them", key)
        .about("needs")
}

/// Gives the tiles that are taken away to see whether `kind` is needed. For keys those are the doors.
pub(super) fn subject_of(kind: Tile) -> Tile {
    if kind.traits().need == Need::Doors { Tile::DOOR } else { kind }
}

impl Evaluator<'_> {
    /// Counts the ways in which `level` gets round `kinds`. It needs them all if there are none.
    ///
    /// A kind that must be missed both as floor and as walls counts for each, so that a search sees when
    /// it is halfway there.
    pub(super) fn count_bypasses(&mut self, level: &Candidate, kinds: &[Tile]) -> Result<usize> {
        let mut bypasses = 0;
        for &kind in kinds {
            let need = kind.traits().need;
            if need != Need::Doors {
                let as_floor = level.level_without(&|placed| placed.tile.kind() == kind)?;
                bypasses += usize::from(!self.has_no_way(as_floor)?);
            }
            if need != Need::Floor {
                bypasses += usize::from(!self.has_no_way_past(level, subject_of(kind))?);
            }
        }
        Ok(bypasses)
    }

    /// Whether `level` has no way once every tile of a kind is a wall.
    fn has_no_way_past(&mut self, level: &Candidate, kind: Tile) -> Result<bool> {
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
        self.has_no_way(walled.level_without(&is_buried)?)
    }

    /// Whether a level is proved to have no way. One that could not be laid out, or whose search runs out
    /// of states, proves nothing.
    fn has_no_way(&mut self, level: Option<Level>) -> Result<bool> {
        let Some(level) = level else { return Ok(false) };
        self.budget.ceiling = None;
        Ok(unless(Setback::TooManyStates, self.cost(&level))? == Some(None))
    }
}
