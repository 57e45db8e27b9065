//! This module precomputes the rolls of a lone ball on a board of up to 32×32 cells.
//!
//! The table stores a *hop* for each cell and heading. A hop is the straight part of a roll, up to
//! where the ball stops, is lost, or is redirected by a mirror, an arrow or a portal. Most rolls
//! are a single hop, and a longer one chains several.
//!
//! # Filling the table
//!
//! A *step* describes entering one cell. The hop out of a cell is the step into the next cell, plus
//! the hop out of that cell if the ball rolls on. So one sweep against the heading fills a whole
//! row or column. Here the heading is right, so the sweep goes from right to left:
//!
//! ```text
//! board          .              *              .         .         #
//! step into      1 cell         1 cell + gem   1 cell    1 cell    blocked
//! hop out of     3 cells + gem  2 cells        1 cell    0 cells
//! ```
//!
//! Steps and hops are bit fields in a `u32`, laid out so that adding two words adds each field. The
//! sweep then needs only a mask and an addition for each cell:
//!
//! ```text
//! bit     31         30     29           28..17     16..12   11..0
//! field   ROLLS_ON   LOST   REDIRECTED   NEXT_HOP   CELLS    GEMS
//! ```
//!
//! A change to one cell affects only the hops in its row and its column. So when a level changes a
//! little, as in the generator, [`Table::update_to`] sweeps only those lines again.

use super::advance::{Advance, Fate, reflected};
use super::lone_ball::Rolls;
use super::roll::LoopDetector;
use super::terrain::Terrain;
use crate::bits::ones;
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::level::{Edge, Effect};
use crate::memory::try_vec;
use crate::search::{Budget, Successor, each_slot};
use crate::simd::Quads;

/// `MAX_SIDE` is the most rows or columns in a table, so that a line's cells fit the bits of a
/// `u32`.
const MAX_SIDE: usize = 32;
/// `MAX_GEMS` is the most gems in a table: one for each bit that the other fields of a hop leave
/// free.
const MAX_GEMS: usize = 12;
/// `MAX_UNCHECKED_TURNS` is the most redirections that are followed without loop detection. A roll
/// with more might be endless, so it is replayed by [`Table::roll_by_the_rules`], which checks.
const MAX_UNCHECKED_TURNS: usize = 8;

/// This field of a step or a hop has a bit for each gem that it takes.
const GEMS: u32 = (1 << MAX_GEMS) - 1;
/// Adding this to a hop makes it one cell longer.
const ONE_CELL: u32 = GEMS + 1;
/// This field counts the cells entered.
const CELLS: u32 = (MAX_SIDE as u32 - 1) * ONE_CELL;
/// This field says where a redirected roll continues, as `4 * cell index + heading`.
const NEXT_HOP: u32 = 0xFFF << 17;
/// This flag says that the roll continues at [`NEXT_HOP`]. If neither it nor [`LOST`] is set, the
/// ball comes to rest.
const REDIRECTED: u32 = 1 << 29;
/// This flag says that the ball is lost.
const LOST: u32 = 1 << 30;
/// Both flags together say that the hop ends just before a step that the table cannot describe,
/// such as crossing an edge that wraps. [`Terrain::advance`] must take that step.
const NEEDS_RULES: u32 = REDIRECTED | LOST;
/// This flag of a step says that the ball carries straight on. In a hop the bit is left over from
/// the additions, and is ignored.
const ROLLS_ON: u32 = 1 << 31;

/// This is the step into a wall or through a fence: the ball enters no cell, and rests.
const BLOCKED: u32 = 0;
/// This is the step onto bare floor.
const FLOOR: u32 = ONE_CELL | ROLLS_ON;

/// A `CellHops` is the table's entry for one cell.
#[derive(Clone, Copy)]
struct CellHops {
    /// The step into this cell, for each heading.
    steps: [u32; 4],
    /// The hop out of this cell, for each heading.
    hops: [u32; 4],
}

/// `StaleLines` are the lines that must be swept again, as a bit for each row and for each column.
#[derive(Default)]
struct StaleLines {
    rows: u32,
    cols: u32,
}

