import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { createLab } from "@/lib/lab/client/create-lab";
import { buildDatasetImage } from "@/lib/lab/dataset-images";
import { LabError } from "@/lib/lab/lab";
import { nodePlatform } from "@/lib/lab/node-platform";
import { USES } from "./extension-uses";

const CLOCK = Date.UTC(2026, 5, 1);
const DATASET = `
  CREATE EXTENSION citext; CREATE EXTENSION "uuid-ossp";
  CREATE TABLE users (id uuid DEFAULT uuid_generate_v4(), email citext PRIMARY KEY);
  INSERT INTO users (email) VALUES ('Ann@example.com')`;

const labs = [];
let image: Promise<ArrayBuffer> | undefined;
afterAll(() => Promise.all(labs.map((lab) => lab.close())));

/** A lab that notes the extensions that it downloads, and whose link and worker can be broken. */
function watchedLab() {
  const platform = nodePlatform(async () => {
    image ??= buildDatasetImage({ name: "users", sql: DATASET, files: {} });
    return (await image).slice(0);
  });
  const watch = { downloads: [], isOffline: false, crash: () => {} };
  const noting = (get) => async (file) => {
    if (file.name.startsWith("extension")) {
      if (watch.isOffline) throw new LabError("download", "Offline");
      watch.downloads.push(file.name.replace(/-.*/, ""));
    }
    return get(file);
  };
  const lab = createLab({
    ...platform,
    read: noting(platform.read),
    compile: noting(platform.compile),
    spawn(script, onFailure) {
      watch.crash = () => onFailure(new Error("Ended"));
      return platform.spawn(script, onFailure);
    },
  });
  labs.push(lab);
  return Object.assign(watch, { lab });
}

async function rows(sandbox, sql, options) {
  const { error, statements } = await sandbox.run(sql, options);
  expect(error).toBeNull();
  return statements.at(-1).rows;
}

const shared = watchedLab();

test("every extension that is offered works", async () => {
  const sandbox = shared.lab.sandbox({ clock: CLOCK, durable: false });
  const offered = await rows(sandbox, "SELECT name FROM pg_available_extensions");
  expect(offered.flat().sort()).toEqual(
    [...Object.keys(USES), "pg_stash_advice", "pg_stat_statements", "plpgsql"].sort(),
  );
  for (const [name, [sql, row]] of Object.entries(USES)) {
    await sandbox.reset();
    expect(await rows(sandbox, `CREATE EXTENSION "${name}" CASCADE; ${sql}`), name).toEqual([row]);
  }
});

test("what a sandbox lacks is refused by name", async () => {
  const sandbox = shared.lab.sandbox();
  for (const name of ["postgis", "pg_walinspect", "constructor"]) {
    expect((await sandbox.run(`CREATE EXTENSION ${name}`)).error).toMatchObject({
      message: `extension "${name}" is not available`,
      hint: expect.stringContaining("pg_available_extensions"),
    });
  }
  const { error } = await sandbox.run("CREATE EXTENSION pg_stat_statements; TABLE pg_stat_statements");
  expect(error.message).toContain("pg_stat_statements must be loaded");
  expect(await sandbox.tables()).toEqual([]);
});

test.each([true, false])("only what is used is downloaded, and nothing runs twice (durable: %s)", async (durable) => {
  const watch = watchedLab();
  const sandbox = watch.lab.sandbox({ clock: CLOCK, durable });
  await sandbox.run("CREATE TABLE t (id serial); INSERT INTO t DEFAULT VALUES -- CREATE EXTENSION citext");
  await sandbox.run("BEGIN; SELECT to_tsvector('simple', 'ежи')");
  expect(watch.downloads).toEqual([]);

  const script = `INSERT INTO t DEFAULT VALUES;
    DO $$ BEGIN EXECUTE 'CREATE EXTENSION hs' || 'tore'; EXCEPTION WHEN OTHERS THEN NULL; END $$;
    SELECT hstore(t) FROM t`;
  watch.isOffline = true;
  await expect(sandbox.run(script)).rejects.toMatchObject({ reason: "download" });
  expect(await sandbox.run("TABLE t")).toMatchObject({ statements: [{ rows: [["1"]] }], transaction: "open" });
  watch.isOffline = false;
  expect(await rows(sandbox, script)).toEqual([['"id"=>"1"'], ['"id"=>"2"']]);
  expect(watch.downloads).toEqual(["extensions", "extension.hstore"]);
});

