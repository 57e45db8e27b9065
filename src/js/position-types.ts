/** A place on a grid. `[0, 0]` is top left. */
export type Cell = [row: number, col: number];
/** Where the snake lies. The head is right of the tail, or below it. */
export type Pose = [tail: Cell, head: Cell];
export type Position = Cell | Pose;

/** A cell as an argument: any array of two whole numbers. */
export type CellInput = ArrayLike<number>;
/** A pose as an argument: any array of two cells. */
export type PoseInput = ArrayLike<CellInput>;
