//! This module defines [`Request`], the options for generating one level, and validates them.

use std::ops::{Index, IndexMut};

use super::conflict::names_if_set;
use super::constraints::{Constraints, snake_has_traps};
use crate::error::{Result, error, out_of_range};
use crate::grid::{Cell, Grid, check_sides, check_size};
use crate::level::{
    COLORS, Color, Edge, Finish, Kind, Metric, Role, Shape, Tile, ball_only, check_counts,
    check_tilt,
};
use crate::limits::LIMITS;

/// A `Request` describes the level that [`generate`](crate::generate()) should make. Start from
/// [`Request::new`] and set the fields that matter.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The puzzle to generate: ball or snake.
    pub kind: Kind,
    /// The number of rows, at most 64.
    pub rows: usize,
    /// The number of columns, at most 64.
    pub cols: usize,
    /// The constraints that the level must meet, with the seed and the effort. Without `min_moves`,
    /// the generator aims for a length that suits the size.
    pub constraints: Constraints,
    /// The largest fraction of the cells that may be walls, from 0 to 1.
    pub max_walls: f64,
    /// The rule for how a ball reaches its goal. A snake ignores it.
    pub finish: Finish,
    /// The way that a ball's cost is measured. A snake ignores it.
    pub metric: Metric,
    /// The behaviour of the board's edge. A snake allows only [`Edge::Wall`].
    pub edge: Edge,
    /// The tilt rule, under which each move rolls every piece. A snake does not allow it.
    pub tilt: bool,
    /// The number of tiles of each kind, for a ball level. Removing all the tiles of any one kind
    /// will change the level's cost, except for keys that have no doors. Usually, so will removing
    /// any one tile.
    ///
    /// A kind that the constraints need, and that has no count here, gets one tile.
    pub tiles: TileCounts,
    /// The cell that the ball must start on, or `None` for any. A snake does not allow it.
    pub start: Option<Cell>,
    /// The cell that the ball's goal must be on, or `None` for any. A snake does not allow it.
    pub goal: Option<Cell>,
}

/// `TileCounts` says exactly how many tiles of each kind a level should have, as in
/// `counts[Tile::LAND] = 2`. Portals are counted in two-way pairs. Each goal is paired with one of
/// the balls, and the two share a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileCounts([usize; Tile::COUNT]);

impl Default for TileCounts {
    fn default() -> Self {
        Self([0; Tile::COUNT])
    }
}

impl Index<Tile> for TileCounts {
    type Output = usize;

    fn index(&self, tile: Tile) -> &usize {
        &self.0[tile.kind().number()]
    }
}

impl IndexMut<Tile> for TileCounts {
    fn index_mut(&mut self, tile: Tile) -> &mut usize {
        &mut self.0[tile.kind().number()]
    }
}

impl TileCounts {
    pub(super) fn total(&self) -> usize {
        self.0.iter().sum()
    }

    /// Returns these counts with at least `count` tiles of `kind`, and with the partners that the
    /// kind requires: a door for keys, a key for doors, and a ball for each goal.
    pub(super) fn with(mut self, kind: Tile, count: usize) -> Self {
        let (partner, partners) = match kind {
            Tile::KEY => (Tile::DOOR, 1),
            Tile::DOOR => (Tile::KEY, 1),
            Tile::GOAL => (Tile::BALL, count),
            _ => (kind, count),
        };
        self[kind] = self[kind].max(count);
        self[partner] = self[partner].max(partners);
        self
    }

    /// Chooses the colour for tile number `index` of a kind, so that partners match. Goals and
    /// their balls take the colours in turn, beginning with red, and any spare balls share the next
    /// colour. Keys and doors cycle through as many colours as there are keys or doors, whichever
    /// are fewer.
    pub(super) fn variant_to_place(&self, kind: Tile, index: usize) -> Tile {
        let color_index = match kind.traits().role {
            Role::Item => index % self[Tile::KEY].min(self[Tile::DOOR]).max(1),
            _ => index.min(self[Tile::GOAL]),
        };
        kind.color().map_or(kind, |_| kind.in_color(((1 + color_index) % COLORS) as Color))
    }

