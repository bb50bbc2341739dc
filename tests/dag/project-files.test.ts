import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { projectFiles } from "@/components/dag/download/project-files";
import messages from "@/messages/en/dag.json";

const file = { name: "nightly.py", source: "# the DAG" };

test("the download holds the DAG, its modules, its data and the steps", () => {
  const dataset = { sql: "CREATE TABLE t ();", files: { "t.csv": "a\n" } };
  const setup = { modules: { "include/backend.py": "# backend", "plugins/days.py": "# plugin" }, pools: { small: 2 } };
  const files = projectFiles({ file, dagId: "nightly", setup, dataset }, messages.download.readme);
  expect(files).toEqual({
    "dags/nightly.py": "# the DAG",
    "dags/include/backend.py": "# backend",
    "plugins/days.py": "# plugin",
    "dataset.sql": "CREATE TABLE t ();",
    "t.csv": "a\n",
    "README.md": expect.stringContaining("airflow dags test 'nightly' 2026-06-01T00:00:00+00:00"),
  });
  expect(files["README.md"]).toContain("airflow pools set 'small' 2");
  expect(files["README.md"]).not.toMatch(/prepare\.sql|packages\//);
});

test("the download holds the DAG's wheels, and installs them", () => {
  const wheels = { "digits-1.0-py3-none-any.whl": new Uint8Array([80, 75]) };
  const files = projectFiles({ file, dagId: "nightly", setup: {}, wheels }, messages.download.readme);
  expect(files["packages/digits-1.0-py3-none-any.whl"]).toEqual(new Uint8Array([80, 75]));
  expect(files["README.md"]).toContain("pip install --no-deps packages/*.whl");
});

test("a variable's text reaches the shell unchanged", () => {
  const value = `it's "$HOME" \`pwd\``;
  const files = projectFiles(
    { file, dagId: "nightly", setup: { variables: { note: value } } },
    messages.download.readme,
  );
  const line = files["README.md"].split("\n").find((text) => text.startsWith("airflow variables"));
  expect(execFileSync("sh", ["-c", `airflow() { printf %s "$5"; }; ${line}`], { encoding: "utf8" })).toBe(value);
});

test("a DAG that uses Bash comes with its scripts, and says what they need", () => {
  const text = messages.download.readme;
  const source = 'BashOperator(task_id="load", bash_command="scripts/load.sh")';
  const setup = { modules: { "scripts/load.sh": "psql -c 'SELECT 1'" } };
  const files = projectFiles({ file: { ...file, source }, dagId: "nightly", setup }, text);
  const plain = projectFiles({ file, dagId: "nightly", setup }, text);
  expect(files["dags/scripts/load.sh"]).toBe("psql -c 'SELECT 1'");
  expect(files["README.md"]).toContain(text.bash);
  expect(plain["README.md"]).not.toContain(text.bash);
});

test("the reader names their server once, before the first command that needs it", () => {
  const steps = projectFiles({ file, dagId: "nightly", setup: {} }, messages.download.readme)["README.md"];
  expect(steps).toMatch(/export PGHOST=localhost .*PGPASSWORD='PASSWORD'.*\ncreatedb warehouse/);
  expect(steps).toMatch(/connections add 'warehouse' .*--conn-password "\$PGPASSWORD"/);
});

test("a FileSensor gets the connection that a new Airflow lacks", () => {
  const stepsFor = (source) =>
    projectFiles({ file: { ...file, source }, dagId: "nightly", setup: {} }, messages.download.readme)["README.md"];
  expect(stepsFor('FileSensor(task_id="wait", filepath="/data/a")')).toContain("connections add 'fs_default'");
  expect(stepsFor("EmptyOperator()")).not.toContain("fs_default");
});
