import type { Protocol } from "@/lib/python/host";
import { Journal } from "@/lib/python/journal";
import { PythonProcess } from "@/lib/python/python-process";
import type { Python } from "@/lib/python/start";
import { type DagRequest, type Wait, waitSchema } from "../executor";
import { type Host, type HostArguments, hostArguments } from "../host";

const protocol: Protocol<HostArguments, Wait> = {
  arguments: hostArguments,
  notifications: new Set(["log", "rendered", "poked", "callback"]),
  waits: waitSchema,
  unanswered:
    "This runs when the file is imported, where the database and other outside systems cannot be reached. " +
    "Move it into a task.",
};

/** A process that begins by importing a DAG file. */
export class DagProcess extends PythonProcess<HostArguments, Wait> {
  constructor(
    python: Python,
    readonly request: DagRequest,
    host: Partial<Host>,
  ) {
    super(python, new Journal(protocol, host), [request.file, request.environment]);
  }
}
