import type { FinishedCommand, ShellProcess } from "@/lib/bash/contract";
import { HostRefusal } from "@/lib/python/host";
import type { Host } from "../host";
import type { Cluster } from "../scheduler/cluster";
import { besideScript } from "../scripts/setup";
import type { Caller, ReportActivity } from "./create-host";

const MAX_REPORTED_COMMANDS = 1_000;

interface Services {
  report: ReportActivity;
  http: Host["http"];
  crash(after: string): never;
}

/** A shell lives here, and not in Python, so that the replay of a process after a wait does not run it again. */
export function shellCalls(
  cluster: Cluster,
  { attempt }: Caller,
  { report, http, crash }: Services,
): Pick<Host, "shellStart" | "shellAdvance" | "shellCrash"> {
  const shells = new Map<number, ShellProcess>();
  let lastId = 0;
  const afterCommand = (command: FinishedCommand): boolean => {
    if (!attempt) return false;
    const number = ++attempt.commands;
    if (number <= MAX_REPORTED_COMMANDS) report({ kind: "command", number, ...command });
    return attempt.fault?.do === "crash-after-command" && attempt.fault.afterCommand === number;
  };

  return {
    shellStart(launch) {
      const { startShell, environment, world } = cluster;
      if (!startShell) throw new HostRefusal("This lab has not loaded the shell. Import BashOperator by its name.");
      const labFiles = new Map(environment.modules.map(({ name, source }) => [besideScript(name), source]));
      shells.set(
        ++lastId,
        startShell(launch, { now: () => cluster.now, files: world.files, labFiles, http, afterCommand }),
      );
      return lastId;
    },
    shellAdvance({ shell, answer }) {
      const step = shells.get(shell)?.advance(answer);
      if (!step) throw new HostRefusal("This shell has ended.");
      if (step.kind === "exit") shells.delete(shell);
      return step;
    },
    shellCrash: () => crash(`command ${attempt?.commands}`),
  };
}
