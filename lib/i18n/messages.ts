import { en } from "@/messages/en";
import { ru } from "@/messages/ru";
import type { Locale } from "./locales";

export type Messages = typeof en;

/** A part of the product with a message file of its own. */
export type Area = keyof Messages;

/** Every message. Client components get theirs through `AreaMessages` or `lazyLab`, never by importing this. */
export const messages: Record<Locale, Messages> = { en, ru };

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: typeof en;
  }
}
