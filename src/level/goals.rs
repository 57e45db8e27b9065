//! This module defines what goals do, and when a ball level is won.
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
    /// Returns the colour of the goal on `cell`, or `None` if there is none. This covers both the
    /// main goal in `rules`, which is blue, and the extra goals.
    #[inline(always)]
    pub(crate) fn goal_on(&self, rules: Ball, cell: Cell) -> Option<Color> {
        if cell == rules.goal { Some(BLUE) } else { self.at(cell).goal() }
    }

    /// Returns whether the level has any goal besides its main one.
    pub(crate) fn has_more_goals(&self) -> bool {
        self.goals != [0; COLORS]
    }

    /// Returns how many goals have `color`, including the main goal.
    #[inline]
    pub(crate) fn goals_of(&self, color: Color) -> usize {
        usize::from(self.goals[usize::from(color)]) + usize::from(color == BLUE)
    }

    /// Returns the colour of the hole on `cell`, or `None` if the cell is not a hole at present.
    /// `gems` has a bit for each gem that is left.
    #[inline(always)]
    pub(crate) fn hole_on(&self, rules: Ball, cell: Cell, gems: u64) -> Option<Color> {
        if rules.finish == Finish::Pass && gems == 0 { self.goal_on(rules, cell) } else { None }
    }

    /// Returns whether `piece` is a ball in a hole of its own colour.
    #[inline(always)]
    pub(crate) fn is_home(&self, rules: Ball, piece: Placement, gems: u64) -> bool {
        self.hole_on(rules, piece.at, gems).is_some_and(|hole| piece.tile.color() == Some(hole))
    }

    /// Returns how many balls of `color` must be on goals for a win, if the level has `balls` of
    /// them. Under [`Finish::Pass`] that is all of them, provided that the colour has a goal.
    /// Otherwise it is one for each goal.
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
