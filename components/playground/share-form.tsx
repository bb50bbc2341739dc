import { useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { CopyField } from "@/components/ui/copy-field";
import { Checkbox } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { sortedPaths } from "./file-rules";
import { FileSize } from "./file-size";
import { fragmentOf, LONGEST_FRAGMENT } from "./share-link";
import { type PlaygroundWork, workAsFiles } from "./work-as-files";

/** Telegram's limit for a message, and about where other messengers start to cut one. */
const LONG_LINK = 4096;

export function ShareForm({ work }: { work: PlaygroundWork }) {
  const t = useTranslations("playground.share");
  const [{ files, open, untouched }] = useState(() => workAsFiles(work));
  const [leftOut, setLeftOut] = useState(untouched.length < files.size ? untouched : []);
  const { dataset } = work;
  const fragment = useMemo(() => {
    const chosen = [...files].filter(([path]) => !leftOut.includes(path));
    const shown = Object.entries(open).filter(([, path]) => !leftOut.includes(path));
    return fragmentOf({ dataset, files: new Map(chosen), open: Object.fromEntries(shown) });
  }, [dataset, files, open, leftOut]);
  // Without a language, so that the link opens in its reader's.
  const link = `${location.origin}/playground${fragment}`;

  return (
    <div className="space-y-4 text-sm">
      <p>{t("text")}</p>
      <fieldset className="min-w-0">
        <legend className="mb-1.5 font-medium text-ink">{t("files")}</legend>
        <div className="max-h-56 overflow-auto rounded-control border px-3 py-1.5">
          {sortedPaths(files).map((path) => (
            <div key={path} className="flex items-center justify-between gap-3">
              <Checkbox
                label={<span className="wrap-anywhere font-mono text-xs">{path}</span>}
                className="flex-1"
                checked={!leftOut.includes(path)}
                onChange={({ target }) =>
                  setLeftOut(target.checked ? leftOut.filter((other) => other !== path) : [...leftOut, path])
                }
              />
              <FileSize text={files.get(path) ?? ""} />
            </div>
          ))}
        </div>
      </fieldset>
      {leftOut.length === files.size ? (
        <Notice>{t("none")}</Notice>
      ) : fragment === null ? (
        <Notice tone="danger" title={t("tooLarge")}>
          {t("tooLargeAdvice", { length: LONGEST_FRAGMENT })}
        </Notice>
      ) : (
        <>
          <CopyField label={t("link")} text={link} />
          {link.length > LONG_LINK && <Notice tone="warning">{t("long", { length: link.length })}</Notice>}
        </>
      )}
    </div>
  );
}
