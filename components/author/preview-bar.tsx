import { cookies } from "next/headers";
import { AreaMessages } from "@/components/i18n/area-messages";
import { VIEW_COOKIE } from "@/lib/content/preview/views";
import { site } from "@/lib/server/site";
import { SplitPreviewPanel } from "./split-preview-panel";

/** Shown on every page under `runtwice dev`. */
export async function PreviewBar() {
  const { current, problems } = site().content;
  const view = (await cookies()).get(VIEW_COOKIE)?.value ?? "author";
  return (
    <AreaMessages areas={["author"]}>
      <SplitPreviewPanel view={view} version={current.version} initialProblems={problems} />
    </AreaMessages>
  );
}
