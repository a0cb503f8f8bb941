/** Told how much of a job is done, as often as the job likes. */
export type Progress = (done: number, total: number) => void;
