import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';

/** Each way that a page may come back. `tilt` is perspective; `fit` is how far the print was shrunk. */
export const DEVICES = {
  'grey scanner, 300 dpi': { dpi: 300, skew: 3, noise: 4, blur: 1, file: 'jpeg' },
  'grey scanner, 150 dpi, fit to page': { dpi: 150, skew: 3, fit: 0.9, noise: 5, blur: 1, file: 'jpeg' },
  'black and white, 200 dpi': {
    dpi: 200,
    skew: 3,
    fit: 0.95,
    noise: 12,
    blur: 1,
    threshold: 150,
    dust: 400,
    file: 'png',
  },
  'colour scanner, 200 dpi': { dpi: 200, skew: 5, noise: 5, blur: 1, tint: true, shade: 0.1, file: 'jpeg' },
  phone: {
    dpi: 220,
    skew: 10,
    fit: 0.78,
    tilt: 0.16,
    curl: 0.8,
    noise: 6,
    blur: 2,
    shade: 0.45,
    desk: 70,
    tint: true,
    file: 'jpeg',
  },
};

function blurred(data, width) {
  for (const step of [1, width]) {
    const before = data.slice();
    for (let at = step; at < data.length - step; at++)
      data[at] = (before[at - step] + 2 * before[at] + before[at + step]) / 4;
  }
}

/** An A4 page as a device would see it: a raster of lightness. Half come upside down, unless `turn` says otherwise. */
export function degraded(page, device, random, turn = random() < 0.5 ? 180 : 0) {
  const {
    dpi,
    skew = 0,
    fit = 1,
    tilt = 0,
    curl = 0,
    noise = 0,
    blur = 0,
    shade = 0,
    desk = 250,
    threshold,
    dust = 0,
  } = device;
  const either = (most) => (2 * random() - 1) * most;
  const sides = [Math.round((210 * dpi) / 25.4), Math.round((297 * dpi) / 25.4)];
  const [width, height] = turn % 180 === 0 ? sides : sides.toReversed();
  const angle = ((turn + either(skew)) * Math.PI) / 180;
  const [cos, sin, tiltX, tiltY] = [Math.cos(angle), Math.sin(angle), either(tilt), either(tilt)];
  const [lightX, lightY, bend] = [either(1), either(1), (either(curl) * page.height) / 297];
  const data = new Float32Array(width * height);
  const pixel = (x, y) => page.data[y * page.width + x];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const u = (x - width / 2) / sides[1];
      const v = (y - height / 2) / sides[1];
      const zoom = page.height / fit / (1 + tiltX * u + tiltY * v);
      const px = (u * cos - v * sin) * zoom + page.width / 2;
      const py =
        (u * sin + v * cos) * zoom + page.height / 2 + (bend && bend * Math.sin((px / page.width) * Math.PI));
      const left = Math.floor(px);
      const top = Math.floor(py);
      let light = desk;
      if (left >= 0 && top >= 0 && left < page.width - 1 && top < page.height - 1) {
        const a = px - left;
        const b = py - top;
        light =
          (pixel(left, top) * (1 - a) + pixel(left + 1, top) * a) * (1 - b) +
          (pixel(left, top + 1) * (1 - a) + pixel(left + 1, top + 1) * a) * b;
      }
      // Light that falls away across the page, and the edge of a shadow.
      const along = u * lightX + v * lightY;
      const shadow = Math.max(0, Math.min(1, (along - 0.05) * 120));
      data[y * width + x] = (12 + light * 0.93) * (1 - shade * (0.3 + 0.4 * along + 0.5 * shadow));
    }
  }
  for (let pass = 0; pass < blur; pass++) blurred(data, width);
  for (let speck = 0; speck < dust; speck++) {
    const at = Math.floor(random() * data.length);
    for (const by of [0, 1, width, width + 1]) data[at + by] = 0;
  }
  const seen = new Uint8ClampedArray(data.length);
  for (let at = 0; at < data.length; at++) {
    const value = data[at] + (noise && (random() + random() - 1) * noise * 2.45);
    seen[at] = threshold ? (value < threshold ? 0 : 255) : value;
  }
  return { width, height, data: new Uint8Array(seen.buffer) };
}

export const pngFile = (grey) => encodePng({ ...grey, channels: 1 }, { zlib: { level: 1 } });

export function jpegFile({ width, height, data }, tint = false) {
  const [green, blue] = tint ? [0.97, 0.88] : [1, 1];
  const colours = new Uint32Array(data.length);
  for (let at = 0; at < data.length; at++)
    colours[at] = data[at] | ((data[at] * green) << 8) | ((data[at] * blue) << 16);
  return new Uint8Array(encodeJpeg({ width, height, data: new Uint8Array(colours.buffer) }, 70).data);
}

export const fileFrom = (grey, device) =>
  device.file === 'png' ? pngFile(grey) : jpegFile(grey, device.tint);

/** Mulberry32: quick enough to draw for every pixel. */
export function randomFrom(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}
