import type { VNode } from 'preact';
import { counted } from '../../../core/message/phrase.js';
import { trialsText } from '../../../paper/validate/trials-text.js';
import type { Trials } from '../../../paper/validate/validate.js';
import { sentence } from '../../views/wording.js';
import type { Finding } from './findings.js';

interface ChecksProps {
  readonly findings: readonly Finding[];
  readonly trials: Trials | undefined;
  readonly isChecking: boolean;
  readonly onGo: (at: number) => void;
}

function verdictOf(findings: readonly Finding[], isChecking: boolean): [tone: string, verdict: string] {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) return ['wrong', `${counted(errors, 'fault')} to mend`];
  if (isChecking) return ['neutral', 'Checking…'];
  if (findings.length > 0) return ['partly', `Ready to use, with ${counted(findings.length, 'warning')}`];
  return ['right', 'Ready to use'];
}

/** What `validate` finds. Each fault leads to its line. */
export function Checks({ findings, trials, isChecking, onGo }: ChecksProps): VNode {
  const [tone, verdict] = verdictOf(findings, isChecking);
  return (
    <section class="checks" aria-label="Checks" tabIndex={0}>
      <p role="status">
        <span class={`badge ${tone}`}>{verdict}</span>{' '}
        <span class="facts">{trials && sentence(trialsText(trials))}</span>
      </p>
      {findings.map(({ severity, message, line, from }) => (
        <button
          type="button"
          class={`row ${severity === 'error' ? 'wrong' : 'partly'}`}
          onClick={() => onGo(from)}
        >
          <strong>{line === undefined ? '' : `Line ${line}`}</strong> {sentence(message)}
        </button>
      ))}
      {trials?.waived.map((condition) => (
        <p class="aside">Waived, since nearly every draw fails it: {condition}</p>
      ))}
    </section>
  );
}
