import { afterAll, expect, test } from "vitest";
import { foldHistory } from "@/lib/airflow/history";
import type { LabSetup } from "@/lib/airflow/setup";
import { nodeLab } from "@/lib/lab/node-lab";

// The S3, HTTP and Postgres providers were not there to be recorded, so these follow their source.

const lab = nodeLab();
afterAll(() => lab.close());

const START = Date.parse("2026-06-01T00:00:00Z");
const HEADER = `import requests
from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.providers.amazon.aws.sensors.s3 import S3KeySensor
from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.providers.http.hooks.http import HttpHook
from airflow.providers.http.operators.http import HttpOperator
from airflow.providers.http.sensors.http import HttpSensor
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

with DAG("main", default_args={"http_conn_id": "api", "poke_interval": 60, "timeout": 3600}):`;

async function run(body: string, setup: LabSetup = {}) {
  const connections = { api: { type: "http", host: "api.test", schema: "https" } };
  const session = lab.dagSession({ setup: { connections, buckets: ["lake"], ...setup }, durable: false });
  const events = await session.act({ type: "load", file: { name: "main.py", source: HEADER + body } });
  const history = foldHistory([...events, ...(await session.act({ type: "trigger" }))]);
  await session.close();
  expect(history.files.get("main.py")?.result.error).toBeNull();
  const tasks = history.runs[0]?.instances.map(({ taskId, state, transitions, tries, xcoms }) => [
    taskId,
    {
      state,
      minutes: Math.floor(((tries.at(-1)?.endedAt ?? 0) - START) / 60_000),
      deferred: transitions.some((change) => change.state === "deferred"),
      error: tries.at(-1)?.error?.message,
      value: JSON.parse(xcoms.get("return_value")?.json ?? "null"),
    },
  ]);
  return Object.fromEntries(tasks ?? []);
}

test("S3KeySensor waits for keys, patterns and sizes, poking or deferred", async () => {
  const tasks = await run(
    `
    S3KeySensor(task_id="url", bucket_key="s3://lake/in/{{ ds }}.csv")
    S3KeySensor(task_id="several", bucket_name="lake", bucket_key=["in/*.csv", "in/_DONE"], wildcard_match=True, deferrable=True)
    S3KeySensor(task_id="regex", bucket_name="lake", bucket_key=r"in/\\d+-", use_regex=True, mode="reschedule")
    S3KeySensor(task_id="filled", bucket_key="s3://lake/in/{{ ds }}.csv", check_fn=lambda files: files[0]["Size"] > 0, deferrable=True)
    S3KeySensor(task_id="never", bucket_key="s3://lake/in", deferrable=True, soft_fail=True)
    S3KeySensor(task_id="both", bucket_name="lake", bucket_key="s3://lake/in")`,
    {
      world: [
        { key: "s3://lake/in/2026-06-01.csv", after: "10m" },
        { key: "s3://lake/in/_DONE", after: "20m" },
        { key: "s3://lake/in/2026-06-01.csv", after: "30m", content: "id" },
      ],
    },
  );
  expect(tasks).toMatchObject({
    url: { state: "success", minutes: 10, deferred: false },
    several: { state: "success", minutes: 20, deferred: true },
    regex: { state: "success", minutes: 10 },
    filled: { state: "success", minutes: expect.toBeOneOf([31, 32]) },
    never: { state: "skipped", minutes: 60 },
    both: { state: "failed", error: expect.stringContaining("should be a relative path") },
  });
});

test("S3Hook writes, lists, copies and deletes, and overwrites only when told to", async () => {
  const tasks = await run(`
    @task
    def use():
        s3 = S3Hook()
        s3.load_string("ёж", "a/b/one.txt", "lake")
        s3.load_bytes(b"\\xff", key="s3://lake/a/two.bin")
        s3.copy_object("s3://lake/a/b/one.txt", "s3://lake/copy.txt")
        s3.load_string("new", "a/b/one.txt", "lake", replace=True)
        listed = [s3.list_keys("lake", "a/", "/"), s3.list_prefixes("lake", "a/", "/")]
        with open(s3.download_file("a/two.bin", "lake"), "rb") as file:
            downloaded = file.read().hex()
        s3.delete_objects("lake", "a/two.bin")
        return [*listed, downloaded, s3.read_key("s3://lake/copy.txt"), s3.check_for_key("a/two.bin", "lake")]

    use() >> [
        task(lambda: S3Hook().load_string("", "copy.txt", "lake"), task_id="again")(),
        task(lambda: S3Hook().read_key("absent", "lake"), task_id="absent")(),
        task(lambda: S3Hook().get_conn(), task_id="boto")(),
    ]`);
  expect(tasks).toMatchObject({
    use: { value: [["a/two.bin"], ["a/b/"], "ff", "ёж", false] },
    again: { error: "The key copy.txt already exists." },
    absent: { error: expect.stringContaining("(404) when calling the HeadObject operation") },
    boto: { error: expect.stringContaining("S3Hook.get_conn is not supported") },
  });
});

