//! What goals do, and when a ball level is won.
//!
//! Under [`Finish::Pass`] a goal becomes a *hole* once no gem is left. A ball that is in a hole of
//! its colour is *home*: it never moves again, and blocks nothing.

use super::puzzle::{Ball, Finish};
use super::state::State;
use super::tile::{BLUE, COLORS, Color};
use super::tile_map::TileMap;
use super::tiles::Placement;
use crate::grid::Cell;

impl TileMap {
    /// The colour of the goal on `cell`, be it the `goal` of `rules` or one of the others.
    #[inline(always)]
    pub(crate) fn goal_on(&self, rules: Ball, cell: Cell) -> Option<Color> {
        if cell == rules.goal { Some(BLUE) } else { self.at(cell).goal() }
    }

    pub(crate) fn has_more_goals(&self) -> bool {
        self.goals != [0; COLORS]
    }

    /// How many goals have `color`.
    #[inline]
    pub(crate) fn goals_of(&self, color: Color) -> usize {
        usize::from(self.goals[usize::from(color)]) + usize::from(color == BLUE)
    }

    /// The colour of the hole on `cell`, while `gems` are left.
    #[inline(always)]
    pub(crate) fn hole_on(&self, rules: Ball, cell: Cell, gems: u64) -> Option<Color> {
        if rules.finish == Finish::Pass && gems == 0 { self.goal_on(rules, cell) } else { None }
    }

    #[inline(always)]
    pub(crate) fn is_home(&self, rules: Ball, piece: Placement, gems: u64) -> bool {
        self.hole_on(rules, piece.at, gems).is_some_and(|hole| piece.tile.color() == Some(hole))
    }

    /// How many balls of `color` must end on goals for a win, in a level with that number of `balls` of the colour.
    #[inline]
    pub(crate) fn balls_needed(&self, rules: Ball, color: Color, balls: usize) -> usize {
        match (rules.finish, self.goals_of(color)) {
            (Finish::Pass, 1..) => balls,
            (_, goals) => goals,
        }
    }

    pub(crate) fn is_won(&self, rules: Ball, state: &State) -> bool {
        let (mut balls, mut arrived) = ([0; COLORS], [0; COLORS]);
        for piece in 0..state.pieces() {
            let Some(color) = state.kind(piece).color() else { continue };
            let has_arrived = self.goal_on(rules, state.cell(piece)) == Some(color);
            balls[usize::from(color)] += 1;
            arrived[usize::from(color)] += usize::from(has_arrived);
        }
        let is_done =
            |color: usize| arrived[color] == self.balls_needed(rules, color as Color, balls[color]);
        self.gems_in(&state.items) == 0 && (0..COLORS).all(is_done)
    }
}
