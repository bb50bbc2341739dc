import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import { createServer, request as httpRequest, type IncomingMessage } from "node:http";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { json, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { reasonOf } from "@/lib/db/failure";
import { type OperatedSite, type Operation, operation, perform } from "./operations";

// Only one process can open the embedded database, so the command line goes through the site that has it open.
// The site listens for that on a loopback port of its own, and leaves the port and a token in the data folder.

const controlFile = (dataDir: string) => join(dataDir, "control.json");
const control = z.object({ port: z.int(), token: z.string() });

/** Returns the way to stop. */
export async function listenForOperations(site: OperatedSite, dataDir: string): Promise<() => Promise<void>> {
  const token = randomBytes(32).toString("hex");
  const server = createServer(async (request, response) => {
    const given = Buffer.from(request.headers.authorization ?? "");
    if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token))) {
      return response.writeHead(403).end("The token is wrong.");
    }
    try {
      await perform(site, operation.parse(await json(request)), response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else response.writeHead(409).end(reasonOf(error));
    }
  });
  // A backup holds the database while it is read, so a reader that stalls is dropped.
  server.setTimeout(30_000).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = control.pick({ port: true }).parse(server.address());
  await writeFile(controlFile(dataDir), JSON.stringify({ port, token }), { mode: 0o600 });
  return async () => {
    server.close();
    await rm(controlFile(dataDir), { force: true });
  };
}

/** False if no site is listening for this folder. */
export async function askRunningSite(dataDir: string, wanted: Operation, out: Writable): Promise<boolean> {
  const response = await send(dataDir, wanted).catch(() => undefined);
  if (!response) return false;
  if (response.statusCode !== 200) throw new Error(await text(response));
  await pipeline(response, out);
  return true;
}

async function send(dataDir: string, wanted: Operation): Promise<IncomingMessage> {
  const { port, token } = control.parse(JSON.parse(await readFile(controlFile(dataDir), "utf8")));
  const request = httpRequest({
    host: "127.0.0.1",
    port,
    method: "POST",
    headers: { authorization: token },
    agent: false,
  });
  const [response] = await once(request.end(JSON.stringify(wanted)), "response");
  return response;
}
