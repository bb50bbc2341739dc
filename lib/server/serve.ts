import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import next from "next";
import type { ContentStore } from "@/lib/content/content";
import { openDb } from "@/lib/db/open";
import { labFiles } from "@/lib/lab/serve-files";
import { packageRoot } from "@/lib/package-root";
import { logFailure } from "./error-response";
import { openSite } from "./open-site";
import { requestPreparer } from "./prepare-request";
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

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export async function serve(options: ServeOptions): Promise<Serving> {
  const { dataDir, content, settings = readSettings(), preview = false } = options;
  const { db, close: closeDb } = await openDb({ dataDir, databaseUrl: settings.databaseUrl });
  // Longer than a balancer's usual 60 s, or it would reuse a connection just as we close it.
  const server = createServer({ keepAliveTimeout: 75_000, requestTimeout: 60_000 });
  try {
    const url = await listen(server, options);
    const opening = openSite({ settings, db, content, preview, localUrl: url }).then(async (site) => {
      installSite(site);
      return { site, handle: await handler(site, server, options) };
    });
    server.on("request", (request, response) => {
      opening.then(({ handle }) => handle(request, response)).catch((error) => fail(response, error));
    });
    const { site } = await opening;
    return { url, site, close: () => drain(server).finally(closeDb) };
  } catch (error) {
    server.close();
    await closeDb();
    throw error;
  }
}

async function handler(site: Site, server: Server, { dataDir, intercept }: ServeOptions): Promise<Handler> {
  const dev = process.env.RUNTWICE_NEXT_DEV === "1";
  // Has next-auth take the site's address from the headers that `requestPreparer` has settled.
  Object.assign(process.env, { AUTH_TRUST_HOST: "1", NEXT_TELEMETRY_DISABLED: "1" });
  delete process.env.NEXTAUTH_URL;
  const { hostname, port } = new URL(site.localUrl);
  const app = next({ dev, dir: packageRoot, hostname, port: Number(port), httpServer: server });
  await app.prepare();
  const pages = app.getRequestHandler();
  const prepare = requestPreparer(site.settings, dev);
  const lab = labFiles({ datasets: () => site.content.current.datasets, cacheDir: join(dataDir, "cache/lab") });

  return async (request, response) => {
    // The lab sends a policy of its own.
    if (request.url?.startsWith("/lab/")) return lab(request, response);
    prepare(request, response);
    if (!intercept?.(request, response)) await pages(request, response);
  };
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
