import { InputError } from '../../../../core/message/input-error.js';
import { counted } from '../../../../core/message/phrase.js';
import { SCAN_LIMITS } from '../limits.js';

export const damaged = (name: string): InputError =>
  new InputError(`${name}: the file is damaged or cut short; scan or copy it again`);

export const encrypted = (name: string): InputError =>
  new InputError(`${name}: the file is encrypted; save a copy without its password`);

export const pastLimit = (name: string, limit: string): InputError =>
  new InputError(`${name}: it is past the limit of ${limit}; split it`);

export function checkSize(
  name: string,
  width: number,
  height: number,
  most: number = SCAN_LIMITS.pixels,
): void {
  if (!(width * height > 0)) throw damaged(name);
  if (width * height <= most) return;
  throw new InputError(
    `${name}: at ${width} by ${height} it is past the limit of ${counted(Math.floor(most / 1e6), 'megapixel')}; scan it at 150 to 300 dpi`,
  );
}
