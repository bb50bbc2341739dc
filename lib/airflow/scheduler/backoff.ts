import { sha1 } from "@noble/hashes/legacy";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import type { RunInfo } from "../events";
import type { SensorSettings, SerializedTask } from "../serialized-dag";
import { isoFormat } from "../time";

// All durations here are seconds.

const DEFAULT_LONGEST_DELAY = 86_400;

/** Airflow's jitter is a hash, so the same task on the same date always waits equally long. */
function jittered(base: number, seed: (string | number)[]): number {
  const hash = BigInt(`0x${bytesToHex(sha1(utf8ToBytes(seed.join("#"))))}`);
  return base + Number(hash % BigInt(base));
}

/** As Python's `str()` writes it, which is what gets hashed. */
export function pythonDate(instant: number | null): string {
  return instant === null ? "None" : isoFormat(instant).replace("T", " ");
}

type RetrySettings = Pick<SerializedTask, "taskId" | "retryDelay" | "retryExponentialBackoff" | "maxRetryDelay">;

/** `longest` is `core.max_task_retry_delay`. */
export function retryDelay(
  task: RetrySettings,
  { dagId, logicalDate }: Pick<RunInfo, "dagId" | "logicalDate">,
  tryNumber: number,
  longest = DEFAULT_LONGEST_DELAY,
): number {
  if (!task.retryExponentialBackoff) return task.retryDelay;
  const base = Math.min(Math.ceil(task.retryDelay * 2 ** (tryNumber - 1)) || 1, longest);
  const delay = jittered(Math.max(base, 1), [dagId, task.taskId, pythonDate(logicalDate), tryNumber]);
  return Math.min(delay, longest, task.maxRetryDelay || longest);
}

export interface PokeProgress {
  dagId: string;
  taskId: string;
  /** When the wait began, as Python would write it. */
  startedAt: string;
  elapsed: number;
  pokes: number;
}

export function pokeInterval(sensor: Omit<SensorSettings, "softFail">, progress: PokeProgress): number {
  if (!sensor.exponentialBackoff) return sensor.pokeInterval;
  const { dagId, taskId, startedAt, elapsed } = progress;
  const after = (poke: number) => {
    const base = Math.min(Math.trunc(sensor.pokeInterval * 2 ** (poke - 2)) || 1, Number.MAX_SAFE_INTEGER);
    return jittered(Math.max(base, 1), [dagId, taskId, startedAt, poke]);
  };
  let poke = progress.pokes;
  // A rescheduled sensor has no counter, so Airflow works out from the time elapsed which poke this must be.
  if (sensor.mode === "reschedule" && sensor.pokeInterval > 0) {
    poke = 0;
    for (let waited = 0; waited <= elapsed; waited += after(poke)) poke += 1;
  }
  return Math.min(after(poke), sensor.timeout - Math.trunc(elapsed), sensor.maxWait || Number.POSITIVE_INFINITY);
}
