"use client";

import { useRef } from "react";
import { LoadFailure } from "@/components/ui/load-failure";
import { useDeferredLoad } from "@/components/ui/use-deferred-load";
import { CodeStandIn } from "./code-stand-in";
import type { EditorProps } from "./editor-props";

const load = () => import("./live-editor");

/** Light enough for any page: it shows the code as text, and fetches CodeMirror once the page is on screen. */
export function CodeEditor(props: EditorProps) {
  const frame = useRef<HTMLDivElement>(null);
  const loaded = useDeferredLoad(frame, load);
  if (loaded.status === "ready") return <loaded.value.LiveEditor {...props} />;
  return (
    <div ref={frame} className={props.fill ? "h-full" : undefined}>
      <CodeStandIn {...props} value={(loaded.status === "waiting" && props.example) || props.value} />
      {loaded.status === "failed" && <LoadFailure onRetry={loaded.retry} className="m-3" />}
    </div>
  );
}
