// The public types of the errors that the package throws.

export type ErrorCode =
  | 'INVALID_GRID'
  | 'INVALID_POSITION'
  | 'START_BLOCKED'
  | 'INVALID_OPTION'
  | 'TOO_LARGE'
  | 'PARSE'
  | 'NOT_FOUND'
  | 'NOT_INITIALIZED';

/**
 * A `SlidemazeError` is what the package throws when a call fails. It is a plain `Error` with more fields and has no
 * class of its own, so test for it with `isSlidemazeError`.
 */
export interface SlidemazeError extends Error {
  name: 'SlidemazeError';
  /** The category of the failure. */
  code: ErrorCode;
  /** A stable name for the cause, more specific than `code`, such as `'tiled-map'`. Later releases may add more. */
  reason?: string;
  /** The values that appear in the message, by name, so that you can write a message of your own. */
  values?: Record<string, string | number>;
  /** A lower bound on the level's cost, from a search that gave up before it finished. */
  atLeast?: number;
  /** The line of the text on which parsing failed, counted from 1. */
  line?: number;
  /** The column in that line, counted from 1. */
  column?: number;
  /** The name of the option that is invalid, or of the one to pass to resolve the error. */
  option?: string;
  /** The values that the option accepts. */
  choices?: string[];
}
