//! This module is the oracle: a slow, plain implementation that the tests compare the crate with.
//!
//! It applies the rules cell by cell, for levels with only walls, and leaves the searching to the
//! `pathfinding` crate. It uses neither the crate's solvers nor its `Grid`.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use pathfinding::prelude::{dijkstra, dijkstra_all};
use slidemaze::{AnyPuzzle, Ball, Cell, Finish, Metric, Place, Pose, Snake};

use crate::levels::Rows;

/// `Moves` lists legal moves as `(name, destination, cost)`, in dictionary order of their names.
pub type Moves<P> = Vec<(&'static str, <P as Naive>::Position, u32)>;

fn is_floor(rows: &Rows, row: usize, col: usize) -> bool {
    rows.get(row).and_then(|cells| cells.get(col)) == Some(&0)
}

fn cells(rows: &Rows) -> impl Iterator<Item = Cell> {
    (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| Cell::new(row, col)))
}

/// `Naive` is the oracle's own statement of a puzzle's rules.
pub trait Naive: Copy + Debug {
    type Position: Copy + Ord + Hash + Debug + Into<Place>;

    /// Wraps the puzzle for building a `Level`.
    fn any(self) -> AnyPuzzle;
    fn start(&self) -> Self::Position;
    fn goal(&self) -> Self::Position;
    /// Lists every position, in the order that `Analysis::from_start` and `to_goal` index them.
    fn positions(rows: &Rows) -> Vec<Self::Position>;
    /// Returns true if every cell of `position` is floor.
    fn is_free(rows: &Rows, position: Self::Position) -> bool;
    /// Lists the moves from a position, even if play would have ended there.
    fn successors(&self, rows: &Rows, from: Self::Position) -> Moves<Self>;
}

impl Naive for Ball {
    type Position = Cell;

    fn any(self) -> AnyPuzzle {
        AnyPuzzle::Ball(self)
    }

    fn start(&self) -> Cell {
        self.start
    }

    fn goal(&self) -> Cell {
        self.goal
    }

    fn positions(rows: &Rows) -> Vec<Cell> {
        cells(rows).collect()
    }

    fn is_free(rows: &Rows, cell: Cell) -> bool {
        is_floor(rows, cell.row, cell.col)
    }

    fn successors(&self, rows: &Rows, from: Cell) -> Moves<Self> {
        let mut moves = Vec::new();
        for (name, down, right) in [("down", 1, 0), ("left", 0, -1), ("right", 0, 1), ("up", -1, 0)]
        {
            let next = |at: Cell| {
                Cell::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right))
            };
            let (mut at, mut cells) = (from, 0);
            while Self::is_free(rows, next(at)) && !(self.finish == Finish::Pass && at == self.goal)
            {
                (at, cells) = (next(at), cells + 1);
            }
            if cells > 0 {
                moves.push((name, at, if self.metric == Metric::Moves { 1 } else { cells }));
            }
        }
        moves
    }
}

impl Naive for Snake {
    type Position = Pose;

    fn any(self) -> AnyPuzzle {
        AnyPuzzle::Snake(self)
    }

    fn start(&self) -> Pose {
        self.start
    }

    fn goal(&self) -> Pose {
        self.goal
    }

    fn positions(rows: &Rows) -> Vec<Pose> {
        cells(rows).flat_map(|tail| [false, true].map(|upright| Pose { tail, upright })).collect()
    }

    fn is_free(rows: &Rows, Pose { tail: Cell { row, col }, upright }: Pose) -> bool {
        let (head_row, head_col) = if upright { (row + 1, col) } else { (row, col + 1) };
        is_floor(rows, row, col) && is_floor(rows, head_row, head_col)
    }

    fn successors(&self, rows: &Rows, Pose { tail, upright }: Pose) -> Moves<Self> {
        let Cell { row, col } = tail;
        let mut moves = Vec::new();
        if (0..4).all(|corner| is_floor(rows, row + corner / 2, col + corner % 2)) {
            moves.push((if upright { "ccw" } else { "cw" }, Pose { tail, upright: !upright }, 1));
        }
        moves.push(("down", Pose { tail: Cell::new(row + 1, col), upright }, 1));
        moves.push(("right", Pose { tail: Cell::new(row, col + 1), upright }, 1));
        moves.retain(|&(_, to, _)| Self::is_free(rows, to));
        moves
    }
}

