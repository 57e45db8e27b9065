// A level's tiles and blockers as one list, so that an edit treats every kind alike.

import type { Cell, PlainBallLevel } from 'slidemaze/slim';

export type Tile =
  | { readonly kind: 'land' | 'pit' | 'gem' | 'blocker'; readonly at: Cell }
  | { readonly kind: 'mirror'; readonly at: Cell; readonly slant: '/' | '\\' }
  | { readonly kind: 'portal'; readonly at: Cell; readonly to: Cell; readonly stops?: boolean | undefined }
  | { readonly kind: 'fence'; readonly at: Cell; readonly to: Cell };

export type TileKind = Tile['kind'];
export type TileLists = Pick<PlainBallLevel, 'land' | 'pits' | 'gems' | 'blockers' | 'mirrors' | 'portals' | 'fences'>;

/** The key of each kind in a level. */
export const LIST_NAMES = {
  land: 'land',
  pit: 'pits',
  mirror: 'mirrors',
  portal: 'portals',
  fence: 'fences',
  gem: 'gems',
  blocker: 'blockers',
} as const;

export const TILE_KINDS = Object.keys(LIST_NAMES) as TileKind[];

export const isSameCell = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];
/** Whether play changes it. */
export const isStateful = ({ kind }: Tile) => kind === 'gem' || kind === 'blocker';
export const cellsOfTile = (tile: Tile) => ('to' in tile ? [tile.at, tile.to] : [tile.at]);

/** A test of whether a cell is among `cells`. */
export function among(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keys = new Set(cells.map(String));
  return (cell) => keys.has(String(cell));
}

export function ofKind<Kind extends TileKind>(tiles: readonly Tile[], kind: Kind) {
  return tiles.filter((tile): tile is Tile & { kind: Kind } => tile.kind === kind);
}

export function movedTile(tile: Tile, move: (cell: Cell) => Cell): Tile {
  return { ...tile, at: move(tile.at), ...('to' in tile && { to: move(tile.to) }) };
}

export function tilesOf(lists: TileLists): Tile[] {
  return [
    ...(['land', 'pit', 'gem', 'blocker'] as const).flatMap((kind) =>
      (lists[LIST_NAMES[kind]] ?? []).map((at) => ({ kind, at })),
    ),
    ...(lists.mirrors ?? []).map((mirror) => ({ kind: 'mirror' as const, ...mirror })),
    ...(lists.portals ?? []).map((portal) => ({ kind: 'portal' as const, ...portal })),
    ...(lists.fences ?? []).map(([at, to]) => ({ kind: 'fence' as const, at, to })),
  ];
}

export function listsOf(tiles: readonly Tile[]): TileLists {
  const cells = (kind: TileKind) => ofKind(tiles, kind).map(({ at }) => at);
  return {
    land: cells('land'),
    pits: cells('pit'),
    gems: cells('gem'),
    blockers: cells('blocker'),
    mirrors: ofKind(tiles, 'mirror').map(({ kind, ...mirror }) => mirror),
    portals: ofKind(tiles, 'portal').map(({ kind, ...portal }) => portal),
    fences: ofKind(tiles, 'fence').map(({ at, to }) => [at, to]),
  };
}
