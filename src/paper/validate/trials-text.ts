import { counted } from '../../core/message/phrase.js';
import type { Trials } from './validate.js';

export function trialsText({ draws, valid, fair, distinct, allFound }: Trials): string {
  const share = (count: number): string => `${Math.round((100 * count) / draws)}%`;
  const variants = `${allFound ? '' : 'at least '}${counted(distinct, 'distinct variant')}`;
  return `of ${counted(draws, 'draw')}, ${share(valid)} valid and ${share(fair)} fair; ${variants}`;
}
