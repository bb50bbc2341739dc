import { dirname, join } from "node:path";
import { readViews } from "@/components/sessions/read-views";
import type { Example } from "@/lib/content/examples/example";
import { recordExample } from "@/lib/content/examples/record";
import { Folder } from "@/lib/content/files/folder";
import { readDatasets } from "@/lib/content/load/datasets";
import { readLesson } from "@/lib/content/load/lesson-source";
import { packageRoot } from "@/lib/files/package-root";
import type { DatasetSource } from "@/lib/lab/dataset";
import type { Lab } from "@/lib/lab/lab";
import { sessionPlanOf } from "@/lib/sql/session-plan";

const CONTENT = join(packageRoot, "content");

export const bundledDatasets: DatasetSource[] = readDatasets(CONTENT, []);

/** Each lesson's first example of each kind. A reader who gets further has had time to download more. */
export function firstExamples(): Example[] {
  const around = { languages: ["en"], datasets: bundledDatasets.map(({ name }) => name) };
  return Folder.read(join(CONTENT, "courses"), [])
    .names.filter((name) => name.endsWith("/lesson.yaml"))
    .map((name) => readLesson(Folder.read(join(CONTENT, "courses", dirname(name)), []), around, []))
    .map(({ examples }) => [...examples.values()].map(({ example }) => example))
    .flatMap((all) => all.filter((example) => example === all.find(({ kind }) => kind === example.kind)));
}

/** Asks of the lab what a lesson's page does when a reader runs the example and looks at its tables. */
export async function pressExample(lab: Lab, example: Example): Promise<void> {
  const { kind, code, dataset, prepare, setup } = example;
  if (kind !== "sql") return void (await recordExample(lab, { ...example, setup: { ...setup, observeTables: true } }));
  const sandbox = lab.sandbox({ dataset, prepare });
  const plan = sessionPlanOf(code);
  if (!plan.fault) await readViews(sandbox, plan, undefined);
  await sandbox.run(code);
  for (const { sqlName } of await sandbox.tables()) await sandbox.preview(sqlName, 1).catch(() => {});
  await sandbox.close();
}
