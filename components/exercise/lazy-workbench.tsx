"use client";

import { lazyLab } from "@/components/ui/lazy-lab";
import { EXERCISE_AREAS } from "./kinds/message-areas";

export const LazyWorkbench = lazyLab(
  () => import("./open-workbench").then((module) => module.OpenWorkbench),
  EXERCISE_AREAS,
);
