// This file defines the protocol between the judge and a runner. A runner is a small program, one for each language,
// that reads test cases and calls the user's solution.
//
// An interpreted language's runner gets these arguments: the path of the solution's copy, the path of the user's own
// file, and the names of the functions to look for. A compiled language's runner has the word `CALL` in its source.
// Before compiling it, the judge replaces the first `CALL` with a call of the solution's function.
//
// The judge writes each case to the runner's standard input as one line of integers: the number of rows, the number of
// columns, every cell row by row, and then the row and the column of the start and of the goal. For the snake those
// last four are 0. For example, `1 3 0 1 0 0 0 0 2` is the grid [[0,1,0]] with the start [0,0] and the goal [0,2].
//
// The runner replies on its standard output, which it shares with whatever the solution prints. A reply is
// `REPLY_MARKER`, a keyword, and a payload that takes the rest of the line:
//
//   ready hasPath              The file is loaded. An interpreted language's runner lists the functions that it found.
//   answer "lul"               The solution returned this. Numbers, booleans and strings are JSON; other values are
//                              written as the language prints them.
//   thrown 12 "KeyError: 3"    The solution raised an error at this line, or at 0 if the line is not known.
//   syntax 12 "expected ':'"   The file could not be parsed.
//   changed                    The solution modified its arguments. This comes before the answer.
//
// A runner needs to support only `ready` and `answer`. A compiled language's runner simply crashes on an error, and the
// judge reads the cause from its standard error.

/** Every reply starts with the ASCII record separator, which no solution prints by accident. */
export const REPLY_MARKER = '\x1e';
