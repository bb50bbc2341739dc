import { ListVideo } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Sentence } from "@/components/ui/sentence";
import { useLab } from "../session/lab-context";

export function ScenarioBar({ title, onPlay }: { title?: string; onPlay: () => void }) {
  const t = useTranslations("dag.scenario");
  const { busy } = useLab();
  return (
    <div className="flex shrink-0 items-center gap-3 border-b bg-sunken px-3 py-1.5">
      <Button size="sm" aria-disabled={busy} onClick={onPlay}>
        <ListVideo className="@max-md:hidden" />
        {t(title ? "play" : "replay")}
      </Button>
      <p className="min-w-0 text-muted text-xs">
        <Sentence text={title ? t("named", { title }) : t("hint")} />
      </p>
    </div>
  );
}
