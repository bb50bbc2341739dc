import { FileText } from "lucide-react";
import { useTranslations } from "next-intl";
import { useCallback, useState } from "react";
import { ItemBrowser } from "@/components/sandbox/item-browser";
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
  const items = files
    .slice(0, LISTED_FILES)
    .map(({ path, bytes }) => ({ name: path, Icon: FileText, size: t("bytes", { count: bytes }) }));
  const more = files.length > LISTED_FILES ? t("moreChanges", { count: files.length - LISTED_FILES }) : undefined;
  return (
    <ItemBrowser label={t("files")} items={items} more={more} chosen={file.path} onChoose={choose} busy={waiting}>
      {!file.isBinary && file.text && <TextPane label={t("contentsOf", { path: file.path })}>{file.text}</TextPane>}
      {note && <p className="px-1.5 text-muted text-sm">{t(note)}</p>}
    </ItemBrowser>
  );
}
