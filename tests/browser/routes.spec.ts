import { readdirSync, readFileSync } from "node:fs";
import { expect, type Page, request, test } from "@playwright/test";
import { accountHeader } from "@/lib/api/page-account";
import { type Call, type Caller, type Clients, callers, content, routeTable } from "../server/route-table";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { signInAs } from "./accounts";
import { signInCallers } from "./callers";

let site: SiteProcess;
let clients: Clients;

test.beforeAll(async () => {
  site = await SiteProcess.start({ content });
  clients = await signInCallers(site);
});

test.afterAll(() => site.remove());

async function send(
  caller: Caller,
  route: string,
  call: Call,
  options: { data?: Buffer; headers?: Record<string, string> } = {},
) {
  const [kind, pattern = ""] = route.split(" ");
  const method = kind === "PAGE" ? "GET" : kind;
  const params: Record<string, string> = {
    ...(typeof call.params === "function" ? await call.params(clients) : call.params),
  };
  const path = pattern.replace(/\[+\.*(\w+)\]+/g, (_, name) => {
    const { [name]: value = "en" } = params;
    delete params[name];
    return value;
  });
  const data =
    method === "GET" ? undefined : typeof call.body === "function" ? await call.body(clients) : (call.body ?? {});
  return clients[caller].fetch(path, { method, params, data, maxRedirects: 0, timeout: 100_000, ...options });
}

/** For calls that are refused, and so change nothing. A class for each would pass the limit on new classes. */
async function madeOnce(call: Call) {
  return { ...call, params: typeof call.params === "function" ? await call.params(clients) : call.params };
}

test("every route and page lets in exactly those it should", async () => {
  test.slow();
  for (const [route, least, call = {}] of routeTable) {
    const shared = await madeOnce(call);
    for (const caller of callers) {
      const answer = await send(caller, route, callers.indexOf(caller) > callers.indexOf(least) ? call : shared);
      const [signedOut, forbidden] = route.startsWith("PAGE") ? [307, 404] : [401, 403];
      const allowed = callers.indexOf(caller) >= callers.indexOf(least);
      const expected = allowed
        ? [call.status ?? 200]
        : (call.refused ?? [caller === "stranger" ? signedOut : forbidden]);
      expect.soft(expected, `${route} as ${caller}: ${(await answer.text()).slice(0, 150)}`).toContain(answer.status());
    }
  }
});

test("an assistant only reads and grades, and an archived class takes no changes", async () => {
  const grading = /replays|comments|ruling/;
  const keeping = /archive$|copy$|owner$|staff\/\[userId\]$|invitations\/export$|^DELETE \S+\[id\]$/;
  const { email } = (await (await clients.buyer.get("/api/account/export")).json()).account;
  const rows = routeTable.filter(([route, least]) => route.includes("/classes/[id]") && least === "instructor");
  for (const [route, , call = {}] of rows) {
    const { params } = await madeOnce(call);
    const path = `/api/classes/${params?.id}`;
    const isRead = /^(GET|PAGE)/.test(route) && !keeping.test(route);
    const usual = call.status ?? 200;
    await expect(await clients.instructor.post(`${path}/staff`, { data: { email, role: "assistant" } })).toBeOK();
    const asAssistant = await send("buyer", route, { ...call, params });
    expect.soft(asAssistant.status(), `${route} as an assistant`).toBe(isRead || grading.test(route) ? usual : 403);

    await expect(await clients.instructor.put(`${path}/archive`)).toBeOK();
    const archived = await send("instructor", route, { ...call, params });
    // The table's conversations are with nobody. tests/classes/feedback.test.ts has those of an archived class.
    if (isRead || keeping.test(route) || route.includes("comments"))
      expect.soft(archived.status(), `${route}, archived`).toBe(usual);
    else expect.soft(await archived.json(), `${route}, archived`).toMatchObject({ error: "class-archived" });
    await clients.instructor.delete(path);
  }
});

