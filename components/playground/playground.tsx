"use client";

import { lazyLab } from "@/components/ui/lazy-lab";
import { OwnPlayground } from "./own-playground";
import { useSharedFragment } from "./use-shared-fragment";

const LazyShared = lazyLab(() => import("./shared-playground").then((module) => module.SharedPlayground), []);

/** The user's own code, or else that of the shared link which the page was opened with. */
export function Playground({ datasets }: { datasets: readonly string[] }) {
  const fragment = useSharedFragment();
  if (fragment === null) return <OwnPlayground datasets={datasets} />;
  return (
    <LazyShared key={fragment} props={{ fragment, datasets }}>
      <div className="h-dvh" />
    </LazyShared>
  );
}
