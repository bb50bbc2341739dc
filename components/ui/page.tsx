import { clsx } from "clsx";
import type { ReactNode } from "react";

const widths = { narrow: "max-w-md", text: "max-w-3xl", wide: "max-w-6xl", full: "max-w-[90rem]" };

/** The margins and width of a page's content. */
export function Page({
  width = "wide",
  className,
  children,
}: {
  width?: keyof typeof widths;
  className?: string;
  children: ReactNode;
}) {
  return <div className={clsx("mx-auto w-full px-4 py-8 sm:px-6 sm:py-12", widths[width], className)}>{children}</div>;
}

interface PageHeadingProps {
  title: ReactNode;
  /** A line above the title, such as the link to the parent page. */
  eyebrow?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function PageHeading({ title, eyebrow, description, actions }: PageHeadingProps) {
  return (
    <div className="mb-8 flex flex-wrap items-end justify-between gap-4">
      <div className="min-w-0">
        {eyebrow && <div className="mb-2 font-medium text-muted text-sm">{eyebrow}</div>}
        <h1 className="wrap-break-word font-semibold text-2xl tracking-tight sm:text-3xl">{title}</h1>
        {description && <p className="mt-2 max-w-2xl text-muted">{description}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}
