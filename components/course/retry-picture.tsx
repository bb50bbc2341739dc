import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";

const orders = [
  ["1001", "06-01", "240.00"],
  ["1002", "06-01", "185.50"],
  ["1003", "06-01", "310.00"],
];

const tries = [
  { number: 1, state: "failed", tone: "danger" },
  { number: 2, state: "success", tone: "success" },
] as const;

/** A drawing of the product's idea: a retry that succeeds, and leaves every row twice. */
export function RetryPicture() {
  const t = useTranslations("lesson.home.picture");
  return (
    <Card flush role="img" aria-label={t("description")} className="overflow-hidden text-[0.8125rem] shadow-float">
      <div className="lab-title font-mono">
        <span className="font-medium text-ink">load_orders</span>
        retries=1
      </div>
      {tries.map(({ number, state, tone }) => (
        <div key={number} className="border-b p-4">
          <div className="mb-2.5 flex items-center justify-between gap-3">
            <span className="font-medium text-ink">{t(state, { number })}</span>
            <Badge tone={tone} className="font-mono">
              {state}
            </Badge>
          </div>
          <div
            className={clsx(
              "rounded-control px-3 py-1.5 font-mono leading-6",
              number === 1 ? "bg-sunken" : "bg-twice-soft text-twice",
            )}
          >
            {orders.map(([id, day, amount]) => (
              <div key={id} className="flex justify-between">
                <span>+ {id}</span>
                <span>2026-{day}</span>
                <span>{amount}</span>
              </div>
            ))}
          </div>
        </div>
      ))}
      <p className="px-4 py-3 font-medium text-ink">{t("moral")}</p>
    </Card>
  );
}
