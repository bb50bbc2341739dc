import { setTimeout as sleep } from "node:timers/promises";
import type { Submission } from "@/lib/grading/submission";
import type { Note, NoteSave } from "@/lib/progress/note";

export interface Course {
  lessonPaths: string[];
  lessonId: string;
  exerciseId: string;
  /** What a browser sends after running a right answer, and a wrong one. */
  answers: (Submission & { code: string })[];
}

/** What all the students of one run saw. */
export interface Tally {
  milliseconds: Map<string, number[]>;
  errors: string[];
}

const password = "a password for the load test";

/** One browser's requests, with its cookies and a record of each write that the server acknowledged. */
export class Student {
  private readonly cookies = new Map<string, string>();
  private note: Note = { text: "", revision: 0 };
  private draft: Note = { text: "", revision: 0 };
  private readonly attemptIds: string[] = [];

  constructor(
    private readonly url: string,
    private readonly email: string,
    private readonly course: Course,
    private readonly tally: Tally,
  ) {}

  async signUp(): Promise<void> {
    await this.send("sign up", "POST", "/api/account", { name: "Student", email: this.email, password });
  }

  async signIn(promoCode: string): Promise<void> {
    const { csrfToken } = JSON.parse(await this.send("sign-in token", "GET", "/api/auth/csrf"));
    await this.send("sign in", "POST", "/api/auth/callback/credentials", {
      email: this.email,
      password,
      csrfToken,
      json: "true",
    });
    await this.send("redeem", "POST", "/api/redeem", { code: promoCode });
  }

  /** Far busier than a person: a request every two seconds or so, and a new lesson every twenty. `firstTurn` keeps students out of step. */
  async study(until: number, firstTurn: number): Promise<void> {
    const { lessonPaths, lessonId, exerciseId, answers } = this.course;
    for (let turn = firstTurn; Date.now() < until; turn++) {
      const round = Math.floor(turn / 10);
      if (turn % 10 === 0) {
        await this.send("read a lesson", "GET", lessonPaths[round % lessonPaths.length] ?? "/");
        await this.send("record the visit", "POST", `/api/lessons/${lessonId}/visit`, {});
      } else if (turn % 10 === 1) {
        this.note = await this.save("save a note", `/api/lessons/${lessonId}/note`, this.note);
      } else if (turn % 10 === 9) {
        const answer = await this.send(
          "submit",
          "POST",
          `/api/exercises/${exerciseId}/attempts`,
          answers[round % answers.length],
        );
        this.attemptIds.push(JSON.parse(answer).attempt.id);
      } else {
        this.draft = await this.save("save a draft", `/api/exercises/${exerciseId}/draft`, this.draft);
      }
      await sleep(1000 + Math.random() * 2000);
    }
  }

  get writes(): number {
    return this.note.revision + this.draft.revision + this.attemptIds.length;
  }

  /** Compares what was acknowledged with the account's own export. */
  async lostWrites(): Promise<number> {
    const stored: { notes: Note[]; drafts: { code: string }[]; attempts: { id: string }[] } = JSON.parse(
      await this.send("export", "GET", "/api/account/export"),
    );
    const kept = [
      (stored.notes[0]?.text ?? "") === this.note.text,
      (stored.drafts[0]?.code ?? "") === this.draft.text,
      ...this.attemptIds.map((id) => stored.attempts.some((attempt) => attempt.id === id)),
    ];
    return kept.filter((found) => !found).length;
  }

  private async save(what: string, path: string, { text, revision }: Note): Promise<Note> {
    const typed = { text: `${text}-- line ${revision} of ${this.email}\n`, revision };
    const { saved, note }: NoteSave = JSON.parse(await this.send(what, "PUT", path, typed));
    if (!saved) throw new Error(`${what}: refused as stale`);
    return note;
  }

  private async send(what: string, method: string, path: string, body?: object): Promise<string> {
    const headers = { "content-type": "application/json", cookie: [...this.cookies.values()].join("; ") };
    const start = performance.now();
    const response = await fetch(this.url + path, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    const times = this.tally.milliseconds.get(what) ?? [];
    this.tally.milliseconds.set(what, times);
    times.push(performance.now() - start);
    if (!response.ok) throw new Error(`${what}: ${response.status} ${text.slice(0, 100)}`);
    for (const [cookie = ""] of response.headers.getSetCookie().map((header) => header.split(";"))) {
      this.cookies.set(cookie.slice(0, cookie.indexOf("=")), cookie);
    }
    return text;
  }
}
