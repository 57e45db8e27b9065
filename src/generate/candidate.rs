//! A level under consideration, and what the analysis says of it.

use crate::analysis::steps_from;
use crate::{AnyPuzzle, Cell, Grid, NO_WAY, Puzzle, analyze};

/// The board is cut into this many zones each way, to see how much of it a solution visits.
const ZONES: usize = 4;

#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) grid: Grid,
    pub(super) puzzle: AnyPuzzle,
    pub(super) report: Report,
}

#[derive(Clone, Default)]
pub(super) struct Report {
    pub(super) moves: usize,
    pub(super) solutions: f64,
    pub(super) reachable: usize,
    pub(super) traps: usize,
    pub(super) walls: usize,
    /// Positions of the solution with a move that leaves it for somewhere new.
    pub(super) choices: usize,
    /// Moves of the solution that go a single cell.
    pub(super) nudges: usize,
    /// A bit for each zone in which the solution stops.
    pub(super) zones: u16,
    /// The cells that the solution crosses or leans on.
    pub(super) footprint: Vec<Cell>,
    /// The cell that is dearest to reach, and the one from which the goal is dearest.
    pub(super) farthest: [Cell; 2],
}

impl Candidate {
    /// `None` unless the level can be solved.
    pub(super) fn new(grid: Grid, puzzle: AnyPuzzle) -> Option<Self> {
        let report = match &puzzle {
            AnyPuzzle::Ball(ball) => report(&grid, ball),
            AnyPuzzle::Snake(snake) => report(&grid, snake),
        }?;
        Some(Self { grid, puzzle, report })
    }
}

fn report<P: Puzzle>(grid: &Grid, puzzle: &P) -> Option<Report> {
    // Many changes spoil a level, and the tuned solver says so far sooner than the analysis.
    let cost = crate::cost(grid, puzzle).ok()??;
    let analysis = analyze(grid, puzzle).ok()?;
    let mut report = Report {
        solutions: analysis.solutions,
        reachable: analysis.reachable,
        traps: analysis.traps,
        walls: grid.wall_count(),
        farthest: [&analysis.from_start, &analysis.to_goal].map(|costs| {
            let index = dearest(costs) / P::POSITIONS_PER_CELL;
            Cell::new(index / grid.cols(), index % grid.cols())
        }),
        ..Report::default()
    };
    let from_start = |position| analysis.from_start[P::index(grid, position)];
    let to_goal = |position| analysis.to_goal[P::index(grid, position)];
    let mut here = puzzle.start();
    loop {
        let anchor = P::anchor(here);
        report.zones |=
            1 << (anchor.row * ZONES / grid.rows() * ZONES + anchor.col * ZONES / grid.cols());
        let steps = steps_from(grid, puzzle, here);
        let best =
            steps.iter().find(|step| to_goal(step.to).saturating_add(step.cost) == to_goal(here));
        let Some(best) = best else { return Some(report) };
        let strays = |to| {
            from_start(to) > from_start(here) && from_start(to).saturating_add(to_goal(to)) > cost
        };
        report.moves += 1;
        report.choices += usize::from(steps.iter().any(|step| strays(step.to)));
        report.nudges += usize::from(anchor.manhattan(P::anchor(best.to)) == 1);
        puzzle.relies_on(here, best.action, best.to, &mut |cell| report.footprint.push(cell));
        here = best.to;
    }
}

#[inline(never)]
fn dearest(costs: &[u32]) -> usize {
    let known = costs.iter().enumerate().filter(|&(_, &cost)| cost != NO_WAY);
    known.max_by_key(|&(_, cost)| cost).map_or(0, |(index, _)| index)
}
