// This file gives access to the built-in example levels, which are defined in www/examples.ts.

import { parseCode } from '#engine';
import type { EXAMPLES } from '../../examples.js';
import { named } from '../text/index.js';
import { type Draft, draftOf } from './draft.js';

/** Vite replaces this name with the table in www/examples.ts, with each level converted to a share code. */
declare const EXAMPLE_CODES: typeof EXAMPLES;

// The build inlines the whole table at each use of `EXAMPLE_CODES`, so that name is used only once.
const GROUPS = EXAMPLE_CODES;
const CODES = { ...GROUPS.leetcode, ...GROUPS.generated, ...GROUPS.tiles };
export type ExampleName = keyof typeof CODES;

export const examplesIn = (group: keyof typeof GROUPS) => Object.keys(GROUPS[group]) as ExampleName[];

export const example = (name: ExampleName): Draft => ({ ...draftOf(parseCode(CODES[name])), label: named(name) });