test("S3Hook takes https addresses, compresses, and treats only * as a wildcard in a listing", async () => {
  const tasks = await run(`
    @task
    def use():
        import gzip
        s3 = S3Hook()
        s3.load_string("a", "https://lake.s3.eu-west-1.amazonaws.com/in/1.csv")
        s3.load_string("b", "in/2.gz", "lake", compression="gzip")
        return [
            s3.read_key("https://s3.eu-west-1.amazonaws.com/lake/in/1.csv"),
            gzip.decompress(s3.get_key("in/2.gz", "lake").get()["Body"].read()).decode(),
            [s3.list_keys("lake", pattern, apply_wildcard=True) for pattern in ("in/*.gz", "in/?.gz")],
            s3.check_for_wildcard_key("in/?.gz", "lake"),
            s3.list_keys("lake", object_filter=lambda files, *_: [file["Size"] for file in files[:1]]),
            [file["Key"] for file in s3.iter_file_metadata("in/", "lake", max_items=1)],
        ]

    use() >> task(lambda: S3Hook().download_file("absent", "lake"), task_id="absent")()`);
  expect(tasks).toMatchObject({
    use: { value: ["a", "b", [["in/2.gz"], []], true, [1], ["in/1.csv"]] },
    absent: { error: expect.stringContaining("(404) when calling the HeadObject operation") },
  });
});

test("a bucket that nobody made is refused, though a look for one key merely finds nothing", async () => {
  const tasks = await run(`
    s3 = S3Hook()
    for name, use in {
        "write": lambda: s3.load_string("a", "s3://laek/a"),
        "upload": lambda: [open("/tmp/a", "w").close(), s3.load_file("/tmp/a", "a", "laek")],
        "copy": lambda: [s3.load_string("a", "s3://lake/a"), s3.copy_object("s3://lake/a", "s3://laek/a")],
        "delete": lambda: s3.delete_objects("laek", "a"),
        "list": lambda: s3.list_keys("laek"),
        "look": lambda: [s3.check_for_bucket("laek"), s3.check_for_key("a", "laek"), s3.list_keys("lake", "none")],
        "make": lambda: [s3.create_bucket("own"), s3.load_string("a", "a", "own"), s3.create_bucket("own"), s3.list_keys("own")][-1],
        "remake": lambda: s3.create_bucket("lake", "eu-west-1"),
        "misname": lambda: s3.create_bucket("My_Bucket"),
    }.items():
        task(use, task_id=name)()`);
  const refused = (operation: string) => ({
    error: expect.stringContaining(`(NoSuchBucket) when calling the ${operation} `),
  });
  expect(tasks).toMatchObject({
    write: refused("PutObject"),
    upload: refused("PutObject"),
    copy: refused("CopyObject"),
    delete: refused("DeleteObjects"),
    list: refused("ListObjectsV2"),
    look: { value: [false, false, []] },
    make: { value: ["a"] },
    remake: { error: expect.stringContaining("BucketAlreadyOwnedByYou") },
    misname: { error: expect.stringContaining("InvalidBucketName") },
  });
});

test("a ? ends the key of an s3:// address, but not a key given beside its bucket", async () => {
  const tasks = await run(`
    @task
    def use():
        s3 = S3Hook()
        s3.load_string("", "s3://lake/a#1?version=2")
        s3.load_string("", "b?c", "lake")
        return [s3.list_keys("lake"), s3.check_for_wildcard_key("s3://lake/?#1"), s3.check_for_wildcard_key("?#1", "lake")]

    use()`);
  expect(tasks.use.value).toEqual([["a#1", "b?c"], false, true]);
});

