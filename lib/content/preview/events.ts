import type { IncomingMessage, ServerResponse } from "node:http";
import type { ContentStore } from "../content";
import { PREVIEW_EVENTS_PATH, type PreviewState } from "./messages";

/** Server-sent events for the preview bar. `handle` says whether the request was its own. */
export function previewEvents(store: ContentStore): {
  handle(request: IncomingMessage, response: ServerResponse): boolean;
  close(): void;
} {
  const pages = new Set<ServerResponse>();
  const event = () => {
    const { current, problems } = store;
    const state: PreviewState = {
      version: current.version,
      labKey: current.labKey,
      problems,
    };
    return `retry: 500\ndata: ${JSON.stringify(state)}\n\n`;
  };
  const unsubscribe = store.onReload(() => {
    const text = event();
    for (const page of pages) page.write(text);
  });
  return {
    handle(request, response) {
      if (request.url !== PREVIEW_EVENTS_PATH) return false;
      response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" }).write(event());
      pages.add(response);
      response.on("close", () => pages.delete(response));
      return true;
    },
    close() {
      unsubscribe();
      for (const page of pages) page.end();
    },
  };
}
