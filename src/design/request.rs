//! What to generate.

use std::ops::{Index, IndexMut};

use super::conflict::given;
use super::constraints::{Constraints, snake_has_traps};
use crate::error::{Result, error, out_of_range};
use crate::grid::{Cell, Grid, check_sides, check_size};
use crate::level::{
    COLORS, Color, Edge, Finish, Kind, Metric, Role, Shape, Tile, ball_only, check_counts,
    check_tilt,
};
use crate::limits::LIMITS;

/// What to generate. Start from [`Request::new`] and set the fields that matter.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The puzzle.
    pub kind: Kind,
    /// At most 64.
    pub rows: usize,
    /// At most 64.
    pub cols: usize,
    /// What the level must be, and how to search for it. Without `min_moves`, the generator aims
    /// for a length that suits the size.
    pub constraints: Constraints,
    /// The largest share of cells that are walls.
    pub max_walls: f64,
    /// For the ball.
    pub finish: Finish,
    /// For the ball.
    pub metric: Metric,
    /// For the ball.
    pub edge: Edge,
    /// For the ball.
    pub tilt: bool,
    /// For the ball. Taking away all of any one kind will change the level's cost, and as a rule so
    /// will taking away any one tile.
    /// A kind that the constraints need, and that has no count here, gets one tile.
    pub tiles: TileCounts,
    /// For the ball: the cell that it must start on.
    pub start: Option<Cell>,
    /// For the ball: the cell of its goal.
    pub goal: Option<Cell>,
}

/// Exactly how many there are to be of each kind, as in `counts[Tile::LAND] = 2`. Portals are
/// counted in two-way pairs. Each goal takes one of the balls, and the two share a colour.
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

    /// Gives these counts with at least `count` of a kind, and with the partners that it cannot do without.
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

    /// Chooses the colour for tile number `index` of a kind, so that partners match. Goals and their
    /// balls take the colours in turn, beginning with red, and any spare balls share the next colour.
    /// Keys and doors cycle through as many colours as there are keys or doors, whichever are fewer.
    pub(super) fn variant_to_place(&self, kind: Tile, index: usize) -> Tile {
        let place = match kind.traits().role {
            Role::Item => index % self[Tile::KEY].min(self[Tile::DOOR]).max(1),
            _ => index.min(self[Tile::GOAL]),
        };
        kind.color().map_or(kind, |_| kind.in_color(((1 + place) % COLORS) as Color))
    }

    pub(super) fn in_role(&self, role: Role) -> usize {
        Tile::kinds().filter(|kind| kind.traits().role == role).map(|kind| self[kind]).sum()
    }
}

impl Request {
    /// A request with no constraints, whose metric is [`Metric::Moves`] so that par cannot be beaten.
    pub fn new(kind: Kind, rows: usize, cols: usize, seed: impl Into<String>) -> Self {
        Self::meeting(kind, rows, cols, Constraints { seed: seed.into(), ..Constraints::default() })
    }

    pub(crate) fn meeting(kind: Kind, rows: usize, cols: usize, constraints: Constraints) -> Self {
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

    /// The moves that any solution needs.
    pub(super) fn distance(&self) -> usize {
        match self.kind {
            Kind::Ball => 0,
            Kind::Snake => self.rows + self.cols - 3,
        }
    }

    /// The first option that needs more than a grid of walls.
    pub(super) fn beyond_walls(&self) -> Option<&'static str> {
        (self.tiles != TileCounts::default())
            .then_some("tiles")
            .or((self.edge != Edge::Wall).then_some("edge"))
            .or(self.tilt.then_some("tilt"))
    }

    pub(super) fn wishes(&self) -> Vec<&'static str> {
        let style = given(&[
            ("tiles", self.tiles.total() > 0),
            ("edge", self.edge != Edge::Wall),
            ("tilt", self.tilt),
            ("maxWalls", self.max_walls < 1.0),
            ("start", self.start.is_some()),
            ("goal", self.goal.is_some()),
        ]);
        [self.constraints.wishes(), style].concat()
    }

    /// See [`Constraints::relaxed`].
    pub(super) fn relaxed(&self, dropped: &[&str]) -> Self {
        let mut plain =
            Self::meeting(self.kind, self.rows, self.cols, self.constraints.relaxed(dropped));
        (plain.finish, plain.metric) = (self.finish, self.metric);
        let source = |wish| if dropped.contains(&wish) { &plain } else { self };
        Self {
            tiles: source("tiles").tiles,
            edge: source("edge").edge,
            tilt: source("tilt").tilt,
            max_walls: source("maxWalls").max_walls,
            start: source("start").start,
            goal: source("goal").goal,
            ..plain
        }
    }

    /// Gives the request with what it implies spelt out, unless it is plainly impossible.
    pub(super) fn checked(&self) -> Result<Self> {
        check_sides(self.rows, self.cols, LIMITS.generate_side, "generate")?;
        check_size(self.rows, self.cols)?;
        self.constraints.check()?;
        if !(0.0..=1.0).contains(&self.max_walls) {
            return Err(out_of_range("maxWalls", "a share from 0 to 1"));
        }
        let mut request = self.clone();
        match self.kind {
            Kind::Ball => {
                let add = |tiles: TileCounts, &kind| tiles.with(kind, 1);
                request.tiles = self.constraints.needs.iter().fold(self.tiles, add);
                request.check_tiles()?;
                request.check_ends()?;
                // A level that is already won is no level.
                request.constraints.min_moves = Some(self.constraints.least().max(1));
            }
            Kind::Snake => self.check_snake(&self.constraints)?,
        }
        Ok(request)
    }

    fn check_ends(&self) -> Result<()> {
        let grid = Grid::new(self.rows, self.cols)?;
        for (key, cell) in [("start", self.start), ("goal", self.goal)] {
            cell.map_or(Ok(()), |cell| grid.check_inside(key, cell))?;
        }
        if self.start.is_some() && self.start == self.goal {
            Err(out_of_range("goal", "another cell than start"))
        } else if self.constraints.most() == 0 {
            Err(out_of_range("maxMoves", "1 or more"))
        } else {
            Ok(())
        }
    }

    fn check_snake(&self, constraints: &Constraints) -> Result<()> {
        let for_ball = given(&[
            ("needs", !constraints.needs.is_empty()),
            ("start", self.start.is_some()),
            ("goal", self.goal.is_some()),
        ]);
        if let Some(option) = self.beyond_walls().or(for_ball.first().copied()) {
            Err(ball_only(option))
        } else if self.cols < 2 {
            Err(out_of_range("cols", "2 or more for the snake"))
        } else if constraints.most() < self.distance() {
            Err(out_of_range(
                "maxMoves",
                &format!("{} or more for a snake on this grid", self.distance()),
            ))
        } else if constraints.no_traps && self.rows > 1 {
            Err(snake_has_traps())
        } else {
            Ok(())
        }
    }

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
