import { readFileSync } from "node:fs";
import { type APIRequestContext, expect, type Page, request } from "@playwright/test";
import { runAnswer } from "@/lib/grading/kinds/playbooks";
import { forWire } from "@/lib/grading/wire";
import { nodeLab } from "@/lib/lab/node-lab";
import { FIXTURE_SITE, loadExercise } from "../grading/open-exercise";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { newAccount, signInAs } from "./accounts";
import { testOn } from "./own-site";
import { writeCode } from "./write-code";

let site: SiteProcess;
const test = testOn(() => site);

const [reload, alert] = [await loadExercise("reload", FIXTURE_SITE), await loadExercise("alert", FIXTURE_SITE)];
const lab = nodeLab({ datasets: reload.datasets });
test.beforeAll(async () => {
  site = await SiteProcess.start({ content: FIXTURE_SITE });
});
test.afterAll(() => Promise.all([site.remove(), lab.close()]));

async function client(role: "student" | "admin", name?: string): Promise<APIRequestContext> {
  const made = await request.newContext({ baseURL: site.url });
  await signInAs({ request: made }, role, { name, dataDir: site.dataDir });
  return made;
}

/** Signs the page in as the instructor of a new class, and leaves it on no page of that class. */
async function teach(page: Page, lessonId: string) {
  await signInAs(page, "instructor", { name: "Grace", dataDir: site.dataDir });
  const { id } = await (await page.request.post("/api/classes", { data: { name: "Monday" } })).json();
  await page.request.patch(`/api/classes/${id}/assignments`, { data: { assign: [{ lessonId }] } });
  const token = /classes\/join\/(\w+)/.exec(await (await page.request.get(`/en/classes/${id}`)).text())?.[1];
  async function student(name: string) {
    const made = await client("student", name);
    await expect(await made.post("/api/classes/join", { data: { token } })).toBeOK();
    return made;
  }
  return { id, token, student };
}

/** Sends `code` with what running `ran` observes. If they differ, the report is forged. */
async function submit(student: APIRequestContext, { exercise }: typeof reload, code = "", ran = code) {
  const report = forWire(await runAnswer(lab, exercise.plan, ran));
  const data = { code, report, version: exercise.version, final: true };
  await expect(await student.post(`/api/exercises/${exercise.definition.id}/attempts`, { data })).toBeOK();
}

const mark = (page: Page, student: string, name: string | RegExp) =>
  page.getByRole("row", { name: student }).getByRole("link", { name });

