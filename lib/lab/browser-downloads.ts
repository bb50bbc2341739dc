import { errorText } from "@/lib/text/error-text";
import { LabError } from "./lab";
import { BAD_DATASET_STATUS, LAB_PATH, MANIFEST_NAME } from "./manifest";

export const SILENCE_LIMIT_MS = 20_000;
const LULL_MS = 2000;

/** The server builds a dataset at its first request, and sends nothing meanwhile. */
const BUILD_LIMIT_MS = 180_000;

/** One lab's downloads. Each fails with a `LabError`, and none waits for good on a link that has gone silent. */
export class Downloads {
  readonly #underWay = new Set<AbortController>();
  #heardAt = Number.NEGATIVE_INFINITY;

  /** `take` gets the response with its body still to come. */
  async get<T>(name: string, take: (response: Response) => Promise<T>, { isBuilt = false } = {}): Promise<T> {
    const request = new AbortController();
    const giveUp = () => request.abort(new Error("the connection has gone silent"));
    this.#underWay.add(request);
    let stopWatching = this.onSilence(giveUp, isBuilt ? BUILD_LIMIT_MS : SILENCE_LIMIT_MS);
    let gone = false;
    try {
      const response = await fetch(LAB_PATH + name, { signal: request.signal });
      stopWatching();
      stopWatching = this.onSilence(giveUp);
      gone = response.status === 404 && !name.startsWith(MANIFEST_NAME);
      if (response.status === BAD_DATASET_STATUS) throw new LabError("refused", await response.text());
      if (!response.ok) throw new Error((await response.text()).slice(0, 300) || `HTTP ${response.status}`);
      return await take(response);
    } catch (error) {
      const cause: unknown = request.signal.reason ?? error;
      if (cause instanceof LabError) throw cause;
      throw new LabError(gone ? "outdated" : "download", `${name} could not be downloaded: ${errorText(cause)}`);
    } finally {
      stopWatching();
      this.#underWay.delete(request);
    }
  }

  /** Reads a body to its end. */
  async drain({ body }: Response, onChunk: (chunk: Uint8Array<ArrayBuffer>) => void): Promise<void> {
    const write = (chunk: Uint8Array<ArrayBuffer>): void => {
      this.#heardAt = performance.now();
      onChunk(chunk);
    };
    await body?.pipeTo(new WritableStream({ write }));
  }

  /** Acts once no file has had a byte for that long: on a slow link, one may wait behind another. Returns the way out. */
  onSilence(act: () => void, limitMs = SILENCE_LIMIT_MS): () => void {
    const check = (): void => {
      const left = this.#heardAt + limitMs - performance.now();
      if (left > 0) timer = setTimeout(check, left);
      else act();
    };
    let timer = setTimeout(check, limitMs);
    return () => clearTimeout(timer);
  }

  abandonIfSilent(since: number): boolean {
    // Bytes that came soon after that instant say nothing of the link a while later.
    if (this.#heardAt > Math.max(since, performance.now() - LULL_MS)) return false;
    for (const request of this.#underWay) request.abort(new LabError("stopped", "Stopped."));
    return true;
  }
}
