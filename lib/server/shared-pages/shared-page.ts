import { randomBytes } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { inject } from "light-my-request";
import Negotiator from "negotiator";
import { blankText, type PersonalValues, valuesMeta } from "@/lib/api/blanks";
import { contentSecurityPolicy } from "@/lib/server/prepare-request";
import { factHeaders } from "@/lib/server/request-facts";
import { type Audience, writeSharing } from "./audience";
import { Template } from "./template";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface SharedPage {
  template: Template;
  headers: OutgoingHttpHeaders;
  bytes: number;
}

/** Has Next render a page for an audience. The request carries no cookie, so the page can hold nothing personal. */
export async function renderSharedPage(next: Handler, path: string, audience: Audience): Promise<SharedPage> {
  const marker = randomBytes(12).toString("hex");
  const nonce = blankText(marker, "nonce");
  const answer = await inject(next, {
    url: path,
    headers: {
      [factHeaders.path]: path,
      [factHeaders.sharing]: writeSharing({ audience, marker }),
      [factHeaders.nonce]: nonce,
      "content-security-policy": contentSecurityPolicy(nonce),
    },
  });
  if (answer.statusCode !== 200) throw new Error(`${path} answered ${answer.statusCode}.`);
  const meta = `<meta name="${valuesMeta}" content="${blankText(marker, "values")}"/>`;
  const { "content-type": type, "cache-control": caching, vary } = answer.headers;
  return {
    template: new Template(answer.body.replace("</head>", `${meta}</head>`), marker),
    headers: { "content-type": type, "cache-control": caching, vary },
    bytes: answer.rawPayload.length,
  };
}

export function sendSharedPage(
  { template, headers }: SharedPage,
  values: PersonalValues,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const nonce = String(request.headers[factHeaders.nonce]);
  const all = { ...values, values: JSON.stringify(values), nonce };
  const zipped = new Negotiator(request).encoding(["gzip", "identity"]) === "gzip";
  const body = zipped ? template.fillGzipped(all) : template.fill(all);
  response.writeHead(200, { ...headers, "content-length": body.length, ...(zipped && { "content-encoding": "gzip" }) });
  response.end(body);
}