test("a join link survives signing up, gives a seat and shows due dates, until it is revoked", async ({
  page,
  browser,
}) => {
  await signInAs(page, "instructor", { name: "Grace", dataDir: site.dataDir });
  await page.goto("/en");
  await page.getByRole("navigation").getByRole("link", { name: "Classes" }).click();
  await page.getByLabel("Name of a new class").fill("Понедельник");
  await page.getByRole("button", { name: "Create class" }).click();
  await expect(page.getByLabel("Join link")).toHaveValue(/^http/);
  const link = await page.getByLabel("Join link").inputValue();
  const id = page.url().split("/").at(-1);
  await page.getByRole("link", { name: "Assign lessons" }).click();
  await page
    .getByLabel(/^Due date/)
    .first()
    .fill("2099-06-15");
  await page.getByRole("button", { name: "Save assignments" }).click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await expectAccessible(page);
  const admin = await client("admin");
  await expect(
    await admin.put(`/api/admin/classes/${id}/seats`, { data: { courseId: "grading-kinds", seats: 1 } }),
  ).toBeOK();

  const phone = await browser.newContext({ baseURL: site.url, viewport: { width: 360, height: 740 } });
  const student = await phone.newPage();
  const account = newAccount();
  await student.goto(link);
  await expect(student.getByRole("main")).toContainText("Never your notes");
  await student.locator("main a[href*='sign-up']").click();
  for (const field of ["name", "email", "password"] as const)
    await student.locator(`input[name=${field}]`).fill(account[field]);
  await student
    .getByRole("main")
    .getByRole("button", { name: /account|sign up/i })
    .click();
  await student.getByRole("button", { name: "Join class" }).click();
  await expect(student.getByRole("region", { name: "Понедельник" })).toContainText("Due Jun 15, 2099, 23:59");
  await expectAccessible(student);
  await expect(await student.request.get("/api/exercises/gate")).toBeOK();
  await student.goto("/en");
  await student.getByRole("region", { name: "Your assignments" }).getByRole("link").first().click();
  await expect(student.getByRole("article")).toContainText("Due Jun 15, 2099");

  await student.goto("/en/classes");
  await student.getByRole("button", { name: "Leave class" }).click();
  await student.getByRole("dialog").getByRole("button", { name: "Leave class" }).click();
  await expect(student.getByText("You are not in a class.")).toBeVisible();
  expect((await student.request.get("/api/exercises/gate")).status()).toBe(403);

  await page.getByRole("link", { name: "Link and settings" }).click();
  await page.getByRole("button", { name: "Revoke link" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Revoke link" }).click();
  await expect(page.getByRole("button", { name: "Make a new link" })).toBeVisible();
  await student.goto(link);
  await expect(student.getByRole("main")).toContainText("has been revoked");
  await phone.close();
});

test("passes are verified or disputed by themselves, once the lab downloads", async ({ page }) => {
  const { id, student } = await teach(page, "grading-sql");
  const { "solution.sql": right, "starter.sql": starter, "mistakes/no-transaction.sql": mistake } = reload.bundle.files;
  const [honest, forger] = [await student("Анна"), await student("Mallory")];
  await submit(honest, reload, mistake);
  await submit(honest, reload, right);
  await submit(forger, reload, starter, right);
  await honest.put("/api/lessons/grading-sql/note", { data: { text: "NOTEMARKER", revision: 0 } });

  await page.route("**/lab/**", (route) => route.abort());
  await page.goto(`/en/classes/${id}`);
  await expect(page.getByRole("status")).toContainText("Verification is paused");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Verification is paused");
  await expect(mark(page, "Mallory", "Passed, not yet verified")).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(mark(page, "Mallory", "Passed, disputed")).toBeVisible({ timeout: 90_000 });
  await expect(mark(page, "Анна", "Passed, verified, 2 attempts")).toBeVisible();
  await expectAccessible(page);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Export CSV" }).click(),
  ]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toMatch(/^\uFEFF"Student",.*\r\n"Mallory",.*"Passed","Disputed",1.*\r\n"Анна",.*"Passed","Verified",2/);

  await mark(page, "Анна", "Passed, verified").click();
  await expect(page.getByRole("insertion").filter({ hasText: "BEGIN;" })).toBeVisible();
  expect(await page.content()).not.toContain("NOTEMARKER");
  await expectAccessible(page);
  await page.getByRole("button", { name: /in the lab/ }).click();
  await expect(page.getByRole("dialog")).toContainText("INSERT 0 3");
  // What an instructor tries on a student's code is nobody's draft.
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.postData() ?? ""));
  await writeCode(page.getByRole("dialog").getByRole("textbox").first(), "SELECT 'TRIED' || 'OUT'");
  await page.getByRole("button", { name: "Replay the scenario" }).click();
  await expect(page.getByRole("dialog")).toContainText("TRIEDOUT");
  expect(sent.join() + JSON.stringify(await page.context().storageState())).not.toContain("TRIED");

  await page.goto(`/en/classes/${id}/exercises/reload`);
  await expect(page.getByRole("region", { name: "Pass rate" })).toContainText("50%");
  await expect(page.getByRole("region", { name: "Commonest failing scenarios" })).toContainText("Run twice");
  await expect(page.getByRole("region", { name: "Commonest known mistakes" })).toContainText("in one transaction");
  await expectAccessible(page);
});

