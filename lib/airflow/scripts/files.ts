import { contentSize } from "../host-calls/world-calls";
import type { Stored, World } from "../scheduler/world";
import type { LabFileView, ScriptRun } from "./contract";
import { besideScript, shownPath } from "./setup";

/** Of each file that a run changed. */
const SHOWN_CHARACTERS = 20_000;

/** Files and objects by path, without the marks of empty folders. */
export function storedIn({ files, buckets }: World): Map<string, Stored> {
  const objects = [...buckets].flatMap(([bucket, keys]) =>
    [...keys].map(([key, stored]) => [`s3://${bucket}/${key}`, stored] as const),
  );
  return new Map([...files, ...objects].filter(([path]) => !path.endsWith("/")));
}

function viewOf(path: string, stored: Stored, characters: number): LabFileView {
  const { body, base64: isBinary } = stored;
  const text = body.slice(0, characters);
  return { path: shownPath(path), bytes: contentSize(stored), text, isWhole: text === body, isBinary };
}

const byPath = (a: LabFileView, b: LabFileView) => (a.path < b.path ? -1 : 1);

export function fileViews(world: World, characters: number, under = ""): LabFileView[] {
  const start = under && besideScript(under);
  return [...storedIn(world)]
    .filter(([path]) => path.startsWith(start))
    .map(([path, stored]) => viewOf(path, stored, characters))
    .sort(byPath);
}

export function fileChanges(before: Map<string, Stored>, after: Map<string, Stored>): ScriptRun["files"] {
  return [...new Map([...before, ...after])]
    .filter(([path]) => before.get(path)?.body !== after.get(path)?.body)
    .map(([path, stored]): ScriptRun["files"][number] => ({
      ...viewOf(path, stored, SHOWN_CHARACTERS),
      change: !before.has(path) ? "created" : after.has(path) ? "changed" : "removed",
    }))
    .sort(byPath);
}
