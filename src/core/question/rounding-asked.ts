import { counted } from '../message/phrase.js';
import type { NumberFormat } from './key.js';

/** What follows "Give your answer to": "3 decimal places", "2 significant figures". */
export function roundingAsked({ decimals, figures }: NumberFormat): string {
  if (figures !== undefined) return counted(figures, 'significant figure');
  return decimals === 0 ? 'the nearest whole number' : counted(decimals, 'decimal place');
}
