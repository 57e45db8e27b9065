//! Holds both sources of rolls to the rules, and so to each other.

use std::sync::Arc;

use super::{Rolls, Scanner, Table, Terrain};
use crate::grid::{Cell, Grid, Heading};
use crate::level::{AnyPuzzle, Ball, Edge, Finish, Level, Placement, Role, State, Tile, Tiles};
use crate::puzzles::Transition;
use crate::rng::Rng;
use crate::search::Budget;

/// The parts of a level, which may not fit together.
#[derive(Clone)]
struct Sketch {
    grid: Grid,
    ball: Ball,
    tiles: Tiles,
}

impl Sketch {
    fn any_cell(&self, rng: &mut Rng) -> Cell {
        self.grid.cell(rng.below(self.grid.area()))
    }

    fn changed(mut self, rng: &mut Rng) -> Self {
        let (at, placements) = (self.any_cell(rng), self.tiles.placements.len());
        match rng.below(16) {
            0 => self.ball.goal = at,
            1 => self.ball.finish = [Finish::Stop, Finish::Pass][rng.below(2)],
            2 => self.tiles.edge = [Edge::Wall, Edge::Fall, Edge::Wrap][rng.below(3)],
            3 if placements > 0 => _ = self.tiles.placements.swap_remove(rng.below(placements)),
            4 | 5 => self.grid.flip(at),
            _ => {
                let tile = Tile::numbered(1 + rng.below(Tile::COUNT - 1));
                let to = match tile {
                    _ if tile.traits().role == Role::Piece => return self,
                    Tile::FENCE => at.towards(Heading::ALL[rng.below(4)], 1),
                    _ => self.any_cell(rng),
                };
                self.tiles.placements.push(Placement { tile, at, to });
            }
        }
        self
    }

    fn level(&self) -> Option<Level> {
        let grid = Arc::new(self.grid.clone());
        let level = Level::laid_out(grid, AnyPuzzle::Ball(self.ball), &self.tiles).ok()?;
        (level.gems().len() <= 3).then_some(level)
    }
}

fn assert_follows_rules(terrain: &Terrain, rolls: &impl Rolls, rng: &mut Rng) {
    for cell in terrain.grid.cells().filter(|&cell| terrain.fits(cell)) {
        let gems = rng.next() & terrain.map.all_gems() & !terrain.map.gem_bit(cell);
        let from = terrain.number(cell, gems);
        let expected = Heading::ALL.map(|heading| {
            let mut state = State::new(cell.into(), [], gems);
            match terrain.roll(&mut state, 0, heading, |_| {}) {
                Some(Transition { cost, loss: None, .. }) => {
                    (terrain.number(state.cell(0), state.gems), cost)
                }
                _ => (from, 0),
            }
        });
        let found = rolls.successors(terrain, from, &mut Budget::default()).unwrap();
        let found = found.map(|next| (next.to, next.length));
        assert_eq!(found, expected, "from {cell} with gems {gems:b} on {:?}", terrain.map);
    }
}

/// One table follows a level through many changes, and is kept from one size to the next.
#[test]
fn the_table_and_the_scanner_follow_the_rules() {
    let (mut rng, mut table) = (Rng::new("rolls"), Table::default());
    let small = [(1, 1), (1, 5), (4, 1), (2, 2), (3, 4), (5, 5), (8, 7), (12, 12)];
    let around_the_limit = [(2, 32), (32, 3), (32, 32), (2, 33), (33, 3)];
    for (rows, cols) in small.into_iter().cycle().take(80).chain(around_the_limit) {
        let ball = Ball::new(Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
        let grid = Grid::new(rows, cols).unwrap();
        let mut sketch = Sketch { grid, ball, tiles: Tiles::default() };
        for _ in 0..200 {
            let changed = sketch.clone().changed(&mut rng);
            let Some(level) = changed.level() else { continue };
            sketch = changed;
            let terrain = Terrain::new(&level, sketch.ball);
            assert_eq!(Table::can_hold(&terrain), rows.max(cols) <= 32);
            if Table::can_hold(&terrain) && rng.below(3) > 0 {
                table.follow(&terrain).unwrap();
                assert_follows_rules(&terrain, &table, &mut rng);
            }
            if level.has_tiles() {
                assert_follows_rules(&terrain, &Scanner::new(&terrain).unwrap(), &mut rng);
            }
        }
    }
}
