import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { signInAs } from "./accounts";
import { FIRST_LESSON } from "./first-lesson";
import { writeCode } from "./write-code";

const unreadLink = (page: Page) => page.getByRole("banner").getByRole("link", { name: /^Unread comments/ });
const comments = (page: Page) => page.getByRole("list", { name: "Comments" }).getByRole("listitem");

test("a student asks from an exercise, and the staff answer on a line and comment on an attempt", async ({
  page: teacher,
  browser,
  baseURL,
}) => {
  const errors: Error[] = [];
  const student = await (await browser.newContext({ baseURL, viewport: { width: 360, height: 740 } })).newPage();
  for (const page of [teacher, student]) page.on("pageerror", (error) => errors.push(error));
  await signInAs(teacher, "instructor", { name: "Grace" });
  await signInAs(student, "student", { name: "Ada", unlocked: true });
  const { id } = await (await teacher.request.post("/api/classes", { data: { name: "Monday" } })).json();
  await teacher.request.patch(`/api/classes/${id}/assignments`, { data: { assign: [{ lessonId: "idempotency" }] } });
  const token = /classes\/join\/(\w+)/.exec(await (await teacher.request.get(`/en/classes/${id}`)).text())?.[1];
  await expect(await student.request.post("/api/classes/join", { data: { token } })).toBeOK();
  await teacher.goto(`/en/classes/${id}`);
  await expect(teacher.getByRole("link", { name: "Queue" })).toBeHidden();
  await expect(unreadLink(teacher)).toBeHidden();

  const exercise = student.getByRole("region", { name: "Reload one day" });
  await test.step("a question whose answer is lost is sent once", async () => {
    await student.goto(FIRST_LESSON);
    await writeCode(exercise.getByRole("textbox", { name: "Your answer" }), "SELECT 1;\nDELETE FROM fact_orders;");
    await exercise.getByRole("button", { name: "Ask for help" }).click();
    await exercise.getByLabel("Your question").fill("Is `DELETE` <b>enough</b>?");
    await student.route("**/comments/**", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await exercise.getByRole("button", { name: "Send" }).click();
    await expect(exercise.getByRole("alert")).toContainText("not answering");
    await exercise.getByRole("button", { name: "Send" }).dblclick();
    await expect(comments(student)).toHaveText([/Is DELETE <b>enough<\/b>\?/]);
    await expect(exercise.getByLabel("Your reply")).toBeEmpty();
    await expect(unreadLink(student)).toBeHidden();
    await exercise.getByRole("button", { name: "Check", exact: true }).click();
  });

  await test.step("the header leads to the queue, and an unsent reply outlasts a reload", async () => {
    await teacher.goto(FIRST_LESSON);
    await expect(unreadLink(teacher)).toHaveAccessibleName("Unread comments: 1");
    await unreadLink(teacher).click();
    await expect(teacher.getByRole("list", { name: "Queue" })).toBeVisible();
    await expectAccessible(teacher, "main");
    await teacher.getByRole("list", { name: "Queue" }).getByRole("link", { name: "Ada · Reload one day" }).click();
    await teacher.getByRole("radiogroup").getByText("fact_orders").click();
    await expect(unreadLink(teacher)).toBeHidden();
    await teacher.keyboard.insertText("This empties every day.");
    await teacher.reload();
    await expect(teacher.getByLabel("Your comment on line 2")).toHaveValue("This empties every day.");
    await expectAccessible(teacher);
    await expect(teacher.getByRole("link", { name: "Queue 1" })).toBeVisible();
    await teacher.getByLabel("Your comment on line 2").press("Control+Enter");
    await expect(teacher.getByRole("link", { name: "Queue", exact: true })).toBeVisible();
  });

  await test.step("a line of an attempt is picked with the keyboard", async () => {
    await expect
      .poll(async () => (await student.request.get("/api/exercises/reload-one-day/attempts")).json())
      .toHaveLength(1);
    await teacher.getByRole("link", { name: "Attempts" }).click();
    await teacher.getByRole("button", { name: "Comment", exact: true }).click();
    await teacher.getByRole("radio").last().press("ArrowUp");
    await teacher.getByLabel("Your comment on line 1").fill("Not needed.");
    await teacher.getByRole("button", { name: "Send" }).click();
    await expect(teacher.getByRole("dialog").getByRole("listitem")).toHaveCount(3);
    await expectAccessible(teacher, "dialog[open]");
  });

  await test.step("the student reads both, and keeps them after leaving", async () => {
    await student.goto(FIRST_LESSON);
    await expect(unreadLink(student)).toHaveAccessibleName("Unread comments: 2");
    await unreadLink(student).click();
    await student.getByRole("link", { name: "Monday · Reload one day" }).click();
    await expect(comments(student)).toContainText(["enough", "line 2DELETE FROM fact_orders;", "Attempt 1, line 1"]);
    await expect(unreadLink(student)).toBeHidden();
    await expectAccessible(student);
    await student.request.delete(`/api/classes/${id}/membership`);
    await student.reload();
    await expect(student.getByText("You are no longer in this class")).toBeVisible();
    expect((await teacher.request.get(student.url())).status()).toBe(404);
  });
  expect(errors).toEqual([]);
});
