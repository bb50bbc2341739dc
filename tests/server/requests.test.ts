import { IncomingMessage, ServerResponse } from "node:http";
import { Socket } from "node:net";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { returnPath } from "@/lib/api/return-path";
import { csvDownload } from "@/lib/server/download";
import { requestPreparer } from "@/lib/server/prepare-request";
import { readBody } from "@/lib/server/request-body";
import { readSettings } from "@/lib/server/settings";

describe("who is asking", () => {
  const forwarded = {
    "x-forwarded-for": "198.51.100.9, 203.0.113.5",
    "x-forwarded-host": "school.example",
    "x-forwarded-proto": "https",
  };

  function facts(peer: string, env = {}, claimed = forwarded["x-forwarded-for"]) {
    const request = new IncomingMessage(Object.defineProperty(new Socket(), "remoteAddress", { value: peer }));
    request.headers = { host: "app:3000", "x-runtwice-address": "forged", ...forwarded, "x-forwarded-for": claimed };
    requestPreparer(readSettings(env), false)(request, new ServerResponse(request));
    return ["x-runtwice-address", "x-forwarded-proto", "x-forwarded-host"].map((name) => request.headers[name]);
  }

  test("a proxy on this machine is believed, or one that is named, but not what its client claimed", () => {
    const believed = ["203.0.113.5", "https", "school.example"];
    expect([facts("::ffff:127.0.0.1"), facts("::1")]).toEqual([believed, believed]);
    expect(facts("::ffff:10.0.0.2", { RUNTWICE_TRUST_PROXY: "10.0.0.2" })).toEqual(believed);
  });

  test("a student on a private network cannot choose an address through the proxy", () => {
    expect(facts("127.0.0.1", {}, "198.51.100.9, 10.1.2.3")[0]).toBe("10.1.2.3");
  });

  test("any other client is not believed, and the log says so; nor is anyone when no proxy is trusted", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    for (const peer of ["192.0.2.1", "10.0.0.2", "192.168.1.7", "fe80::1", "fd00::1"]) {
      expect(facts(peer)).toEqual([peer, "http", "app:3000"]);
      expect(warn).toHaveBeenLastCalledWith(expect.stringContaining(`from ${peer}.`));
    }
    warn.mockRestore();
    expect(facts("127.0.0.1", { RUNTWICE_TRUST_PROXY: "none" })).toEqual(["127.0.0.1", "http", "app:3000"]);
  });

  test("the trusted proxies may be written in any case and spacing", () => {
    const trusted = (list: string) => readSettings({ RUNTWICE_TRUST_PROXY: list }).trustedProxies;
    expect([trusted("None"), trusted("Loopback 192.0.2.0/24,")]).toEqual([[], ["loopback", "192.0.2.0/24"]]);
  });

  test("RUNTWICE_URL outranks every header", () => {
    expect(facts("127.0.0.1", { RUNTWICE_URL: " http://learn.example:8080/ " }).slice(1)).toEqual([
      "http",
      "learn.example:8080",
    ]);
  });
});

test("the way back after signing in never leaves the site", () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "\t",
    "%2f",
    "other.example",
    "https:",
    "javascript:",
    "@",
    "/en/sign-in?next=",
  );
  fc.assert(
    fc.property(
      fc.array(piece),
      (pieces) => new URL(returnPath(pieces.join("")) ?? "/", "https://site.example").origin === "https://site.example",
    ),
    { numRuns: 3000 },
  );
  expect(returnPath("/ru/sign-up?next=%2Fru%2Fredeem%3Fcode%3DA%23unlock")).toBe("/ru/redeem?code=A#unlock");
});

test("a body with no end is refused once it passes the limit", async () => {
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1000)) });
  const request = new Request("http://site.example", { method: "POST", body, duplex: "half" } as RequestInit);
  await expect(readBody(request, 5000)).rejects.toMatchObject({ code: "too-large", status: 413 });
});

test.each([
  [{ DATABASE_URL: "mysql://db" }, /DATABASE_URL must be/],
  [{ SMTP_URL: "mail.example:25" }, /SMTP_URL must be/],
  [{ SMTP_URL: "smtp://mail.example" }, /SMTP_URL needs RUNTWICE_URL/],
  [{ RUNTWICE_PASSWORD_SIGN_UP: "sometimes" }, /RUNTWICE_PASSWORD_SIGN_UP must be "on" or "off"/],
  [{ OIDC_ISSUER: "https://id.example" }, /OIDC_CLIENT_ID/],
  [{ RUNTWICE_SECRET: "short" }, /32 characters/],
  [{ RUNTWICE_TRUST_PROXY: "proxy.example" }, /RUNTWICE_TRUST_PROXY must be/],
])("a wrong setting is named: %o", (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

test("a CSV file starts with a BOM, suits the language's Excel and runs no formula", async () => {
  const bytes = Buffer.from(await csvDownload("коды.csv", [["Ёж", "=1+1", 0, null]], "ru").arrayBuffer());
  expect(bytes.toString()).toBe(`\ufeff"Ёж";"'=1+1";0;\r\n`);
});
