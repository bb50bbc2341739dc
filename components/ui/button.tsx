import { clsx } from "clsx";
import type { ComponentProps } from "react";

export interface ButtonLook {
  variant?: "primary" | "secondary" | "ghost" | "danger";
  /** An `icon` button needs an `aria-label`. */
  size?: "sm" | "md" | "lg" | "icon";
  className?: string;
}

function buttonClass({ variant = "secondary", size = "md", className }: ButtonLook = {}): string {
  return clsx("button", `button-${variant}`, size !== "md" && `button-${size}`, className);
}

export function Button({ variant, size, className, ...props }: ButtonLook & ComponentProps<"button">) {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />;
}

export function ButtonLink({ variant, size, className, ...props }: ButtonLook & ComponentProps<"a">) {
  return <a className={buttonClass({ variant, size, className })} {...props} />;
}
