// Rewrites each lacking_names.py: the names that a real Airflow's libraries have and the simulator's lack.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { z } from "zod";
import { packageRoot } from "@/lib/files/package-root";
import { nodeLab } from "@/lib/lab/node-lab";
import { ONE_RUN, simulate } from "./scenario";
import { askPython } from "./services";

const LIBRARIES = join(packageRoot, "lib/python/packages");
const AIRFLOW = join(packageRoot, "lib/airflow/python");
const LISTER = join(import.meta.dirname, "public_names.py");
/** Templates reach Jinja's insides only through tags and filters, which have refusals of their own. */
const NOT_COMPARED = /^(runtwice|jinja2\.|markupsafe|zoneinfo)/;
/** Where the real library keeps what ours has in another module. */
const ELSEWHERE: Record<string, string> = {
  "airflow.sdk.execution_time.task_instance": "airflow.sdk.execution_time.task_runner",
  "airflow.sdk.execution_time.dag_run": "airflow.sdk.api.datamodels._generated",
  "airflow.sdk.execution_time.asset_events": "airflow.sdk.execution_time.comms",
  "airflow.providers.standard.operators.isolated": "airflow.providers.standard.operators.python",
};

const listingSchema = z.record(z.string(), z.object({ names: z.array(z.string()), bases: z.array(z.string()) }));
type Listing = z.infer<typeof listingSchema>;

const [prefix] = process.argv.slice(2);
if (!prefix) throw new Error("Give the folder of an environment that has Airflow 3.1.8 and psycopg2.");

const modules = [LIBRARIES, AIRFLOW]
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }))
  .filter((file) => file.endsWith(".py"))
  .map((file) => file.replaceAll(sep, ".").replace(/(\.__init__)?\.py$/, ""))
  .filter((name) => !NOT_COMPARED.test(name))
  .sort();
const real = listingSchema.parse(askPython(prefix, "public_names.py", ...modules, ...Object.values(ELSEWHERE)));
const ours = await ourListing();

const lacking = new Map<string, Set<string>>();
// A base class comes before its subclasses, which need not repeat its names.
const places = Object.entries(ours).sort(([, one], [, other]) => one.bases.length - other.bases.length);
for (const [place, { names, bases }] of places) {
  const [module = "", className] = place.split(":");
  const home = bases[0] ?? place;
  if (className && !modules.includes(home.split(":")[0] ?? "")) continue;
  const theirs = real[className ? `${ELSEWHERE[module] ?? module}:${className}` : module]?.names ?? [];
  const known = new Set([...names, ...bases.flatMap((base) => [...(lacking.get(base) ?? [])])]);
  lacking.set(home, new Set([...(lacking.get(home) ?? []), ...theirs.filter((name) => !known.has(name))]));
}

writeNames(join(LIBRARIES, "runtwice"), (place) => !place.startsWith("airflow"));
writeNames(join(AIRFLOW, "runtwice_airflow"), (place) => place.startsWith("airflow"));

function writeNames(folder: string, belongs: (place: string) => boolean): void {
  const entries = [...lacking]
    .filter(([place, names]) => belongs(place) && names.size > 0)
    .map(([place, names]) => `    "${place}": """\n${wrapped([...names].sort())}\n    """,\n`);
  const heading = '"""By `module` or `module:Class`. Written by scripts/real-airflow/lacking-names.ts."""';
  writeFileSync(join(folder, "lacking_names.py"), `${heading}\n\nLACKING = {\n${entries.sort().join("")}}\n`);
}

function wrapped(words: string[]): string {
  const lines = `${words.join(" ")} `.match(/.{1,112} /g) ?? [];
  return lines.map((line) => `        ${line.trimEnd()}`).join("\n");
}

/** A module of ours also has the names that it only imports, or finds when it is asked. */
async function ourListing(): Promise<Listing> {
  const source = `
import importlib, json
from airflow.sdk import DAG, Variable, task
from public_names import public_names

def has(module, name):
    try:
        return hasattr(importlib.import_module(module), name)
    except BaseException:
        return False

with DAG("main"):
    @task
    def ask():
        wanted = Variable.get("wanted", deserialize_json=True)
        found = public_names(list(wanted))
        for module, names in wanted.items():
            found[module]["names"] = [name for name in names if has(module, name)]
        return json.dumps(found)
    ask()
`;
  const wanted = Object.fromEntries(modules.map((module) => [module, real[module]?.names ?? []]));
  const setup = { modules: { "public_names.py": readFileSync(LISTER, "utf8") }, variables: { wanted } };
  const lab = nodeLab();
  try {
    const [run] = await simulate(lab, { file: { name: "main.py", source }, setup, steps: ONE_RUN });
    return listingSchema.parse(JSON.parse(String(run?.xcoms["ask return_value"])));
  } finally {
    await lab.close();
  }
}
