import type { Content, Entry } from "@/lib/python/host";
import type { Host, HostAnswers, HostArgument } from "../host";
import type { Cluster } from "../scheduler/cluster";
import { storedText } from "../scheduler/environment";
import { absolutePath, type Stored, type World } from "../scheduler/world";

type FileCall = `${"read" | "write" | "delete"}File` | "listFiles" | "renaming";
type WorldCall =
  FileCall | `${"get" | "put" | "delete"}Object` | `list${"Buckets" | "Objects"}` | "makeBucket" | "http";

export function fileCalls(files: Map<string, Stored>, clock: { now: number }): Pick<Host, FileCall> {
  return {
    listFiles: () => list(files, ""),
    readFile: ({ path }) => content(files.get(absolutePath(path))),
    writeFile: (file) => void files.set(absolutePath(file.path), stamp(file, clock.now)),
    deleteFile: ({ path }) => void files.delete(absolutePath(path)),
    renaming: () => undefined,
  };
}

export function worldCalls(cluster: Cluster): Pick<Host, WorldCall> {
  const { world } = cluster;
  return {
    ...fileCalls(world.files, cluster),
    listBuckets: () => [...world.buckets.keys()].sort(),
    makeBucket: ({ bucket }) => void world.makeBucket(bucket),
    listObjects: ({ bucket, prefix }) => list(world.buckets.get(bucket) ?? new Map(), prefix),
    getObject: ({ bucket, key }) => content(world.buckets.get(bucket)?.get(key)),
    putObject: (object) => void world.buckets.get(object.bucket)?.set(object.key, stamp(object, cluster.now)),
    deleteObject: ({ bucket, key }) => void world.buckets.get(bucket)?.delete(key),
    http: (request) => answer(world, request),
  };
}

function stamp({ body, base64 }: Content, modifiedAt: number): Stored {
  return { body, base64, modifiedAt };
}

function content(stored: Stored | undefined): Content | null {
  return stored ? { body: stored.body, base64: stored.base64 } : null;
}

/** Each `os.path.exists` lists every file, so a large one must not be measured again and again. */
const sizes = new WeakMap<Stored, number>();

export function contentSize(stored: Stored): number {
  const size = sizes.get(stored) ?? (stored.base64 ? atob(stored.body) : new TextEncoder().encode(stored.body)).length;
  sizes.set(stored, size);
  return size;
}

function list(store: Map<string, Stored>, prefix: string): Entry[] {
  return [...store]
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, stored]) => ({ name, size: contentSize(stored), modifiedAt: stored.modifiedAt }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A host that the script mentions answers 404 for whatever has not arrived. Any other host is unreachable. */
function answer(world: World, { method, url }: HostArgument<"http">): HostAnswers["http"] {
  if (!URL.canParse(url)) return null;
  const asked = new URL(url);
  const resolve = (address: string) => (URL.canParse(address, asked.origin) ? new URL(address, asked.origin) : null);
  const entry = [...world.answers].findLast((candidate) => {
    const scripted = resolve(candidate.http);
    return (
      scripted?.origin === asked.origin &&
      scripted.pathname === asked.pathname &&
      [...scripted.searchParams].every(([name, value]) => asked.searchParams.getAll(name).includes(value)) &&
      (candidate.method ?? method).toUpperCase() === method.toUpperCase()
    );
  });
  if (!entry) {
    const known = world.entries.some((other) => "http" in other && resolve(other.http)?.origin === asked.origin);
    return known ? { status: 404, headers: { "Content-Type": "text/plain" }, body: "Not Found" } : null;
  }
  const { status = 200, headers, body = "" } = entry;
  const type = typeof body === "string" ? "text/plain; charset=utf-8" : "application/json";
  return { status, headers: { "Content-Type": type, ...headers }, body: storedText(body) };
}
