//! These tests check the table of straight rolls, the bounds and the search against the rules, on
//! random levels with every kind of tile.

use super::keys::Key;
use super::relaxation::UNSOLVABLE;
use super::{LowerBound, PairBound, PieceSearch, PiecesSolver, Relaxation, Roller, Terrain};
use crate::grid::Heading;
use crate::level::{Level, Metric};
use crate::puzzles::ball::random_level::RandomLevel;
use crate::rng::Rng;
use crate::search::{self, Budget};

/// The test of the search skips levels with more states than this, to stay quick.
const MAX_STATES: usize = 3000;
/// The test of the bounds checks this many states of each level, breadth first, to stay quick.
const STATES_CHECKED: usize = 60;

/// Calls `test` with many small levels, each of which has at most four pieces and crates in all.
fn for_each_level(seed: &str, mut test: impl FnMut(PiecesSolver)) {
    let mut rng = Rng::new(seed);
    let sizes = [(1, 6), (5, 1), (2, 3), (3, 3), (4, 3), (4, 4), (5, 5), (4, 6)];
    for (rows, cols) in sizes.into_iter().cycle().take(320) {
        let mut random = RandomLevel::new(rows, cols);
        random.tiles.tilt = rng.below(3) == 0;
        random.ball.metric = [Metric::Distance, Metric::Moves][rng.below(2)];
        let is_wanted = |level: &Level| level.can_start() && level.movables().len() <= 3;
        for _ in 0..40 {
            if let Some(level) = random.change(&mut rng, is_wanted) {
                test(PiecesSolver {
                    terrain: Terrain::new(&level, random.ball),
                    others: level.movables(),
                });
            }
        }
    }
}

/// Builds every bound that the search may use on a level.
fn bounds(Roller { terrain, keys, .. }: &Roller) -> Vec<LowerBound> {
    let budget = &mut Budget::default();
    let relaxation = Relaxation::new(terrain, keys, budget).unwrap();
    let mut bounds =
        vec![LowerBound::default(), LowerBound::new(terrain, keys, &relaxation, budget).unwrap()];
    if PairBound::can_bound(terrain, keys) {
        bounds.push(LowerBound::new(terrain, keys, &relaxation, budget).unwrap());
        bounds[2].pairs = Some(PairBound::new(terrain, &relaxation, budget).unwrap());
    }
    bounds
}

/// Lists the moves from `key` that do not lose, by the plain rules. Each is its piece, its heading,
/// the key after it, and its cost.
fn moves_from(Roller { terrain, keys, .. }: &Roller, key: &Key) -> Vec<(usize, Heading, Key, u32)> {
    let movers = if terrain.map.tilt { 1 } else { keys.pieces };
    let all = (0..movers).flat_map(|piece| Heading::ALL.map(|heading| (piece, heading)));
    let made = all.filter_map(|(piece, heading)| {
        let mut state = keys.unpack(key);
        let made = terrain.make_move(&mut state, piece, heading, None)?;
        made.loss.is_none().then(|| (piece, heading, keys.pack(&state), made.cost))
    });
    made.collect()
}

/// Checks that each bound is 0 where the level is won, and that no move lowers it by more than the
/// move's cost. Such a bound is never above the true cost, so it is admissible as well as
/// consistent.
#[test]
fn the_table_follows_the_rules_and_every_bound_is_consistent() {
    for_each_level("bounds", |pieces @ PiecesSolver { terrain, .. }| {
        let roller = Roller::new(terrain, &pieces.start()).unwrap();
        let (bounds, mut keys, mut done) = (bounds(&roller), vec![roller.keys.start()], 0);
        while let Some(&key) = keys.get(done).filter(|_| done < STATES_CHECKED) {
            done += 1;
            let of = |key: &Key| {
                bounds.iter().map(|bound| bound.of(key, &roller.keys)).collect::<Vec<_>>()
            };
            if roller.is_won(&key) {
                assert!(of(&key).iter().all(|&bound| bound == 0), "{:?}", terrain.map);
                continue;
            }
            let moves = moves_from(&roller, &key);
            let found = (0..search::Hashed::branching(&roller)).filter_map(|number| {
                let (mut after, piece, heading) = (key, number / 4, Heading::ALL[number % 4]);
                let cost = roller.make_move(&mut after, piece, heading, &mut Budget::default());
                cost.unwrap().map(|cost| (piece, heading, after, cost))
            });
            assert_eq!(found.collect::<Vec<_>>(), moves, "{:?}", terrain.map);
            for (.., after, cost) in moves {
                for (here, there) in of(&key).into_iter().zip(of(&after)) {
                    let is_sound = here != UNSOLVABLE && u32::from(here) <= cost + u32::from(there);
                    assert!(there == UNSOLVABLE || is_sound, "{key:?} on {:?}", terrain.map);
                }
                keys.extend((!keys.contains(&after)).then_some(after));
            }
        }
    });
}

/// Runs the search with each bound directly, because `PiecesSolver::search` would solve such small
/// levels before it built the better bounds. The expected cost comes from the exhaustive analysis.
#[test]
fn with_every_bound_the_search_finds_the_cost_that_is_counted() {
    let mut solved = 0;
    for_each_level("search", |pieces| {
        let budget = &mut Budget::default();
        budget.max_states = Some(MAX_STATES);
        let Ok(analysis) = pieces.analyze(budget) else { return };
        let roller = Roller::new(pieces.terrain, &pieces.start()).unwrap();
        for bound in bounds(&roller) {
            let found =
                PieceSearch::new(&roller, &bound, None, false).unwrap().run(budget).unwrap();
            assert_eq!(found.map(|found| found.cost), analysis.cost, "{:?}", pieces.terrain.map);
        }
        solved += usize::from(analysis.cost > Some(2) && !pieces.others.is_empty());
    });
    assert!(solved > 200, "only {solved} levels had several pieces and a way");
}