test("SQLInsertRowsOperator inserts between its two statements, and skips with no rows", async () => {
  const tasks = await run(`
    from airflow.providers.common.sql.operators.sql import SQLInsertRowsOperator
    sql = lambda name, text: SQLExecuteQueryOperator(task_id=name, conn_id="warehouse", sql=text)
    rows = sql("rows", "CREATE TABLE t (id serial, name text); INSERT INTO t (name) VALUES ('old'); VALUES ('a'), ('b')")
    rows >> SQLInsertRowsOperator(
        task_id="load", conn_id="warehouse", table_name="t", ignored_columns=["id"], rows=rows.output,
        preoperator="DELETE FROM t", postoperator="UPDATE t SET name = name || '{{ ds[:4] }}'",
    ) >> task(lambda: PostgresHook("warehouse").get_first("SELECT array_agg(id || name ORDER BY id) FROM t")[0], task_id="read")()
    SQLInsertRowsOperator(task_id="none", conn_id="warehouse", table_name="t", rows=[])`);
  expect(tasks).toMatchObject({ read: { value: ["2a2026", "3b2026"] }, none: { state: "skipped" } });
});

test("HttpSensor waits out a 404, fails on other errors, and cannot defer with a check", async () => {
  const tasks = await run(
    `
    HttpSensor(task_id="late", endpoint="status", request_params={"day": "{{ ds }}"}, deferrable=True)
    HttpSensor(task_id="checked", endpoint="status?day=2026-06-01", response_check=lambda r, ds: r.json()["day"] == ds, deferrable=True)
    HttpSensor(task_id="busy", endpoint="/busy")
    HttpSensor(task_id="patient", endpoint="/busy", response_error_codes_allowlist=["503"])`,
    {
      world: [
        { http: "/status?day=2026-06-01", after: "5m", body: { day: "2026-06-01" } },
        { http: "/busy", status: 503 },
        { http: "/busy", after: "7m" },
      ],
    },
  );
  expect(tasks).toMatchObject({
    late: { state: "success", minutes: 5, deferred: true },
    checked: { state: "success", minutes: 5, deferred: false },
    busy: { state: "failed", error: "503:Service Unavailable" },
    patient: { state: "success", minutes: 7 },
  });
});

test("HttpOperator pages, filters and defers, and requests reaches only the scripted world", async () => {
  const tasks = await run(
    `
    HttpOperator(task_id="pages", method="GET", endpoint="rows",
        pagination_function=lambda r: r.json()["next"] and {"data": {"page": r.json()["next"]}},
        response_filter=lambda pages: [page.json()["row"] for page in pages])
    HttpOperator(task_id="posted", endpoint="jobs", data="{}", deferrable=True)
    HttpOperator(task_id="checked", endpoint="jobs", response_check=lambda r: r.status_code == 200)
    task(lambda: requests.get("https://api.test/old", timeout=5).json()["row"], task_id="moved")()
    task(lambda: requests.get("https://elsewhere.test/"), task_id="elsewhere")()`,
    {
      world: [
        { http: "https://api.test/rows", body: { row: 1, next: 2 } },
        { http: "https://api.test/rows?page=2", body: { row: 2, next: null } },
        { http: "https://api.test/old", status: 301, headers: { location: "/rows" } },
        { http: "https://api.test/jobs", method: "POST", status: 201, body: "queued" },
      ],
    },
  );
  expect(tasks).toMatchObject({
    pages: { value: [1, 2] },
    posted: { value: "queued", deferred: true },
    checked: { error: "Response check returned False." },
    moved: { value: 1 },
    elsewhere: { error: expect.stringContaining("Nothing answers at https://elsewhere.test/") },
  });
});

