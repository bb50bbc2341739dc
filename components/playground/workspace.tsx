import { useTranslations } from "next-intl";
import { type ReactNode, useId, useMemo, useState } from "react";
import { DagLab } from "@/components/dag/dag-lab";
import type { Draft } from "@/components/editor/use-draft";
import { CopyFilesContext } from "@/components/sandbox/copy-files";
import { SqlSandbox } from "@/components/sandbox/sql-sandbox";
import { nameInLab, neighboursOf } from "./airflow-folder";
import { copiedFiles } from "./copied-files";
import { examples, playgroundSetup } from "./examples";
import { FileChoice } from "./file-choice";
import type { HeldFiles } from "./file-rules";
import { FilesCard } from "./files-card";
import { type LabName, type OpenFiles, pathsFor } from "./open-files";
import { SessionsSection } from "./sessions-section";
import { draftOf, type FileStore } from "./use-files";

interface WorkspaceProps {
  /** What the files are called. */
  title: string;
  /** Empty for an empty database. */
  dataset: string;
  store: FileStore;
  /** What each lab shows while it shows no file. */
  drafts: Record<LabName, Draft>;
  /** Where the browser keeps the labs' other texts, if it does. */
  draftKey?: string;
  open: OpenFiles;
  onOpen: (open: OpenFiles) => void;
}

/** The files, and the labs that run them. */
export function Workspace({ title, dataset, store, drafts, draftKey, open, onOpen }: WorkspaceProps) {
  const t = useTranslations("playground");
  const id = useId();
  const { files } = store;
  const [large, setLarge] = useState<HeldFiles>(new Map());

  function shownIn(lab: LabName) {
    const path = open[lab];
    if (path === undefined || !files.has(path)) {
      return { ...examples[lab], path: undefined, document: { name: "", draft: drafts[lab] } };
    }
    const draft = draftOf(store, path);
    return { path, name: nameInLab(path), code: draft.code, document: { name: path, draft } };
  }
  const sql = shownIn("sql");
  const dag = shownIn("dag");
  const neighbours = useMemo(() => neighboursOf(files, dag.name), [files, dag.name]);

  function section(lab: LabName, children: ReactNode) {
    const { path } = shownIn(lab);
    const paths = [...new Set([...pathsFor(lab, files), ...(path ? [path] : [])])];
    return (
      <div className="space-y-3">
        <div className="flex items-center justify-between gap-4">
          <h2 id={`${id}${lab}`} tabIndex={-1} className="shrink-0 scroll-mt-20 font-semibold text-lg outline-none">
            {t(`labs.${lab}`)}
          </h2>
          <FileChoice
            label={t(`shows.${lab}`)}
            paths={paths}
            otherwise={t("draft")}
            value={path ?? ""}
            onChange={(chosen) => onOpen({ ...open, [lab]: chosen || undefined })}
          />
        </div>
        {children}
      </div>
    );
  }

  const held = [...large].map(([path, { text }]) => [path, text] as const);
  const copyHint = (path?: string) => (path ? t("files.copyNamesake", { path }) : t("files.copyHint"));

  function goTo(lab: LabName) {
    const heading = document.getElementById(`${id}${lab}`);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }

  return (
    <CopyFilesContext value={(script) => copiedFiles(script, new Map([...held, ...files]), copyHint)}>
      <FilesCard
        title={title}
        store={store}
        large={large}
        onLarge={setLarge}
        open={open}
        onOpen={onOpen}
        onGoTo={goTo}
      />
      <div key={dataset} className="mt-9 space-y-9">
        {section(
          "sql",
          <SqlSandbox
            title={sql.path}
            dataset={dataset || undefined}
            sql={sql.code}
            document={sql.document}
            minLines={8}
            maxLines={sql.path ? 20 : 8}
          />,
        )}
        {section(
          "dag",
          <DagLab
            dataset={dataset || undefined}
            code={dag.code}
            fileName={dag.name}
            document={dag.document}
            {...neighbours}
            setup={playgroundSetup}
            draftKey={draftKey && `${draftKey}:dag`}
          />,
        )}
        <SessionsSection dataset={dataset || undefined} files={files} draftKey={draftKey} />
      </div>
    </CopyFilesContext>
  );
}
