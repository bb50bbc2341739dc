"use client";

import { type ComponentProps, lazy } from "react";

const RuleExplorer = lazy(async () => ({ default: (await import("./rule-explorer")).RuleExplorer }));

/** Still rendered on the server, but its code is fetched only by the lessons that use it. */
export function SplitExplorer(props: ComponentProps<typeof RuleExplorer>) {
  return <RuleExplorer {...props} />;
}
