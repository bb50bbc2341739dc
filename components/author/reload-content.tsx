import { AreaMessages } from "@/components/i18n/area-messages";
import { site } from "@/lib/server/site";
import { ReloadButton } from "./reload-button";

export function ReloadContent() {
  const { content, settings } = site();
  return (
    <AreaMessages areas={["author"]}>
      <ReloadButton lastProblems={content.problems} clustered={settings.databaseUrl !== undefined} />
    </AreaMessages>
  );
}
