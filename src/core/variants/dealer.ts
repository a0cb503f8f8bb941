import { hash } from '../number/hash.js';
import type { Problem } from '../problem/problem.js';
import { type Fault, FileError } from '../problem/source.js';
import { rebuildQuestion } from '../question/build.js';
import { signatureOf, VARIANTS } from '../question/code.js';
import type { Draws, Question } from '../question/question.js';
import { objectionTo, searchLimit, tryVariant } from './trial.js';

/** Hands out fair variants of one problem, no two alike while there are enough. */
export class Dealer {
  private readonly dealt = new Map<string, Draws>();
  /** Once the variants have run out: all of them, to be dealt again in turn. */
  private again: readonly Draws[] | undefined;
  /** How many questions have had to repeat a variant. */
  repeats = 0;

  constructor(readonly problem: Problem) {}

  /** How many different variants are out. */
  get distinct(): number {
    return this.dealt.size;
  }

  /** Notes a variant that an earlier run issued. */
  remember(draws: Draws): void {
    const signature = signatureOf({ problem: this.problem, draws });
    if (this.dealt.has(signature)) this.repeats++;
    else this.dealt.set(signature, draws);
  }

  /** The variant depends on `key`, and on earlier deals only if one of them took it first. */
  deal(key: string): Question {
    const fresh = this.again ? undefined : this.search(key);
    if (fresh) return fresh;
    this.again ??= [...this.dealt.values()];
    return rebuildQuestion(this.problem, this.again[this.repeats++ % this.again.length] ?? { variant: 0 });
  }

  private search(key: string): Question | undefined {
    const { problem } = this;
    const rejections = new Map<number | string, { fault: Fault; count: number }>();
    const reject = (reason: number | string, fault: Fault): void =>
      void rejections.set(reason, { fault, count: (rejections.get(reason)?.count ?? 0) + 1 });
    // The last few of many variants take longer to come upon.
    const limit = searchLimit(problem) * (1 + Math.min(10, Math.floor(this.dealt.size / 100)));

    for (let attempt = 0; attempt < limit; attempt++) {
      const question = tryVariant(problem, hash(`${key}:${attempt}`) % VARIANTS);
      if (!('problem' in question)) {
        reject(question.at, question);
        continue;
      }
      const signature = signatureOf(question);
      if (this.dealt.has(signature)) continue;
      const objection = objectionTo(question);
      if (objection === undefined) {
        this.dealt.set(signature, question.draws);
        return question;
      }
      const at = problem.parts[0]?.start ?? 0;
      reject(objection, { at, message: `${objection}; change the ranges drawn` });
    }
    if (this.dealt.size > 0) return undefined;
    const { fault, count } = [...rejections.values()].reduce((a, b) => (b.count > a.count ? b : a));
    const tally = limit > 1 ? ` (no variant could be issued: this rejected ${count} of ${limit} draws)` : '';
    throw new FileError(problem.file, [{ ...fault, message: fault.message + tally }]);
  }
}
