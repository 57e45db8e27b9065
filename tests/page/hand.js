/**
 * Returns a path through `corners` as an unsteady hand would draw it, with four points per cell. Each point is off by
 * up to `wobble` cells on each axis, but the two ends by at most 0.28. `phase` selects a different wobble.
 */
export function shaky(corners, wobble, phase = 1) {
  const points = corners.slice(1).flatMap((to, index) => {
    const from = corners[index];
    const steps = Math.ceil(4 * Math.hypot(to[0] - from[0], to[1] - from[1]));
    return Array.from({ length: steps }, (_, step) => from.map((at, axis) => at + ((to[axis] - at) * step) / steps));
  });
  return [...points, corners.at(-1)].map((point, index) => {
    const reach = index === 0 || index === points.length ? Math.min(wobble, 0.28) : wobble;
    return point.map((at, axis) => at + reach * Math.sin(phase * (1 + axis) + index * (1.1 + 0.6 * axis)));
  });
}
