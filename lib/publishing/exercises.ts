// A published course's Python never runs on the server: Pyodide in Node is no barrier between it and the process.
import type { ExerciseBundle } from "@/lib/grading/bundle";
import { exerciseWith } from "@/lib/grading/exercise";
import type { Origin } from "@/lib/grading/expected";
import { type Opened, openExercise, readExpected } from "@/lib/grading/open-exercise";
import type { Lab } from "@/lib/lab/lab";

/** `isUnconfirmed` says that it judges by values which an earlier release recorded. */
export type OpenedOnSite = Opened & { isUnconfirmed?: boolean };

class MayNotRun extends Error {}

function refuse(): never {
  throw new MayNotRun();
}

const noLab: Lab = {
  sandbox: refuse,
  dagSession: refuse,
  parse: refuse,
  warm() {},
  savesData: () => false,
  answered: async () => {},
  isCurrent: async () => true,
  onProgress: () => () => {},
  close: async () => {},
};

/** Whether the exercise can judge answers without its solution being run. */
export async function isRecorded(bundle: ExerciseBundle, origin: Origin): Promise<boolean> {
  try {
    return (await openExercise(bundle, origin, (work) => work(noLab))).exercise !== null;
  } catch (error) {
    if (error instanceof MayNotRun) return false;
    throw error;
  }
}

/** As `openExercise`. After an upgrade a SQL solution is run again, and a Python one keeps its recorded values. */
export async function openPublishedExercise(
  bundle: ExerciseBundle,
  origin: Origin,
  withLab: (work: (lab: Lab) => Promise<Opened>) => Promise<Opened>,
): Promise<OpenedOnSite> {
  try {
    return await openExercise(bundle, origin, (work) => withLab(({ sandbox }) => work({ ...noLab, sandbox })));
  } catch (error) {
    if (!(error instanceof MayNotRun)) throw error;
    const saved = readExpected(bundle);
    if (!saved) return { exercise: null, problem: "This release cannot read its expected.json. Publish it again." };
    // With today's origin it is a new version, so no rerun on today's engines disputes an earlier pass.
    return { exercise: exerciseWith(bundle, { ...saved, from: origin }), isStale: false, isUnconfirmed: true };
  }
}
