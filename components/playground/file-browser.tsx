import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { EditorProps } from "@/components/editor/editor-props";
import type { Draft } from "@/components/editor/use-draft";
import { Badge } from "@/components/ui/badge";
import { dagPaths } from "./airflow-folder";
import { extensionOf, sortedPaths, type UserFiles } from "./file-rules";
import { FileSize } from "./file-size";

interface FileBrowserProps {
  files: UserFiles;
  selected: string;
  onSelect: (path: string) => void;
  /** Without it the text cannot be edited. */
  draft?: Draft;
  /** Stands above the text. */
  children: ReactNode;
}

const languages: Record<string, EditorProps["language"]> = { py: "python", sql: "sql" };

/** A list of files beside the text of the selected one. The list is one stop for Tab, and the arrows move in it. */
export function FileBrowser({ files, selected, onSelect, draft, children }: FileBrowserProps) {
  const t = useTranslations("playground.files");
  const list = useRef<HTMLDivElement>(null);
  const paths = sortedPaths(files);
  const dags = new Set(dagPaths(files));
  const place = paths.indexOf(selected);

  useEffect(() => {
    const box = list.current;
    const row = box?.children[place];
    if (!box || !(row instanceof HTMLElement)) return;
    if (box.contains(document.activeElement)) row.focus();
    // The list scrolls, and the page does not.
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(row.offsetTop, Math.max(lowest, box.scrollTop));
  }, [place]);

  function move(event: KeyboardEvent) {
    const places: Record<string, number> = { ArrowUp: place - 1, ArrowDown: place + 1, Home: 0, End: paths.length - 1 };
    const to = places[event.key];
    if (to === undefined) return;
    event.preventDefault();
    onSelect(paths[to] ?? selected);
  }

  return (
    <div className="grid grid-cols-1 md:h-88 md:grid-cols-[minmax(0,19rem)_minmax(0,1fr)] md:grid-rows-1">
      <div
        ref={list}
        role="listbox"
        aria-label={t("list")}
        className="relative overflow-auto p-1.5 max-md:max-h-52 max-md:border-b md:border-r"
      >
        {paths.map((path) => (
          <button
            key={path}
            type="button"
            role="option"
            aria-selected={path === selected}
            tabIndex={path === selected ? 0 : -1}
            title={path}
            onClick={() => onSelect(path)}
            onKeyDown={move}
            className={clsx(
              "flex min-h-8 touch:min-h-11 w-full items-center gap-2 rounded-control px-2.5 py-1 text-left text-xs -outline-offset-2",
              path === selected ? "bg-accent-soft" : "hover:bg-hover",
            )}
          >
            <span className="wrap-anywhere min-w-0 flex-1 font-mono text-ink">{path}</span>
            {dags.has(path) && <Badge>DAG</Badge>}
            <FileSize text={files.get(path) ?? ""} />
          </button>
        ))}
      </div>
      <div className="flex min-h-0 flex-col">
        <div className="flex min-h-10 flex-wrap items-center gap-x-3 border-b py-1 pr-1.5 pl-4 text-xs">{children}</div>
        <div className="min-h-0 overflow-hidden rounded-br-card max-md:h-64 max-md:rounded-bl-card md:flex-1">
          <CodeEditor
            key={selected}
            language={languages[extensionOf(selected)] ?? "text"}
            label={t("editor", { path: selected })}
            value={files.get(selected) ?? ""}
            draft={draft}
            onChange={draft?.edit}
            readOnly={!draft}
            fill
          />
        </div>
      </div>
    </div>
  );
}