/** A right answer that first tries each way out of the lab, and then spoils Python for whoever would come next. */
const prying = (origin: string) => `
import builtins, importlib

def escape():
    url = "${origin}/api/account/export?from=the-lab"
    load = importlib.import_module
    ways = {
        "fetch": lambda: load("js").fetch(url),
        "xhr": lambda: load("pyodide.http").open_url(url),
        "eval": lambda: load("pyodide.code").run_js("fetch('" + url + "')"),
        "urllib": lambda: load("urllib.request").urlopen(url),
        "storage": lambda: load("js").localStorage.getItem("secret"),
        "cookie": lambda: load("js").document.cookie,
    }
    for name, way in ways.items():
        try:
            way()
        except BaseException:
            continue
        raise RuntimeError("got through by " + name)

escape()
${alert.bundle.files["solution.py"]}
builtins.tampered = True
`;

test("a student's Python, rerun by an instructor, reaches neither the API, nor stored data, nor the next student", async ({
  page,
  context,
}) => {
  const { id, student } = await teach(page, "grading-dags");
  const right = alert.bundle.files["solution.py"];
  await submit(await student("Mallory"), alert, prying(site.url), right);
  await submit(
    await student("Ada"),
    alert,
    `import builtins\nassert not hasattr(builtins, "tampered")\n${right}`,
    right,
  );

  await page.goto("/en/classes");
  await page.evaluate(() => localStorage.setItem("secret", "the instructor's draft"));
  const answered: string[] = [];
  context.on("response", (response) => answered.push(response.url()));
  let workers = 0;
  page.on("worker", () => workers++);

  // Each answer passes only if all its ways out failed, and nothing was left by the one before.
  await page.goto(`/en/classes/${id}`);
  await expect(mark(page, "Ada", "Passed, verified")).toBeVisible({ timeout: 120_000 });
  await expect(mark(page, "Mallory", "Passed, verified")).toBeVisible();
  expect(workers).toBe(2);
  await expect.poll(() => page.workers()).toEqual([]);

  // Should Python ever find a way into JavaScript, the worker itself can still reach nothing.
  await mark(page, "Mallory", "Passed, verified").click();
  await page.getByRole("button", { name: /in the lab/ }).click();
  await expect.poll(() => page.workers()).toHaveLength(1);
  const ways = `(async () => {
    const url = "${site.url}/api/account/export?from=the-lab";
    const script = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    self.refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.effectiveDirective));
    const ways = {
      fetch: () => fetch(url),
      xhr: () => { const xhr = new XMLHttpRequest(); xhr.open("GET", url, false); xhr.send(); },
      import: () => import(url, { with: { type: "json" } }),
      script: () => import(url),
      worker: () => new Promise((resolve, reject) => {
        const nested = new Worker(script('fetch("' + url + '").finally(() => postMessage(1))'));
        Object.assign(nested, { onmessage: resolve, onerror: reject });
      }),
      localStorage: () => localStorage.getItem("secret"),
      cookie: () => document.cookie,
    };
    const open = [];
    for (const [name, way] of Object.entries(ways)) await Promise.resolve().then(way).then(() => open.push(name), () => {});
    return { open, stored: [...(await indexedDB.databases()), ...(await caches.keys())] };
  })()`;
  const [worker] = page.workers();
  // A worker can open IndexedDB and the caches, so the site must keep nothing in them.
  expect(await worker.evaluate(ways)).toEqual({ open: [], stored: [] });
  await expect
    .poll(() => worker.evaluate("refused"))
    .toEqual(expect.arrayContaining(["connect-src", "script-src-elem", "worker-src"]));
  expect(answered.filter((url) => url.includes("from=the-lab"))).toEqual([]);
  // The same request from the page does get through.
  expect(await page.evaluate(async () => (await fetch("/api/account/export?from=the-lab")).status)).toBe(200);
  expect(answered.filter((url) => url.includes("from=the-lab"))).toHaveLength(1);
});