/// A `Table` holds every hop of one level. It starts empty, and [`Self::update_to`] fills it.
#[derive(Default)]
pub(crate) struct Table {
    /// The numbers of rows and columns, and what the edge does. If any changes, the table is
    /// rebuilt.
    frame: (usize, usize, Edge),
    /// The entry of each cell, row by row.
    entries: Vec<CellHops>,
    gem_count: usize,
    /// The level's [`Terrain::strides`].
    strides: [u32; 4],
    /// The walls of each row when the entries were computed. With `squares` and `goal`, they are
    /// compared with the next level to find what has changed.
    walls: [u32; MAX_SIDE],
    /// The `Square` of each cell (its tile, fences and extra goal) when the entries were computed,
    /// four to a word and 16 bits each.
    squares: Vec<u64>,
    goal: Cell,
}

impl Table {
    /// Returns whether the level is small enough for a table, in its size and its number of gems.
    pub(crate) fn can_hold(Terrain { grid, map, .. }: &Terrain) -> bool {
        grid.rows().max(grid.cols()) <= MAX_SIDE && map.gems().len() <= MAX_GEMS
    }

    /// Updates the table to describe `terrain`. Only the rows and columns that differ from the
    /// previous level are swept again.
    pub(crate) fn update_to(&mut self, terrain: &Terrain) -> Result<()> {
        let Terrain { grid, map, ball } = terrain;
        let has_same_frame = self.frame == (grid.rows(), grid.cols(), map.edge);
        let mut stale =
            if has_same_frame { self.update_walls(terrain) } else { self.reset(terrain)? };
        if self.squares.is_empty() && !map.squares().is_empty() {
            self.squares = try_vec(0, grid.area().div_ceil(4))?;
        }
        for four in 0..self.squares.len() {
            let squares = map.four_squares(four);
            let mut changes = std::mem::replace(&mut self.squares[four], squares) ^ squares;
            while changes != 0 {
                let square = changes.trailing_zeros() as usize / 16;
                changes &= !(0xFFFF << (16 * square));
                self.update(terrain, grid.cell(4 * four + square), &mut stale);
            }
        }
        // The step into these cells can change while their squares stay the same: a gem may be
        // renumbered, a portal may get a new exit, and the goal may move or start to catch the
        // ball.
        let goals = [std::mem::replace(&mut self.goal, ball.goal), ball.goal];
        if has_same_frame {
            map.gems().iter().for_each(|&gem| self.update(terrain, gem, &mut stale));
            map.portals().iter().for_each(|&[at, _]| self.update(terrain, at, &mut stale));
            self.update(terrain, goals[0], &mut stale);
        }
        self.update(terrain, goals[1], &mut stale);
        self.sweep(&stale);
        (self.gem_count, self.strides) = (map.gems().len(), terrain.strides());
        Ok(())
    }

