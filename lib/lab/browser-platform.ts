import { Downloads, SILENCE_LIMIT_MS } from "./browser-downloads";
import type { OnBytes, Platform, WorkerHandle } from "./client/platform";
import { LabError } from "./lab";
import { LAB_PATH, type LabFile, MANIFEST_NAME, SAVE_DATA, type ServedManifest } from "./manifest";

// By file name, for any worker of the page to use again.
const modules = new Map<string, WebAssembly.Module>();
const scriptUrls = new Map<string, string>();

/** The query by which a lesson's page asks for its own course's datasets and wheels. */
export function courseQuery(slug = /\/courses\/([^/]+)/.exec(location.pathname)?.[1]): string {
  return slug ? `?course=${encodeURIComponent(slug)}` : "";
}

/** One lab's files, from the site. The default course is the page's. */
export function browserPlatform(courseSlug?: string): Platform {
  const downloads = new Downloads();
  // Kept for the lab's life. Each image is a patch on another, and so is the copy of a sandbox, so the files of two
  // releases must never meet.
  let manifest: Promise<ServedManifest> | undefined;

  const downloadManifest = () =>
    downloads.get<ServedManifest>(MANIFEST_NAME + courseQuery(courseSlug), (response) => response.json());

  function served(): Promise<ServedManifest> {
    manifest ??= downloadManifest();
    manifest.catch(() => {
      manifest = undefined;
    });
    return manifest;
  }

  return {
    savesData,
    manifest: () => served().then((files) => ({ ...files, scripts: files.browser })),
    isCurrent: async () => JSON.stringify(await served()) === JSON.stringify(await downloadManifest()),
    spawn: (script, onFailure) => spawn(downloads, script, onFailure),
    read: (file, onBytes) => read(downloads, file, onBytes),
    compile: (file, onBytes) => kept(modules, file, onBytes, () => compile(downloads, file, onBytes)),
    scriptUrl: (file, onBytes) =>
      kept(scriptUrls, file, onBytes, async () =>
        URL.createObjectURL(new Blob([await read(downloads, file, onBytes)], { type: "text/javascript" })),
      ),
    async dataset(name) {
      const { datasets } = await served();
      const file = Object.hasOwn(datasets, name) && datasets[name];
      if (!file) throw new LabError("outdated", `The site had no dataset named ${name} when this page opened.`);
      const take = async (response: Response) =>
        (await Promise.all([downloads.drain(response.clone(), () => {}), response.arrayBuffer()]))[1];
      return downloads.get(file, take, { isBuilt: true });
    },
    abandonIfSilent: (since) => downloads.abandonIfSilent(since),
  };
}

function savesData(): boolean {
  const [page] = performance.getEntriesByType("navigation");
  const isEchoed =
    page instanceof PerformanceResourceTiming && page.serverTiming?.some(({ name }) => name === SAVE_DATA);
  return isEchoed || ("connection" in navigator && Object(navigator.connection).saveData === true);
}

function spawn(downloads: Downloads, { name }: LabFile, onFailure: (error: Error) => void): WorkerHandle {
  const worker = new Worker(LAB_PATH + name, { type: "module" });
  // The browser fetches this script itself, and tells nothing of it until the worker speaks.
  const stopWatching = downloads.onSilence(
    () => onFailure(new LabError("download", `${name} could not be downloaded: the connection has gone silent`)),
    2 * SILENCE_LIMIT_MS,
  );
  worker.addEventListener("message", stopWatching, { once: true });
  worker.addEventListener("error", async ({ message }) => {
    // The event does not say why a script did not load.
    const why = () => downloads.get(name, () => Promise.reject(new Error("the worker did not start")));
    onFailure(message ? new Error(message) : await why().catch((error: LabError) => error));
  });
  return {
    endpoint: worker,
    terminate() {
      stopWatching();
      worker.terminate();
    },
  };
}

function compile(downloads: Downloads, { name }: LabFile, onBytes: OnBytes): Promise<WebAssembly.Module> {
  return downloads.get(name, async (response) => {
    const counted = downloads.drain(response.clone(), (chunk) => onBytes(chunk.length));
    return (await Promise.all([WebAssembly.compileStreaming(response), counted]))[0];
  });
}

function read(downloads: Downloads, { name, bytes }: LabFile, onBytes: OnBytes): Promise<ArrayBuffer> {
  return downloads.get(name, async (response) => {
    const whole = new Uint8Array(bytes);
    let filled = 0;
    await downloads.drain(response, (chunk) => {
      whole.set(chunk, filled);
      filled += chunk.length;
      onBytes(chunk.length);
    });
    if (filled < bytes) throw new Error("it ended early");
    return whole.buffer;
  });
}

async function kept<T>(store: Map<string, T>, file: LabFile, onBytes: OnBytes, make: () => Promise<T>): Promise<T> {
  if (store.has(file.name)) onBytes(file.bytes);
  const value = store.get(file.name) ?? (await make());
  store.set(file.name, value);
  return value;
}
