import { GuestWorkWatch } from "@/components/exercise/guest-work-watch";
import { GUEST } from "@/lib/api/page-account";
import { currentAccountValues } from "@/lib/server/pages/current-reader";
import { AccountWatch } from "./account-watch";

/** Ties a page to the account that it was made for, since several people may share a browser. */
export async function PageOwner() {
  const personal = await currentAccountValues();
  return (
    <>
      <AccountWatch account={personal ? personal("userId") : GUEST} />
      <GuestWorkWatch />
    </>
  );
}
