import { useTranslations } from "next-intl";
import { useLayoutEffect, useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { readStored, writeStored } from "@/components/ui/browser-storage";
import { Select } from "@/components/ui/field";
import { PageHeading } from "@/components/ui/page";
import { useHydrated } from "@/components/ui/use-hydrated";
import { DATASET_KEY, NO_DATASET } from "./dataset-choice";
import { examples } from "./examples";
import { type OpenFiles, storedOpenFiles, storeOpenFiles } from "./open-files";
import { ShareButton } from "./share-button";
import { useOwnFiles } from "./use-files";
import { Workspace } from "./workspace";

/** The labs on the dataset that the user picks. Each dataset has its own drafts, and all have the same files. */
export function OwnPlayground({ datasets }: { datasets: readonly string[] }) {
  const t = useTranslations("playground");
  const ready = useHydrated();
  const store = useOwnFiles();
  const [choice, setChoice] = useState(datasets[0] ?? NO_DATASET);
  const [open, setOpen] = useState<OpenFiles>({});
  useLayoutEffect(() => {
    const stored = readStored(DATASET_KEY);
    if (stored === NO_DATASET || (stored !== null && datasets.includes(stored))) setChoice(stored);
  }, [datasets]);
  useLayoutEffect(() => setOpen(storedOpenFiles()), []);
  const drafts = {
    sql: useDraft(`playground:${choice}:sql`, examples.sql.code),
    dag: useDraft(`playground:${choice}:dag`, examples.dag.code),
  };

  const actions = (
    <div className="flex flex-wrap items-end gap-2">
      <Select
        label={t("dataset")}
        className="w-40 sm:w-56"
        disabled={!ready}
        value={choice}
        onChange={({ target }) => {
          setChoice(target.value);
          writeStored(DATASET_KEY, target.value);
        }}
      >
        {datasets.map((name) => (
          <option key={name}>{name}</option>
        ))}
        <option value={NO_DATASET}>{t("empty")}</option>
      </Select>
      <ShareButton work={{ dataset: choice, files: store.files, open, drafts }} />
    </div>
  );

  return (
    <>
      <PageHeading title={t("title")} description={t("description")} actions={actions} />
      <Workspace
        title={t("files.title")}
        dataset={choice}
        store={store}
        drafts={drafts}
        draftKey={`playground:${choice}`}
        open={open}
        onOpen={(next) => {
          setOpen(next);
          storeOpenFiles(next);
        }}
      />
    </>
  );
}
