// `npm run bench` runs every area; `npm run bench -- labs pages` runs those named.
import { cpus, totalmem } from "node:os";
import type { Comparison, Scoreboard } from "./report";

const AREAS: Record<string, () => Promise<{ run(report: Scoreboard): Promise<void> }>> = {
  labs: () => import("./labs"),
  pages: () => import("./pages"),
  airflow: () => import("./airflow"),
  bulk: () => import("./bulk"),
  grading: () => import("./grading"),
  content: () => import("./content"),
  studio: () => import("./studio"),
  school: () => import("./school"),
  classes: () => import("./classes"),
  comments: () => import("./comments"),
  backup: () => import("./backup"),
  load: () => import("./load"),
};

const figure = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });

function describe({ what, unit, ours, baseline, target, met }: Comparison): string {
  const ratio = ours < baseline.value ? `1/${figure(baseline.value / ours)}` : `${(ours / baseline.value).toFixed(2)}×`;
  return [
    `${met ? "met   " : "MISSED"} ${what}`,
    `       ${figure(ours)} ${unit}, against ${figure(baseline.value)} (${baseline.name}): ${ratio}. Target: ${target}.`,
  ].join("\n");
}

const report: Scoreboard = {
  compare: (comparison) => console.log(describe(comparison)),
  note: (text) => console.log(`       ${text}`),
};

console.log(`${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(AREAS)) {
  const load = AREAS[name];
  if (!load) throw new Error(`There is no area ${name}. Areas: ${Object.keys(AREAS).join(", ")}.`);
  console.log(`\n${name}`);
  await (await load()).run(report);
}
