"use client";

import { lazyLab } from "@/components/ui/lazy-lab";

export const LazyWorkbench = lazyLab(
  () => import("./open-workbench").then((module) => module.OpenWorkbench),
  ["exercise", "python", "sandbox"],
);
