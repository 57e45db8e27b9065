//! The tuned solver for a lone ball among tiles: Dijkstra's search, a whole cost at a time.
//!
//! Whether a roll ends somewhere new is a coin toss, which a processor cannot predict. So rolls
//! are sifted by arithmetic, against a bit for each cell, on their way into the queue and out.
//! What survives is every roll of every cheapest route, from which the first route is read back.

use super::rolls::Rolls;
use super::stops::{mark, no_cells};
use super::terrain::Terrain;
use crate::error::Result;
use crate::grid::Cell;
use crate::memory::{TryPush, reserve};
use crate::search::Frontier;

/// The stops that are rolled from at a time.
const BATCH: usize = 32;

/// A cell as one number, with the row in the top half.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stop(u32);

impl Stop {
    fn new(cell: Cell) -> Self {
        Self((cell.row << 16 | cell.col) as u32)
    }

    fn cell(self) -> Cell {
        Cell::new(self.0 as usize >> 16, self.0 as usize & 0xFFFF)
    }
}

/// A bit for each cell of a grid.
struct Marks {
    cols: usize,
    words: Vec<u32>,
}

impl Marks {
    fn new(terrain: Terrain) -> Result<Self> {
        Ok(Self { cols: terrain.grid.cols(), words: no_cells(terrain.grid)? })
    }

    #[inline(always)]
    fn has(&self, stop: Stop) -> bool {
        let index = stop.cell().row * self.cols + stop.cell().col;
        self.words[index / 32] >> (index % 32) & 1 == 1
    }

    /// Whether it was new.
    #[inline(always)]
    fn add(&mut self, stop: Stop) -> bool {
        mark(&mut self.words, stop.cell().row * self.cols + stop.cell().col) == 1
    }
}

/// A search that reached the goal.
pub(super) struct Flood {
    pub(super) cost: u32,
    /// Each roll that is a cheapest way to its end, cheapest first, as its start and its end.
    rolls: Vec<[Stop; 2]>,
    /// Each cost, and where its rolls begin.
    layers: Vec<(u32, usize)>,
}

pub(super) fn flood(rolls: &Rolls, terrain: Terrain) -> Result<Option<Flood>> {
    let Terrain { grid, ball, .. } = terrain;
    let (per_move, per_cell) = ball.metric.tariff();
    let mut frontier = Frontier::new(ball.metric.price(grid.rows().max(grid.cols())) as usize)?;
    let (mut flood, mut settled) =
        (Flood { cost: 0, rolls: Vec::new(), layers: Vec::new() }, Marks::new(terrain)?);
    let (mut stops, mut onward) = (Vec::new(), [([Stop(0); 2], 0); 4 * BATCH]);
    frontier.push(0, [Stop::new(ball.start); 2]);
    loop {
        let first = flood.rolls.len();
        let Some(cost) = frontier.pop_all(&mut flood.rolls)? else { return rolls.vouch_for(None) };
        flood.cost = cost;
        flood.layers.try_push((cost, first))?;
        let kept = sift(&mut flood.rolls[first..], |[_, to]| !settled.has(to));
        flood.rolls.truncate(first + kept);

        stops.clear();
        reserve(&mut stops, kept)?;
        stops.extend(flood.rolls[first..].iter().map(|&[_, to]| to));
        let count = sift(&mut stops, |stop| settled.add(stop));
        if settled.has(Stop::new(ball.goal)) {
            return rolls.vouch_for(Some(flood));
        }
        for stops in stops[..count].chunks(BATCH) {
            let count = roll_from(stops, rolls, &settled, &mut onward);
            for &(roll, cells) in &onward[..count] {
                frontier.push(cost + per_move + per_cell * cells, roll);
            }
        }
    }
}

/// Lists the rolls that end on no settled cell, each with its length, and counts them.
/// It stands apart so that its loop has all the registers.
#[inline(never)]
fn roll_from(
    stops: &[Stop],
    rolls: &Rolls,
    settled: &Marks,
    onward: &mut [([Stop; 2], u32); 4 * BATCH],
) -> usize {
    let mut count = 0;
    for &from in stops {
        for (to, cells) in rolls.all(from.cell()) {
            onward[count % (4 * BATCH)] = ([from, Stop::new(to)], cells as u32);
            count += usize::from(!settled.has(Stop::new(to)));
        }
    }
    count
}

/// Moves the items to `keep` to the front, with no branch, and counts them.
#[inline(always)]
fn sift<T: Copy>(items: &mut [T], mut keep: impl FnMut(T) -> bool) -> usize {
    let mut kept = 0;
    for index in 0..items.len() {
        items[kept] = items[index];
        kept += usize::from(keep(items[kept]));
    }
    kept
}

/// The stops of the cheapest routes, each with its cost, dearest first.
pub(super) struct RouteStops(Vec<(u32, Stop)>);

impl RouteStops {
    pub(super) fn contains(&self, cell: Cell, cost: u32) -> bool {
        let layer = &self.0[self.0.partition_point(|stop| stop.0 > cost)..];
        layer.iter().take_while(|stop| stop.0 == cost).any(|stop| stop.1 == Stop::new(cell))
    }
}

impl Flood {
    pub(super) fn stops_on_routes(&self, terrain: Terrain) -> Result<RouteStops> {
        let (mut stops, mut on_route, mut end) =
            (Vec::new(), Marks::new(terrain)?, self.rolls.len());
        on_route.add(Stop::new(terrain.ball.goal));
        for &(cost, first) in self.layers.iter().rev() {
            for &[from, to] in &self.rolls[first..end] {
                if on_route.has(to) {
                    on_route.add(from);
                    stops.try_push((cost, to))?;
                }
            }
            end = first;
        }
        Ok(RouteStops(stops))
    }
}
