import { FileText } from "lucide-react";
import { useTranslations } from "next-intl";
import { useCallback, useState } from "react";
import { LabFailureNotice } from "@/components/sandbox/lab-failure-notice";
import { LabProgress } from "@/components/sandbox/lab-progress";
import { useLabCall } from "@/components/sandbox/use-lab-call";
import type { DagSession } from "@/lib/lab/lab";
import { TextPane } from "./text-pane";

const SHOWN_CHARACTERS = 20_000;
const LISTED_FILES = 500;

/** The files with their sizes, and the start of the chosen one. Change `revision` when they may have changed. */
export function LabFileBrowser({ session, revision }: { session: DagSession; revision: number }) {
  const t = useTranslations("python");
  const [chosen, choose] = useState<string>();
  const list = useCallback(() => session.files(SHOWN_CHARACTERS), [session]);
  const { value: files = [], error, waiting, retry } = useLabCall(list, revision);
  const file = files.find(({ path }) => path === chosen) ?? files[0];

  if (!file) {
    return (
      <div className="flex min-h-16 flex-col justify-center p-3">
        {error === undefined ? (
          <div className="px-1.5">
            <LabProgress>
              <p className="text-muted text-sm">{t(waiting ? "readingFiles" : "noFiles")}</p>
            </LabProgress>
          </div>
        ) : (
          <LabFailureNotice error={error} onRetry={retry} />
        )}
      </div>
    );
  }

  const note = file.isBinary ? "binary" : file.bytes === 0 ? "emptyFile" : !file.isWhole && "cut";
  return (
    <div className="@container" aria-busy={waiting}>
      <div className="grid @xl:grid-cols-[13.5rem_minmax(0,1fr)] grid-cols-1">
        <ul
          aria-label={t("files")}
          className="@xl:max-h-86 max-h-48 overflow-auto @xl:border-r border-b @xl:border-b-0 p-1.5"
        >
          {files.slice(0, LISTED_FILES).map((entry) => (
            <li key={entry.path}>
              <button
                type="button"
                aria-pressed={entry === file}
                onClick={() => choose(entry.path)}
                className="menu-item min-h-8 text-xs aria-pressed:bg-accent-soft"
              >
                <FileText className="size-3.5 text-muted" />
                <span className="wrap-anywhere min-w-0 flex-1 font-mono">{entry.path}</span>{" "}
                <span className="shrink-0 text-muted tabular-nums">{t("bytes", { count: entry.bytes })}</span>
              </button>
            </li>
          ))}
          {files.length > LISTED_FILES && (
            <li className="p-2 text-muted text-xs">{t("moreChanges", { count: files.length - LISTED_FILES })}</li>
          )}
        </ul>
        <div className="min-w-0 space-y-2 p-3">
          {!file.isBinary && file.text && <TextPane label={t("contentsOf", { path: file.path })}>{file.text}</TextPane>}
          {note && <p className="px-1.5 text-muted text-sm">{t(note)}</p>}
        </div>
      </div>
    </div>
  );
}
