import { Ellipsis } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useLanguage } from "@/components/i18n/use-language";
import { courseHref } from "@/components/lesson/addresses";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem, MenuLink } from "@/components/ui/menu";
import type { Check } from "./check/use-check";
import { useStudio } from "./draft/use-studio";
import { PublishDialog } from "./publish/publish-dialog";
import { SaveStatus } from "./save-status";

interface Props {
  title: string;
  check: Check;
  onOpen(path: string): void;
  onProblems(): void;
  onDiscard(): void;
}

export function TopBar({ title, check, onOpen, onProblems, onDiscard }: Props) {
  const t = useTranslations("studio");
  const locale = useLanguage();
  const { session, draft } = useStudio();
  const [isPublishing, setPublishing] = useState(false);
  const isChecking = check.state.kind === "running";

  async function runCheck(): Promise<boolean> {
    const isSound = await check.run();
    if (!isSound) onProblems();
    return isSound;
  }

  async function publish() {
    setPublishing(false);
    const isSaved = await session.files.settle();
    await session.refresh();
    const { isChecked, changes } = session.view.draft;
    if ((isSaved && (isChecked || changes.length === 0)) || (await runCheck())) setPublishing(true);
  }

  return (
    <div className="flex shrink-0 flex-wrap items-center gap-1.5 border-b py-1.5 pr-1 pl-4 sm:gap-2 sm:py-2 sm:pl-6">
      <div className="min-w-0 flex-1 max-sm:order-1 max-sm:basis-full">
        <h1 className="truncate font-semibold text-sm max-sm:sr-only">{title}</h1>
        <SaveStatus onOpen={onOpen} />
      </div>
      <Button size="sm" className="max-sm:grow" aria-disabled={isChecking} onClick={() => isChecking || runCheck()}>
        {t("check.action")}
      </Button>
      <Button
        size="sm"
        className="max-sm:grow"
        variant="primary"
        aria-disabled={isChecking}
        onClick={() => isChecking || publish()}
      >
        {t("publish.action")}
      </Button>
      <Menu size="icon" label={t("more")} trigger={<Ellipsis />}>
        <MenuLink href={courseHref(locale, draft.slug)}>{t("seeCourse")}</MenuLink>
        <MenuItem disabled={draft.changes.length === 0} onClick={onDiscard}>
          {t("wishes.discard")}
        </MenuItem>
      </Menu>
      <Dialog wide open={isPublishing} onClose={() => setPublishing(false)} title={t("publish.title")}>
        <PublishDialog onRestart={publish} />
      </Dialog>
    </div>
  );
}