    /// Resets the table to the size and the walls of a level, with no tiles. Returns all lines as
    /// stale.
    fn reset(&mut self, Terrain { grid, map, .. }: &Terrain) -> Result<StaleLines> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let floor = CellHops { steps: [FLOOR; 4], hops: [FLOOR; 4] };
        (self.entries, self.squares) = (try_vec(floor, rows * cols)?, Vec::new());
        for (row, entries) in self.entries.chunks_exact_mut(cols).enumerate() {
            self.walls[row] = grid.words_from(row)[0] as u32;
            for col in ones(self.walls[row] & u32::MAX >> (MAX_SIDE - cols)) {
                entries[col].steps = [BLOCKED; 4];
            }
        }
        self.frame = (rows, cols, map.edge);
        Ok(StaleLines { rows: u32::MAX >> (MAX_SIDE - rows), cols: u32::MAX >> (MAX_SIDE - cols) })
    }

    /// Updates the cells whose walls differ from the previous level, and returns the stale lines.
    fn update_walls(&mut self, terrain: &Terrain) -> StaleLines {
        let mut stale = StaleLines::default();
        for row in 0..self.frame.0 {
            let walls = terrain.grid.words_from(row)[0] as u32;
            for col in ones(std::mem::replace(&mut self.walls[row], walls) ^ walls) {
                self.update(terrain, Cell::new(row, col), &mut stale);
            }
        }
        stale
    }

    /// Recomputes the steps into `cell`, and marks its row and column as stale if they changed.
    fn update(&mut self, terrain: &Terrain, cell: Cell, stale: &mut StaleLines) {
        let (steps, old) =
            (steps_into(terrain, cell), &mut self.entries[terrain.grid.index(cell)].steps);
        let differs = (0..4).fold(0, |bits, side| bits | old[side] ^ steps[side]) != 0;
        *old = steps;
        stale.rows |= u32::from(differs) << cell.row;
        stale.cols |= u32::from(differs) << cell.col;
    }

    /// Recomputes the hops along the stale lines.
    fn sweep(&mut self, stale: &StaleLines) {
        let (rows, cols, edge) = self.frame;
        let over_edge = match edge {
            Edge::Wall => BLOCKED,
            Edge::Fall => LOST,
            Edge::Wrap => NEEDS_RULES,
        };
        for row in ones(stale.rows) {
            let line = &mut self.entries[row * cols..][..cols];
            sweep_line(line, 1, over_edge, Heading::Left);
        }
        for col in ones(stale.cols) {
            let line = &mut self.entries[col..=(rows - 1) * cols + col];
            sweep_line(line, cols, over_edge, Heading::Up);
        }
    }

    /// Replaces the successors in `all` whose rolls do not end with their first hop.
    ///
    /// This is not inlined, so that it takes no registers from the search's loop.
    #[inline(never)]
    fn finish_long_rolls(
        &self,
        terrain: &Terrain,
        from: u32,
        hops: &[u32; 4],
        all: &mut [Successor; 4],
    ) {
        for side in ones(Quads::new(*hops).shift_up(REDIRECTED.leading_zeros()).signs()) {
            all[side % 4] = self.long_roll(terrain, from, side % 4, hops[side % 4]);
        }
    }

    /// Follows a roll of several hops, from the dense state `from` along heading number `side`.
    /// `hop` is its first hop.
    #[inline(always)]
    fn long_roll(&self, terrain: &Terrain, from: u32, side: usize, mut hop: u32) -> Successor {
        let (mut length, mut gems) = (cells_of(hop), from & !hop);
        for _ in 0..MAX_UNCHECKED_TURNS {
            if hop & NEEDS_RULES != REDIRECTED {
                break;
            }
            let next_hop = (hop & NEXT_HOP) as usize >> NEXT_HOP.trailing_zeros();
            hop = self.entries[next_hop / 4].hops[next_hop % 4];
            (length, gems) = (length + cells_of(hop), gems & !hop);
            if hop & NEEDS_RULES == 0 {
                let state =
                    ((next_hop / 4) << self.gem_count) as u32 | (gems % (1 << self.gem_count));
                let moved = cells_of(hop).wrapping_mul(self.strides[next_hop % 4]);
                return Successor { to: state.wrapping_add(moved), length };
            }
        }
        // The roll is lost, or needs the rules, or has turned so often that it may be a loop.
        let rest = (hop & NEEDS_RULES != LOST).then(|| self.roll_by_the_rules(terrain, from, side));
        rest.flatten().unwrap_or(Successor { to: from, length: 0 })
    }

    /// Follows any roll, by taking the rules' own step wherever a hop does not end at rest. Returns
    /// `None` if the roll loses or never ends.
    #[inline(never)]
    fn roll_by_the_rules(&self, terrain: &Terrain, from: u32, side: usize) -> Option<Successor> {
        let (grid, mut piece, mut length) =
            (terrain.grid, terrain.ball_in(from, Heading::ALL[side]), 0);
        let mut detector = LoopDetector::new(piece);
        loop {
            let hop = self.entries[grid.index(piece.at)].hops[piece.heading as usize];
            let cells = cells_of(hop) - u32::from(hop & NEEDS_RULES == REDIRECTED);
            piece.at = piece.at.towards(piece.heading, cells as usize);
            piece.gems &= !u64::from(hop & GEMS);
            length += cells;
            if hop & NEEDS_RULES == 0 {
                break;
            }
            let advance = terrain.advance_alone(&mut piece);
            length += u32::from(matches!(advance, Advance::Entered(_)));
            match advance {
                Advance::Blocked(_) | Advance::Entered(Fate::Rests) => break,
                Advance::Entered(Fate::RollsOn) if !detector.has_looped(piece) => {}
                Advance::Entered(_) | Advance::Fell => return None,
            }
        }
        Some(Successor { to: terrain.state_of(piece), length })
    }
}

