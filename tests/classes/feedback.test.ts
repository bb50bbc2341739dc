import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { eq } from "drizzle-orm";
import fc from "fast-check";
import { afterAll, assert, describe, expect, test } from "vitest";
import { commentParts } from "@/components/classes/feedback/comment-parts";
import { deleteUser } from "@/lib/access/change-account";
import { exportData } from "@/lib/accounts/export-data";
import { changeAssignments } from "@/lib/classes/assignments";
import { createClass, findOwnClass } from "@/lib/classes/classes";
import { readConversation, readSubject } from "@/lib/classes/feedback/conversation";
import { listHelpingClasses } from "@/lib/classes/feedback/helping-classes";
import { commentLimits } from "@/lib/classes/feedback/limits";
import { listConversations, listOwnConversations } from "@/lib/classes/feedback/list-conversations";
import { mailUnread, setWantsMail } from "@/lib/classes/feedback/mail-unread";
import { findParty } from "@/lib/classes/feedback/party";
import { readQueue } from "@/lib/classes/feedback/queue";
import { describeQueue } from "@/lib/classes/feedback/queue-lines";
import { listUnread, markRead, totalOf } from "@/lib/classes/feedback/unread";
import { addComment, deleteComment, settle } from "@/lib/classes/feedback/write-comments";
import { readLessonTerms } from "@/lib/classes/lesson-terms";
import { joinClass, leaveClass } from "@/lib/classes/membership";
import type { Course } from "@/lib/content/model";
import { attempts, classes, classStaff, comments, sentDrafts } from "@/lib/db/schema";
import { addUser, openTestDb } from "../db/test-db";
import { countQueries } from "./count-queries";
import { madeUpLesson } from "./large-class";

const { db, close } = await openTestDb();
afterAll(close);

const lessons = [madeUpLesson("loads", ["reload"]), madeUpLesson("b", ["other"])];
const catalogue = {
  courses: [{ lessons } as Course],
  exerciseById: (id) => lessons.flatMap(({ exercises }) => exercises).find((exercise) => exercise.id === id),
};
const helping = async (userId, lessonId, exerciseId) =>
  listHelpingClasses(db, await readLessonTerms(db, userId, lessonId), userId, exerciseId);
const unread = async (person) => totalOf(await listUnread(db, catalogue, person));
const assign = (classId, assigned = true) =>
  changeAssignments(db, classId, {
    assign: assigned ? [{ lessonId: "loads", dueAt: null }] : [],
    withdraw: assigned ? [] : ["loads"],
  });

async function newClass(name = "Monday", given?) {
  const [teacher, assistant] = [await addUser(db, { role: "instructor", name: "Grace" }), await addUser(db)];
  const student = given ?? (await addUser(db));
  const { id: classId } = await createClass(db, teacher.id, name);
  await db.insert(classStaff).values({ classId, userId: assistant.id, role: "assistant" });
  await assign(classId);
  const token = (await findOwnClass(db, teacher, classId))?.joinToken ?? "";
  const join = (person = student) => joinClass(db, token, person.id);
  await join();
  const place = { classId, userId: student.id, exerciseId: "reload" };
  const find = (person, at = {}) => findParty(db, catalogue, person, { ...place, ...at });
  async function as(person, at = {}) {
    const party = await find(person, at);
    assert(party);
    return party;
  }
  async function say(person, comment = {}, at = {}) {
    const id = randomUUID();
    await addComment(db, await as(person, at), { id, text: "Why?", ...comment });
    return id;
  }
  const read = async (person) => (await readConversation(db, await as(person))).comments;
  const scope = { classId, exerciseIds: ["reload"] };
  const queue = () => readQueue(db, scope);
  return { teacher, assistant, student, classId, place, scope, join, find, as, say, read, queue };
}

async function attempt(userId, code, exerciseId = "reload") {
  const id = randomUUID();
  // The embedded database tells the time in milliseconds, and attempts are numbered by it.
  await setTimeout(2);
  await db.insert(attempts).values({ id, userId, exerciseId, exerciseVersion: "1", code, passed: false, verdict: {} });
  return { kind: "attempt", id } as const;
}

