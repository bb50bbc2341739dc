const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;
const TIME_LIMIT_MS = 60_000;

/** How React sends a component that threw. A redirect or a missing page has a word for its digest. */
const FAILED_RENDERING = /:E\{"digest":"\d/;

/**
 * When `router.refresh()` cannot get its data, Next leaves the page, and all that the labs and forms hold goes with it.
 * This wraps `fetch` so that Next's router gets only a whole, sound answer, however long that takes.
 * A page with no lab has little to lose, so there a failure that the server keeps repeating is let through, and seen.
 */
export function withPatientRefresh(send: typeof fetch): typeof fetch {
  async function askUntilAnswered(...[address, options]: Parameters<typeof fetch>): Promise<Response> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        const response = await send(address, { ...options, signal: AbortSignal.timeout(TIME_LIMIT_MS) });
        // A proxy answers with a page of its own.
        const isData = response.status < 500 && response.headers.get("content-type")?.startsWith("text/x-component");
        if (isData && !FAILED_RENDERING.test(await response.clone().text())) return response;
        if (pause === LONGEST_PAUSE_MS && !document.querySelector(".lab, .dag-lab")) return response;
      } catch {
        // The connection dropped, before the answer or in the middle of it.
      }
      await new Promise((resolve) => {
        setTimeout(resolve, pause);
        addEventListener("online", resolve, { once: true });
      });
    }
  }
  return (address, options) => (new Headers(options?.headers).has("rsc") ? askUntilAnswered : send)(address, options);
}
