import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";

/** Goes beside an address wherever it picks a person, since anyone can type anyone's. */
export function AddressBadge({ confirmed }: { confirmed: boolean }) {
  const t = useTranslations("account.address");
  return <Badge tone={confirmed ? "success" : "warning"}>{t(confirmed ? "confirmed" : "unconfirmed")}</Badge>;
}
