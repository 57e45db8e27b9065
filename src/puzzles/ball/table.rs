//! The rolls of a small board, each worked out beforehand.
//!
//! A *hop* is the straight part of a roll: the cells that it enters, the gems that it takes, and how
//! it ends. The hop from a cell is one step, plus the hop from the next cell if the ball rolls on. A
//! hop is one number, whose fields all add up, so a line is swept with a mask and a sum for each cell.

use super::advance::{Advance, Fate, reflected};
use super::numbered::Rolls;
use super::roll::LoopWatch;
use super::terrain::Terrain;
use crate::bits::ones;
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::level::{Edge, Effect};
use crate::memory::try_vec;
use crate::search::{Budget, Successor, each_slot};
use crate::simd::Quads;

/// A line's cells are the bits of one word.
const MAX_SIDE: usize = 32;
const MAX_GEMS: usize = 12;
/// The turns that a roll may take before it is suspected of never ending.
const FEW_TURNS: usize = 8;

// The fields of a hop, from the lowest bit.
const GEMS: u32 = (1 << MAX_GEMS) - 1;
const ONE_CELL: u32 = GEMS + 1;
const CELLS: u32 = (MAX_SIDE as u32 - 1) * ONE_CELL;
/// Where the roll goes on: four times the index of a cell, plus a heading.
const ONWARD: u32 = 0xFFF << 17;
/// With neither of these two, the ball rests.
const GOES_ON: u32 = 1 << 29;
const LOST: u32 = 1 << 30;
/// It ends short of a step that only [`Terrain::advance`] can take.
const UNFINISHED: u32 = GOES_ON | LOST;
/// Only of a step. In a hop it means nothing.
const ROLLS_ON: u32 = 1 << 31;

const BLOCKED: u32 = 0;
const FLOOR: u32 = ONE_CELL | ROLLS_ON;

/// By heading.
#[derive(Clone, Copy)]
struct Entry {
    /// Into this cell.
    steps: [u32; 4],
    /// Out of it.
    hops: [u32; 4],
}

/// The lines to sweep again: a bit for each row, and for each column.
#[derive(Default)]
struct Stale {
    rows: u32,
    cols: u32,
}

#[derive(Default)]
pub(crate) struct Table {
    /// Rows, columns, and what the edge does.
    frame: (usize, usize, Edge),
    /// Row by row.
    entries: Vec<Entry>,
    gem_count: usize,
    strides: [u32; 4],
    /// What the entries were made from: the walls of each row, the tiles, and the goal.
    walls: [u32; MAX_SIDE],
    squares: Vec<u64>,
    goal: Cell,
}

impl Table {
    /// Whether a table can hold the rolls of a lone ball here.
    pub(crate) fn can_hold(Terrain { grid, map, .. }: &Terrain) -> bool {
        grid.rows().max(grid.cols()) <= MAX_SIDE && map.gems().len() <= MAX_GEMS
    }

    /// Makes this the table of `terrain`. Only the lines that differ from before are swept again.
    pub(crate) fn follow(&mut self, terrain: &Terrain) -> Result<()> {
        let Terrain { grid, map, ball } = terrain;
        let is_alike = self.frame == (grid.rows(), grid.cols(), map.edge);
        let mut stale = if is_alike { self.follow_walls(terrain) } else { self.restart(terrain)? };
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
        // What these do depends on more than their squares.
        let goals = [std::mem::replace(&mut self.goal, ball.goal), ball.goal];
        if is_alike {
            map.gems().iter().for_each(|&gem| self.update(terrain, gem, &mut stale));
            map.portals().iter().for_each(|&[at, _]| self.update(terrain, at, &mut stale));
            self.update(terrain, goals[0], &mut stale);
        }
        self.update(terrain, goals[1], &mut stale);
        self.sweep(&stale);
        (self.gem_count, self.strides) = (map.gems().len(), terrain.strides());
        Ok(())
    }