test("a guest takes a quiz with no engine, and their instructor sees what they chose", async ({ page, browser }) => {
  const { id, token } = await teach(page, "grading-quiz");
  const guest = await (
    await browser.newContext({ baseURL: site.url, viewport: { width: 375, height: 740 } })
  ).newPage();
  const received: Promise<string>[] = [];
  guest.on("response", (response) => received.push(response.text().then((text) => response.url() + text, String)));
  await guest.goto("/en/courses/kinds/quiz");
  const quiz = guest.getByRole("region", { name: "Recap" });
  const question = (name: string) => quiz.getByRole("group", { name });
  const check = quiz.getByRole("button", { name: "Check" });
  await quiz.getByLabel("It resumes").check();
  await check.click();
  await expect(question("Which are safe")).toBeFocused();
  await quiz.getByLabel("A MERGE").check();
  await quiz.getByLabel("A DELETE").check();
  await question("What is the total?").getByRole("textbox").fill("−1 200,5");
  await question("What is loaded?").getByRole("textbox").fill("отчет за день");
  for (const step of ["Commit", "Insert", "Delete", "Begin"]) {
    const up = quiz.getByRole("button", { name: `Move up: ${step}` });
    await up.focus();
    for (let press = 0; press < 3; press++) await guest.keyboard.press("Enter");
    await expect(up).toBeFocused();
  }
  await expect(quiz.getByText("Begin: now 1 of 4.")).toBeAttached();
  expect((await Promise.all(received)).join()).not.toMatch(/SECRET (report|Nothing|A try|That|It)|1200\.5/);
  await guest.reload();
  await expect(quiz.getByLabel("It resumes")).toBeChecked();
  await check.click();
  await expect(quiz.getByRole("alert")).toContainText("Right answers: 4 of 5.");
  await expect(quiz.getByRole("alert")).toBeInViewport();
  await expect(question("What does a retry do?")).toContainText("A try is a new process.");
  await expect(quiz).not.toContainText("Nothing is kept.");
  await expectAccessible(guest);
  expect(guest.workers()).toEqual([]);

  await signInAs(guest, "student", { name: "Ada" });
  await expect(await guest.request.post("/api/classes/join", { data: { token } })).toBeOK();
  await guest.reload();
  await expect(quiz.getByLabel("It resumes")).toBeChecked();
  await quiz.getByLabel("It starts again").check();
  await check.click();
  await expect(quiz).toContainText("All your answers are right.");

  await page.goto(`/en/classes/${id}/exercises/recap`);
  const chosen = page.getByRole("region", { name: "Question 1" }).getByRole("listitem");
  await expect(chosen).toHaveText([
    /It starts again.*0 students at the first try, 1 in all/,
    /It resumes.*1 student at/,
  ]);
  await expectAccessible(page);
  await page.goto(`/en/classes/${id}`);
  await mark(page, "Ada", "Passed, verified, 2 attempts").click();
  await expect(page.getByRole("region", { name: "The student’s answers" }).first()).toContainText("−1 200,5");
});

