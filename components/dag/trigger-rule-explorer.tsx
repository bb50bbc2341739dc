import { useMessages } from "next-intl";
import { AreaMessages } from "@/components/i18n/area-messages";
import type { TriggerRuleExplorerProps } from "@/lib/content/components";
import { SplitExplorer } from "./explorer/split-explorer";

/** Rendered whole on the server, since its height depends on its text, with only its own messages sent along. */
export function TriggerRuleExplorer(props: TriggerRuleExplorerProps) {
  const text = useMessages().dag.explorer;
  return (
    <AreaMessages areas={["reasons"]}>
      <SplitExplorer {...props} text={text} />
    </AreaMessages>
  );
}
