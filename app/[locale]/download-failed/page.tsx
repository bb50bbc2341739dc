import { getMessages } from "next-intl/server";
import { EntryPage } from "@/components/account/entry-page";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { returnPath } from "@/lib/api/return-path";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";

export const generateMetadata = titled("account.download.failed");

export default async function DownloadFailedPage(props: QueryProps) {
  const [{ error = "", next }, { account }] = await Promise.all([pageQuery(props), getMessages()]);
  const reason = new Map(Object.entries(account.errors)).get(error) ?? account.errors.unavailable;
  return (
    <EntryPage title={account.download.failed}>
      <Notice tone="danger">{reason}</Notice>
      <ButtonLink href={returnPath(next) ?? "/"}>{account.download.back}</ButtonLink>
    </EntryPage>
  );
}
