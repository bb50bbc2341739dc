import { statfsSync } from "node:fs";
import { DISK_FULL } from "./failure";

/** PostgreSQL dies if it cannot write its log, so writes stop while there is still room for the largest of them. */
const RESERVE_BYTES = 16_000_000;

/** With `moreBytes`, whether it would be once those are written. */
export function isDiskFull(dir: string, moreBytes = 0): boolean {
  const { blocks, bavail, bsize } = statfsSync(dir);
  // Some file systems report no size at all.
  return blocks > 0 && bavail * bsize < RESERVE_BYTES + moreBytes;
}

export class DiskFull extends Error {
  readonly code = DISK_FULL;

  constructor(dir: string) {
    super(`The disk that holds ${dir} is full. The database needs ${RESERVE_BYTES / 1e6} MB free to store anything.`);
  }
}
