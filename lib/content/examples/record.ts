import type { Lab } from "@/lib/lab/lab";
import type { Example } from "./example";
import { recordDag } from "./record-dag";
import { recordPython } from "./record-python";
import { recordSql } from "./record-sql";
import type { ExampleRecording } from "./recording";

const recorders = { sql: recordSql, dag: recordDag, python: recordPython };

/** Runs an example as a reader would, on a fixed clock. Throws a LabError if the lab gives no answer. */
export function recordExample(lab: Lab, example: Example): Promise<ExampleRecording> {
  return recorders[example.kind](lab, example);
}
