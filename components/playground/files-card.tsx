import { clsx } from "clsx";
import { Ellipsis, FilePlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useId, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { cardClass } from "@/components/ui/card";
import { Dismissable } from "@/components/ui/dismissable";
import { keepFocus } from "@/components/ui/keep-focus";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { saveZip } from "@/components/ui/save-file";
import { useHydrated } from "@/components/ui/use-hydrated";
import { addFiles, type ClashChoice, clashesOf } from "./add-files";
import { ClashDialog } from "./clash-dialog";
import { FileActions } from "./file-actions";
import { FileBrowser } from "./file-browser";
import { FileNews, type News } from "./file-news";
import { FilePickers } from "./file-pickers";
import {
  type HeldFiles,
  MOST_FILES,
  MOST_LARGE_MEGABYTES,
  MOST_MEGABYTES,
  type RefusedFile,
  sortedPaths,
  type UserFiles,
} from "./file-rules";
import { LargeFiles } from "./large-files";
import { NameDialog } from "./name-dialog";
import { type LabName, type OpenFiles, pathsFor, renamed } from "./open-files";
import { droppedFrom, MOST_PICKED, type Picked, readFiles } from "./read-files";
import { useDrop } from "./use-drop";
import { draftOf, type FileStore } from "./use-files";

interface FilesCardProps {
  title: string;
  store: FileStore;
  /** Data files that only the page holds. */
  large: HeldFiles;
  onLarge: (large: HeldFiles) => void;
  open: OpenFiles;
  onOpen: (open: OpenFiles) => void;
  onGoTo: (lab: LabName) => void;
}

interface Incoming {
  files: UserFiles;
  refused: RefusedFile[];
}

export function FilesCard({ title, store, large, onLarge, open, onOpen, onGoTo }: FilesCardProps) {
  const t = useTranslations("playground.files");
  const titleId = useId();
  const ready = useHydrated();
  const card = useRef<HTMLElement>(null);
  const { files } = store;
  const [chosen, choose] = useState<string>();
  const [news, setNews] = useState<News | null>(null);
  const [naming, setNaming] = useState<string | null>(null);
  // What has been read waits here for its turn, and for an answer if it would replace something.
  const [queue, setQueue] = useState<Incoming[]>([]);
  const [reading, setReading] = useState(0);
  const [incoming] = queue;
  const clashes = incoming ? clashesOf(files, incoming.files) : [];
  const selected = chosen !== undefined && files.has(chosen) ? chosen : sortedPaths(files)[0];

  function add({ files: given, refused }: Incoming, choice: ClashChoice) {
    const added = addFiles(store, given, choice, large);
    onLarge(added.large);
    const stored = [...added.paths].filter(([, to]) => !added.large.has(to));
    const taken = new Map(stored.map(([from, to]) => [to, given.get(from) ?? ""]));
    choose(pathsFor("dag", taken)[0] ?? sortedPaths(taken)[0] ?? selected);
    setNews({ kind: "added", paths: added.paths, refused: [...refused, ...added.refused] });
    setQueue((before) => before.slice(1));
  }
  const addUnasked = useEffectEvent(() => incoming && add(incoming, "both"));
  const isClear = incoming !== undefined && clashes.length === 0;
  const isReading = reading > 0 || isClear;
  useEffect(() => {
    if (incoming && isClear) addUnasked();
  }, [incoming, isClear]);

  async function take(picked: Picked[]) {
    card.current?.scrollIntoView({ block: "nearest" });
    if (picked.length > MOST_PICKED) return setNews({ kind: "tooMany" });
    setReading((count) => count + picked.length);
    const read = await readFiles(picked);
    setReading((count) => count - picked.length);
    setQueue((before) => [...before, read]);
  }
  const dragging = useDrop(async (data) => take(await droppedFrom(data)));

  function remove(paths: readonly string[]) {
    // Several removals in a row are undone together, so that none is lost to the next.
    const earlier = news?.kind === "removed" ? news.files : [];
    setNews({ kind: "removed", files: new Map([...earlier, ...[...files].filter(([path]) => paths.includes(path))]) });
    for (const path of paths) store.remove(path);
  }

  function removeAll() {
    remove([...files.keys()]);
    onLarge(new Map());
  }

  function downloadAll() {
    saveZip("playground", Object.fromEntries(files)).catch(() => setNews({ kind: "loadFailed", retry: downloadAll }));
  }

  return (
    <section ref={card} aria-labelledby={titleId} tabIndex={-1} className="scroll-mt-20 space-y-3 outline-none">
      <h2 id={titleId} className="font-semibold text-lg">
        {title}
      </h2>
      <div onClickCapture={keepFocus} className={clsx(cardClass, "lab")}>
        <div className="lab-toolbar rounded-t-card border-t-0">
          <FilePickers onPick={take} />
          <Button variant="ghost" size="sm" disabled={!ready} onClick={() => setNaming("")}>
            <FilePlus />
            {t("new")}
          </Button>
          {files.size > 0 && (
            <div className="ml-auto">
              <Menu size="icon" trigger={<Ellipsis />} label={t("all")}>
                <MenuItem onClick={downloadAll}>{t("downloadAll")}</MenuItem>
                <MenuItem onClick={removeAll}>{t("removeAll")}</MenuItem>
              </Menu>
            </div>
          )}
        </div>
        {isReading && <Notice className="rounded-none border-b">{t("reading")}</Notice>}
        {news && !isReading && (
          <Dismissable onDismiss={() => setNews(null)}>
            <FileNews news={news} onUndo={(removed) => setQueue([...queue, { files: removed, refused: [] }])} />
          </Dismissable>
        )}
        <LargeFiles files={large} onChange={onLarge} />
        {selected === undefined ? (
          <p className="px-4 py-3 text-muted text-sm">
            {t("none", { files: MOST_FILES, megabytes: MOST_MEGABYTES, large: MOST_LARGE_MEGABYTES })}
          </p>
        ) : (
          <FileBrowser files={files} selected={selected} onSelect={choose} draft={draftOf(store, selected)}>
            <FileActions
              files={files}
              path={selected}
              onOpenIn={(lab) => {
                onOpen({ ...open, [lab]: selected });
                onGoTo(lab);
              }}
              onRename={() => setNaming(selected)}
              onRemove={() => remove([selected])}
            />
          </FileBrowser>
        )}
      </div>
      <NameDialog
        store={store}
        path={naming}
        onNamed={(path) => {
          choose(path);
          if (naming) onOpen(renamed(open, new Map([[naming, path]])));
        }}
        onClose={() => setNaming(null)}
      />
      <ClashDialog
        paths={clashes}
        onChoose={(choice) => incoming && add(incoming, choice)}
        onCancel={() => clashes.length > 0 && setQueue(queue.slice(1))}
      />
      {dragging && (
        <div className="pointer-events-none fixed inset-3 z-70 grid place-items-center rounded-card border-2 border-accent border-dashed bg-page/90 font-semibold text-ink text-lg">
          {t("drop")}
        </div>
      )}
    </section>
  );
}
