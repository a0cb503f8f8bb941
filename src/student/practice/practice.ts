import type { Credits } from '../../core/problem/paper.js';
import type { Problem } from '../../core/problem/problem.js';
import { codeOf } from '../../core/question/code.js';
import { answersOf, type Question } from '../../core/question/question.js';
import { skillOf } from '../../core/question/skill.js';
import { hasDraws } from '../../core/variants/trial.js';
import { pickProblems } from '../../paper/sheets/pools.js';
import { isFinished, isUnderWay, type Task, wiped, withTimes } from './attempt.js';
import { type Contents, latestOf, offeredIn, type PagePaper } from './contents.js';
import { finishedAmong, type Unit, unitsOf } from './course.js';
import { type History, historyOf, weakSpot, withHelpNoted } from './progress.js';
import { freshQuestion, problemIdOf, problemNamed, savedQuestion } from './questions.js';
import { type Attempt, type SittingQuestion, type Sitting, UNTOUCHED } from './saved.js';
import { SavedWork } from './saved-work.js';
import { handedIn, isHandedIn, isOverdue, sittingName, withChange } from './sitting.js';
import type { Shelf } from '../storage/shelf.js';
import { skillsIn, type SkillStanding } from './skills.js';

/** What the page takes from the browser. */
interface Surroundings {
  readonly storage: Shelf;
  /** The page's path, which tells its work from that of others in the same storage, and survives publishing again. */
  readonly page: string;
  readonly now: () => number;
  readonly newSeed: () => string;
  readonly onChange: () => void;
}

/** One student's practice on one page. */
export class Practice {
  readonly saved: SavedWork;
  readonly units: readonly Unit[];
  private readonly opened = new Map<string, Question | undefined>();
  /** The codes dealt since the page was loaded, touched or not. */
  private readonly dealt: string[] = [];

  constructor(
    readonly contents: Contents,
    readonly surroundings: Surroundings,
  ) {
    this.saved = new SavedWork(surroundings.storage, surroundings.onChange);
    this.units = unitsOf(offeredIn(contents));
    this.handInOverdue();
  }

  get history(): History {
    return historyOf(this.contents.problems, this.saved.attempts, this.saved.sittings);
  }

  /** It draws each question of the history again, the first time. */
  get skills(): SkillStanding[] {
    return skillsIn(this.history, (code) => this.question(code), this.surroundings.now());
  }

  /** The problems on which some question has been tried to its end. */
  get finished(): ReadonlySet<Problem> {
    const sat = [...this.saved.sittings.values()].flatMap(({ questions }) => questions);
    const practised = [...this.saved.attempts].map(([code, attempt]) => ({ code, attempt }));
    return finishedAmong(this.contents.problems, [...practised, ...sat]);
  }

  /** Those begun on this page, or at one of its papers on any page; the oldest first. */
  get sittings(): Sitting[] {
    const isListed = (sitting: Sitting): boolean =>
      sitting.page === this.surroundings.page ||
      (this.paperOf(sitting) !== undefined &&
        (sitting.page === undefined || sitting.questions.some(({ code }) => this.hasProblemOf(code))));
    return [...this.saved.sittings.values()].filter(isListed).sort((a, b) => a.started - b.started);
  }

  reload(): void {
    this.saved.load();
    this.handInOverdue();
    this.surroundings.onChange();
  }

  attempt(code: string): Attempt {
    return this.saved.attempts.get(code) ?? UNTOUCHED;
  }

  change(code: string, change: (attempt: Attempt) => Attempt): void {
    const { now, page } = this.surroundings;
    this.saved.changeAttempt(code, (before) => {
      const after = withTimes(before, withHelpNoted(before, change(before)), now());
      return { ...after, page: after.typed === before.typed ? (before.page ?? page) : page };
    });
  }

  /** The code of a question with new numbers. */
  deal(problem: Problem): string {
    const code = this.draw(latestOf(this.contents.problems, problem));
    this.wipe(code);
    return code;
  }

  /**
   * The code of a new question that tests a skill: from the problem in which it was met longest ago, or else from
   * another on that topic. Undefined if this page has no new numbers for it.
   */
  dealFor({ skill, tries }: SkillStanding): string | undefined {
    const met = [...new Set(tries.map(({ problem }) => problem).reverse())].reverse();
    const others = offeredIn(this.contents).filter(({ topics }) => topics.includes(skill.id));
    // What a part asks for may vary with the draw, so each problem gets a few.
    for (const problem of [...met, ...others].filter(hasDraws).flatMap((each) => [each, each, each])) {
      const code = this.draw(problem);
      const question = this.question(code);
      const isNew = Object.keys(this.attempt(code).first).length === 0;
      if (isNew && question && answersOf(question).some((answer) => skillOf(answer) === skill)) return code;
    }
    return undefined;
  }

  /** The code of a question on the weakest skill that is due, or else on the weakest problem. */
  dealWeakSpot(): string | undefined {
    for (const standing of this.skills.filter(({ isDue }) => isDue)) {
      const code = this.dealFor(standing);
      if (code) return code;
    }
    const problem = weakSpot(offeredIn(this.contents), this.history);
    return problem && this.deal(problem);
  }

  /** Gives a clean page for another try at the same numbers. */
  wipe(code: string): void {
    if (this.saved.attempts.has(code)) this.change(code, wiped);
  }

