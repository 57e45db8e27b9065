// This file has the types of the editor's temporary state: the tool, the brush, the selection, the open dialog and the
// notice. None of it is saved with a level.

import type { TileName } from 'slidemaze/slim';
import type { Region } from '#ui/model/maze.js';
import { isEdgeTile, isLink } from '#ui/model/tiles.js';
import type { PlainError } from '#ui/work/job.js';
import type { LevelDocument, PackDocument } from '../storage/library.js';
import type { Assumptions, MissingFiles } from '../tasks/assume.js';
import type { Source } from '../tasks/read.js';
import type { RepairRequest } from '../tasks/repair.js';
import type { GeneratorSettings } from './draft.js';
import type { Spot } from './shapes.js';

/** `Editing` holds the actions that the user has begun on the board and not yet finished. */
export interface Editing {
  /** The first tap of a shape that is made with two taps, such as a line or a portal. */
  readonly anchor?: Spot | undefined;
  /** The selected region. Once the selection floats, this is where it came from. */
  readonly selection?: Region | undefined;
  /** The repair that is being proposed. */
  readonly request?: RepairRequest | undefined;
}

export type Overlay = 'none' | 'fromStart' | 'toGoal' | 'traps' | 'whatIf' | 'search';
export type ToolName = 'draw' | 'erase' | 'pan' | 'line' | 'rectangle' | 'fill' | 'select' | 'lock';
export type Brush = 'wall' | TileName;

/** The palette shows the first brush of each group. The others appear below it while a brush of the group is chosen. */
export const BRUSH_GROUPS: Brush[][] = [
  ['wall'],
  ['land'],
  ['pit', 'crack'],
  ['mirror', 'arrow'],
  ['portal'],
  ['fence', 'rock', 'gate'],
  ['gem', 'key', 'door'],
  ['blocker', 'ball', 'goal', 'crate'],
];

export const groupOf = (brush: Brush) => BRUSH_GROUPS.find((group) => group.includes(brush)) as Brush[];

/**
 * Returns whether a tool works with a brush. Fill cannot lay portals or fences, which cover no area. Line and Rectangle
 * cannot lay portals, which only ever join two cells.
 */
export function canUse(tool: ToolName, kind: Brush): boolean {
  if (tool === 'fill') return !isLink({ kind }) && !isEdgeTile({ kind });
  return !isLink({ kind }) || (tool !== 'line' && tool !== 'rectangle');
}

export interface Toolbox {
  readonly tool: ToolName;
  readonly brush: Brush;
  /** The index in `COLORS` for the brushes that have a colour, such as keys and balls. */
  readonly color: number;
  /** True if the second row of tools is shown. */
  readonly hasAllTools?: boolean;
  readonly portal?: { readonly isOneWay?: boolean; readonly stops?: boolean };
}

/**
 * An `ImportQuestion` is a file or a text that the Open dialog asks about, because it could not be read or because the
 * user wants to read it differently.
 */
export interface ImportQuestion {
  source: Source;
  /** All the files that were opened together with `source`. */
  companions: Source[];
  /** The source's text, for showing where the problem is. */
  text?: string | undefined;
  problem?: PlainError | undefined;
  layers?: Assumptions['layers'];
  /** The wall layers of a Tiled map that the user has chosen, if any. */
  chosenLayers?: string[] | undefined;
  missing?: MissingFiles | undefined;
  /** The level that a Tiled map was opened as. Reading the map again updates that level instead of adding another. */
  corrects?: LevelDocument | undefined;
}

/**
 * A `DialogState` names the open dialog, and holds its props. A dialog that is given no `pack` is about the open level
 * or, for My levels, about all levels.
 */
export type DialogState =
  | { name: 'examples' | 'keys' }
  | { name: 'export' | 'share'; pack?: PackDocument }
  | { name: 'which'; next: 'export' | 'share'; pack: PackDocument }
  | { name: 'story'; pack: PackDocument }
  | { name: 'levels'; pack?: PackDocument; note?: string }
  | { name: 'generate'; settings?: GeneratorSettings }
  | { name: 'open'; questions?: ImportQuestion[] };

/** A `Notice` is a message to the user, perhaps with buttons (`offers`). */
export interface Notice {
  readonly text: string;
  /**
   * True if the notice disappears after a few seconds. Otherwise it stays until it is dismissed or replaced, or until
   * the next edit or change of level or mode.
   */
  readonly isBrief?: boolean;
  readonly offers?: readonly { label: string; perform(): void }[] | undefined;
}