test("every write refuses another site's request, and a body that is oversized or malformed", async () => {
  const bodies: [string, string | number[], number][] = [
    ["oversized", JSON.stringify({ text: "x".repeat(3_000_000) }), 413],
    ["cut short", '{"text": "', 400],
    ["not UTF-8", [...Buffer.from('{"text":"'), 0xff, ...Buffer.from('"}')], 400],
    ["not an object", "[1]", 400],
    ["nested", `{"a":${"[".repeat(5000)}${"]".repeat(5000)}}`, 400],
    ["with a NUL", '{"text":"\\u0000"}', 400],
  ];
  const headers = { "content-type": "application/json" };
  for (const [route, , written = {}] of routeTable.filter(([route]) => !/^(GET|PAGE)|rest|v1/.test(route))) {
    const call = await madeOnce(written);
    const takesFiles = /studio.*(uploads|actions|check)$|admin\/school$|exercises.*files$/.test(route);
    for (const [name, body, status] of bodies.slice(takesFiles ? 1 : 0)) {
      const answer = await send("admin", route, call, { data: Buffer.from(body), headers });
      expect.soft(answer.status(), `${route}, ${name}`).toBe(status);
    }
    // next-auth guards its own routes with a token.
    if (route.includes("nextauth")) continue;
    const foreign = await send("admin", route, call, { headers: { origin: "https://other.example" } });
    expect.soft(await foreign.json(), route).toMatchObject({ message: "This request came from another site." });
  }
});

test("every write refuses a page that was made for another account", async () => {
  const headers = { [accountHeader]: crypto.randomUUID() };
  for (const [route, , call = {}] of routeTable.filter(([route]) => !/^(GET|PAGE)|rest|nextauth|v1/.test(route))) {
    expect.soft((await send("admin", route, call, { headers })).status(), route).toBe(401);
  }
  const note = { text: "From a page of release 0.2.0", revision: 0, userId: crypto.randomUUID() };
  expect((await clients.student.put("/api/lessons/fixture-loads/note", { data: note })).status()).toBe(401);
});

test("no date or number gets past a route and is then refused by the database", async () => {
  const numbers = [-1, 0, 0.5, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 1e308, "1e400"];
  const days = ["0000-01-01", "0001-01-01", "2030-02-30", "9999-12-31", "10000-01-01"];
  const dates = days.flatMap((day) => [day, `${day}T00:00:00+23:59`, `${day}T23:59:59.999999999-23:59`]);
  const named = (names: string[], values: unknown[]) =>
    names.flatMap((name) => values.map((value) => ({ [name]: value })));
  const cases: Record<string, object[]> = {
    "POST /api/admin/codes": [...named(["expiresAt"], dates), ...named(["days", "count", "maxUses"], numbers)].map(
      (terms) => ({ courseId: null, ...terms }),
    ),
    "POST /api/admin/grants": named(["days"], numbers),
    "PUT /api/admin/classes/[id]/seats": named(["seats"], numbers),
    "PATCH /api/classes/[id]/assignments": dates.map((dueAt) => ({ assign: [{ lessonId: "fixture-loads", dueAt }] })),
    "PUT /api/lessons/[lessonId]/note": named(["revision"], numbers),
    "PUT /api/exercises/[exerciseId]/draft": named(["revision"], numbers),
    "PUT /api/exercises/[exerciseId]/hints": named(["hintsSeen"], numbers),
    "POST /api/exercises/[exerciseId]/solution": named(["hintsSeen"], numbers),
    "GET /api/exercises/[exerciseId]/attempts": named(["before"], dates),
    "GET /api/admin/codes/export": named(["batch"], dates),
    "PAGE /[locale]/admin/codes/batches": named(["page"], numbers),
  };
  const resolved = async (value: Call["body"]) => (typeof value === "function" ? value(clients) : value);
  for (const [route, changes] of Object.entries(cases)) {
    const call = routeTable.find(([listed]) => listed === route)?.[2] ?? {};
    const [params, body] = [await resolved(call.params), await resolved(call.body)];
    const reads = /^(GET|PAGE)/.test(route);
    for (const change of changes) {
      const changed = { params: { ...params, ...(reads && change) }, body: { ...body, ...change } };
      const answer = await send("admin", route, changed);
      expect.soft([200, 400, 409], `${route} ${JSON.stringify(change)}`).toContain(answer.status());
    }
  }
});

