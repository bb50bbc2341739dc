"use client";

import { type ComponentProps, lazy } from "react";

const PreviewPanel = lazy(async () => ({ default: (await import("./preview-panel")).PreviewPanel }));

/** Still rendered on the server, but its code is fetched only under `runtwice dev`. */
export function SplitPreviewPanel(props: ComponentProps<typeof PreviewPanel>) {
  return <PreviewPanel {...props} />;
}
