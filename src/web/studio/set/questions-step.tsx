import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Props } from '../screen.js';
import { BankList } from './bank-list.js';
import { PaperPane } from './paper-pane.js';
import { ProblemPane } from './problem-pane.js';

export function QuestionsStep({ studio }: Props): VNode {
  const { catalogue, own } = studio.library;
  const isOwn = (id: string): number => Number(Object.hasOwn(own, id));
  const problems = catalogue
    .filter(({ kind }) => kind === 'problem')
    .sort(
      (a, b) =>
        isOwn(b.id) - isOwn(a.id) ||
        (a.difficulty ?? 4) - (b.difficulty ?? 4) ||
        (a.minutes ?? 0) - (b.minutes ?? 0) ||
        a.title.localeCompare(b.title),
    );
  const [chosen, setChosen] = useState<string>();
  const [shown = problems[0]] = studio.library.listingsFor(chosen === undefined ? [] : [chosen]);
  const show = (id: string): void => {
    setChosen(id);
    const pane = document.querySelector('.problem');
    const top = pane?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight * 0.7) pane?.scrollIntoView();
  };
  return (
    <div class="builder">
      <BankList studio={studio} problems={problems} shown={shown?.id} onShow={show} />
      {shown && <ProblemPane studio={studio} listing={shown} />}
      <PaperPane studio={studio} onShow={show} />
    </div>
  );
}
