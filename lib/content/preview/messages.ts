import type { Problem } from "../model";

export const PREVIEW_EVENTS_PATH = "/_runtwice/preview";

/** What `runtwice dev` tells an open page: at once, and after every save. */
export interface PreviewState {
  version: string;
  /** Changes with any dataset or wheel. A page's lab keeps those that it has loaded, so the page must then reload. */
  labKey: string;
  problems: Problem[];
}
