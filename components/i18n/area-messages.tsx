import { useMessages } from "next-intl";
import type { ReactNode } from "react";
import type { Area } from "@/lib/i18n/messages";
import { MoreMessages } from "./more-messages";

/** A server component that sends the named areas' messages, and no others, to the client components inside it. */
export function AreaMessages({ areas, children }: { areas: Area[]; children: ReactNode }) {
  const all = useMessages();
  return <MoreMessages messages={Object.fromEntries(areas.map((area) => [area, all[area]]))}>{children}</MoreMessages>;
}