    /// Begins again with walls alone.
    fn restart(&mut self, Terrain { grid, map, .. }: &Terrain) -> Result<Stale> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let floor = Entry { steps: [FLOOR; 4], hops: [FLOOR; 4] };
        (self.entries, self.squares) = (try_vec(floor, rows * cols)?, Vec::new());
        for (row, entries) in self.entries.chunks_exact_mut(cols).enumerate() {
            self.walls[row] = grid.words_from(row)[0] as u32;
            for col in ones(self.walls[row] & u32::MAX >> (MAX_SIDE - cols)) {
                entries[col].steps = [BLOCKED; 4];
            }
        }
        self.frame = (rows, cols, map.edge);
        Ok(Stale { rows: u32::MAX >> (MAX_SIDE - rows), cols: u32::MAX >> (MAX_SIDE - cols) })
    }

    fn follow_walls(&mut self, terrain: &Terrain) -> Stale {
        let mut stale = Stale::default();
        for row in 0..self.frame.0 {
            let walls = terrain.grid.words_from(row)[0] as u32;
            for col in ones(std::mem::replace(&mut self.walls[row], walls) ^ walls) {
                self.update(terrain, Cell::new(row, col), &mut stale);
            }
        }
        stale
    }

    fn update(&mut self, terrain: &Terrain, cell: Cell, stale: &mut Stale) {
        let (steps, old) =
            (steps_into(terrain, cell), &mut self.entries[terrain.grid.index(cell)].steps);
        let differs = (0..4).fold(0, |bits, side| bits | old[side] ^ steps[side]) != 0;
        *old = steps;
        stale.rows |= u32::from(differs) << cell.row;
        stale.cols |= u32::from(differs) << cell.col;
    }

    fn sweep(&mut self, stale: &Stale) {
        let (rows, cols, edge) = self.frame;
        let over_edge = match edge {
            Edge::Wall => BLOCKED,
            Edge::Fall => LOST,
            Edge::Wrap => UNFINISHED,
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

    /// It stands apart so that a search's loop has all the registers.
    #[inline(never)]
    fn finish_long_rolls(
        &self,
        terrain: &Terrain,
        from: u32,
        hops: &[u32; 4],
        all: &mut [Successor; 4],
    ) {
        for side in ones(Quads::new(*hops).shift_up(GOES_ON.leading_zeros()).signs()) {
            all[side % 4] = self.long_roll(terrain, from, side % 4, hops[side % 4]);
        }
    }

    /// A roll of more than one hop, of which `hop` is the first.
    #[inline(always)]
    fn long_roll(&self, terrain: &Terrain, from: u32, side: usize, mut hop: u32) -> Successor {
        let (mut length, mut gems) = (cells_of(hop), from & !hop);
        for _ in 0..FEW_TURNS {
            if hop & UNFINISHED != GOES_ON {
                break;
            }
            let onward = (hop & ONWARD) as usize >> ONWARD.trailing_zeros();
            hop = self.entries[onward / 4].hops[onward % 4];
            (length, gems) = (length + cells_of(hop), gems & !hop);
            if hop & UNFINISHED == 0 {
                let state =
                    ((onward / 4) << self.gem_count) as u32 | (gems % (1 << self.gem_count));
                let moved = cells_of(hop).wrapping_mul(self.strides[onward % 4]);
                return Successor { to: state.wrapping_add(moved), length };
            }
        }
        let rest = (hop & UNFINISHED != LOST).then(|| self.careful_roll(terrain, from, side));
        rest.flatten().unwrap_or(Successor { to: from, length: 0 })
    }

    /// Any roll at all, with the last step of each hop taken by the rules. `None` if it loses.
    #[inline(never)]
    fn careful_roll(&self, terrain: &Terrain, from: u32, side: usize) -> Option<Successor> {
        let (grid, mut piece, mut length) =
            (terrain.grid, terrain.ball_in(from, Heading::ALL[side]), 0);
        let mut watch = LoopWatch::new(piece);
        loop {
            let hop = self.entries[grid.index(piece.at)].hops[piece.heading as usize];
            let cells = cells_of(hop) - u32::from(hop & UNFINISHED == GOES_ON);
            piece.at = piece.at.towards(piece.heading, cells as usize);
            piece.gems &= !u64::from(hop & GEMS);
            length += cells;
            if hop & UNFINISHED == 0 {
                break;
            }
            let advance = terrain.advance_alone(&mut piece);
            length += u32::from(matches!(advance, Advance::Entered(_)));
            match advance {
                Advance::Blocked(_) | Advance::Entered(Fate::Rests) => break,
                Advance::Entered(Fate::RollsOn) if !watch.has_looped(piece) => {}
                Advance::Entered(_) | Advance::Fell => return None,
            }
        }
        Some(Successor { to: terrain.state_of(piece), length })
    }
}

/// The step into a cell with each heading. What is not named here is right too, only slower.
#[inline(always)]
fn steps_into(Terrain { grid, map, ball }: &Terrain, cell: Cell) -> [u32; 4] {
    let square = map.at(cell);
    let goes_on = |cell, heading: &dyn Fn(Heading) -> Heading| {
        let onward = |side| 4 * grid.index(cell) + heading(Heading::ALL[side]) as usize;
        each_slot(|side| ONE_CELL | GOES_ON | (onward(side) as u32) << ONWARD.trailing_zeros())
    };
    let steps = match square.effect() {
        _ if grid.is_wall(cell) => [BLOCKED; 4],
        Effect::Nothing if !ball.catches(cell) => [FLOOR; 4],
        Effect::Nothing if map.gems().is_empty() => [ONE_CELL; 4],
        Effect::Stop => [ONE_CELL; 4],
        Effect::Lose => [LOST; 4],
        Effect::Take => [FLOOR | 1 << map.item_on(cell); 4],
        Effect::ReflectAsSlash => goes_on(cell, &|heading| reflected(heading, true)),
        Effect::ReflectAsBackslash => goes_on(cell, &|heading| reflected(heading, false)),
        Effect::Steer => goes_on(cell, &|_| square.tile().heading()),
        Effect::Jump => goes_on(map.exit_of(cell), &|heading| heading),
        _ => [UNFINISHED; 4],
    };
    each_slot(
        |side| if square.has_fence(Heading::ALL[side].opposite()) { BLOCKED } else { steps[side] },
    )
}

/// Fills in the hops both ways along every `stride`th entry. `back` heads for the first of them.
#[inline(always)]
fn sweep_line(line: &mut [Entry], stride: usize, over_edge: u32, back: Heading) {
    let visit = |entry: &mut Entry, heading: Heading, hop: u32| {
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
    #[inline(always)]
    fn successors(&self, terrain: &Terrain, from: u32, _: &mut Budget) -> Result<[Successor; 4]> {
        let hops = &self.entries[from as usize >> self.gem_count].hops;
        // With its flag moved to the top, a loss becomes a hop of no cells. The fields are then cut
        // out by shifts, since a mask would take longer to make.
        let kept = Quads::new(*hops).shift_up(LOST.leading_zeros()).at_least_zero();
        let field =
            |mask: u32| kept.shift_up(mask.leading_zeros() - 1).shift_down(mask.count_zeros());
        let ends =
            field(GEMS).cleared_from(from).add_product(field(CELLS), Quads::new(self.strides));
        let (ends, cells) = (ends.to_array(), field(CELLS).to_array());
        let mut successors = each_slot(|side| Successor { to: ends[side], length: cells[side] });
        if Quads::new(*hops).shift_up(GOES_ON.leading_zeros()).signs() != 0 {
            let mut all = successors;
            self.finish_long_rolls(terrain, from, hops, &mut all);
            successors = each_slot(|side| all[side]);
        }
        Ok(successors)
    }

    fn flip(&mut self, terrain: &Terrain, cell: Cell) {
        let mut stale = Stale::default();
        self.walls[cell.row] ^= 1 << cell.col;
        self.update(terrain, cell, &mut stale);
        self.sweep(&stale);
    }
}
