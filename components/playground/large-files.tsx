import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Sentence } from "@/components/ui/sentence";
import { ignoreSecondClick } from "@/components/ui/single-press";
import { type HeldFiles, sortedPaths } from "./file-rules";
import { ByteCount } from "./file-size";

/** The data files that only the page holds. They have no editor, so each is still what is on the user's disk. */
export function LargeFiles({ files, onChange }: { files: HeldFiles; onChange: (files: HeldFiles) => void }) {
  const t = useTranslations("playground.files");
  if (files.size === 0) return null;
  return (
    <div className="border-b pt-3 pr-1.5 pb-1.5 pl-4">
      <p className="pr-2.5 text-sm">
        <Sentence text={t("large")} />
      </p>
      <ul className="max-h-40 overflow-auto" onClickCapture={ignoreSecondClick}>
        {sortedPaths(files).map((path) => (
          <li key={path} className="flex items-center gap-3">
            <span className="wrap-anywhere min-w-0 font-mono text-ink text-xs">{path}</span>
            <ByteCount bytes={files.get(path)?.bytes ?? 0} />
            <Button
              variant="ghost"
              size="icon"
              aria-label={t("removeNamed", { path })}
              title={t("remove")}
              onClick={() => onChange(new Map([...files].filter(([other]) => other !== path)))}
            >
              <Trash2 />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
