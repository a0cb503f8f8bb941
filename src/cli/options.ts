import { InvalidArgumentError, Option } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { LIMITS } from '../core/message/limits.js';
import { quoted } from '../core/message/phrase.js';
import { readText } from '../node/files.js';
import type { Bank } from '../core/problem/bank.js';
import type { Conventions } from '../core/problem/conventions.js';

export interface BankOptions {
  readonly bank?: readonly string[];
}

/** Gathers every value of an option that may be given more than once. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function bankOption(): Option {
  return new Option(
    '--bank <dir>',
    'add a folder of your own problems and papers, whose ids win (may be repeated)',
  ).argParser(repeated);
}

export async function bankFrom(options: BankOptions): Promise<Bank> {
  return (await import('../node/bank.js')).openBank(options.bank);
}

export interface ConventionsOptions {
  readonly conventions?: string;
}

export function conventionsOption(): Option {
  return new Option('--conventions <file>', "your course's way round for a matrix, its places and its terms");
}

export async function conventionsFrom({
  conventions: path,
}: ConventionsOptions): Promise<Conventions | undefined> {
  if (path === undefined) return undefined;
  const { loadConventions } = await import('../core/problem/read-conventions.js');
  return loadConventions({ path, text: readText(path, LIMITS.problemBytes) });
}

export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

export function checkIsPage(out: string, example: string): void {
  if (!/\.html?$/i.test(out))
    throw new InputError(`--out ${quoted(out)} is not a web page; name one file, such as ${example}`);
}

/** The closing section of a command's help. */
export function examples(...lines: readonly string[]): string {
  return `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  markscheme ${line}`).join('\n')}`;
}
