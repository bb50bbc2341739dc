import { nameInLab } from "./airflow-folder";
import { examples } from "./examples";
import { freePath, type UserFiles } from "./file-rules";
import { LABS, type LabName, type OpenFiles } from "./open-files";

/** All that is on the page. */
export interface PlaygroundWork {
  dataset: string;
  files: UserFiles;
  open: OpenFiles;
  drafts: Record<LabName, { code: string }>;
}

/** The files, with each draft that a lab shows as one more. A draft that is still its example is `untouched`. */
export function workAsFiles({ files, open, drafts }: PlaygroundWork): {
  files: UserFiles;
  open: OpenFiles;
  untouched: string[];
} {
  const all = new Map(files);
  const shown: OpenFiles = {};
  const untouched: string[] = [];
  for (const lab of LABS) {
    const path = open[lab];
    if (path !== undefined && files.has(path)) {
      shown[lab] = path;
      continue;
    }
    const name = freePath(examples[lab].name, (one) => [...all.keys()].some((other) => nameInLab(other) === one));
    all.set(name, drafts[lab].code);
    shown[lab] = name;
    if (drafts[lab].code === examples[lab].code) untouched.push(name);
  }
  return { files: all, open: shown, untouched };
}
