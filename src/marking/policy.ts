// Every threshold of marking, with its reason. test/marking/policy.test.ts tries both sides of each.

/** A value with fewer significant figures than this, such as 0.7 for 0.727, could be a guess. */
export const LEAST_FIGURES = 2;
