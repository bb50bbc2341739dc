import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type AttachedFile, writeHandedIn } from "@/lib/grading/kinds/project/handed-in";
import type { Note, NoteSave } from "@/lib/progress/note";
import type { Client } from "./client";
import type { Course } from "./course";
import type { Instructor } from "./instructor";

const FILE_BYTES = 200_000;

type Row = { id: string };

/** One student, with a record of each write that the server acknowledged. */
export class Student {
  private id = "";
  private note: Note = { text: "", revision: 0 };
  private draft: Note = { text: "", revision: 0 };
  private readonly attemptIds: string[] = [];
  private readonly fileIds: string[] = [];
  private readonly comments: string[] = [];
  private readonly scoredIds: string[] = [];

  constructor(
    private readonly client: Client,
    private readonly email: string,
    private readonly course: Course,
    private readonly instructor: Instructor,
  ) {}

  async signUp(): Promise<void> {
    this.id = await this.client.signUp(this.email);
  }

  async signIn(promoCode: string): Promise<void> {
    await this.client.signIn(this.email);
    await this.client.send("redeem", "POST", "/api/redeem", { code: promoCode });
    await this.client.send("join the class", "POST", "/api/classes/join", { token: this.instructor.joinToken });
  }

  /** Far busier than a person: a request every two seconds or so, and a new lesson every twenty. `firstTurn` keeps students out of step. */
  async study(until: number, firstTurn: number): Promise<void> {
    const { lessonPaths, lessonId, exerciseId, answers, quiz } = this.course;
    for (let turn = firstTurn; Date.now() < until; turn++) {
      const round = Math.floor(turn / 10);
      if (turn % 10 === 0) {
        await this.client.send("read a lesson", "GET", lessonPaths[round % lessonPaths.length] ?? "/");
        await this.client.send("record the visit", "POST", `/api/lessons/${lessonId}/visit`, {});
        await this.client.send("open an exercise", "GET", `/api/exercises/${exerciseId}`);
      } else if (turn % 10 === 1) {
        this.note = await this.save("save a note", `/api/lessons/${lessonId}/note`, this.note);
      } else if (turn % 10 === 9) {
        await this.submit("submit", exerciseId, answers[round % answers.length]);
      } else if (turn % 50 === 5) {
        await this.submit("answer a quiz", quiz.id, quiz.answer);
      } else if (turn % 100 === 15) {
        await this.ask(`Why does turn ${turn} fail?`);
      } else if (turn % 100 === 25) {
        await this.handIn();
      } else if (turn % 100 === 35) {
        await this.client.send("see the homework", "GET", "/en/classes");
      } else {
        this.draft = await this.save("save a draft", `/api/exercises/${exerciseId}/draft`, this.draft);
      }
      await sleep(1000 + Math.random() * 2000);
    }
  }

  /** The instructor's on this student's work are among them. */
  get writes(): number {
    const lists = [this.attemptIds, this.fileIds, this.comments, this.scoredIds];
    return this.note.revision + this.draft.revision + lists.flat().length;
  }

  /** Compares what was acknowledged with the account's own export. */
  async lostWrites(): Promise<number> {
    const stored = await this.client.call<{
      notes: Note[];
      drafts: { code: string; exerciseId: string }[];
      attempts: Row[];
      project_files: Row[];
      comments: { text: string }[];
      rulings: { attemptId: string }[];
    }>("export", "GET", "/api/account/export");
    const kept = [
      (stored.notes[0]?.text ?? "") === this.note.text,
      (stored.drafts.find(({ exerciseId }) => exerciseId === this.course.exerciseId)?.code ?? "") === this.draft.text,
      ...this.attemptIds.map((id) => stored.attempts.some((attempt) => attempt.id === id)),
      ...this.fileIds.map((id) => stored.project_files.some((file) => file.id === id)),
      ...this.comments.map((text) => stored.comments.some((comment) => comment.text === text)),
      ...this.scoredIds.map((id) => stored.rulings.some(({ attemptId }) => attemptId === id)),
    ];
    return kept.filter((found) => !found).length;
  }

  private async save(what: string, path: string, { text, revision }: Note): Promise<Note> {
    const typed = { text: `${text}-- line ${revision} of ${this.email}\n`, revision };
    const { saved, note } = await this.client.call<NoteSave>(what, "PUT", path, typed);
    if (!saved) throw new Error(`${what}: refused as stale`);
    return note;
  }

  private async submit(what: string, exerciseId: string, answer: object | undefined): Promise<string> {
    const path = `/api/exercises/${exerciseId}/attempts`;
    const { attempt } = await this.client.call<{ attempt: Row }>(what, "POST", path, answer);
    this.attemptIds.push(attempt.id);
    return attempt.id;
  }

  private async ask(text: string): Promise<void> {
    const path = `/api/classes/${this.instructor.classId}/comments/${this.id}/${this.course.exerciseId}`;
    await this.client.send("ask for help", "POST", path, { text, code: this.draft.text || undefined });
    this.comments.push(text);
    this.instructor.queue.push(async () => void this.comments.push(await this.instructor.reply(path, text)));
  }

  private async handIn(): Promise<void> {
    const { id, version } = this.course.project;
    const upload = { name: "report.pdf", base64: randomBytes(FILE_BYTES).toString("base64") };
    const file = await this.client.call<AttachedFile>("attach a file", "POST", `/api/exercises/${id}/files`, upload);
    this.fileIds.push(file.id);
    const code = writeHandedIn({ text: "What went wrong, and why.", link: "", files: [file] });
    const attemptId = await this.submit("send a project", id, { code, version, report: [] });
    this.instructor.queue.push(async () => {
      await this.instructor.score(attemptId, file);
      this.scoredIds.push(attemptId);
    });
  }
}
