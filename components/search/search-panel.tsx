import { useTranslations } from "next-intl";
import { type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { useLanguage } from "@/components/i18n/use-language";
import { Field } from "@/components/ui/field";
import { LoadFailure } from "@/components/ui/load-failure";
import { MAX_QUERY_LENGTH } from "@/lib/content/search/limits";
import { useSearch } from "./use-search";

export function SearchPanel({ onLeave }: { onLeave: () => void }) {
  const t = useTranslations("search");
  const locale = useLanguage();
  const listId = useId();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [position, setPosition] = useState(0);
  const [entered, setEntered] = useState(false);
  const query = text.trim();
  const { hits, answered, failed, retry } = useSearch(query);
  const state = query === "" || failed ? "help" : answered ? "nothing" : "searching";
  const active = Math.min(position, hits.length - 1);
  const optionId = (index: number) => `${listId}-${index}`;
  const activeId = active < 0 ? undefined : optionId(active);

  // An Enter pressed ahead of the answer opens that answer's best hit, not a hit of the query before.
  useEffect(() => {
    if (entered && answered && activeId) document.getElementById(activeId)?.click();
  }, [entered, answered, activeId]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.nativeEvent.isComposing) setEntered(true);
    if (hits.length === 0 || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
    event.preventDefault();
    const next = (active + (event.key === "ArrowDown" ? 1 : -1) + hits.length) % hits.length;
    setPosition(next);
    document.getElementById(optionId(next))?.scrollIntoView({ block: "nearest" });
  }

  function tryAgain() {
    field.current?.focus();
    retry();
  }

  function change(value: string) {
    setText(value);
    setPosition(0);
    setEntered(false);
  }

  return (
    <div>
      <Field
        ref={field}
        label={t("label")}
        hideLabel
        data-autofocus
        role="combobox"
        aria-expanded={hits.length > 0}
        aria-controls={listId}
        aria-activedescendant={activeId}
        aria-autocomplete="list"
        autoComplete="off"
        enterKeyHint="go"
        maxLength={MAX_QUERY_LENGTH}
        placeholder={t("label")}
        value={text}
        onChange={(event) => change(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <p role="status" className="font-medium text-ink text-sm not-empty:mt-3">
        {hits[0]?.isNear && t("near")}
      </p>
      <div
        id={listId}
        role="listbox"
        aria-label={t("results")}
        hidden={hits.length === 0}
        className="-mx-2 mt-3 max-h-[55dvh] overflow-y-auto"
      >
        {hits.map((hit, index) => (
          <a
            key={hit.path}
            id={optionId(index)}
            href={`/${locale}${hit.path}`}
            role="option"
            lang={hit.language}
            dir="auto"
            tabIndex={-1}
            aria-selected={index === active}
            onPointerMove={() => setPosition(index)}
            onClick={onLeave}
            className="block rounded-control px-3 py-2.5 text-sm aria-selected:bg-accent-soft"
          >
            <span className="block font-medium text-ink">
              {hit.lessonTitle}
              {hit.heading && <span className="font-normal text-muted"> › {hit.heading}</span>}
            </span>
            <span className="wrap-anywhere mt-0.5 line-clamp-2 text-[0.8125rem] text-muted leading-5">
              {hit.excerpt.map(({ text, match }, piece) =>
                match ? (
                  <mark key={piece} className="bg-transparent font-semibold text-twice">
                    {text}
                  </mark>
                ) : (
                  text
                ),
              )}
            </span>
          </a>
        ))}
      </div>
      {failed && <LoadFailure onRetry={tryAgain} className="mt-3" />}
      <p role="status" className="mt-3 text-muted text-xs">
        {hits.length > 0 ? t("found", { count: hits.length }) : t(state)}{" "}
        <span className="touch:hidden">{hits.length > 0 ? t("foundKeys") : state === "help" && t("helpKeys")}</span>
      </p>
    </div>
  );
}
