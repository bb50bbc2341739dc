import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { openDb } from "@/lib/db/open";
import { MAX_UPLOAD_MB } from "@/lib/studio/limits";
import { largeClass } from "@/tests/classes/large-class";
import { SiteProcess } from "@/tests/server/site-process";
import { Client, Tally } from "./load/client";
import { backUp, publishCourse } from "./load/operator";
import { median, type Scoreboard } from "./report";

const LESSON = "/en/courses/data-engineering/idempotency";
const PUBLISHED_MB = 90;
const ROUNDS = 3;
const PAUSE_MS = 20;

export async function run(report: Scoreboard): Promise<void> {
  const site = await SiteProcess.start();
  try {
    await site.stop();
    const { db, close } = await openDb({ dataDir: site.dataDir });
    await largeClass(db, 1000).finally(close);
    await site.start();
    await publishCourse(site, new Tally(), "large", PUBLISHED_MB);
    const probe = await prober(site);
    await probe(() => sleep(5000));

    const rounds: Record<"during" | "quiet", Tally>[] = [];
    const backups = new Tally();
    for (let round = 0; round < ROUNDS; round++) {
      const during = await probe(() => backUp(site, backups));
      rounds.push({ during, quiet: await probe(() => sleep(backups.milliseconds.get("back up")?.at(-1))) });
    }
    for (const what of ["read", "write"]) {
      for (const [name, figure] of Object.entries({ median, slowest })) {
        const of = (side: "during" | "quiet") => median(rounds.map((one) => figure(timesOf(one[side], what))));
        report.compare({
          what: `The ${name} ${what} during a backup of 1,000 students and ${PUBLISHED_MB} MB of files, embedded`,
          unit: "ms",
          ours: of("during"),
          baseline: { name: "with no backup", value: of("quiet") },
          target: "at most 3× as long",
          met: of("during") <= 3 * of("quiet"),
        });
      }
    }
    report.note(`The backup takes ${(median(timesOf(backups, "back up")) / 1000).toFixed(1)} s.`);

    const during = await probe(await uploader(site));
    const longest = slowest([...during.milliseconds.values()].flat());
    report.note(`During a studio upload of ${MAX_UPLOAD_MB} MB, the slowest request takes ${Math.round(longest)} ms.`);
  } finally {
    await site.remove();
  }
}

const slowest = (times: number[]): number => Math.max(...times);
const timesOf = (tally: Tally, what: string): number[] => tally.milliseconds.get(what) ?? [];

/** Returns a function that has a student read a lesson and mark it done, by turns, for as long as some work lasts. */
async function prober(site: SiteProcess): Promise<(work: () => Promise<unknown>) => Promise<Tally>> {
  const student = new Client(site.url, new Tally());
  await student.signUp("student@example.com");
  await student.signIn("student@example.com");
  return async (work) => {
    const tally = new Tally();
    let isWorking = true;
    const asking = async () => {
      while (isWorking) {
        await tally.time("read", () => student.send("read", "GET", LESSON));
        await sleep(PAUSE_MS);
        await tally.time("write", () => student.send("write", "PUT", "/api/lessons/large-intro/done", { done: true }));
        await sleep(PAUSE_MS);
      }
    };
    await Promise.all([asking(), work().finally(() => (isWorking = false))]);
    return tally;
  };
}

async function uploader(site: SiteProcess): Promise<() => Promise<unknown>> {
  const admin = new Client(site.url, new Tally());
  await admin.signUp("admin@example.com");
  await site.runAside("admin", "role", "admin@example.com", "admin");
  await admin.signIn("admin@example.com");
  await admin.send("open the draft", "GET", "/api/studio/large/file?path=courses/large/course.yaml");
  const base64 = randomBytes(MAX_UPLOAD_MB * 1e6).toString("base64");
  const files = [{ path: "courses/large/intro/upload.zip", base64, revision: 0 }];
  return () => admin.send("upload", "POST", "/api/studio/large/uploads", { files });
}