  /** The code of the question last worked on, if it is unfinished; otherwise of a new one. */
  resume(problem: Problem): string {
    const { problems } = this.contents;
    const latest = latestOf(problems, problem);
    const ids = problems.filter((each) => latestOf(problems, each) === latest).map(({ id }) => id);
    const code = this.codesByAge().findLast((each) => ids.includes(problemIdOf(each)));
    const question = code === undefined ? undefined : this.question(code);
    if (code === undefined || !question) return this.deal(problem);
    if (!isFinished(question, this.attempt(code))) return code;
    const next = this.draw(latest);
    // Fixed numbers come round again, and the student may be part of the way through a second try at them.
    if (next !== code || !isUnderWay(question, this.attempt(code))) this.wipe(next);
    return next;
  }

  /** A question that was set in a paper keeps that paper's credits, however it is reached. */
  creditsFor(code: string): Credits {
    const sitting = this.sittings.findLast(({ questions }) => questions.some((each) => each.code === code));
    return sitting ? this.creditsIn(sitting) : this.contents.credits;
  }

  paperOf(sitting: Sitting): PagePaper | undefined {
    return this.contents.papers.find(({ id }) => id === sitting.paper);
  }

  titleOf(sitting: Sitting): string {
    return sitting.title ?? this.paperOf(sitting)?.title ?? sitting.paper;
  }

  /** The latest sitting of a paper, leaving out those of another page's paper that merely has the same id. */
  sittingOf(paper: PagePaper): Sitting | undefined {
    return this.sittings.findLast(
      (sitting) =>
        sitting.paper === paper.id && (sitting.page === this.surroundings.page || this.couldSet(sitting)),
    );
  }

  /** Undefined if the question's problem has since changed, or left the page. */
  taskIn(sitting: Sitting, code: string): Task | undefined {
    const question = this.question(code);
    return question && { question, credits: this.creditsIn(sitting) };
  }

  /** With no `minutes`, there is no time limit. */
  start(paper: PagePaper, minutes: number | undefined): void {
    const { newSeed, now, page } = this.surroundings;
    const pools = paper.questions.map(({ from }) => from.map((id) => problemNamed(this.contents, id)));
    const questions = pickProblems(paper, pools, newSeed()).map((problem) => ({
      code: this.draw({ ...problem, conventions: paper.setAs?.[problem.id] ?? problem.conventions }),
      attempt: UNTOUCHED,
    }));
    const { id, title, credits, answerAny } = paper;
    const started = now();
    const deadline = minutes && started + minutes * 60_000;
    this.saved.changeSitting(
      { paper: id, title, credits, answerAny, page, started, deadline, questions },
      (sitting) => sitting,
    );
  }

  changeIn(sitting: Sitting, index: number, change: (attempt: Attempt) => Attempt): void {
    this.saved.changeSitting(sitting, (saved) => withChange(saved, index, change, this.surroundings.now()));
  }

  handIn(sitting: Sitting): void {
    this.saved.changeSitting(sitting, (saved) =>
      handedIn(saved, this.surroundings.now(), (code) => this.taskIn(saved, code)),
    );
  }

  /** Hands in each paper whose time is up, and marks any question that was handed in on a page that could not. */
  handInOverdue(): void {
    const now = this.surroundings.now();
    const isMarkable = ({ code, score }: SittingQuestion): boolean =>
      !score && this.question(code) !== undefined;
    for (const sitting of this.sittings) {
      const isDue = isHandedIn(sitting) ? sitting.questions.some(isMarkable) : isOverdue(sitting, now);
      if (isDue) this.handIn(sitting);
    }
  }

  /** Erases the work done on this page. Work that names no page is erased if it is on this page's problems. */
  erase(): void {
    const { page } = this.surroundings;
    const codes = [...this.saved.attempts].flatMap(([code, attempt]) =>
      (attempt.page === undefined ? this.hasProblemOf(code) : attempt.page === page) ? code : [],
    );
    const sittings = this.sittings.filter((each) =>
      each.page === undefined ? this.couldSet(each) : each.page === page,
    );
    this.saved.erase(codes, sittings.map(sittingName));
  }

  /** Erases all that counts in this page's progress, wherever it was done. */
  eraseShared(): void {
    const sittings = new Set(this.history.flatMap(({ sitting }) => sitting ?? []));
    this.saved.erase(
      this.codesByAge().filter((code) => this.hasProblemOf(code)),
      [...sittings],
    );
  }

  private draw(problem: Problem): string {
    const met = [...this.codesInPapers(), ...this.codesByAge(), ...this.dealt];
    const code = codeOf(freshQuestion(this.contents, problem, met, this.surroundings.newSeed()));
    this.dealt.push(code);
    return code;
  }

  private creditsIn(sitting: Sitting): Credits {
    return sitting.credits ?? (this.paperOf(sitting) ?? this.contents).credits;
  }

  /** Whether this page has every problem of a sitting. */
  private couldSet(sitting: Sitting): boolean {
    return sitting.questions.every(({ code }) => this.hasProblemOf(code));
  }

  private hasProblemOf(code: string): boolean {
    return this.contents.problems.some(({ id }) => id === problemIdOf(code));
  }

  private question(code: string): Question | undefined {
    if (!this.opened.has(code)) this.opened.set(code, savedQuestion(this.contents, code));
    return this.opened.get(code);
  }

  private codesInPapers(): string[] {
    return [...this.saved.sittings.values()].flatMap(({ questions }) => questions.map(({ code }) => code));
  }

  private codesByAge(): string[] {
    return [...this.saved.attempts].sort(([, a], [, b]) => a.at - b.at).map(([code]) => code);
  }
}
