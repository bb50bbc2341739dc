import { expect, request, test } from "@playwright/test";
import { factHeaders } from "@/lib/server/request-facts";
import { writeSharing } from "@/lib/server/shared-pages/audience";
import { type Clients, content, made } from "../server/route-table";
import { SiteProcess } from "../server/site-process";
import { signInAs } from "./accounts";
import { signInCallers } from "./callers";

let site: SiteProcess;
let clients: Clients;

test.beforeAll(async () => {
  site = await SiteProcess.start({ content });
  clients = await signInCallers(site);
});

test.afterAll(() => site.remove());

const FREE = "/en/courses/pipelines/loads";
const PAID = "/en/courses/pipelines/retries";

/** What a browser shows of a page before any script runs. */
const markup = (html: string) =>
  html
    .replace(/<script.*?<\/script>|<link [^>]*>|<meta name="runtwice-reader"[^>]*>/gs, "")
    .replaceAll("&#x27;", "&#39;");

async function student(name: string, unlocked = false) {
  const client = await request.newContext({ baseURL: site.url });
  return { client, ...(await signInAs({ request: client }, "student", { name, unlocked, dataDir: site.dataDir })) };
}

test("a lesson that readers share is, for each, the page that Next renders for them alone", async ({ browser }) => {
  const [ann, bob] = [await student(`"><b>Ann</b> & $1`, true), await student("Боб 😀")];
  const note = "</textarea></script><!-- 'ANN’S NOTE' &amp;";
  await expect(await ann.client.put("/api/lessons/fixture-loads/note", { data: { text: note, revision: 0 } })).toBeOK();
  await expect(await ann.client.put("/api/lessons/fixture-retries/done", { data: { done: true } })).toBeOK();

  async function expectOwnPages() {
    for (const client of [ann.client, bob.client, ...Object.values(clients)]) {
      for (const path of [FREE, PAID]) {
        const shared = await client.get(path);
        // A query keeps a page from being shared.
        const own = await (await client.get(`${path}?own`)).text();
        const html = await shared.text();
        expect(html).toContain('<meta name="runtwice-reader"');
        expect(own).not.toContain('<meta name="runtwice-reader"');
        expect(markup(html).split("<")).toEqual(
          markup(own)
            .replace(/\?own|%3Fown/g, "")
            .split("<"),
        );
        expect(html.includes(ann.id)).toBe(client === ann.client);
        const nonce = /'nonce-(.*?)'/.exec(shared.headers()["content-security-policy"] ?? "")?.[1];
        expect(new Set(html.match(/ nonce="[^"]*"/g))).toEqual(new Set([` nonce="${nonce}"`]));
        expect(shared.headers()["cache-control"]).toContain("no-store");
      }
    }
  }
  await expectOwnPages();

  const { id } = await made(clients.instructor, "/api/classes", { name: "Monday" });
  const token = /classes\/join\/(\w+)/.exec(await (await clients.instructor.get(`/en/classes/${id}`)).text())?.[1];
  const assign = [{ lessonId: "fixture-loads", dueAt: "2020-01-01T00:00:00Z" }];
  await expect(await clients.instructor.patch(`/api/classes/${id}/assignments`, { data: { assign } })).toBeOK();
  await expect(await bob.client.post("/api/classes/join", { data: { token } })).toBeOK();
  await expect(await bob.client.put("/api/lessons/fixture-loads/done", { data: { done: true } })).toBeOK();
  await expectOwnPages();

  const page = await browser.newPage({ storageState: await ann.client.storageState() });
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(site.url + FREE);
  await expect(page.getByRole("button", { name: `Account: ${ann.name}` })).toBeVisible();
  const ticks = page.getByRole("navigation", { name: "Lessons" }).getByRole("img", { name: "Done" });
  await expect(ticks).toHaveCount(1);
  await page.getByRole("button", { name: "Mark as done" }).click();
  await expect(ticks).toHaveCount(2);
  await expect(page.getByRole("textbox", { name: "Private note" })).toHaveValue(note);
  expect(errors).toEqual([]);
  await page.close();
});

test("a shared lesson follows a change of access at the next request, and no header opens it", async () => {
  const { client, id } = await student("Ada");
  const isOpen = async (headers = {}) => (await (await client.get(PAID, { headers })).text()).includes("LOCKEDMARKER");
  expect(await isOpen()).toBe(false);
  const grant = await made(clients.admin, "/api/admin/grants", { userId: id, courseId: null });
  expect(await isOpen()).toBe(true);
  await expect(await clients.admin.delete(`/api/admin/grants/${grant.id}`)).toBeOK();
  expect(await isOpen()).toBe(false);

  const account = { role: "admin" as const, courseIds: [], standing: { done: false, dues: [] } };
  const headers = { [factHeaders.sharing]: writeSharing({ audience: { account }, marker: "m" }) };
  expect(await isOpen(headers)).toBe(false);
  expect(await (await client.get(`${PAID}?own`, { headers })).text()).not.toContain("LOCKEDMARKER");
});
