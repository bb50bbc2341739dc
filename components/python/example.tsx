import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useEarlyStart } from "@/components/sandbox/use-early-start";
import type { PythonProps } from "@/lib/content/components";
import { PythonConsole } from "./python-console";
import { useScriptSession } from "./use-script-session";

export function PythonExample({ code, fileName, args, draftKey, dataset, prepare, setup }: PythonProps) {
  // A refresh of the page brings equal props anew, which must not cost the learner their files.
  const [options] = useState({ dataset, prepare, setup });
  const script = useScriptSession(options);
  const draft = useDraft(draftKey, code);
  useEarlyStart("python", dataset);
  return <PythonConsole script={script} draft={draft} example={code} invocation={{ fileName, args }} />;
}
