import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { createLab } from "@/lib/lab/client/create-lab";
import { datasetFileName, findDatasetImage } from "@/lib/lab/dataset-images";
import { LabError } from "@/lib/lab/lab";
import { nodePlatform, readBuffer } from "@/lib/lab/node-platform";
import { bundledDatasets, firstExamples, pressExample } from "@/scripts/postgres-core/first-presses";

const CLOCK = Date.UTC(2026, 5, 1);
const labs = [];
afterAll(() => Promise.all(labs.map((lab) => lab.close())));

/** A lab that downloads as a browser does, over a link that can be cut. */
function browserLikeLab({ savesData = true } = {}) {
  const watch = { downloads: [], isOffline: false, progress: [] };
  const platform = nodePlatform(async (name) => {
    const source = bundledDatasets.find((dataset) => dataset.name === name);
    watch.downloads.push("dataset");
    return readBuffer(findDatasetImage(datasetFileName(source, await platform.manifest())));
  });
  const lab = createLab({
    ...platform,
    hasFilesAtHand: false,
    savesData: () => savesData,
    async compile(file, onBytes) {
      if (watch.isOffline) throw new LabError("download", "Offline");
      watch.downloads.push(file.name.replace(/-.*/, ""));
      return platform.compile(file, onBytes);
    },
  });
  lab.onProgress((progress) => progress && watch.progress.push(progress));
  labs.push(lab);
  return Object.assign(watch, { lab });
}

async function rows(sandbox, sql) {
  const { error, statements } = await sandbox.run(sql);
  expect(error).toBeNull();
  return statements.at(-1).rows;
}

test("each lesson's first examples run on the core alone (if not, run `npm run record:core`)", async () => {
  const { lab, downloads } = browserLikeLab();
  const examples = firstExamples();
  expect(examples.length).toBeGreaterThan(24);
  for (const example of examples) {
    await pressExample(lab, example);
    expect(downloads, example.file).not.toContain("postgres_rest");
  }
}, 180_000);

/** Each needs code or pages that the core lacks. */
const BEYOND_THE_CORE = [
  ["SELECT xpath('/a/text()', '<a>b</a>')::text", "{b}"],
  [`SELECT string_agg(x, '' ORDER BY x COLLATE "und-x-icu") FROM unnest('{b,A,a}'::text[]) x`, "aAb"],
  ["SELECT (timestamptz '2026-01-01 00:00+00' AT TIME ZONE 'Asia/Kathmandu')::text", "2026-01-01 05:45:00"],
  ["SELECT obj_description('abs(int)'::regprocedure)", "absolute value"],
  ["SELECT to_tsvector('russian', 'заказами')::text", "'заказ':1"],
  ["SELECT count(*)::text FROM information_schema.columns WHERE table_name = 'log'", "1"],
];

test("what needs the rest gets it unasked, and takes effect once, in a transaction that stays open", async () => {
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(BEYOND_THE_CORE, { minLength: 6 }), fc.boolean(), async (cases, durable) => {
      const { lab, downloads } = browserLikeLab();
      const [sandbox, other] = [lab.sandbox({ clock: CLOCK, durable }), lab.sandbox({ clock: CLOCK, durable })];
      await rows(other, "CREATE TABLE kept (n int); INSERT INTO kept VALUES (7)");
      await rows(sandbox, "CREATE TABLE log (n int); BEGIN; INSERT INTO log VALUES (0)");
      expect(downloads).toEqual(["postgres"]);
      for (const [sql, value] of cases)
        expect(await rows(sandbox, `INSERT INTO log VALUES (1); ${sql}`)).toEqual([[value]]);
      expect(await rows(sandbox, "SELECT count(*) FROM log")).toEqual([["7"]]);
      expect(await rows(sandbox, "ROLLBACK; SELECT count(*) FROM log")).toEqual([["0"]]);
      expect(await rows(other, "TABLE kept")).toEqual([["7"]]);
      expect(downloads.filter((name) => name === "postgres_rest")).toHaveLength(1);
      await lab.close();
    }),
    { numRuns: 4 },
  );
}, 120_000);

test("an error handler cannot hide that the rest was needed", async () => {
  const sandbox = browserLikeLab().lab.sandbox();
  const block = "BEGIN INSERT INTO log SELECT xpath('/a', '<a/>')::text; EXCEPTION WHEN others THEN NULL; END";
  expect(await rows(sandbox, `CREATE TABLE log (x text); DO $$ ${block} $$; TABLE log`)).toEqual([["{<a/>}"]]);
});

test("a task that needs the rest succeeds at its first try, and no event is repeated", async () => {
  const source = `
from airflow.sdk import dag, task
from airflow.providers.postgres.hooks.postgres import PostgresHook

@dag
def load():
    @task(retries=3)
    def write():
        hook = PostgresHook(postgres_conn_id="warehouse")
        hook.run("INSERT INTO log VALUES (1)")
        try:
            return hook.get_first("SELECT xpath('/a/text()', '<a>b</a>')::text, count(*) FROM log")
        except Exception:
            return "swallowed"
    write()
load()`;
  const play = async (lab) => {
    const session = lab.dagSession({ prepare: "CREATE TABLE log (n int)", setup: {} });
    await session.act({ type: "load", file: { name: "load.py", source } });
    return JSON.stringify(await session.act({ type: "trigger" }));
  };
  const { lab, downloads } = browserLikeLab();
  const interrupted = await play(lab);
  expect(downloads).toContain("postgres_rest");
  expect(interrupted).toContain("{b}");
  expect(interrupted).toEqual(await play(lab));
});

test("if the rest cannot be downloaded, the run fails for that reason and changes nothing", async () => {
  const watch = browserLikeLab();
  const sandbox = watch.lab.sandbox();
  await rows(sandbox, "CREATE TABLE log (n int)");
  const script = `INSERT INTO log VALUES (1); ${BEYOND_THE_CORE[0][0]}`;
  watch.isOffline = true;
  await expect(sandbox.run(script)).rejects.toMatchObject({ reason: "download" });
  expect(await rows(sandbox, "SELECT count(*) FROM log")).toEqual([["0"]]);
  watch.isOffline = false;
  expect(await rows(sandbox, `${script}; SELECT count(*) FROM log`)).toEqual([["1"]]);
});

test("a lab loads ahead in the order asked, the rest last, and shows no progress while nobody waits", async () => {
  const { lab, downloads, progress } = browserLikeLab({ savesData: false });
  lab.warm({ dataset: "courier" });
  lab.warm({ python: true });
  await vi.waitFor(() => expect(downloads).toEqual(["postgres", "dataset", "python", "postgres_rest"]), 30_000);
  expect(progress).toEqual([]);
});

test("a reader who saves data gets only what a run needs", async () => {
  const { lab, downloads } = browserLikeLab();
  lab.warm({ dataset: "courier", python: true });
  await rows(lab.sandbox(), "SELECT 1");
  expect(downloads).toEqual(["postgres"]);
});