    /// Returns the total count of the kinds that have `role`.
    pub(super) fn in_role(&self, role: Role) -> usize {
        Tile::kinds().filter(|kind| kind.traits().role == role).map(|kind| self[kind]).sum()
    }
}

impl Request {
    /// Returns a request with no constraints. Its metric is [`Metric::Moves`], so that no player
    /// can win in fewer moves than the cheapest solution.
    pub fn new(kind: Kind, rows: usize, cols: usize, seed: impl Into<String>) -> Self {
        Self::with_constraints(
            kind,
            rows,
            cols,
            Constraints { seed: seed.into(), ..Constraints::default() },
        )
    }

    /// Returns a request with the given constraints, and defaults for everything else.
    pub(crate) fn with_constraints(
        kind: Kind,
        rows: usize,
        cols: usize,
        constraints: Constraints,
    ) -> Self {
        Self {
            kind,
            rows,
            cols,
            constraints,
            max_walls: 1.0,
            finish: Finish::Stop,
            metric: Metric::Moves,
            edge: Edge::Wall,
            tilt: false,
            tiles: TileCounts::default(),
            start: None,
            goal: None,
        }
    }

    /// Returns a lower bound on the moves of any solution. For a snake, that is the Manhattan
    /// distance that its tail travels from corner to corner.
    pub(super) fn fewest_possible_moves(&self) -> usize {
        match self.kind {
            Kind::Ball => 0,
            Kind::Snake => self.rows + self.cols - 3,
        }
    }

