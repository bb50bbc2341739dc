import { diffLines } from "diff";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { refusal } from "../draft/ask";
import { nameOf } from "../draft/paths";
import { useStudio } from "../draft/use-studio";
import { RefusedNotice } from "../refusal-words";

const MAX_EDITS = 1000;

/** Scrolls its box to the first line that differs, which may lie far down a lesson. */
function showFirstMark(box: HTMLElement | null): void {
  if (box) box.scrollTop = (box.querySelector("mark")?.offsetTop ?? 0) - 24;
}

function BothTexts({ mine, theirs }: { mine: string; theirs: string }) {
  const t = useTranslations("studio.conflict");
  const parts = diffLines(theirs, mine, { maxEditLength: MAX_EDITS }) ?? [
    { value: theirs, added: false, removed: true },
    { value: mine, added: true, removed: false },
  ];
  return (
    <div className="grid gap-2 sm:grid-cols-2">
      {(["mine", "theirs"] as const).map((side) => (
        <figure key={side} className="min-w-0">
          <figcaption className="eyebrow mb-1">{t(side)}</figcaption>
          <pre
            ref={showFirstMark}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
            tabIndex={0}
            className="wrap-anywhere relative h-24 overflow-y-auto whitespace-pre-wrap rounded-control border bg-surface p-2 font-mono text-xs sm:h-40"
          >
            {parts.map(({ value, added, removed }, index) => {
              if (side === "mine" ? removed : added) return null;
              return added || removed ? (
                <mark key={index} className="bg-warning-soft text-ink">
                  {value}
                </mark>
              ) : (
                value
              );
            })}
          </pre>
        </figure>
      ))}
    </div>
  );
}

/** Why a file is not saved, and the ways on. */
export function SaveTrouble({ path }: { path: string }) {
  const t = useTranslations("studio.conflict");
  const common = useTranslations("common");
  const { session } = useStudio();
  const { sync, refused } = session.files.get(path) ?? {};
  if (!sync) return null;
  const { text, status } = sync.state;
  const abandon = () => session.files.abandon(path);
  if (status.kind === "refused") {
    const action = (
      <div className="flex flex-wrap gap-2">
        <Button size="sm" onClick={() => sync.edit(text)}>
          {common("retry")}
        </Button>
        <Button size="sm" onClick={abandon}>
          {t("abandon")}
        </Button>
      </div>
    );
    return <RefusedNotice refused={refused ?? refusal(status.error)} action={action} className="m-2" />;
  }
  if (status.kind !== "conflict") return null;
  const isRemoved = status.theirs.revision === 0;
  return (
    <div className="max-h-[65%] shrink-0 space-y-2 overflow-y-auto border-b bg-sunken p-2">
      <Notice tone="danger" title={t(isRemoved ? "removed" : "title", { name: nameOf(path) })}>
        {!isRemoved && t("advice")}
      </Notice>
      {!isRemoved && <BothTexts mine={text} theirs={status.theirs.text} />}
      <div className="flex flex-wrap gap-2">
        <Button size="sm" onClick={() => sync.resolve(text)}>
          {t("keepMine")}
        </Button>
        <Button size="sm" onClick={abandon}>
          {t(isRemoved ? "abandon" : "takeTheirs")}
        </Button>
      </div>
    </div>
  );
}