test("an address that is cut short inside a character is refused by name", async () => {
  for (const path of ["/en/%E0%A4", "/api/lessons/%E0/note", "/ru/courses/100%"]) {
    const answer = await clients.student.get(path);
    expect([answer.status(), (await answer.json()).message]).toEqual([400, expect.stringContaining("percent-encoded")]);
  }
  await expect(await clients.student.get("/en?off=100%")).toBeOK();
});

test("a page comes with security headers, and runs only the scripts that carry its nonce", async () => {
  const [first, second] = [await clients.student.get("/en"), await clients.student.get("/en")];
  expect(first.headers()).toMatchObject({ "x-content-type-options": "nosniff", "x-frame-options": "DENY" });
  expect(first.headers()["cache-control"]).toMatch(/no-store|no-cache/);
  const [nonce, nextNonce] = [first, second].map(
    (answer) => /script-src 'self' 'nonce-(.*?)'/.exec(answer.headers()["content-security-policy"] ?? "")?.[1],
  );
  expect(nonce).not.toBe(nextNonce);
  const inline = (await first.text()).match(/<script(?![^>]* src=)[^>]*>/g) ?? [];
  expect(inline.length).toBeGreaterThan(0);
  expect(inline.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
});

test("behind a proxy that ends TLS, signing in needs no setting and its cookie is Secure", async () => {
  const client = await request.newContext({ baseURL: site.url });
  const { email, password } = await signInAs({ request: client });
  const proxy = {
    "x-forwarded-host": "school.example",
    "x-forwarded-proto": "https",
    origin: "https://school.example",
  };
  const cookies: string[] = [];
  async function through(path: string, init: RequestInit = {}) {
    const answer = await fetch(site.url + path, {
      ...init,
      headers: { ...proxy, cookie: cookies.map((cookie) => cookie.split(";")[0]).join("; ") },
    });
    cookies.push(...answer.headers.getSetCookie());
    return answer.json();
  }
  const { csrfToken } = await through("/api/auth/csrf");
  const body = new URLSearchParams({ email, password, csrfToken, json: "true", callbackUrl: "/ru/account" });
  expect(await through("/api/auth/callback/credentials", { method: "POST", body })).toEqual({
    url: "https://school.example/ru/account",
  });
  expect(cookies.at(-1)).toMatch(/^__Secure-next-auth\.session-token=.*HttpOnly; Secure/);
  expect(await through("/api/account", { method: "PATCH", body: '{"name":"Ada"}' })).toEqual({});
});

test("every kind of page is accessible at 360 px in both themes, and has no English in Russian", async ({
  browser,
}) => {
  test.slow();
  const english = readdirSync("messages/en")
    .filter((file) => file.endsWith(".json"))
    .flatMap((file) => sentencesOf(JSON.parse(readFileSync(`messages/en/${file}`, "utf8"))));
  // One page for each caller, whose cache then spares it the scripts.
  const pages: Partial<Record<Caller, Page>> = {};
  for (const [route, least, call = {}] of routeTable) {
    if (!route.startsWith("PAGE") || call.status === 307) continue;
    const caller = call.status ? "admin" : least;
    const answer = await send(caller, route.replace("[locale]", "ru"), call);
    const storageState = await clients[caller].storageState();
    pages[caller] ??= await browser.newPage({ storageState, viewport: { width: 360, height: 740 } });
    const page = pages[caller];
    await test.step(route, async () => {
      await page.goto(answer.url());
      await expectAccessible(page);
      const text = await page.locator("body").innerText();
      expect(english.filter((sentence) => text.includes(sentence))).toEqual([]);
    });
  }
  for (const page of Object.values(pages)) await page.close();
});

test("no page offers a button before the script that makes it act has run", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  for (const [route, least, call = {}] of routeTable.filter(([route]) => route.startsWith("PAGE"))) {
    await page.setContent(await (await send(least, route, call)).text());
    const offered = page
      .getByRole("button", { disabled: false })
      .and(page.locator("[type=button]:not([popovertarget])"));
    expect.soft(await offered.or(page.getByRole("tab", { disabled: false })).allTextContents(), route).toEqual([]);
  }
  await page.close();
});

/** The messages that have several words, and that the Russian interface should therefore never show. */
function sentencesOf(message: unknown): string[] {
  if (typeof message !== "string") return Object.values(message).flatMap(sentencesOf);
  return /^[A-Z][a-z]+ [a-z]/.test(message) ? [message] : [];
}
