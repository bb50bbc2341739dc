import { Ellipsis } from "lucide-react";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Menu, MenuItem, MenuLink } from "@/components/ui/menu";
import { isRecord } from "@/lib/content/file-names";
import { studioApi } from "@/lib/studio/addresses";
import type { Wish } from "../contents/wishes";
import { fileRoute } from "../draft/ask";
import { useStudio } from "../draft/use-studio";
import { FilePane } from "./file-pane";
import { Problems } from "./problems";
import { SaveTrouble } from "./save-trouble";

export function EditorColumn({ path, onWish }: { path: string; onWish(wish: Wish): void }) {
  const t = useTranslations("studio");
  const { session, draft } = useStudio();
  const isChanged = draft.changes.some((change) => change.path === path && change.kind === "changed");
  const wishes: Wish[] = [...(isChanged ? [{ to: "revertFile", path } as const] : []), { to: "removeFile", path }];
  return (
    <>
      <div className="flex min-h-10 shrink-0 items-center gap-2 border-b pr-1 pl-3">
        <h2 className="min-w-0 flex-1 truncate font-mono text-muted text-xs">
          {path.replace(`courses/${draft.slug}/`, "")}
        </h2>
        {isRecord(path) && <Badge>{t("file.recorded")}</Badge>}
        <Menu size="icon" label={t("file.actions")} trigger={<Ellipsis />}>
          <MenuLink href={`${studioApi(session.courseId)}${fileRoute(path)}&raw=1`} download>
            {t("file.download")}
          </MenuLink>
          {wishes.map((wish) => (
            <MenuItem key={wish.to} onClick={() => onWish(wish)}>
              {t(`wishes.${wish.to}`)}
            </MenuItem>
          ))}
        </Menu>
      </div>
      <SaveTrouble path={path} />
      <div className="min-h-0 flex-1">
        <FilePane path={path} />
      </div>
      <Problems shown={path} />
    </>
  );
}
