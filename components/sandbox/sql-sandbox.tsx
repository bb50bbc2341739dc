"use client";

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { cardClass } from "@/components/ui/card";
import { browserLab } from "@/lib/lab/browser-lab";
import type { Sandbox } from "@/lib/lab/lab";
import { SandboxTitle } from "./sandbox-title";
import { SqlConsole, type SqlConsoleProps } from "./sql-console";
import { useEarlyStart } from "./use-early-start";

export interface SqlSandboxProps extends Omit<SqlConsoleProps, "sandbox" | "revision"> {
  /** The example's file name. */
  title?: string;
  dataset?: string;
  /** SQL that runs after the dataset, at the start and on each reset. */
  prepare?: string;
}

/** A SQL console with a database of its own, which lives as long as the component. */
export function SqlSandbox({ title, dataset, prepare, ...consoleProps }: SqlSandboxProps) {
  const t = useTranslations("sandbox");
  const [sandbox, setSandbox] = useState<Sandbox | null>(null);

  useEffect(() => {
    const opened = browserLab().sandbox({ dataset, prepare });
    setSandbox(opened);
    return () => void opened.close();
  }, [dataset, prepare]);

  useEarlyStart("postgres", dataset);

  return (
    <fieldset aria-label={title ? t("named", { title }) : t("name")} className={clsx(cardClass, "lab")}>
      <SandboxTitle title={title} dataset={dataset} />
      <SqlConsole sandbox={sandbox} {...consoleProps} />
    </fieldset>
  );
}
