// This file converts a level or a pack to and from its entry in `localStorage`, a JSON text. docs/editor.md lists the
// fields. Every later release must open each version of the format: see tests/fixtures.

import { type Cell, LIMITS, type Pack } from 'slidemaze/play';
import { type Check, listOf, number, optional, record, text, whole } from '#checks';
import { formatCode, parseCode } from '#engine';
import { checkPackInfo } from '#pack';
import { hashOf } from '#ui/model/hash.js';
import { levelOf } from '#ui/model/maze.js';
import { idFromTitle } from '#ui/player/progress.js';
import { type Draft, draftOf, type Label, setupOf } from '../model/draft.js';
import { withPuzzle } from '../model/ends.js';

/** A `StoredLevel` is the part of a level's document that is saved. */
export interface StoredLevel {
  readonly draft: Draft;
  readonly savedAt: number;
  /** The level before the floating selection was lifted, if one floats. It preserves what the selection covers. */
  readonly beforeFloat?: Draft | undefined;
}

/** A `Story` holds the texts, the chapters and the theme of the game that a pack makes. */
export type Story = Omit<Pack, 'id' | 'title' | 'levels'>;

export interface StoredPack extends Pick<Draft, 'label' | 'backupDate'> {
  /** The `id` of the pack in links and exports, under which a player's progress is saved. */
  readonly gameId: string;
  /** The title, which is empty until the user types one. */
  readonly title: string;
  /** The ids of its levels. A deleted level stays listed, so that undoing the deletion puts it back in the pack. */
  readonly levels: readonly string[];
  /** The story. Each chapter's `from` is an index into `levels`, so it counts deleted levels too. */
  readonly story: Story;
}

/** Returns whether a level is small enough to have a share code, which is the form in which it is stored. */
export const canBeWritten = ({ cells }: Draft) => cells.length <= LIMITS.textCells;
/** Returns a level's share code. */
export const codeOf = (draft: Draft) => formatCode(levelOf(draft));

const label: Check<Label> = (value, name) =>
  typeof value === 'string' ? value : (record({ shape: text, of: listOf(label) })(value, name) as Label);

/**
 * These patterns match generated names such as "Level 3" and "Seed 42", which version 2 stored as plain text. A match
 * is turned back into a label object, since a string label would become the level's title in a pack.
 */
const LABELS_OF_VERSION_2 = {
  inPack: /^(.+)(?:, level |，第 )(\d+)(?: 关)?$/,
  level: /^(?:Level|关卡) (\d+)$/,
  fromSeed: /^(?:Seed|种子) (\S+)$/,
};

function migrateLabel(name: string): Label {
  const [shape, pattern] = Object.entries(LABELS_OF_VERSION_2).find(([, each]) => each.test(name)) ?? [];
  return shape && pattern ? { shape, of: pattern.exec(name)?.slice(1) ?? [] } : name;
}

function fieldsOf(draft: Draft) {
  const { meta, label, backupDate, seed, generatedHash, settings, locked, other } = draft;
  const [code, otherCode] = [codeOf(draft), other && codeOf(withPuzzle(draft, other.puzzle))];
  return { code, otherCode, meta, label, backupDate, seed, generatedHash, settings, locked };
}

function draftFrom(fields: ReturnType<typeof fieldsOf>, version: number): Draft {
  const { code, otherCode, meta, backupDate, seed, settings, locked = [] } = fields;
  const name = optional(label)(fields.label, 'label');
  const draft = draftOf(parseCode(code));
  // An older entry has a seed but no hash. Assume that it has not been edited since it was generated.
  const { generatedHash = seed === undefined ? undefined : hashOf(draft) } = fields;
  return {
    ...draft,
    generatedHash: optional(text)(generatedHash, 'generatedHash'),
    meta,
    settings,
    label: version === 2 && typeof name === 'string' ? migrateLabel(name) : name,
    backupDate: optional(text)(backupDate, 'backupDate'),
    seed: optional(text)(seed, 'seed'),
    locked: listOf(listOf(whole(0), 2))(locked, 'locked') as Cell[],
    other: otherCode ? setupOf(draftOf(parseCode(otherCode))) : undefined,
  };
}

/** Serialises a level in the current version of the format. */
export function writeStoredLevel({ draft, savedAt, beforeFloat }: StoredLevel): string {
  return JSON.stringify({ version: 3, savedAt, ...fieldsOf(draft), beforeFloat: beforeFloat && fieldsOf(beforeFloat) });
}

/**
 * Serialises a level for the text chunk of an exported PNG. A picture is made to be shown to others, so this holds only
 * the level's share code and the fields in `more`.
 */
export const writeNote = (draft: Draft, more?: object) => JSON.stringify({ version: 2, code: codeOf(draft), ...more });

/** Parses a stored level, or the text chunk of a PNG. Returns `undefined` if it is damaged or from a later release. */
export function readStoredLevel(json: string): StoredLevel | undefined {
  try {
    // Version 1 has only `savedAt`, `code`, `meta`, and a `title` that said no more than the puzzle and the size.
    const { version, savedAt = 0, beforeFloat, ...fields } = JSON.parse(json);
    if (![1, 2, 3].includes(version)) return undefined;
    return {
      draft: draftFrom(fields, version),
      savedAt: number(savedAt, 'savedAt'),
      beforeFloat: beforeFloat && draftFrom(beforeFloat, version),
    };
  } catch {
    return undefined;
  }
}

export const writePack = ({ gameId, title, label, backupDate, levels, story }: StoredPack) =>
  JSON.stringify({ version: 2, gameId, title, label, backupDate, levels, ...checkPackInfo(story, 'story') });

/**
 * Parses the pack that is stored under `id`. Returns `undefined` if it is damaged or from a later release. Version 1
 * has no `gameId`, so one is derived from the title and `id`.
 */
export function readPack(json: string, id: string): StoredPack | undefined {
  try {
    const {
      version,
      title,
      gameId = idFromTitle(title, id),
      label: name,
      backupDate,
      levels,
      ...story
    } = JSON.parse(json);
    if (version !== 1 && version !== 2) return undefined;
    return {
      gameId: text(gameId, 'gameId'),
      title: text(title, 'title'),
      label: optional(label)(name, 'label'),
      backupDate: optional(text)(backupDate, 'backupDate'),
      levels: listOf(text)(levels, 'levels'),
      story: checkPackInfo(story, 'story'),
    };
  } catch {
    return undefined;
  }
}
