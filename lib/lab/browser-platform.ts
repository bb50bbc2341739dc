import type { OnBytes, Platform, WorkerHandle } from "./client/platform";
import { LabError } from "./lab";
import { LAB_PATH, type LabFile, MANIFEST_NAME, type ServedManifest } from "./manifest";

// By file name, for any worker of the page to use again.
const modules = new Map<string, WebAssembly.Module>();
const scriptUrls = new Map<string, string>();

/** One lab's files, from the site. */
export function browserPlatform(): Platform {
  // Kept for the lab's life. Each image is a patch on another, and so is the copy of a sandbox, so the files of two
  // releases must never meet.
  let manifest: Promise<ServedManifest> | undefined;

  function served(): Promise<ServedManifest> {
    manifest ??= downloadManifest();
    manifest.catch(() => {
      manifest = undefined;
    });
    return manifest;
  }

  return {
    manifest: () => served().then((files) => ({ ...files, scripts: files.browser })),
    isCurrent: async () => JSON.stringify(await served()) === JSON.stringify(await downloadManifest()),
    spawn,
    read,
    compile: (file, onBytes) => kept(modules, file, onBytes, () => compile(file, onBytes)),
    scriptUrl: (file, onBytes) =>
      kept(scriptUrls, file, onBytes, async () =>
        URL.createObjectURL(new Blob([await read(file, onBytes)], { type: "text/javascript" })),
      ),
    async dataset(name) {
      const { datasets } = await served();
      const file = Object.hasOwn(datasets, name) && datasets[name];
      if (!file) throw new LabError("outdated", `The site had no dataset named ${name} when this page opened.`);
      return download(file, (response) => response.arrayBuffer());
    },
  };
}

function spawn({ name }: LabFile, onFailure: (error: Error) => void): WorkerHandle {
  const worker = new Worker(LAB_PATH + name, { type: "module" });
  worker.addEventListener("error", async ({ message }) => {
    // The event does not say why a script did not load.
    const why = () => download(name, () => Promise.reject(new Error("the worker did not start")));
    onFailure(message ? new Error(message) : await why().catch((error: LabError) => error));
  });
  return { endpoint: worker, terminate: () => worker.terminate() };
}

function downloadManifest(): Promise<ServedManifest> {
  return download(MANIFEST_NAME, (response) => response.json());
}

function compile({ name }: LabFile, onBytes: OnBytes): Promise<WebAssembly.Module> {
  return download(name, async (response) => {
    const counted = response.clone().body?.pipeTo(new WritableStream({ write: (chunk) => onBytes(chunk.length) }));
    return (await Promise.all([WebAssembly.compileStreaming(response), counted]))[0];
  });
}

async function download<T>(name: string, take: (response: Response) => Promise<T>): Promise<T> {
  let gone = false;
  try {
    const response = await fetch(LAB_PATH + name);
    gone = response.status === 404 && name !== MANIFEST_NAME;
    if (!response.ok) throw new Error((await response.text()).slice(0, 300) || `HTTP ${response.status}`);
    return await take(response);
  } catch (error) {
    const why = error instanceof Error ? error.message : error;
    throw new LabError(gone ? "outdated" : "download", `${name} could not be downloaded: ${why}`);
  }
}

function read({ name, bytes }: LabFile, onBytes: OnBytes): Promise<ArrayBuffer> {
  return download(name, async (response) => {
    const whole = new Uint8Array(bytes);
    let filled = 0;
    const write = (chunk: Uint8Array): void => {
      whole.set(chunk, filled);
      filled += chunk.length;
      onBytes(chunk.length);
    };
    await response.body?.pipeTo(new WritableStream({ write }));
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
