//! This module plans a pack that teaches kinds of tile, by building a [`Request`] for each level.
//! The pack has an opening chapter with only walls, and then a chapter for each kind.
//!
//! A chapter begins with its kind alone, on the smallest board and in a few moves. It goes on with
//! that kind alone on larger boards, and ends by mixing in kinds from earlier chapters.
//!
//! A chapter's levels must need its kind (see `needs.rs`), unless a level also has blockers or
//! balls from an earlier chapter, or the kind is one that no level can need, such as pits. In both
//! cases, removing the kind's tiles must still change the level's cost.

use super::pack::{PackRequest, interpolate};
use super::request::{Request, TileCounts};
use crate::error::{Result, out_of_range};
use crate::level::{Kind, Need, Role, Shape, Tile, ball_only};

/// The minimum number of moves of a chapter's first level, if the pack's request gives no `moves`.
const DEFAULT_FIRST_MOVES: usize = 3;
/// The most moves by which the first level of a kind's chapter may exceed its minimum. The level
/// should be short, but some kinds cannot be needed in a solution of the minimum length.
const FIRST_LEVEL_SLACK: usize = 2;
/// The most kinds from earlier chapters that one level may have. More would bury the chapter's own
/// kind.
const MAX_EARLIER_KINDS: usize = 2;
/// The fewest levels in a full chapter: one to introduce its kind, one to practise it, and one to
/// mix in an earlier kind. The error in [`plan_chapters`] spells this number out.
const MIN_CHAPTER_LENGTH: usize = 3;
/// The number of tiles in a level that practises a kind alone, after the chapter's first level. It
/// does not apply if the caller gives a count, or if [`is_one_enough`].
const DEFAULT_TILE_COUNT: usize = 2;

/// A `ChapterPlan` is the title of a chapter and the request for each of its levels.
pub(super) type ChapterPlan = (String, Vec<Request>);

/// Plans the chapters of a pack, and divides its `count` of levels among them.
pub(super) fn plan_chapters(pack: &PackRequest) -> Result<Vec<ChapterPlan>> {
    let kinds = kinds_taught(pack)?;
    // The opening takes at least one level, and the first kind two, since it has no earlier kind to
    // mix in. Together they count as one full chapter.
    let mut lengths: Vec<usize> =
        (1..=kinds.len() + 1).map(|chapter| chapter.min(MIN_CHAPTER_LENGTH)).collect();
    let least: usize = lengths.iter().sum();
    if pack.count < least {
        return Err(out_of_range(
            "count",
            &format!("{least} or more, three for each kind to teach"),
        ));
    }
    // Deal out the remaining levels in turn, starting from the last chapter.
    for chapter in (0..lengths.len()).rev().cycle().take(pack.count - least) {
        lengths[chapter] += 1;
    }
    let plan_chapter = |(chapter, &length)| {
        let levels = (0..length).map(|slot| request(pack, &kinds, chapter, slot, length));
        (title(kinds[..chapter].last()), levels.collect())
    };
    Ok(lengths.iter().enumerate().map(plan_chapter).collect())
}

/// Returns the kinds to teach, without repeats, in the order of their chapters. Keys and doors
/// share a chapter. Fails if the pack's other options clash with `teach`.
fn kinds_taught(PackRequest { teach, level, .. }: &PackRequest) -> Result<Vec<Tile>> {
    let mut kinds = Vec::new();
    for kind in teach.iter().map(|&kind| if kind == Tile::DOOR { Tile::KEY } else { kind }) {
        kinds.extend(Some(kind).filter(|kind| !kinds.contains(kind)));
    }
    let taught = kinds.iter().fold(TileCounts::default(), |counts, &kind| counts.with(kind, 1));
    if level.kind == Kind::Snake {
        Err(ball_only("teach"))
    } else if !level.constraints.needs.is_empty() {
        Err(out_of_range("needs", "left out, since teach is given"))
    } else if Tile::kinds().any(|kind| level.tiles[kind] > 0 && taught[kind] == 0) {
        Err(out_of_range("tiles", "only kinds that are in teach"))
    } else {
        Ok(kinds)
    }
}

/// Returns the title of the chapter for `kind`, such as "Mirrors". `None` stands for the opening.
fn title(kind: Option<&Tile>) -> String {
    let mut title = String::from(kind.map_or("first steps", |kind| kind.key()));
    title[..1].make_ascii_uppercase();
    title
}

