/** Returns the JSON of a Tiled map with one row of four floor cells. Each argument is an object's `[type, column]`. */
export function mapOf(...placed) {
  const objects = placed.map(([type, col]) => ({ type, x: 16 * col, y: 0, width: 16, height: 16 }));
  const layers = [
    { type: 'tilelayer', name: 'walls', data: [0, 0, 0, 0] },
    { type: 'objectgroup', objects },
  ];
  return JSON.stringify({
    width: 4,
    height: 1,
    tilewidth: 16,
    tileheight: 16,
    layers,
    properties: [{ name: 'slidemaze', type: 'int', value: 2 }],
  });
}
