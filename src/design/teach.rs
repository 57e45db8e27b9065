//! The plan of a pack that teaches: an opening among walls, and then a chapter for each kind of tile.
//!
//! A chapter begins with its kind alone, on the smallest board and in a few moves. It goes on with
//! that kind alone on larger boards, and ends with it among kinds from earlier chapters. The levels
//! of the chapter need the kind, except that this is not required where blockers or balls of an earlier
//! chapter join them. A kind that can only forbid changes the level's cost.

use super::pack::{PackRequest, between};
use super::request::{Request, TileCounts};
use crate::error::{Result, out_of_range};
use crate::level::{Kind, Need, Role, Shape, Tile, ball_only};

/// The fewest moves in the first level of a chapter, if the request names none.
const FEW_MOVES: usize = 3;
/// How many moves that level may have beyond its fewest. Some kinds cannot be needed in less.
const SLACK: usize = 2;
/// The most kinds from earlier chapters in one level. More would bury the chapter's own.
const MAX_COMPANY: usize = 2;

/// The title of a chapter, and the request for each of its levels.
pub(super) type Lesson = (String, Vec<Request>);

/// Plans the chapters of a pack, and shares its `count` of levels out among them.
pub(super) fn lessons(pack: &PackRequest) -> Result<Vec<Lesson>> {
    let kinds = kinds_taught(pack)?;
    // The opening takes one level at least. The first kind has no earlier one to meet, and takes two.
    let mut lengths: Vec<usize> = (1..=kinds.len() + 1).map(|chapter| chapter.min(3)).collect();
    let least: usize = lengths.iter().sum();
    if pack.count < least {
        return Err(out_of_range(
            "count",
            &format!("{least} or more, three for each kind to teach"),
        ));
    }
    for chapter in (0..lengths.len()).rev().cycle().take(pack.count - least) {
        lengths[chapter] += 1;
    }
    let lesson = |(chapter, &length)| {
        let levels = (0..length).map(|place| request(pack, &kinds, chapter, place, length));
        (title(kinds[..chapter].last()), levels.collect())
    };
    Ok(lengths.iter().enumerate().map(lesson).collect())
}

/// Gives the kinds in the order of their chapters. Keys and doors share one.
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

/// Names a chapter after its kind. The opening has no kind.
fn title(kind: Option<&Tile>) -> String {
    let mut title = String::from(kind.map_or("first steps", |kind| kind.key()));
    title[..1].make_ascii_uppercase();
    title
}

/// Gives the request for the level at `place` in a chapter of `length` levels. Chapter 0 is the opening.
fn request(
    pack: &PackRequest,
    kinds: &[Tile],
    chapter: usize,
    place: usize,
    length: usize,
) -> Request {
    let mut request = Request { tiles: TileCounts::default(), ..pack.level.clone() };
    if let Some((&kind, earlier)) = kinds[..chapter].split_last() {
        request.tiles = tiles_at(pack, kind, earlier, place, length);
        // Another piece can stand in for most tiles, so in its company a kind is only preferred to be needed.
        let has_rival = [Tile::BLOCKER, Tile::BALL]
            .iter()
            .any(|&piece| piece != kind && request.tiles[piece] > 0);
        if kind.traits().need != Need::Never && !has_rival {
            request.constraints.needs.push(kind);
        }
    }
    // Each chapter rises from the pack's first number, and reaches higher than the one before.
    let rising = |[first, last]: [usize; 2]| {
        let top = between([first, last], chapter + 1, kinds.len() + 2);
        between([first, top], place, length)
    };
    // A second piece doubles the choices of each move, so levels with several pieces grow half as far.
    let has_pieces = request.tiles.in_role(Role::Piece) > 0;
    let tempered =
        |[first, last]: [usize; 2]| [first, if has_pieces { first.midpoint(last) } else { last }];
    let side = rising(tempered(pack.size));
    (request.rows, request.cols) = (side, side);
    let constraints = &mut request.constraints;
    let usual = tempered([FEW_MOVES, pack.size[1].max(FEW_MOVES)])
        .map(|moves| moves.min(constraints.most()));
    let fewest = rising(pack.moves.unwrap_or(usual)).max(constraints.least());
    constraints.seed = format!("{}/{chapter}", constraints.seed);
    constraints.min_moves = Some(fewest);
    if place == 0 {
        let slack = if chapter == 0 { 0 } else { SLACK };
        constraints.max_moves = Some(constraints.most().min(fewest + slack));
    }
    request
}

/// Gives the tiles of the level at `place` in the chapter of `kind`, which has `length` levels.
fn tiles_at(
    pack: &PackRequest,
    kind: Tile,
    earlier: &[Tile],
    place: usize,
    length: usize,
) -> TileCounts {
    // The later half of a chapter has company: first of one kind, and then of more. The kinds take turns.
    let company = place.saturating_sub((length / 2).max(1)).min(MAX_COMPANY).min(earlier.len());
    let count = match (place, pack.level.tiles[kind]) {
        (0, _) => 1,
        (_, 0) if company > 0 || is_heavy(kind) => 1,
        (_, 0) => 2,
        (_, given) => given,
    };
    let mut tiles = TileCounts::default().with(kind, count);
    for (index, &other) in earlier.iter().rev().cycle().skip(place % 2).take(company).enumerate() {
        let kinds = earlier.iter().chain([&kind]).filter(|&&each| tiles[each] > 0 || each == other);
        // A short route can seldom depend on three kinds if two of them change, and the search is slow.
        if index == 0 || kinds.filter(|each| each.needs_states()).count() < 2 {
            tiles = tiles.with(other, pack.level.tiles[other].max(1));
        }
    }
    tiles
}

/// Whether one of a kind is enough: a second piece multiplies the search, and a second pair crowds the board.
fn is_heavy(kind: Tile) -> bool {
    let traits = kind.traits();
    matches!(traits.role, Role::Piece | Role::Target)
        || traits.shape == Shape::Link
        || traits.need == Need::Doors
}
