import { randomBytes } from 'node:crypto';

export function newSeed(): string {
  return randomBytes(8).toString('hex');
}
