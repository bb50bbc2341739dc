"use client";

import { lazyLab } from "@/components/ui/lazy-lab";

export const LazySessions = lazyLab(
  () => import("./open-sessions").then((module) => module.OpenSessions),
  ["sandbox", "sessions"],
);
