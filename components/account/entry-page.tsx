import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Page, PageHeading } from "@/components/ui/page";

interface Props {
  title: string;
  description?: string;
  /** A line of links under the card. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of a page that is one short form. */
export function EntryPage({ title, description, footer, children }: Props) {
  return (
    <Page width="narrow">
      <PageHeading title={title} description={description && <span className="wrap-anywhere">{description}</span>} />
      <Card className="space-y-4">{children}</Card>
      {footer && <p className="mt-5 text-center text-muted text-sm">{footer}</p>}
    </Page>
  );
}
