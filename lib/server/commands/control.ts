import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import { createServer, request as httpRequest, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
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
      response.end(await perform(site, operation.parse(await json(request))));
    } catch (error) {
      response.writeHead(409).end(reasonOf(error));
    }
  });
  server.listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = control.pick({ port: true }).parse(server.address());
  await writeFile(controlFile(dataDir), JSON.stringify({ port, token }), { mode: 0o600 });
  return async () => {
    server.close();
    await rm(controlFile(dataDir), { force: true });
  };
}

/** Undefined if no site is listening for this folder. */
export async function askRunningSite(dataDir: string, wanted: Operation): Promise<string | undefined> {
  const response = await send(dataDir, wanted).catch(() => undefined);
  if (!response) return undefined;
  const answer = await text(response);
  if (response.statusCode !== 200) throw new Error(answer);
  return answer;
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
