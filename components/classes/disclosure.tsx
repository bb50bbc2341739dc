import { Eye, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";

/** What a class's instructor sees of a student. It must stay true to lib/classes/scope.ts. */
export function Disclosure() {
  const t = useTranslations("classes.join");
  return (
    <ul className="space-y-2 text-sm">
      {(["name", "progress", "attempts", "hidden"] as const).map((item) => {
        const Icon = item === "hidden" ? EyeOff : Eye;
        return (
          <li key={item} className="flex gap-2.5">
            <Icon className="mt-0.5 shrink-0 text-muted" />
            {t(item)}
          </li>
        );
      })}
    </ul>
  );
}
