import type { IncomingMessage, ServerResponse } from "node:http";
import { CACHE_FOR_EVER, sendHashedFile } from "@/lib/files/hashed-files";
import { errorText } from "@/lib/text/error-text";
import { readManifest } from "./built-files";
import { LabError } from "./lab";
import type { LabContent } from "./lab-content";
import { BAD_DATASET_STATUS, LAB_PATH, MANIFEST_NAME, type ServedManifest } from "./manifest";
import type { ServedDatasets } from "./served-datasets";
import type { WheelSource } from "./wheel-source";

/**
 * Sent with the worker's script, which makes it the worker's own policy. The code there may be a stranger's, so it
 * gets no network and no worker of its own. Its one further script is handed to it as a blob.
 */
const WORKER_POLICY = "default-src 'none'; script-src blob: 'wasm-unsafe-eval'; worker-src 'none'";
const FILE_NAME = /^[\w.]+-[0-9a-f]{16}\.\w+$/;

export interface LabFilesOptions {
  served: ServedDatasets;
  /** For the course that a page names, if it names one. */
  labOf: (course: string | null) => LabContent;
  /** Those of every course. */
  wheels: () => readonly WheelSource[];
}

/** Answers requests under /lab/. */
export function labFiles({
  served,
  labOf,
  wheels,
}: LabFilesOptions): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  async function servedManifest(lab: LabContent): Promise<ServedManifest> {
    const manifest = await readManifest();
    return {
      ...manifest,
      datasets: served.fileNames(manifest, lab.datasets),
      wheels: lab.wheels.map(({ entry }) => entry),
    };
  }

  return async (request, response) => {
    const [name = "", query] = (request.url ?? "").slice(LAB_PATH.length).split("?");
    try {
      if (request.method !== "GET" && request.method !== "HEAD") return refuse(response, 405, "Only GET is allowed.");
      if (name === MANIFEST_NAME) {
        const body = JSON.stringify(await servedManifest(labOf(new URLSearchParams(query).get("course"))));
        return void response
          .writeHead(200, { "content-type": "application/json", "cache-control": "no-cache" })
          .end(body);
      }
      const wheel = wheels().find(({ entry }) => entry.file.name === name);
      if (wheel) {
        const headers = { "content-type": "application/zip", "cache-control": CACHE_FOR_EVER };
        return void response.writeHead(200, headers).end(wheel.bytes);
      }
      const path = FILE_NAME.test(name) && (await served.locate(name));
      if (!path) return refuse(response, 404, "There is no such file.");
      response.setHeader("content-security-policy", WORKER_POLICY);
      await sendHashedFile(path, request, response);
    } catch (error) {
      refuse(response, error instanceof LabError ? BAD_DATASET_STATUS : 500, errorText(error));
    }
  };
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store" }).end(message);
}
