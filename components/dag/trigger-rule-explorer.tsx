import { useMessages } from "next-intl";
import type { TriggerRuleExplorerProps } from "@/lib/content/components";
import { SplitExplorer } from "./explorer/split-explorer";

/** Rendered whole on the server, since its height depends on its text, with only its own messages sent along. */
export function TriggerRuleExplorer(props: TriggerRuleExplorerProps) {
  return <SplitExplorer {...props} text={useMessages().dag.explorer} />;
}
