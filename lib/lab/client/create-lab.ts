import type { Lab } from "../lab";
import { LookAhead } from "./look-ahead";
import type { Platform } from "./platform";
import { RemoteSandbox } from "./remote-sandbox";
import { Turns } from "./turns";

/** A file is imported as it is typed, so a loop at its top level must not hold the lab for long. */
const PARSE_TIME_LIMIT_MS = 8000;

export function createLab(platform: Platform): Lab {
  const turns = new Turns(platform);
  const lookAhead = new LookAhead(turns, platform);
  return {
    sandbox: (options = {}) => new RemoteSandbox(turns, options),
    dagSession: ({ setup, ...options }) => new RemoteSandbox(turns, options, setup),
    parse: (file, setup) =>
      turns.take({
        needs: { python: true, code: [file, setup] },
        timeLimitMs: PARSE_TIME_LIMIT_MS,
        work: (worker) => worker.call((host) => host.parse(file, setup)),
      }),
    warm: (needs) => lookAhead.want({ postgres: true, ...needs }),
    savesData: () => platform.savesData?.() ?? false,
    answered: () => turns.answered(),
    isCurrent: () => platform.isCurrent(),
    onProgress: (listener) => turns.onProgress(listener),
    close: async () => turns.close(),
  };
}
