import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const isLong = ({ moduleId }: TestSpecification): number =>
  Number(/test\/(web\/|.*(bank|fairness|formats)\.test)/.test(moduleId));

/** A first run takes the largest files first, which would leave a short file of long tests to run alone at the end. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/shared-folder.ts',
    // A browser test spends much of its time waiting, so a worker for each core would leave them partly idle.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongFirst },
    // Exact arithmetic makes many short-lived objects, and a larger nursery is swept less often. Tests run so much
    // code so briefly that inlining it costs the optimiser more than it saves.
    execArgv: ['--max-semi-space-size=64', '--no-turbo-inlining'],
    // The source keeps no state, and loading it afresh for each file is a tenth of the run.
    isolate: false,
    // Many tests run the built command line, Typst or a browser, so the limit is only there to end a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
