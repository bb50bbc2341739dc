"use client";

import dynamic from "next/dynamic";

/** Still rendered on the server, but its code is fetched only by the lessons that use it. */
export const SplitExplorer = dynamic(() => import("./rule-explorer").then((module) => module.RuleExplorer));
