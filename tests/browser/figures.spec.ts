import { expect } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { test } from "./reading-site";

const WEATHER = "/en/courses/ferries/weather";

test("diagrams and formulas need no script, and labels fit their shapes on a desktop and a phone", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL: site.url });
  const outside: string[] = [];
  await page.route(
    (url) => url.origin !== new URL(site.url).origin,
    (route) => outside.push(route.request().url()) && route.abort(),
  );
  await page.goto(WEATHER);
  await expect(page.getByRole("note")).toContainText(/Caution.*costs \$5 or \$10/s);
  await expect(page.locator(".formula mfrac")).toBeVisible();
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    const diagram = page.getByRole("img", { name: "The forecast" });
    await expect(diagram).toHaveAccessibleDescription(/^A forecast is fetched/);
    expect((await diagram.boundingBox())?.width).toBeLessThan(Math.min(width - 32, 704));
    const margins = await diagram.locator(".node text").evaluateAll((labels: SVGGraphicsElement[]) =>
      labels.map((label) => {
        const shape = label.parentElement?.querySelector<SVGGraphicsElement>(".shape");
        return ((shape?.getBBox().width ?? 0) - label.getBBox().width) / 2;
      }),
    );
    expect(margins.length).toBeGreaterThan(4);
    expect(Math.min(...margins)).toBeGreaterThan(10);
  }
  expect(outside).toEqual([]);
  await page.close();
});

test("a video's host is asked for nothing until it is pressed, also after navigating in the page", async ({
  page,
  site,
}) => {
  const { origin } = new URL(site.url);
  const outside: (string | undefined)[][] = [];
  await page.route(
    (url) => url.origin !== origin,
    async (route) => {
      outside.push([route.request().url(), (await route.request().allHeaders()).referer]);
      await route.fulfill({ contentType: "text/html", body: "<h1>Playing</h1>" });
    },
  );
  await page.goto("/en/courses/ferries/tickets");
  await page.getByRole("link", { name: "Next Weather" }).click();
  const cover = page.locator("summary", { hasText: /^Waves.*Play the video.*YouTube/ });
  await cover.hover();
  await expectAccessible(page, "article");
  expect(outside).toEqual([]);

  await cover.press("Enter");
  const frame = page.frameLocator("iframe[title=Waves]");
  await expect(frame.frameLocator("iframe[title=Waves]").getByText("Playing")).toBeVisible();
  expect(outside).toEqual([
    ["https://www.youtube-nocookie.com/embed/aB3_x-9ZzQw?autoplay=1&rel=0&start=90", `${origin}/`],
  ]);
  await cover.click();
  await expect(frame.locator("iframe")).toHaveCount(0);

  await page.locator("summary", { hasText: "More waves" }).click();
  await expect.poll(() => outside[1]).toEqual(["https://films.example/waves.mp4", undefined]);
});

test("a download arrives byte for byte, whole or in ranges", async ({ page, request }) => {
  await page.goto(WEATHER);
  const address = (await page.getByRole("link", { name: "wind speeds" }).getAttribute("href")) ?? "";
  const get = async (range?: string) => {
    const response = await request.get(address, { headers: range ? { range } : {} });
    return [response.status(), response.headers()["content-range"], (await response.body()).toString("hex")];
  };
  expect(await get()).toEqual([200, undefined, "c2e5f2e5f03b31320a"]);
  expect(await get("bytes=1-2")).toEqual([206, "bytes 1-2/9", "e5f2"]);
  expect(await get("bytes=10-")).toEqual([416, "bytes */9", ""]);
});
