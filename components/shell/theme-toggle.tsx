"use client";

import { Moon, Sun } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import { themeCookie } from "@/lib/api/theme";
import { rememberPreference } from "./preferences";

function toggleTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme || system) === "dark" ? "light" : "dark";
  dataset.theme = next;
  // Going back to the system's theme follows the system again.
  rememberPreference(themeCookie, next === system ? "" : next);
}

export function ThemeToggle() {
  const t = useTranslations("common");
  return (
    <Button variant="ghost" size="icon" className="opacity-100" disabled={!useHydrated()} onClick={toggleTheme}>
      <Moon className="dark:hidden" />
      <span className="sr-only dark:hidden">{t("darkTheme")}</span>
      <Sun className="hidden dark:block" />
      <span className="sr-only hidden dark:block">{t("lightTheme")}</span>
    </Button>
  );
}
