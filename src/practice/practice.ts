import { totalOf } from '../marking/result.js';
import { sumOf } from '../number/exact.js';
import type { Credits } from '../problem/paper.js';
import type { Problem } from '../problem/problem.js';
import { codeOf } from '../question/code.js';
import type { Question } from '../question/question.js';
import { pickProblems } from '../sheets/plan.js';
import { checkAnswered, isFinished, marksOf, wiped } from './attempt.js';
import type { Contents, PagePaper } from './contents.js';
import { type Done, historyOf } from './progress.js';
import { freshQuestion, problemIdOf, problemNamed, savedQuestion } from './questions.js';
import { type Attempt, type Score, type Sitting, UNTOUCHED } from './saved.js';
import { type Shelf, Store, type Trouble } from './store.js';

/** What the page takes from the browser. */
interface Surroundings {
  readonly shelf: () => Shelf;
  readonly now: () => number;
  readonly newSeed: () => string;
  readonly onChange: () => void;
}

const sittingName = ({ paper, started }: Sitting): string => `${paper}/${started}`;

/** One student's practice on one page. */
export class Practice {
  private readonly attempts: Store<'question'>;
  private readonly sittings: Store<'paper'>;
  private readonly opened = new Map<string, Question | undefined>();
  /** The codes dealt since the page was loaded, touched or not. */
  private readonly dealt: string[] = [];

  constructor(
    readonly contents: Contents,
    readonly surroundings: Surroundings,
  ) {
    this.attempts = new Store('question', surroundings.shelf, surroundings.onChange);
    this.sittings = new Store('paper', surroundings.shelf, surroundings.onChange);
  }

  get trouble(): Trouble | undefined {
    return this.attempts.trouble ?? this.sittings.trouble;
  }

  get history(): Done[] {
    return historyOf(this.contents.problems, this.attempts.entries);
  }

  reload(): void {
    this.attempts.load();
    this.sittings.load();
    this.surroundings.onChange();
  }

  attempt(code: string): Attempt {
    return this.attempts.entries.get(code) ?? UNTOUCHED;
  }

  change(code: string, change: (attempt: Attempt) => Attempt): void {
    this.attempts.update(code, (attempt = UNTOUCHED) => ({
      ...change(attempt),
      at: this.surroundings.now(),
    }));
  }

  /** The code of a question with new numbers. */
  deal(problem: Problem): string {
    const met = [...this.codesByAge(), ...this.dealt];
    const code = codeOf(freshQuestion(this.contents, problem, met, this.surroundings.newSeed()));
    this.dealt.push(code);
    if (this.attempts.entries.has(code)) this.change(code, wiped);
    return code;
  }

  /** The code of the question last worked on, if it is unfinished; otherwise of a new one. */
  resume(problem: Problem): string {
    const inPapers = new Set([...this.sittings.entries.values()].flatMap(({ codes }) => codes));
    const code = this.codesByAge().findLast(
      (each) => problemIdOf(each) === problem.id && !inPapers.has(each),
    );
    const question = code === undefined ? undefined : this.question(code);
    return code && question && !isFinished(question, this.attempt(code)) ? code : this.deal(problem);
  }

  /** The latest sitting of a paper, of those whose questions this page can still set. */
  sittingOf(paper: PagePaper): Sitting | undefined {
    return [...this.sittings.entries.values()]
      .filter((sitting) => sitting.paper === paper.id)
      .sort((a, b) => a.started - b.started)
      .findLast(({ codes }) => codes.every((code) => this.question(code)));
  }

  /** A question that was set in a paper keeps that paper's credits, however it is reached. */
  creditsFor(code: string): Credits {
    const sitting = [...this.sittings.entries.values()].find(({ codes }) => codes.includes(code));
    return (this.contents.papers.find(({ id }) => id === sitting?.paper) ?? this.contents).credits;
  }

  questionsIn({ codes }: Sitting): Question[] {
    return codes.flatMap((code) => this.question(code) ?? []);
  }

  /** With no `minutes`, there is no time limit. */
  start(paper: PagePaper, minutes: number | undefined): void {
    const pools = paper.questions.map(({ from }) => from.map((id) => problemNamed(this.contents, id)));
    const codes = pickProblems(paper, pools, this.surroundings.newSeed()).map((problem) =>
      this.deal({ ...problem, conventions: paper.setAs?.[problem.id] ?? problem.conventions }),
    );
    const started = this.surroundings.now();
    const sitting = { paper: paper.id, codes, started, deadline: minutes && started + minutes * 60_000 };
    this.sittings.update(sittingName(sitting), () => sitting);
  }

  handIn({ credits }: PagePaper, sitting: Sitting): void {
    const mark = (question: Question): Score => {
      const [task, code] = [{ question, credits }, codeOf(question)];
      this.change(code, (attempt) => checkAnswered(task, attempt));
      const marked = question.parts.filter(({ definition }) => definition.type !== 'written');
      return {
        marks: totalOf(marksOf(task, this.attempt(code).typed)).valueOf(),
        outOf: sumOf(marked.map((part) => part.marks)).valueOf(),
      };
    };
    // Another tab may have handed it in already.
    this.sittings.update(sittingName(sitting), (saved = sitting) =>
      saved.result ? saved : { ...saved, result: this.questionsIn(saved).map(mark) },
    );
  }

  /** Erases the work on this page's problems and papers, and no other. */
  erase(): void {
    const problems = new Set(this.contents.problems.map(({ id }) => id));
    const papers = new Set(this.contents.papers.map(({ id }) => id));
    this.attempts.erase(this.codesByAge().filter((code) => problems.has(problemIdOf(code))));
    this.sittings.erase(
      [...this.sittings.entries].flatMap(([name, { paper }]) => (papers.has(paper) ? name : [])),
    );
  }

  private question(code: string): Question | undefined {
    if (!this.opened.has(code)) this.opened.set(code, savedQuestion(this.contents, code));
    return this.opened.get(code);
  }

  private codesByAge(): string[] {
    return [...this.attempts.entries].sort(([, a], [, b]) => a.at - b.at).map(([code]) => code);
  }
}
