"use client";

import { lazy } from "react";

/** Still rendered on the server, but its code is fetched only by the lessons that use it. */
export const SplitExplorer = lazy(async () => ({ default: (await import("./rule-explorer")).RuleExplorer }));
