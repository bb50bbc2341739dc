import type { LabSetup, WorldEntry } from "@/lib/airflow/setup";

function describeEntry(entry: WorldEntry): string {
  if ("sql" in entry) return entry.sql;
  if ("http" in entry) return entry.http;
  return "file" in entry ? entry.file : entry.key;
}

function isAwaited(entry: WorldEntry): boolean {
  if ("file" in entry || "key" in entry) return !entry.remove;
  return entry.at !== undefined || entry.after !== undefined;
}

/** Only an entry with an id can be made late, so whatever a DAG might wait for gets one if its author gave none. */
export function nameArrivals(setup: LabSetup): LabSetup {
  if (!setup.world) return setup;
  const taken = new Set(setup.world.map(({ id }) => id));
  const world = setup.world.map((entry, index) => {
    if (entry.id !== undefined || !isAwaited(entry)) return entry;
    const name = describeEntry(entry).replace(/\s+/g, " ").trim().slice(0, 60);
    const id = taken.has(name) ? `${name} (${index + 1})` : name;
    taken.add(id);
    return { ...entry, id };
  });
  return { ...setup, world };
}