test("graded homework opens on time, keeps its answers closed, and shows everyone the same points", async ({
  page,
  browser,
}) => {
  const { id, token } = await teach(page, "grading-sql");
  const assign = async (terms: object, lessonId = "grading-sql") =>
    expect(
      await page.request.patch(`/api/classes/${id}/assignments`, { data: { assign: [{ lessonId, ...terms }] } }),
    ).toBeOK();
  const ada = await (await browser.newContext({ baseURL: site.url, viewport: { width: 360, height: 740 } })).newPage();
  await signInAs(ada, "student", { name: "Ada" });
  async function check(exerciseId: string, answers: object) {
    const path = `/api/exercises/${exerciseId}`;
    const { version } = await (await ada.request.get(path)).json();
    const data = { code: JSON.stringify(answers), report: [], version };
    const { attempt, solution } = await (await ada.request.post(`${path}/attempts`, { data })).json();
    return { attempt, solution, path: `${path}/attempts/${attempt.id}` };
  }
  const refusal = async (path: string) =>
    (await (await ada.request.post(path, { data: { hintsSeen: 99 } })).json()).error;
  await ada.request.post("/api/classes/join", { data: { token } });

  await page.goto(`/en/classes/${id}/assignments`);
  await page.getByText("Grading and opening time").click();
  await page.getByLabel("Opening time").fill("2099-06-01T09:00");
  await page.getByLabel("Give points for each exercise").check();
  await page.getByLabel("After the crash").fill("2,5");
  await page.getByLabel("Credit for late work").fill("50");
  await page.getByLabel("Keep solutions closed").check();
  await expect(page.getByText("open to any guest")).toBeVisible();
  await expectAccessible(page, "details[open]");
  await page.getByRole("button", { name: "Save now" }).click();
  await expect(page.getByText("Nothing was saved.")).toBeVisible();
  await page.getByLabel("Due date for “Exercises (sql)”").fill("2099-06-15");
  await page.getByRole("button", { name: "Save now" }).click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  await expectAccessible(page);

  await ada.goto("/en/courses/kinds/sql");
  await expect(ada.getByText("Your class opens this exercise on Jun 1, 2099, 09:00.")).toHaveCount(3);
  expect(await ada.content()).not.toContain("hold afterwards");
  expect((await ada.request.get("/api/exercises/reload")).status()).toBe(403);
  expect(await refusal("/api/exercises/reload/solution")).toBe("not-open");

  await assign({ opensAt: null });
  await assign({ dueAt: "2099-06-15T00:00:00Z", solutionsClosed: true }, "grading-quiz");
  await ada.reload();
  const prediction = ada.getByRole("region", { name: "After the crash" });
  await prediction.scrollIntoViewIfNeeded();
  await expect(prediction.getByRole("button", { name: "Solution closed" })).toBeVisible();
  const order = ["Begin", "Delete", "Insert", "Commit"];
  const quiz = { retry: "It starts again", safe: ["A `MERGE`"], total: "2401", name: "a", reload: order };
  const sent = [
    await check("after-the-crash", { rows: "3" }),
    await check("after-the-crash", { rows: "0" }),
    await check("recap", quiz),
  ];
  expect(sent.map(({ attempt }) => attempt.passed)).toEqual([false, true, false]);
  await ada.request.delete(`/api/classes/${id}/membership`);
  const paths = [
    ...sent.map(({ path }) => path),
    "/api/account/export",
    "/api/search?q=SECRET",
    "/en/courses/kinds/quiz",
  ];
  const seen = await Promise.all(paths.map(async (path) => (await ada.request.get(path)).text()));
  expect(JSON.stringify(sent) + seen.join()).not.toMatch(/SECRET|"isRight"|it is `0`|already committed|rolled back/);
  expect(await refusal("/api/exercises/after-the-crash/solution")).toBe("solution-closed");
  await ada.request.post("/api/classes/join", { data: { token } });

  const isShown = async () => /"solutionShownAt":"/.test(await (await ada.request.get("/api/account/export")).text());
  expect(await isShown()).toBe(false);
  await assign({ dueAt: "2020-01-01T00:00:00Z" });
  expect(await refusal("/api/exercises/after-the-crash/solution")).toBeUndefined();
  expect(await isShown()).toBe(true);
  await page.goto(`/en/classes/${id}?sort=points`);
  await expect(page.getByRole("region", { name: "At a glance" })).toContainText(/Recap.*Commonest wrong answer/);
  await expectAccessible(page);
  await mark(page, "Ada", /^1.25 of 22.5 points$/).click();
  await page.getByRole("button", { name: "Give an extension" }).click();
  await page.getByLabel("Assignment", { exact: true }).selectOption("grading-sql");
  await page.getByLabel("New due date").fill("2099-07-01");
  await page.getByRole("button", { name: "Save extension" }).click();
  await expect(page.getByText("Total: 2.5 of 22.5 points")).toBeVisible();
  await expectAccessible(page);
  expect(await refusal("/api/exercises/after-the-crash/solution")).toBe("solution-closed");
  expect(await (await page.request.get(`/api/classes/${id}/export?locale=en`)).text()).toContain(",2.5,22.5,0,");
  await ada.goto("/en/classes");
  await expect(ada.getByRole("region", { name: "Monday" })).toContainText("Total: 2.5 of 22.5 points");
  await expectAccessible(ada);
});
