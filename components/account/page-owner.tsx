import { GuestWorkWatch } from "@/components/exercise/guest-work-watch";
import { currentAccountValues } from "@/lib/server/current-reader";
import { currentViewer } from "@/lib/server/current-viewer";
import { GUEST } from "@/lib/server/page-account";
import { AccountWatch } from "./account-watch";

/** Ties a page to the account that it was made for, since several people may share a browser. */
export async function PageOwner() {
  const viewer = await currentViewer();
  return (
    <>
      <AccountWatch account={viewer ? (await currentAccountValues(viewer))("userId") : GUEST} />
      <GuestWorkWatch />
    </>
  );
}
