import type { Decision } from '../../../class/decisions/decision.js';
import { listedBriefly } from '../../../core/message/phrase.js';
import type { SheetRecord } from '../../../paper/sheets/record.js';
import type { Overview } from '../../../workflow/desk/overview.js';

/** Whether to go on giving answers to these students. It asks if any of them has work in already. */
export function mayReplace(overview: Overview | undefined, ids: readonly string[]): boolean {
  const areIn = (overview?.entries ?? []).flatMap(({ student, script }) =>
    script && ids.includes(student.id) ? student.id : [],
  );
  return (
    areIn.length === 0 ||
    confirm(`Work from ${listedBriefly(areIn)} is already in, and these answers can replace it. Go on?`)
  );
}

/** The students to whom these decisions give a row or an upload. */
export const ownersIn = (decisions: readonly Decision[], { sheets }: SheetRecord): string[] =>
  decisions.flatMap((each) => {
    if (each.kind !== 'owner' || !each.value || each.value === 'nobody') return [];
    const { student, sheet } = each.value;
    return student ?? sheets.find(({ id }) => id === sheet)?.student?.id ?? sheet;
  });
