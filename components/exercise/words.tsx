import { useLocale } from "next-intl";
import { Sentence } from "@/components/ui/sentence";
import { inWords, type Text } from "@/lib/grading/definition/text";

/** An author's or the judge's text, in the reader's language. */
export function Words({ text }: { text: Text }) {
  return <Sentence text={inWords(text, useLocale())} />;
}
