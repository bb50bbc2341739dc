import type { SqlError } from "./results";

const MOST_ROWS = 2_000_000;
const MOST_MEGABYTES = 200;

export interface RoomLeft {
  rows: number;
  bytes: number;
}

/** What is left for the rows that are kept in memory. Statements that are given one room share it. */
export class ResultRoom {
  constructor(
    private rows = MOST_ROWS,
    private bytes = MOST_MEGABYTES * 1_000_000,
  ) {}

  /** Counts a row in, and tells whether it fitted. */
  take(bytes: number): boolean {
    this.rows--;
    this.bytes -= bytes;
    return this.rows >= 0 && this.bytes >= 0;
  }

  get left(): RoomLeft {
    return { rows: this.rows, bytes: this.bytes };
  }

  get error(): SqlError {
    const limit = this.rows < 0 ? `${MOST_ROWS.toLocaleString("en")} rows` : `${MOST_MEGABYTES} MB`;
    return {
      code: "54000",
      message: `the results are over the sandbox's limit of ${limit}`,
      hint: "Add a LIMIT or an aggregate. If the query is recursive, check that it ends.",
    };
  }
}
