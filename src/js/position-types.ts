// The public types of positions on a grid.

/** A `Cell` is one square of a grid, as `[row, col]`. `[0, 0]` is the top left. */
export type Cell = [row: number, col: number];
/** A `Pose` is the two cells that the snake lies on. The head is right of the tail, or below it. */
export type Pose = [tail: Cell, head: Cell];
/** A `Position` says where a piece is: a cell for the ball, or a pose for the snake. */
export type Position = Cell | Pose;

/** A `CellInput` is a cell that you pass in: any array or typed array of two integers, `[row, col]`. */
export type CellInput = ArrayLike<number>;
/** A `PoseInput` is a pose that you pass in: any array of two cells, `[tail, head]`. */
export type PoseInput = ArrayLike<CellInput>;
