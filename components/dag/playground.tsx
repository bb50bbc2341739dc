"use client";

import { useTranslations } from "next-intl";
import { useLayoutEffect, useState } from "react";
import { SqlSandbox } from "@/components/sandbox/sql-sandbox";
import { readStored, writeStored } from "@/components/ui/browser-storage";
import { Select } from "@/components/ui/field";
import { PageHeading } from "@/components/ui/page";
import { useHydrated } from "@/components/ui/use-hydrated";
import { DagLab } from "./dag-lab";
import { playgroundDag, playgroundSetup, playgroundSql } from "./playground-examples";

const CHOICE_KEY = "playground:dataset";
const NO_DATASET = "";

/** A SQL sandbox and a DAG lab on the dataset that the learner picks. Each dataset has its own drafts. */
export function Playground({ datasets }: { datasets: readonly string[] }) {
  const t = useTranslations("dag.playground");
  const ready = useHydrated();
  const [choice, setChoice] = useState(datasets[0] ?? NO_DATASET);
  useLayoutEffect(() => {
    const stored = readStored(CHOICE_KEY);
    if (stored === NO_DATASET || (stored !== null && datasets.includes(stored))) setChoice(stored);
  }, [datasets]);
  const dataset = choice === NO_DATASET ? undefined : choice;

  const picker = (
    <Select
      label={t("dataset")}
      className="w-56"
      disabled={!ready}
      value={choice}
      onChange={({ target }) => {
        setChoice(target.value);
        writeStored(CHOICE_KEY, target.value);
      }}
    >
      {datasets.map((name) => (
        <option key={name}>{name}</option>
      ))}
      <option value={NO_DATASET}>{t("empty")}</option>
    </Select>
  );

  return (
    <>
      <PageHeading title={t("title")} description={t("description")} actions={picker} />
      <div key={choice} className="space-y-3">
        <h2 className="font-semibold text-lg">{t("sql")}</h2>
        <SqlSandbox
          dataset={dataset}
          sql={playgroundSql}
          draftKey={`playground:${choice}:sql`}
          minLines={8}
          maxLines={8}
        />
        <h2 className="pt-6 font-semibold text-lg">{t("dag")}</h2>
        <DagLab
          dataset={dataset}
          code={playgroundDag}
          fileName="playground.py"
          setup={playgroundSetup}
          draftKey={`playground:${choice}:dag`}
        />
      </div>
    </>
  );
}
