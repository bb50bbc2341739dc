import { useEffect, useMemo, useRef, useState } from "react";
import type { ErrorMark } from "@/components/editor/editor-props";
import type { ScriptRequest, ScriptRun } from "@/lib/airflow/scripts/contract";
import { lineInFile } from "@/lib/grading/code";
import { browserLab } from "@/lib/lab/browser-lab";
import type { DagSession, DagSessionOptions } from "@/lib/lab/lab";

export type ScriptCommand = { kind: "run"; request: ScriptRequest } | { kind: "reset" | "open" };

export type ScriptOutcome =
  | { kind: "ran"; request: ScriptRequest; run: ScriptRun }
  | { kind: "reset" }
  | { kind: "failed"; error: unknown; command: ScriptCommand };

export type ScriptSession = ReturnType<typeof useScriptSession>;

/** `begin` brings the files and tables to where the learner starts from, at first and after each reset. */
export type ScriptSessionOptions = DagSessionOptions & { begin?: (session: DagSession) => Promise<void> };

/** Files and a database that last as long as the component, and one command at a time on them. Keep `options` stable. */
export function useScriptSession(options: ScriptSessionOptions) {
  const [session, setSession] = useState<DagSession | null>(null);
  const [busy, setBusy] = useState<ScriptCommand["kind"] | null>(null);
  const [{ outcome, count }, setEnded] = useState<{ outcome: ScriptOutcome | null; count: number }>({
    outcome: null,
    count: 0,
  });
  // State lags by a render, in which a second press could slip through.
  const sending = useRef<DagSession | null>(null);
  const begun = useRef<DagSession | null>(null);

  async function carryOut(on: DagSession, command: ScriptCommand): Promise<ScriptOutcome | null> {
    if (command.kind === "reset" || (options.begin && begun.current !== on)) {
      begun.current = null;
      await on.reset();
      await options.begin?.(on);
      begun.current = on;
    }
    if (command.kind !== "run") return command.kind === "reset" ? { kind: "reset" } : null;
    return { ...command, kind: "ran", run: await on.runPython({ ...command.request, watch: true }) };
  }

  async function send(command: ScriptCommand, on = session) {
    if (!on || sending.current === on) return;
    sending.current = on;
    setBusy(command.kind);
    const ended = await carryOut(on, command).catch(
      (error: unknown): ScriptOutcome => ({ kind: "failed", error, command }),
    );
    if (sending.current !== on) return;
    sending.current = null;
    setBusy(null);
    setEnded((before) => ({ outcome: ended, count: before.count + 1 }));
  }

  useEffect(() => {
    const { begin, ...rest } = options;
    const opened = browserLab().dagSession(rest);
    setSession(opened);
    if (begin) void send({ kind: "open" }, opened);
    return () => void opened.close();
  }, [options]);

  const warm = () => browserLab().warm({ dataset: options.dataset, python: true });
  return { session, busy, outcome, count, warm, send: (command: ScriptCommand) => void send(command) };
}

/** The line at which the last run failed, for as long as the code is the same. */
export function useErrorMark(outcome: ScriptOutcome | null, code: string): ErrorMark | null {
  const ran = outcome?.kind === "ran" && outcome.request.file.source === code ? outcome : null;
  return useMemo(() => {
    if (ran?.run.ending.kind !== "raised") return null;
    const { error } = ran.run.ending;
    const line = lineInFile(error, ran.request.file.name);
    return line === null ? null : { line, message: `${error.type}: ${error.message}` };
  }, [ran]);
}
