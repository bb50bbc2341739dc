import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres } from "@/tests/db/postgres-server";
import { SiteProcess } from "@/tests/server/site-process";
import { Client, Tally } from "./load/client";
import { type Course, prepareCourse } from "./load/course";
import { Instructor } from "./load/instructor";
import { backUp, publishCourse } from "./load/operator";
import { Student } from "./load/student";
import { median, type Scoreboard } from "./report";

interface Load {
  students: number;
  /** Everyone signs in within this time, and they all study for `studySeconds` more. */
  signInSeconds: number;
  studySeconds: number;
  exercise: string;
}

const school: Load = { students: 300, signInSeconds: 60, studySeconds: 180, exercise: "reload-one-day" };

export async function run(report: Scoreboard, load = school): Promise<void> {
  const course = await prepareCourse(load.exercise);
  await measure(report, "the embedded engine", "", load, course);
  const postgres = await startPostgres();
  try {
    await measure(report, "PostgreSQL", await postgres.newDatabase(), load, course);
  } finally {
    postgres.remove();
  }
}

async function measure(
  report: Scoreboard,
  engine: string,
  databaseUrl: string,
  load: Load,
  course: Course,
): Promise<void> {
  const site = await SiteProcess.start({ env: { DATABASE_URL: databaseUrl } });
  try {
    const tally = new Tally();
    const instructor = await openClass(site, tally, course);
    const students = Array.from(
      { length: load.students },
      (_, at) => new Student(new Client(site.url, tally), `${at}@example.com`, course, instructor),
    );
    for (const student of students) await student.signUp();
    const code = site.run("admin", "promo", "--premium", "--uses", String(load.students)).trim();

    const memory = [megabytes(site)];
    const sampler = setInterval(() => memory.push(megabytes(site)), 5000);
    const until = Date.now() + (load.signInSeconds + load.studySeconds) * 1000;
    const into = (share: number) => sleep((load.signInSeconds + share * load.studySeconds) * 1000);
    const work = [
      ...students.map(async (student, at) => {
        await sleep((at / load.students) * load.signInSeconds * 1000);
        await student.signIn(code);
        await student.study(until, at);
      }),
      instructor.teach(until),
      into(1 / 3).then(() => publishCourse(site, tally, "mid-run", 5)),
      into(2 / 3).then(() => backUp(site, tally)),
    ];
    await Promise.all(work.map((each) => each.catch((error) => tally.errors.push(String(error)))));
    clearInterval(sampler);

    let lost = 0;
    for (const student of students) lost += await student.lostWrites();
    const writes = students.reduce((sum, student) => sum + student.writes, 0);
    report.note(
      `${load.students} students on ${engine}: ${tally.errors.length} errors, ${lost} of ${writes} writes lost.`,
    );
    report.note(
      `  Server memory: ${memory[0]} MB before, ${Math.max(...memory)} MB at most, ${megabytes(site)} MB after.`,
    );
    for (const [what, times] of tally.milliseconds) report.note(`  ${what}: ${latencies(times)}`);
    if (lost > 0 || tally.errors.length > 0)
      throw new Error(`The load run failed. ${tally.errors.slice(0, 5).join("\n")}`);
  } finally {
    await site.remove();
  }
}

async function openClass(site: SiteProcess, tally: Tally, course: Course): Promise<Instructor> {
  const [client, email] = [new Client(site.url, tally), "instructor@example.com"];
  await client.signUp(email);
  await site.runAside("admin", "role", email, "instructor");
  await client.signIn(email);
  const instructor = new Instructor(client, course);
  await instructor.openClass();
  return instructor;
}

function megabytes({ pid }: SiteProcess): number {
  return Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024);
}

function latencies(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  return `${times.length} requests; median ${Math.round(median(times))} ms, 95% ${at(0.95)}, 99% ${at(0.99)}, worst ${at(1)}`;
}
