//! This module validates the parts of a ball level that involve more than one tile: the limits on
//! counts, the rules that conflict with tilt, and where the pieces start. `tile_map.rs` validates
//! the placement of each tile.

use super::placement_error::PlacementError;
use super::puzzle::{Ball, Finish};
use super::tile::Tile;
use super::tile_map::TileMap;
use super::tiles::{Edge, Placement, Tiles};
use crate::error::{Error, ErrorCode, Result, error};
use crate::grid::{Grid, check_area};
use crate::limits::LIMITS;

/// A `CountOfKind` is a callback that returns how many tiles of a kind there are. It lets the same
/// checks run on a level and on a request to the generator.
type CountOfKind<'a> = &'a dyn Fn(Tile) -> usize;

/// Returns an error if the level has more tiles or pieces, or a larger grid, than a search's state
/// can hold. The limits apply only if some tile is an item, a piece, a crate or an extra goal.
pub(super) fn check_limits(grid: &Grid, tiles: &Tiles) -> Result<()> {
    let Some(placed) = tiles.placements.iter().find(|placed| placed.tile.needs_states()) else {
        return Ok(());
    };
    let key = placed.tile.key();
    check_area(grid.rows(), grid.cols(), LIMITS.piece_cells, &format!("a level with {key}"))
        .map_err(|error| error.about(key))?;
    check_counts(&|kind| tiles.of_kind(kind).count())
}

/// Returns an error if a count of tiles exceeds its limit. Kinds that share a limit are added up.
pub(crate) fn check_counts(count: CountOfKind) -> Result<()> {
    // Each row has the limit's name in the table of tiles, its label in the message, a number to
    // add to the count, and the limit. The 1s are for the level's own `start` and `goal`.
    let limits = [
        ("pieces", "pieces and crates", 1, LIMITS.pieces),
        ("goals", "goals", 1, LIMITS.goals),
        ("gems", "gems", 0, LIMITS.gems),
        ("changingTiles", "rocks, cracks, gates and keys", 0, LIMITS.changing_tiles),
    ];
    limits.into_iter().try_for_each(|(name, label, implicit, limit)| {
        let kinds = Tile::kinds().filter(|kind| kind.traits().limit == name);
        check_count(label, kinds.map(count).fold(implicit, usize::saturating_add), limit)
    })
}

/// Returns an error if `count` exceeds `limit`. `key` names what was counted, such as "gems".
pub(crate) fn check_count(key: &str, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(error!(
        TooLarge,
        "too-many", "there are {count} {key}; the limit is {limit}", count, key, limit
    ))
}

/// Returns an error if a tile or rule cannot be combined with tilt. A tilt must keep each piece in
/// its own row or column, and one line must not affect another, or else the order in which the
/// lines move would matter.
pub(crate) fn check_tilt(count: CountOfKind, edge: Edge, finish: Finish) -> Result<()> {
    let tile = Tile::kinds().find(|&kind| !kind.traits().tilts && count(kind) > 0);
    let (key, what) = match tile {
        Some(kind) => (kind.key(), kind.key()),
        None if edge == Edge::Wrap => ("edge", "an edge that wraps"),
        None if finish == Finish::Pass && count(Tile::GEM) > 0 => {
            ("finish", "gems when finish is 'pass'")
        }
        None => return Ok(()),
    };
    let error = Error::new(
        ErrorCode::InvalidOption,
        "cannot-tilt",
        format_args!("tilt does not go with {what}; leave out one of the two"),
        &[("key", &key.into())],
    );
    Err(error.about("tilt"))
}

/// Returns an error if a piece or a crate starts where it cannot stand, or shares a cell with
/// another. `others` lists all of them except the ball on the start. That ball may be on a wall
/// here, since `Level::check_start` tests for that later.
pub(super) fn check_pieces(
    grid: &Grid,
    map: &TileMap,
    rules: Ball,
    others: &[Placement],
) -> Result<(), PlacementError> {
    others.iter().try_for_each(|piece| map.tile_under(grid, piece.tile, piece.at).map(drop))?;
    let pieces = [("start", Tile::BALL.at(rules.start))].into_iter();
    let pieces = pieces.chain(others.iter().map(|&piece| (piece.tile.key(), piece)));
    let items = map.all_items();
    let takes_room = |piece| !map.is_home(rules, piece, map.all_gems());
    for (number, (key, piece)) in pieces.clone().enumerate() {
        let below = map.tile_now(piece.at, &items).traits();
        let is_allowed = match piece.tile.kind() {
            Tile::BALL => below.bears_ball,
            Tile::BLOCKER => below.bears_blocker,
            _ => below.bears_crate,
        };
        if !is_allowed || below.effect.blocks() {
            return Err(PlacementError::PieceBlocked(key, piece.at, below.key));
        }
        let clashes =
            |other: Placement| other.at == piece.at && takes_room(other) && takes_room(piece);
        if let Some((other, _)) = pieces.clone().take(number).find(|&(_, other)| clashes(other)) {
            return Err(PlacementError::PieceBlocked(key, piece.at, other));
        }
    }
    Ok(())
}