/// Lists the legal moves from a position. The goal has none, because play ends there.
pub fn moves<P: Naive>(rows: &Rows, puzzle: &P, from: P::Position) -> Moves<P> {
    if from == puzzle.goal() { Vec::new() } else { puzzle.successors(rows, from) }
}

fn edges<P: Naive>(rows: &Rows, puzzle: &P, from: P::Position) -> Vec<(P::Position, u32)> {
    moves(rows, puzzle, from).into_iter().map(|(_, to, cost)| (to, cost)).collect()
}

/// Returns the cheapest cost, or `None` if the level is unsolvable or starts on a wall.
pub fn cost<P: Naive>(rows: &Rows, puzzle: &P) -> Option<u32> {
    let found = dijkstra(&puzzle.start(), |&at| edges(rows, puzzle, at), |&at| at == puzzle.goal());
    found.filter(|_| P::is_free(rows, puzzle.start())).map(|(_, cost)| cost)
}

fn costs_from<N: Copy + Eq + Hash>(
    origin: N,
    edges: impl Fn(N) -> Vec<(N, u32)>,
) -> HashMap<N, u32> {
    let reached = dijkstra_all(&origin, |&at| edges(at));
    reached.into_iter().map(|(at, (_, cost))| (at, cost)).chain([(origin, 0)]).collect()
}

/// Returns the cheapest cost from the start to each reachable position.
pub fn from_start<P: Naive>(rows: &Rows, puzzle: &P) -> HashMap<P::Position, u32> {
    costs_from(puzzle.start(), |at| edges(rows, puzzle, at))
}

/// Returns the cheapest cost to the goal from each position that can reach it.
pub fn to_goal<P: Naive>(rows: &Rows, puzzle: &P) -> HashMap<P::Position, u32> {
    let mut reversed: HashMap<_, Vec<_>> = HashMap::new();
    for from in P::positions(rows).into_iter().filter(|&at| P::is_free(rows, at)) {
        for (to, cost) in edges(rows, puzzle, from) {
            reversed.entry(to).or_default().push((from, cost));
        }
    }
    let mut costs = costs_from(puzzle.goal(), |at| reversed.get(&at).cloned().unwrap_or_default());
    costs.retain(|&at, _| P::is_free(rows, at));
    costs
}

/// Counts the cheapest solutions without listing them, so it works however many there are.
pub fn count<P: Naive>(rows: &Rows, puzzle: &P) -> f64 {
    let to_goal = to_goal(rows, puzzle);
    let mut nearest_first: Vec<_> = to_goal.iter().map(|(&at, &cost)| (cost, at)).collect();
    nearest_first.sort();
    let mut ways = HashMap::new();
    for (cost, at) in nearest_first {
        let is_best =
            |(to, price): &(_, u32)| to_goal.get(to).is_some_and(|rest| rest + price == cost);
        let onward = edges(rows, puzzle, at).into_iter().filter(is_best).map(|(to, _)| ways[&to]);
        ways.insert(at, if cost == 0 { 1.0 } else { onward.sum() });
    }
    ways.get(&puzzle.start()).copied().unwrap_or(0.0)
}

/// Lists up to `most` cheapest solutions as move names, in dictionary order.
pub fn solutions<P: Naive>(rows: &Rows, puzzle: &P, most: usize) -> Vec<Vec<&'static str>> {
    let to_goal = to_goal(rows, puzzle);
    let (mut found, mut pending) = (Vec::new(), vec![(puzzle.start(), Vec::new())]);
    while let Some((at, names)) = pending.pop().filter(|_| found.len() < most) {
        for (name, to, cost) in moves(rows, puzzle, at).into_iter().rev() {
            if to_goal.get(&to).is_some_and(|rest| rest + cost == to_goal[&at]) {
                pending.push((to, [&names[..], &[name]].concat()));
            }
        }
        if at == puzzle.goal() {
            found.push(names);
        }
    }
    found
}
