import { createLab } from "./client/create-lab";
import type { OnBytes, Platform } from "./client/platform";
import { type Lab, LabError } from "./lab";
import { LAB_PATH, type LabFile, MANIFEST_NAME, type ServedManifest } from "./manifest";

let lab: Lab | undefined;

/** The page's lab. Nothing is downloaded until it is used. */
export function browserLab(): Lab {
  lab ??= separateBrowserLab();
  return lab;
}

/** A lab with a worker of its own, for code that must not meet anyone else's. The caller closes it. */
export function separateBrowserLab(): Lab {
  return createLab(browserPlatform());
}

function browserPlatform(): Platform {
  let manifest: Promise<ServedManifest> | undefined;

  async function download<T>(name: string, read: (response: Response) => Promise<T>): Promise<T> {
    try {
      const response = await fetch(LAB_PATH + name);
      if (!response.ok) throw new Error((await response.text()).slice(0, 300) || `HTTP ${response.status}`);
      return await read(response);
    } catch (error) {
      throw downloadFailed(name, error instanceof Error ? error.message : String(error));
    }
  }

  function downloadFailed(name: string, why: string): LabError {
    // The server may have a newer release, with other files.
    manifest = undefined;
    return new LabError("download", `${name} could not be downloaded: ${why}`);
  }

  function served(): Promise<ServedManifest> {
    manifest ??= download(MANIFEST_NAME, (response) => response.json());
    return manifest;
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

  return {
    manifest: () => served().then((files) => ({ ...files, scripts: files.browser })),
    spawn({ name }, onFailure) {
      const worker = new Worker(LAB_PATH + name, { type: "module" });
      worker.addEventListener("error", (event) =>
        onFailure(event.message ? new Error(event.message) : downloadFailed(name, "the worker did not start")),
      );
      return { endpoint: worker, terminate: () => worker.terminate() };
    },
    read,
    scriptUrl: async (file, onBytes) =>
      URL.createObjectURL(new Blob([await read(file, onBytes)], { type: "text/javascript" })),
    async dataset(name) {
      const { datasets } = await served();
      const file = Object.hasOwn(datasets, name) && datasets[name];
      if (!file) throw downloadFailed(`The dataset ${name}`, "this site has no such dataset");
      return download(file, (response) => response.arrayBuffer());
    },
  };
}
