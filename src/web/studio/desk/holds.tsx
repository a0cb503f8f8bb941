import type { VNode } from 'preact';
import type { Decision } from '../../../class/decisions/decision.js';
import { awaited, byCode, CODES } from '../../../class/issues/codes.js';
import type { Code } from '../../../class/issues/issue.js';
import { accepting } from '../../../class/issues/remedies.js';
import { describe } from '../../../class/results/history.js';
import { countWith } from '../../../class/marked.js';
import { counted, countText, listedBriefly } from '../../../core/message/phrase.js';
import type { ShownIssue } from '../../../workflow/desk/overview.js';
import { Button, Facts } from '../../views/pieces.js';
import { Fault } from '../controls/fault.js';
import { More } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import { briefly } from '../wording.js';
import { ACCEPTING, IssueCard } from './issue-card.js';
import { useFirst } from './pieces.js';
import { mayReplace, ownersIn } from './replacing.js';
import type { DeskProps } from './use-desk.js';

const AT_ONCE = 5;

/** Issues that are settled on a screen of their own. */
const ELSEWHERE: Partial<Record<Code, readonly [screen: string, label: string]>> = {
  'stray-page': ['scan', 'Assign the pages'],
  'unchecked-reading': ['scan', 'Check the readings'],
  dispute: ['share', 'Choose between the marks'],
  'stale-mark': ['mark', 'Mark them again'],
  'unreadable-answer': ['mark', 'Look at them'],
  'blank-answer': ['mark', 'Look at them'],
  unmarked: ['mark', 'Mark them'],
};

function Group({
  issues,
  ...props
}: DeskProps & { readonly issues: readonly [ShownIssue, ...ShownIssue[]] }): VNode {
  const { studio, desk, overview, record } = props;
  const action = useAction(studio);
  const [{ code }] = issues;
  const [screen, going] = ELSEWHERE[code] ?? [];
  const hasCards = screen === undefined && code !== 'unchecked-sender';
  const [shown, more] = useFirst(hasCards ? issues : [], AT_ONCE);
  const students = [...new Set(issues.flatMap((issue) => issue.students))];
  const decisions = issues.flatMap((issue) => accepting(issue) ?? []);
  const distinct = [...new Map(decisions.map((each) => [JSON.stringify(each), each])).values()];
  const label = `${ACCEPTING[code]}${distinct.length > 1 ? ` (all ${countText(distinct.length)})` : ''}`;
  const acceptAll = (): unknown =>
    mayReplace(overview, ownersIn(distinct, record)) && desk.decide(label, distinct);
  return (
    <li>
      <div class="with-tools">
        <span>
          <bdi class="name">
            {students.includes('*') ? 'Everyone' : listedBriefly(students) || 'Nobody known'}
          </bdi>
          : {CODES[code].title}
        </span>
        {decisions.length > (hasCards ? 1 : 0) && (
          <Button onClick={() => action.start(acceptAll)}>{label}</Button>
        )}
        {screen && (
          <a class="button" href={studio.link(screen)}>
            {going}
          </a>
        )}
      </div>
      <Fault text={action.fault} />
      {shown.map((issue) => (
        <IssueCard key={`${issue.id} ${issue.place}`} {...props} issue={issue} />
      ))}
      {more}
    </li>
  );
}

/** Who is held, why, and the step that settles it. */
export function Holds(props: DeskProps): VNode {
  const { studio, desk } = props;
  const { entries, issues, settled } = props.overview;
  const action = useAction(studio);
  const held = countWith(entries, 'held');
  const groups = byCode(issues.filter((issue) => awaited(issue) !== 'nothing'));
  const reopen = (decision: (typeof settled)[number]): void =>
    action.start(() => desk.decide('Reopened an issue', [{ ...decision, value: null } satisfies Decision]));
  if (groups.length + settled.length === 0) return <></>;
  return (
    <section>
      <h2>{held > 0 ? `${counted(held, 'student is', 'students are')} held` : 'Nobody is held'}</h2>
      {held > 0 && (
        <p class="aside">Until this is settled, they have no row in the files for your gradebook.</p>
      )}
      {groups.length > 0 && (
        <ul class="list doubts">
          {groups.map((group) => (
            <Group key={group[0].code} {...props} issues={group} />
          ))}
        </ul>
      )}
      {settled.length > 0 && (
        <More summary={`${counted(settled.length, 'issue')} settled`}>
          <ul class="list received">
            {settled.map((each) => (
              <li class="with-tools" key={JSON.stringify(each)}>
                <span>
                  <strong>{describe(each)}</strong>
                  <Facts
                    items={['about' in each && briefly(each.about), 'student' in each && each.student]}
                  />
                </span>
                <Button look="quiet" onClick={() => reopen(each)}>
                  Reopen
                </Button>
              </li>
            ))}
          </ul>
        </More>
      )}
      <Fault text={action.fault} />
    </section>
  );
}
