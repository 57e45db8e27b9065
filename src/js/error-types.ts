export type ErrorCode =
  | 'INVALID_GRID'
  | 'INVALID_POSITION'
  | 'START_BLOCKED'
  | 'INVALID_OPTION'
  | 'TOO_LARGE'
  | 'PARSE'
  | 'NOT_FOUND'
  | 'NOT_INITIALIZED';

export interface SlidemazeError extends Error {
  name: 'SlidemazeError';
  code: ErrorCode;
  /** A stable name for the cause, finer than `code`, such as `'tiled-map'`. Later releases add more. */
  reason?: string;
  /** The values that the message quotes, by name. */
  values?: Record<string, string | number>;
  /** For a search that gave up: no solution costs less than this. */
  atLeast?: number;
  /** Where in a text, from 1. */
  line?: number;
  /** Where in that line, from 1. */
  column?: number;
  /** The option that is at fault, or that would settle the matter. */
  option?: string;
  /** The values that the option could take. */
  choices?: string[];
}
