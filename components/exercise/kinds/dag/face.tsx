import { FlaskConical } from "lucide-react";
import { useTranslations } from "next-intl";
import { codeFace } from "@/components/exercise/code-face";
import type { Face } from "@/components/exercise/kind-view";
import { Button } from "@/components/ui/button";
import type { DagPlan } from "@/lib/grading/kinds/dag/plan";

export const dagFace: Face<DagPlan> = { ...codeFace, Tools: () => <TryInLab /> };

export function TryInLab({ onClick }: { onClick?: () => void }) {
  const t = useTranslations("exercise");
  return (
    <Button size="sm" onClick={onClick}>
      <FlaskConical />
      {t("tryInLab")}
    </Button>
  );
}
