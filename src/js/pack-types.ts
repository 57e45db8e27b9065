import type { TileName } from './tile-types.js';

export type ThemeName = 'ice' | 'night' | 'paper';

/** What a theme can give a colour or a picture to. */
export type Themed = 'wall' | 'floor' | TileName;

export interface Theme {
  /** The built-in theme that the other keys change. It is `ice` if left out. */
  base?: ThemeName;
  /** Each colour is `#rgb` or `#rrggbb`. */
  colors?: { [Name in Themed | 'background']?: string };
  /** Each value is one emoji, or a `data:` address of a PNG, JPEG or WebP picture. */
  art?: { [Name in Themed]?: string };
  /** What the game's rules and hints call the ball and the goal. */
  names?: { ball?: string; goal?: string };
}

export interface Chapter {
  title: string;
  /** The index of the chapter's first level. */
  from: number;
}

/** What a pack says about itself. */
export interface About {
  /** What a player's progress belongs to, whatever the pack is called. */
  id?: string;
  title?: string;
  author?: string;
  /** The words on the game's title card. */
  intro?: string;
  /** The words after the game's last level. */
  ending?: string;
  chapters?: Chapter[];
  theme?: ThemeName | Theme;
}
