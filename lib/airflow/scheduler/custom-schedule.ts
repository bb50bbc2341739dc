import type { TimetableQuestion } from "../executor";
import { createHost } from "../host-calls/create-host";
import type { DagFile } from "../serialized-dag";
import {
  dueAt,
  type Interval,
  intervalOf,
  type PlannedRun,
  type Restriction,
  type Schedule,
} from "../timetables/timetable";
import type { Cluster } from "./cluster";
import { SimulationRefusal } from "./limits";

/** Follows a timetable of the learner's by asking its class. It must not be asked while Python runs. */
export class CustomSchedule implements Schedule {
  private latest: { question: string; run: PlannedRun | null } | null = null;

  constructor(
    private readonly cluster: Cluster,
    private readonly file: DagFile,
    private readonly dagId: string,
  ) {}

  /** Airflow stores the next run until it is due. Asked again at that instant, a class might name the one after. */
  next(previous: Interval | null, restriction: Restriction, now: number): PlannedRun | null {
    const last = previous && intervalOf(previous);
    const question = JSON.stringify([last, restriction]);
    const stored = this.latest?.question === question ? this.latest.run : null;
    if (stored && dueAt(stored) >= now) return stored;
    const run = this.ask({ kind: "next", last, restriction });
    if (run && last && run.start <= last.start)
      throw new SimulationRefusal({ kind: "timetable-stuck", dagId: this.dagId });
    this.latest = { question, run };
    return run;
  }

  manual(at: number): PlannedRun {
    return this.ask({ kind: "manual", at }) ?? { start: at, end: at };
  }

  private ask(question: TimetableQuestion): PlannedRun | null {
    const { cluster, file, dagId } = this;
    const { host, close } = createHost(cluster, {});
    const answer = cluster.executor.askTimetable({ file, environment: cluster.environment, dagId, question }, host);
    close();
    if (answer.kind === "answer") return answer.run;
    const { type, message } = answer.error;
    throw new SimulationRefusal({ kind: "timetable-failed", dagId, type, message });
  }
}
