import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { CodeStandIn } from "@/components/editor/code-stand-in";
import { ConsoleToolbar } from "@/components/sandbox/console-toolbar";
import { cardClass } from "@/components/ui/card";
import type { PythonProps } from "@/lib/content/components";
import { ConsoleTabs, IdleOutput } from "./console-frame";
import { LazyExample } from "./lazy-example";

/** A Python file with its files and database. The server draws the frame, and the lab loads after the text. */
export function PythonLab(props: PythonProps) {
  const t = useTranslations("python");
  const { file, code, dataset } = props;
  return (
    <fieldset aria-label={t("named", { title: file })} className={clsx(cardClass, "lab")}>
      <div className="lab-title">
        <span className="truncate font-medium font-mono text-ink">{file}</span>
        <span className="shrink-0">{dataset ? `Python · ${dataset}` : "Python"}</span>
      </div>
      <LazyExample props={props}>
        <CodeStandIn value={code} />
        <fieldset disabled className="min-w-0">
          <ConsoleToolbar ready busy={null} edited={false} resetLabel={t("reset")} />
          <ConsoleTabs value="output">
            <IdleOutput />
          </ConsoleTabs>
        </fieldset>
      </LazyExample>
    </fieldset>
  );
}
