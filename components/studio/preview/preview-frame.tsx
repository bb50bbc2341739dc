import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { previewPage } from "@/lib/studio/addresses";
import { useStudio } from "../draft/use-studio";
import { LISTENING, OPEN_LESSON, REFRESH } from "./signals";

/** The lesson's real page. A frame gives it a window of its own to lay itself out in, and a lab of its own. */
export function PreviewFrame({ lesson, language }: { lesson: string; language: string }) {
  const t = useTranslations("studio.preview");
  const { session } = useStudio();
  const frame = useRef<HTMLIFrameElement>(null);
  const address = previewPage(language, session.courseId, lesson);
  const [loaded, setLoaded] = useState<string>();

  useEffect(() => {
    const listeners = new AbortController();
    let shown = session.view.edition;
    let isListening = false;
    const follow = () => {
      const inner = frame.current?.contentDocument;
      // A page that failed to load hears nothing, so only loading it again can mend it.
      const hasFailed =
        !inner ||
        (inner.readyState === "complete" && inner.URL !== "about:blank" && !inner.querySelector(".draft-preview"));
      if (session.view.edition === shown || !(isListening || hasFailed)) return;
      shown = session.view.edition;
      if (hasFailed) frame.current?.setAttribute("src", address);
      else inner.defaultView?.dispatchEvent(new Event(REFRESH));
    };
    const onListening = () => {
      isListening = true;
      follow();
    };
    addEventListener(LISTENING, onListening, listeners);
    addEventListener(
      OPEN_LESSON,
      (event) => event instanceof CustomEvent && session.go({ lesson: event.detail }),
      listeners,
    );
    const unsubscribe = session.subscribe(follow);
    return () => {
      listeners.abort();
      unsubscribe();
    };
  }, [session, address]);

  return (
    <div className="relative size-full">
      {loaded !== address && <p className="absolute p-4 text-muted text-sm">{t("loading")}</p>}
      <iframe
        key={address}
        ref={frame}
        src={address}
        title={t("title")}
        onLoad={() => setLoaded(address)}
        className="relative size-full"
      />
    </div>
  );
}
