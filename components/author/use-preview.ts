import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import type { Problem } from "@/lib/content/model";
import { PREVIEW_EVENTS_PATH, type PreviewState } from "@/lib/content/preview/messages";

/** Keeps the page in step with the author's saves. `version` is that of the content that the page shows. */
export function usePreview(version: string, initialProblems: Problem[]): { problems: Problem[]; connected: boolean } {
  const router = useRouter();
  const [state, setState] = useState<PreviewState>();
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    let source: EventSource | undefined;
    let labKey: string | undefined;
    // A browser allows six connections to a host, so tabs in the background give theirs up.
    const connect = () => {
      source?.close();
      if (document.hidden) return;
      source = new EventSource(PREVIEW_EVENTS_PATH);
      source.onerror = () => setConnected(false);
      source.onmessage = ({ data }) => {
        const next: PreviewState = JSON.parse(data);
        labKey ??= next.labKey;
        if (next.labKey !== labKey) return location.reload();
        setConnected(true);
        setState(next);
      };
    };
    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      document.removeEventListener("visibilitychange", connect);
      source?.close();
    };
  }, []);

  const latest = state?.version ?? version;
  // Unlike a reload, a refresh keeps the scroll position and what the labs hold.
  useEffect(() => {
    if (latest !== version) router.refresh();
  }, [latest, version, router]);

  return { problems: state?.problems ?? initialProblems, connected };
}
