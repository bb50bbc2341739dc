"use client";

import { Search } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { LoadFailure } from "@/components/ui/load-failure";
import { preloaded } from "@/components/ui/preloaded";

const useSearchPanel = preloaded(() => import("./search-panel"));

function asksForSearch(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.altKey) return false;
  // On a Russian layout the key is not "k", but its code is.
  if (event.ctrlKey || event.metaKey) return !event.shiftKey && (event.key === "k" || event.code === "KeyK");
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select, [contenteditable]");
  return event.key === "/" && !typing;
}

export function SearchButton() {
  const t = useTranslations("search");
  const [open, setOpen] = useState(false);
  const { module, failed, retry } = useSearchPanel();
  const isReady = module !== undefined || failed;

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (!asksForSearch(event)) return;
      event.preventDefault();
      setOpen(true);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        disabled={!isReady}
        aria-keyshortcuts="Control+K Meta+K /"
        onClick={() => setOpen(true)}
        className="px-2 font-normal opacity-100 md:mr-1 md:w-56 md:justify-start md:border-line md:bg-surface"
      >
        <Search />
        <span className="max-md:sr-only">{t("title")}</span>
        <span aria-hidden className="key ml-auto py-0 touch:hidden max-md:hidden">
          /
        </span>
      </Button>
      <Dialog open={open && isReady} onClose={() => setOpen(false)} title={t("title")} wide>
        {module ? <module.SearchPanel onLeave={() => setOpen(false)} /> : <LoadFailure onRetry={retry} />}
      </Dialog>
    </>
  );
}