/// Returns the step into `cell` for each heading.
///
/// A tile that is not listed here gets [`NEEDS_RULES`], so a new kind of tile works without a
/// change to this function, only more slowly.
#[inline(always)]
fn steps_into(Terrain { grid, map, ball }: &Terrain, cell: Cell) -> [u32; 4] {
    let square = map.at(cell);
    let redirect = |cell, heading: &dyn Fn(Heading) -> Heading| {
        let next_hop = |side| 4 * grid.index(cell) + heading(Heading::ALL[side]) as usize;
        each_slot(|side| {
            ONE_CELL | REDIRECTED | (next_hop(side) as u32) << NEXT_HOP.trailing_zeros()
        })
    };
    let steps = match square.effect() {
        _ if grid.is_wall(cell) => [BLOCKED; 4],
        Effect::Nothing if !ball.catches(cell) => [FLOOR; 4],
        Effect::Nothing if map.gems().is_empty() => [ONE_CELL; 4],
        Effect::Stop => [ONE_CELL; 4],
        Effect::Lose => [LOST; 4],
        Effect::Take => [FLOOR | 1 << map.item_on(cell); 4],
        Effect::ReflectAsSlash => redirect(cell, &|heading| reflected(heading, true)),
        Effect::ReflectAsBackslash => redirect(cell, &|heading| reflected(heading, false)),
        Effect::Steer => redirect(cell, &|_| square.tile().heading()),
        Effect::Jump => redirect(map.exit_of(cell), &|heading| heading),
        _ => [NEEDS_RULES; 4],
    };
    each_slot(
        |side| if square.has_fence(Heading::ALL[side].opposite()) { BLOCKED } else { steps[side] },
    )
}

/// Fills in the hops in both directions along one row or column, which is every `stride`th entry of
/// `line`. `back` is the heading towards its first entry, and `over_edge` is the hop out of the
/// board at either end.
#[inline(always)]
fn sweep_line(line: &mut [CellHops], stride: usize, over_edge: u32, back: Heading) {
    // Stores the hop out of a cell, and returns the hop out of the cell before it. The signed shift
    // turns `ROLLS_ON` into a mask, so `hop` is added only if the ball rolls on.
    let visit = |entry: &mut CellHops, heading: Heading, hop: u32| {
        let step = entry.steps[heading as usize];
        entry.hops[heading as usize] = hop;
        step.wrapping_add(hop & (step as i32 >> ROLLS_ON.ilog2()) as u32)
    };
    let (mut back_hop, mut forth_hop, mut near) = (over_edge, over_edge, 0);
    while near < line.len() {
        let far = line.len() - 1 - near;
        back_hop = visit(&mut line[near], back, back_hop);
        forth_hop = visit(&mut line[far], back.opposite(), forth_hop);
        near += stride;
    }
}

#[inline(always)]
fn cells_of(hop: u32) -> u32 {
    (hop & CELLS) / ONE_CELL
}

impl Rolls for Table {
    /// Decodes all four hops at once, in the lanes of one vector.
    #[inline(always)]
    fn successors(&self, terrain: &Terrain, from: u32, _: &mut Budget) -> Result<[Successor; 4]> {
        let hops = &self.entries[from as usize >> self.gem_count].hops;
        // Shifting `LOST` into the sign bit and clamping at zero turns a loss into a hop of no
        // cells. The fields are then extracted by two shifts, because a mask would take longer to
        // build.
        let kept = Quads::new(*hops).shift_up(LOST.leading_zeros()).at_least_zero();
        let field =
            |mask: u32| kept.shift_up(mask.leading_zeros() - 1).shift_down(mask.count_zeros());
        // The new state is the old one without the gems taken, moved by `cells * stride`.
        let ends =
            field(GEMS).cleared_from(from).add_product(field(CELLS), Quads::new(self.strides));
        let (ends, cells) = (ends.to_array(), field(CELLS).to_array());
        let mut successors = each_slot(|side| Successor { to: ends[side], length: cells[side] });
        if Quads::new(*hops).shift_up(REDIRECTED.leading_zeros()).signs() != 0 {
            let mut all = successors;
            self.finish_long_rolls(terrain, from, hops, &mut all);
            successors = each_slot(|side| all[side]);
        }
        Ok(successors)
    }

    fn flip(&mut self, terrain: &Terrain, cell: Cell) {
        let mut stale = StaleLines::default();
        self.walls[cell.row] ^= 1 << cell.col;
        self.update(terrain, cell, &mut stale);
        self.sweep(&stale);
    }
}