    /// Returns the name of the first option that makes the level more than a grid of walls, or
    /// `None` if there is no such option.
    pub(super) fn option_beyond_walls(&self) -> Option<&'static str> {
        (self.tiles != TileCounts::default())
            .then_some("tiles")
            .or((self.edge != Edge::Wall).then_some("edge"))
            .or(self.tilt.then_some("tilt"))
    }

    /// Lists the options that are set and that rule levels out, by the names that JavaScript and
    /// error messages use.
    pub(super) fn option_names(&self) -> Vec<&'static str> {
        let style = names_if_set(&[
            ("tiles", self.tiles.total() > 0),
            ("edge", self.edge != Edge::Wall),
            ("tilt", self.tilt),
            ("maxWalls", self.max_walls < 1.0),
            ("start", self.start.is_some()),
            ("goal", self.goal.is_some()),
        ]);
        [self.constraints.option_names(), style].concat()
    }

    /// Returns a copy with the options named in `dropped` reset to their defaults, and with a much
    /// lower effort.
    pub(super) fn relaxed(&self, dropped: &[&str]) -> Self {
        let mut defaults = Self::with_constraints(
            self.kind,
            self.rows,
            self.cols,
            self.constraints.relaxed(dropped),
        );
        (defaults.finish, defaults.metric) = (self.finish, self.metric);
        let source = |name| if dropped.contains(&name) { &defaults } else { self };
        Self {
            tiles: source("tiles").tiles,
            edge: source("edge").edge,
            tilt: source("tilt").tilt,
            max_walls: source("maxWalls").max_walls,
            start: source("start").start,
            goal: source("goal").goal,
            ..defaults
        }
    }

    /// Validates the request, and returns a copy with its implications filled in: a ball level gets
    /// a tile of each kind that it needs, and a minimum of at least one move.
    pub(super) fn checked(&self) -> Result<Self> {
        check_sides(self.rows, self.cols, LIMITS.generate_side, "generate")?;
        check_size(self.rows, self.cols)?;
        self.constraints.check()?;
        if !(0.0..=1.0).contains(&self.max_walls) {
            return Err(out_of_range("maxWalls", "a fraction from 0 to 1"));
        }
        let mut request = self.clone();
        match self.kind {
            Kind::Ball => {
                let add = |tiles: TileCounts, &kind| tiles.with(kind, 1);
                request.tiles = self.constraints.needs.iter().fold(self.tiles, add);
                request.check_tiles()?;
                request.check_ends()?;
                // A ball that starts on its goal would be no puzzle.
                request.constraints.min_moves = Some(self.constraints.fewest_moves().max(1));
            }
            Kind::Snake => self.check_snake(&self.constraints)?,
        }
        Ok(request)
    }

    /// Fails if a fixed start or goal is outside the grid, if the two coincide, or if no move is
    /// allowed.
    fn check_ends(&self) -> Result<()> {
        let grid = Grid::new(self.rows, self.cols)?;
        for (key, cell) in [("start", self.start), ("goal", self.goal)] {
            cell.map_or(Ok(()), |cell| grid.check_inside(key, cell))?;
        }
        if self.start.is_some() && self.start == self.goal {
            Err(out_of_range("goal", "another cell than start"))
        } else if self.constraints.most_moves() == 0 {
            Err(out_of_range("maxMoves", "1 or more"))
        } else {
            Ok(())
        }
    }

    /// Fails if the request has an option that only a ball takes, or that no snake level can meet.
    fn check_snake(&self, constraints: &Constraints) -> Result<()> {
        let for_ball = names_if_set(&[
            ("needs", !constraints.needs.is_empty()),
            ("start", self.start.is_some()),
            ("goal", self.goal.is_some()),
        ]);
        if let Some(option) = self.option_beyond_walls().or(for_ball.first().copied()) {
            Err(ball_only(option))
        } else if self.cols < 2 {
            Err(out_of_range("cols", "2 or more for the snake"))
        } else if constraints.most_moves() < self.fewest_possible_moves() {
            Err(out_of_range(
                "maxMoves",
                &format!("{} or more for a snake on this grid", self.fewest_possible_moves()),
            ))
        } else if constraints.no_traps && self.rows > 1 {
            Err(snake_has_traps())
        } else {
            Ok(())
        }
    }

    /// Fails if the tile counts are over a limit, clash with tilt, lack partners, or cannot fit on
    /// the grid.
    fn check_tiles(&self) -> Result<()> {
        check_counts(&|kind| self.tiles[kind])?;
        if self.tilt {
            check_tilt(&|kind| self.tiles[kind], self.edge, self.finish)?;
        }
        if self.tiles[Tile::GOAL] > self.tiles[Tile::BALL] {
            let error = error!(
                InvalidOption,
                "goals-need-balls",
                "each goal needs a ball; ask for as many balls as goals, or more"
            );
            return Err(error.about("tiles"));
        } else if self.tiles[Tile::DOOR] > 0 && self.tiles[Tile::KEY] == 0 {
            let error = error!(
                InvalidOption,
                "doors-need-keys", "a door needs a key; ask for one key or more"
            );
            return Err(error.about("tiles"));
        }
        let (mut cells, mut edges) = (0_usize, 0);
        for kind in Tile::kinds() {
            let count = self.tiles[kind];
            match (kind.traits().role, kind.traits().shape) {
                (Role::Piece | Role::Cargo, _) => {}
                (_, Shape::Cell) => cells = cells.saturating_add(count),
                (_, Shape::Link) => cells = cells.saturating_add(count).saturating_add(count),
                (_, Shape::Edge) => edges = count.saturating_add(edges),
            }
        }
        let (area, pieces) = (
            self.rows * self.cols,
            self.tiles.in_role(Role::Piece) + self.tiles.in_role(Role::Cargo),
        );
        if cells > area || pieces >= area || edges > 2 * area - self.rows - self.cols {
            return Err(out_of_range("tiles", "few enough to fit on the grid"));
        }
        Ok(())
    }
}
