import { useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";

/** Stands in for a course's price, for a student whose class will give them a seat on it. */
export function SeatWait({ inClass }: { inClass: string }) {
  return <Notice tone="warning">{useTranslations("classes.own")("waitingIn", { name: inClass })}</Notice>;
}
