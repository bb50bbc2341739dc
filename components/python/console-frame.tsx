// The parts of a Python console that the server draws too, so that nothing moves when it loads.
import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { Tabs } from "@/components/ui/tabs";

export type ConsoleTab = "output" | "files" | "tables";

export function ConsoleTabs(props: Omit<ComponentProps<typeof Tabs<ConsoleTab>>, "label" | "tabs">) {
  const t = useTranslations();
  const tabs = [
    { id: "output", label: t("python.output") },
    { id: "files", label: t("python.files") },
    { id: "tables", label: t("sandbox.tables") },
  ] as const;
  return <Tabs label={t("python.output")} tabs={tabs} {...props} />;
}

export function IdleOutput() {
  const t = useTranslations("python");
  return <p className="flex min-h-16 items-center px-4.5 py-3 text-muted text-sm">{t("empty")}</p>;
}