test("a dataset's extensions outlast a reset and a new worker, with a session that waits", async () => {
  const watch = watchedLab();
  const sandbox = watch.lab.sandbox({ dataset: "users", prepare: "CREATE EXTENSION pg_trgm" });
  const newId = () => rows(sandbox, "INSERT INTO users (email) VALUES ('bo@example.com') RETURNING id");
  const first = await newId();
  await sandbox.reset();
  expect(await newId()).not.toEqual(first);

  await rows(sandbox, "CREATE EXTENSION pgcrypto; SET pg_trgm.similarity_threshold = 0.9; SELECT 'a' % 'b'", {
    session: "a",
  });
  await rows(sandbox, "BEGIN; INSERT INTO users (email) VALUES ('cy@example.com')", { session: "a" });
  const insert =
    "INSERT INTO users (email) SELECT 'CY@example.com' WHERE digest('a', 'md5') <> '' RETURNING show_limit()";
  await sandbox.run(insert, { session: "b" });
  await sandbox.sessions();
  watch.crash();

  // The new worker meets the libraries in another order.
  await rows(watch.lab.sandbox(), "CREATE EXTENSION ltree; CREATE EXTENSION pgcrypto");
  const { report } = await sandbox.run("SELECT show_limit(); ROLLBACK", { session: "a" });
  expect(report.events.map(({ reply }) => reply.error ?? reply.results[0].rows)).toEqual([[["0.9"]], [], [["0.3"]]]);
  expect(await rows(sandbox, "SELECT count(uuid_generate_v4()) FROM users WHERE email = 'ANN@example.com'")).toEqual([
    ["1"],
  ]);
});

test("on a fixed clock, random values depend on neither other sandboxes nor the worker", async () => {
  const draw = "SELECT uuid_generate_v4(), uuid_generate_v1(), gen_random_bytes(9), gen_salt('bf')";
  const options = { clock: CLOCK, prepare: 'CREATE EXTENSION pgcrypto; CREATE EXTENSION "uuid-ossp"' };
  const alone = watchedLab().lab.sandbox(options);
  const expected = [await rows(alone, draw), await rows(alone, draw), await rows(alone, draw)];
  expect(new Set(expected.flat(2)).size).toBe(12);

  const sandboxes = [shared.lab.sandbox(options), shared.lab.sandbox(options)];
  const turns = fc.shuffledSubarray([0, 0, 0, 1, 1, 1], { minLength: 6 });
  const property = fc.asyncProperty(turns, async (order) => {
    const drawn = [[], []];
    for (const sandbox of sandboxes) await sandbox.reset();
    for (const index of order) drawn[index].push(await rows(sandboxes[index], draw));
    expect(drawn).toEqual([expected, expected]);
  });
  await fc.assert(property, { numRuns: 4 });
});

test("a task's hook creates an extension, and its earlier runs count once", async () => {
  const session = watchedLab().lab.dagSession({ setup: {}, prepare: "CREATE TABLE t (x text)", durable: false });
  const source = `
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task
with DAG("d"):
    @task
    def load(dag_run=None):
        PostgresHook("warehouse").run(dag_run.conf["sql"])
    load()`;
  const trigger = (runId, sql) => session.act({ type: "trigger", runId, logicalDate: null, conf: { sql } });
  await session.act({ type: "load", file: { name: "d.py", source } });
  await trigger("first", "INSERT INTO t VALUES ('é')");
  const events = await trigger("second", "CREATE EXTENSION unaccent; INSERT INTO t SELECT unaccent(x) FROM t");
  expect(JSON.stringify(events)).not.toContain("not available");
  expect(await rows(session, "TABLE t")).toEqual([["é"], ["e"]]);
});
