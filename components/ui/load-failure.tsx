import { useTranslations } from "next-intl";
import { Button } from "./button";
import { Notice } from "./notice";

export function LoadFailure({ onRetry, className }: { onRetry: () => void; className?: string }) {
  const t = useTranslations("common");
  const action = (
    <Button size="sm" onClick={onRetry}>
      {t("retry")}
    </Button>
  );
  return (
    <Notice tone="danger" action={action} className={className}>
      {t("loadFailed")}
    </Notice>
  );
}
