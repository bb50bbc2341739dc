import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

interface Labels {
  label: ReactNode;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: ReactNode;
  /** Applies to the label, the control and the hint as one block. */
  className?: string;
}

type ControlProps = Pick<ComponentProps<"input">, "id" | "className" | "aria-describedby" | "aria-invalid">;

function Labelled(props: Labels & { id?: string; control: (props: ControlProps) => ReactNode }) {
  const { label, hideLabel, hint, error, className, control } = props;
  const generated = useId();
  const id = props.id ?? generated;
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1.5", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "font-medium text-ink text-sm"}>
        {label}
      </label>
      {control({
        id,
        className: "control",
        "aria-describedby": clsx(hint && `${id}-hint`, error && `${id}-error`) || undefined,
        "aria-invalid": error ? true : undefined,
      })}
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-xs">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} role="alert" className="text-danger text-sm">
          {error}
        </p>
      )}
    </div>
  );
}

function split<Props extends Labels & { id?: string }>({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  ...rest
}: Props) {
  return [{ label, hideLabel, hint, error, className, id }, rest] as const;
}

export function Field(props: Labels & ComponentProps<"input">) {
  const [labels, rest] = split(props);
  return <Labelled {...labels} control={(control) => <input {...control} {...rest} />} />;
}

export function TextArea(props: Labels & ComponentProps<"textarea">) {
  const [labels, rest] = split(props);
  return <Labelled {...labels} control={(control) => <textarea rows={4} {...control} {...rest} />} />;
}

export function Select(props: Labels & ComponentProps<"select">) {
  const [labels, rest] = split(props);
  return <Labelled {...labels} control={(control) => <select {...control} {...rest} />} />;
}

/** Also a radio button, with `type="radio"`. */
export function Checkbox({ label, className, ...props }: { label: ReactNode } & ComponentProps<"input">) {
  return (
    <label
      className={clsx(
        "inline-flex min-h-6 touch:min-h-11 cursor-pointer items-center gap-2 text-ink text-sm",
        className,
      )}
    >
      <input type="checkbox" className="size-4 shrink-0 accent-accent" {...props} />
      {label}
    </label>
  );
}
