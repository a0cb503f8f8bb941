import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Cut } from '../../../core/problem/cut-id.js';
import type { Problem } from '../../../core/problem/problem.js';
import { plainText } from '../../../core/question/plain-text.js';
import { Dealer } from '../../../core/variants/dealer.js';
import { Tick } from '../controls/fields.js';

interface CutProps {
  readonly problem: Problem;
  readonly cut: Cut;
  readonly onChange: (cut: Cut) => void;
}

/** Which of a problem's parts to keep, and their marks, by its own letters. */
export function CutForm({ problem, cut, onChange }: CutProps): VNode {
  const question = useMemo(() => new Dealer(problem).deal('0'), [problem]);
  const labels = problem.parts.map(({ label }) => label);
  const { parts = labels, marks = {} } = cut;

  function change(kept: readonly string[], given: NonNullable<Cut['marks']>): void {
    const changed = problem.parts.flatMap(({ label, marks: usual }) => {
      const wanted = Number(given[label] ?? usual);
      return kept.includes(label) && wanted > 0 && wanted !== Number(usual) ? [[label, wanted] as const] : [];
    });
    onChange({
      parts: kept.length < labels.length ? kept : undefined,
      marks: changed.length > 0 ? Object.fromEntries(changed) : undefined,
    });
  }

  return (
    <div class="cut" role="group" aria-label={`Parts of ${problem.title}`}>
      {problem.parts.map(({ label, prompt, marks: usual }) => (
        <div key={label}>
          <Tick
            label={`(${label})`}
            help={plainText(prompt, question)}
            value={parts.includes(label)}
            isDisabled={parts.join() === label}
            onChange={(isOn) =>
              change(
                labels.filter((each) => (each === label ? isOn : parts.includes(each))),
                marks,
              )
            }
          />
          <input
            type="number"
            min="0"
            step="any"
            aria-label={`Marks for (${label})`}
            disabled={!parts.includes(label)}
            value={marks[label] ?? usual}
            onChange={({ currentTarget }) => change(parts, { ...marks, [label]: currentTarget.value })}
          />
        </div>
      ))}
    </div>
  );
}
