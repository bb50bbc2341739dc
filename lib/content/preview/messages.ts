import type { Problem } from "../model";

export const PREVIEW_EVENTS_PATH = "/_runtwice/preview";

/** What `runtwice dev` tells an open page: at once, and after every save. */
export interface PreviewState {
  version: string;
  /** Changes with any dataset. A page's lab holds on to those that it has loaded, so it must start afresh. */
  datasets: string;
  problems: Problem[];
}
