import { shortHash } from "@/lib/files/short-hash";
import { LabError } from "@/lib/lab/lab";
import { differences } from "../examples/differences";
import type { Example } from "../examples/example";
import {
  GRAPHS_FILE,
  type Graphs,
  graphsSchema,
  OUTCOMES_FILE,
  type Outcomes,
  outcomesSchema,
} from "../examples/outcomes";
import type { ExampleRecording } from "../examples/recording";
import { formatJson, readRecorded, sameJson, UPDATE_ADVICE } from "../files/json-file";
import { figureProblems, type LessonSource } from "../load/lesson-source";
import type { RecordedLesson } from "../load/load-lesson";
import { problemAt } from "../problems";
import { type CheckSession, saveRecord } from "./session";
import { taskNameProblems } from "./task-names";

/** Runs a lesson's examples, and compares or records their outcomes. `loads` says that no example went unseen. */
export async function checkExamples(session: CheckSession, lesson: LessonSource, loads: boolean): Promise<void> {
  const { folder, examples } = lesson;
  const { update, problems } = session;
  const oldOutcomes = byId(readRecorded(folder, OUTCOMES_FILE, outcomesSchema, update ? [] : problems));
  const oldGraphs = byId(readRecorded(folder, GRAPHS_FILE, graphsSchema, []));
  // While the text has faults, an example that seems to be gone may only be hidden by them.
  const outcomes: Outcomes = byId(loads ? {} : oldOutcomes);
  const graphs: Graphs = byId(loads ? {} : oldGraphs);
  const unrecorded = new Set<string>();

  for (const [id, { example, file, line }] of examples) {
    const report = (message: string) => problems.push(problemAt(file, line, message));
    const stamp = stampOf(example, oldOutcomes, oldGraphs);
    const isProved = session.provedExamples?.has(stamp);
    const recording = isProved ? undefined : await run(session, example, folder.locate(example.file), report);
    if (recording) session.provedExamples?.add(stamp);
    const outcome = recording?.outcome ?? oldOutcomes[id];
    const dags = recording ? recording.dags : oldGraphs[id];
    if (outcome) outcomes[id] = outcome;
    if (dags) graphs[id] = dags;
    if (!outcome || (!update && !oldOutcomes[id])) unrecorded.add(id);
    if (update || !recording) continue;

    const [first, ...others] = differences(oldOutcomes[id], outcome);
    if (!oldOutcomes[id]) report(`"${id}" has no recorded outcome. ${UPDATE_ADVICE}`);
    else if (first) {
      const more = others.length > 0 ? `, and ${others.length} more` : "";
      report(
        `The outcome of "${id}" changed (${first}${more}). If that is meant, reread the text and run \`runtwice check --update\`.`,
      );
    } else if (!sameJson(oldGraphs[id], dags)) report(`The DAG of "${id}" is not the recorded one. ${UPDATE_ADVICE}`);
  }

  if (update) {
    const ids = new Set([...Object.keys(outcomes), ...Object.keys(oldOutcomes)]);
    const changes = [...ids].flatMap((id) =>
      outcomes[id]
        ? differences(oldOutcomes[id], outcomes[id]).map((change) => `${id}: ${change}`)
        : `${id}: no longer used`,
    );
    for (const [name, record, old] of [
      [OUTCOMES_FILE, outcomes, oldOutcomes],
      [GRAPHS_FILE, graphs, oldGraphs],
    ] as const) {
      const text = Object.keys(record).length > 0 ? formatJson(record) : undefined;
      // By value, as with expected.json.
      const isSame = text === undefined ? !folder.bytes(name) : sameJson(record, old);
      if (!isSame) saveRecord(session, folder.locate(name), text, name === OUTCOMES_FILE ? changes : []);
    }
  }
  if (loads) problems.push(...taskNameProblems(lesson, graphs, outcomes));
  const recorded = new Map([...examples].filter(([id]) => !unrecorded.has(id)));
  problems.push(...figureProblems({ ...lesson, examples: recorded }, update ? outcomes : oldOutcomes));
}

/** See `CheckSession.provedExamples`. */
export function exampleStamps({ examples, outcomes, graphs }: RecordedLesson): string[] {
  return [...examples.values()].map(({ example }) => stampOf(example, byId(outcomes), byId(graphs)));
}

function stampOf(example: Example, outcomes: Outcomes, graphs: Graphs): string {
  return shortHash(JSON.stringify([example, outcomes[example.id], graphs[example.id]]));
}

/** A copy in which an id such as "constructor" finds nothing inherited. */
function byId<T>(record: Record<string, T> | undefined): Record<string, T> {
  return Object.assign(Object.create(null), record);
}

async function run(
  session: CheckSession,
  example: Example,
  file: string,
  reportOnTag: (message: string) => void,
): Promise<ExampleRecording | undefined> {
  if (!(await session.datasetWorks(example.dataset))) return undefined;
  try {
    const recording = await session.labWork.recordExample(session.lab, example);
    const { failure } = recording;
    if (failure && (failure.unintended || !example.fails)) {
      const advice = failure.unintended ? "" : ' If it is meant to, add "fails" to its tag.';
      const message = `This example fails: ${failure.message.replace(/\.?$/, ".")}${advice}`;
      session.problems.push(problemAt(file, failure.line ?? 1, message));
    }
    if (!failure && example.fails)
      reportOnTag(`"${example.id}" is marked "fails", but it ends with no error and no failed run.`);
    return recording;
  } catch (error) {
    if (!(error instanceof LabError) || error.reason === "download") throw error;
    reportOnTag(`"${example.id}" could not be run. ${error.message}`);
    return undefined;
  }
}
