"use client";

import { lazyLab } from "@/components/ui/lazy-lab";

export const LazyExample = lazyLab(
  () => import("./example").then((module) => module.PythonExample),
  ["python", "sandbox"],
);
