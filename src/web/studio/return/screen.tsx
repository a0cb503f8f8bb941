import type { VNode } from 'preact';
import { countWith } from '../../../class/marked.js';
import { Title } from '../../views/pieces.js';
import { Fault } from '../controls/fault.js';
import { useLoaded } from '../controls/hooks.js';
import { Next, NextCollect } from '../controls/next.js';
import { Holds } from '../desk/holds.js';
import { Figures, Tabs } from '../desk/pieces.js';
import { Students } from '../desk/students.js';
import { type DeskProps, useDesk, Waiting } from '../desk/use-desk.js';
import type { ClassProps } from '../screen.js';
import { Parts } from './parts.js';
import { Results } from './results.js';
import { ScriptView } from './script.js';

const TABS = [
  ['', 'Results'],
  ['report', 'Report'],
  ['script', 'Scripts'],
  ['void', 'Void a part'],
] as const;

function Summary(props: DeskProps): VNode {
  const { scripts, entries, totals } = props.overview;
  return (
    <>
      <Holds {...props} />
      <Figures
        items={[
          ['Scripts', scripts.length],
          ['Absent', countWith(entries, 'absent')],
          ['Mean', totals ? `${totals.mean} of ${totals.outOf}` : '–'],
          ['Range', totals ? `${totals.lowest} to ${totals.highest}` : '–'],
        ]}
      />
      <Results {...props} />
    </>
  );
}

function Report({ studio, open: { files } }: ClassProps): VNode {
  const { value, fault } = useLoaded(
    async (signal) => (await studio.runner.run('report', undefined, { files, signal })).result,
    [files],
  );
  // Its links are to files that lie beside it on disk.
  const page = value?.replace(/<a href="[^"]*">(.*?)<\/a>/g, '$1');
  return (
    <>
      <Fault text={fault} />
      {page ? (
        <iframe class="report" title="The class report" sandbox="allow-same-origin" srcdoc={page} />
      ) : (
        !fault && (
          <p class="lead" role="status">
            Writing the report…
          </p>
        )
      )}
    </>
  );
}

function Scripts({ id, ...props }: DeskProps & { readonly id: string }): VNode {
  const { studio, overview } = props;
  const scripts = overview.entries.flatMap(({ script }) => script ?? []);
  const at = scripts.findIndex(({ student }) => student.id === id);
  const script = scripts[at];
  if (!script)
    return (
      <>
        <p class="aside">
          {id ? `There is no script from ${id}. ` : ''}Open a script to read it, or to change a mark.
        </p>
        <Students {...props} />
      </>
    );
  const to = (other: number, name: string): VNode | undefined =>
    scripts[other] && <a href={studio.link('return', `script/${scripts[other].student.id}`)}>{name}</a>;
  return (
    <>
      <p class="facts">
        <a href={studio.link('return', 'script')}>All scripts</a>
        <span class="actions">
          {to(at - 1, '← Previous')} {at + 1} of {scripts.length} {to(at + 1, 'Next →')}
        </span>
      </p>
      <ScriptView key={id} {...props} script={script} />
    </>
  );
}

export function ReturnScreen(props: ClassProps): VNode {
  const { studio } = props;
  const desk = useDesk(props);
  const { overview } = desk;
  const [place = '', ...rest] = studio.route.more.split('/');
  const [tab] = TABS.find(([id]) => id === place) ?? TABS[0];
  const hasScripts = overview !== undefined && overview.entries.some(({ script }) => script);
  const toCollect = <NextCollect studio={studio} />;
  return (
    <div class="narrow">
      <div class="heading">
        <Title>Return the marks</Title>
        {hasScripts && <Tabs studio={studio} label="Returning" tabs={TABS} current={tab} />}
      </div>
      <Waiting desk={desk}>{toCollect}</Waiting>
      {overview && !hasScripts && (
        <>
          <Holds {...props} desk={desk} overview={overview} />
          <p class="lead">No script is in yet, so there is nothing to return.</p>
          {toCollect}
        </>
      )}
      {hasScripts && (
        <div aria-busy={desk.isBehind}>
          {tab === '' && <Summary {...props} desk={desk} overview={overview} />}
          {tab === 'report' && <Report {...props} />}
          {tab === 'script' && <Scripts {...props} desk={desk} overview={overview} id={rest.join('/')} />}
          {tab === 'void' && <Parts {...props} desk={desk} overview={overview} />}
          {tab !== '' && (
            <Next href={studio.link('return')} label="Go to the results">
              See what has changed, and save the gradebook and the feedback.
            </Next>
          )}
        </div>
      )}
    </div>
  );
}
