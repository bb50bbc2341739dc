"use client";

import { clsx } from "clsx";
import { CodeStandIn } from "@/components/editor/code-stand-in";
import { cardClass } from "@/components/ui/card";
import { lazyLab } from "@/components/ui/lazy-lab";
import { DEFAULT_FILE_NAME } from "@/lib/airflow/defaults";
import { TriggerButton } from "./controls/trigger-button";
import type { DagLabProps } from "./dag-lab-props";
import { LabFrame } from "./lab-frame";

const LazyLab = lazyLab(() => import("./open-lab").then((module) => module.OpenLab), ["dag", "reasons", "sandbox"]);

/** A DAG file, a simulated Airflow and its database. Light enough for any page: the lab itself loads after the text. */
export function DagLab(props: DagLabProps) {
  const { code, fileName = DEFAULT_FILE_NAME, views, watchTitle } = props;
  return (
    <div className="lab">
      <LazyLab props={props}>
        <div className={clsx(cardClass, "dag-lab")}>
          <LabFrame
            title={<span className="truncate font-medium font-mono text-ink">{watchTitle ?? fileName}</span>}
            sizeFor={code}
            editor={views?.includes("code") !== false && <CodeStandIn value={code} fill wrap />}
          >
            {!watchTitle && (
              <div className="dag-toolbar">
                <TriggerButton disabled />
              </div>
            )}
          </LabFrame>
        </div>
      </LazyLab>
    </div>
  );
}
