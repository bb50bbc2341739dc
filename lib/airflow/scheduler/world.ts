import type { Content } from "@/lib/python/host";
import type { Reply, SqlError } from "@/lib/sql/results";
import type { WorldItem } from "../events";
import type { Arrivals, LabSetup, WorldEntry } from "../setup";
import { parseDuration, parseInstant } from "../time";
import type { Pending } from "./agenda";
import type { Cluster } from "./cluster";
import { SimulationRefusal } from "./limits";

export type Stored = Content & { modifiedAt: number };
export type HttpEntry = Extract<WorldEntry, { http: string }>;

interface Scripted {
  entry: WorldEntry;
  scriptedAt: number;
  arrivesAt: number | null;
  pending: Pending | null;
  /** Set once it has arrived. Answers whether the arrival could be taken back. */
  withdraw: (() => boolean) | null;
}

export function absolutePath(path: string): string {
  return path.startsWith("/") ? path : `/${path}`;
}

function scriptedTime({ at, after = 0 }: WorldEntry, now: number): number {
  return (at === undefined ? now : parseInstant(at)) + parseDuration(after);
}

/** The files that a lab has when its clock starts. */
export function filesAtStart({ world = [], arrivals = {} }: LabSetup, start: number): Map<string, Stored> {
  const files = new Map<string, Stored>();
  for (const entry of world.toSorted((a, b) => scriptedTime(a, start) - scriptedTime(b, start))) {
    const isOnTime = entry.id === undefined || (arrivals[entry.id] ?? "on-time") === "on-time";
    if (!("file" in entry) || !isOnTime || scriptedTime(entry, start) > start) continue;
    if (entry.remove) files.delete(absolutePath(entry.file));
    else files.set(absolutePath(entry.file), { body: entry.content ?? "", base64: false, modifiedAt: start });
  }
  return files;
}

/** Files, object-store keys, HTTP answers and rows, which appear when the lab's script says. */
export class World {
  readonly files = new Map<string, Stored>();
  /** Objects by key, by bucket. */
  readonly buckets = new Map<string, Map<string, Stored>>();
  /** The HTTP answers in force, oldest first. */
  readonly answers = new Set<HttpEntry>();
  private readonly script: Scripted[] = [];

  constructor(private readonly cluster: Cluster) {
    for (const name of cluster.setup.buckets ?? []) this.makeBucket(name);
  }

  get entries(): WorldEntry[] {
    return this.script.map(({ entry }) => entry);
  }

  /** Gives the one that exists, if any. */
  makeBucket(name: string): Map<string, Stored> {
    const bucket = this.buckets.get(name) ?? new Map<string, Stored>();
    this.buckets.set(name, bucket);
    return bucket;
  }

  change(entries: WorldEntry[], arrivals: Arrivals): void {
    const { now, agenda } = this.cluster;
    const lateness = new Map(Object.entries(arrivals));
    const known = new Set([...this.entries, ...entries].map(({ id }) => id));
    for (const id of lateness.keys()) if (!known.has(id)) throw new SimulationRefusal({ kind: "no-world-entry", id });

    const added = entries.map((entry): Scripted => {
      const scriptedAt = scriptedTime(entry, now);
      // The bucket is there before its keys are.
      if ("key" in entry) this.place(entry);
      return { entry, scriptedAt, arrivesAt: scriptedAt, pending: null, withdraw: null };
    });
    this.script.push(...added);

    const moved = new Set(added);
    for (const item of this.script) {
      const arrival = item.entry.id === undefined ? undefined : lateness.get(item.entry.id);
      if (arrival === undefined) continue;
      const at =
        typeof arrival === "string" ? item.scriptedAt : Math.max(item.scriptedAt, now) + parseDuration(arrival.late);
      const arrivesAt = arrival === "never" ? null : at;
      if (item.withdraw && ((arrivesAt !== null && arrivesAt <= now) || !item.withdraw())) continue;
      item.pending?.cancel();
      item.withdraw = null;
      item.arrivesAt = arrivesAt;
      moved.add(item);
    }
    this.cluster.emit({ type: "world-script", items: this.script.map(describe) });
    for (const item of [...moved].sort((a, b) => (a.arrivesAt ?? 0) - (b.arrivesAt ?? 0))) {
      if (item.arrivesAt === null) continue;
      if (item.arrivesAt <= now) this.arrive(item);
      else item.pending = agenda.at(item.arrivesAt, () => this.arrive(item), { ambient: true });
    }
  }

  private arrive(item: Scripted): void {
    this.cluster.emit({ type: "world", item: describe(item) });
    item.withdraw = this.apply(item.entry);
    this.cluster.rouse();
  }

  private apply(entry: WorldEntry): () => boolean {
    if ("sql" in entry) {
      this.runSql(entry.sql);
      return () => entry.undo !== undefined && this.runSql(entry.undo);
    }
    if ("http" in entry) {
      this.answers.add(entry);
      return () => this.answers.delete(entry);
    }
    const [store, name] = this.place(entry);
    const put = (value: Stored | undefined) => (value ? store.set(name, value) : store.delete(name));
    const previous = store.get(name);
    put(entry.remove ? undefined : { body: entry.content ?? "", base64: false, modifiedAt: this.cluster.now });
    return () => {
      put(previous);
      return true;
    };
  }

  private place(entry: { file: string } | { key: string }): [Map<string, Stored>, string] {
    if ("file" in entry) return [this.files, absolutePath(entry.file)];
    const [bucket = "", ...key] = entry.key.slice("s3://".length).split("/");
    return [this.makeBucket(bucket), key.join("/")];
  }

  /** False if it fails. One that has to wait for a lock is taken to succeed, and reports it later if it does not. */
  private runSql(sql: string): boolean {
    const { cluster } = this;
    const fail = ({ message }: SqlError) =>
      cluster.emit({ type: "problem", problem: { kind: "world-sql-failed", message } });
    const connection = cluster.connections.open({});
    if ("code" in connection) {
      fail(connection);
      return false;
    }
    const ended = ({ error }: Reply) => {
      cluster.connections.close(connection);
      cluster.tables.flush();
      if (error) fail(error);
      cluster.rouse();
    };
    const reply = cluster.connections.send(connection, sql, {}, { ended });
    if (reply) ended(reply);
    else cluster.tables.flush();
    return !reply?.error;
  }
}

function describe({ entry, arrivesAt }: Scripted): WorldItem {
  const common = { id: entry.id ?? null, arrivesAt };
  if ("sql" in entry) return { ...common, kind: "sql", name: entry.sql };
  if ("http" in entry) return { ...common, kind: "http", name: entry.http };
  return "file" in entry ? { ...common, kind: "file", name: entry.file } : { ...common, kind: "key", name: entry.key };
}
