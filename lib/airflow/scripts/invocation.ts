import type { ScriptRequest } from "./contract";

/** How a plain Python file is started: by a call into it, or else as a program. */
export interface Invocation {
  fileName: string;
  call?: string;
  args: string[];
}

export function requestOf({ fileName, ...invocation }: Invocation, source: string): ScriptRequest {
  return { ...invocation, file: { name: fileName, source } };
}

/** What a person would type: the call, or the command line. */
export function invocationText({ fileName, call, args }: Invocation): string {
  const words = args.map((arg) => (/^[\w./:=+-]+$/.test(arg) ? arg : JSON.stringify(arg)));
  return call ?? ["python", fileName, ...words].join(" ");
}
