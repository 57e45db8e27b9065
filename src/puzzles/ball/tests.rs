//! These tests check that the table and the scanner both return the same rolls as the rules.

use super::random_level::RandomLevel;
use super::{Rolls, Scanner, Table, Terrain};
use crate::grid::Heading;
use crate::level::{ItemSet, Level, State};
use crate::puzzles::Transition;
use crate::rng::Rng;
use crate::search::Budget;

/// Compares `rolls` with [`Terrain::make_move`] from every cell, each with a random set of gems.
fn assert_follows_rules(terrain: &Terrain, rolls: &impl Rolls, rng: &mut Rng) {
    for cell in terrain.grid.cells().filter(|&cell| terrain.fits(cell)) {
        let here = terrain.map.gems().iter().position(|&gem| gem == cell).map_or(0, |gem| 1 << gem);
        let gems = rng.next() & terrain.map.all_gems() & !here;
        if terrain.map.hole_on(terrain.ball, cell, gems).is_some() {
            // The ball is home, so no search asks for its moves.
            continue;
        }
        let from = terrain.dense_state(cell, gems);
        let expected = Heading::ALL.map(|heading| {
            let mut state = State::new(cell.into(), [], ItemSet::of_word(gems));
            match terrain.make_move(&mut state, 0, heading, None) {
                Some(Transition { cost, loss: None, .. }) => {
                    (terrain.dense_state(state.cell(0), state.items.0[0]), cost)
                }
                _ => (from, 0),
            }
        });
        let found = rolls.successors(terrain, from, &mut Budget::default()).unwrap();
        let found = found.map(|next| (next.to, next.length));
        assert_eq!(found, expected, "from {cell} with gems {gems:b} on {:?}", terrain.map);
    }
}

/// Reuses one table through many changes and board sizes, to test its incremental updates as well.
#[test]
fn the_table_and_the_scanner_follow_the_rules() {
    let (mut rng, mut table) = (Rng::new("rolls"), Table::default());
    let small = [(1, 1), (1, 5), (4, 1), (2, 2), (3, 4), (5, 5), (8, 7), (12, 12)];
    let around_the_limit = [(2, 32), (32, 3), (32, 32), (2, 33), (33, 3)];
    for (rows, cols) in small.into_iter().cycle().take(80).chain(around_the_limit) {
        let mut random = RandomLevel::new(rows, cols);
        let is_dense = |level: &Level| level.is_lone_ball_among_gems() && level.gems().len() <= 3;
        for _ in 0..300 {
            let Some(level) = random.change(&mut rng, is_dense) else { continue };
            let terrain = Terrain::new(&level, random.ball);
            assert_eq!(Table::can_hold(&terrain), rows.max(cols) <= 32);
            if Table::can_hold(&terrain) && rng.below(3) > 0 {
                table.update_to(&terrain).unwrap();
                assert_follows_rules(&terrain, &table, &mut rng);
            }
            if level.has_tiles() {
                assert_follows_rules(&terrain, &Scanner::new(&terrain).unwrap(), &mut rng);
            }
        }
    }
}
