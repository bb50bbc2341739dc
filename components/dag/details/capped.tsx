import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";

const PAGE = 200;

/** Draws a long list a page at a time. Its items only ever come at the end, so their place is their key. */
export function Capped<Item>({ items, children }: { items: readonly Item[]; children: (item: Item) => ReactNode }) {
  const t = useTranslations("dag.details");
  const [limit, setLimit] = useState(PAGE);
  return (
    <ul className="space-y-0.5">
      {items.slice(0, limit).map((item, index) => (
        <li key={index}>{children(item)}</li>
      ))}
      {items.length > limit && (
        <li>
          <Button size="sm" className="my-1 font-sans" onClick={() => setLimit(limit * 2)}>
            {t("showMore", { count: items.length - limit })}
          </Button>
        </li>
      )}
    </ul>
  );
}
