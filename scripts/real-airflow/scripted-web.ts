import { once } from "node:events";
import { createServer } from "node:http";
import { storedText } from "@/lib/airflow/scheduler/environment";
import type { LabSetup } from "@/lib/airflow/setup";

/** Does the work while a real server gives the setup's HTTP answers. They must all be at one port of 127.0.0.1. */
export async function withScriptedWeb<Result>({ world = [] }: LabSetup, work: () => Promise<Result>): Promise<Result> {
  const answers = world.flatMap((entry) => ("http" in entry ? [{ ...entry, url: new URL(entry.http) }] : []));
  if (!answers[0]) return work();
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0];
    const found = answers.findLast(
      ({ url, method = request.method }) => url.pathname === path && method === request.method,
    );
    const { status = 200, headers = {}, body = "" } = found ?? { status: 404, body: "Not Found" };
    const type = typeof body === "string" ? "text/plain; charset=utf-8" : "application/json";
    const bytes = Buffer.from(storedText(body));
    response.writeHead(status, { "Content-Type": type, "Content-Length": bytes.length, ...headers }).end(bytes);
  });
  await once(server.listen(Number(answers[0].url.port), "127.0.0.1"), "listening");
  try {
    return await work();
  } finally {
    server.close();
  }
}