describe("a conversation", () => {
  test("a question waits and is unread for all the staff, until one of them answers", async () => {
    const { teacher, assistant, student, say, read, queue } = await newClass();
    const id = await say(student, { code: "DELETE FROM a;\r\n  INSERT INTO a;\r\n" });
    expect([await unread(teacher), await unread(assistant), await unread(student)]).toEqual([1, 1, 0]);
    await markRead(db, assistant.id, [id]);
    expect([await unread(teacher), await unread(assistant), (await queue()).length]).toEqual([1, 0, 1]);

    await say(assistant, { about: { kind: "draft", id }, line: 2, seen: [id] });
    expect([await unread(teacher), await unread(student), await queue()]).toEqual([0, 1, []]);
    expect((await read(student))[1]).toMatchObject({ byStaff: true, isUnread: true, quote: "INSERT INTO a;" });
  });

  test("a comment names its attempt, and can point only at this student's lines of this exercise", async () => {
    const { teacher, student, place, say, read } = await newClass();
    await attempt(student.id, "SELECT 0");
    const about = await attempt(student.id, "SELECT 1\nFROM a");
    await say(teacher, { about, line: 2 });
    expect(await read(student)).toMatchObject([{ author: "Grace", about, number: 2, quote: "FROM a" }]);
    expect(await readSubject(db, place, about)).toEqual({ code: "SELECT 1\nFROM a", number: 2 });
    await expect(say(teacher, { about, line: 3 })).rejects.toThrow("no line 3");
    await expect(say(teacher, { line: 1 })).rejects.toThrow("no line 1");
    await expect(say(teacher, { code: "a" })).rejects.toThrow("Only a student");
    for (const foreign of [await attempt(teacher.id, "a"), await attempt(student.id, "a", "other")])
      await expect(say(teacher, { about: foreign })).rejects.toMatchObject({ code: "code-gone" });
  });

  test("a repeat adds nothing, and does not make it unread again", async () => {
    const { teacher, student, say, read } = await newClass();
    const comment = { id: randomUUID(), code: "a" };
    await Promise.all([say(student, comment), say(student, comment)]);
    await markRead(db, teacher.id, [comment.id]);
    await say(student, comment);
    expect(await read(teacher)).toMatchObject([{ isUnread: false }]);
  });

  test("a question that comes while an answer is typed still waits, and only the staff can set it aside", async () => {
    const { teacher, student, as, say, queue } = await newClass();
    const [first, second] = [await say(student), await say(student)];
    await say(teacher, { seen: [first] });
    expect([(await queue()).length, await unread(teacher)]).toEqual([1, 1]);
    await expect(settle(db, await as(student), [second])).rejects.toMatchObject({ code: "forbidden" });
    await settle(db, await as(teacher), [second]);
    expect([await queue(), await unread(teacher)]).toEqual([[], 0]);
  });

  test("the queue is oldest first, and a reminder keeps a student's place", async () => {
    const { teacher, student, classId, join, say, queue } = await newClass();
    const second = await addUser(db, { name: "Bob" });
    await join(second);
    await say(student);
    await say(second, {}, { userId: second.id });
    await say(student, { text: "Anyone?" });
    expect(await describeQueue(db, teacher.id, classId, await queue())).toMatchObject([
      { student: "Ada", conversation: { latest: "Anyone?", unread: 2 } },
      { student: "Bob", conversation: { unread: 1 } },
    ]);
  });

  test("only its author deletes a comment; an answer's question waits again, and a question takes its code", async () => {
    const { teacher, student, as, say, read, queue } = await newClass();
    const question = await say(student, { code: "secret" });
    const onLine = { about: { kind: "draft", id: question }, line: 1, seen: [question] };
    const answer = await say(teacher, onLine);
    await deleteComment(db, await as(student), answer);
    expect(await read(student)).toHaveLength(2);
    await deleteComment(db, await as(teacher), answer);
    expect([(await queue()).length, await unread(student)]).toEqual([1, 0]);
    await say(teacher, onLine);
    await deleteComment(db, await as(student), question);
    expect(await read(teacher)).toMatchObject([{ about: null, quote: null }]);
    expect(await db.$count(sentDrafts, eq(sentDrafts.userId, student.id))).toBe(0);
  });

  test("a full one refuses more", async () => {
    const { student, place, say } = await newClass();
    const row = { ...place, text: "a", isWaiting: false };
    await db.insert(comments).values(Array(commentLimits.inConversation - 1).fill(row));
    await say(student);
    await expect(say(student)).rejects.toMatchObject({ code: "conversation-full" });
  });
});

