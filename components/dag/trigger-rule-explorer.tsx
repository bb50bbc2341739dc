import { useMessages } from "next-intl";
import type { TriggerRuleExplorerProps } from "@/lib/content/components";
import { RuleExplorer } from "./explorer/rule-explorer";

/** Rendered whole on the server, since its height depends on its text, with only its own messages sent along. */
export function TriggerRuleExplorer(props: TriggerRuleExplorerProps) {
  return <RuleExplorer {...props} text={useMessages().dag.explorer} />;
}