/// Returns the request for level number `slot` in a chapter of `length` levels. Chapter 0 is the
/// opening.
fn request(
    pack: &PackRequest,
    kinds: &[Tile],
    chapter: usize,
    slot: usize,
    length: usize,
) -> Request {
    let mut request = Request { tiles: TileCounts::default(), ..pack.level.clone() };
    if let Some((&kind, earlier)) = kinds[..chapter].split_last() {
        request.tiles = tiles_at(pack, kind, earlier, slot, length);
        // A blocker or another ball can stand in for most tiles. With one on the board, the
        // generator prefers a level that needs the kind, but does not require it.
        let has_other_piece = [Tile::BLOCKER, Tile::BALL]
            .iter()
            .any(|&piece| piece != kind && request.tiles[piece] > 0);
        if kind.traits().need != Need::Never && !has_other_piece {
            request.constraints.needs.push(kind);
        }
    }
    // Sizes and move counts rise within a chapter. Every chapter starts at the low end of the
    // range, and ends nearer to the high end than the chapter before.
    let rising = |[first, last]: [usize; 2]| {
        let top = interpolate([first, last], chapter + 1, kinds.len() + 2);
        interpolate([first, top], slot, length)
    };
    // A second piece doubles the choices of each move. So with several pieces, the range of sizes
    // and the default range of moves end at their midpoints. A `moves` range that the caller gives
    // is used in full.
    let has_pieces = request.tiles.in_role(Role::Piece) > 0;
    let halved_for_pieces =
        |[first, last]: [usize; 2]| [first, if has_pieces { first.midpoint(last) } else { last }];
    let side = rising(halved_for_pieces(pack.size));
    (request.rows, request.cols) = (side, side);
    let constraints = &mut request.constraints;
    let default_moves =
        halved_for_pieces([DEFAULT_FIRST_MOVES, pack.size[1].max(DEFAULT_FIRST_MOVES)])
            .map(|moves| moves.min(constraints.most_moves()));
    let fewest = rising(pack.moves.unwrap_or(default_moves)).max(constraints.fewest_moves());
    constraints.seed = format!("{}/{chapter}", constraints.seed);
    constraints.min_moves = Some(fewest);
    if slot == 0 {
        let slack = if chapter == 0 { 0 } else { FIRST_LEVEL_SLACK };
        constraints.max_moves = Some(constraints.most_moves().min(fewest + slack));
    }
    request
}

/// Returns the tile counts for level number `slot` in the chapter of `kind`, which has `length`
/// levels. `earlier` lists the kinds of the chapters before it.
fn tiles_at(
    pack: &PackRequest,
    kind: Tile,
    earlier: &[Tile],
    slot: usize,
    length: usize,
) -> TileCounts {
    // Levels past the middle of a chapter mix in earlier kinds: the first such level has one, and
    // the rest have more. The kinds are taken from the latest chapter backwards. For variety, an
    // odd slot starts one chapter further back.
    let earlier_kinds =
        slot.saturating_sub((length / 2).max(1)).min(MAX_EARLIER_KINDS).min(earlier.len());
    let count = match (slot, pack.level.tiles[kind]) {
        (0, _) => 1,
        (_, 0) if earlier_kinds > 0 || is_one_enough(kind) => 1,
        (_, 0) => DEFAULT_TILE_COUNT,
        (_, given) => given,
    };
    let mut tiles = TileCounts::default().with(kind, count);
    for (index, &other) in
        earlier.iter().rev().cycle().skip(slot % 2).take(earlier_kinds).enumerate()
    {
        let kinds = earlier.iter().chain([&kind]).filter(|&&each| tiles[each] > 0 || each == other);
        // The first earlier kind is always added. The second is left out if the level would then
        // have two or more kinds that add to the search's states, such as crates and keys. A short
        // route can seldom depend on them all, and the search is slow.
        if index == 0 || kinds.filter(|each| each.needs_states()).count() < 2 {
            tiles = tiles.with(other, pack.level.tiles[other].max(1));
        }
    }
    tiles
}

/// Returns true if a level should by default have only one tile of `kind`. A second blocker, ball
/// or goal multiplies the search, and a second pair of portals or a second key crowds the board.
fn is_one_enough(kind: Tile) -> bool {
    let traits = kind.traits();
    matches!(traits.role, Role::Piece | Role::Target)
        || traits.shape == Shape::Link
        || traits.need == Need::Doors
}
