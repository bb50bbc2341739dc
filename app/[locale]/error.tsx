"use client";

import { useTranslations } from "next-intl";
import { DeadEnd } from "@/components/shell/dead-end";
import { Button } from "@/components/ui/button";

export default function ErrorPage() {
  const t = useTranslations("common");
  return (
    <DeadEnd code="500" title={t("error.title")} text={t("error.text")}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t("retry")}
      </Button>
    </DeadEnd>
  );
}
