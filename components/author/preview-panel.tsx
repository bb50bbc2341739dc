"use client";

import { ChevronDown, CircleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Problem } from "@/lib/content/model";
import { VIEW_COOKIE, views } from "@/lib/content/preview/views";
import { ProblemList } from "./problem-list";
import { usePreview } from "./use-preview";

interface Props {
  view: string;
  version: string;
  initialProblems: Problem[];
}

export function PreviewPanel({ view, version, initialProblems }: Props) {
  const t = useTranslations("author.preview");
  const id = useId();
  const hydrated = useHydrated();
  const { problems, connected } = usePreview(version, initialProblems);
  // The list stays folded until a problem comes that was not in it.
  const [folded, setFolded] = useState<string[]>([]);
  const keys = problems.map(({ file, message }) => file + message);
  const open = keys.some((key) => !folded.includes(key));

  function show(chosen: string) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, and a preview has none.
    document.cookie = `${VIEW_COOKIE}=${chosen}; path=/; samesite=lax`;
    // Reading it back makes sure that it is stored before the request leaves.
    if (document.cookie.includes(`${VIEW_COOKIE}=${chosen}`)) location.reload();
  }

  return (
    <aside
      aria-label={t("title")}
      className="pointer-events-none fixed inset-x-3 bottom-3 z-40 flex flex-col items-end gap-2 *:pointer-events-auto print:hidden"
    >
      {open && (
        <div
          role="alert"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard.
          tabIndex={0}
          className="max-h-[45vh] w-full max-w-2xl overflow-auto rounded-card border border-danger bg-surface p-4 shadow-lg"
        >
          <p className="mb-3 font-semibold text-ink text-sm">{t("lastGood")}</p>
          <ProblemList problems={problems} />
        </div>
      )}
      <div className="flex flex-wrap items-center justify-end gap-2 rounded-card border bg-surface p-1.5 text-sm shadow-lg">
        <span role="status" className="pl-1.5 text-warning empty:hidden">
          {!connected && t("disconnected")}
        </span>
        {problems.length > 0 && (
          <Button size="sm" disabled={!hydrated} aria-expanded={open} onClick={() => setFolded(open ? keys : [])}>
            {open ? <ChevronDown /> : <CircleAlert className="text-danger" />}
            {t("problems", { count: problems.length })}
          </Button>
        )}
        <div className="flex items-center gap-2">
          <label htmlFor={id} className="pl-1.5 text-muted">
            {t("viewAs")}
          </label>
          <select
            id={id}
            className="control w-auto"
            defaultValue={view}
            disabled={!hydrated}
            onChange={(event) => show(event.target.value)}
          >
            {views.map((each) => (
              <option key={each} value={each}>
                {t(`views.${each}`)}
              </option>
            ))}
          </select>
        </div>
      </div>
    </aside>
  );
}
