// The types of a pack's metadata: its title, story, chapters and theme.

import type { TileName } from './tile-types.js';

/** A `ThemeName` names one of the built-in themes. */
export type ThemeName = 'ice' | 'night' | 'paper';

/** `Themed` names the things on a board that a theme can give a colour or a picture to. */
export type Themed = 'wall' | 'floor' | TileName;

/** A `Theme` is a custom look for a game: a built-in theme with some colours, art or names replaced. */
export interface Theme {
  /** The built-in theme that the other keys override. The default is `'ice'`. */
  base?: ThemeName;
  /** The colours to replace, each as `#rgb` or `#rrggbb`. */
  colors?: { [Name in Themed | 'background']?: string };
  /** The pictures to draw in place of the theme's own. Each is one emoji, or a `data:` URL of a PNG, JPEG or WebP. */
  art?: { [Name in Themed]?: string };
  /** The nouns that the game's rules and hints use for the ball and the goal, such as `{ ball: 'penguin' }`. */
  names?: { ball?: string; goal?: string };
}

/** A `Chapter` is a titled run of levels in a pack. It ends where the next chapter begins. */
export interface Chapter {
  title: string;
  /** The index of the chapter's first level. */
  from: number;
}

/** `PackInfo` is a pack's metadata: everything in the pack except its levels. */
export interface PackInfo {
  /** The identifier that players' progress is saved under, so that progress survives a change of title. */
  id?: string;
  title?: string;
  author?: string;
  /** The text on the game's title card. */
  intro?: string;
  /** The text that is shown after the game's last level. */
  ending?: string;
  /** The chapters, in order. Each must have at least one level. */
  chapters?: Chapter[];
  /** The look of the game. The default is `'ice'`. */
  theme?: ThemeName | Theme;
}
