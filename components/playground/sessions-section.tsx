import { useTranslations } from "next-intl";
import { useState } from "react";
import { Sessions } from "@/components/sessions/sessions";
import { playgroundSessions } from "./examples";
import { FileChoice } from "./file-choice";
import type { UserFiles } from "./file-rules";
import { pathsFor } from "./open-files";

const SESSION_LINE = /\\session\s/;

interface SessionsSectionProps {
  dataset: string | undefined;
  files: UserFiles;
  draftKey: string | undefined;
}

/** The consoles, on the example or on one of the files. An edit to that file starts its script again. */
export function SessionsSection({ dataset, files, draftKey }: SessionsSectionProps) {
  const t = useTranslations("playground");
  const [chosen, choose] = useState("");
  const paths = pathsFor("sql", files).filter((path) => SESSION_LINE.test(files.get(path) ?? ""));
  const path = paths.includes(chosen) ? chosen : "";
  const shown = path ? { title: path, script: files.get(path) ?? "" } : playgroundSessions;
  return (
    <div className="space-y-3">
      <div className="flex items-center justify-between gap-4">
        <h2 className="shrink-0 font-semibold text-lg">{t("labs.sessions")}</h2>
        <FileChoice label={t("shows.sessions")} paths={paths} otherwise={t("example")} value={path} onChange={choose} />
      </div>
      <Sessions key={`${path}\n${shown.script}`} dataset={dataset} {...shown} draftKey={draftKey} />
      {paths.length === 0 && <p className="text-muted text-sm">{t("ownSessions")}</p>}
    </div>
  );
}