describe("who sees it", () => {
  test("not a classmate or another instructor, and nobody can start one about unassigned work", async () => {
    const { teacher, student, join, find, say } = await newClass();
    const classmate = await addUser(db);
    await join(classmate);
    await say(student);
    const stranger = await addUser(db, { role: "instructor" });
    expect([await find(classmate), await find(stranger), await find(stranger, { userId: stranger.id })]).toEqual(
      Array(3).fill(undefined),
    );
    for (const person of [teacher, student]) expect(await find(person, { exerciseId: "other" })).toBeUndefined();
    expect(await helping(student.id, "b", "other")).toEqual([]);
  });

  test("a student in two classes shows a draft to one of them", async () => {
    const monday = await newClass();
    const { student } = monday;
    const tuesday = await newClass("Tuesday", student);
    const about = { kind: "draft", id: await tuesday.say(student, { code: "secret" }) } as const;
    expect([await monday.read(monday.teacher), await unread(monday.teacher)]).toEqual([[], 0]);
    expect(await readSubject(db, monday.place, about)).toBeUndefined();
    expect(await readSubject(db, tuesday.place, about)).toMatchObject({ code: "secret" });
    expect(await helping(student.id, "loads", "reload")).toMatchObject([
      { name: "Tuesday", comments: 1 },
      { name: "Monday", comments: 0 },
    ]);
  });

  test("after leaving, or when the lesson is withdrawn, only the student reads it, until that is undone", async () => {
    const { teacher, student, classId, scope, join, find, say, read, queue } = await newClass();
    await say(student);
    await leaveClass(db, classId, student.id);
    expect([await find(teacher), await unread(teacher), await queue()]).toEqual([undefined, 0, []]);
    expect((await listConversations(db, teacher.id, scope)).total).toBe(0);
    expect((await listOwnConversations(db, student.id)).rows).toMatchObject([{ className: "Monday" }]);
    expect(await find(student)).toMatchObject({ closed: "left" });
    await expect(say(student)).rejects.toMatchObject({ code: "conversation-closed" });
    await join();
    await assign(classId, false);
    expect([await find(teacher), await unread(teacher)]).toEqual([undefined, 0]);
    expect(await find(student)).toMatchObject({ closed: "withdrawn" });
    await assign(classId);
    expect([(await read(teacher)).length, await unread(teacher)]).toEqual([1, 1]);
  });

  test("an archived class is read-only, and former staff see nothing", async () => {
    const { teacher, assistant, student, classId, find, say, read } = await newClass();
    await say(student);
    await db.delete(classStaff).where(eq(classStaff.classId, classId));
    expect([await find(assistant), await unread(assistant)]).toEqual([undefined, 0]);
    await db.update(classes).set({ archivedAt: new Date() }).where(eq(classes.id, classId));
    for (const person of [teacher, student]) {
      expect(await read(person)).toHaveLength(1);
      await expect(say(person)).rejects.toMatchObject({ code: "class-archived" });
    }
    expect(await helping(student.id, "loads", "reload")).toEqual([]);
  });

  test("an admin who has commented is told of the reply", async () => {
    const { student, say } = await newClass();
    const admin = await addUser(db, { role: "admin" });
    await say(admin);
    await say(student);
    expect(await unread(admin)).toBe(1);
  });

  test("exports hold it; a student's deletion removes it, and an assistant's leaves their words", async () => {
    const { assistant, student, classId, say, read } = await newClass();
    await say(student, { code: "mine" });
    await say(assistant, { text: "Look again." });
    const exported = async ({ id }) => text(await exportData(db, id));
    const own = JSON.parse(await exported(student));
    expect([own.comments.length, own.sent_drafts[0].code, own.comments_to_students]).toEqual([2, "mine", []]);
    expect(JSON.parse(await exported(assistant)).comments_to_students).toMatchObject([{ text: "Look again." }]);
    expect(await exported(assistant)).not.toContain(student.id);
    await deleteUser(db, assistant.id);
    expect((await read(student))[1]).toMatchObject({ author: null, byStaff: true, text: "Look again." });
    await deleteUser(db, student.id);
    for (const table of [comments, sentDrafts]) expect(await db.$count(table, eq(table.classId, classId))).toBe(0);
  });

  test("a student's header costs one query", async () => {
    const { teacher, student, say } = await newClass();
    await say(teacher);
    expect(await countQueries(db, (counted) => listUnread(counted, catalogue, student))).toBe(1);
  });
});

