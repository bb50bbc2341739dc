import { claimAddress, mailClaimLink } from "@/lib/accounts/address-claims";
import { newAccount, tokenField } from "@/lib/accounts/fields";
import { publicRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

/** Mails the link that proves an address. */
export const POST = publicRoute(
  { input: newAccount.pick({ email: true, locale: true }), rate: { name: "claim-address", max: 300, seconds: 3600 } },
  ({ input }) => mailClaimLink(site(), input.email, input.locale),
);

/** Spends such a link on a request to the admins. */
export const PUT = publicRoute(
  { input: newAccount.pick({ name: true, locale: true }).extend({ token: tokenField }) },
  ({ viewer, input }) => claimAddress(site().db, { ...input, viewerId: viewer?.id }),
);
