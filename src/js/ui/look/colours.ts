// This module mixes and compares colours that are written as `#rrggbb`.

/** Returns a colour's red, green and blue, each from 0 to 255. */
export const channelsOf = (colour: string) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** Expands `#rgb` to `#rrggbb`. A colour that already has six digits is returned unchanged. */
export const expandHex = (colour: string) => (colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour);

/** Blends two colours. A `share` of 0 returns `colour`, and 1 returns `other`. */
export function mix(colour: string, other: string, share: number): string {
  const blend = channelsOf(colour).map((value, index) => value + (channelsOf(other)[index] - value) * share);
  return `#${blend.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

export const lighter = (colour: string, share: number) => mix(colour, '#ffffff', share);
export const darker = (colour: string, share: number) => mix(colour, '#000000', share);

/** Returns the contrast ratio of two colours, from 1 to 21. The formula and its constants are WCAG's. */
export function contrast(...colours: [string, string]): number {
  const linear = (value: number) => (value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const [one, other] = colours.map((colour) => {
    const [red, green, blue] = channelsOf(colour).map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one / other, other / one);
}
