import { useLocale } from "next-intl";
import { Sentence } from "@/components/ui/sentence";
import type { Text } from "@/lib/grading/definition/text";
import { inLanguage } from "@/lib/i18n/languages";

/** An author's or the judge's text, in the reader's language. */
export function Words({ text }: { text: Text }) {
  return <Sentence text={inLanguage(text, useLocale())} />;
}
