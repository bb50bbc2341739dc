import { setTimeout as sleep } from "node:timers/promises";
import type { AttachedFile } from "@/lib/grading/kinds/project/handed-in";
import type { Client } from "./client";
import type { Course } from "./course";

const WEEK_MS = 7 * 86_400_000;

/** Teaches the one class that all the students join. */
export class Instructor {
  classId = "";
  joinToken = "";
  /** The questions to answer, and the projects to score. */
  readonly queue: (() => Promise<void>)[] = [];

  constructor(
    private readonly client: Client,
    private readonly course: Course,
  ) {}

  async openClass(): Promise<void> {
    const { client } = this;
    this.classId = (await client.call<{ id: string }>("make a class", "POST", "/api/classes", { name: "Load" })).id;
    const dueAt = new Date(Date.now() + WEEK_MS).toISOString();
    const assign = this.course.homework.map((terms) => ({ ...terms, dueAt, lateCredit: 50, solutionsClosed: true }));
    await client.send("assign homework", "PATCH", `/api/classes/${this.classId}/assignments`, { assign });
    const settings = await client.send("see the settings", "GET", `/en/classes/${this.classId}/settings`);
    this.joinToken = /\/classes\/join\/([\w-]+)/.exec(settings)?.[1] ?? "";
  }

  /** Also far busier than a person: something every second. */
  async teach(until: number): Promise<void> {
    const page = `/en/classes/${this.classId}`;
    for (let turn = 0; Date.now() < until; turn++) {
      if (turn % 10 === 0) await this.client.send("see the grid", "GET", page);
      else if (turn % 10 === 5) await this.client.send("see the queue", "GET", `${page}/queue`);
      else if (turn % 30 === 7) await this.client.send("export the grid", "GET", `/api/classes/${this.classId}/export`);
      else await (turn % 2 === 0 ? this.queue.shift() : this.queue.pop())?.();
      await sleep(1000);
    }
  }

  /** Returns what was written. */
  async reply(conversation: string, question: string): Promise<string> {
    const text = `You ask: ${question} Look at the first line.`;
    await this.client.send("answer a question", "POST", conversation, { text });
    return text;
  }

  async score(attemptId: string, file: AttachedFile): Promise<void> {
    const path = `/api/classes/${this.classId}`;
    await this.client.send("download a file", "GET", `${path}/files/${file.id}`);
    const ruling = { decision: "accepted", points: this.course.project.fullMarks };
    await this.client.send("score a project", "PUT", `${path}/attempts/${attemptId}/ruling`, ruling);
  }
}