describe("mail", () => {
  async function mailed(values = {}) {
    const student = await addUser(db, { emailConfirmedAt: new Date(), locale: "ru", ...values });
    const inbox = [];
    const server = { works: true };
    async function send(letter) {
      if (letter.to === student.email && server.works) inbox.push(letter);
      return server.works;
    }
    const after = (minutes) =>
      mailUnread(
        db,
        catalogue,
        { siteUrl: "https://school.example", schoolName: () => "Гавань", send },
        new Date(Date.now() + minutes * 60_000),
      );
    return { ...(await newClass("Monday", student)), inbox, server, after };
  }

  test("one letter in the reader's language covers all that is unread, and the next waits an hour", async () => {
    const { teacher, say, inbox, after } = await mailed();
    for (const _ of [1, 2]) await say(teacher, { text: "private" });
    await after(4);
    expect(inbox).toEqual([]);
    await Promise.all([after(6), after(6)]);
    expect(inbox).toMatchObject([{ subject: "Гавань: 2 непрочитанных комментария" }]);
    expect(inbox[0].text).toContain("Monday, «reload»: 2 комментария");
    expect(inbox[0].text).toContain("https://school.example/ru/comments");
    expect(inbox[0].text).not.toContain("private");
    await say(teacher);
    await after(60);
    expect(inbox).toHaveLength(1);
    await after(70);
    await after(200);
    expect(inbox).toHaveLength(2);
  });

  test("none goes to an unconfirmed address, to someone who said no, or about what was read", async () => {
    const cases = [await mailed({ emailConfirmedAt: null }), await mailed(), await mailed()];
    await setWantsMail(db, cases[1].student.id, false);
    for (const one of cases) {
      const id = await one.say(one.teacher);
      if (one === cases[2]) await markRead(db, one.student.id, [id]);
      await one.after(6);
      expect(one.inbox).toEqual([]);
    }
  });

  test("a letter that the mail server refused is tried again an hour later", async () => {
    const { teacher, say, inbox, server, after } = await mailed();
    await say(teacher);
    server.works = false;
    await after(6);
    server.works = true;
    await after(12);
    expect(inbox).toEqual([]);
    await after(67);
    expect(inbox).toHaveLength(1);
  });
});

describe("code spans", () => {
  test.each([
    ["Use `a < b`.", ["text:Use ", "code:a < b", "text:."]],
    ["It`s <b>plain</b>", ["text:It`s <b>plain</b>"]],
    ["``echo `date` ``", ["code:echo `date` "]],
    ["Try:\n```sql\nBEGIN;\n  COMMIT;\n```\nok", ["text:Try:\n", "block:BEGIN;\n  COMMIT;", "text:ok"]],
    ["```BEGIN\nCOMMIT```", ["block:BEGIN\nCOMMIT"]],
  ])("%j", (comment, parts) => {
    expect(commentParts(comment).map(({ kind, text }) => `${kind}:${text}`)).toEqual(parts);
  });

  test("nothing but backticks and white space is ever dropped", () => {
    const letters = (some: string) => some.replaceAll(/[`\s]/g, "");
    const comments = fc.string({ unit: fc.constantFrom("`", "```", "\n", " ", "a", "я", "<"), maxLength: 40 });
    const isKept = (comment: string) =>
      letters(commentParts(comment).reduce((all, part) => all + part.text, "")) === letters(comment);
    fc.assert(fc.property(comments, isKept));
  });
});