test("requests sends every value of a parameter, and refuses what the real one would", async () => {
  const tasks = await run(
    `
    session = requests.Session()
    session.params = {"key": "k", "id": 0}
    for name, use in {
        "pairs": lambda: requests.get("https://api.test/a", [("id", 1), ("id", 2)]).url,
        "lists": lambda: session.get("https://api.test", params={"id": [1, None, 2], "x": None}).url,
        "joined": lambda: requests.get("https://api.test/a b?x=1#top", {"q": "ё ж"}).url,
        "hooked": lambda: HttpHook("GET", "api").run("/a", [("id", 1), ("id", 2)], extra_options={"timeout": 10}).url,
        "timeout": lambda: HttpHook("GET", "api").run("/a", timeout=10),
        "typo": lambda: requests.get("https://api.test/a", param={}),
        "header": lambda: requests.get("https://api.test/a", headers={"X-Page": 1}),
        "nan": lambda: requests.post("https://api.test/a", None, {"n": float("nan")}),
    }.items():
        task(use, task_id=name)()
    HttpOperator(task_id="operator", endpoint="a", request_kwargs={"verify": False})`,
    { world: [{ http: "/a" }] },
  );
  expect(tasks).toMatchObject({
    pairs: { value: "https://api.test/a?id=1&id=2" },
    lists: { value: "https://api.test/?key=k&id=1&id=2" },
    joined: { value: "https://api.test/a%20b?x=1&q=%D1%91+%D0%B6#top" },
    hooked: { value: "https://api.test/a?id=1&id=2" },
    timeout: { error: "Request.__init__() got an unexpected keyword argument 'timeout'" },
    typo: { error: "Session.request() got an unexpected keyword argument 'param'" },
    header: { error: expect.stringContaining("must be a str or bytes") },
    nan: { error: expect.stringContaining("not JSON compliant") },
    operator: { error: expect.stringContaining("unexpected keyword argument 'verify'") },
  });
});

test("insert_rows quotes reserved words, and an upsert overwrites only its replace_target", async () => {
  const tasks = await run(`
    @task
    def use():
        hook = PostgresHook("warehouse")
        hook.run('CREATE TABLE t ("current_date" int PRIMARY KEY, "grant" text, "only" text, "Mixed" text)')
        fields = ["current_date", "grant", "only"]
        hook.insert_rows("t", [(n, "old", "old") for n in range(3)], fields)
        for n, target in enumerate([[], ["only"], None]):
            hook.insert_rows("t", [(n, "new", "new")], fields, replace=True, replace_target=target)
        PostgresHook("warehouse", escape_column_names=True).insert_rows("t", [(3, "case")], ["current_date", "Mixed"])
        return [" ".join(filter(None, row[1:])) for row in hook.get_records("SELECT * FROM t ORDER BY 1")]

    use()`);
  expect(tasks.use.value).toEqual(["old old", "old new", "new new", "case"]);
});

test("a task builds a million rows, writes them to a file and loads them", async () => {
  const tasks = await run(`
    @task
    def load():
        import csv
        rows = [(n, f"the order numbered {n}", n / 4) for n in range(1_000_000)]
        with open("/tmp/rows.csv", "w") as file:
            csv.writer(file).writerows(rows)
        hook = PostgresHook("warehouse")
        hook.run("CREATE TABLE t (id int, name text, amount float)")
        hook.copy_expert("COPY t FROM STDIN CSV", "/tmp/rows.csv")
        return list(hook.get_first("SELECT count(*), max(amount) FROM t"))

    load()`);
  expect(tasks.load.value).toEqual([1_000_000, 249_999.75]);
});

test("PostgresHook upserts by the primary key, copies through files, and refuses pandas by name", async () => {
  const tasks = await run(
    `
    @task
    def use():
        hook = PostgresHook("warehouse", options="-c timezone=Asia/Tokyo")
        hook.insert_rows("t", [(1, "a"), (2, "b"), (1, "c")], ["id", "order"], commit_every=2, replace=True)
        hook.bulk_dump("t", "/tmp/t.tsv")
        hook.run("UPDATE t SET id = -id")
        hook.bulk_load("t", "/tmp/t.tsv")
        return hook.get_first('SELECT string_agg(id || "order", %s ORDER BY id) || current_setting(%s) FROM t', [" ", "timezone"])[0]

    SQLExecuteQueryOperator(task_id="create", conn_id="warehouse", sql="sql/create.sql") >> use()
    task(lambda: PostgresHook("warehouse").get_pandas_df("SELECT 1"), task_id="frame")()
    task(lambda: PostgresHook(conn_id="warehouse").run("SELECT 1"), task_id="misnamed")()`,
    { modules: { "sql/create.sql": 'CREATE TABLE t (id int PRIMARY KEY, "order" text) -- {{ ds }}' } },
  );
  expect(tasks).toMatchObject({
    use: { value: "-2b -1c 1c 2bAsia/Tokyo" },
    frame: { error: expect.stringContaining("PostgresHook.get_pandas_df is not supported") },
    misnamed: { error: expect.stringContaining("postgres_default") },
  });
});
