import { valueAt } from '../../../src/class/intake/scan/pixels/raster.js';

/** A pen over a printed page, which is a raster of lightness. Places are in millimetres. */
export function penOn(page, layout, random, darkness = 0.9) {
  const scale = page.width / layout.size[0];
  const between = (low, high) => low + random() * (high - low);
  const darken = (x, y, ink) => {
    const at = y * page.width + x;
    page.data[at] = Math.min(page.data[at], 255 * (1 - darkness * ink));
  };

  function line(...points) {
    const radius = 0.22 * scale;
    for (const [index, [x, y]] of points.slice(1).entries()) {
      const [fromX, fromY] = points[index];
      const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) * scale) + 1;
      for (let step = 0; step <= steps; step++) {
        const [u, v] = [
          (fromX + ((x - fromX) * step) / steps) * scale,
          (fromY + ((y - fromY) * step) / steps) * scale,
        ];
        for (let py = Math.floor(v - radius - 1); py <= v + radius; py++)
          for (let px = Math.floor(u - radius - 1); px <= u + radius; px++)
            darken(px, py, Math.max(0, Math.min(1, radius + 0.5 - Math.hypot(px + 0.5 - u, py + 0.5 - v))));
      }
    }
  }

  /** 4.5 to 7 mm high, and up to 0.8 mm off centre, so that some touch their box. */
  function digit([x, y, width, height], { size, ink }) {
    const side = between(4.5, 7) * scale;
    const left = (x + width / 2 + between(-0.8, 0.8)) * scale - side / 2;
    const top = (y + height / 2 + between(-0.8, 0.8)) * scale - side / 2;
    const padded = { width: size + 2, height: size + 2, data: new Float32Array((size + 2) ** 2) };
    ink.forEach(
      (value, at) => (padded.data[(1 + Math.floor(at / size)) * (size + 2) + 1 + (at % size)] = value),
    );
    for (let py = Math.floor(top - 2); py < top + side + 2; py++) {
      for (let px = Math.floor(left - 2); px < left + side + 2; px++) {
        const value = valueAt(
          padded,
          1 + ((px + 0.5 - left) * size) / side,
          1 + ((py + 0.5 - top) * size) / side,
        );
        darken(px, py, Math.max(0, Math.min(1, (value - 0.25) * 2)));
      }
    }
  }

  const near = (x, y) => [x + between(-0.6, 0.6), y + between(-0.6, 0.6)];
  function cross([x, y, width, height]) {
    line(near(x + 0.6, y + 0.6), near(x + width - 0.6, y + height - 0.6));
    line(near(x + width - 0.6, y + 0.6), near(x + 0.6, y + height - 0.6));
  }

  /** Writes an answer as it would be typed. `hand` gives a picture of a digit. */
  function answer(place, text, hand) {
    if (text === '') return;
    if (place.frame) {
      const [x, y] = place.frame;
      return line(
        ...Array.from({ length: 60 }, (_, index) => near(x + 5 + index * 1.5, y + 5 + (index % 2) * 3)),
      );
    }
    if (place.options)
      return text
        .split(', ')
        .forEach((letter) =>
          cross(letter === 'none' ? place.none : place.options[letter.charCodeAt(0) - 65]),
        );
    const [, minus, whole, decimals] = /^(-?)(\d*)\.?(\d*)/.exec(text);
    const [x, y] = place.minus;
    if (minus) line(near(x + 1.7, y + 4.5), near(x + 5.3, y + 4.5));
    whole.split('').forEach((each, index) => digit(place.whole.at(index - whole.length), hand(each)));
    decimals.split('').forEach((each, index) => digit(place.decimals[index], hand(each)));
  }

  return { line, digit, cross, answer };
}
