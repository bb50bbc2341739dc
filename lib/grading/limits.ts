export const MAX_CODE_LENGTH = 50_000;

/** For one run of a SQL answer, or one action of a DAG. */
export const TIME_LIMIT_MS = { sql: 10_000, python: 30_000 };

/** For all scenarios together: an answer just under the limit above must not take it once for each crash point. */
export const GRADING_LIMIT_MS = 180_000;

/** For one run, and as many for overlaps. Of more, the first and the last are tried, and an even spread of those between. */
export const MAX_CRASH_POINTS = 120;

/** A check that finds more rows than this is wrong whatever they are, since no solution's may find as many. */
export const MAX_CHECKED_ROWS = 50_000;

/** expected.json keeps all rows of a query's result up to this size, and only a sample of a larger one. */
export const MAX_EXPECTED_ROWS = 500;

/** Of the one result that goes to the server as evidence. */
export const MAX_SENT_ROWS = 1500;
export const MAX_SENT_CHARACTERS = 150_000;

/** Room for the longest answer and the largest evidence, at three bytes a character. */
export const MAX_SUBMISSION_BYTES = 800_000;

/** Of missing rows, and of extra ones, in feedback. */
export const MAX_SHOWN_ROWS = 10;

/** Of a graph in feedback. */
export const MAX_DRAWN_TASKS = 60;

/** Of two runs that overlap, in feedback. */
export const MAX_TURNS = 80;

/** Of the tasks that raised an exception, in the evidence for one check. */
export const MAX_TROUBLES = 8;

/** Of a file that a check reads. */
export const MAX_CHECKED_CHARACTERS = 20_000_000;

/** Of a returned value that feedback quotes in a sentence. Longer ones are compared part by part. */
export const MAX_QUOTED_VALUE = 100;

/** Of an answer that is typed into a form's field. */
export const MAX_TYPED_LENGTH = 500;
