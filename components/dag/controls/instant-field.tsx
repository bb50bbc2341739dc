import type { ComponentProps } from "react";
import { Field } from "@/components/ui/field";
import { parseInstant } from "@/lib/airflow/time";

interface InstantFieldProps extends Omit<ComponentProps<typeof Field>, "value" | "onChange"> {
  value: string;
  onChange: (instant: string) => void;
}

/** Text rather than a date picker, which would write the date in the browser's way and hide that it is UTC. */
export function InstantField({ value, onChange, ...props }: InstantFieldProps) {
  return (
    <Field
      required
      autoComplete="off"
      placeholder="2026-06-01"
      value={value}
      onChange={({ target }) => onChange(target.value)}
      {...props}
    />
  );
}

export const isInstant = (text: string) => !Number.isNaN(parseInstant(text));
