import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { loadProblem } from '../../../core/problem/load.js';
import type { Problem } from '../../../core/problem/problem.js';
import { Button, Facts } from '../../views/pieces.js';
import type { OwnProblem } from '../bank/library.js';
import { Preview } from '../bank/preview.js';
import { quickSampleOf, type Sample, sampleOf } from '../bank/sample.js';
import { pictureReader } from '../bank/text-bank.js';
import { faultText } from '../controls/fault.js';
import { useLoaded } from '../controls/hooks.js';
import type { Props } from '../screen.js';
import { Checks } from './checks.js';
import { Editor } from './editor.js';
import { findingOf } from './findings.js';

/** `validate` tries hundreds of draws, so it waits for a pause in the typing. */
const PAUSE_MILLISECONDS = 600;

export interface ProblemProps extends Props {
  readonly id: string;
  readonly problem: OwnProblem;
}

/** The last sample that could be made, and what is wrong with the text now, if anything. */
function useSample(
  id: string,
  { text, pictures }: OwnProblem,
  seed: number,
  isValidated: boolean,
): { sample?: Sample; faults: readonly string[] } {
  const last = useRef<{ sample: Sample; seed: number }>(null);
  function attempt(make: (problem: Problem) => Sample): ReturnType<typeof useSample> {
    try {
      last.current = {
        sample: make(loadProblem(id, { path: `${id}.yaml`, text }, pictureReader({ pictures }))),
        seed,
      };
      return { sample: last.current.sample, faults: [] };
    } catch (error) {
      return { sample: last.current?.sample, faults: faultText(error).split('\n') };
    }
  }
  const variant = last.current?.seed === seed ? last.current.sample.question.draws.variant : undefined;
  const quick = useMemo(
    () => attempt((problem) => quickSampleOf(problem, seed, variant)),
    [id, text, pictures, seed],
  );
  // Valid draws may be too rare for the quick search. Once `validate` has found some, the full one is safe to run.
  return useMemo(
    () => (isValidated && quick.faults.length > 0 ? attempt((problem) => sampleOf(problem, seed)) : quick),
    [quick, isValidated],
  );
}

/** The YAML on one side, and what it makes on the other. */
export function Workbench({ studio, id, problem }: ProblemProps): VNode {
  const { text, pictures } = problem;
  const [seed, setSeed] = useState(0);
  const [isSolved, setSolved] = useState(false);
  const [target, setTarget] = useState<{ at: number }>();
  const checked = useLoaded(
    async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
      return (await studio.runner.run('validate', id, { signal })).result;
    },
    [id, text, pictures],
  );
  const validation = checked.isLoading ? undefined : checked.value;
  const failure = checked.isLoading ? undefined : checked.fault;
  const { sample, faults } = useSample(id, problem, seed, validation?.errors.length === 0);
  const findings = useMemo(() => {
    const errors = validation?.errors.length ? validation.errors : failure ? [failure] : faults;
    return [
      ...errors.map((each) => findingOf(each, 'error', text)),
      ...(validation?.warnings ?? []).map((each) => findingOf(each, 'warning', text)),
    ];
  }, [faults, validation, failure]);
  return (
    <div class="workbench">
      <div class="source">
        <Editor
          text={text}
          onChange={(changed) => studio.library.keep(id, { text: changed, pictures, isSaved: false })}
          findings={findings}
          target={target}
        />
        <Checks
          findings={findings}
          trials={validation?.trials}
          isChecking={checked.isLoading}
          onGo={(at) => setTarget({ at })}
        />
      </div>
      <section class="problem" aria-label="Preview">
        <h2>{sample?.asked.title ?? 'Nothing to show yet'}</h2>
        {faults.length > 0 ? (
          <span class="aside wrong">
            {sample ? 'This is the last version that worked.' : 'Mend the fault that is underlined.'}
          </span>
        ) : (
          <Facts items={[sample?.asked.marks, 'type an answer to see how it is marked']} />
        )}
        {sample && (
          <>
            <div class="actions">
              <Button onClick={() => setSeed(seed + 1)}>New numbers</Button>
              <Button look="quiet" expanded={isSolved} onClick={() => setSolved(!isSolved)}>
                Solution
              </Button>
            </div>
            <Preview key={seed} sample={sample} isSolved={isSolved} />
          </>
        )}
      </section>
    </div>
  );
}
