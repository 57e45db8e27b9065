// This file has the fields of a game's theme: its base theme, the names of the ball and the goal, and a colour and an
// emoji or picture for each part of the board.

import { useRef, useState } from 'preact/hooks';
import type { Theme } from 'slidemaze/slim';
import { THEMED, wantedInTheme } from '#pack';
import { expandHex } from '#ui/look/colours.js';
import type { Palette } from '#ui/look/palette.js';
import { hasColor } from '#ui/model/tiles.js';
import { type GameSkin, skinFor, THEMES } from '#ui/theme/skin.js';
import { Action, Swatch } from '#ui/view/parts.js';
import { Select } from '../panels/controls.js';
import { isPicture } from '../storage/link.js';
import { t } from '../text/index.js';

/**
 * An added picture is scaled down to this many pixels on its longer side. Fitting a board to the screen never makes a
 * cell larger, and even a PNG of noise at this size is within `LIMITS.pictureLength`.
 */
const PICTURE_SIDE = 128;
/** A larger file is refused without being decoded. */
const MAX_FILE_MEGABYTES = 30;
/** This quality, from 0 to 1, trades a scaled picture's sharpness against its size in the pack. */
const WEBP_QUALITY = 0.9;

/** A `ThemePart` is something that a theme can restyle, such as the walls, the ball or a kind of tile. */
type ThemePart = (typeof THEMED)[number] | 'background';

interface ThemeProps {
  theme: Theme;
  onChange(change: (theme: Theme) => Theme): void;
}

/** Returns a function that sets one entry in a theme's colours, art or names. With no value, it removes the entry. */
const setThemeEntry = (list: 'colors' | 'art' | 'names', key: string, value?: string) => (theme: Theme) => {
  const { [key]: _, ...others } = (theme[list] ?? {}) as Record<string, string>;
  return { ...theme, [list]: value ? { ...theme[list], [key]: value } : others };
};

/**
 * Converts a picture into a small `data:` URL. Redrawing it also drops the file's metadata, such as where a photo was
 * taken.
 */
async function scaledDown(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, PICTURE_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  // A picture that is already small may be pixel art, which lossy WebP would smear.
  return canvas.toDataURL(scale < 1 ? 'image/webp' : 'image/png', WEBP_QUALITY);
}

function defaultColour({ base = 'ice' }: Theme, part: ThemePart): string {
  const { palette, background } = THEMES[base];
  return part === 'background' ? background : (palette[part as keyof Palette] ?? palette.piece);
}

/** Shows how a part looks in the current theme, since the level in the preview may not contain it. */
function Sample({ part, skin }: { part: ThemePart; skin: GameSkin }) {
  if (part === 'background' || part === 'floor') return null;
  const figures =
    part === 'ball'
      ? skin.piece(0)
      : part === 'goal'
        ? skin.goal(0, 6)
        : skin.figures[hasColor({ kind: part }) ? (`blue ${part}` as 'key') : part];
  return <Swatch figures={figures} floor={skin.palette.floor} />;
}

function Row({ part, theme, skin, onChange }: ThemeProps & { part: ThemePart; skin: GameSkin }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [[typed, fault], setFault] = useState<[typed?: string, fault?: string]>([]);
  const name = part === 'background' ? t.story.background : t.things[part];
  const [colour, art = ''] = [theme.colors?.[part], part === 'background' ? undefined : theme.art?.[part]];
  const setArt = (value?: string) => {
    setFault([]);
    onChange(setThemeEntry('art', part, value));
  };
  const type = (text: string) => {
    // An emoji that is typed beside the old one replaces it.
    const emoji = (text.trim() !== art && text.replace(art, '').trim()) || text.trim();
    if (emoji && (isPicture(emoji) || wantedInTheme(`art.${part}`, emoji))) setFault([text, t.story.notEmoji]);
    // The field is empty while there is a picture, so empty text must not remove the picture.
    else if (emoji || !isPicture(art)) setArt(emoji);
    else setFault([]);
  };
  const add = async (field: HTMLInputElement) => {
    const [file] = Array.from(field.files ?? []);
    field.value = '';
    if (file?.size > MAX_FILE_MEGABYTES * 1e6) setFault([undefined, t.story.largePicture(MAX_FILE_MEGABYTES)]);
    else if (file) await scaledDown(file).then(setArt, () => setFault([undefined, t.story.notPicture]));
  };
  const reset = () => {
    setArt();
    onChange(setThemeEntry('colors', part));
  };
  return (
    <li>
      <span>
        <Sample {...{ part, skin }} />
        {name}
      </span>
      <input
        type="color"
        aria-label={t.story.colorOf(name)}
        value={expandHex(colour ?? defaultColour(theme, part))}
        onInput={({ currentTarget }) => onChange(setThemeEntry('colors', part, currentTarget.value))}
      />
      {part !== 'background' && (
        <>
          <input
            type="text"
            aria-label={t.story.emojiOf(name)}
            aria-invalid={typed !== undefined}
            placeholder={t.story.emoji}
            autocomplete="off"
            value={typed ?? (isPicture(art) ? '' : art)}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
          <Action
            label={t.story.pictureOf(name)}
            face={isPicture(art) ? <img src={art} alt="" /> : t.story.picture}
            onPress={() => chooser.current?.click()}
          />
          <input
            ref={chooser}
            type="file"
            accept="image/png,image/jpeg,image/webp"
            hidden
            onChange={({ currentTarget }) => add(currentTarget)}
          />
        </>
      )}
      <Action
        label={t.story.resetOf(name)}
        face="×"
        class="quiet"
        isDisabled={!colour && !art && !fault}
        onPress={reset}
      />
      {fault && (
        <p class="error" role="alert">
          {fault}
        </p>
      )}
    </li>
  );
}

export function ThemeFields({ theme, onChange }: ThemeProps) {
  const skin = skinFor(theme);
  // The parts that every level has come first.
  const parts = new Set<ThemePart>(['background', 'floor', 'wall', 'ball', 'goal', ...THEMED]);
  return (
    <>
      <Select
        label={t.story.theme}
        value={theme.base ?? 'ice'}
        options={t.story.themes}
        onChoose={(base) => onChange((now) => ({ ...now, base }))}
      />
      <div class="fields">
        {(['ball', 'goal'] as const).map((piece) => (
          <label key={piece}>
            <span>{t.story.names[piece]}</span>
            <input
              autocomplete="off"
              maxLength={40}
              value={theme.names?.[piece] ?? ''}
              onInput={({ currentTarget }) => onChange(setThemeEntry('names', piece, currentTarget.value.trimStart()))}
            />
          </label>
        ))}
      </div>
      <p class="aside">{t.story.artNote(PICTURE_SIDE)}</p>
      <ul class="things">
        {[...parts].map((part) => (
          <Row key={part} {...{ part, theme, skin, onChange }} />
        ))}
      </ul>
    </>
  );
}
