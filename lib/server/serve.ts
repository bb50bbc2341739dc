import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import type { ContentStore } from "@/lib/content/content";
import { logFailure } from "@/lib/db/failure";
import { openDb } from "@/lib/db/open";
import { ServedDatasets } from "@/lib/lab/served-datasets";
import { noteRequirements } from "@/lib/progress/requirements";
import { imagesFolder } from "@/lib/publishing/cache-folders";
import { Publishing } from "@/lib/publishing/publishing";
import { Workshops } from "@/lib/studio/workshops";
import { listenForOperations } from "./commands/control";
import { startHousekeeping } from "./housekeeping";
import { keepInStep } from "./keep-in-step";
import { openSite } from "./open-site";
import { LONGEST_MS, limitArrival } from "./request-deadline";
import { requestHandler } from "./request-handler";
import { readSettings, type Settings } from "./settings";
import { installSite, type Site } from "./site";

export interface ServeOptions {
  /** 0 takes any free one. */
  port: number;
  host: string;
  dataDir: string;
  content: ContentStore;
  /** Read from the environment unless given. */
  settings?: Settings;
  /** Serve for an author: see `previewViewer`. */
  preview?: boolean;
  /** Sees each request before the site does, and returns true if it answers it. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
}

export interface Serving {
  url: string;
  site: Site;
  close(): Promise<void>;
}

export async function serve(options: ServeOptions): Promise<Serving> {
  const { dataDir, content, settings = readSettings(), preview = false } = options;
  const { db, close: closeDb } = await openDb({ dataDir, databaseUrl: settings.databaseUrl });
  // Longer than a balancer's usual 60 s, or it would reuse a connection just as we close it.
  const server = createServer({ keepAliveTimeout: 75_000, headersTimeout: 60_000, requestTimeout: LONGEST_MS });
  server.on("request", limitArrival);
  const cacheDir = join(dataDir, "cache");
  const datasets = new ServedDatasets(() => content.current.labOf().datasets, imagesFolder(cacheDir));
  const publishing = new Publishing({ db, content, datasets, cacheDir });
  const workshops = new Workshops({ db, content, cacheDir });
  // A disk too full to write to must not keep the site from starting. The next pass tries again.
  const noteContent = () =>
    noteRequirements(db, content.current, { cacheDir: join(cacheDir, "content") }).catch(logFailure);
  try {
    const url = await listen(server, options);
    const opening = openSite({ settings, db, content, publishing, workshops, preview, localUrl: url }).then(
      async (site) => {
        await publishing.start();
        await noteContent();
        installSite(site);
        return { site, handle: await requestHandler(site, server, datasets, options) };
      },
    );
    server.on("request", (request, response) => {
      opening.then(({ handle }) => handle(request, response)).catch((error) => fail(response, error));
    });
    const { site } = await opening;
    const stopNoting = content.onReload(noteContent);
    const stopHousekeeping = startHousekeeping(site);
    const stopFollowing = keepInStep(site);
    // Commands can reach the embedded engine only through this process.
    const stopListening = settings.databaseUrl ? undefined : await listenForOperations(site, dataDir);
    const close = async () => {
      stopNoting();
      workshops.close();
      stopHousekeeping();
      await Promise.all([stopListening?.(), stopFollowing(), drain(server), site.exercises.close()]).finally(closeDb);
    };
    return { url, site, close };
  } catch (error) {
    server.close();
    await closeDb();
    throw error;
  }
}

async function listen(server: Server, { port, host }: ServeOptions): Promise<string> {
  server.listen({ port, host, backlog: 2048 });
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "EADDRINUSE" ? "it is in use. Choose another with --port" : cause.message;
    throw new Error(`Cannot listen on port ${port} of ${host}: ${reason}.`, { cause });
  });
  const address = server.address();
  const shown = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${shown.includes(":") ? `[${shown}]` : shown}:${typeof address === "object" ? address?.port : port}`;
}

function fail(response: ServerResponse, error: unknown): void {
  logFailure(error);
  if (response.headersSent) response.destroy();
  else response.writeHead(500, { "content-type": "text/plain" }).end("The server could not answer this request.");
}

/** Lets requests in flight finish, but not for long. */
async function drain(server: Server): Promise<void> {
  const deadline = setTimeout(() => server.closeAllConnections(), 3000);
  await once(server.close(), "close");
  clearTimeout(deadline);
}
