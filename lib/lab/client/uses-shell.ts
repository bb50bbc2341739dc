import type { Action } from "@/lib/airflow/actions";
import type { LabSetup } from "@/lib/airflow/setup";

const NAMES = /Bash(Operator|Sensor)|SubprocessHook|\.bash\b|\bbash_task\b/;

/** Python cannot wait for a download, so the shell is loaded as soon as a file names a Bash operator. */
export function usesShell(action: Action, setup: LabSetup = {}): boolean {
  if (action.type !== "load") return false;
  return [action.file.source, ...Object.values({ ...(action.folder ?? setup.modules), ...action.modules })].some(
    (code) => NAMES.test(code),
  );
}
