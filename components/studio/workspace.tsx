import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { useLanguage } from "@/components/i18n/use-language";
import { CloseButton } from "@/components/ui/close-button";
import type { Action } from "@/lib/studio/api";
import { CheckStrip } from "./check/check-strip";
import { useCheck } from "./check/use-check";
import { Contents } from "./contents/contents";
import { WishDialog } from "./contents/wish-dialog";
import type { Wish } from "./contents/wishes";
import type { Refused } from "./draft/ask";
import { languageOfFile, lessonFolder, namesIn, originalOf } from "./draft/paths";
import { useStudio } from "./draft/use-studio";
import { EditorColumn } from "./files/editor-column";
import { FilePane } from "./files/file-pane";
import { PreviewFrame } from "./preview/preview-frame";
import { RefusedNotice } from "./refusal-words";
import { TopBar } from "./top-bar";

type Pane = "contents" | "editor" | "preview" | "original";

/** The chosen file while it exists, and else the lesson's text in the reader's language. */
function useShownFile(): string {
  const view = useStudio();
  const { session, draft, place } = view;
  const folder = lessonFolder(view);
  const texts = [`${useLanguage()}.mdx`, ...namesIn(view, folder).filter((name) => /^[^/]+\.mdx$/.test(name))];
  const isThere = (path: string) =>
    Object.hasOwn(draft.files, path) || session.files.unsaved.some(([unsaved]) => unsaved === path);
  return [place.file ?? "", ...texts.map((name) => folder + name)].find(isThere) ?? `courses/${draft.slug}/course.yaml`;
}

function PaneSwitch({
  panes,
  chosen,
  onChoose,
  className,
}: {
  panes: Pane[];
  chosen: Pane;
  onChoose(pane: Pane): void;
  className: string;
}) {
  const t = useTranslations("studio.panes");
  return (
    <div className={clsx("shrink-0 overflow-x-auto border-b px-2", className)}>
      {panes.map((pane) => (
        <button
          key={pane}
          type="button"
          aria-pressed={pane === chosen}
          onClick={() => onChoose(pane)}
          className="tab aria-pressed:border-accent aria-pressed:text-ink"
        >
          {t(pane)}
        </button>
      ))}
    </div>
  );
}

/** Three columns on a wide screen, and one at a time on a narrow one. */
export function Workspace({ title }: { title: string }) {
  const locale = useLanguage();
  const view = useStudio();
  const { session, draft, place, trouble, report } = view;
  const check = useCheck(session);
  const shown = useShownFile();
  const [chosenPane, setPane] = useState<Pane>("editor");
  const [wish, setWish] = useState<Wish>();
  const [refused, setRefused] = useState<Refused>();
  const original = originalOf(view, shown);
  const pane = chosenPane === "original" && !original ? "editor" : chosenPane;
  const sides: Pane[] = original ? ["preview", "original"] : ["preview"];

  // The preview is in the language of the text that was last open.
  const [language, setLanguage] = useState(languageOfFile(shown) ?? locale);
  const written = languageOfFile(shown);
  if (written && written !== language && report?.languages.includes(written)) setLanguage(written);

  useEffect(() => {
    history.replaceState(null, "", `?${new URLSearchParams({ lesson: place.lesson ?? "", file: shown })}`);
    // So that another file does not take its place if it is removed while there is text to save.
    if (place.file !== shown && !place.file) void session.go({ ...place, file: shown });
  }, [session, place, shown]);

  const isSettled = session.files.unsaved.length === 0;
  useEffect(() => {
    if (!isSettled) return;
    if (refused?.error === "unsaved") setRefused(undefined);
    if (check.state.kind === "refused" && check.state.refused.error === "unsaved") check.stop();
  }, [isSettled, refused, check]);

  function open(path: string) {
    void session.goToFile(path);
    if (pane === "contents") setPane("editor");
  }

  async function move(action: Action) {
    const answer = await session.act(action);
    setRefused(answer.ok ? undefined : answer);
  }

  function onWishDone(made?: string) {
    setWish(undefined);
    if (made) void check.run(made);
  }

  return (
    <>
      <TopBar
        title={title}
        check={check}
        onOpen={open}
        onProblems={() => setPane("editor")}
        onDiscard={() => setWish({ to: "discard" })}
      />
      {trouble && <RefusedNotice refused={trouble} className="m-2" />}
      {refused && (
        <RefusedNotice
          refused={refused}
          action={<CloseButton onClick={() => setRefused(undefined)} />}
          className="m-2"
        />
      )}
      <CheckStrip check={check} />
      <PaneSwitch
        panes={["contents", "editor", ...sides]}
        chosen={pane}
        onChoose={setPane}
        className="flex lg:hidden"
      />
      <div className="flex min-h-0 flex-1">
        <div
          className={clsx(
            "relative min-w-0 overflow-y-auto max-lg:flex-1 lg:w-64 lg:shrink-0 lg:border-r",
            pane !== "contents" && "max-lg:hidden",
          )}
        >
          <Contents shown={shown} onOpen={open} onWish={setWish} onMove={move} />
        </div>
        <div className={clsx("flex min-w-0 flex-1 flex-col bg-surface", pane !== "editor" && "max-lg:hidden")}>
          <EditorColumn path={shown} onWish={setWish} />
        </div>
        <div className={clsx("flex min-w-0 flex-1 flex-col lg:border-l", !sides.includes(pane) && "max-lg:hidden")}>
          <PaneSwitch
            panes={sides}
            chosen={pane === "original" ? pane : "preview"}
            onChoose={setPane}
            className="flex max-lg:hidden"
          />
          <div className="min-h-0 flex-1" hidden={pane === "original"}>
            {place.lesson && draft.lessons.includes(place.lesson) && (
              <PreviewFrame lesson={place.lesson} language={language} />
            )}
          </div>
          {pane === "original" && original && (
            <div className="min-h-0 flex-1">
              <FilePane path={original} isOriginal />
            </div>
          )}
        </div>
      </div>
      <WishDialog wish={wish} onDone={onWishDone} />
    </>
  );
}
