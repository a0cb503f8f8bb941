import { counted } from '../../core/message/phrase.js';
import { inTerms } from '../../core/problem/terms.js';
import { SKILLS } from '../../core/question/skill.js';
import type { Templates } from '../../paper/render/layout.js';
import { pageWriter } from '../results/page.js';
import type { ClassResult, SkillMarks } from './class-result.js';
import type { Term } from './term.js';

/** Never 100% while a mark is missing. */
function cellOf(sum: SkillMarks | undefined): object {
  if (!sum) return { isTested: false };
  const percent = Math.min(
    Math.round((100 * sum.marks) / sum.outOf),
    sum.marks < sum.outOf - 1e-9 ? 99 : 100,
  );
  return { isTested: true, percent, tone: percent >= 80 ? 'full' : percent >= 50 ? 'some' : 'none' };
}

/** How the class did on each skill, from week to week. It names no student. */
export function skillsPage(
  term: Term,
  classes: ReadonlyMap<string, ClassResult>,
  templates: Templates,
): string {
  const results = [...classes.values()];
  const terms = results.find((result) => result.terms)?.terms;
  const tested = [...SKILLS, undefined].filter((skill) => results.some(({ skills }) => skills.has(skill)));
  return pageWriter(templates, 'skills', ['sheet.css', 'results.css'])({
    title: term.title,
    classes: Array.from(classes, ([name, { scripts }]) => ({ name, scripts: counted(scripts, 'script') })),
    skills: tested.map((skill) => ({
      name: skill ? inTerms(skill.name, terms) : 'Other parts',
      cells: results.map(({ skills }) => cellOf(skills.get(skill))),
    })),
  });
}
