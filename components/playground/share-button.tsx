import { Share2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { lazyLab } from "@/components/ui/lazy-lab";
import { useBackCloses } from "@/components/ui/use-back-closes";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { PlaygroundWork } from "./work-as-files";

const LazyForm = lazyLab(() => import("./share-form").then((module) => module.ShareForm), []);

export function ShareButton({ work }: { work: PlaygroundWork }) {
  const t = useTranslations("playground.share");
  const [open, setOpen] = useState(false);
  useBackCloses(open, () => setOpen(false));
  return (
    <>
      <Button disabled={!useHydrated()} onClick={() => setOpen(true)}>
        <Share2 />
        {t("button")}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={t("title")} wide>
        <LazyForm props={{ work }}>
          <div className="h-64" />
        </LazyForm>
      </Dialog>
    </>
  );
}
